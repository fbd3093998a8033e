//! The plain ways to one item: the same programme, with its last step fixed.

use super::economy::{Economy, Means};
use crate::catalogue::ItemId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Farm,
    Craft,
    Exchange,
    Crystallise,
    Buy,
}

impl Method {
    pub const ALL: [Self; 5] = [Self::Farm, Self::Craft, Self::Exchange, Self::Crystallise, Self::Buy];

    fn of(means: Means) -> Option<Self> {
        match means {
            Means::Shop(_) | Means::OwnPrice | Means::ReferencePrice => Some(Self::Buy),
            Means::Recipe(_) => Some(Self::Craft),
            Means::Exchange(_) => Some(Self::Exchange),
            Means::Crystallising => Some(Self::Crystallise),
            Means::Finding => None,
        }
    }
}

impl Economy {
    /// In which the item comes only by that method. Nothing if it cannot.
    pub fn only_by(&self, method: Method, item: ItemId) -> Option<Self> {
        let mut economy = self.clone();
        economy.trades.retain(|trade| trade.product != item || Method::of(trade.means) == Some(method));
        if method == Method::Farm {
            return self.hunts.iter().flat_map(|hunt| &hunt.hauls).any(|haul| haul.item == item).then_some(economy);
        }
        for hunt in &mut economy.hunts {
            for sold in hunt.hauls.extract_if(.., |haul| haul.item == item) {
                hunt.adena += sold.pieces * self.sale_prices[&item];
            }
        }
        economy.trades.iter().any(|trade| trade.product == item).then_some(economy)
    }
}
