//! The party as a thing: its parts, their examples, and its chip.

use super::hero::Hero;
use super::value::{Party, Who};
use super::{character, members, outings, party_spells, rule_set, travel};
use engine::thing::{Part, Thing};
use engine::{Inputs, Say, row, say, text};
use std::sync::Arc;

/// A [`Hero::novice`] of each class.
const EXAMPLE: &str = "size=6&c1_might=16&c1_hp=13&c1_die=3&c1_armor=1&c2_class=paladin&c2_might=15&c2_hp=11&c2_die=3&\
             c3_class=archer&c3_accuracy=16&c3_hp=10&c3_die=3&c4_class=robber&c4_speed=15&c4_hp=8&c4_die=3&\
             c5_class=cleric&c5_personality=15&c5_hp=8&c5_die=3&c6_class=sorcerer&c6_intellect=17&c6_hp=6&c6_die=3&\
             c1_missile_die=0&c2_missile_die=0&c3_missile_die=4&c4_missile_die=0&c5_missile_die=0&c6_missile_die=0&\
             c1_tactic=auto&c2_tactic=auto&c3_tactic=auto&c4_tactic=auto&c5_tactic=auto&c6_tactic=auto";
/// A [`Hero::typical`] knight of level 5.
const EXAMPLE_HERO: &str = "hero_level=5&hero_hp=43&hero_armor=5&hero_die=8&hero_gear=86,125&hero_missile_die=0&\
             hero_missile_bonus=0&hero_might=14&hero_accuracy=14&hero_speed=14&hero_endurance=14&\
             hero_intellect=14&hero_personality=14&hero_luck=14";

pub static THING: Thing = Thing {
    key: "party",
    title: text!("Party"),
    blank: |_| Arc::new(Party::default()),
    parts: &[
        Part { example: EXAMPLE, ..Part::new(&members::GROUPS) },
        Part::new(&[members::BENCH]),
        Part { example: EXAMPLE_HERO, with: &[character::CHOICE.part], ..Part::new(&character::BESIDE) },
        Part::new(&[character::STORED_CHOICE]),
        Part::new(&[rule_set::GROUP]),
        Part::new(&[party_spells::GROUP]),
        Part::new(&[travel::GROUP]),
        Part::new(&[members::GOLD_GROUP]),
        Part::new(&[outings::INN]),
        Part::new(&[outings::KEYS]),
        Part::new(&[outings::POLICY]),
        Part::new(&[outings::PACE]),
    ],
    summary,
    lead,
    shelf: Some(&character::SHELF),
    takes_files: true,
    invitation: Some(text!("Load my party from ROSTER.DTA")),
};

fn lead(inputs: &Inputs) -> &'static [&'static str] {
    let party = inputs.thing::<Party>();
    if !inputs.uses(character::PART) {
        if inputs.uses(members::PART) { &[members::PART] } else { &[] }
    } else if party.what_if.is_some() {
        &[character::CHOICE.part]
    } else if party.chosen().is_some() {
        &[members::PART]
    } else {
        &[character::PART]
    }
}

/// Only what counts on the page.
fn summary(inputs: &Inputs) -> Say {
    let party = inputs.thing::<Party>();
    let hero = party.hero(Who::Chosen).introduce();
    let hero = if party.is_trying() { say!("What if: {0}", hero) } else { hero };
    let names = match party.typical_level() {
        Some(level) => say!("An example of level {0}", level),
        None => Say::list(", ", party.members().iter().map(Hero::title).collect()),
    };
    let has_spells = inputs.uses(party_spells::GROUP.part) && party.spells != Default::default();
    Say::list(
        " · ",
        row![
            hero.only_if(inputs.uses(character::PART)),
            names.only_if(inputs.uses(members::PART) && !inputs.uses(character::PART)),
            rule_set::label(party.rules),
            say!("spells on").only_if(has_spells),
            travel::in_brief(party.travel).only_if(inputs.uses(travel::GROUP.part))
        ],
    )
}
