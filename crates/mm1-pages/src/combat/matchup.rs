//! One character against one monster.

use super::target::Target;
use crate::party::{Hero, Party, Who};
use engine::Inputs;
use mm1::combat::monster::Monster;
use mm1::party::spells::PartySpells;
use mm1::rules::Rules;

pub struct Matchup {
    pub hero: Hero,
    pub target: Target,
    pub spells: PartySpells,
    pub rules: Rules,
}

impl Matchup {
    pub fn read(inputs: &Inputs) -> Self {
        let party = inputs.thing::<Party>();
        Self {
            hero: party.hero(Who::Chosen).clone(),
            target: inputs.thing::<Target>().clone(),
            spells: party.spells,
            rules: party.rules,
        }
    }

    /// Under the chosen rule set.
    pub fn monster(&self) -> Monster {
        self.target.entry().monster(self.rules)
    }
}
