//! What the player owns of Interlude's items.

use crate::server::item_lists::{AMOUNT, by_item, with};
use engine::input::{Group, Input};
use engine::thing::{Edit, Keeping, Part, Thing};
use engine::{Say, fields, home, say, text};
use lineage2::catalogue::ItemId;
use lineage2::items::crafting::{ByItem, listed};
use std::sync::Arc;

#[derive(Clone, Default, PartialEq)]
pub struct Stock {
    pub typed: ByItem,
    /// What ticks on a shopping list have added. It is kept apart, so that unticking takes back only that.
    pub ticked: ByItem,
}

impl Stock {
    pub fn count(&self, item: ItemId) -> Option<f64> {
        match (listed(&self.typed, item), listed(&self.ticked, item)) {
            (Some(typed), Some(ticked)) => Some(typed + ticked),
            (typed, ticked) => typed.or(ticked),
        }
    }

    /// Each item once, by id, with its whole count.
    pub fn counts(&self) -> ByItem {
        let mut items: Vec<ItemId> = self.typed.iter().chain(&self.ticked).map(|(item, _)| *item).collect();
        items.sort_unstable();
        items.dedup();
        items.into_iter().filter_map(|item| Some((item, self.count(item)?))).collect()
    }

    pub fn is_ticked(&self, item: ItemId) -> bool {
        listed(&self.ticked, item).is_some()
    }

    /// The ticks once the player has got so many more of an item.
    pub fn ticks_with(&self, item: ItemId, more: f64) -> ByItem {
        let count = listed(&self.ticked, item).unwrap_or(0.0) + more;
        with(&self.ticked, item, Some(count.min(AMOUNT.max)))
    }

    pub fn ticks_without(&self, item: ItemId) -> ByItem {
        with(&self.ticked, item, None)
    }
}

/// The whole count of an item, or none.
#[derive(Clone, Copy)]
pub struct StockEdit(pub ItemId, pub Option<f64>);

impl Edit for StockEdit {
    type Of = Stock;

    fn apply(self, stock: &mut Stock) -> Say {
        let Self(item, count) = self;
        stock.typed = with(&stock.typed, item, count);
        stock.ticked = stock.ticks_without(item);
        Say::Nothing
    }
}

pub static TYPED: Input<ByItem> = by_item("own", text!("What I own")).at(home!(Stock.typed));
pub static TICKED: Input<ByItem> =
    by_item("ticked", text!("Ticked off")).written("as `own`, and added to it").at(home!(Stock.ticked));

pub const GROUP: Group = Group::of("l2-stock", TYPED.field.label, fields![TYPED]);
pub const TICKS_GROUP: Group = Group { fields: fields![TICKED], ..GROUP };

pub static THING: Thing = Thing {
    key: "stock",
    title: text!("Stock"),
    blank: |_| Arc::new(Stock::default()),
    parts: &[Part { keeping: Keeping::Adds, ..Part::new(&[GROUP, TICKS_GROUP]) }],
    summary: |inputs| match inputs.thing::<Stock>().counts().len() {
        0 => say!("empty"),
        items => say!("{0} {0|item|items}", items),
    },
    lead: |_| &[],
    shelf: None,
    takes_files: false,
    invitation: None,
};
