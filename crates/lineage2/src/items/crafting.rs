//! What a recipe costs, which of its materials to make, and what is left to buy.

use super::world::{Item, Recipe, World};
use crate::Exact;
use crate::catalogue::ItemId;
use odds::Chance;

/// Which materials are made, of those that can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Make {
    Cheaper,
    All,
    None,
}

/// A number for each of some items, by id.
pub type ByItem = Vec<(ItemId, f64)>;

pub fn listed(list: &[(ItemId, f64)], item: ItemId) -> Option<f64> {
    list.iter().rfind(|(id, _)| *id == item).map(|(_, value)| *value)
}

pub fn add_to(list: &mut ByItem, item: ItemId, count: f64) {
    match list.iter_mut().find(|(listed, _)| *listed == item) {
        Some((_, sum)) => *sum += count,
        None => list.push((item, count)),
    }
}

/// The player's prices, and the table's for the rest.
#[derive(Clone, Copy)]
pub struct Prices<'a> {
    pub world: &'static World,
    pub typed: &'a [(ItemId, f64)],
}

impl Prices<'_> {
    pub fn of(&self, item: ItemId) -> Option<f64> {
        listed(self.typed, item).or(self.world.item(item).map(|item| item.price)).filter(|price| *price > 0.0)
    }

    /// What a hunt pays for what it uses up: the player's price, a shop's, or else the table's.
    pub fn when_used(&self, item: ItemId) -> f64 {
        listed(self.typed, item).or(self.world.shop(item).map(|shop| shop.price)).or(self.of(item)).unwrap_or(0.0)
    }

    /// What loot fetches: the player's price, or what a shop pays.
    pub fn when_sold(&self, item: ItemId) -> f64 {
        listed(self.typed, item).or(self.world.item(item).map(|item| item.price / 2.0)).unwrap_or(0.0)
    }
}

pub struct Workshop<'a> {
    pub prices: Prices<'a>,
    pub make: Make,
    /// The player's word on single materials: 1 to make one, and 0 to buy it.
    pub choices: &'a [(ItemId, f64)],
}

/// A material in a recipe's tree.
pub struct Material {
    pub item: &'static Item,
    /// For one attempt at what it goes into.
    pub count: i32,
    pub recipe: Option<&'static Recipe>,
    pub is_made: bool,
    /// For one, each way. Exact, as many reference prices tie.
    pub bought: Option<Exact>,
    pub made: Option<Exact>,
    pub parts: Vec<Material>,
}

impl Material {
    pub fn unit_cost(&self) -> Option<Exact> {
        if self.is_made { self.made.clone() } else { self.bought.clone() }
    }

    /// Its materials, if it is made.
    pub fn used(&self) -> &[Self] {
        if self.is_made { &self.parts } else { &[] }
    }
}

fn cost_of(materials: &[Material]) -> Option<Exact> {
    materials
        .iter()
        .try_fold(Exact::from(0), |sum, material| Some(sum + material.unit_cost()? * Exact::from(material.count)))
}

/// A recipe, with a decision for every material.
pub struct Craft {
    pub recipe: &'static Recipe,
    pub materials: Vec<Material>,
}

/// One line of a shopping list.
pub struct Purchase {
    pub item: &'static Item,
    pub needed: f64,
    /// After what is owned.
    pub left: f64,
}

impl Workshop<'_> {
    fn materials(&self, recipe: &Recipe) -> Vec<Material> {
        let world = self.prices.world;
        let material = |&(id, count): &(ItemId, i32)| {
            let recipe = world.recipes_for(id).next();
            let parts = recipe.map_or(Vec::new(), |recipe| self.materials(recipe));
            let bought = self.prices.of(id).map(Exact::from);
            let made = recipe.and_then(|recipe| Some(cost_of(&parts)? / Exact::from(recipe.count)));
            let is_cheaper = bought.as_ref().is_none_or(|bought| made.as_ref().is_some_and(|made| made < bought));
            let by_rule = self.make == Make::All || (self.make == Make::Cheaper && is_cheaper);
            let is_made = recipe.is_some() && listed(self.choices, id).map_or(by_rule, |choice| choice > 0.0);
            Some(Material { item: world.item(id)?, count, recipe, is_made, bought, made, parts })
        };
        recipe.materials.iter().filter_map(material).collect()
    }

    pub fn craft(&self, recipe: &'static Recipe) -> Craft {
        Craft { recipe, materials: self.materials(recipe) }
    }

    /// Where no recipe has a cost, the surest.
    pub fn cheapest(&self, item: ItemId) -> Option<Craft> {
        let crafts = self.prices.world.recipes_for(item).map(|recipe| self.craft(recipe));
        crafts.min_by_key(|craft| {
            let cost = craft.unit_cost();
            (cost.is_none(), cost, Exact::from(-craft.recipe.percent))
        })
    }
}

impl Craft {
    pub fn success(&self) -> Chance {
        Chance::percent(self.recipe.percent)
    }

    /// The successes that make so many.
    pub fn successes_for(&self, count: usize) -> usize {
        count.div_ceil(self.recipe.count as usize)
    }

    pub fn attempt_cost(&self) -> Option<Exact> {
        cost_of(&self.materials)
    }

    /// Of one item on average, failures included.
    pub fn unit_cost(&self) -> Option<Exact> {
        Some(self.attempt_cost()? * Exact::from(100) / Exact::from(f64::from(self.recipe.count) * self.recipe.percent))
    }

    /// Each material that is used, once, and after all that it goes into.
    pub fn in_order(&self) -> Vec<&Material> {
        fn add_after_parts<'a>(materials: &'a [Material], order: &mut Vec<&'a Material>) {
            for material in materials.iter().rev() {
                if order.iter().all(|listed| listed.item.id != material.item.id) {
                    add_after_parts(material.used(), order);
                    order.push(material);
                }
            }
        }
        let mut order = Vec::new();
        add_after_parts(&self.materials, &mut order);
        order.reverse();
        order
    }

    /// All that is not made, for so many attempts.
    pub fn shopping(&self, attempts: f64, owned: &[(ItemId, f64)]) -> Vec<Purchase> {
        let uses = |materials: &[Material], times: f64| -> ByItem {
            materials.iter().map(|material| (material.item.id, f64::from(material.count) * times)).collect()
        };
        let (mut demand, mut list) = (uses(&self.materials, attempts), Vec::new());
        for material in self.in_order() {
            let id = material.item.id;
            let needed: f64 = demand.iter().filter(|(item, _)| *item == id).map(|(_, count)| count).sum();
            let left = (needed - listed(owned, id).unwrap_or(0.0)).max(0.0);
            match material.recipe.filter(|_| material.is_made) {
                Some(recipe) => demand.extend(uses(&material.parts, (left / f64::from(recipe.count)).ceil())),
                None if needed > 0.0 => list.push(Purchase { item: material.item, needed, left }),
                None => {}
            }
        }
        list
    }
}
