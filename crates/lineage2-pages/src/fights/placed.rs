//! The player's build as it enters a fight.

use super::target::{self, SIDE};
use crate::server::{self, Server};
use engine::Inputs;
use lineage2::character::build::Build;
use lineage2::character::setting::Setting;

/// On the player's server, at the chosen side of the target.
pub fn setting(inputs: &Inputs) -> Setting {
    Setting {
        tables: server::tables::read(inputs),
        buff_slots: inputs.thing::<Server>().buff_slots,
        side: inputs.get(&SIDE),
    }
}

/// With only the buffs that the fight allows.
pub fn read(inputs: &Inputs) -> Build {
    admitted(inputs.thing::<Build>().clone(), target::is_olympiad(inputs))
}

pub fn admitted(build: Build, is_olympiad: bool) -> Build {
    if is_olympiad { build.at_olympiad() } else { build }
}
