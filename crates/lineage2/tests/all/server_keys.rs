//! Each row of `server_keys.tsv` does what it says, and no key that may be a rate vanishes.

use crate::server_folders::folder;
use lineage2::catalogue::ItemId;
use lineage2::server::files::keys::{KEYS, Key, Meaning};
use lineage2::server::files::{Contents, Fate, Multiplier, ladder_of};
use lineage2::upgrades::scroll::Scroll;
use odds::Dice;

/// Rates for every item, for the keys that only shape them.
const PLAIN: &str = "EnchantChance = 50";

fn read(key: &Key, value: &str, beside: &str) -> Contents {
    let switch = key.switch.as_ref().map_or(String::new(), |switch| format!("{switch} = True"));
    folder(&[("a.properties", &format!("{beside}\n{switch}\n{} = {value}", key.name))])
}

fn fate(contents: &Contents, key: &str) -> Fate {
    contents.entries.iter().rfind(|entry| entry.name == key).unwrap_or_else(|| panic!("{key} vanished")).fate
}

fn rate(contents: &Contents, item: &str, scroll: Scroll, level: usize) -> f64 {
    ladder_of(&contents.lists, if item.is_empty() { "armor" } else { item }).unwrap().rate(scroll, level)
}

fn does_what_it_says(key: &Key) -> bool {
    let own =
        |value| read(key, value, "").multipliers.items.iter().map(|own| (own.item, own.chance, own.amount)).next();
    let times = |kind| read(key, "7.", "").multipliers.get(kind);
    match key.meaning {
        Meaning::Chances { item, scroll } => {
            let beside = format!("{PLAIN}\nEnchantChanceMagicWeapon = 50");
            rate(&read(key, "37", &beside), item, scroll, 9) == 37.0
        }
        Meaning::ChanceFrom15(item) => {
            let read = read(key, "20", "EnchantChanceNonMagicWeapon = 50\nEnchantChanceMagicWeapon = 50");
            [14, 15].map(|level| rate(&read, item, Scroll::Normal, level)) == [50.0, 20.0]
        }
        Meaning::UnclearList { .. } => fate(&read(key, "1,90;2,80", ""), &key.name) == Fate::UnknownLevels,
        Meaning::Crystal => fate(&read(key, "90", PLAIN), &key.name) == Fate::CrystalScroll,
        Meaning::MagicFactor => rate(&read(key, "0.5", PLAIN), "mage_weapon", Scroll::Normal, 9) == 25.0,
        Meaning::Safe { is_full_armor } => {
            let item = if is_full_armor { "full_armor" } else { "weapon" };
            [7, 8].map(|level| rate(&read(key, "8", PLAIN), item, Scroll::Normal, level)) == [100.0, 50.0]
        }
        Meaning::Highest(item) => {
            let item = if item.is_empty() { "armor" } else { item };
            ladder_of(&read(key, "12", PLAIN).lists, item).unwrap().normal.len() == 12
        }
        Meaning::BlessedFloor => read(key, "2", PLAIN).blessed_floor == 2,
        Meaning::FallsToSafe => read(key, "True", PLAIN).blessed_floor == 3,
        Meaning::Switch => {
            let is_off = |other: &Key| {
                let file = format!("{} = False\n{} = 50", key.name, other.name);
                matches!(fate(&folder(&[("a.ini", &file)]), &other.name), Fate::SwitchedOff | Fate::CrystalScroll)
            };
            let switched: Vec<&Key> = KEYS.iter().filter(|other| other.switch.as_ref() == Some(&key.name)).collect();
            !switched.is_empty() && switched.into_iter().all(is_off)
        }
        Meaning::Multiplier(kind) => times(kind) == Some(7.0),
        Meaning::Currency => [Multiplier::Adena, Multiplier::SealStones].map(times) == [Some(7.0); 2],
        Meaning::GrandBosses => own("2") == Some((ItemId(6656), Some(2.0), None)),
        Meaning::ItemChances => own("57,9;1864,3") == Some((ItemId(1864), Some(3.0), None)),
        Meaning::ItemAmounts => own("57,9;1864,3") == Some((ItemId(1864), None, Some(3.0))),
        Meaning::UnratedItems => own("6660,6662") == Some((ItemId(6660), Some(1.0), None)),
        Meaning::NotModelled => fate(&read(key, "1", ""), &key.name) == Fate::NotModelled,
    }
}

#[test]
fn each_row_does_what_it_says() {
    for key in KEYS.iter() {
        assert!(does_what_it_says(key), "{key:?}");
        assert_eq!(read(key, "1", "").multipliers.rule.map(|(rule, _)| rule), key.rule, "{key:?}");
        assert_eq!(KEYS.iter().filter(|other| other.name.eq_ignore_ascii_case(&key.name)).count(), 1, "{key:?}");
    }
}

#[test]
fn an_unknown_key_is_shown_unless_its_name_or_value_says_that_it_cannot_matter() {
    for (line, expected) in [
        ("RateDropLifeStoneItems = 3", Fate::NotModelled),
        ("DROP_CHANCE_MODIFIER = 2.", Fate::NotModelled),
        ("gameserver.rate.exp = 4", Fate::NotModelled),
        ("NightXpMultiplier: 2", Fate::NotModelled),
        ("NoRateEquipment = True", Fate::NotModelled),
        ("RateDropByGradeDItems = 1.", Fate::Neutral),
        ("RateQuestRewardXP = 10", Fate::AnotherMatter),
        ("PremiumRateDropSpoil = 2", Fate::AnotherMatter),
        ("EnchantChanceTimer = 50", Fate::AnotherMatter),
        ("EnchantChancePercentToStart = 80", Fate::AnotherMatter),
        ("RateXp = five", Fate::Unreadable),
        ("RateXp = \\u12", Fate::Unreadable),
        ("DropAmountMultiplierByItemId = 57;10", Fate::Unreadable),
    ] {
        let found = folder(&[("a.ini", line)]);
        assert_eq!(found.entries.iter().map(|entry| entry.fate).collect::<Vec<_>>(), [expected], "{line}");
        assert_eq!(found.doubts, [], "{line}");
    }
}

#[test]
fn every_line_of_a_random_folder_is_accounted_for_once() {
    const VALUES: [&str; 9] = ["1", "5.", "66", "True", "False", "", "57,2;1864,3", "100,100,70", "?"];
    const UNKNOWN: [&str; 4] = ["MyEnchantChance", "RateOfGold", "SpoilBonus", "AdenaMultiplier"];
    let mut dice = Dice::new(31);
    let mut any = |count: usize| dice.roll(count as i32) as usize - 1;
    for _ in 0..200 {
        let mut line = || {
            let key = if any(5) == 0 { UNKNOWN[any(UNKNOWN.len())] } else { &KEYS[any(KEYS.len())].name };
            format!("{key} = {}\n", VALUES[any(VALUES.len())])
        };
        let [one, other]: [String; 2] = std::array::from_fn(|_| (0..20).map(|_| line()).collect());
        let found = folder(&[("one.ini", &one), ("other.ini", &other)]);
        let places: Vec<_> =
            found.entries.iter().map(|entry| (entry.origin.file.as_str(), entry.origin.line)).collect();
        let all: Vec<_> =
            ["one.ini", "other.ini"].iter().flat_map(|&file| (1..=20).map(move |line| (file, line))).collect();
        assert_eq!(places, all, "{one}\n{other}");
        assert_eq!(found, folder(&[("other.ini", &other), ("one.ini", &one)]));
    }
}
