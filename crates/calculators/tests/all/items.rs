//! The item page's boxes and links do what they say, and no more.

use crate::browser::{Tab, newcomer};
use crate::common::*;
use crate::following::link_in;
use engine::{Job, Lang, Link, Say};
use lineage2::catalogue::ItemId;
use lineage2::upgrades::scroll::Scroll;
use lineage2_pages::items::lines::{PRICE_LIST, enter};
use lineage2_pages::items::stock::{Stock, StockEdit};
use lineage2_pages::server::ServerEdit;

const ENRIA: ItemId = ItemId(4042);

fn rows(tab: &Tab, table: &str) -> Vec<Vec<Say>> {
    let report = Job::start(tab.inputs(), false).finish().unwrap();
    export::tables(&report).into_iter().find(|found| found.id == table).unwrap().rows
}

/// The link of Enria's "got it" or "untick".
fn tick_link(tab: &Tab) -> Option<Link> {
    link_in(&rows(tab, "shopping").iter().find(|row| row[0].plain(Lang::En) == "Enria").unwrap()[3])
}

fn tick(tab: &mut Tab) {
    let link = tick_link(tab).unwrap();
    tab.click(&link.to_string());
}

fn enria(tab: &Tab) -> Option<f64> {
    tab.inputs().thing::<Stock>().count(ENRIA)
}

#[test]
fn unticking_takes_back_only_what_the_tick_added() {
    let (_, mut tab) = newcomer("l2/item");
    let needed = result("l2/item", "need@4042");
    tab.apply(StockEdit(ENRIA, Some(5.0)));
    tick(&mut tab);
    assert_eq!(enria(&tab), Some(needed));
    tick(&mut tab);
    assert_eq!(enria(&tab), Some(5.0));

    tick(&mut tab);
    tab.apply(StockEdit(ENRIA, Some(1000.0)));
    assert_eq!((enria(&tab), tick_link(&tab)), (Some(1000.0), None));
}

#[test]
fn a_link_within_an_order_keeps_the_order_and_one_to_another_item_drops_it() {
    let order = |tab: &Tab| ["count", "recipe", "attempts", "make_each"].map(|name| tab.value(name));
    let (_, mut tab) = newcomer("l2/item");
    tab.click("l2/item?item=80&count=3&recipe=605&attempts=7");
    let switch = rows(&tab, "recipe").iter().find_map(|row| link_in(&row[3])).unwrap();
    tab.click(&switch.to_string());
    let before = order(&tab);
    assert_eq!(before, ["3", "605", "7", switch.text("make_each")]);
    tick(&mut tab);
    tab.edit("item", "80");
    assert_eq!(order(&tab), before);
    tab.click("l2/item?item=79");
    assert_eq!(order(&tab), ["1", "", "", ""]);
}

#[test]
fn a_price_typed_key_by_key_is_stored_whole_and_leaves_the_others_alone() {
    let (typed, mut inputs) = ("14 000 000", open("l2/item?prices=4042:7"));
    for length in 1..=typed.len() {
        let before = value(&inputs, "prices");
        if enter(PRICE_LIST, &mut inputs, ItemId(79), &typed[..length]).is_err() {
            assert_eq!((value(&inputs, "prices"), inputs.problems()), (before, Vec::new()));
        }
    }
    assert_eq!(value(&inputs, "prices"), "4042:7,79:14000000");
}

/// Follows "Then enchant it" from an item's page. Gives the version and the ladder that Enchanting then has.
fn enchant(tab: &mut Tab, item: i32) -> [String; 2] {
    tab.click(&format!("l2/item?item={item}"));
    let summary = Job::start(tab.inputs(), false).finish().unwrap().summary;
    let onward = summary.iter().filter_map(link_in).find(|link| link.route == "l2/enchant").unwrap();
    tab.click(&onward.to_string());
    assert_eq!(tab.inputs().problems(), []);
    ["rates", "item"].map(|name| tab.value(name))
}

#[test]
fn an_item_is_enchanted_on_its_own_ladder() {
    let (_, mut tab) = newcomer("l2/item");
    for (name, item, ladder) in [
        ("Crafted Dagger", 220, "weapon"),
        ("Atuba Hammer", 187, "mage_weapon"),
        ("Cursed Dagger", 226, "weapon"),
        ("Demon's Staff", 206, "mage_weapon"),
        ("Homunkulus's Sword", 84, "mage_weapon"),
        ("Kris", 229, "weapon"),
        ("Staff of Evil Spirits", 210, "mage_weapon"),
        ("Bloody Orchid", 235, "weapon"),
        ("Daimon Crystal", 8688, "mage_weapon"),
        ("Angel Slayer", 6367, "weapon"),
        ("Imperial Staff", 6366, "mage_weapon"),
        ("Full Plate Armor", 356, "full_armor"),
        ("Full Plate Helmet", 2414, "armor"),
        ("Blessed Earring", 857, "jewelry"),
    ] {
        assert_eq!(enchant(&mut tab, item), ["interlude", ladder], "{name}");
    }
}

#[test]
fn enchanting_an_item_leaves_a_server_that_i_have_made() {
    const ARCANA_MACE: i32 = 6579;
    for (version, ladder) in [("c4", "weapon"), ("high_five", "mage_weapon"), ("custom", "mage_weapon")] {
        let (_, mut tab) = newcomer("l2/enchant");
        tab.edit("rates", version);
        assert_eq!(enchant(&mut tab, ARCANA_MACE), [version, ladder]);
    }
    let (_, mut tab) = newcomer("l2/enchant");
    tab.apply(ServerEdit::Rate { item: "mage_weapon".into(), scroll: Scroll::Normal, level: 3, rate: Some(55.0) });
    assert_eq!(enchant(&mut tab, ARCANA_MACE), ["modern", "mage_weapon"]);
}
