//! The rules that a battle is said to differ by, against every rule switched in turn.

use mm1::character::{Character, Class, Weapon};
use mm1::combat::battle::{Battle, Ending, Ground, Member, Tactic};
use mm1::combat::monster::BESTIARY;
use mm1::combat::spell::SPELLS;
use mm1::rules::{Rule, Rules};
use odds::Dice;

fn battle(seed: u64, rules: Rules) -> Battle {
    let mut dice = Dice::new(seed);
    let mut below = |count: usize| dice.roll(count as i32) - 1;
    let mut members = Vec::new();
    for _ in 0..=below(6) {
        let weapon = Weapon { die: [6, 12, 200][below(3) as usize], bonus: below(6) - 2 };
        let character = Character {
            level: 1 + below(30),
            attributes: [(); 7].map(|()| 2 + below(30)),
            hp: 20 + below(400),
            armor: below(16) - 2,
            melee: weapon,
            missile: weapon,
            resistances: [(); 8].map(|()| below(60)),
            ..Character::recruit(Class::ALL[below(6) as usize])
        };
        let spell = &SPELLS[below(SPELLS.len()) as usize];
        let tactic = [Tactic::Melee, Tactic::Shoot, Tactic::Cast(spell)][below(3) as usize];
        members.push(Member::new(character.clone(), tactic, character.spell_points(rules)));
    }
    let mut monster = BESTIARY[below(BESTIARY.len()) as usize].monster(rules);
    monster.regenerates |= below(4) == 0;
    // No listed monster outlives an action that the damage limit cuts.
    monster.base_hp += if below(4) == 0 { 600 } else { 0 };
    let monsters = vec![monster; 1 + below(12) as usize];
    Battle { members, monsters, spells: Default::default(), ground: Ground::Outdoors, surprised: false, rules }
}

fn endings(battle: &Battle) -> Vec<Ending> {
    let mut dice = Dice::new(1);
    // Points that are never spent differ after a fight, and change nothing in it.
    (0..8).map(|_| Ending { after: Default::default(), ..battle.fight(&mut dice, 40, None) }).collect()
}

#[test]
fn every_rule_that_changes_a_rolled_battle_is_named() {
    let mut seen = Vec::new();
    for seed in 0..400 {
        let rules = if seed % 2 == 0 { Rules::GUIDE } else { Rules::DOS };
        let fought = battle(seed, rules);
        let named = fought.differing_rules(&battle(seed, rules.other()));
        let rolled = endings(&fought);
        for rule in Rule::ALL.into_iter().filter(|&rule| endings(&battle(seed, rules.flipped(rule))) != rolled) {
            assert!(named.contains(&rule), "battle {seed} changes with {rule:?}, but names {named:?}");
            seen.push(rule);
        }
    }
    assert!([Rule::DamageCap, Rule::Regeneration, Rule::Shooting].iter().all(|rule| seen.contains(rule)), "{seen:?}");
}
