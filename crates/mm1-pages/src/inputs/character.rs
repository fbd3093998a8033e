//! The groups of the character that every single-character page shares, and the shelf of saved ones.

use super::gear::GEAR;
use super::stats::*;
use super::{party, roster};
use engine::input::{Group, Shelf};
use engine::shelf::NAME;
use engine::{fields, say, text};

pub const FAMILY: &str = "mm1-character";

/// A knight, with more of a query after him.
macro_rules! example {
    ($rest:literal) => {
        concat!(
            "level=5&might=17&accuracy=15&speed=13&endurance=15&luck=12&hp=46&armor=6&die=8&bonus=1&missile_die=0&",
            $rest
        )
    };
}
pub(crate) use example;

const NUMBERS: Group = Group::new(
    text!("Character"),
    fields![CLASS, LEVEL, HP, ARMOR, DIE, BONUS, MIGHT, ACCURACY, SPEED, ENDURANCE, INTELLECT, PERSONALITY, LUCK, NAME],
)
.family(FAMILY);
pub const MAIN: Group = NUMBERS.shelf(&SHELF);
pub const EQUIPMENT: Group =
    Group::new(text!("Gear and more"), fields![GEAR, MISSILE_DIE, MISSILE_BONUS, SPELL_POINTS, THIEVERY])
        .family(FAMILY)
        .folded();
pub const DEFENCES: Group = Group::new(
    text!("Resistances"),
    fields![RES_MAGIC, RES_FIRE, RES_COLD, RES_ELECTRICITY, RES_ACID, RES_FEAR, RES_POISON, RES_SLEEP],
)
.family(FAMILY)
.folded();

pub static SHELF: Shelf = Shelf {
    key: "character",
    title: text!("Saved characters and rosters"),
    file_label: text!("Choose or drop ROSTER.DTA, or an exported file. It never leaves your browser."),
    groups: &[NUMBERS, EQUIPMENT, DEFENCES],
    summary: |entry| say!("{0}, level {1}", entry.described(&CLASS), entry.value(&LEVEL)),
    role: None,
    make_room: party::make_room,
    team: Some(&party::TEAM),
    game_file: Some(roster::import),
    size_hint: Some(text!("A roster is 2,304 bytes.")),
    with_game_file: Some((
        text!("A roster comes from the real game, so the rules are now the DOS game’s."),
        "rules=dos",
    )),
};
