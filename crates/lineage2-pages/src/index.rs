//! The features, classes, skills, items, zones and monsters that the search finds, each with the link that shows it.
//! A link asks about the player's build, and names nothing of it.

use crate::character::build::buffs;
use crate::names::class_name;
use crate::sheet::what_if::WhatIf;
use crate::slang;
use crate::world::{item_name, items_link, zone_link, zone_name};
use engine::input::Choice;
use engine::{Say, Text, formula, say, text};
use lineage2::catalogue::{Catalogue, SkillKind};
use lineage2::character::build::MAX_LEVEL;
use lineage2::items::world::World;
use std::collections::{BTreeMap, BTreeSet};

/// What is on a page without being its title: the words, the link, and what players call it.
const FEATURES: [(Text, &str, &str); 8] = [
    (text!("Best dyes"), "l2/sheet?dye_goal=kill", "тату, татуировки, краски, tattoo, henna"),
    (text!("Olympiad"), "l2/fight", "олимп, оли, oly"),
    (text!("Swap sides"), "l2/fight", "пвп, pvp, дуэль, duel"),
    (text!("Cheapest plan"), "l2/enchant?scroll=cheapest", "купить или точить, buy or make"),
    (text!("Saved builds"), "l2/sheet", "сохранить билд, импорт, import"),
    (text!("My server’s rates"), "l2/tables", "рейты, x5, rates"),
    (text!("My prices"), "l2/item", "цены, рынок, market"),
    (text!("Try your luck"), "l2/enchant", "симулятор, simulator"),
];

fn found(link: &str, label: Say, english: &str, kind: Say) -> Choice {
    Choice::new(&link, &label, formula!("Lineage 2 · {0}", kind)).known_as(&slang::of(english))
}

/// Among equal matches the earlier wins.
pub fn all(tables: engine::Catalogues) -> Vec<Choice> {
    let Some((catalogue, world)) = tables.get::<Catalogue>().zip(tables.get::<World>()) else { return Vec::new() };
    let mut all = Vec::new();
    for (title, link, slang) in FEATURES {
        all.push(Choice::new(&link, &title, Say::Text(Text("Lineage 2"))).known_as(slang));
    }
    for class in &catalogue.classes {
        all.push(found(&WhatIf::Class(class).link(), class_name(class.id), class.name, say!("class")));
    }
    let mut listed = BTreeSet::new();
    for class in catalogue.classes.iter().rev() {
        for active in catalogue.actives(class, MAX_LEVEL) {
            if listed.insert(active.skill.id) {
                let link = format!("l2/skill?skill={}", active.skill);
                all.push(found(&link, Say::Name(active.name, active.name_ru), active.name, say!("skill")));
            }
        }
    }
    for skill in buffs::by_use(catalogue) {
        let is_minor = skill.kind == SkillKind::Passive;
        let kind = if is_minor { say!("passive or set bonus") } else { say!("buff") };
        let link = WhatIf::Buff(skill.at_top_level()).link();
        all.push(Choice { is_minor, ..found(&link, Say::Name(skill.name, skill.name_ru), skill.name, kind) });
    }
    let mut prices: BTreeMap<&str, BTreeSet<u64>> = BTreeMap::new();
    for item in &world.items {
        prices.entry(item.name).or_default().insert(item.price as u64);
    }
    // An item's recipe, its parts and its sealed form all have longer names than it has.
    for item in odds::sorted_by_key(world.items.iter().collect(), |item| item.name.len()) {
        // The price tells apart two items of one name.
        let price = Say::Money(item.price).only_if(prices[item.name].len() > 1 && item.price > 0.0);
        all.push(found(&format!("l2/item?item={}", item.id), item_name(item), item.name, say!("item").aside(price)));
    }
    for set in catalogue.sets.iter().filter(|set| set.pieces.len() > 1) {
        // A set has no Russian name, so its chest's stands in.
        let chest = catalogue.armor(set.pieces[0]).map_or("", |chest| chest.name_ru);
        let choice = found(&items_link(&set.pieces), Say::Name(set.name, ""), set.name, say!("armor set"));
        all.push(choice.known_as(&format!("{}, сет {chest}", slang::of(set.name))));
    }
    for zone in &world.zones {
        all.push(found(&zone_link(zone), zone_name(zone), zone.name, say!("zone")));
    }
    for monster in &catalogue.monsters {
        let link = format!("l2/monster?monster={}", monster.id);
        let kind = if monster.details.raid && !monster.boss {
            say!("raid boss’s minion, level {0}", monster.level)
        } else {
            say!("monster, level {0}", monster.level)
        };
        // A servant is not known by its master's nickname.
        let known_as = if monster.boss { monster.name } else { "" };
        all.push(found(&link, Say::Names(monster.name, monster.name_ru), known_as, kind));
    }
    all
}
