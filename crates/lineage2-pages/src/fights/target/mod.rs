//! Whom the build fights: a monster or another player, and from which side.

mod editor;
mod enemy;
mod monster;
mod parameters;
mod value;

pub use editor::EDITOR;
pub use enemy::Enemy;
pub use monster::TargetMonster;
pub use parameters::*;
pub use value::{Target, TargetEdit};

use engine::thing::{Part, Thing};
use engine::{Inputs, Say, row, say};
use lineage2::character::setting::Side;
use std::sync::Arc;

/// An enemy is a build, so a page lists the build among its things before this one, even if it uses none of it.
pub static THING: Thing = Thing {
    key: "target",
    title: TITLE,
    blank: |_| Arc::new(Target::default()),
    parts: &[Part { example: EXAMPLE, ..Part::new(&[WHOM, EDITED_STATS, ONLY_STORED]) }, Part::new(&[SIDE_GROUP])],
    summary,
    lead: |inputs| if inputs.uses(PART) { &[PART] } else { &[SIDE_PART] },
    shelf: None,
    takes_files: false,
    invitation: None,
};

/// Only what counts on the page.
fn summary(inputs: &Inputs) -> Say {
    let target = inputs.thing::<Target>();
    let side = Say::Labelled(SIDE.label, Box::new(inputs.described(&SIDE)));
    if !inputs.uses(PART) {
        return side;
    }
    if !inputs.uses(SIDE_PART) {
        return inputs.described(&LISTED_MONSTER);
    }
    let whom = if faces_player(inputs) {
        inputs.described(&ENEMY)
    } else {
        let is_edited = target.monster.listed.is_some() && target.monster.is_edited();
        target.monster.name().aside(say!("edited stats").only_if(is_edited))
    };
    let olympiad = Say::Text(OLYMPIAD.label).only_if(is_olympiad(inputs));
    Say::list(" · ", row![whom, side.only_if(target.side != Side::Front), olympiad])
}
