//! A fighter's swings against a target's, and back.

use crate::inputs::build::SIDE;
use crate::inputs::constants;
use crate::inputs::fighters::{self, MONSTER, SHOTS};
use engine::input::Group;
use engine::{Inputs, Link, Say, Text, fields};
use lineage2::build::Side;
use lineage2::fight::{self, Assault, Constants, Fighter};
use odds::Pace;

/// Everything about a fight but the player's own stats.
pub struct Matchup {
    pub name: Say,
    pub target: Fighter,
    pub constants: Constants,
    pub side: Side,
    pub soulshots: bool,
}

/// Both sides' swings.
pub struct Melee {
    pub own: Assault,
    pub theirs: Assault,
}

impl Matchup {
    pub fn read(inputs: &Inputs) -> Self {
        Self {
            name: inputs.described(&MONSTER),
            target: fighters::target(inputs),
            constants: constants::read(inputs),
            side: inputs.get(&SIDE),
            soulshots: inputs.get(&SHOTS),
        }
    }

    /// For a page that has only some of the fight's inputs. The rest take their defaults.
    pub fn from_link(link: &Link) -> Self {
        let groups = [Group::new(Text(""), fields![MONSTER, SIDE, SHOTS]), fighters::TARGET_STATS, constants::GROUP];
        Self::read(&Inputs::so_far(&groups, link))
    }

    pub fn armed(&self, player: Fighter) -> Fighter {
        Fighter { soulshots: self.soulshots, ..player }
    }

    pub async fn melee(&self, player: Fighter, pace: &Pace) -> Melee {
        let player = self.armed(player);
        let own = fight::swing(&player, &self.target, self.side, &self.constants);
        let theirs = fight::swing(&self.target, &player, Side::Front, &self.constants);
        Melee { own: Assault::new(own, &self.target, pace).await, theirs: Assault::new(theirs, &player, pace).await }
    }
}
