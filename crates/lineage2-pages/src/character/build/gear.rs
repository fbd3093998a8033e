//! Gear as a link lists it, and in words.

use crate::catalogue;
use engine::input::number::Range;
use engine::input::{Spelling, entries, joined};
use engine::text::ToSay;
use engine::{Say, say};
use lineage2::catalogue::{Catalogue, ItemId, Slot};
use lineage2::character::gear::{EquipmentSlot, Gear, GearFault};

pub const MAX_ENCHANT: i32 = 65535;
pub const ENCHANT_RANGE: Range = Range::whole(0, MAX_ENCHANT);

pub const ITEMS: Spelling<Gear> = Spelling {
    read: |text, inputs| wear(text, inputs.catalogue()),
    write: |gear| joined(worn(gear).into_iter().map(|(id, _)| id)),
    describe: |gear, _| Say::list(", ", worn(gear).into_iter().map(|(_, name)| name.to_say()).collect()),
};

pub const LEVELS: Spelling<Vec<i32>> = Spelling {
    read: |list, _| {
        entries(list).into_iter().map(|typed| if typed.is_empty() { Ok(0) } else { level(typed) }).collect()
    },
    write: |levels| joined(levels),
    describe: |levels, _| Say::Plain(joined(levels)).only_if(!levels.is_empty()),
};

pub fn level(text: &str) -> Result<i32, Say> {
    ENCHANT_RANGE.read(text).map(|level| level as i32)
}

/// The id and name of each item, the weapon first.
fn worn(gear: &Gear) -> Vec<(ItemId, &'static str)> {
    gear.weapon
        .map(|weapon| (weapon.id, weapon.name))
        .into_iter()
        .chain(gear.armor.iter().map(|worn| (worn.piece.id, worn.piece.name)))
        .collect()
}

fn wear(list: &str, catalogue: &'static Catalogue) -> Result<Gear, Say> {
    let mut gear = Gear::default();
    for id in entries(list) {
        gear.wear(id.parse().map_err(|_| catalogue::unknown(id))?, catalogue).map_err(|fault| match fault {
            GearFault::Unknown(_) => catalogue::unknown(id),
            GearFault::Clash(worn, new) => say!("{0} and {1} need the same slot. Take one off.", worn, new),
            GearFault::ShieldWithTwoHands(shield, weapon) => {
                say!("{0} cannot be held with {1}, which takes both hands.", shield, weapon)
            }
        })?;
    }
    Ok(gear)
}

/// The armor's enchants; none if they are all 0.
pub fn levels(gear: &Gear) -> Vec<i32> {
    if gear.armor.iter().all(|worn| worn.enchant == 0) {
        return Vec::new();
    }
    gear.armor.iter().map(|worn| worn.enchant).collect()
}

/// A list that is one short leaves out the shield.
pub fn set_levels(gear: &mut Gear, levels: &[i32]) -> Result<(), Say> {
    if levels.len() > gear.armor.len() {
        return Err(say!(
            "it lists {0} levels, but the armor pieces and jewels number {1}.",
            levels.len(),
            gear.armor.len()
        ));
    }
    let skips_shield = levels.len() + 1 == gear.armor.len();
    let mut levels = levels.iter().copied();
    for worn in &mut gear.armor {
        worn.enchant = if skips_shield && worn.piece.slot == Slot::Shield { 0 } else { levels.next().unwrap_or(0) };
    }
    Ok(())
}

/// Puts an item, or nothing, in a slot. Says what else had to come off.
pub fn change(gear: &mut Gear, slot: EquipmentSlot, item: Option<ItemId>, catalogue: &'static Catalogue) -> Say {
    let mut others = gear.clone();
    others.change(slot, None, catalogue);
    gear.change(slot, item, catalogue);
    let now = worn(gear);
    let lost = worn(&others).into_iter().filter(|item| !now.contains(item)).map(|(_, name)| name.to_say());
    let lost = Say::list(", ", lost.collect());
    say!("Removed: {0}.", lost).only_if(!lost.is_nothing())
}
