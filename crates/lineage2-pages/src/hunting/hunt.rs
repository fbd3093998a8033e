//! How the player hunts, which the pages about zones, items and levels share.

use crate::fights::placed::HEAD_START;
use engine::input::{Group, Input};
use engine::{fields, text};

pub static PAUSE: Input<f64> = Input::decimal("pause", text!("Pause between kills, s"), 0.0, 3600.0, "10")
    .hint(text!("Finding the next one and looting. 10 is our guess."));
pub static REST: Input<bool> = Input::flag("rest", text!("I sit to restore HP and MP")).on();
pub static SPOIL: Input<bool> = Input::flag("spoil", text!("I can spoil"));

pub const GROUP: Group = Group::new(text!("The hunt"), fields![PAUSE, HEAD_START, REST, SPOIL]).shared("l2-hunt");

/// A page's groups: its own, and then those of a hunt, a whole build and the server.
macro_rules! with_hunt {
    ($($own:expr),* $(,)?) => {{
        use $crate::character::build;
        use $crate::server;
        &[
            $($own,)*
            $crate::hunting::hunt::GROUP,
            $crate::fights::target::SIDE_GROUP,
            build::IDENTITY,
            build::GEAR,
            build::BUFFS,
            build::DYES_GROUP,
            build::WAY,
            build::SHOTS,
            build::SITUATION,
            build::OWN_VALUES,
            build::OWN_EFFECTS,
            server::market::REWARDS,
            server::market::ITEM_DROPS,
            server::constants::RULES,
            server::constants::GROUP,
            server::constants::OF_SKILLS,
            server::tables::GROUP,
        ]
    }};
}
pub(crate) use with_hunt;
