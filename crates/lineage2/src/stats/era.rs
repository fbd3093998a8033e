//! What sets one span of chronicles apart from another.

use odds::table::Table;
use std::sync::LazyLock;

/// Critical stops here, per mille, from Chronicle 3.
pub const CRIT_CAP: f64 = 500.0;

/// A span of chronicles that share one [`Era`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chronicle {
    /// Before Chronicle 3.
    Early,
    Classic,
    Late,
}

/// The rules that change between chronicles. The sheet reads these, and never asks which chronicle it is.
#[derive(Debug)]
pub struct Era {
    /// Per mille.
    pub crit_cap: Option<f64>,
    /// The known points of an older STR table, which replaces the usual one between them.
    pub str_bonus: Option<&'static LazyLock<Vec<(i32, f64)>>>,
    /// Whether passives secretly lower resistances. No numbers are published.
    pub hidden_penalties: bool,
}

static EARLY_STR_BONUS: LazyLock<Vec<(i32, f64)>> = LazyLock::new(|| {
    Table::new("early_str_bonus", include_str!("../../data/early_str_bonus.tsv"))
        .read_built_in(|record| Ok((record.whole("value")?, record.decimal("bonus")?)))
});

impl Chronicle {
    pub fn era(self) -> Era {
        match self {
            Self::Early => Era { crit_cap: None, str_bonus: Some(&EARLY_STR_BONUS), hidden_penalties: false },
            Self::Classic => Era { crit_cap: Some(CRIT_CAP), str_bonus: None, hidden_penalties: false },
            Self::Late => Era { crit_cap: Some(CRIT_CAP), str_bonus: None, hidden_penalties: true },
        }
    }
}
