//! The classes, skills, items, zones and monsters that the search finds, each with the link that shows it.
//! A link asks about the player's build, and names nothing of it.

use crate::character::build::buffs;
use crate::names::class_name;
use crate::sheet::what_if::WhatIf;
use crate::slang;
use crate::world::{item_name, zone_link, zone_name};
use engine::input::Choice;
use engine::{Say, formula, say};
use lineage2::catalogue::Catalogue;
use lineage2::character::build::MAX_LEVEL;
use lineage2::items::world::World;
use std::collections::BTreeSet;

pub fn all(tables: engine::Catalogues) -> Vec<Choice> {
    let Some((catalogue, world)) = tables.get::<Catalogue>().zip(tables.get::<World>()) else { return Vec::new() };
    let mut all = Vec::new();
    let mut add = |link: String, label: Say, english: &str, kind: Say| {
        all.push(Choice::new(&link, &label, formula!("Lineage 2 · {0}", kind)).known_as(&slang::of(english)));
    };
    for class in &catalogue.classes {
        add(WhatIf::Class(class).link(), class_name(class.id), class.name, say!("class"));
    }
    let mut listed = BTreeSet::new();
    for class in catalogue.classes.iter().rev() {
        for active in catalogue.actives(class, MAX_LEVEL) {
            if listed.insert(active.skill.id) {
                let link = format!("l2/skill?skill={}", active.skill);
                add(link, Say::Name(active.name, active.name_ru), active.name, say!("skill"));
            }
        }
    }
    for skill in buffs::by_use(catalogue) {
        add(WhatIf::Buff(skill.at_top_level()).link(), Say::Name(skill.name, skill.name_ru), skill.name, say!("buff"));
    }
    for item in &world.items {
        add(format!("l2/item?item={}", item.id), item_name(item), item.name, say!("item"));
    }
    for zone in &world.zones {
        add(zone_link(zone), zone_name(zone), "", say!("zone"));
    }
    for monster in &catalogue.monsters {
        add(
            format!("l2/monster?monster={}", monster.id),
            Say::Names(monster.name, monster.name_ru),
            "",
            say!("monster, level {0}", monster.level),
        );
    }
    all
}
