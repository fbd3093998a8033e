//! The keys of `.properties` files, from `data/server_keys.tsv`. A key that is not there is never guessed at.

use super::multipliers::Multiplier;
use crate::items::drops::RateRule;
use crate::upgrades::scroll::Scroll;
use odds::table::{Record, Table, TableError};
use std::sync::LazyLock;

/// In place of an item, for a key that names none.
pub const ANY_ITEM: &str = "";
/// A row with `{item}` stands for one key with each of these words, for the item beside it.
const ITEM_WORDS: [(&str, &str); 4] =
    [("Weapon", "weapon"), ("Armor", "armor"), ("Jewelry", "jewelry"), ("Accessory", "jewelry")];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Chances {
        item: &'static str,
        scroll: Scroll,
    },
    ChanceFrom15(&'static str),
    /// A list that is in force, but cannot be read for sure.
    UnclearList {
        item: &'static str,
        scroll: Scroll,
    },
    Crystal,
    /// Multiplies a weapon's chances to give a magic weapon's.
    MagicFactor,
    Safe {
        is_full_armor: bool,
    },
    Highest(&'static str),
    BlessedFloor,
    /// A failed blessed scroll leaves the safe level.
    FallsToSafe,
    /// Turns other keys on.
    Switch,
    Multiplier(Multiplier),
    /// Of adena and seal stones.
    Currency,
    GrandBosses,
    ItemChances,
    ItemAmounts,
    /// Items that no rate applies to.
    UnratedItems,
    /// It matters even at 1, as it replaces another rate.
    NotModelled,
}

#[derive(Debug)]
pub struct Key {
    pub name: String,
    pub meaning: Meaning,
    /// The key counts only while this one is on, and then overrides the others.
    pub switch: Option<String>,
    /// How the key's family applies a rate. Where keys differ on it, the one that is higher in the table tells.
    pub rule: Option<RateRule>,
}

pub static KEYS: LazyLock<Vec<Key>> = LazyLock::new(|| {
    let table = Table::new("server_keys", include_str!("../../../data/server_keys.tsv"));
    table.read_built_in(keys_of_row).into_iter().flatten().collect()
});

fn keys_of_row(record: &Record<'_, 'static>) -> Result<Vec<Key>, TableError> {
    let (name, item) = (record.text("key")?, record.text("item")?);
    let scroll = record.optional("scroll", |key| Scroll::KINDS.into_iter().find(|scroll| scroll.key() == key))?;
    let words = if name.contains("{item}") { &ITEM_WORDS[..] } else { &[("", "")] };
    let key = |&(word, named): &(&str, &'static str)| {
        let item = if item == "{item}" { named } else { item };
        Ok(Key {
            name: name.replace("{item}", word),
            meaning: record.with("meaning", |meaning| Meaning::new(meaning, item, scroll))?,
            switch: record.optional("switch", |switch| Some(switch.replace("{item}", word)))?,
            rule: record.optional("rule", |rule| rule.parse().ok())?,
        })
    };
    words.iter().map(key).collect()
}

impl Meaning {
    fn new(meaning: &str, item: &'static str, scroll: Option<Scroll>) -> Option<Self> {
        Some(match meaning {
            "chances" => Self::Chances { item, scroll: scroll? },
            "chance_from_15" => Self::ChanceFrom15(item),
            "unclear_list" => Self::UnclearList { item, scroll: scroll? },
            "crystal" => Self::Crystal,
            "magic_factor" => Self::MagicFactor,
            "safe" => Self::Safe { is_full_armor: item == "full_armor" },
            "highest" => Self::Highest(item),
            "blessed_floor" => Self::BlessedFloor,
            "falls_to_safe" => Self::FallsToSafe,
            "switch" => Self::Switch,
            "currency" => Self::Currency,
            "grand_bosses" => Self::GrandBosses,
            "item_chances" => Self::ItemChances,
            "item_amounts" => Self::ItemAmounts,
            "unrated_items" => Self::UnratedItems,
            "not_modelled" => Self::NotModelled,
            multiplier => Self::Multiplier(multiplier.parse().ok()?),
        })
    }
}

/// In any case of letters.
pub fn find(name: &str) -> Option<&'static Key> {
    KEYS.iter().find(|key| key.name.eq_ignore_ascii_case(name))
}
