//! Which rules make a battle go differently under the other rule set.

use super::sides::{Battle, Member};
use super::tactics::Tactic;
use crate::character::Reach;
use crate::checks::Throw;
use crate::combat::ability::Effect;
use crate::combat::attack::Attack;
use crate::combat::monster::{Condition, HP_DIE, Monster};
use crate::combat::spell::{Kind, Spell};
use crate::rules::{Rule, Rules};

impl Battle {
    /// Each rule that, switched alone, changes some roll of this battle. `other` is the battle under the other set.
    pub fn differing_rules(&self, other: &Self) -> Vec<Rule> {
        // Typed spell points are the same under any rules.
        let points_differ = |rule: Rule, member: &Member, others: &Member| {
            let points = |rules| member.character.spell_points(rules);
            let by_rules = member.spell_points == points(self.rules) && others.spell_points == points(other.rules);
            matches!(member.tactic, Tactic::Cast(_) | Tactic::Heal(_))
                && by_rules
                && points(self.rules.flipped(rule)) != member.spell_points
        };
        let mut kinds: Vec<&Monster> = self.monsters.iter().collect();
        kinds.dedup();
        let rolls_differ = |rule: Rule| {
            let mut pairs = self.members.iter().flat_map(|member| kinds.iter().map(move |monster| (member, monster)));
            pairs.any(|(member, monster)| {
                self.rolls(member, monster, self.rules) != self.rolls(member, monster, self.rules.flipped(rule))
            })
        };
        let differs = |&rule: &Rule| {
            rolls_differ(rule)
                || self.members.iter().zip(&other.members).any(|(member, others)| points_differ(rule, member, others))
                || (rule == Rule::SpecialLevel && self.monsters != other.monsters)
        };
        Rule::ALL.into_iter().filter(differs).collect()
    }

    /// Everything that the rules decide between one character and one monster.
    fn rolls(&self, member: &Member, monster: &Monster, rules: Rules) -> impl PartialEq + use<> {
        let hero = &member.character;
        let strikes = |reach| Attack::by_character(hero, monster, reach, false, self.spells, rules).terms();
        let is_struck = |reach| Attack::by_monster(monster, hero, reach, false, self.spells, rules).terms();
        let shoots = member.tactic != Tactic::Melee && hero.missile.die > 0;
        let is_shot = monster.missile_max_damage > 0 && monster.uses > 0;
        let ability = monster.usable_ability().map(|ability| {
            let most = match ability.effect {
                Effect::Damage(damage) => most(damage.at(monster.level, monster.base_hp + HP_DIE)),
                _ => 0,
            };
            (ability.checks(hero, rules).each(), rules.action_damage(most))
        });
        (
            (strikes(Reach::Melee), shoots.then(|| strikes(Reach::Missile))),
            (is_struck(Reach::Melee), is_shot.then(|| is_struck(Reach::Missile))),
            member.tactic.spell().map(|spell| casting(spell, hero.level, monster, rules)),
            ability,
            monster.touch.map(|touch| (touch.lands(hero, rules), is_shot && rules.shot_carries_touch())),
            monster.regenerates.then(|| rules.regenerated(0, monster.base_hp, i32::MAX)),
        )
    }
}

fn most(throw: Throw) -> usize {
    (throw.count * throw.sides + throw.plus) as usize
}

fn casting(spell: &Spell, level: i32, monster: &Monster, rules: Rules) -> impl PartialEq + use<> {
    let afflicts = matches!(spell.kind, Kind::Condition(_) | Kind::Random);
    let takes_minds = matches!(spell.kind, Kind::Condition(Condition::Mindless) | Kind::Random);
    let most = match spell.kind {
        Kind::Damage(damage) => spell.capped(most(damage.at(level, 0)), rules),
        _ => 0,
    };
    (
        spell.checks(level, monster, rules).each(),
        most,
        afflicts.then(|| rules.monster_will_save(monster.level)),
        takes_minds && rules.mindless_loses_turn(),
    )
}
