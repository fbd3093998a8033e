//! A server's multipliers: how they apply, how they are set, and how a folder or a zip gives them.

use crate::browser::newcomer;
use crate::common::{applied, calculate, open, result};
use engine::text::Piece;
use engine::{Lang, Say};
use lineage2::stats::bonus::TableKind;
use lineage2_pages::server::files::archive::Archive;
use lineage2_pages::server::files::load::{Listed, Loaded};
use lineage2_pages::server::files::summary;
use lineage2_pages::server::{Server, ServerEdit};
use odds::{Pace, finish};
use session::Store;
use std::io::{Cursor, Write};

const MEGABYTE: u64 = 1024 * 1024;

fn loaded(files: &[(&str, &str)]) -> Loaded {
    let mut loaded = Loaded::default();
    for (path, text) in files {
        finish(loaded.add(path, text, TableKind::Luc, &Pace::default()));
    }
    loaded
}

fn files(files: &[(&str, &str)]) -> ServerEdit {
    ServerEdit::Files(Box::new(loaded(files).reading.contents(&[])))
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(*path, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn link_in(cell: &Say) -> String {
    let mut found = String::new();
    cell.pieces(Lang::En, &mut |piece| {
        if let Piece::Wrapped { wrapper: Say::Link(link, _), .. } = piece {
            found.clone_from(link);
        }
    });
    found
}

#[test]
fn mobius_caps_a_chance_and_gives_bosses_their_own_rate() {
    let file = include_str!("../../../lineage2/tests/files/raid-and-cap.Rates.ini");
    for (monster, name, expected) in [(29020, "drop@6658", 1.0), (29001, "drop@6660", 0.3), (20003, "spoil@116", 1.0)] {
        let link = applied(&format!("l2/monster?monster={monster}"), [files(&[("Rates.ini", file)])]);
        assert_eq!(result(&link, name), expected, "{link}");
    }
}

#[test]
fn each_rows_link_to_the_drop_calculator_gives_the_rows_own_mean() {
    for rule in ["overflow", "capped", "rolls"] {
        for monster in [20358, 20642, 29001] {
            let rates = "drop_rate=5&drop_amount=2&spoil_rate=7&raid_rate=3&item_rates=1871:2:5,1868::3";
            let monsters = format!("l2/monster?monster={monster}&rate_rule={rule}&{rates}");
            let report = calculate(&monsters).unwrap();
            for table in export::tables(&report).iter().filter(|table| matches!(table.id, "drops" | "spoil")) {
                for row in &table.rows {
                    let (_, mut tab) = newcomer(&monsters);
                    tab.click(&link_in(&row[1]));
                    let found = result(&tab.session.link().with("kills", "1").to_string(), "expected");
                    assert!((found / row.last().unwrap().number().unwrap() - 1.0).abs() < 1e-9, "{monsters}: {row:?}");
                }
            }
        }
    }
}

#[test]
fn a_drop_of_several_pieces_takes_fewer_kills() {
    let kills = |pieces| result(&format!("l2/drop?chance=11.25&wanted=100&pieces={pieces}"), "kills_mean").round();
    assert_eq!(["1", "3-9", "3 – 9"].map(kills), [889.0, 152.0, 152.0]);
    assert_eq!(result("l2/drop?chance=10&multiplier=x5", "final"), 0.5);
}

#[test]
fn one_box_sets_every_rate_and_no_amount() {
    let link = applied("l2/monster?drop_amount=2", [ServerEdit::AllRates(5.0)]);
    for name in ["exp_rate", "sp_rate", "adena_rate", "seal_stone_rate", "drop_rate", "spoil_rate", "raid_rate"] {
        assert!(link.contains(&format!("{name}=5")), "{link}");
    }
    assert!(link.contains("drop_amount=2") && open(&link).thing::<Server>().common_rate() == Some(5.0));
}

#[test]
fn a_stored_drop_rate_still_counts_for_raid_bosses_but_only_once() {
    let (storage, _) = newcomer("");
    storage.set("lady-luck:part:l2-drops", r#"{"version":2,"kind":"part","inputs":"multiplier=4"}"#);
    let mut tab = crate::browser::Tab::new(&storage, "l2/monster");
    assert_eq!(["drop_rate", "raid_rate"].map(|name| tab.value(name)), ["4", "4"]);
    tab.edit("raid_rate", "1");
    tab.reload();
    assert_eq!(["drop_rate", "raid_rate"].map(|name| tab.value(name)), ["4", "1"]);
}

#[test]
fn two_servers_multipliers_are_never_blended_and_the_owner_is_told_what_is_missing() {
    let mobius = "DeathDropAmountMultiplier = 10\nDropAmountMultiplierByItemId = 1864,2";
    let lucera = [("rates.properties", "RateXp = 3\nRateDropItems = 3\nRateDropLifeStoneItems = 2")];
    let link = applied("l2/tables", [files(&[("Rates.ini", mobius)]), files(&lucera)]);
    assert_eq!(open(&link).short_address().query(), "multiplier=3&exp_rate=3");
    let note = Say::list(" ", summary::of(&loaded(&lucera).reading.contents(&[])).unwrap()).plain(Lang::En);
    for part in
        ["at ×1: SP, adena, seal stones, spoil, raid drops.", "enchant_items.xml", "Skipped RateDropLifeStoneItems"]
    {
        assert!(note.contains(part), "{note}");
    }
}

#[test]
fn a_luc_table_is_read_beside_other_files_and_a_folders_other_columns_are_not() {
    let (rates, table) = (("config/rates.ini", "RateXp = 2"), "LUC;bonus\n40;1,1\n50;1,3");
    for (path, is_read) in [("mine.csv", true), ("config/LUC.txt", true), ("data/lvlup.csv", false)] {
        let found = loaded(&[rates, (path, table)]).reading.contents(&[]);
        assert_eq!(found.tables.entries(TableKind::Luc).is_some(), is_read, "{path}");
    }
}

#[test]
fn one_large_file_is_skipped_by_name_and_too_much_is_refused_unopened() {
    let listed = |path: &str, size| Listed { path: path.to_owned(), size };
    let mut loaded = Loaded::default();
    let folder =
        [listed("log/chat.txt", 900 * MEGABYTE), listed("rates.ini", 900), listed("server.jar", 90 * MEGABYTE)];
    assert_eq!(loaded.choose(&folder), Ok(vec![1]));
    assert!(loaded.notes[0].plain(Lang::En).contains("log/chat.txt"));
    for (count, size) in [(501, 1), (3, 15 * MEGABYTE)] {
        let folder: Vec<Listed> = (0..count).map(|_| listed("a.xml", size)).collect();
        assert!(loaded.choose(&folder).unwrap_err().plain(Lang::En).contains("500 text files and 40 MB"));
    }
}

#[test]
fn a_zip_is_listed_and_unpacked_unless_it_lies_or_is_a_workbook() {
    let (text, pace) = ("RateXp = 9\n".repeat(30_000), &Pace::default());
    let mut bytes = zipped(&[("config\\rates.ini", text.as_bytes())]);
    let mut archive = Archive::open(bytes.clone()).unwrap();
    let listed = archive.list().unwrap();
    assert_eq!((listed[0].path.as_str(), listed[0].size), ("config/rates.ini", 330_000));
    assert_eq!(finish(archive.unpack(0, pace)).unwrap(), text.as_bytes());
    while let Some(at) = bytes.windows(4).position(|size| size == 330_000_u32.to_le_bytes()) {
        bytes[at..at + 4].copy_from_slice(&10_u32.to_le_bytes());
    }
    assert!(finish(Archive::open(bytes.clone()).unwrap().unpack(0, pace)).is_err());
    assert!(Archive::open(bytes[..bytes.len() / 2].to_vec()).is_err());
    assert!(Archive::open(zipped(&[("xl/workbook.xml", b"")])).err().unwrap().plain(Lang::En).contains("CSV"));
}
