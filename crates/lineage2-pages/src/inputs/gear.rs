//! `items`, `enchant` and `armor_enchant`.

use super::gear_grid::{self, EACH, GRADE};
use crate::catalogue;
use engine::input::number::Range;
use engine::input::{Editor, Input, Problem, entries, joined};
use engine::text::ToSay;
use engine::{Inputs, Say, say, text};
use lineage2::build::{Gear, GearFault};
use lineage2::catalogue::Slot;

pub const ENCHANT_RANGE: Range = Range::whole(0, 65535);

pub static ITEMS: Input<Gear> = {
    let editor = Editor {
        check: |text| wear(text).map(|_| entries(text).join(",")),
        controls: gear_grid::controls,
        edit: gear_grid::edit,
        choices: gear_grid::choices,
        describe,
    };
    Input::custom("items", text!("Items"), editor, wear, "").written("item ids").remembers(&[GRADE, EACH]).gauged()
};

/// The two enchants are edited beside their items.
const BESIDE_ITEMS: Editor = Editor { controls: |_, _| Vec::new(), ..Editor::PLAIN };

pub static ENCHANT: Input<i32> = {
    let editor = Editor { check: |text| level(text).map(|level| level.to_string()), ..BESIDE_ITEMS };
    Input::custom("enchant", text!("Weapon enchant"), editor, level, "0").written("0 to 65535")
};
pub static ARMOR_ENCHANT: Input<Vec<i32>> = {
    let editor = Editor { check: |text| levels(text).map(joined), ..BESIDE_ITEMS };
    Input::custom("armor_enchant", text!("Armor enchant"), editor, levels, "")
        .written("one level for each armor piece or jewel, in the order of `items`; the shield may be left out")
};

fn level(text: &str) -> Result<i32, Say> {
    ENCHANT_RANGE.read(text).map(|level| level as i32)
}

fn levels(list: &str) -> Result<Vec<i32>, Say> {
    entries(list).into_iter().map(|typed| if typed.is_empty() { Ok(0) } else { level(typed) }).collect()
}

fn describe(list: &str) -> Say {
    Say::list(", ", entries(list).into_iter().filter_map(item).map(|(name, _)| name.to_say()).collect())
}

/// A list of enchant levels that is one short leaves out the shield.
pub fn skips_shield(levels: usize, pieces: usize) -> bool {
    levels + 1 == pieces
}

/// An item's name and the place where it goes.
pub fn item(id: &str) -> Option<(&'static str, &'static str)> {
    let catalogue = catalogue::get();
    let id = id.parse().ok()?;
    let place = |slot: Slot| if slot == Slot::FullArmor { "chest" } else { slot.key() };
    catalogue
        .weapon(id)
        .map(|weapon| (weapon.name, "weapon"))
        .or_else(|| catalogue.armor(id).map(|piece| (piece.name, place(piece.slot))))
}

pub fn wear(list: &str) -> Result<Gear, Say> {
    let mut gear = Gear::default();
    for id in entries(list) {
        gear.wear(id.parse().map_err(|_| catalogue::unknown(id))?, catalogue::get()).map_err(|fault| match fault {
            GearFault::Unknown(_) => catalogue::unknown(id),
            GearFault::Clash(worn, new) => say!("{0} and {1} need the same slot. Take one off.", worn, new),
            GearFault::ShieldWithTwoHands(shield, weapon) => {
                say!("{0} cannot be held with {1}, which takes both hands.", shield, weapon)
            }
        })?;
    }
    Ok(gear)
}

pub fn read(inputs: &Inputs) -> Result<Gear, Problem> {
    let mut gear = Gear { enchant: inputs.get(&ENCHANT), ..inputs.get(&ITEMS) };
    let levels = inputs.get(&ARMOR_ENCHANT);
    if levels.len() > gear.armor.len() {
        return Err(ARMOR_ENCHANT.problem(say!(
            "it lists {0} levels, but the armor pieces and jewels number {1}.",
            levels.len(),
            gear.armor.len()
        )));
    }
    let skips_shield = skips_shield(levels.len(), gear.armor.len());
    let enchanted = gear.armor.iter_mut().filter(|(piece, _)| !(skips_shield && piece.slot == Slot::Shield));
    enchanted.zip(levels).for_each(|((_, own), level)| *own = level);
    Ok(gear)
}
