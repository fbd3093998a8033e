use crate::common::hero;
use mm1::character::ailment::{Ailment, Ailments};
use mm1::character::{Character, Class};
use mm1::combat::battle::{Battle, Ground, Member, Tactic};
use mm1::combat::duel::{Duel, EXACT};
use mm1::combat::monster::Entry;
use mm1::dungeons::map::{MAPS, Map};
use mm1::dungeons::outing::{Company, Policy, Seconds};
use mm1::dungeons::place::{Place, Traveller};
use mm1::dungeons::trial::Trial;
use mm1::dungeons::way::{Leg, Need, Town, Way};
use mm1::rules::Rules;
use odds::{Pace, finish};
use std::collections::HashMap;

const EFFORT: usize = 80_000;
const HP: i32 = 20;
const NEVER_RESTS: Policy = Policy { fights: 3, rest_below_hp: 0, rest_below_spell_points: 0, retreat_from: None };
/// Rounds are free, since the exact duel does not count them beside the HP left.
const SECONDS: Seconds = Seconds { step: 0.5, fight: 15.0, round: 0.0, rest: 5.0, save: 30.0 };

fn knight() -> Character {
    Character { armor: 2, hp: HP, ..hero(Class::Knight, 1) }
}

/// One monster of level 1 at a time, where no rest is broken.
fn quiet_map() -> Map {
    Map { max_level: 1, max_monsters: 1, steps_per_encounter: 4, rests_per_encounter: i32::MAX, ..MAPS[0] }
}

fn played(map: Map, steps: i32, policy: Policy, ailments: Ailments) -> Trial {
    let map = Box::leak(Box::new(map));
    let members = vec![Member { ailments, ..Member::new(knight(), Tactic::Melee, 0) }];
    let (monsters, spells) = Default::default();
    let battle = Battle { members, monsters, spells, ground: Ground::Corridor, surprised: false, rules: Rules::DOS };
    let way = Way { legs: vec![Leg { map, steps }], ..Way::default() };
    let mut trial = Trial::new(Place { map, fixed: None }, way, policy, 7);
    finish(trial.play(&Company { battle, highest: 1, guard_dog: true, seconds: SECONDS }, EFFORT, &Pace::default()));
    trial
}

/// What is still to come of an outing.
#[derive(Clone, Copy, Default)]
struct Rest {
    returns: f64,
    /// That is brought home.
    xp: f64,
    seconds: f64,
}

/// Every duel is solved exactly.
struct Enumeration {
    rest_below: i32,
    is_poisoned: bool,
    /// For each stretch of the outing: the chance that it has a fight, and its steps.
    stretches: Vec<(f64, f64)>,
    known: HashMap<(usize, i32, i32), Rest>,
}

impl Enumeration {
    fn from(&mut self, stretch: usize, hp: i32, most: i32) -> Rest {
        let Some(&(meets, steps)) = self.stretches.get(stretch) else {
            return Rest { returns: 1.0, ..Rest::default() };
        };
        if let Some(known) = self.known.get(&(stretch, hp, most)) {
            return *known;
        }
        let mut sum = Rest { seconds: steps * SECONDS.step + meets * SECONDS.fight, ..Rest::default() };
        let mut add = |chance: f64, xp: i32, rest: Rest| {
            sum.returns += chance * rest.returns;
            sum.xp += chance * (rest.xp + rest.returns * f64::from(xp));
            sum.seconds += chance * rest.seconds;
        };
        add(1.0 - meets, 0, self.from(stretch + 1, hp, most));
        let rests = 100 * hp < self.rest_below * most;
        let most_then = if rests && self.is_poisoned { (most / 2).max(1) } else { most };
        add(meets, 0, Rest { seconds: if rests { SECONDS.rest } else { 0.0 }, ..Rest::default() });
        for entry in Entry::of_level(1) {
            let character = &Character { hp: if rests { most_then } else { hp }, ..knight() };
            let duel =
                Duel { character, monster: &entry.monster(Rules::DOS), spells: Default::default(), rules: Rules::DOS };
            for (left, chance) in finish(duel.solve(EXACT, &Pace::default())).hp_left.iter() {
                add(meets * chance / 16.0, entry.xp, self.from(stretch + 1, left as i32, most_then));
            }
        }
        self.known.insert((stretch, hp, most), sum);
        sum
    }
}

#[test]
fn small_outings_agree_with_enumeration() {
    for (steps, rest_below, is_poisoned) in [(0, 0, false), (0, 70, false), (2, 90, false), (1, 70, true)] {
        let ailments = Ailments::from_iter(is_poisoned.then_some(Ailment::Poisoned));
        let trial = played(quiet_map(), steps, Policy { rest_below_hp: rest_below, ..NEVER_RESTS }, ailments);
        let way = vec![(0.25, 1.0); steps as usize];
        let stretches = [&way[..], &[(1.0, 4.0); 3], &way].concat();
        let exact = Enumeration { rest_below, is_poisoned, stretches, known: HashMap::new() }.from(0, HP, HP);
        let (found, xp_an_hour) = (trial.xp_an_hour(), 3600.0 * exact.xp / (exact.seconds + SECONDS.save));
        assert!((trial.returns().value() - exact.returns).abs() < 0.015, "{steps} {rest_below}: {}", exact.returns);
        assert!((found / xp_an_hour - 1.0).abs() < 4.0 * trial.error(), "{steps} {rest_below}: {found} {xp_an_hour}");
        assert!(trial.error() < 0.015);
    }
}

#[test]
fn nobody_rests_in_vain() {
    let policy = Policy { rest_below_hp: 100, ..NEVER_RESTS };
    let diseased = played(quiet_map(), 0, policy, Ailments::from_iter([Ailment::Diseased]));
    assert!((diseased.rests as f64) < 0.05 * diseased.returned as f64);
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
        let trial = played(
            Map { party_first: 100, ..quiet_map() },
            0,
            Policy { retreat_from, ..NEVER_RESTS },
            Ailments::default(),
        );
        (trial.returns().value(), trial.xp)
    };
    assert_eq!([ending(Some(1)), ending(Some(2))], [(1.0, 0.0), ending(None)]);
}

#[test]
fn a_party_with_every_key_has_a_way_to_every_place() {
    for (town, flies) in Town::ALL.into_iter().flat_map(|town| [(town, false), (town, true)]) {
        let traveller = Traveller { town, flies, has: Need::ALL.to_vec() };
        for place in Place::all() {
            let ways = place.ways(&traveller);
            assert!(!ways.is_empty() && place.lacking(&traveller).is_empty(), "{}", place.key());
            assert!(flies || ways.iter().all(|way| way.flies_after.is_none()));
        }
    }
}
