//! The classes, spells, maps, items and monsters that the search finds, each with the link that shows it.

use crate::names;
use crate::party::stats::CLASS;
use engine::input::Choice;
use engine::{Say, formula, say};
use mm1::character::Class;
use mm1::items::ITEMS;
use mm1::monster::BESTIARY;
use mm1::spell::SPELLS;

pub fn all(_: engine::Catalogues) -> Vec<Choice> {
    let found =
        |link: String, label: Say, kind: Say| Choice::new(&link, &label, formula!("Might and Magic · {0}", kind));
    let classes = Class::ALL.map(|own| {
        found(format!("mm1/character?class={}", CLASS.spell(&own)), Say::Text(names::class_name(own)), say!("class"))
    });
    let spells = SPELLS
        .iter()
        .map(|own| found(format!("mm1/spell?spell={}", own.index), names::spell(own.index), say!("spell")));
    let maps =
        mm1::map::maps().map(|own| found(format!("mm1/explore?map={}", own.file), names::map(&own), say!("map")));
    let monsters = BESTIARY
        .iter()
        .map(|own| found(format!("mm1/monster?monster={}", own.index), Say::Name(own.name, ""), say!("monster")));
    let items = ITEMS.iter().map(|own| {
        let kind = Say::list(" · ", vec![say!("item"), crate::party::gear::detail(own)]);
        found(format!("mm1/character?gear={}", own.index), Say::Name(own.name, ""), kind)
    });
    classes.into_iter().chain(spells).chain(maps).chain(monsters).chain(items).collect()
}
