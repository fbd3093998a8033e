//! The party as it goes into a fight.

use super::condition;
use super::hero::{Action, Hero};
use super::spell;
use super::stats::CONDITION;
use super::value::{PREFIXES, Party};
use crate::names;
use engine::input::Problem;
use engine::{Say, Text, formula, row, say, text};
use mm1::attribute::Attribute;
use mm1::combat::battle::{Battle, Ground, Member, Tactic};
use mm1::rules::Rules;

/// A member who is not dead, stone or eradicated.
pub struct Fighter<'a> {
    /// Its place in the party, from 1.
    pub number: usize,
    pub hero: &'a Hero,
}

impl Fighter<'_> {
    pub fn title(&self) -> Say {
        formula!("{0}. {1}", self.number, self.hero.title())
    }
}

impl Party {
    /// In the order of a [`Battle`]'s members.
    pub fn fighters(&self) -> Vec<Fighter<'_>> {
        let all = (1..).zip(self.members()).map(|(number, hero)| Fighter { number, hero });
        all.filter(|fighter| !fighter.hero.ailments.is_lost()).collect()
    }

    pub fn check_anybody_fights(&self) -> Result<(), Problem> {
        if self.fighters().is_empty() {
            let nobody = CONDITION.problem(say!("nobody in the party is alive."));
            return Err(Problem { parameter: [PREFIXES[0], CONDITION.name].concat(), ..nobody });
        }
        Ok(())
    }

    /// What they bash a door with.
    pub fn might(&self) -> i32 {
        self.members().iter().map(|hero| hero.attributes[Attribute::Might as usize]).sum()
    }

    pub fn highest_level(&self) -> i32 {
        self.members().iter().map(|hero| hero.level).max().unwrap_or(1)
    }

    /// Who is left out, and why.
    pub fn not_fighting(&self) -> Say {
        let lost = self.members().iter().filter(|hero| hero.ailments.is_lost());
        let names = Say::list(", ", lost.map(|hero| hero.title().aside(condition::of(hero))).collect());
        say!("Not fighting, and not counted in an encounter’s size: {0}.", names).only_if(!names.is_nothing())
    }

    /// The party on some ground, as it is now, with no monsters yet.
    pub fn battle(&self, ground: Ground, rules: Rules) -> Battle {
        Battle {
            members: self.fighters().iter().map(|fighter| fighting(fighter.hero, rules)).collect(),
            monsters: Vec::new(),
            spells: self.spells,
            ground,
            surprised: false,
            rules,
        }
    }

    /// The same after a rest.
    pub fn rested_battle(&self, ground: Ground, rules: Rules) -> Battle {
        let members = self.fighters().iter().map(|fighter| fighting(&fighter.hero.rested(), rules)).collect();
        Battle { members, ..self.battle(ground, rules) }
    }
}

pub fn fighting(hero: &Hero, rules: Rules) -> Member {
    let mut character = hero.rested().character();
    // Only one who is told to shoot borrows the melee weapon's dice for that.
    if hero.tactic != Action::Shoot {
        character.missile.die = hero.missile_die.unwrap_or(0);
    }
    let spell_points = hero.spell_points.unwrap_or_else(|| character.spell_points(rules));
    let tactic = match hero.tactic {
        Action::Melee => Tactic::Melee,
        Action::Shoot => Tactic::Shoot,
        Action::Cast => Tactic::Cast(hero.spell.unwrap_or_else(|| spell::usual(&character))),
        Action::Heal => Tactic::Heal(hero.heal_below),
        Action::Auto => Tactic::suiting(&character, spell_points),
    };
    Member {
        wounds: character.hp - hero.hp,
        ailments: hero.ailments,
        adapts: hero.tactic == Action::Auto,
        ..Member::new(character, tactic, spell_points)
    }
}

pub fn tactic_name(tactic: Tactic) -> Say {
    match tactic {
        Tactic::Melee => say!("Melee"),
        Tactic::Shoot => say!("Shoot"),
        Tactic::Cast(spell) => names::spell(spell.index),
        Tactic::Heal(below) => say!("Heal below {0}", Say::Percent(below.into())),
    }
}

/// The columns of the party's table, after the name.
pub const HEADER: [Text; 4] = [text!("Lv"), text!("HP"), text!("AC"), text!("Tactic")];

pub fn cells(hero: &Hero, rules: Rules) -> Vec<Say> {
    let Member { character, tactic, adapts, .. } = fighting(hero, rules);
    // Which spell that is depends on the monsters.
    let tactic = if adapts && tactic.spell().is_some() { say!("Best spell") } else { tactic_name(tactic) };
    row![character.level, hero.hp, character.ac(rules), tactic]
}

/// What a member does against the battle's monsters.
pub fn tactic_in(battle: &Battle, member: &Member) -> Say {
    let spare = battle.spare_spell(member).map(|spell| say!("may cast {0}", names::spell(spell.index)));
    tactic_name(battle.tactic_of(member)).aside(spare.unwrap_or_default())
}
