//! The upgrade: the item that is being enchanted, how far, and what that is paid with.

use lineage2::server::version::Version;
use lineage2::upgrades::plan::Market;
use lineage2::upgrades::scroll::Scroll;

/// `item`, `from` and `to` are as the player set them. [`super::fit`] gives what they come to on a server.
#[derive(Clone)]
pub struct Upgrade {
    /// Its key in the table of rates, or in the server's files.
    pub item: String,
    pub from: usize,
    pub to: usize,
    pub scrolls: Scrolls,
    /// The points that a lucky stone adds.
    pub stone: f64,
    pub prices: Prices,
}

impl Default for Upgrade {
    fn default() -> Self {
        let scrolls = Scrolls::Only(Scroll::Normal);
        Self { item: "weapon".to_owned(), from: 0, to: 6, scrolls, stone: 0.0, prices: Prices::default() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scrolls {
    Only(Scroll),
    Cheapest,
}

/// What has no price is not sold.
#[derive(Clone, Default)]
pub struct Prices {
    pub new_item: f64,
    /// The item at its target.
    pub ready_item: Option<f64>,
    pub normal: f64,
    pub blessed: Option<f64>,
    pub ancient: Option<f64>,
    pub giant: Option<f64>,
    pub drop_one: Option<f64>,
    pub stone: Option<f64>,
}

impl Prices {
    fn of(&self, scroll: Scroll) -> Option<f64> {
        match scroll {
            Scroll::Normal => Some(self.normal),
            Scroll::Blessed => self.blessed,
            Scroll::Ancient => self.ancient,
            Scroll::Giant => self.giant,
            Scroll::DropOne => self.drop_one,
        }
    }

    /// Everything that has a price.
    pub fn market(&self) -> Market {
        let scrolls = Scroll::KINDS.into_iter().filter_map(|scroll| Some((scroll, self.of(scroll)?))).collect();
        Market { item: self.new_item, scrolls, stone: self.stone }
    }

    /// What a plan may choose from: only what the version has.
    pub fn market_in(&self, version: Version) -> Market {
        let mut market = self.market();
        market.scrolls.retain(|&(scroll, _)| version.has_scroll(scroll));
        market.stone = market.stone.filter(|_| version.has_late_scrolls());
        market
    }
}
