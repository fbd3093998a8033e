//! The item and its enchant rates, which the enchant and streak pages share.

use super::custom_rates::{self, MAX_STEPS};
use super::luck::LUCKLESS_RATES;
use engine::input::{Input, Problem};
use engine::{Inputs, Link, Say, Text, options, say, text};
use lineage2::enchant::preset;

/// Where the rates come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rates {
    Preset { key: &'static str, has_luck: bool },
    Custom,
}

pub static RATES: Input<Rates> = Input::choice(
    "rates",
    text!("Rates"),
    options![
        ("modern", Rates::Preset { key: "modern", has_luck: true }, text!("Late chronicles")),
        ("high_five", Rates::Preset { key: "high_five", has_luck: false }, Text("High Five")),
        ("c4", Rates::Preset { key: "c4", has_luck: false }, Text("Chronicle 4")),
        ("custom", Rates::Custom, text!("My server’s own")),
    ],
)
.then(follow_chronicle)
.remembers(&[LUCKLESS_RATES]);

/// By its key in the table of rates.
pub static ITEM: Input<&str> = Input::choice(
    "item",
    text!("Item"),
    options![
        ("weapon", "weapon", text!("Weapon")),
        ("mage_weapon", "mage_weapon", text!("Magic weapon")),
        ("r_weapon", "r_weapon", text!("R-grade weapon")),
        ("r_mage_weapon", "r_mage_weapon", text!("R-grade magic weapon")),
        ("armor", "armor", text!("Armor")),
        ("full_armor", "full_armor", text!("Full-body armor")),
        ("jewelry", "jewelry", text!("Jewellery")),
    ],
)
.when(|link| !is_custom(link));

pub static CUSTOM: Input<Vec<f64>> = {
    Input::custom("custom", text!("Percents from +0"), custom_rates::EDITOR, custom_rates::parse, "")
        .written("up to 50 percents, each 0 or from 0.001")
        .hint(text!("With commas, and a point for decimals: 100,100,100,66.7"))
        .when(is_custom)
};
pub static FROM: Input<usize> = Input::count("from", text!("Now at"), 0, MAX_STEPS - 1, "0");
pub static TO: Input<usize> = Input::count("to", text!("Target"), 1, MAX_STEPS, "6");
pub static STONE: Input<f64> = Input::percent("stone", text!("Lucky stone, +%"), "0");

impl Rates {
    pub fn are_luckless(self) -> bool {
        matches!(self, Self::Preset { has_luck: false, .. })
    }
}

fn is_custom(link: &Link) -> bool {
    RATES.peek(link) == Some(Rates::Custom)
}

/// The classic presets have no luck, and not every preset has every item.
pub fn follow_chronicle(link: &mut Link) {
    let Some(rates) = RATES.peek(link) else { return };
    link.set(LUCKLESS_RATES, if rates.are_luckless() { "1" } else { "" });
    match (rates, ITEM.peek(link)) {
        (Rates::Custom, _) if link.is(&CUSTOM, "") => {
            link.set(CUSTOM.name, &format!("100,100,100{}", ",66".repeat(13)))
        }
        (Rates::Preset { key, .. }, Some(item)) if preset(key, item).is_none() => {
            link.set(ITEM.name, if item.ends_with("weapon") { "weapon" } else { "armor" });
        }
        _ => {}
    }
}

pub fn fractions_warning(rates: &[f64]) -> Say {
    say!("No rate is above 1%. If 0.7 was to mean 70%, write 70.").only_if(rates.iter().all(|&rate| rate <= 1.0))
}

/// The percent of each step from +0 up to the target.
pub fn read(inputs: &Inputs) -> Result<Vec<f64>, Problem> {
    let mut rates = match inputs.get(&RATES) {
        Rates::Custom => inputs.get(&CUSTOM),
        Rates::Preset { key, .. } => preset(key, inputs.get(&ITEM)).ok_or_else(|| {
            ITEM.problem(say!(
                "“{0}” has no rates for “{1}”. Choose another item, or type your own rates.",
                inputs.described(&RATES),
                inputs.described(&ITEM)
            ))
        })?,
    };
    let (from, to) = (inputs.get(&FROM), inputs.get(&TO));
    if rates.is_empty() {
        return Err(CUSTOM.problem(say!("it is empty. List a percent from 0 to 100 for each step.")));
    }
    if from >= rates.len() {
        return Err(FROM.problem(say!(
            "these rates end at +{0}. Enter a whole number from 0 to {1}.",
            rates.len(),
            rates.len() - 1
        )));
    }
    if to <= from || to > rates.len() {
        return Err(TO.problem(say!(
            "the target must be above the start and within these rates. Enter a whole number from {0} to {1}.",
            from + 1,
            rates.len()
        )));
    }
    rates.truncate(to);
    Ok(rates)
}
