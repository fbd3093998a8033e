use crate::common::hero;
use mm1::character::ailment::{Ailment, Ailments};
use mm1::character::{Character, Class};
use mm1::combat::battle::{Battle, Ground, Member, Tactic};
use mm1::combat::duel::{Duel, EXACT};
use mm1::combat::monster::Entry;
use mm1::dungeons::map::{MAPS, Map};
use mm1::dungeons::trip::{Policy, Trials, Trip};
use mm1::rules::Rules;
use odds::{Pace, finish};
use std::collections::HashMap;

const TRIPS: usize = 20_000;
const SHORT: i32 = 220;
const NEVER_RESTS: Policy =
    Policy { rest_below_hp: 0, rest_below_spell_points: 0, retreat_from: None, food: 40, guard_dog: true };

fn knight() -> Character {
    Character { armor: 2, hp: 20, ..hero(Class::Knight, 1) }
}

/// Against one monster of level 1 at a time, on a map where no rest is broken.
fn trip(policy: Policy, ailments: Ailments) -> Trip {
    let map = Box::leak(Box::new(Map { max_level: 1, max_monsters: 1, rests_per_encounter: i32::MAX, ..MAPS[0] }));
    let members = vec![Member { ailments, ..Member::new(knight(), Tactic::Melee, 0) }];
    let (monsters, spells) = Default::default();
    let party = Battle { members, monsters, spells, ground: Ground::Corridor, surprised: false, rules: Rules::DOS };
    Trip { map, party, xp: vec![f64::from(1500 - SHORT)], highest: 1, policy }
}

fn walked(policy: Policy, ailments: Ailments) -> Trials {
    let mut trials = Trials::new(trip(policy, ailments), 7);
    (0..TRIPS).for_each(|_| finish(trials.walk(&Pace::default())));
    trials
}

/// The chance to arrive, and the same weighted by the fights, the rests and the gold. Every duel is solved exactly.
struct Enumeration {
    rest_below: i32,
    is_poisoned: bool,
    known: HashMap<[i32; 4], [f64; 4]>,
}

impl Enumeration {
    fn from(&mut self, short: i32, hp: i32, most: i32, food: i32) -> [f64; 4] {
        if short < 0 {
            return [1.0, 0.0, 0.0, 0.0];
        }
        if 100 * hp < self.rest_below * most && food > 0 {
            let most = if self.is_poisoned { (most / 2).max(1) } else { most };
            let [arrives, fights, rests, gold] = self.from(short, most, most, food - 1);
            return [arrives, fights, rests + arrives, gold];
        }
        if let Some(known) = self.known.get(&[short, hp, most, food]) {
            return *known;
        }
        let mut sum = [0.0; 4];
        for entry in Entry::of_level(1) {
            let (character, monster) = (&Character { hp, ..knight() }, &entry.monster(Rules::DOS));
            let duel = Duel { character, monster, spells: Default::default(), rules: Rules::DOS };
            let found = f64::from(entry.gold.factor * (entry.gold.die + 1)) / 2.0;
            for (left, chance) in finish(duel.solve(EXACT, &Pace::default())).hp_left.iter() {
                let [arrives, fights, rests, gold] = self.from(short - entry.xp, left as i32, most, food);
                let weighted = [arrives, fights + arrives, rests, gold + arrives * found];
                sum.iter_mut().zip(weighted).for_each(|(sum, value)| *sum += value * chance / 16.0);
            }
        }
        self.known.insert([short, hp, most, food], sum);
        sum
    }
}

#[test]
fn small_trips_agree_with_enumeration() {
    for (rest_below, food, is_poisoned) in [(0, 40, false), (70, 40, false), (90, 1, false), (70, 40, true)] {
        let ailments = Ailments::from_iter(is_poisoned.then_some(Ailment::Poisoned));
        let trials = walked(Policy { rest_below_hp: rest_below, food, ..NEVER_RESTS }, ailments);
        let [arrives, fights, rests, gold] =
            Enumeration { rest_below, is_poisoned, known: HashMap::new() }.from(SHORT, 20, 20, food);
        let found = [
            trials.arrives().value(),
            trials.mean(|log| log.fights as f64),
            trials.mean(|log| log.rests as f64),
            trials.mean(|log| log.gold) / 20.0,
        ];
        let exact = [arrives, fights / arrives, rests / arrives, gold / arrives / 20.0];
        let agrees = found
            .iter()
            .zip(exact)
            .zip([0.015, 0.05, 0.05, 0.1])
            .all(|((found, exact), most)| (found - exact).abs() < most);
        assert!(agrees, "{rest_below} {food} {is_poisoned}: {found:?} against {exact:?}");
    }
}

#[test]
fn nobody_rests_in_vain() {
    let diseased = walked(Policy { rest_below_hp: 100, ..NEVER_RESTS }, Ailments::from_iter([Ailment::Diseased]));
    assert!(diseased.mean(|log| log.rests as f64) < 0.05);
}

#[test]
fn a_rosters_condition_byte_is_read_as_the_game_writes_it() {
    use Ailment::*;
    let read = |byte| Ailments::from_roster(byte).iter().collect::<Vec<_>>();
    assert_eq!(
        [0, 0xFF, 0xC0, 0xA0, 0x51].map(read),
        [vec![], vec![Eradicated], vec![Dead], vec![Stone], vec![Unconscious, Poisoned, Asleep]]
    );
}

#[test]
fn a_party_that_always_sees_them_first_fights_only_those_that_it_does_not_fear() {
    let ending = |retreat_from| {
        let trip = trip(Policy { retreat_from, ..NEVER_RESTS }, Ailments::default());
        let map = Box::leak(Box::new(Map { party_first: 100, ..*trip.map }));
        let mut trials = Trials::new(Trip { map, ..trip }, 1);
        finish(trials.walk(&Pace::default()));
        (trials.given_up, trials.all.fights)
    };
    assert_eq!([ending(Some(1)), ending(Some(2))], [(1, 0), ending(None)]);
}
