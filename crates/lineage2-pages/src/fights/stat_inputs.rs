//! The labels and ranges of a fighter's stats, which are the same for the player and for the target.

use crate::limits::MAX_HP;
use engine::input::Input;
use engine::{Text, text};
use lineage2::catalogue::CombatStats;

pub const MAX_STAT: i32 = 10_000_000;

pub struct Stat {
    label: Text,
    min: i32,
    max: i32,
}

pub const STATS: CombatStats<Stat> = CombatStats {
    hp: Stat { label: Text("HP"), min: 1, max: MAX_HP },
    patk: Stat { label: text!("P. Atk."), min: 1, max: MAX_STAT },
    matk: Stat { label: text!("M. Atk."), min: 1, max: MAX_STAT },
    pdef: Stat { label: text!("P. Def."), min: 1, max: MAX_STAT },
    mdef: Stat { label: text!("M. Def."), min: 1, max: MAX_STAT },
    atk_spd: Stat { label: text!("Atk. Spd."), min: 1, max: 100_000 },
    crit: Stat { label: text!("Critical, ‰"), min: 0, max: 10_000 },
    accuracy: Stat { label: text!("Accuracy"), min: 0, max: 10_000 },
    evasion: Stat { label: text!("Evasion"), min: 0, max: 10_000 },
    spread: Stat { label: text!("Spread, ±%"), min: 0, max: 100 },
};

impl Stat {
    pub const fn input(self, name: &'static str, default: &'static str) -> Input<i32> {
        Input::whole(name, self.label, self.min, self.max, default)
    }
}
