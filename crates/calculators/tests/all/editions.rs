//! A server's datapack, its edition's file, and links under it.

use crate::browser::{Tab, newcomer};
use crate::common::*;
use crate::following::table;
use engine::edition::{self, Edition};
use engine::{Job, Lang, Link};
use lineage2::server::datapack::Datapack;
use lineage2_pages::edition::import::{Role, Unpacked, adopt, read_file, role};
use lineage2_pages::edition::publish;
use lineage2_pages::server::files::load::Listed;
use odds::{Pace, finish};

const ACIS: &str = r#"<?xml version="1.0"?><list>
<npc id="20651" name="Gamlin"><set name="level" val="61"/><set name="exp" val="9000.4"/><set name="sp" val="7"/>
<ai><set name="level" val="3"/></ai><drops>
<category type="CURRENCY" chance="70"><drop itemid="57" min="100" max="300" chance="100"/></category>
<category type="CURRENCY" chance="50"><drop itemid="6362" min="2" max="2" chance="100"/></category>
<category type="HERB" chance="40"><drop itemid="8600" min="1" max="1" chance="55"/></category>
<category type="SPOIL" chance="100"><drop itemid="4050" min="1" max="1" chance="20"/></category>
<category type="DROP" chance="50"><drop itemid="79" min="1" max="3" chance="10"/></category></drops></npc>
<npc id="50001" name="&lt;b&gt;Rat {0}"><set name="level" val="5"/><drops>
<category type="DROP" chance="100"><drop itemid="90001" min="1" max="1" chance="25"/></category></drops></npc>
<npc id="30001" name="Grocer"/></list>"#;
const MOBIUS: &str = r#"<list><npc id="20651" level="61" name="Gamlin"><acquire exp="9000" sp="7"/>
<parameters><minions><npc id="20003" count="1"/></minions></parameters><dropLists><drop>
<group chance="70"><item id="57" min="100" max="300" chance="100"/></group><item id="6362" min="2" max="2" chance="50"/>
<item id="8600" min="1" max="1" chance="22"/><group chance="50"><item id="79" min="1" max="3" chance="10"/></group></drop>
<spoil><item id="4050" min="1" max="1" chance="20"/></spoil></dropLists></npc>
<npc id="50001" level="5" name="&lt;b&gt;Rat {0}"><dropLists><drop><item id="90001" min="1" max="1" chance="25"/></drop></dropLists></npc></list>"#;
const ITEMS: &str = r#"<list><item id="90001" name="Coin of Luck"/><item id="90002" name="Unused"/></list>"#;

fn unpacked(files: &[(&str, &str)]) -> Result<Unpacked, String> {
    let listed: Vec<_> =
        files.iter().map(|(path, text)| Listed { path: (*path).into(), size: text.len() as u64 }).collect();
    let mut unpacked = Unpacked::default();
    for place in unpacked.choose(&listed).map_err(|cause| cause.plain(Lang::En))? {
        finish(unpacked.add(files[place].0, files[place].1, &Pace::default()))
            .map_err(|cause| cause.plain(Lang::En))?;
    }
    Ok(unpacked)
}

fn tables(monsters: &str) -> String {
    let files = [("data/npcs/1-2.xml", monsters), ("data/items/1-2.xml", ITEMS)];
    unpacked(&files).unwrap().edition(1).unwrap().unwrap().1
}

/// The file that an owner of a ×5 server publishes.
fn published(monsters: &str, made: u64) -> String {
    edition::set_own(Some(Edition { name: "draft".into(), tables: Ok(tables(monsters)).into(), ..Edition::default() }));
    let file =
        publish::file(&open("l2/tables?edition=draft&multiplier=5&exp_rate=5&rates=interlude"), "Rat <x5>", made);
    edition::set_own(None);
    file.unwrap()
}

fn host(file: &str) {
    let site = session::edition::of_site(file.lines().next().unwrap());
    _ = site.tables.set(session::edition::read_tables(file));
    edition::set_for_site(Some(site));
}

fn shown(tab: &Tab, name: &str) -> f64 {
    Job::start(tab.inputs(), true).finish().unwrap().result(name).unwrap().number().unwrap()
}

#[test]
fn both_families_give_the_same_tables() {
    let text = tables(ACIS);
    assert!(
        text.contains("20651\tGamlin\t61\t9000\t7\t140\t10\t79:5:1:3\t4050:20\n") && !text.contains("Grocer"),
        "{text}"
    );
    assert!(text.contains("Coin of Luck") && !text.contains("Unused"));
    assert_eq!(tables(MOBIUS), text);
    assert_eq!(Datapack::read(&text).unwrap().write(), text);
}

#[test]
fn custom_files_win_and_what_is_not_read_is_named() {
    let other = r#"<list><npc id="20003"><drops><category id="1"><drop itemid="5" chance="700000"/></category></drops></npc></list>"#;
    let custom = MOBIUS.replace(r#"max="3""#, r#"max="9""#);
    let files = [
        ("d/npcs/custom/a.xml", &*custom),
        ("d/npcs/z.xml", MOBIUS),
        ("d/npcs/old.xml", other),
        ("data/multisell/1.xml", ""),
        ("sql/npc.sql", ""),
    ];
    let read = unpacked(&files).unwrap();
    let (notes, text) =
        (read.notes().iter().map(|note| note.plain(Lang::En)).collect::<String>(), read.edition(1).unwrap().unwrap().1);
    assert!(text.contains("79:5:1:9") && !text.contains("20003"));
    assert!(["old.xml", "shops", "SQL"].iter().all(|word| notes.contains(word)), "{notes}");
    assert!(["game/data/xml/enchants.xml", "game/config/Rates.ini"].iter().all(|path| role(path) == Role::Settings));
}

#[test]
fn a_broken_file_is_named_with_its_line() {
    for (text, cause) in [
        (
            ACIS.replace("</drops></npc>\n<npc id=\"50001\"", "</npc>\n<npc id=\"50001\""),
            "broken or cut short at line 8",
        ),
        (ACIS[..ACIS.len() - 30].to_owned(), "broken or cut short at line 1"),
        (ACIS.replace("chance=\"20\"", "chance=\"NaN\""), "at line 7, “chance” is not a number"),
        ("<a>".repeat(100_000), "nested more than 30 deep"),
        ("<!DOCTYPE a [<!ENTITY b \"c\">]><list/>".to_owned(), "declares entities"),
    ] {
        let message = unpacked(&[("npcs/a.xml", &text)]).err().unwrap();
        assert!(message.contains("npcs/a.xml") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_visitor_starts_on_the_edition_and_gets_short_links_that_need_it_elsewhere() {
    let file = published(ACIS, 1);
    assert!(!file.contains('<'));
    host(&file);
    let (_, mut tab) = newcomer("l2/monster");
    assert!((shown(&tab, "drop@79") - 0.5).abs() < 1e-12);
    let link = tab.inputs().short_address();
    assert_eq!(link, Link::parse("l2/monster?formulas=official").with("edition", "Rat <x5>"));
    tab.click("l2/drop");
    assert_eq!(tab.value("multiplier"), "5");
    // Outside links, which show exactly what they say.
    tab.paste("l2/monster?monster=20651");
    assert!((shown(&tab, "drop@79") - 0.5).abs() < 1e-12);
    tab.paste("l2/monster?monster=20651&drop_rate=1");
    assert!((shown(&tab, "drop@79") - 0.1).abs() < 1e-12);
    assert_eq!(tab.inputs().short_address().text("drop_rate"), "1");
    tab.paste("l2/monster?monster=20651&edition=");
    assert!(tab.value("drop_rate") == "1" && shown(&tab, "drop@4108") > 0.0);
    assert_eq!(tab.inputs().short_address().get("edition"), Some(""));

    let sources = table("l2/item?item=90001", "other_sources").rows;
    assert_eq!(sources[0][0].plain(Lang::En), "<b>Rat {0}");
    assert_eq!([result("l2/edition", "added"), result("l2/edition", "changed")], [2.0, 1.0]);
    assert_eq!(table("l2/edition?find=coin", "differences").rows.len(), 1);

    edition::set_for_site(None);
    for link in [link.to_string(), "l2/enchant?edition=Rat".to_owned()] {
        let (_, tab) = newcomer(&link);
        assert!(tab.inputs().problems()[0].message.plain(Lang::En).contains("which is not here"), "{link}");
    }
}

#[test]
fn a_newer_file_replaces_the_older_and_touches_nothing_of_mine() {
    let [older, newer] = [published(ACIS, 1), published(&ACIS.replace(r#"max="3""#, r#"max="7""#), 2)];
    host(&older);
    let (storage, mut tab) = newcomer("l2/item");
    tab.edit("prices", "79:5");
    let stored = storage.values.borrow().clone();
    host(&newer);
    assert!((shown(&Tab::new(&storage, "l2/monster"), "drop@79") - 1.0).abs() < 1e-12);
    assert_eq!(*storage.values.borrow(), stored);
}

#[test]
fn a_loaded_edition_outlasts_a_reload_is_in_the_backup_and_can_be_undone() {
    let (edition, tables) = read_file(&published(ACIS, 1)).unwrap();
    let (_, mut tab) = newcomer("l2/monster");
    let page = tab.inputs().page();
    tab.act(|session| session.import_into(page, "server", Some((&edition, &tables)), |inputs| adopt(&edition, inputs)));
    let backup = tab.session.backup();
    tab.act(session::Session::undo);
    assert!(tab.value("edition").is_empty() && edition::own().is_none());
    tab.act(session::Session::redo);
    tab.reload();
    assert!((shown(&tab, "drop@79") - 0.5).abs() < 1e-12);

    edition::set_own(None);
    let (_, mut elsewhere) = newcomer("l2/monster");
    elsewhere.act(|session| session.restore(&backup, calculators::upgraded)).unwrap();
    assert!((shown(&elsewhere, "drop@79") - 0.5).abs() < 1e-12);
}

#[test]
fn a_damaged_or_later_file_is_never_answered_with_our_tables() {
    let file = published(ACIS, 1);
    for (made, (text, cause)) in [
        (file.replace("\"format\":1", "\"format\":2"), "needs a later Lady Luck"),
        (file[..20].to_owned(), "damaged"),
        (file[..file.len() - 40].to_owned(), "damaged"),
        (file.replace("79:5", "79:-5"), "damaged"),
    ]
    .into_iter()
    .enumerate()
    {
        let text = text.replace("\"made\":1", &format!("\"made\":{}", made + 2));
        assert!(read_file(&text).unwrap_err().plain(Lang::En).contains(cause), "{text}");
        host(&text);
        for link in ["l2/monster", "l2/monster?monster=20003", "l2/farm"] {
            let problems = Job::start(newcomer(link).1.inputs(), true).finish().err().unwrap_or_default();
            assert!(
                problems.first().is_some_and(|problem| problem.message.plain(Lang::En).contains(cause)),
                "{link}: {text}"
            );
        }
    }
}
