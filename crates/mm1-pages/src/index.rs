//! The features, classes, spells, maps, items and monsters that the search finds, each with the link that shows it.

use crate::names;
use crate::party::stats::CLASS;
use engine::input::Choice;
use engine::{Say, Text, formula, say, text};
use mm1::character::Class;
use mm1::character::items::ITEMS;
use mm1::combat::monster::BESTIARY;
use mm1::combat::spell::SPELLS;

/// What is on a page without being its title: the words, the link, and what players call it.
const FEATURES: [(Text, &str, &str); 2] = [
    (text!("Best spell"), "mm1/spell", "лучшее заклинание, что кастовать"),
    (text!("Load a saved game"), "mm1/party", "ROSTER.DTA, ростер, сейв, импорт, import, save"),
];

pub fn all(_: engine::Catalogues) -> Vec<Choice> {
    let found =
        |link: String, label: Say, kind: Say| Choice::new(&link, &label, formula!("Might and Magic · {0}", kind));
    let features = FEATURES
        .map(|(title, link, slang)| Choice::new(&link, &title, Say::Text(Text("Might and Magic"))).known_as(slang));
    let classes = Class::ALL.map(|class| {
        found(
            format!("mm1/character?class={}", CLASS.spell(&class)),
            Say::Text(names::class_name(class)),
            say!("class"),
        )
    });
    let spells = SPELLS
        .iter()
        .map(|spell| found(format!("mm1/spell?spell={}", spell.index), names::spell(spell.index), say!("spell")));
    let maps = mm1::dungeons::map::maps()
        .map(|map| found(format!("mm1/explore?map={}", map.file), names::map(&map), say!("map")));
    let monsters = BESTIARY
        .iter()
        .map(|entry| found(format!("mm1/monster?monster={}", entry.index), Say::Name(entry.name, ""), say!("monster")));
    let items = ITEMS.iter().map(|item| {
        let kind = Say::list(" · ", vec![say!("item"), crate::party::gear::detail(item)]);
        found(format!("mm1/character?try_item={}", item.index), Say::Name(item.name, ""), kind)
    });
    features.into_iter().chain(classes).chain(spells).chain(maps).chain(monsters).chain(items).collect()
}
