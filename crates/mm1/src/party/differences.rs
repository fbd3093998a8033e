//! Which rules make a battle go differently under the other rule set.

use super::{Battle, Member, Tactic};
use crate::attack::{Attack, Reach};
use crate::monster::{Condition, Monster};
use crate::rules::{Rule, Rules};
use crate::spell::Kind;

impl Battle {
    /// Each rule that, switched alone, changes some roll of this battle. `other` is the battle under the other set.
    pub fn differing_rules(&self, other: &Self) -> Vec<Rule> {
        use Rule::*;
        let pairs =
            || self.members.iter().flat_map(|member| self.monsters.iter().map(move |monster| (member, monster)));
        let any_monster = |test: &dyn Fn(&Monster) -> bool| self.monsters.iter().any(test);
        let casts = |member: &Member| matches!(member.tactic, Tactic::Cast(_));
        let takes_minds = |member: &Member| match member.tactic {
            Tactic::Cast(spell) => matches!(spell.kind, Kind::Condition(Condition::Mindless) | Kind::Random),
            _ => false,
        };
        let points_differ = |(own, other): (&Member, &Member)| casts(own) && own.spell_points != other.spell_points;
        let applies = |&rule: &Rule| match rule {
            Regeneration => any_monster(&|monster| monster.regenerates),
            MonsterShot => any_monster(&|monster| monster.touch.is_some() && monster.missile_max_damage > 0),
            SpecialLevel => self.monsters != other.monsters,
            SpellPoints => self.members.iter().zip(&other.members).any(points_differ),
            Mindless => self.members.iter().any(takes_minds),
            _ => pairs().any(|(member, monster)| {
                self.rolls(member, monster, self.rules) != self.rolls(member, monster, self.rules.flipped(rule))
            }),
        };
        let suspects = [
            ToHit,
            NegativeTotals,
            Shooting,
            Might,
            MagicResistanceScope,
            Resistance,
            WillSave,
            MonsterMagicResistance,
            MonsterWillSave,
            Hypnotize,
            Regeneration,
            MonsterShot,
            SpecialLevel,
            SpellPoints,
            Mindless,
        ];
        suspects.into_iter().filter(applies).collect()
    }

    /// The chances and modifiers between one character and one monster.
    fn rolls(&self, member: &Member, monster: &Monster, rules: Rules) -> impl PartialEq + use<> {
        let (hero, reach) =
            (&member.character, if member.tactic == Tactic::Melee { Reach::Melee } else { Reach::Missile });
        let own = Attack::by_character(hero, monster, reach, false, self.spells, rules);
        let spell = if let Tactic::Cast(spell) = member.tactic {
            Some(spell.checks(hero.level, monster, rules).each())
        } else {
            None
        };
        (
            (own.hit(), own.count, own.damage_modifier, spell),
            Attack::by_monster(monster, hero, Reach::Melee, false, self.spells, rules).hit(),
            monster.usable_ability().map(|ability| ability.checks(hero, rules).each()),
            monster.touch.map(|touch| touch.lands(hero, rules)),
        )
    }
}
