//! The world as a server has it.

use super::Datapack;
use crate::catalogue::{Details, Monster};
use crate::items::world::{Item, World};
use std::collections::BTreeMap;

impl World {
    /// A monster that we know keeps our fighting figures and places. A new one has none, so it is only a source.
    pub fn with(&self, datapack: &'static Datapack) -> Self {
        let mut monsters: BTreeMap<_, _> = self.monsters.iter().map(|monster| (monster.id, monster.clone())).collect();
        for (&id, npc) in &datapack.monsters {
            if npc.loot.is_empty() && !monsters.contains_key(&id) {
                continue;
            }
            let monster = monsters.entry(id).or_insert(Monster { id, ..Monster::default() });
            if !npc.name.is_empty() && npc.name != monster.name {
                // Only another spelling keeps the Russian name.
                let is_respelled = letters(&npc.name).eq(letters(monster.name));
                (monster.name, monster.name_ru) = (&npc.name, if is_respelled { monster.name_ru } else { "" });
            }
            let reward = npc.reward;
            monster.level = npc.level;
            monster.details = Details {
                exp: reward.exp,
                sp: reward.sp,
                adena: reward.adena,
                ancient_adena: reward.ancient_adena,
                ..monster.details
            };
        }
        let kept = self.loot.iter().filter(|loot| !datapack.monsters.contains_key(&loot.monster));
        let loot = odds::sorted_by_key(
            kept.chain(datapack.monsters.values().flat_map(|npc| &npc.loot)).copied().collect(),
            |loot| loot.monster,
        );

        let mut items: BTreeMap<_, _> = self.items.iter().map(|item| (item.id, item.clone())).collect();
        for id in loot.iter().map(|loot| loot.item) {
            let unnamed = || Item { id, name: format!("#{id}").leak(), name_ru: "", price: 0.0 };
            let item = items.entry(id).or_insert_with(unnamed);
            item.name = datapack.item_names.get(&id).filter(|name| !name.is_empty()).map_or(item.name, String::as_str);
        }
        Self { monsters: monsters.into_values().collect(), items: items.into_values().collect(), loot, ..self.clone() }
    }
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase)
}
