//! Putting gear on, and how a link lists it.

use crate::catalogue;
use engine::input::number::Range;
use engine::input::{Spelling, entries, joined};
use engine::text::ToSay;
use engine::{Say, say};
use lineage2::catalogue::{Armor, Catalogue, Slot};
use lineage2::character::build::{Gear, GearFault};

pub const MAX_ENCHANT: i32 = 65535;
pub const ENCHANT_RANGE: Range = Range::whole(0, MAX_ENCHANT);
pub const PLACES: [&str; 13] = [
    "weapon",
    "shield",
    "head",
    "chest",
    "legs",
    "gloves",
    "feet",
    "underwear",
    "necklace",
    "earring",
    "earring",
    "ring",
    "ring",
];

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
fn worn(gear: &Gear) -> Vec<(i32, &'static str)> {
    gear.weapon
        .map(|weapon| (weapon.id, weapon.name))
        .into_iter()
        .chain(gear.armor.iter().map(|(piece, _)| (piece.id, piece.name)))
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
    let is_enchanted = gear.armor.iter().any(|(_, level)| *level != 0);
    gear.armor.iter().map(|(_, level)| *level).filter(|_| is_enchanted).collect()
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
    let (skips_shield, mut levels) = (levels.len() + 1 == gear.armor.len(), levels.iter());
    for (piece, own) in &mut gear.armor {
        *own = if skips_shield && piece.slot == Slot::Shield { 0 } else { levels.next().copied().unwrap_or(0) };
    }
    Ok(())
}

pub fn place_of(piece: &Armor) -> &'static str {
    if piece.slot == Slot::FullArmor { "chest" } else { piece.slot.key() }
}

/// Which of the armor pieces is at one of the [`PLACES`].
pub fn occupant(gear: &Gear, place: usize) -> Option<usize> {
    let earlier = PLACES[..place].iter().filter(|other| **other == PLACES[place]).count();
    (0..gear.armor.len()).filter(|&index| place_of(gear.armor[index].0) == PLACES[place]).nth(earlier)
}

/// Takes off whatever the new item leaves no room for, as the game does. An armor piece goes to `at` in the list, with
/// the enchant that is given there.
pub fn put_on(gear: &mut Gear, id: i32, at: Option<(usize, i32)>, catalogue: &'static Catalogue) {
    let mut dressed = Gear { enchant: gear.enchant, ..Gear::default() };
    if dressed.wear(id, catalogue).is_err() {
        return;
    }
    let new = dressed.armor.first().map(|(piece, _)| *piece);
    let mut fits = |id: i32| {
        let mut tried = dressed.clone();
        tried.wear(id, catalogue).map(|()| dressed = tried).is_ok()
    };
    gear.weapon = gear.weapon.filter(|weapon| fits(weapon.id)).or(catalogue.weapon(id));
    gear.armor.retain(|(piece, _)| fits(piece.id));
    let (index, level) = at.unwrap_or((usize::MAX, 0));
    new.into_iter().for_each(|piece| gear.armor.insert(index.min(gear.armor.len()), (piece, level)));
}

/// Puts an item, or nothing, at one of the [`PLACES`]. Says what else had to come off.
pub fn change(gear: &mut Gear, place: usize, item: Option<i32>, catalogue: &'static Catalogue) -> Say {
    gear.weapon.take_if(|_| place == 0);
    let replaced = occupant(gear, place).map(|index| (index, gear.armor.remove(index).1));
    let before = worn(gear);
    item.into_iter().for_each(|id| put_on(gear, id, replaced, catalogue));
    let lost = before.into_iter().filter(|item| !worn(gear).contains(item)).map(|(_, name)| name.to_say());
    let lost = Say::list(", ", lost.collect());
    say!("Removed: {0}.", lost).only_if(!lost.is_nothing())
}

/// A set of jewels replaces all that are worn.
pub fn put_on_set(gear: &mut Gear, pieces: &[i32], catalogue: &'static Catalogue) {
    let are_jewels = pieces.iter().filter_map(|&id| catalogue.armor(id)).any(|piece| piece.slot.is_jewel());
    gear.armor.retain(|(piece, _)| !(are_jewels && piece.slot.is_jewel()));
    pieces.iter().for_each(|&id| put_on(gear, id, None, catalogue));
}
