//! The keys of `.properties` files, family by family. A key that is not here is never guessed at.

use crate::upgrades::scroll::Scroll::{self, Ancient, Blessed, Normal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Multiplier {
    Experience,
    Sp,
    Adena,
    Drop,
    Spoil,
    SealStones,
}

/// In place of an item, for a key that names none.
pub const ANY_ITEM: &str = "";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Rate {
        item: &'static str,
        scroll: Scroll,
    },
    /// aCis: the chance from +15.
    HighRate(&'static str),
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
    Multiplier(Multiplier),
    Switch,
}

/// In lower case. `ITEM` stands for each of [`ITEMS`], and so does an empty item in the meaning.
type Key = (&'static str, Meaning);

const ITEMS: [(&str, &str); 4] =
    [("weapon", "weapon"), ("armor", "armor"), ("jewelry", "jewelry"), ("accessory", "jewelry")];

const fn rate(item: &'static str, scroll: Scroll) -> Meaning {
    Meaning::Rate { item, scroll }
}

const ALWAYS: &[Key] = &[
    // L2J and its descendants
    ("enchantchance", rate(ANY_ITEM, Normal)),
    ("enchantchanceITEM", rate("", Normal)),
    ("enchantchanceblessed", rate(ANY_ITEM, Blessed)),
    ("enchantchanceITEMblessed", rate("", Blessed)),
    ("enchantchanceblessedITEM", rate("", Blessed)),
    ("blessedenchantchance", rate(ANY_ITEM, Blessed)),
    ("blessedenchantchanceITEM", rate("", Blessed)),
    ("enchantchanceancient", rate(ANY_ITEM, Ancient)),
    ("enchantchanceancientITEM", rate("", Ancient)),
    ("enchantchancecrystal", Meaning::Crystal),
    ("enchantchanceITEMcrystal", Meaning::Crystal),
    ("enchantchancecrystalITEM", Meaning::Crystal),
    ("enchantsafemax", Meaning::Safe { is_full_armor: false }),
    ("enchantsafemaxfull", Meaning::Safe { is_full_armor: true }),
    ("enchantmax", Meaning::Highest(ANY_ITEM)),
    ("enchantmaxITEM", Meaning::Highest("")),
    // aCis
    ("enchantchancenonmagicweapon", rate("weapon", Normal)),
    ("enchantchancemagicweapon", rate("mage_weapon", Normal)),
    ("enchantchancenonmagicweapon15plus", Meaning::HighRate("weapon")),
    ("enchantchancemagicweapon15plus", Meaning::HighRate("mage_weapon")),
    // L2jFrozen and Lucera
    ("normalITEMenchantlevel", rate("", Normal)),
    ("blessITEMenchantlevel", rate("", Blessed)),
    ("crystalITEMenchantlevel", Meaning::Crystal),
    ("enchantITEMmax", Meaning::Highest("")),
    ("breakenchant", Meaning::BlessedFloor),
    // Phoenix and Overworld
    ("safeenchantcommon", Meaning::Safe { is_full_armor: false }),
    ("safeenchantfullbody", Meaning::Safe { is_full_armor: true }),
    ("altenclvlafterfail", Meaning::FallsToSafe),
    // Multipliers
    ("ratexp", Meaning::Multiplier(Multiplier::Experience)),
    ("rateexp", Meaning::Multiplier(Multiplier::Experience)),
    ("ratesp", Meaning::Multiplier(Multiplier::Sp)),
    ("ratedropadena", Meaning::Multiplier(Multiplier::Adena)),
    ("rateadena", Meaning::Multiplier(Multiplier::Adena)),
    ("ratedropcurrency", Meaning::Multiplier(Multiplier::Adena)),
    ("ratedropitems", Meaning::Multiplier(Multiplier::Drop)),
    ("deathdropchancemultiplier", Meaning::Multiplier(Multiplier::Drop)),
    ("ratedropspoil", Meaning::Multiplier(Multiplier::Spoil)),
    ("ratespoil", Meaning::Multiplier(Multiplier::Spoil)),
    ("spoildropchancemultiplier", Meaning::Multiplier(Multiplier::Spoil)),
    ("ratedropsealstones", Meaning::Multiplier(Multiplier::SealStones)),
];

/// Keys that count only while their switch is on, and then override the others.
const SWITCHED: &[(&str, &[Key])] = &[
    (
        "offlikeenchant",
        &[
            ("offlikeenchantsimpleITEM", rate("", Normal)),
            ("offlikeenchantblessedITEM", rate("", Blessed)),
            ("offlikeenchantancientITEM", rate("", Ancient)),
            ("offlikeenchantcrystalITEM", Meaning::Crystal),
        ],
    ),
    ("offlikeenchantmage", &[("offlikeenchantmagechance", Meaning::MagicFactor)]),
    ("enchantmagicweaponenabled", &[("enchantmagicweaponchance", Meaning::MagicFactor)]),
    (
        "usealtenchant",
        &[
            ("enchantweaponfighter", rate("weapon", Normal)),
            ("enchantweaponfighterblessed", rate("weapon", Blessed)),
            ("enchantweaponmage", rate("mage_weapon", Normal)),
            ("enchantweaponmageblessed", rate("mage_weapon", Blessed)),
            ("enchantarmor", rate("armor", Normal)),
            ("enchantarmorblessed", rate("armor", Blessed)),
            ("enchantarmorjewelry", rate("jewelry", Normal)),
            ("enchantarmorjewelryblessed", rate("jewelry", Blessed)),
            ("enchantjewelry", rate("jewelry", Normal)),
            ("enchantjewelryblessed", rate("jewelry", Blessed)),
            ("enchantweaponfightercrystal", Meaning::Crystal),
            ("enchantITEMcrystal", Meaning::Crystal),
        ],
    ),
    // L2jBrasil
    ("enableenchantchancescrollITEM", &[("chancescrollITEMlist", Meaning::UnclearList { item: "", scroll: Normal })]),
    (
        "enableenchantchanceblessedITEM",
        &[("chanceblessedITEMlist", Meaning::UnclearList { item: "", scroll: Blessed })],
    ),
    ("enableenchantchancecrystalITEM", &[("chancecrystalITEMlist", Meaning::Crystal)]),
];

/// Parts of keys that are about something else than an ordinary player's scrolls.
pub const OTHER_MATTERS: [&str; 10] =
    ["vip", "premium", "dwarf", "bonus", "skill", "olf", "yogi", "element", "attribute", "crystal"];

/// What a key in lower case means, and the switch that it needs.
pub fn meaning(key: &str) -> Option<(Meaning, Option<String>)> {
    let matching = |pattern: &str| {
        let Some((before, after)) = pattern.split_once("ITEM") else { return (pattern == key).then_some(("", "")) };
        let word = key.strip_prefix(before)?.strip_suffix(after)?;
        ITEMS.into_iter().find(|(known, _)| *known == word)
    };
    if SWITCHED.iter().any(|(switch, _)| matching(switch).is_some()) {
        return Some((Meaning::Switch, None));
    }
    let switched = SWITCHED.iter().flat_map(|(switch, keys)| keys.iter().map(|key| (key, Some(*switch))));
    ALWAYS.iter().map(|key| (key, None)).chain(switched).find_map(|(&(pattern, mut meaning), switch)| {
        let (word, named) = matching(pattern)?;
        if let Meaning::Rate { item, .. } | Meaning::UnclearList { item, .. } | Meaning::Highest(item) = &mut meaning
            && item.is_empty()
        {
            *item = named;
        }
        Some((meaning, switch.map(|switch| switch.replace("ITEM", word))))
    })
}
