//! The party's fight: immunities, healing and ranks.

use crate::common::*;
use mm1::attribute::Attribute;
use mm1::character::{Character, Class, Weapon};
use mm1::combat::battle::{Battle, Event, Ground, Member, Tactic, Tally};
use mm1::combat::healing::Cure;
use mm1::combat::monster::{BESTIARY, Monster};
use mm1::combat::spell::{self, Spell};
use mm1::party::spells::PartySpells;
use mm1::rules::Rules;
use odds::Dice;

const FIGHTS: usize = 4000;

fn member(character: Character, tactic: Tactic) -> Member {
    Member::new(character, tactic, 100)
}

fn battle(members: Vec<Member>, monsters: Vec<Monster>, ground: Ground) -> Battle {
    Battle { members, monsters, spells: PartySpells::default(), ground, surprised: false, rules: Rules::DOS }
}

fn tally(battle: &Battle, most_rounds: usize) -> Tally {
    let (mut dice, mut tally) = (Dice::new(3), Tally::default());
    for _ in 0..FIGHTS {
        tally.add(battle, &battle.fight(&mut dice, most_rounds, None));
    }
    tally
}

/// A goblin that cannot be killed in a test's time, and hits for exactly 1, `attacks` times.
fn post(attacks: i32) -> Monster {
    let mut entry = BESTIARY[4].clone();
    entry.columns.fill(0);
    let mut post = entry.monster(Rules::GUIDE);
    (post.level, post.base_hp, post.max_damage, post.attacks) = (50, 100_000, 1, attacks);
    post
}

#[test]
fn only_a_magic_weapon_or_a_spell_hurts_a_monster_that_needs_one() {
    let mut warded = monster("Goblin", Rules::DOS);
    warded.needs_magic_weapon = true;
    let knight = hero(Class::Knight, 10);
    let against = |second: Member| {
        battle(vec![member(knight.clone(), Tactic::Melee), second], vec![warded.clone()], Ground::Room)
    };

    let plain = against(member(knight.clone(), Tactic::Shoot));
    assert_eq!((tally(&plain, 500).wins, tally(&plain, 500).lost_unarmed, plain.immune().count()), (0, FIGHTS, 1));
    let armed = against(member(Character { melee: Weapon { die: 8, bonus: 1 }, ..knight.clone() }, Tactic::Melee));
    assert_eq!((tally(&armed, 500).wins, armed.immune().count()), (FIGHTS, 0));
    let arrow = Tactic::Cast(Spell::find(spell::FLAME_ARROW).unwrap());
    assert_eq!(tally(&against(member(hero(Class::Sorcerer, 10), arrow)), 500).wins, FIGHTS);
}

#[test]
fn a_healer_adds_exactly_the_rounds_that_the_points_buy() {
    // 4 damage a round, always after the cleric. Each First Aid, cast at 12 HP or less, is worth two rounds.
    let cleric = with(Character { hp: 20, ..hero(Class::Cleric, 1) }, Attribute::Speed, 12);
    let rounds = |tactic, spell_points| {
        let mut fight = battle(vec![Member::new(cleric.clone(), tactic, spell_points)], vec![post(4)], Ground::Room);
        fight.rules = Rules::GUIDE;
        fight.fight(&mut Dice::new(1), 100, None).rounds
    };
    assert_eq!([rounds(Tactic::Melee, 3), rounds(Tactic::Heal(65), 0), rounds(Tactic::Heal(65), 3)], [5, 5, 11]);
    // Below 20% is below 4 HP, which this fight skips.
    assert_eq!(rounds(Tactic::Heal(20), 3), 5);
    // From 16 HP a cure stops at the maximum, and is worth one round.
    assert_eq!(rounds(Tactic::Heal(100), 3), 8);
}

#[test]
fn a_cure_wakes_whoever_is_down() {
    let frail = Character { hp: 1, ..hero(Class::Knight, 1) };
    let cleric = with(hero(Class::Cleric, 30), Attribute::Speed, 12);
    // The post fells the knight in round 1, and strikes the cleric in round 2.
    let fallen = |tactic| {
        let mut fight = battle(
            vec![member(frail.clone(), Tactic::Melee), member(cleric.clone(), tactic)],
            vec![post(1)],
            Ground::Room,
        );
        fight.rules = Rules::GUIDE;
        tally(&fight, 2).fallen[0]
    };
    assert_eq!([fallen(Tactic::Melee), fallen(Tactic::Heal(50))], [FIGHTS, 0]);
}

#[test]
fn the_cure_fits_the_wound_and_the_points() {
    let cleric = hero(Class::Cleric, 6);
    let cures = [(5, 20), (12, 20), (30, 20), (30, 5), (30, 1), (30, 0)]
        .map(|(wound, points)| Cure::for_wound(wound, &cleric, points));
    let [aid, wounds, power] = Cure::ALL.map(Some);
    assert_eq!(cures, [aid, wounds, power, wounds, aid, None]);
    assert_eq!(Cure::for_wound(9, &hero(Class::Paladin, 6), 20), None);
    assert_eq!(Cure::for_wound(16, &hero(Class::Paladin, 7), 2), aid);
}

#[test]
fn the_ground_decides_how_many_strike_in_melee() {
    let knights = vec![member(hero(Class::Knight, 1), Tactic::Melee); 6];
    let cases = [
        (Ground::Corridor, false, 2.525),
        (Ground::Room, false, 4.1),
        (Ground::Outdoors, false, 5.1),
        (Ground::Corridor, true, 6.0),
    ];
    for (ground, surprised, in_melee) in cases {
        let fight = Battle { surprised, ..battle(knights.clone(), vec![post(0); 15], ground) };
        let (mut dice, mut log) = (Dice::new(5), Vec::new());
        (0..FIGHTS).for_each(|_| _ = fight.fight(&mut dice, 1, Some(&mut log)));
        let mean = |wanted: fn(&&Event) -> bool| log.iter().filter(wanted).count() as f64 / FIGHTS as f64;
        assert!((mean(|event| matches!(event, Event::Strikes { .. })) - in_melee).abs() < 0.04, "{ground:?}");
        // n + d(n + 1) − 1 averages 1.5 n.
        assert!((mean(|event| matches!(event, Event::IsStruck { .. })) - 1.5 * in_melee).abs() < 0.12, "{ground:?}");
    }
}

#[test]
fn a_fire_ball_burns_the_party_only_when_nobody_is_behind_the_melee() {
    let caster = member(hero(Class::Sorcerer, 5), Tactic::Cast(Spell::find(spell::FIRE_BALL).unwrap()));
    let burned = |monsters| tally(&battle(vec![caster.clone()], vec![post(0); monsters], Ground::Room), 1).burned[0];
    assert_eq!([burned(1), burned(3)], [FIGHTS, 0]);
}

#[test]
fn each_class_gets_a_tactic_that_it_can_carry_out() {
    for (class, level) in Class::ALL.into_iter().flat_map(|class| (1..=20).map(move |level| (class, level))) {
        let character = hero(class, level);
        let spell_points = character.spell_points(Rules::DOS);
        match (class, Tactic::suiting(&character, spell_points)) {
            (Class::Sorcerer, tactic @ Tactic::Cast(spell)) => {
                assert!(spell.backlash(level).is_none());
                assert!(Member::new(character, tactic, spell_points).can_cast(spell, Ground::Corridor));
            }
            (Class::Cleric, Tactic::Heal(_)) => {}
            (Class::Knight | Class::Paladin | Class::Archer | Class::Robber, Tactic::Shoot) => {}
            unfit => panic!("{unfit:?} at level {level}"),
        }
    }
}
