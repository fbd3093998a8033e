//! Several files together: their multipliers, their copies, and the file that is missing.

use crate::server_files::case;
use lineage2::catalogue::ItemId;
use lineage2::items::drops::RateRule;
use lineage2::items::loot_rates::ItemRate;
use lineage2::server::files::Multiplier::{self, *};
use lineage2::server::files::{Answer, Contents, Doubt, Fate, FileError, Needed, Reading};
use odds::{Pace, finish};

fn reading(files: &[(&str, &str)]) -> Reading {
    let mut reading = Reading::default();
    for (path, text) in files {
        finish(reading.add(path, text, &Pace::default())).unwrap();
    }
    reading
}

pub fn folder(files: &[(&str, &str)]) -> Contents {
    reading(files).contents(&[])
}

#[test]
fn each_made_up_file_has_its_familys_multipliers() {
    let cases: [(_, _, &[(Multiplier, f64)]); 4] = [
        ("adena-by-id.Rates.ini", RateRule::Capped, &[(Experience, 4.0), (Adena, 6.0), (Drop, 4.0), (Spoil, 4.0)]),
        (
            "amount-and-corpse.rates.properties",
            RateRule::Capped,
            // Adena drops 7 times in 10, so twice the chance is only 10 in 10.
            &[(Drop, 2.0), (DropAmount, 3.0), (Spoil, 2.0), (SpoilAmount, 4.0), (Adena, 4.2857)],
        ),
        ("one-r.rates.properties", RateRule::Rolls, &[(Adena, 7.0), (SealStones, 7.0)]),
        ("raid-and-cap.Rates.ini", RateRule::Capped, &[(Drop, 10.0), (Raid, 1.0), (RaidAmount, 1.0)]),
    ];
    for (file, rule, expected) in cases {
        let found = folder(&[(file, &case(file))]).multipliers;
        assert!(expected.iter().all(|&(kind, times)| found.get(kind) == Some(times)), "{file}: {found:?}");
        assert_eq!(found.rule.unwrap().0, rule, "{file}");
    }
    let found = folder(&[("Rates.ini", &case("adena-by-id.Rates.ini"))]).multipliers;
    assert_eq!(found.items, [ItemRate { item: ItemId(6660), chance: None, amount: Some(1.0) }]);
    let (.., lines) = found.stated.iter().find(|(kind, ..)| *kind == Adena).unwrap();
    assert_eq!(lines.iter().map(|entry| entry.origin.line).collect::<Vec<_>>(), [5, 6]);
}

#[test]
fn the_file_that_the_server_opens_wins_in_either_order() {
    let (live, spare) = (case("two-copies/server.properties"), case("two-copies/zz_default/server.properties"));
    for other in [
        "config/zz_default/server.properties",
        "config/a/server.properties",
        "config/en/server.properties",
        "old/server.properties",
        "config - Copy/server.properties",
        "config/server - Copy.properties",
        "config/server — копия.properties",
        "config/server (2).properties",
        "config/old/rates.properties",
        "config/services.properties",
    ] {
        let files = [("config/server.properties", live.as_str()), (other, &spare)];
        for found in [folder(&files), folder(&[files[1], files[0]])] {
            assert_eq!((found.multipliers.get(Experience), found.doubts.len()), (Some(9.0), 0), "{other}");
            assert_eq!(found.passed_over, [(other.to_owned(), files[0].0.to_owned())]);
        }
    }
    // What only the spare copy has does not count either.
    let found = folder(&[("rates.ini", "RateXp = 2"), ("en/rates.ini", "RateXp = 2\nRateSp = 5")]);
    assert_eq!(found.multipliers.get(Sp), None);
    assert_eq!(folder(&[("en/rates.ini", "RateSp = 5")]).multipliers.get(Sp), Some(5.0));
}

#[test]
fn where_the_paths_do_not_tell_the_owner_is_asked_once() {
    let group =
        |chance| format!(r#"<enchantRateGroup name="A"><current enchant="0-9" chance="{chance}"/></enchantRateGroup>"#);
    let read = reading(&[
        ("x5/rates.ini", "RateXp = 5\nRateSp = 5\nRateDropAdena = 2."),
        ("x50/rates.ini", "RateExp = 50\nRateSp = 50\nRateDropAdena = 2"),
        ("x5/groups.xml", &group(60)),
        ("x50/groups.xml", &group(90)),
    ]);
    let unanswered = read.contents(&[]);
    let [xml, ini] =
        ["groups.xml", "rates.ini"].map(|name| Doubt::Files(vec![format!("x5/{name}"), format!("x50/{name}")]));
    assert_eq!(unanswered.doubts, [xml.clone(), ini.clone()]);
    assert_eq!([Experience, Adena].map(|kind| unanswered.multipliers.get(kind)), [None, Some(2.0)]);
    assert!(unanswered.lists.is_empty() && unanswered.entries.iter().any(|entry| entry.fate == Fate::Disputed));
    let answered =
        read.contents(&[Answer::File(ini, "x50/rates.ini".into()), Answer::File(xml, "x5/groups.xml".into())]);
    assert_eq!((answered.multipliers.get(Experience), answered.lists[0].percents[0]), (Some(50.0), 60.0));
    // Two files may even come under one name.
    assert_eq!(folder(&[("rates.ini", "RateXp = 5"), ("rates.ini", "RateXp = 6")]).doubts.len(), 1);
}

#[test]
fn the_missing_file_is_named() {
    let (rates, groups) = (case("raid-and-cap.Rates.ini"), case("no-luck.EnchantItemGroups.xml"));
    let config = reading(&[("Rates.ini", &rates)]);
    assert!(matches!(config.contents(&[]).needed[..], [Needed::Ladders(["data/EnchantItemGroups.xml", ..])]));
    assert_eq!(folder(&[("groups.xml", &groups)]).needed, [Needed::Scrolls, Needed::Multipliers]);
    let data = case("second-scroll-group.EnchantItemData.xml");
    assert_eq!(config.completed_by(reading(&[("groups.xml", &groups), ("data.xml", &data)])).contents(&[]).needed, []);
}

#[test]
fn a_list_that_is_too_long_to_read_whole_is_not_read_in_part() {
    let list = |items: i32, gap: &str| (0..items).map(|id| format!("{},0;{gap}", 1000 + id)).collect::<String>();
    let read = |list: String| folder(&[("a.ini", &format!("DropChanceMultiplierByItemId = {list}57,1"))]);
    assert_eq!(read(list(1900, "\\\n")).multipliers.items.len(), 1900);
    for list in [list(1900, ""), list(8000, "\\\n")] {
        assert_eq!(read(list).entries[0].fate, Fate::Unreadable);
    }
    let keys = "RateXp = 1\n".repeat(5001);
    assert_eq!(finish(Reading::default().add("a.ini", &keys, &Pace::default())), Err(FileError::TooManyKeys));
}
