//! The parameters of a server's version, and of its enchanting and compounding rates.

use super::custom_rates;
use super::rate_lists::{self, is_item_key};
use super::value::{Jewels, Rates, Server, ServerEdit};
use crate::names::item_name;
use engine::input::number::quoted;
use engine::input::{Control, Controls, Group, Home, Input, Optional, Options, Parameter, Spelling, Widget};
use engine::{Inputs, Say, Text, fields, home, options, say, text};
use lineage2::server::files::List;

const fn version(key: &'static str, has_luck: bool) -> Rates {
    Rates::Preset { key, has_luck }
}

pub static RATES: Input<Rates> = Input::choice(
    "rates",
    text!("Version"),
    options![
        ("modern", Rates::MODERN, text!("Late chronicles")),
        ("main", version("main", true), Text("Main")),
        ("essence", version("essence", false), Text("Essence")),
        ("high_five", version("high_five", false), Text("High Five")),
        ("gracia_final", version("gracia_final", false), Text("Gracia Final")),
        ("interlude", Rates::INTERLUDE, Text("Interlude")),
        ("c4", version("c4", false), Text("Chronicle 4")),
        ("custom", Rates::Custom, text!("My own rates")),
        ("files", Rates::Files, text!("From my server’s files")),
    ],
)
.at(Home {
    get: |inputs| inputs.thing::<Server>().version,
    // A link says by `luc` whether there is luck, whatever its version.
    set: |inputs, version| {
        let server = inputs.thing_mut::<Server>();
        let has_luck = server.has_luck();
        server.version = version;
        server.set_luck(has_luck);
        Ok(())
    },
})
.edited(|inputs, rates| {
    let item = item_in_view(inputs);
    inputs.apply(ServerEdit::Version { rates, item })
});

pub static HAS_LUCK: Input<bool> = Input::flag("has_luck", text!("The server has luck (LUC)")).at(Home {
    get: |inputs| inputs.thing::<Server>().has_luck(),
    set: |inputs, has_luck| {
        inputs.thing_mut::<Server>().set_luck(has_luck);
        Ok(())
    },
});
static OWN_LUCK: Optional<bool> = Input::flag("has_luck", HAS_LUCK.field.label).optional().at(home!(Server.luck));

pub static LISTS: Input<Vec<List>> = Input::spelled("ladders", text!("Rates from files"), rate_lists::SPELLING, "")
    .written("`weapon:100x3,70x12,weapon.blessed:100x3,75`: up to 200 lists of percents from +0")
    .at(home!(Server.files))
    .when(|inputs| inputs.get(&RATES) == Rates::Files);

static BLESSED_FLOOR: Input<usize> =
    Input::count("blessed_floor", text!("A failed blessed scroll leaves"), 0, custom_rates::MAX_STEPS, "0")
        .at(home!(Server.blessed_floor))
        .when(|inputs| inputs.get(&RATES) == Rates::Files && inputs.thing::<Server>().blessed_floor > 0);

pub static CUSTOM: Input<Vec<f64>> = Input::spelled("custom", text!("Percents from +0"), custom_rates::OF_STEPS, "")
    .written("up to 50 percents, each 0 or from 0.001")
    .hint(text!("With commas, and a point for decimals: 100,100,100,66.7"))
    .at(home!(Server.custom))
    .when(|inputs| inputs.get(&RATES) == Rates::Custom);

const fn own_rates(name: &'static str, label: Text, home: Home<Vec<Option<f64>>>) -> Input<Vec<Option<f64>>> {
    Input::spelled(name, label, custom_rates::WITH_GAPS, "")
        .written("as `custom`. A short list repeats its last rate; in one with an empty entry, empty and missing ones are the normal scroll's")
        .at(home)
        .when(|inputs| !inputs.get(&AS_CHOSEN))
}

static BLESSED: Input<Vec<Option<f64>>> =
    own_rates("custom_blessed", text!("Blessed, from +0"), home!(Server.scrolls[0]));
static ANCIENT: Input<Vec<Option<f64>>> =
    own_rates("custom_ancient", text!("Ancient, from +0"), home!(Server.scrolls[1]));
static GIANT: Input<Vec<Option<f64>>> = own_rates("custom_giant", text!("Giant’s, from +0"), home!(Server.scrolls[2]));
static DROP_ONE: Input<Vec<Option<f64>>> =
    own_rates("custom_drop_one", text!("Drops one, from +0"), home!(Server.scrolls[3]));
static AS_CHOSEN: Input<bool> = Input::flag("as_chosen", Text("")).at(home!(Server.scrolls_set_aside));

pub const VERSION: Group = Group::of("l2-version", text!("My server"), fields![RATES]);
pub const FILES: Group = Group::of("l2-files", text!("Rates from files"), fields![LISTS, BLESSED_FLOOR]);
pub const CUSTOM_GROUP: Group = Group::of("l2-custom", text!("My own rates"), fields![CUSTOM]);
pub const SCROLLS: Group = Group::of("l2-scrolls", text!("Edit the rates"), fields![BLESSED, ANCIENT, GIANT, DROP_ONE]);
// Only storage has these two.
pub(super) const SET_ASIDE: Group = Group::of(VERSION.part, VERSION.title, fields![AS_CHOSEN]);
pub const LUCK: Group = Group::of("l2-luck", VERSION.title, fields![OWN_LUCK]);

const JEWEL_OPTIONS: Options<Jewels> = options![
    ("main_jewel", Jewels::MAIN, text!("Main jewels")),
    ("essence_jewel", Jewels::ESSENCE, text!("Essence jewels")),
    ("main_soul_crystal", Jewels::Preset { key: "main_soul_crystal" }, text!("Main soul crystals")),
    ("essence_pendant", Jewels::Preset { key: "essence_pendant" }, text!("Essence pendants")),
    ("essence_brooch", Jewels::Preset { key: "essence_brooch" }, text!("Essence brooches")),
    ("classic_jewel", Jewels::Preset { key: "classic_jewel" }, text!("Classic jewels")),
    ("classic_doll", Jewels::Preset { key: "classic_doll" }, text!("Classic dolls")),
    ("custom", Jewels::Custom, text!("My own rates")),
];

const fn jewels(name: &'static str) -> Input<Jewels> {
    Input::choice(name, text!("Version"), JEWEL_OPTIONS)
        .at(Home {
            get: |inputs| inputs.thing::<Server>().jewels(),
            set: |inputs, jewels| {
                inputs.thing_mut::<Server>().jewels = Some(jewels);
                Ok(())
            },
        })
        .edited(|inputs, jewels| inputs.apply(ServerEdit::Jewels(jewels)))
}

const fn custom_jewels(name: &'static str) -> Input<Vec<f64>> {
    Input::spelled(name, text!("Percents from level 1"), custom_rates::OF_JEWELS, "")
        .written("up to 50 percents, each 0 or from 0.001")
        .at(home!(Server.custom_jewels))
        .when(|inputs| inputs.thing::<Server>().jewels() == Jewels::Custom)
}

// Compounding's link gives them the names that enchanting's rates have in the editor and in storage.
pub static JEWELS: Input<Jewels> = jewels("rates");
pub static CUSTOM_JEWELS: Input<Vec<f64>> = custom_jewels("custom");
pub(super) static EDITED_JEWELS: Input<Jewels> = jewels("jewels");
pub(super) static EDITED_CUSTOM_JEWELS: Input<Vec<f64>> = custom_jewels("custom_jewels");
static OWN_JEWELS: Optional<Jewels> =
    Input::choice("jewels", text!("Version"), JEWEL_OPTIONS).optional().at(home!(Server.jewels));

pub const JEWELS_GROUP: Group = Group::of("l2-jewels", text!("Compounding"), fields![JEWELS, CUSTOM_JEWELS]);
pub(super) const STORED_JEWELS: Group = Group { fields: fields![OWN_JEWELS, EDITED_CUSTOM_JEWELS], ..JEWELS_GROUP };

/// Which of the server's lists a question is about: its key in the table of rates, or in the server's files.
pub static ITEM: Input<String> = {
    let spelling = Spelling { read: |text, _| item_key(text), write: String::clone, describe: |key, _| item_name(key) };
    Input::spelled("item", text!("Item"), spelling, "weapon")
        .written("an item of those rates; see [the list](#items)")
        .with(&Controls { draw: item_control, press: |_, _, _| {}, choices: |_| Vec::new() })
        .when(|inputs| inputs.get(&RATES) != Rates::Custom)
};

/// On a page with no item, a weapon.
pub(super) fn item_in_view(inputs: &Inputs) -> String {
    if inputs.asks(&ITEM) { inputs.get(&ITEM) } else { ITEM.default.to_owned() }
}

fn item_key(text: &str) -> Result<String, Say> {
    let key = text.trim().to_lowercase();
    is_item_key(&key)
        .then_some(key)
        .ok_or_else(|| say!("there is no “{0}” in the tables. Choose from the list.", quoted(text)))
}

fn item_control(inputs: &Inputs) -> Vec<Control> {
    let (mut items, chosen) = (inputs.thing::<Server>().items(), inputs.get(&ITEM));
    // A link may name an item that these rates lack, and the box must show what the message is about.
    items.extend((!items.contains(&chosen)).then_some(chosen));
    let options = items.into_iter().map(|key| (key.clone(), item_name(&key))).collect();
    vec![Control { widget: Widget::Select(options), ..(&ITEM as &dyn Parameter).control(inputs) }]
}
