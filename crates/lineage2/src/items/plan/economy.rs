//! All that the player can do towards some items. A reference price is no offer, unless the player says so.

use super::Plan;
use crate::catalogue::ItemId;
use crate::hunting::Haul;
use crate::hunting::spots::Spot;
use crate::items::crafting::{ByItem, Prices, listed};
use crate::items::world::{ADENA, ANCIENT_ADENA, Crystals, Exchange, Recipe, Shop};
use std::collections::{BTreeMap, BTreeSet};

/// Nobody can crystallise a tenth of a rare sword, so a drop counts only up to so many times the crystals of the smallest.
const LARGEST_SCRAP: f64 = 8.0;

#[derive(Clone, Copy, Debug)]
pub enum Means {
    Shop(&'static Shop),
    OwnPrice,
    ReferencePrice,
    Recipe(&'static Recipe),
    Exchange(&'static Exchange),
    Crystallising,
    /// The build has no source of it.
    Finding,
}

/// Something that takes no time.
#[derive(Clone, Debug)]
pub struct Trade {
    pub means: Means,
    pub product: ItemId,
    /// What a success gives, and its chance.
    pub count: f64,
    pub chance: f64,
    /// What an attempt uses up, with any adena.
    pub materials: ByItem,
}

/// An hour at one spot.
#[derive(Clone, Debug)]
pub struct HuntingHour {
    /// Its place among the spots.
    pub spot: usize,
    /// With what is of no use sold.
    pub adena: f64,
    /// What may be of use.
    pub hauls: Vec<Haul>,
}

#[derive(Clone, Debug, Default)]
pub struct Economy {
    pub wanted: ByItem,
    pub owned: ByItem,
    pub hunts: Vec<HuntingHour>,
    pub trades: Vec<Trade>,
    /// What each item that a hunt gathers sells for.
    pub sale_prices: BTreeMap<ItemId, f64>,
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub wanted: &'a [(ItemId, f64)],
    pub owned: &'a [(ItemId, f64)],
    pub prices: Prices<'a>,
    /// The market sells at the reference prices.
    pub has_market: bool,
    /// The only one to use for its product.
    pub recipe: Option<&'static Recipe>,
    /// A spoiler comes along.
    pub with_spoiler: bool,
}

impl Trade {
    pub fn sure(means: Means, product: ItemId, count: f64, materials: ByItem) -> Self {
        Self { means, product, count, chance: 1.0, materials }
    }

    /// What an attempt gives on average.
    pub fn mean(&self) -> f64 {
        self.count * self.chance
    }

    pub fn is_purchase(&self) -> bool {
        matches!(self.means, Means::Shop(_) | Means::OwnPrice | Means::ReferencePrice)
    }

    pub fn is_finding(&self) -> bool {
        matches!(self.means, Means::Finding)
    }
}

impl Request<'_> {
    /// Whether raid bosses drop it, and nothing else gives it.
    pub fn is_raid_only(&self, item: ItemId) -> bool {
        let world = self.prices.world;
        let is_made = world.recipes_for(item).next().is_some() || world.exchanges_for(item).next().is_some();
        let mut monsters = world.loot_with(item).filter_map(|loot| world.monster(loot.monster)).peekable();
        !is_made && world.shop(item).is_none() && monsters.peek().is_some() && monsters.all(|own| own.details.raid)
    }

    /// The cheapest.
    fn purchase(&self, item: ItemId) -> Option<Trade> {
        let own = listed(self.prices.typed, item);
        let on_market = self.has_market && own.is_none() && !self.is_raid_only(item);
        let offers = [
            self.prices.world.shop(item).map(|shop| (Means::Shop(shop), shop.price)),
            own.map(|price| (Means::OwnPrice, price)),
            self.prices.of(item).filter(|_| on_market).map(|price| (Means::ReferencePrice, price)),
        ];
        let offers = offers.into_iter().flatten().filter(|(_, price)| *price > 0.0 && item != ADENA);
        let (means, price) = offers.min_by(|one, other| one.1.total_cmp(&other.1))?;
        Some(Trade::sure(means, item, 1.0, vec![(ADENA, price)]))
    }

    /// By a recipe or an exchange.
    fn makings(&self, item: ItemId) -> Vec<Trade> {
        let world = self.prices.world;
        let counts = |materials: &[(ItemId, i32)]| materials.iter().map(|&(id, count)| (id, count.into())).collect();
        let is_allowed = |recipe: &&Recipe| self.recipe.is_none_or(|only| only.product != item || only.id == recipe.id);
        let crafts = world.recipes_for(item).filter(is_allowed).map(|recipe| Trade {
            chance: recipe.percent / 100.0,
            ..Trade::sure(Means::Recipe(recipe), item, recipe.count.into(), counts(&recipe.materials))
        });
        let exchanges = world
            .exchanges_for(item)
            .map(|own| Trade::sure(Means::Exchange(own), item, own.count.into(), counts(&own.materials)));
        crafts.chain(exchanges).collect()
    }

    fn hauls_at<'a>(&self, spot: &'a Spot) -> impl Iterator<Item = &'a Haul> {
        spot.hauls.iter().chain(if self.with_spoiler { &spot.unswept[..] } else { &[] })
    }

    /// The gear that may be crystallised for a crystal. Nothing is crafted for that, or every recipe would be a part of
    /// every plan.
    fn scrap(&self, crystal: ItemId, gathered: &BTreeSet<ItemId>) -> Vec<&'static Crystals> {
        let all = || self.prices.world.crystals.iter().filter(|gear| gear.crystal == crystal);
        let smallest = all().filter(|gear| gathered.contains(&gear.item)).map(|gear| gear.count).reduce(f64::min);
        let is_dropped =
            |gear: &Crystals| gathered.contains(&gear.item) && gear.count <= LARGEST_SCRAP * smallest.unwrap_or(0.0);
        let is_at_hand =
            |gear: &Crystals| listed(self.owned, gear.item).is_some() || self.purchase(gear.item).is_some();
        all().filter(|gear| is_dropped(gear) || is_at_hand(gear)).collect()
    }

    /// Those that lead to what is wanted, however remotely.
    fn trades(&self, gathered: &BTreeSet<ItemId>) -> Vec<Trade> {
        let mut needed: Vec<ItemId> = self.wanted.iter().map(|(item, _)| *item).collect();
        let (mut trades, mut next) = (Vec::new(), 0);
        while let Some(&item) = needed.get(next) {
            next += 1;
            for making in self.makings(item) {
                let materials = making.materials.iter().map(|(material, _)| *material);
                needed.extend(materials.filter(|id| *id != ADENA && !needed.contains(id)).collect::<Vec<_>>());
                trades.push(making);
            }
            trades.extend(self.purchase(item));
        }
        let is_renewed = |item: ItemId| gathered.contains(&item) || self.purchase(item).is_some();
        for &item in needed.iter().filter(|item| **item != ADENA) {
            let mut scrap = self.scrap(item, gathered);
            // Gear that the plan can craft would be crafted to be broken, out of its own crystals.
            scrap.retain(|gear| !needed.contains(&gear.item));
            let is_made = trades.iter().any(|trade| trade.product == item);
            if !is_made && !gathered.contains(&item) && !scrap.iter().any(|gear| is_renewed(gear.item)) {
                trades.push(Trade::sure(Means::Finding, item, 1.0, Vec::new()));
            }
            for gear in scrap {
                trades.push(Trade::sure(Means::Crystallising, item, gear.count, vec![(gear.item, 1.0)]));
                trades.extend(self.purchase(gear.item));
            }
        }
        trades
    }

    pub fn economy(&self, spots: &[Spot]) -> Economy {
        let gathered: BTreeSet<ItemId> =
            spots.iter().flat_map(|spot| self.hauls_at(spot)).map(|haul| haul.item).collect();
        let trades = self.trades(&gathered);
        let spent = trades.iter().flat_map(|trade| &trade.materials).chain(self.wanted);
        let of_use: BTreeSet<ItemId> = spent.map(|(item, _)| *item).collect();
        let sale_price = |item| if item == ANCIENT_ADENA { 1.0 } else { self.prices.when_sold(item) };
        let sale_prices: BTreeMap<ItemId, f64> = gathered.into_iter().map(|item| (item, sale_price(item))).collect();
        let hunt = |(place, spot): (usize, &Spot)| {
            let (hauls, sold): (Vec<Haul>, _) = self.hauls_at(spot).partition(|haul| of_use.contains(&haul.item));
            let takings: f64 = sold.iter().map(|haul| haul.pieces * sale_prices[&haul.item]).sum();
            HuntingHour { spot: place, adena: spot.adena + takings, hauls }
        };
        let hunts = spots.iter().enumerate().map(hunt).collect();
        let mut economy =
            Economy { wanted: self.wanted.to_vec(), owned: self.owned.to_vec(), hunts, trades, sale_prices };
        let richest = economy.richest().map(|hunt| hunt.spot);
        economy.hunts.retain(|hunt| !hunt.hauls.is_empty() || Some(hunt.spot) == richest);
        economy
    }
}

impl Economy {
    pub fn owns(&self, item: ItemId) -> f64 {
        listed(&self.owned, item).unwrap_or(0.0)
    }

    /// An hour's adena if all that it gathers is sold.
    pub fn worth(&self, hunt: &HuntingHour) -> f64 {
        hunt.adena + hunt.hauls.iter().map(|haul| haul.pieces * self.sale_prices[&haul.item]).sum::<f64>()
    }

    /// What a hunt's hours are spent for: all else that it gives is there in plenty, and only worth selling. The dearest comes first.
    pub fn scarce(&self, plan: &Plan, hunt: &HuntingHour) -> Vec<ItemId> {
        /// Of the hunt's hours, this share or more is owed to each.
        const NOTABLE: f64 = 0.02;
        let worth = |item| listed(&plan.worths, item).unwrap_or(0.0);
        let share = |item| hunt.pieces(item) * (worth(item) - worth(ADENA) * self.sale_prices[&item]);
        let items: BTreeSet<ItemId> =
            hunt.hauls.iter().map(|haul| haul.item).filter(|item| share(*item) >= NOTABLE).collect();
        odds::sorted_by(items.into_iter().collect(), |one, other| share(*other).total_cmp(&share(*one)))
    }

    /// Nothing if no hunt earns more than it uses up.
    pub fn richest(&self) -> Option<&HuntingHour> {
        let earning = self.hunts.iter().map(|hunt| (self.worth(hunt), hunt)).filter(|(worth, _)| *worth > 0.0);
        earning.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, hunt)| hunt)
    }

    /// The most adena that an hour can give.
    pub fn income(&self) -> Option<f64> {
        self.richest().map(|hunt| self.worth(hunt))
    }
}
