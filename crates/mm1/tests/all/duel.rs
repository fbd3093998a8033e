use crate::common::*;
use mm1::attribute::Attribute;
use mm1::character::{Character, Class, Weapon};
use mm1::combat::battle::{Battle, Ground, Member, Tactic};
use mm1::combat::duel::{Duel, EXACT, Outcome};
use mm1::combat::monster::{BESTIARY, Monster};
use mm1::combat::spell::{self, Spell};
use mm1::party::spells::PartySpells;
use mm1::rules::Rules;
use odds::{Dice, Pace, finish};

fn knight(level: i32) -> Character {
    let knight = with(with(hero(Class::Knight, level), Attribute::Might, 19), Attribute::Speed, 14);
    Character { armor: level, melee: Weapon { die: 10, bonus: 2 }, resistances: [30; 8], ..knight }
}

fn solve(character: &Character, monster: &Monster, spells: PartySpells, rules: Rules) -> Outcome {
    finish(Duel { character, monster, spells, rules }.solve(EXACT, &Pace::default()))
}

fn battle(members: Vec<(Character, Tactic)>, monsters: Vec<Monster>, rules: Rules) -> Battle {
    let members = members.into_iter().map(|(character, tactic)| Member::new(character, tactic, 20)).collect();
    Battle { members, monsters, spells: PartySpells::default(), ground: Ground::Corridor, surprised: false, rules }
}

fn share(battle: &Battle, rounds: usize, test: impl Fn(mm1::combat::battle::Ending) -> bool) -> f64 {
    let mut dice = Dice::new(9);
    (0..20_000).filter(|_| test(battle.fight(&mut dice, rounds, None))).count() as f64 / 20_000.0
}

#[test]
fn the_solver_agrees_with_rolled_fights_against_every_monster() {
    const FIGHTS: f64 = 4000.0;
    for (entry, rules) in BESTIARY.iter().flat_map(|entry| BOTH.map(|rules| (entry, rules))) {
        let monster = entry.monster(rules);
        let character = knight(1 + (monster.base_hp / 5).min(15));
        let spells =
            PartySpells { bless: entry.index % 2 == 0, power_shield: entry.index % 5 == 0, ..PartySpells::default() };
        let exact =
            finish(Duel { character: &character, monster: &monster, spells, rules }.solve(1e-9, &Pace::default()));
        let battle = Battle { spells, ..battle(vec![(character, Tactic::Melee)], vec![monster], rules) };
        let mut dice = Dice::new(entry.index as u64);
        let endings: Vec<_> = (0..FIGHTS as usize).map(|_| battle.fight(&mut dice, 3000, None)).collect();
        let (won, win) =
            (endings.iter().filter(|ending| ending.won == Some(true)).count() as f64 / FIGHTS, exact.win.value());
        assert!(
            (won - win).abs() <= 4.5 * (win * (1.0 - win) / FIGHTS).sqrt() + 2.0 / FIGHTS,
            "{}: {won} against {win}",
            entry.name
        );
        let rounds = endings.iter().map(|ending| ending.rounds as f64).sum::<f64>() / FIGHTS;
        assert!(
            (rounds / exact.rounds_mean - 1.0).abs() < 0.07,
            "{}: {rounds} against {}",
            entry.name,
            exact.rounds_mean
        );
    }
}

#[test]
fn following_the_sides_apart_agrees_with_following_them_jointly() {
    for (name, rules) in ["Troll", "Minor Demon", "Wraith", "Basilisk", "Hag"]
        .into_iter()
        .flat_map(|name| BOTH.map(|rules| (name, rules)))
    {
        let (character, monster) = (knight(5), monster(name, rules));
        let duel = Duel { character: &character, monster: &monster, spells: PartySpells::default(), rules };
        let (apart, jointly) =
            (finish(duel.solve(EXACT, &Pace::default())), finish(duel.solve_jointly(&Pace::default())));
        assert!((apart.win.value() - jointly.win.value()).abs() < 1e-11, "{name}");
        assert!((apart.rounds_mean - jointly.rounds_mean).abs() < 1e-9, "{name}");
        assert!((0..=50).all(|hp| (apart.hp_left.get(hp) - jointly.hp_left.get(hp)).abs() < 1e-11), "{name}");
        assert!((apart.rounds.total() - 1.0).abs() < 1e-11, "{name}");
    }
}

#[test]
fn a_fight_that_cannot_end_says_so() {
    let unarmed = Character { armor: 60, melee: Weapon::BARE_HANDS, ..knight(3) };
    let outcome = solve(&unarmed, &monster("Troll", Rules::GUIDE), PartySpells::default(), Rules::GUIDE);
    assert!(outcome.win.is_never() && (outcome.stalemate - 1.0).abs() < 1e-12 && outcome.rounds_mean.is_infinite());

    // Put to sleep by a monster that cannot hit, the character never wakes.
    let outcome = solve(&unarmed, &monster("Centaur", Rules::GUIDE), PartySpells::default(), Rules::GUIDE);
    assert!(outcome.stalemate > 0.1 && (outcome.stalemate + outcome.win.value() - 1.0).abs() < 1e-12);
}

#[test]
fn a_very_long_safe_fight_has_its_exact_mean() {
    // Each round hits one time in twenty for 1, against 500 + d8 HP.
    let character = Character { armor: 60, melee: Weapon { die: 1, bonus: 0 }, ..hero(Class::Knight, 1) };
    let mut goblin = monster("Goblin", Rules::GUIDE);
    (goblin.base_hp, goblin.ac) = (500, 10);
    let outcome = solve(&character, &goblin, PartySpells::default(), Rules::GUIDE);
    assert!(outcome.win.is_certain() && (outcome.rounds_mean / (504.5 * 20.0) - 1.0).abs() < 1e-12);
}

#[test]
fn a_rolled_spell_kills_as_often_as_the_exact_one() {
    for (index, class, name) in
        [(71, Class::Sorcerer, "Druid"), (spell::TURN_UNDEAD, Class::Cleric, "Vampire"), (93, Class::Sorcerer, "Orc")]
    {
        let (spell, target) = (Spell::find(index).unwrap(), monster(name, Rules::GUIDE));
        let caster = Character { hp: 2000, ..with(hero(class, 14), Attribute::Speed, 40) };
        let exact = spell.cast(14, spell.dice(14).as_ref(), &target, Rules::GUIDE).kill.value();
        let battle = battle(vec![(caster, Tactic::Cast(spell))], vec![target], Rules::GUIDE);
        assert!((share(&battle, 1, |ending| ending.won == Some(true)) - exact).abs() < 0.012, "{name}");
    }
}

#[test]
fn the_rear_ranks_reach_melee_as_often_as_the_ground_allows() {
    // Only one character can hurt the monster, and does so surely, so a first-round win means a place in melee.
    let idle = Character { hp: 2000, melee: Weapon::BARE_HANDS, ..hero(Class::Knight, 1) };
    let champion = Character { hp: 2000, melee: Weapon { die: 1, bonus: 200 }, ..hero(Class::Knight, 1) };
    for (ground, place, expected) in [
        (Ground::Corridor, 2, 0.25),
        (Ground::Corridor, 4, 0.0125),
        (Ground::Room, 5, 0.05),
        (Ground::Outdoors, 5, 0.1),
    ] {
        let members =
            (0..6).map(|index| (if index == place { champion.clone() } else { idle.clone() }, Tactic::Melee)).collect();
        let battle = Battle { ground, ..battle(members, vec![monster("Stone Golem", Rules::GUIDE)], Rules::GUIDE) };
        assert!((share(&battle, 1, |ending| ending.won == Some(true)) / expected - 1.0).abs() < 0.15, "{ground:?}");
        assert_eq!(share(&Battle { surprised: true, ..battle }, 1, |ending| ending.won == Some(true)), 1.0);
    }
}

#[test]
fn a_fire_ball_in_melee_burns_the_party() {
    let caster = Character { hp: 14, ..with(hero(Class::Sorcerer, 5), Attribute::Speed, 40) };
    let battle = battle(
        vec![(caster, Tactic::Cast(Spell::find(spell::FIRE_BALL).unwrap()))],
        vec![monster("Goblin", Rules::DOS)],
        Rules::DOS,
    );
    assert_eq!(share(&battle, 1, |ending| ending.fallen[0]), 1.0);
}
