//! A server, and its edits.

use engine::thing::Edit;
use engine::{Say, say};
use lineage2::fights::formulas::Formulas;
use lineage2::fights::skill::SkillConstants;
use lineage2::items::crafting::ByItem;
use lineage2::items::reward::Reward;
use lineage2::server::files::{Contents, List, Multiplier, ladder_of};
use lineage2::stats::bonus::{Entries, TableKind, Tables};
use lineage2::upgrades::enchant::Scroll;
use lineage2::upgrades::ladder::{Ladder, preset, preset_items};

/// Where the enchant rates come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rates {
    Preset { key: &'static str, has_luck: bool },
    Custom,
    Files,
}

impl Rates {
    pub const MODERN: Self = Self::Preset { key: "modern", has_luck: true };
    pub const INTERLUDE: Self = Self::Preset { key: "interlude", has_luck: false };

    /// Ancient, giant's and drop-one scrolls, and lucky stones.
    pub fn has_late_scrolls(self) -> bool {
        !matches!(self, Self::Preset { key: "c4" | "interlude", .. })
    }

    pub fn are_luckless(self) -> bool {
        matches!(self, Self::Preset { has_luck: false, .. })
    }
}

impl Default for Rates {
    fn default() -> Self {
        Self::MODERN
    }
}

/// Where the compounding rates come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Jewels {
    Preset { key: &'static str },
    Custom,
}

impl Jewels {
    pub const MAIN: Self = Self::Preset { key: "main_jewel" };
    pub const ESSENCE: Self = Self::Preset { key: "essence_jewel" };
}

#[derive(Clone, Default, PartialEq)]
pub struct Prices {
    pub normal: f64,
    /// In the order of [`OTHER_SCROLLS`]. One with no price is not sold.
    pub others: [Option<f64>; 4],
    pub stone: Option<f64>,
}

pub const OTHER_SCROLLS: [Scroll; 4] = [Scroll::Blessed, Scroll::Ancient, Scroll::Giant, Scroll::DropOne];

#[derive(Clone, Default)]
pub struct Server {
    pub version: Rates,
    /// Nothing while it follows the version.
    pub luck: Option<bool>,
    /// The rates of [`Rates::Custom`] and of [`Rates::Files`]. Each is kept while another version is chosen.
    pub custom: Vec<f64>,
    pub files: Vec<List>,
    pub blessed_floor: usize,
    /// The own rates of each of [`OTHER_SCROLLS`].
    pub scrolls: [Vec<Option<f64>>; 4],
    /// Those are kept, but do not count, once a version has been chosen after them.
    pub scrolls_set_aside: bool,
    /// Nothing while they follow the version.
    pub jewels: Option<Jewels>,
    pub custom_jewels: Vec<f64>,
    pub tables: Tables,
    pub formulas: Formulas,
    pub buff_slots: usize,
    pub skill_constants: SkillConstants,
    pub drop_rate: f64,
    pub spoil_rate: f64,
    pub reward_rates: Reward,
    pub prices: Prices,
    /// Of Interlude's items.
    pub item_prices: ByItem,
}

/// An `item` is the one whose rates the player is looking at, from which own rates start.
pub enum ServerEdit {
    Version {
        rates: Rates,
        item: String,
    },
    /// One cell of the table of rates. An empty one is as the normal scroll's, or ends the normal scroll's list.
    Rate {
        item: String,
        scroll: Scroll,
        level: usize,
        rate: Option<f64>,
    },
    Jewels(Jewels),
    Table(TableKind, Option<Entries>),
    /// What some files held. They never say whether there is luck.
    Files(Contents),
    Luck(bool),
    ForgetFiles,
}

/// To the digits that a player would type.
fn shortened(rate: f64) -> f64 {
    (rate * 1e4).round() / 1e4
}

impl Server {
    pub fn has_luck(&self) -> bool {
        self.luck.unwrap_or(!self.version.are_luckless())
    }

    pub fn set_luck(&mut self, has_luck: bool) {
        self.luck = (has_luck == self.version.are_luckless()).then_some(has_luck);
    }

    pub fn jewels(&self) -> Jewels {
        let is_essence = matches!(self.version, Rates::Preset { key: "essence", .. });
        self.jewels.unwrap_or(if is_essence { Jewels::ESSENCE } else { Jewels::MAIN })
    }

    /// The percent of each step from level 1.
    pub fn jewel_rates(&self) -> Vec<f64> {
        match self.jewels() {
            Jewels::Preset { key, .. } => lineage2::upgrades::compound::preset(key).unwrap_or_default(),
            Jewels::Custom => self.custom_jewels.clone(),
        }
    }

    /// The keys of the items that it has rates for.
    pub fn items(&self) -> Vec<String> {
        match self.version {
            Rates::Preset { key, .. } => preset_items(key).into_iter().map(str::to_owned).collect(),
            Rates::Files => {
                self.files.iter().filter(|list| list.scroll == Scroll::Normal).map(|list| list.item.clone()).collect()
            }
            Rates::Custom => Vec::new(),
        }
    }

    /// An item's rates with every scroll.
    pub fn ladder(&self, item: &str) -> Option<Ladder> {
        let mut ladder = match self.version {
            Rates::Preset { key, .. } => Ladder::new(&preset(key, item)?),
            Rates::Custom => (!self.custom.is_empty()).then(|| Ladder::new(&self.custom))?,
            Rates::Files => Ladder { blessed_floor: self.blessed_floor, ..ladder_of(&self.files, item)? },
        };
        let own = OTHER_SCROLLS.into_iter().zip(self.scrolls.clone());
        ladder.own.extend(own.filter(|(_, rates)| !rates.is_empty() && !self.scrolls_set_aside));
        Some(ladder)
    }

    /// What the table of rates shows for an item: the normal scroll's, and then those of [`OTHER_SCROLLS`].
    pub fn rate_columns(&self, item: &str) -> [Vec<Option<f64>>; 5] {
        let ladder = self.ladder(item).or_else(|| self.ladder(self.items().first()?)).unwrap_or_default();
        Scroll::KINDS.map(|scroll| {
            let rate = |level| {
                if scroll == Scroll::Normal { Some(ladder.normal[level]) } else { ladder.own_rate(scroll, level) }
            };
            let exact = self.version == Rates::Custom;
            (0..ladder.normal.len())
                .map(|level| rate(level).map(|rate| if exact { rate } else { shortened(rate) }))
                .collect()
        })
    }

    pub fn set_table(&mut self, kind: TableKind, entries: Option<Entries>) {
        self.tables.0.retain(|(own, _)| *own != kind);
        self.tables.0.extend(entries.map(|entries| (kind, entries)));
    }

    fn choose(&mut self, version: Rates) {
        let had_luck = self.has_luck();
        (self.version, self.scrolls_set_aside) = (version, version != Rates::Custom);
        self.set_luck(if let Rates::Preset { has_luck, .. } = version { has_luck } else { had_luck });
        self.jewels.take_if(|jewels| *jewels != Jewels::Custom && matches!(version, Rates::Preset { .. }));
    }

    fn take(&mut self, contents: Contents) {
        contents.tables.0.into_iter().for_each(|(kind, entries)| self.set_table(kind, Some(entries)));
        for (kind, times) in contents.multipliers {
            *match kind {
                Multiplier::Experience => &mut self.reward_rates.exp,
                Multiplier::Sp => &mut self.reward_rates.sp,
                Multiplier::Adena => &mut self.reward_rates.adena,
                Multiplier::SealStones => &mut self.reward_rates.ancient_adena,
                Multiplier::Drop => &mut self.drop_rate,
                Multiplier::Spoil => &mut self.spoil_rate,
            } = times;
        }
        if !contents.lists.is_empty() {
            // Until the owner has answered, the odds promise nothing that the files do not.
            let has_luck = self.has_luck() && self.version == Rates::Files;
            (self.files, self.blessed_floor) = (contents.lists, contents.blessed_floor);
            self.choose(Rates::Files);
            self.set_luck(has_luck);
        }
    }

    fn set_rate(&mut self, item: &str, scroll: Scroll, level: usize, rate: Option<f64>) {
        let mut columns = self.rate_columns(item);
        let column = &mut columns[scroll as usize];
        column.resize(column.len().max(level + 1), None);
        column[level] = rate;
        for column in &mut columns {
            while column.pop_if(|last| last.is_none()).is_some() {}
        }
        let [normal, mut others @ ..] = columns;
        // A short list with no gap would repeat its last rate, where the table shows the normal scroll's.
        for column in others.iter_mut().filter(|own| (1..normal.len()).contains(&own.len()) && !own.contains(&None)) {
            column.resize(normal.len() - 1, None);
            column.extend(normal.last());
        }
        (self.custom, self.scrolls) = (normal.into_iter().flatten().collect(), others);
        self.choose(Rates::Custom);
    }
}

impl Edit for ServerEdit {
    type Of = Server;

    fn apply(self, server: &mut Server) -> Say {
        let had_luck = server.has_luck();
        match self {
            Self::Version { rates, item } => {
                if rates == Rates::Custom && server.custom.is_empty() {
                    server.custom = server.rate_columns(&item)[0].iter().flatten().copied().collect();
                }
                server.choose(rates);
            }
            Self::Rate { item, scroll, level, rate } => server.set_rate(&item, scroll, level, rate),
            Self::Jewels(jewels) => {
                if jewels == Jewels::Custom && server.custom_jewels.is_empty() {
                    server.custom_jewels = server.jewel_rates();
                }
                server.jewels = Some(jewels);
            }
            Self::Table(kind, entries) => server.set_table(kind, entries),
            Self::Files(contents) => {
                server.take(contents);
                return say!("The file’s values are in use.");
            }
            Self::Luck(has_luck) => {
                server.set_luck(has_luck);
                return Say::Nothing;
            }
            Self::ForgetFiles => {
                server.files.clear();
                server.choose(Rates::default());
            }
        }
        match (had_luck, server.has_luck()) {
            (true, false) => say!("This version has no luck. Your LUC is kept for one that has."),
            (false, true) => say!("This version has luck, so your LUC counts."),
            _ => Say::Nothing,
        }
    }
}
