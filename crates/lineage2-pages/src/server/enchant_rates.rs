//! The parameters of the enchant rates that a player types or loads.

use super::value::Server;
use super::{custom_rates, rate_changes, rate_lists};
use engine::input::{Fields, Group, Home, Input, Spelling};
use engine::{Inputs, Say, Text, fields, home, say, text};
use lineage2::server::enchant_rates::RateChange;
use lineage2::server::files::List;
use lineage2::server::version::Version;
use lineage2::upgrades::ladder::ScrollRates;

static LISTS: Input<Vec<List>> = Input::spelled("ladders", text!("Rates from files"), rate_lists::SPELLING, "")
    .written("`weapon:100x3,70x12,weapon.blessed:100x3,75`: up to 200 lists of percents from +0")
    .at(home!(Server.enchant_rates.files));

static BLESSED_FLOOR: Input<usize> =
    Input::count("blessed_floor", text!("A failed blessed scroll leaves"), 0, custom_rates::MAX_STEPS, "0")
        .at(home!(Server.enchant_rates.blessed_floor))
        .when(|inputs| inputs.get(&BLESSED_FLOOR) > 0);

pub static CUSTOM: Input<Vec<f64>> = Input::spelled("custom", text!("Percents from +0"), custom_rates::OF_STEPS, "")
    .written("up to 50 percents, each 0 or from 0.001")
    .hint(text!("With commas, and a point for decimals: 100,100,100,66.7"))
    .at(home!(Server.enchant_rates.custom))
    .when(is_custom);

const fn scroll_rates(name: &'static str, label: Text, home: Home<ScrollRates>) -> Input<ScrollRates> {
    Input::spelled(name, label, custom_rates::OF_SCROLL, "")
        .written(
            "as `custom`. A short list repeats its last rate. If it has an empty entry or ends in `normal`, \
             empty and missing ones are the normal scroll's",
        )
        .at(home)
        .when(|inputs| {
            let server = inputs.thing::<Server>();
            server.enchant_rates.scrolls_count(server.version)
        })
}

static BLESSED: Input<ScrollRates> =
    scroll_rates("custom_blessed", text!("Blessed, from +0"), home!(Server.enchant_rates.scrolls[0]));
static ANCIENT: Input<ScrollRates> =
    scroll_rates("custom_ancient", text!("Ancient, from +0"), home!(Server.enchant_rates.scrolls[1]));
static GIANT: Input<ScrollRates> =
    scroll_rates("custom_giant", text!("Giant’s, from +0"), home!(Server.enchant_rates.scrolls[2]));
static DROP_ONE: Input<ScrollRates> =
    scroll_rates("custom_drop_one", text!("Drops one, from +0"), home!(Server.enchant_rates.scrolls[3]));
static SCROLLS_SET_ASIDE: Input<bool> =
    Input::flag("as_chosen", Text("")).at(home!(Server.enchant_rates.scrolls_set_aside));

static CHANGES: Input<Vec<RateChange>> = {
    let spelling = Spelling::<Vec<RateChange>> {
        read: |text, _| rate_changes::parse(text),
        write: |changes| rate_changes::spell(changes),
        describe: |_, inputs| count_of_changes(changes_in_force(inputs)),
    };
    Input::spelled("changed_rates", text!("Changed by hand"), spelling, "")
        .written(
            "`main.brooch.blessed.1:12.5`, with commas between: `rates`, item, scroll, the level before \
             the step, and a percent or `none`",
        )
        .at(home!(Server.enchant_rates.changes))
        .when(|inputs| changes_in_force(inputs) > 0)
};

pub const FILES: Group = Group::of("l2-files", text!("Rates from files"), fields![LISTS, BLESSED_FLOOR])
    .when(|_, inputs| inputs.thing::<Server>().version == Version::Files);
pub const CUSTOM_GROUP: Group =
    Group::of("l2-custom", text!("My own rates"), fields![CUSTOM]).when(|_, inputs| is_custom(inputs));
pub const SCROLLS: Group =
    Group::of("l2-scrolls", text!("Edit the rates"), fields![BLESSED, ANCIENT, GIANT, DROP_ONE, CHANGES]);
pub(super) const SCROLL_LISTS: Fields = fields![BLESSED, ANCIENT, GIANT, DROP_ONE];
/// Only storage has it, in the version's record. A link leaves out the lists instead.
pub(super) const SET_ASIDE: Group = Group { fields: fields![SCROLLS_SET_ASIDE], ..super::version::GROUP };

fn is_custom(inputs: &Inputs) -> bool {
    inputs.thing::<Server>().version == Version::Custom
}

fn changes_in_force(inputs: &Inputs) -> usize {
    let server = inputs.thing::<Server>();
    server.enchant_rates.changes_to(server.version).count()
}

pub(super) fn count_of_changes(count: usize) -> Say {
    say!("{0} changed {0|rate|rates}", count).only_if(count > 0)
}
