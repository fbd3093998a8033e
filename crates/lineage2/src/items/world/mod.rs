//! Interlude's items, recipes, drops, places and levels. Only the pages about them download these.

mod read;
mod upkeep;

pub(crate) use read::loot as read_loot;
pub use upkeep::{Charging, Heal, HealKind, SkillCost, Spoil, Toggle, Upkeep};

use crate::catalogue::{Grade, ItemId, Monster, MonsterId, RecipeId, ZoneId, find_sorted};
use crate::character::shots::Spiritshots;
use std::borrow::Cow;

pub const ADENA: ItemId = ItemId(57);
pub const ANCIENT_ADENA: ItemId = ItemId(5575);
/// Item ids, by grade.
const SOULSHOTS: [i32; 6] = [1835, 1463, 1464, 1465, 1466, 1467];
const SPIRITSHOTS: [i32; 6] = [2509, 2510, 2511, 2512, 2513, 2514];
const BLESSED_SPIRITSHOTS: [i32; 6] = [3947, 3948, 3949, 3950, 3951, 3952];

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub id: ItemId,
    pub name: &'static str,
    pub name_ru: &'static str,
    /// The game's reference price, which is no market's. 0 for none.
    pub price: f64,
}

#[derive(Clone, Debug)]
pub struct Recipe {
    pub id: RecipeId,
    pub product: ItemId,
    /// How many a success makes.
    pub count: i32,
    pub percent: f64,
    pub craft_level: i32,
    /// Each with how many an attempt uses up.
    pub materials: Vec<(ItemId, i32)>,
}

/// One roll when a monster dies, or is swept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loot {
    pub monster: MonsterId,
    pub item: ItemId,
    pub is_spoil: bool,
    pub percent: f64,
    pub least: f64,
    pub most: f64,
}

impl Loot {
    pub fn mean_count(&self) -> f64 {
        (self.least + self.most) / 2.0
    }
}

#[derive(Clone, Debug)]
pub struct Zone {
    pub id: ZoneId,
    pub name: &'static str,
    pub name_ru: &'static str,
    pub territory: &'static str,
    pub territory_ru: &'static str,
    /// One point of it. North is towards lower `y`.
    pub x: f64,
    pub y: f64,
    pub spawns: Vec<Spawn>,
}

#[derive(Clone, Copy, Debug)]
pub struct Spawn {
    pub monster: MonsterId,
    /// About how many live there at once.
    pub count: i32,
    pub respawn_seconds: Option<f64>,
}

impl Spawn {
    /// As many as come back in an hour.
    pub fn most_kills(&self) -> Option<f64> {
        self.respawn_seconds.map(|seconds| 3600.0 * f64::from(self.count) / seconds)
    }
}

/// What the cheapest town sells an item for, before tax.
#[derive(Clone, Debug)]
pub struct Shop {
    pub item: ItemId,
    pub price: f64,
    /// With `;` between them, the cheapest first.
    pub towns: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum ExchangeKind {
    Unseal,
    /// Joins two swords.
    Dual,
    SpecialAbility,
    Other,
}

/// What a smith or a trader always gives for some materials.
#[derive(Clone, Debug)]
pub struct Exchange {
    pub who: &'static str,
    pub kind: ExchangeKind,
    pub product: ItemId,
    pub count: i32,
    pub materials: Vec<(ItemId, i32)>,
}

/// What crystallising a piece of gear gives.
#[derive(Clone, Debug)]
pub struct Crystals {
    pub item: ItemId,
    pub crystal: ItemId,
    pub count: f64,
}

/// All that a server may have its own of.
#[derive(Clone, Debug)]
pub struct World {
    /// The catalogue's, with any edition's names, levels and rewards. Sorted by id, as are the items.
    pub monsters: Cow<'static, [Monster]>,
    pub items: Vec<Item>,
    pub recipes: Vec<Recipe>,
    /// Sorted by monster.
    pub loot: Vec<Loot>,
    pub zones: Vec<Zone>,
    /// Sorted by item.
    pub shops: Vec<Shop>,
    pub exchanges: Vec<Exchange>,
    pub crystals: Vec<Crystals>,
    pub upkeep: Upkeep,
    /// At which each level begins, from level 1.
    pub(crate) experience: Vec<f64>,
}

impl World {
    pub fn item(&self, id: ItemId) -> Option<&Item> {
        self.items.binary_search_by_key(&id, |item| item.id).ok().map(|index| &self.items[index])
    }

    pub fn monster(&self, id: MonsterId) -> Option<&Monster> {
        find_sorted(&self.monsters, id, |monster| monster.id)
    }

    pub fn zone(&self, id: ZoneId) -> Option<&Zone> {
        self.zones.iter().find(|zone| zone.id == id)
    }

    pub fn recipes_for(&self, item: ItemId) -> impl Iterator<Item = &Recipe> {
        self.recipes.iter().filter(move |recipe| recipe.product == item)
    }

    pub fn exchanges_for(&self, item: ItemId) -> impl Iterator<Item = &Exchange> {
        self.exchanges.iter().filter(move |exchange| exchange.product == item)
    }

    /// By monster.
    pub fn loot_with(&self, item: ItemId) -> impl Iterator<Item = &Loot> {
        self.loot.iter().filter(move |loot| loot.item == item)
    }

    pub fn loot_of(&self, monster: MonsterId) -> &[Loot] {
        let first = self.loot.partition_point(|loot| loot.monster < monster);
        let end = self.loot.partition_point(|loot| loot.monster <= monster);
        &self.loot[first..end]
    }

    pub fn shop(&self, item: ItemId) -> Option<&Shop> {
        find_sorted(&self.shops, item, |shop| shop.item)
    }

    /// Where a monster lives. The most crowded comes first.
    pub fn places_of(&self, monster: MonsterId) -> Vec<(&Zone, Spawn)> {
        let places = self
            .zones
            .iter()
            .filter_map(|zone| Some((zone, *zone.spawns.iter().find(|spawn| spawn.monster == monster)?)));
        odds::sorted_by_key(places.collect(), |(_, spawn)| -spawn.count)
    }

    /// The kills an hour that respawn allows in its best place. Nothing if it has no place, or no known respawn.
    pub fn most_kills(&self, monster: MonsterId) -> Option<f64> {
        self.places_of(monster).iter().filter_map(|(_, spawn)| spawn.most_kills()).reduce(f64::max)
    }

    /// From the start of a level below the highest to the next.
    pub fn experience_of(&self, level: i32) -> f64 {
        self.experience[level as usize] - self.experience[level as usize - 1]
    }
}

impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// The soulshots and the spiritshots for a weapon's grade.
pub fn shot_items(grade: Grade, spiritshots: Spiritshots) -> [ItemId; 2] {
    let spiritshots = if spiritshots == Spiritshots::Blessed { BLESSED_SPIRITSHOTS } else { SPIRITSHOTS };
    [ItemId(grade.pick(SOULSHOTS)), ItemId(grade.pick(spiritshots))]
}

/// The normal enchant scroll of a grade, for a weapon or for anything else.
pub fn enchant_scroll(grade: Grade, for_weapon: bool) -> Option<ItemId> {
    let (weapon, armor) = match grade {
        Grade::None => return None,
        Grade::D => (955, 956),
        Grade::C => (951, 952),
        Grade::B => (947, 948),
        Grade::A => (729, 730),
        Grade::S => (959, 960),
    };
    Some(ItemId(if for_weapon { weapon } else { armor }))
}
