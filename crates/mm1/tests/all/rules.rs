use crate::common::*;
use mm1::attribute::Attribute::*;
use mm1::character::Class::{self, *};
use mm1::character::items::{ITEMS, Item};
use mm1::character::{Character, Reach};
use mm1::checks::{Resistance, Throw};
use mm1::combat::ability::{ABILITIES, Ability, Effect, TOUCHES};
use mm1::combat::attack::Attack;
use mm1::combat::monster::BESTIARY;
use mm1::combat::spell::{self, SPELLS, Spell};
use mm1::dungeons::locks::{self, chance};
use mm1::party::spells::PartySpells;
use mm1::rules::Rules;
use odds::Chance;

/// The guide's value, then the game's.
fn both<T>(value: impl Fn(Rules) -> T) -> [T; 2] {
    BOTH.map(value)
}

fn attack(character: &Character, name: &str, reach: Reach, helpless: bool, rules: Rules) -> Attack {
    Attack::by_character(character, &monster(name, rules), reach, helpless, PartySpells::default(), rules)
}

#[test]
fn every_attribute_threshold_holds_on_both_sides() {
    let endurance = [13, 15, 17, 19, 21, 24, 27, 30, 35, 40];
    for rules in BOTH {
        let eleven = if rules == Rules::DOS { 29 } else { 30 };
        let tables: [(_, &[i32]); 6] = [
            (Might, &[13, 15, 16, 17, 18, 19, 21, 23, 25, 27, eleven, 35, 40]),
            (Endurance, &endurance),
            (Intellect, &endurance),
            (Personality, &endurance),
            (Accuracy, &[13, 16, 19, 24, 30, 35, 40]),
            (Speed, &[13, 15, 17, 19, 21, 25, 30, 35, 40]),
        ];
        for (attribute, thresholds) in tables {
            for (bonus, &threshold) in (-1..).zip([7, 9].iter().chain(thresholds)) {
                assert_eq!([threshold - 1, threshold].map(|value| rules.bonus(attribute, value)), [bonus - 1, bonus]);
                assert_eq!(rules.next_threshold(attribute, threshold - 1), Some(threshold));
            }
            let weakest = if rules == Rules::GUIDE && matches!(attribute, Intellect | Personality) { -2 } else { -3 };
            assert_eq!(
                [0, 4, 5, 255].map(|value| rules.bonus(attribute, value)),
                [weakest, weakest, -2, thresholds.len() as i32]
            );
        }
    }
}

#[test]
fn class_thresholds_hold_on_both_sides() {
    assert_eq!([7, 8, 15, 16].map(|level| Knight.attacks(level)), [1, 2, 2, 3]);
    assert_eq!(Class::ALL.map(|class| class.attacks(8)), [2, 2, 2, 1, 1, 1]);
    assert_eq!(
        [7, 8].map(|level| Class::ALL.map(|class| class.attack_share(level))),
        [[7, 7, 7, 3, 1, 3], [8, 8, 8, 4, 2, 4]]
    );
    assert_eq!([6, 7, 8, 9, 12, 13, 30].map(|level| Paladin.spell_level(level)), [0, 1, 1, 2, 3, 4, 4]);
    assert_eq!([1, 2, 3, 12, 13, 30].map(|level| Sorcerer.spell_level(level)), [1, 1, 2, 6, 7, 7]);
    assert_eq!((Knight.spell_level(30), Knight.thievery(2, false), Robber.thievery(6, true)), (0, 3, 80));
    let first_hp = |endurance| with(hero(Knight, 1), Endurance, endurance).first_level_hp() - 12;
    assert_eq!(
        [4, 5, 7, 8, 12, 13, 14, 15, 16, 17, 18, 19, 40].map(first_hp),
        [-2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4]
    );
}

#[test]
fn attacks_differ_as_listed() {
    assert_eq!(both(|rules| [9, 10, 11].map(|d20| rules.hits(d20, 4, 4))), [[false, false, true], [false, true, true]]);
    assert_eq!(
        both(|rules| [rules.hits(1, 50, 0), rules.hits(2, 50, 0), rules.hits(19, 0, 50), rules.hits(20, 0, 50)]),
        [[true, true, false, false], [false, true, false, true]]
    );

    let feeble = with(with(with(hero(Archer, 1), Might, 3), Accuracy, 3), Speed, 3);
    let shot = both(|rules| attack(&feeble, "Goblin", Reach::Missile, true, rules));
    assert_eq!(shot.map(|shot| (shot.modifier, shot.damage_modifier)), [(2, -2), (4, 1)]);
    assert_eq!(both(|rules| feeble.ac(rules)), [-3, 0]);

    assert_eq!(both(|rules| [255, 256].map(|sum| rules.action_damage(sum))), [[255, 256], [255, 255]]);
    assert_eq!(
        both(|rules| attack(&with(hero(Knight, 200), Might, 40), "Goblin", Reach::Melee, false, rules).damage().max()),
        [26 * 21, 255]
    );
    assert_eq!(both(|rules| attack(&hero(Knight, 16), "Goblin", Reach::Missile, false, rules).count), [1, 3]);
    assert_eq!(both(Rules::shot_carries_touch), [true, false]);
}

#[test]
fn checks_differ_as_listed() {
    let in_120 = |parts: [i32; 5]| parts.map(|part| Chance::ratio(part, 120));
    assert_eq!(
        both(|rules| [2, 3, 4, 120, 122].map(|value| rules.resistance(value))),
        [in_120([0, 1, 2, 118, 118]), in_120([0, 0, 1, 117, 118])]
    );
    assert_eq!(
        both(|rules| [98, 99, 150].map(|percent| rules.will_save(percent).value())),
        [[0.98, 0.99, 1.0], [0.98; 3]]
    );
    assert_eq!(both(|rules| rules.monster_magic_resistance(22, 10)), [22, 21].map(|part| Chance::ratio(part, 110)));
    assert_eq!(both(|rules| [9, 10].map(|level| rules.monster_will_save(level).value())), [[0.92, 1.0], [0.92, 0.99]]);
    let holy_word = Spell::find(spell::HOLY_WORD).unwrap();
    assert_eq!(both(|rules| holy_word.cast(20, None, &monster("Lich", rules), rules).lands.value()), [0.25, 1.0]);
    assert_eq!(both(|rules| Ability::find(1).unwrap().checks(&hero(Knight, 1), rules).magic.is_some()), [true, false]);
    assert_eq!(
        both(|rules| Spell::find(spell::HYPNOTIZE).unwrap().resisted_by(rules)),
        [Resistance::Mind, Resistance::Paralysis].map(Some)
    );
}

#[test]
fn monsters_and_casters_differ_as_listed() {
    assert_eq!(both(Rules::mindless_loses_turn), [false, true]);
    assert_eq!(both(|rules| ["Okrim", "Shark"].map(|name| monster(name, rules).level)), [[10, 11], [12, 11]]);
    assert_eq!(
        both(|rules| [Sorcerer, Cleric].map(|class| Item::find(1).unwrap().suits(class, rules))),
        [[false, true], [true, true]]
    );
    assert_eq!(
        both(|rules| [1, 35, 36, 44].map(|hp| rules.regenerated(hp, 40, 45))),
        [[40, 40, 41, 45], [6, 40, 41, 45]]
    );
    assert_eq!(
        both(|rules| [8, 13].map(|value| with(hero(Archer, 9), Intellect, value).spell_points(rules))),
        [[0, 3], [6, 12]]
    );
}

#[test]
fn locks_differ_as_listed() {
    assert_eq!(both(|rules| rules.door(50, 3)), [(50, 103), (37, 100)]);
    assert_eq!(
        both(|rules| [94, 96, 99, 100].map(|thievery| rules.chest(thievery))),
        [[(94, 100), (96, 101), (99, 104), (100, 105)], [(93, 100), (95, 100), (98, 100), (99, 105)]]
    );
    assert_eq!(
        both(|rules| [43, 44, 143].map(|might| rules.bash(might, 144).map(|fraction| chance(fraction).value()))),
        [[None; 3], [0.0, 0.01, 1.0].map(Some)]
    );
    assert_eq!(both(|rules| rules.trap_luck(20)), [(20, 40), (19, 40)]);
    assert_eq!(both(|rules| rules.trap_resistance(62)), [(Chance::ratio(60, 120), 4), (Chance::ratio(61, 100), 2)]);
    assert_eq!(
        both(|rules| [3, 4].map(|tier| locks::trap_damage(&hero(Knight, 1), tier, rules).max())),
        [[16, 32], [8, 16]]
    );
    assert_eq!(both(|rules| [2, 3].map(|drink| rules.sober(12, drink))), [[(1, 1), (-1, 12)], [(1, 1), (11, 13)]]);
    assert_eq!(both(|rules| locks::sober_evening(0, 3, rules)), [Chance::NEVER; 2]);
}

#[test]
fn party_spells_and_curses_apply_in_order() {
    let spells = PartySpells {
        bless: true,
        leather_skin: true,
        invisibility: true,
        power_shield: true,
        shield: true,
        curses: 2,
    };
    let (knight, giant) = (hero(Knight, 4), monster("Cave Giant", Rules::GUIDE));
    let shot = Attack::by_monster(&giant, &knight, Reach::Missile, true, spells, Rules::GUIDE);
    assert_eq!((shot.modifier, shot.target_ac, shot.damage().max()), (14 + 4 + 2 + 5, 4, (30 + 2) / 2 - 8));
    let strike = Attack::by_character(&knight, &giant, Reach::Melee, false, spells, Rules::GUIDE);
    assert_eq!((strike.modifier, strike.target_ac, strike.damage_modifier), (5, 12, 1));
}

#[test]
fn every_table_row_loads_and_resolves() {
    assert_eq!(
        (BESTIARY.len(), ABILITIES.len(), TOUCHES.len(), SPELLS.len(), mm1::dungeons::map::maps().count()),
        (195, 32, 25, 33, 55)
    );
    assert!(ITEMS.iter().all(|item| Class::ALL.iter().any(|&class| item.suits(class, Rules::DOS))));
    for entry in BESTIARY.iter() {
        let monster = entry.monster(Rules::DOS);
        assert_eq!(monster.ability.is_some(), entry.columns[17] != 0, "{}", entry.name);
        assert_eq!(monster.touch.is_some(), entry.columns[22] != 0, "{}", entry.name);
    }
    let throw = |id| match Ability::find(id).unwrap().effect {
        Effect::Damage(damage) => damage.at(5, 70),
        _ => unreachable!(),
    };
    let expected = [(0, 0, 30), (1, 70, 0), (1, 30, 4), (0, 0, 100), (0, 0, 70)].map(|(count, sides, plus)| Throw {
        count,
        sides,
        plus,
    });
    assert_eq!([3, 12, 13, 24, 30].map(throw), expected);
    let (meteors, goblin) = (Spell::find(spell::METEOR_SHOWER).unwrap(), monster("Goblin", Rules::GUIDE));
    let dice = meteors.dice(13).unwrap();
    assert_eq!((dice.min(), meteors.cast(13, Some(&dice), &goblin, Rules::GUIDE).damage.unwrap().max()), (15, 120));
}
