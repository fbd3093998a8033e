//! The player's party: its members, the rest of its roster, a hero beside them, its gold, spells and rules.

mod changes;
pub mod character;
pub mod condition;
mod editor;
pub mod gear;
mod hero;
mod hero_editor;
pub mod members;
pub mod party_spells;
pub mod roster;
pub mod rule_set;
pub mod spell;
pub mod stats;
mod value;

pub use editor::EDITOR;
pub use hero::{Action, Hero};
pub use value::{Party, PartyEdit, Who};

use engine::thing::{Part, Thing};
use engine::{Inputs, Say, row, say, text};
use std::sync::Arc;

/// One of each class at level 1, with clubs.
const EXAMPLE: &str = "size=6&c1_might=16&c1_hp=13&c1_die=3&c1_armor=1&c2_class=paladin&c2_might=15&c2_hp=11&c2_die=3&\
             c3_class=archer&c3_accuracy=16&c3_hp=10&c3_die=3&c4_class=robber&c4_speed=15&c4_hp=8&c4_die=3&\
             c5_class=cleric&c5_personality=15&c5_hp=8&c5_die=3&c6_class=sorcerer&c6_intellect=17&c6_hp=6&c6_die=3&\
             c1_missile_die=0&c2_missile_die=0&c3_missile_die=4&c4_missile_die=0&c5_missile_die=0&c6_missile_die=0&\
             c1_tactic=auto&c2_tactic=auto&c3_tactic=auto&c4_tactic=auto&c5_tactic=auto&c6_tactic=auto";
/// A knight.
const EXAMPLE_HERO: &str = "hero_level=5&hero_might=17&hero_accuracy=15&hero_speed=13&hero_endurance=15&hero_luck=12&hero_hp=46&\
                            hero_armor=6&hero_die=8&hero_bonus=1&hero_missile_die=0";

pub static THING: Thing = Thing {
    key: "party",
    title: text!("Party"),
    blank: |_| Arc::new(Party::default()),
    parts: &[
        Part { example: EXAMPLE, ..Part::new(&members::GROUPS) },
        Part::new(&[members::BENCH]),
        Part { example: EXAMPLE_HERO, with: &[character::CHOICE.part], ..Part::new(&character::BESIDE) },
        Part::new(&[character::CHOICE]),
        Part::new(&[rule_set::GROUP]),
        Part::new(&[party_spells::GROUP]),
        Part::new(&[members::GOLD_GROUP]),
    ],
    summary,
    lead: |inputs| match inputs.thing::<Party>().chosen() {
        None if inputs.uses(character::PART) => &[character::PART],
        _ if inputs.uses(character::PART) || inputs.uses(members::PART) => &[members::PART],
        _ => &[rule_set::GROUP.part],
    },
    shelf: Some(&character::SHELF),
    takes_files: true,
    invitation: Some(text!("Load my party from ROSTER.DTA")),
};

/// Only what counts on the page.
fn summary(inputs: &Inputs) -> Say {
    let party = inputs.thing::<Party>();
    let names = Say::list(", ", party.members().iter().map(Hero::title).collect());
    let names = party.typical.map_or(names, |level| say!("An example of level {0}", level));
    let has_spells = inputs.uses(party_spells::GROUP.part) && party.spells != Default::default();
    Say::list(
        " · ",
        row![
            party.hero(Who::Chosen).introduce().only_if(inputs.uses(character::PART)),
            names.only_if(inputs.uses(members::PART)),
            rule_set::label(party.rules),
            say!("spells on").only_if(has_spells)
        ],
    )
}
