//! The level, LUC and base stat bonus tables, and a server's own in their place.

use odds::table::Table;
use std::sync::LazyLock;

/// One of the six stats that a class is born with.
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
        match self {
            Self::Str => "str",
            Self::Dex => "dex",
            Self::Con => "con",
            Self::Int => "int",
            Self::Wit => "wit",
            Self::Men => "men",
        }
    }

    /// This stat's entry in a list of six.
    pub fn of<T>(self, [str, dex, con, int, wit, men]: &[T; 6]) -> &T {
        match self {
            Self::Str => str,
            Self::Dex => dex,
            Self::Con => con,
            Self::Int => int,
            Self::Wit => wit,
            Self::Men => men,
        }
    }

    /// The same, to change it.
    pub fn of_mut<T>(self, [str, dex, con, int, wit, men]: &mut [T; 6]) -> &mut T {
        match self {
            Self::Str => str,
            Self::Dex => dex,
            Self::Con => con,
            Self::Int => int,
            Self::Wit => wit,
            Self::Men => men,
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|stat| stat.key() == key)
    }
}

/// A bonus table that a server may have its own of.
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
#[derive(Clone, Copy)]
pub(crate) struct Fit {
    pub best: f64,
    pub low: f64,
    pub high: f64,
}

/// By LUC, from 0.
static LUC: LazyLock<Vec<Fit>> = LazyLock::new(|| {
    Table::new("luc_bonus", include_str!("../../data/luc_bonus.tsv")).read_built_in(|record| {
        let multiplier = |column| record.decimal(column).map(|bonus| TableKind::Luc.multiplier(bonus));
        Ok(Fit { best: multiplier("bonus")?, low: multiplier("low")?, high: multiplier("high")? })
    })
});

/// By the stat's value, from 1.
static STATS: LazyLock<Vec<[f64; 6]>> = LazyLock::new(|| {
    Table::new("stat_bonus", include_str!("../../data/stat_bonus.tsv")).read_built_in(|record| {
        let mut bonuses = [0.0; 6];
        for stat in BaseStat::ALL {
            *stat.of_mut(&mut bonuses) = record.decimal(stat.key())?;
        }
        Ok(bonuses)
    })
});

pub(crate) fn fitted_luc(luc: i32) -> Fit {
    LUC[luc.clamp(0, LUC.len() as i32 - 1) as usize]
}

impl Tables {
    pub fn entries(&self, kind: TableKind) -> Option<&Entries> {
        self.0.iter().find(|(listed, _)| *listed == kind).map(|(_, entries)| entries)
    }

    /// The server's multiplier, if it gives one.
    pub fn servers_bonus(&self, kind: TableKind, key: i32) -> Option<f64> {
        let entries = self.entries(kind)?;
        let index = entries.binary_search_by_key(&key, |entry| entry.0).ok()?;
        Some(kind.multiplier(entries[index].1))
    }

    pub fn bonus(&self, kind: TableKind, key: i32) -> f64 {
        self.servers_bonus(kind, key).unwrap_or_else(|| match kind {
            TableKind::Luc => fitted_luc(key).best,
            TableKind::Level => f64::from(key + 89 + 4 * (key - 99).max(0)) / 100.0,
            TableKind::Stat(stat) => *stat.of(&STATS[key.clamp(BaseStat::RANGE.0, BaseStat::RANGE.1) as usize - 1]),
        })
    }
}
