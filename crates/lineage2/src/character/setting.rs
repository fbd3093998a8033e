//! What a build's stats depend on that is not the player's to choose: the server, and where the target is.

use crate::stats::bonus::Tables;

/// Interlude's, with Divine Inspiration.
pub const BUFF_SLOTS: usize = 24;

/// Where the character stands, as the target sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Front,
    Flank,
    Behind,
}

impl Side {
    /// The one for this side, of three values: in front, beside and behind.
    pub fn pick(self, values: [f64; 3]) -> f64 {
        values[self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub tables: Tables,
    pub buff_slots: usize,
    pub side: Side,
}

impl Default for Setting {
    /// On an official server, in front of the target.
    fn default() -> Self {
        Self { tables: Tables::default(), buff_slots: BUFF_SLOTS, side: Side::Front }
    }
}
