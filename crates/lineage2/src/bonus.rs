//! The level, LUC and base stat bonus tables, and a server's own in their place.

use odds::table::rows;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BaseStat {
    Str,
    Dex,
    Con,
    Int,
    Wit,
    Men,
}

impl BaseStat {
    pub const ALL: [Self; 6] = [Self::Str, Self::Dex, Self::Con, Self::Int, Self::Wit, Self::Men];
    /// The values that the bonus table covers.
    pub const RANGE: (i32, i32) = (1, 99);

    pub fn key(self) -> &'static str {
        ["str", "dex", "con", "int", "wit", "men"][self as usize]
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|stat| stat.key() == key)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableKind {
    Luc,
    Level,
    Stat(BaseStat),
}

impl TableKind {
    pub const ALL: [Self; 8] = {
        use BaseStat::*;
        let stat = Self::Stat;
        [Self::Luc, Self::Level, stat(Str), stat(Dex), stat(Con), stat(Int), stat(Wit), stat(Men)]
    };

    pub fn key(self) -> &'static str {
        match self {
            Self::Luc => "luc",
            Self::Level => "level",
            Self::Stat(stat) => stat.key(),
        }
    }

    /// What a value in the server's units multiplies by: LUC is in thousandths and base stats are in percent.
    pub fn multiplier(self, value: f64) -> f64 {
        match self {
            Self::Luc => (1000.0 + value) / 1000.0,
            Self::Level => value,
            Self::Stat(_) => (100.0 + value) / 100.0,
        }
    }
}

/// Keys with their values in the server's units, sorted by key.
pub type Entries = Vec<(i32, f64)>;

/// A server's own tables. Any entry that they lack comes from the built-in ones.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tables(pub Vec<(TableKind, Entries)>);

/// The fitted LUC multiplier, with the lowest and highest that also fit the chart.
static LUC: LazyLock<Vec<[f64; 3]>> = LazyLock::new(|| {
    let read = |mut row: odds::table::Row| {
        row.text();
        [(); 3].map(|()| TableKind::Luc.multiplier(row.decimal()))
    };
    rows(include_str!("../data/luc_bonus.tsv")).map(read).collect()
});

static STATS: LazyLock<Vec<[f64; 7]>> = LazyLock::new(|| {
    rows(include_str!("../data/stat_bonus.tsv")).map(|mut row| [(); 7].map(|()| row.decimal())).collect()
});

pub(crate) fn fitted_luc(luc: i32) -> [f64; 3] {
    LUC[luc.clamp(0, LUC.len() as i32 - 1) as usize]
}

impl Tables {
    pub fn entries(&self, kind: TableKind) -> Option<&Entries> {
        self.0.iter().find(|(own, _)| *own == kind).map(|(_, entries)| entries)
    }

    /// The server's multiplier, if it gives one.
    pub fn own(&self, kind: TableKind, key: i32) -> Option<f64> {
        let entries = self.entries(kind)?;
        let index = entries.binary_search_by_key(&key, |entry| entry.0).ok()?;
        Some(kind.multiplier(entries[index].1))
    }

    pub fn bonus(&self, kind: TableKind, key: i32) -> f64 {
        self.own(kind, key).unwrap_or_else(|| match kind {
            TableKind::Luc => fitted_luc(key)[0],
            TableKind::Level => f64::from(key + 89 + 4 * (key - 99).max(0)) / 100.0,
            TableKind::Stat(stat) => {
                STATS[key.clamp(BaseStat::RANGE.0, BaseStat::RANGE.1) as usize - 1][stat as usize + 1]
            }
        })
    }
}
