//! The parameters of a server's compounding rates.

use super::custom_rates;
use super::edit::ServerEdit;
use super::value::Server;
use engine::input::{Fields, Group, Home, Input, Optional, Options};
use engine::{Inputs, Say, Text, fields, home, options, text};
use lineage2::upgrades::jewels::Jewels;

const LABEL: Text = text!("What to compound");
const OPTIONS: Options<Jewels> = options![
    (Jewels::Main.key(), Jewels::Main, text!("Main jewels")),
    (Jewels::Essence.key(), Jewels::Essence, text!("Essence jewels")),
    (Jewels::MainSoulCrystals.key(), Jewels::MainSoulCrystals, text!("Main soul crystals")),
    (Jewels::EssencePendants.key(), Jewels::EssencePendants, text!("Essence pendants")),
    (Jewels::EssenceBrooches.key(), Jewels::EssenceBrooches, text!("Essence brooches")),
    (Jewels::Classic.key(), Jewels::Classic, text!("Classic jewels")),
    (Jewels::ClassicDolls.key(), Jewels::ClassicDolls, text!("Classic dolls")),
    (Jewels::Custom.key(), Jewels::Custom, text!("My own rates")),
];

const fn kind(name: &'static str) -> Input<Jewels> {
    Input::choice(name, LABEL, OPTIONS)
        .offering(offered)
        .at(Home {
            get: |inputs| inputs.thing::<Server>().jewels(),
            set: |inputs, jewels| {
                inputs.thing_mut::<Server>().jewels = Some(jewels);
                Ok(())
            },
        })
        .edited(|inputs, jewels| inputs.apply(ServerEdit::Jewels(jewels)))
}

const fn percents(name: &'static str) -> Input<Vec<f64>> {
    Input::spelled(name, text!("Percents from level 1"), custom_rates::OF_JEWELS, "")
        .written("up to 50 percents, each 0 or from 0.001")
        .at(home!(Server.custom_jewels))
        .when(|inputs| inputs.thing::<Server>().jewels() == Jewels::Custom)
}

// Compounding's link names them `rates` and `custom`. In the editor and in storage, those names are enchanting's.
pub static KIND: Input<Jewels> = kind("rates");
pub static PERCENTS: Input<Vec<f64>> = percents("custom");
static EDITOR_KIND: Input<Jewels> = kind("jewels");
static EDITOR_PERCENTS: Input<Vec<f64>> = percents("custom_jewels");
static STORED_KIND: Optional<Jewels> = Input::choice("jewels", LABEL, OPTIONS).optional().at(home!(Server.jewels));

pub const GROUP: Group = Group::of("l2-jewels", text!("Compounding"), fields![KIND, PERCENTS]);
pub(super) const IN_EDITOR: Fields = fields![EDITOR_KIND, EDITOR_PERCENTS];
pub(super) const STORED: Group = Group { fields: fields![STORED_KIND, EDITOR_PERCENTS], ..GROUP };

pub fn name(jewels: Jewels) -> Say {
    Say::Text(KIND.label_of(jewels))
}

fn offered(inputs: &Inputs) -> Vec<(String, Say)> {
    let kinds = inputs.thing::<Server>().version.jewels();
    kinds.iter().map(|&jewels| (jewels.key().to_owned(), name(jewels))).collect()
}
