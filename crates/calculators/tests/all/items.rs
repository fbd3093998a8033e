//! The item page's boxes and links do what they say, and no more.

use crate::browser::{Tab, newcomer};
use crate::common::*;
use crate::following::link_in;
use engine::{Job, Lang, Link, Say};
use lineage2::catalogue::ItemId;
use lineage2_pages::items::item_boxes::enter_price;
use lineage2_pages::items::stock::{Stock, StockEdit};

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
    tab.apply(StockEdit::Count(ENRIA, Some(5.0)));
    tick(&mut tab);
    assert_eq!(enria(&tab), Some(needed));
    tick(&mut tab);
    assert_eq!(enria(&tab), Some(5.0));

    tick(&mut tab);
    tab.apply(StockEdit::Count(ENRIA, Some(1000.0)));
    tab.apply(StockEdit::Add(ENRIA));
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
        if enter_price(&mut inputs, ItemId(79), &typed[..length]).is_err() {
            assert_eq!((value(&inputs, "prices"), inputs.problems()), (before, Vec::new()));
        }
    }
    assert_eq!(value(&inputs, "prices"), "4042:7,79:14000000");
}
