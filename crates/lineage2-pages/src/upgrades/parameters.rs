//! The parameters of an upgrade, but for its prices.

use super::fit::{Fit, check_item};
use super::value::{Scrolls, Upgrade};
use crate::names::{item_name, scroll_name};
use crate::server::Server;
use crate::server::custom_rates::MAX_STEPS;
use crate::server::rate_lists::is_item_key;
use engine::input::number::quoted;
use engine::input::{Group, Home, Input, Spelling};
use engine::{Inputs, Say, fields, home, options, say, text};
use lineage2::server::version::Version;
use lineage2::upgrades::scroll::Scroll;

const fn item() -> Input<String> {
    let spelling = Spelling { read: |text, _| item_key(text), write: String::clone, describe: |key, _| item_name(key) };
    Input::spelled("item", text!("Item"), spelling, "weapon")
}

// The bag and "Was I unlucky?" have these three in their questions too.
pub const fn start() -> Input<usize> {
    Input::count("from", text!("Now at"), 0, MAX_STEPS - 1, "0")
}

pub const fn target() -> Input<usize> {
    Input::count("to", text!("Target"), 1, MAX_STEPS, "6")
}

pub const fn stone() -> Input<f64> {
    Input::percent("stone", text!("Lucky stone, +%"), "0")
}

// Boxes and links have the item and its steps as they fit the server. Storage has them as the player set them.
static STORED_ITEM: Input<String> = item().at(home!(Upgrade.item));
static STORED_FROM: Input<usize> = start().at(home!(Upgrade.from));
static STORED_TO: Input<usize> = target().at(home!(Upgrade.to));

pub static ITEM: Input<String> = item()
    .written("an item of those rates; see [the list](#items)")
    .offering(offered_items)
    .narrow()
    .when(|inputs| inputs.thing::<Server>().version != Version::Custom)
    .at(Home {
        get: |inputs| inputs.thing::<Server>().nearest_item(&inputs.thing::<Upgrade>().item).to_owned(),
        set: |inputs, item| {
            check_item(inputs.thing(), &item)?;
            inputs.thing_mut::<Upgrade>().item = item;
            Ok(())
        },
    });

pub static FROM: Input<usize> = start().at(Home {
    get: |inputs| fit(inputs).start(inputs.thing::<Upgrade>().from),
    set: |inputs, from| {
        fit(inputs).check_start(from)?;
        inputs.thing_mut::<Upgrade>().from = from;
        Ok(())
    },
});

pub static TO: Input<usize> = target().at(Home {
    get: |inputs| fit(inputs).target(inputs.thing::<Upgrade>().to),
    set: |inputs, to| {
        // A target below the start is taken, as the start may be the next to change.
        if fit(inputs).target(to) != to {
            fit(inputs).check_target(inputs.get(&FROM), to)?;
        }
        inputs.thing_mut::<Upgrade>().to = to;
        Ok(())
    },
});

pub static SCROLL: Input<Scrolls> = Input::choice(
    "scroll",
    text!("Scroll"),
    options![
        ("normal", Scrolls::Only(Scroll::Normal), scroll_name(Scroll::Normal)),
        ("blessed", Scrolls::Only(Scroll::Blessed), scroll_name(Scroll::Blessed)),
        ("ancient", Scrolls::Only(Scroll::Ancient), scroll_name(Scroll::Ancient)),
        ("giant", Scrolls::Only(Scroll::Giant), scroll_name(Scroll::Giant)),
        ("drop_one", Scrolls::Only(Scroll::DropOne), scroll_name(Scroll::DropOne)),
        ("cheapest", Scrolls::Cheapest, text!("Cheapest plan")),
    ],
)
.offering(offered_scrolls)
.at(home!(Upgrade.scrolls));

static STONE: Input<f64> =
    stone().at(home!(Upgrade.stone)).when(|inputs| has_late_scrolls(inputs) || inputs.get(&STONE) > 0.0);

/// A page lists these two after the server's rates, against which they are read.
pub const ITEM_GROUP: Group = Group::of("l2-item", text!("Item"), fields![ITEM]).on_the_page();
pub const GOAL: Group = Group::of("l2-goal", text!("Goal"), fields![FROM, TO, SCROLL, STONE]).on_the_page();
pub(super) const STORED_ITEM_GROUP: Group = Group { fields: fields![STORED_ITEM], ..ITEM_GROUP };
pub(super) const STORED_GOAL: Group = Group { fields: fields![STORED_FROM, STORED_TO, SCROLL, STONE], ..GOAL };

pub fn fit(inputs: &Inputs) -> Fit {
    Fit::new(inputs.thing(), &inputs.thing::<Upgrade>().item)
}

pub fn has_late_scrolls(inputs: &Inputs) -> bool {
    inputs.thing::<Server>().version.has_late_scrolls()
}

fn item_key(text: &str) -> Result<String, Say> {
    let key = text.trim().to_lowercase();
    if is_item_key(&key) {
        Ok(key)
    } else {
        Err(say!("there is no “{0}” in the tables. Choose from the list.", quoted(text)))
    }
}

fn offered_items(inputs: &Inputs) -> Vec<(String, Say)> {
    inputs.thing::<Server>().items().into_iter().map(|key| (key.to_owned(), item_name(key))).collect()
}

fn offered_scrolls(inputs: &Inputs) -> Vec<(String, Say)> {
    let version = inputs.thing::<Server>().version;
    let scrolls = Scroll::KINDS.into_iter().filter(|&scroll| version.has_scroll(scroll)).map(Scrolls::Only);
    let option = |scrolls| (SCROLL.spell(&scrolls), Say::Text(SCROLL.label_of(scrolls)));
    scrolls.chain([Scrolls::Cheapest]).map(option).collect()
}
