use lineage2::catalogue::{Catalogue, TEXT};
use lineage2::character::setting::Setting;
use lineage2::fights::formulas::{FormulaSet, Formulas, L2jConstants};
use std::sync::LazyLock;

pub static SETTING: LazyLock<Setting> = LazyLock::new(Setting::default);
pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::read(TEXT).unwrap());
pub const L2J: Formulas = Formulas {
    set: FormulaSet::L2j,
    l2j: L2jConstants { hit_base: 80.0, hit_min: 20.0, hit_max: 98.0, blow_side: 1.025, blow_behind: 1.1 },
    melee: 70.0,
    swing: 500.0,
    spell: 91.0,
    spell_crit: 4.0,
};
pub const OFFICIAL: Formulas = Formulas { set: FormulaSet::Official, ..L2J };
