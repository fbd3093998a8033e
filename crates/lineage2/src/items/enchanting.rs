//! Which ladder an Interlude item is enchanted on, and with which scroll.

use super::world::enchant_scroll;
use crate::catalogue::{Catalogue, ItemId, Slot, Weapon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Enchanting {
    /// Its key in the table of enchant rates.
    pub ladder: &'static str,
    /// The normal scroll of its grade.
    pub scroll: ItemId,
}

impl Enchanting {
    /// Nothing but for gear with a grade.
    pub fn of(item: ItemId, catalogue: &Catalogue) -> Option<Self> {
        if let Some(weapon) = catalogue.weapon(item) {
            let ladder = if is_magic(weapon) { "mage_weapon" } else { "weapon" };
            return Some(Self { ladder, scroll: enchant_scroll(weapon.grade, true)? });
        }
        let piece = catalogue.armor(item)?;
        let ladder = match piece.slot {
            Slot::FullArmor => "full_armor",
            slot if slot.is_jewel() => "jewelry",
            _ => "armor",
        };
        Some(Self { ladder, scroll: enchant_scroll(piece.grade, false)? })
    }
}

/// Our tables lack the game's own flag, and a sword or a dagger may be of either kind. Within a grade, though, M. Atk.
/// for each point of P. Atk. parts the two with a gap: in grade B a fighter's dagger has 0.59, and a staff 0.70.
fn is_magic(weapon: &Weapon) -> bool {
    let least_ratio = weapon.grade.pick([0.77, 0.77, 0.69, 0.64, 0.62, 0.59]);
    f64::from(weapon.stats.matk) > least_ratio * f64::from(weapon.stats.patk)
}
