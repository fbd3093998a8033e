//! Reading the world's tables.

use super::{Crystals, Exchange, Item, Loot, Recipe, Shop, Spawn, Upkeep, World, Zone};
use crate::catalogue::{Catalogue, ItemId, MonsterId, RecipeId, ZoneId, counts, parsed};
use odds::table::{Record, Table, TableError};
use std::collections::BTreeMap;

/// `id:count:respawn`, where the last may be missing.
fn spawn(entry: &str) -> Option<Spawn> {
    let mut parts = entry.split(':');
    let (monster, count) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    Some(Spawn { monster, count, respawn_seconds: parts.next().and_then(|seconds| seconds.parse().ok()) })
}

/// An entry is `item:percent`, with `:least:most` unless it is one item.
pub fn loot(record: &Record) -> Result<Vec<Loot>, TableError> {
    let (monster, mut all) = (MonsterId(record.whole("npc_id")?), Vec::new());
    for (column, is_spoil) in [("drop", false), ("spoil", true)] {
        let entry = |entry: &str| {
            let mut parts = entry.split(':');
            let (item, percent) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
            let mut count = || parts.next().map_or(Some(1.0), |count| count.parse().ok());
            Some(Loot { monster, item, is_spoil, percent, least: count()?, most: count()? })
        };
        all.extend(record.with(column, |list| list.split_whitespace().map(entry).collect::<Option<Vec<_>>>())?);
    }
    Ok(all)
}

/// The names of weapons and armor are in the catalogue.
fn items(catalogue: &Catalogue) -> Result<Vec<Item>, TableError> {
    let weapons = catalogue.weapons.iter().map(|weapon| (weapon.id, (weapon.name, weapon.name_ru)));
    let armor = catalogue.armor.iter().map(|piece| (piece.id, (piece.name, piece.name_ru)));
    let gear: BTreeMap<_, _> = weapons.chain(armor).collect();
    Table::new("items", include_str!("../../../data/world/items.tsv")).read(|record| {
        let id = ItemId(record.whole("item_id")?);
        let (name, name_ru) = gear.get(&id).copied().unwrap_or((record.text("name")?, record.text("name_ru")?));
        Ok(Item { id, name, name_ru, price: record.decimal("price")? })
    })
}

impl World {
    pub fn read(catalogue: &'static Catalogue) -> Result<Self, TableError> {
        Ok(Self {
            monsters: catalogue.monsters[..].into(),
            items: items(catalogue)?,
            recipes: Table::new("recipes", include_str!("../../../data/world/recipes.tsv")).read(|record| {
                Ok(Recipe {
                    id: RecipeId(record.whole("recipe_id")?),
                    product: ItemId(record.whole("product_id")?),
                    count: record.whole("count")?,
                    percent: record.decimal("percent")?,
                    craft_level: record.whole("craft_level")?,
                    materials: record.with("materials", counts)?,
                })
            })?,
            loot: Table::new("drops", include_str!("../../../data/world/drops.tsv")).read(loot)?.concat(),
            zones: Table::new("zones", include_str!("../../../data/world/zones.tsv")).read(|record| {
                Ok(Zone {
                    id: ZoneId(record.whole("zone_id")?),
                    name: record.text("name")?,
                    name_ru: record.text("name_ru")?,
                    territory: record.text("territory")?,
                    territory_ru: record.text("territory_ru")?,
                    x: record.decimal("x")?,
                    y: record.decimal("y")?,
                    spawns: record.with("spawns", |list| list.split_whitespace().map(spawn).collect())?,
                })
            })?,
            shops: Table::new("shops", include_str!("../../../data/world/shops.tsv")).read(|record| {
                let item = ItemId(record.whole("item_id")?);
                Ok(Shop { item, price: record.decimal("price")?, towns: record.text("towns")? })
            })?,
            exchanges: Table::new("exchanges", include_str!("../../../data/world/exchanges.tsv")).read(|record| {
                Ok(Exchange {
                    who: record.text("who")?,
                    kind: parsed(record, "kind")?,
                    product: ItemId(record.whole("product_id")?),
                    count: record.whole("count")?,
                    materials: record.with("materials", counts)?,
                })
            })?,
            crystals: Table::new("crystals", include_str!("../../../data/world/crystals.tsv")).read(|record| {
                let [item, crystal, count] = record.wholes(["item_id", "crystal_id", "count"])?;
                Ok(Crystals { item: ItemId(item), crystal: ItemId(crystal), count: count.into() })
            })?,
            upkeep: Upkeep::read()?,
            experience: Table::new("experience", include_str!("../../../data/world/experience.tsv"))
                .read(|record| record.decimal("total"))?,
        })
    }
}
