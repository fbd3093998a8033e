//! What players paste is read rightly, or asked about.

use crate::common::*;
use engine::{Lang, Link};
use lineage2::server::compact::{read_compact, write_compact};
use lineage2::server::spreadsheet::{LayoutDoubt, Units};
use lineage2::stats::bonus::TableKind;
use lineage2_pages::server::files::load::Loaded;
use lineage2_pages::server::pasted_table::{self, Corrections};
use lineage2_pages::server::tables;

fn with(route: &str, name: &str, text: &str) -> String {
    Link::parse(route).with(name, &text.replace(" / ", "\n")).to_string()
}

fn kind(name: &str) -> TableKind {
    TableKind::ALL.into_iter().find(|&kind| tables::field_of(kind).name == name).unwrap()
}

const AS_GUESSED: Corrections =
    Corrections { in_rows: None, key: None, bonus: None, units: None, grouped: None, is_confirmed: false };
const CONFIRMED: Corrections = Corrections { is_confirmed: true, ..AS_GUESSED };

/// The table as links spell it, or the message.
fn pasted(name: &str, text: &str, corrections: Corrections) -> Result<String, String> {
    let entries = pasted_table::read(&text.replace(" / ", "\n"), corrections, kind(name));
    entries.map(|entries| write_compact(&entries)).map_err(|message| message.plain(Lang::En))
}

#[test]
fn a_clear_table_applies_at_once() {
    for (text, table) in [
        ("50;25%;measured", "50:250"),
        ("LUC;Bonus, % / 50;25", "50:250"),
        ("LUC;Bonus, % / 35;1,2 / 50;25", "35:12,50:250"),
        ("LUC,Bonus, % / 50,25", "50:250"),
        ("40;7,8%", "40:78"),
        ("Bonus,LUC / 78,40", "40:78"),
        (";Удача;Бонус / ;40;78", "40:78"),
        ("34:0,40:100 / 60 500", "34:0,40:100,60:500"),
        ("# mine / 40 , 78", "40:78"),
    ] {
        assert_eq!(pasted("luc_table", text, AS_GUESSED).unwrap(), table, "{text}");
    }
}

#[test]
fn a_doubtful_table_waits_for_a_yes() {
    for (name, text, table) in [
        ("luc_table", "40,0.078 / 50,0.25", "40:78,50:250"),
        ("luc_table", "50;25", "50:250"),
        ("luc_table", "40;7,8", "40:78"),
        ("luc_table", "40 78 120", "40:78"),
        ("str_table", "40,20,44", "40:20"),
        ("wit_table", "70,\"1,047\"", "70:1047"),
        ("luc_table", "LUC,40,50 / Bonus,78,249", "40:78,50:249"),
        ("luc_table", "40\t50\t60 / 78\t249\t447", "40:78,50:249,60:447"),
    ] {
        assert!(pasted(name, text, AS_GUESSED).unwrap_err().ends_with("Is that right?"), "{text}");
        assert_eq!(pasted(name, text, CONFIRMED).unwrap(), table, "{text}");
    }
}

#[test]
fn the_player_can_choose_columns_units_and_table() {
    assert_eq!(pasted("luc_table", "40 78 120", Corrections { bonus: Some(2), ..CONFIRMED }).unwrap(), "40:120");
    assert_eq!(
        pasted("luc_table", "50;25", Corrections { units: Some(Units::Thousandths), ..CONFIRMED }).unwrap(),
        "50:25"
    );
    assert!(pasted("luc_table", "STR,Bonus / 40,20", AS_GUESSED).unwrap_err().contains("“STR bonus”"));
    let guess = pasted_table::guess("STR,Bonus\n40,20", AS_GUESSED, TableKind::Luc).unwrap();
    assert_eq!(guess.doubt, Some(LayoutDoubt::OtherTable(kind("str_table"))));
    assert_eq!(pasted("str_table", "STR,Bonus / 40,20", AS_GUESSED).unwrap(), "40:20");
}

#[test]
fn a_spreadsheets_error_is_no_comment() {
    for text in ["#N/A,78", "#N/A,78 / 50,249", "40,78 / #Н/Д,90", "40,#REF!"] {
        assert!(pasted("luc_table", text, AS_GUESSED).unwrap_err().contains("two numbers"), "{text}");
    }
}

#[test]
fn a_workbook_is_told_to_become_csv() {
    let refusal =
        odds::finish(Loaded::one("a.xlsx", "PK\x03\x04rest", TableKind::Luc, &Default::default())).err().unwrap();
    assert!(refusal.plain(Lang::En).contains("CSV"));
}

#[test]
fn a_links_table_shows_as_rows_that_read_back_the_same() {
    for (name, table) in
        [("luc_table", "34:0,40:100"), ("luc_table", "50:2.5"), ("wit_table", "70:1.047"), ("level_table", "1:90")]
    {
        let rows = pasted_table::as_rows(&read_compact(table, kind(name)).unwrap(), kind(name));
        assert!(rows.contains('\t'));
        // Only a mark that might group thousands is asked about again.
        assert!(pasted(name, &rows, AS_GUESSED).is_ok() || name == "wit_table", "{rows}");
        assert_eq!(pasted(name, &rows, Corrections { grouped: Some(false), ..CONFIRMED }).unwrap(), table);
    }
}

#[test]
fn a_multiplier_far_from_ours_is_warned_of() {
    let warned = |link| calculate(link).unwrap().notices.iter().any(|say| say.plain(Lang::En).contains("far from our"));
    assert!(warned("l2/tables?luc_table=50:25") && warned("l2/luck?luc_table=50:2500"));
    assert!(!warned("l2/luck?luc_table=50:300"));
}

#[test]
fn custom_rates_are_read_in_every_spelling() {
    let rates = |text| with("l2/enchant?rates=custom&luc=none&to=6", "custom", text);
    for text in [
        "1,100;2,100;3,100;4,96;5,92;6,88",
        "100 100 100 96 92 88",
        "100, 100, 100, 96, 92 %, 88",
        "100;100;100;96,0;92;88;",
    ] {
        assert!((result(&rates(text), "one_run") - 0.777216).abs() < 1e-12, "{text}");
    }
    assert!(problem(&rates("4,96;5,92;6,88")).1.contains("pairs"));
    let fractions = rates("1,1,1,0.7,0.7,0.07");
    assert!(problem(&fractions).1.ends_with("If it means 1%, add a percent sign."));
    assert_eq!(value(&open(&rates("1,1,1,0.7,0.7,0.07%")), "custom"), "1,1,1,0.7,0.7,0.07%");
}

#[test]
fn a_price_with_a_point_and_three_digits_is_asked_about() {
    assert!(problem("l2/enchant?scroll=cheapest&price_item=900.000").1.contains("900000 or 900"));
    assert_eq!(value(&open("l2/enchant?scroll=cheapest&price_item=1.500.000"), "price_item"), "1500000");
    assert_eq!(value(&open("l2/enchant?scroll=cheapest&price_item=1.500kk"), "price_item"), "1500000");
}

#[test]
fn a_link_survives_a_messenger() {
    for mangled in [
        "l2/luck?level=99&luc=60&utm_source=vk",
        "l2/luck?level=99&luc=60?utm_source=vk&fbclid=x",
        "l2/luck?level=99&luc=60).",
        "l2/luck%3Flevel=99&luc=60",
        "l2%2Fluck%3Flevel%3D99%26luc%3D60",
        "L2/Luck?LEVEL=99&Luc=60!",
    ] {
        assert_eq!(Link::parse(mangled).to_string(), "l2/luck?level=99&luc=60", "{mangled}");
    }
    for bare in ["l2/luck?utm_source=vk", "l2/luck.", "https://example.org/?utm_source=vk#/l2/luck/"] {
        assert_eq!(Link::parse(bare), Link::new("l2/luck"), "{bare}");
    }
    assert_eq!(Link::parse("mm1/duel?name=J.R.").text("name"), "J.R.");
    let own = Link::new("l2/luck").with("name", "__NOTOC__").with("levels", "85,");
    assert!(!own.to_string().contains("__"));
    assert_eq!(Link::parse(&own.to_string()), own);
}

#[test]
fn a_short_link_gives_the_same_answer() {
    for page in all_pages() {
        let mut inputs = page.example();
        inputs.put("fights", "200");
        for table in ["luc", "level", "str", "dex", "con", "int", "wit", "men"].map(|stat| format!("{stat}_table")) {
            inputs.put(&table, &format!("1:2{}", ",2".repeat(110)));
        }
        let short = inputs.short_address();
        let results = |link: &Link| calculate(&link.to_string()).unwrap().results();
        assert!(short.has_inputs(), "{short}");
        assert_eq!(results(&short), results(&inputs.address()), "{}", short.route);
        assert!(page.example().short_address().to_string().len() < 1000);
    }
    assert_eq!(open("l2/luck?str_table=40:20").short_address().to_string(), "l2/luck?level=105");
}
