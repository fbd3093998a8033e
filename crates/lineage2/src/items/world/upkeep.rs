//! The skills that count between fights, and what skills use up.

use crate::catalogue::{ItemId, SkillRef, parsed};
use odds::table::{Table, TableError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum HealKind {
    Heal,
    /// Its power is a share of HP.
    Percent,
    /// Once a kill.
    Corpse,
    OverTime,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Heal {
    pub skill: SkillRef,
    pub name: &'static str,
    pub name_ru: &'static str,
    pub is_for_servitor: bool,
    pub kind: HealKind,
    pub power: f64,
    pub mp: f64,
    pub cast_ms: f64,
    pub reuse_ms: f64,
    pub is_magic: bool,
    /// What it goes on giving, and for how long.
    pub hp_per_second: f64,
    pub seconds: f64,
}

/// A skill that gains charges.
#[derive(Clone, Debug)]
pub struct Charging {
    pub skill: SkillRef,
    pub gains: f64,
    /// `sword|blunt`.
    pub weapons: &'static str,
    pub mp: f64,
    pub hp: f64,
    /// From one cast to the next.
    pub ms: f64,
}

#[derive(Clone, Debug)]
pub struct Spoil {
    pub skill: SkillRef,
    /// Against a monster above this level it fails more often.
    pub level: i32,
    pub mp: f64,
    pub cast_ms: f64,
}

/// What one use of a skill takes besides MP.
#[derive(Clone, Debug)]
pub struct SkillCost {
    pub skill: SkillRef,
    pub item: ItemId,
    pub count: f64,
    pub hp: f64,
}

/// What a toggle takes each second.
#[derive(Clone, Debug)]
pub struct Toggle {
    pub skill: SkillRef,
    pub mp: f64,
    pub hp: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Upkeep {
    pub heals: Vec<Heal>,
    pub charging: Vec<Charging>,
    pub spoil: Vec<Spoil>,
    pub costs: Vec<SkillCost>,
    pub toggles: Vec<Toggle>,
}

impl Upkeep {
    pub(super) fn read() -> Result<Self, TableError> {
        Ok(Self {
            heals: Table::new("heals", include_str!("../../../data/world/heals.tsv")).read(|record| {
                Ok(Heal {
                    skill: SkillRef::of(record)?,
                    name: record.text("name")?,
                    name_ru: record.text("name_ru")?,
                    is_for_servitor: record.text("target")? == "servitor",
                    kind: parsed(record, "kind")?,
                    power: record.decimal("power")?,
                    mp: record.decimal("mp")?,
                    cast_ms: record.decimal("cast_ms")?,
                    reuse_ms: record.decimal("reuse_ms")?,
                    is_magic: record.flag("magic")?,
                    hp_per_second: record.decimal("hp_per_s")?,
                    seconds: record.decimal("duration_s")?,
                })
            })?,
            charging: Table::new("charges", include_str!("../../../data/world/charges.tsv")).read(|record| {
                Ok(Charging {
                    skill: SkillRef::of(record)?,
                    gains: record.decimal("gains")?,
                    weapons: record.text("weapons")?,
                    mp: record.decimal("mp")?,
                    hp: record.decimal("hp")?,
                    ms: record.decimal("cast_ms")?.max(record.decimal("reuse_ms")?),
                })
            })?,
            spoil: Table::new("spoil", include_str!("../../../data/world/spoil.tsv")).read(|record| {
                Ok(Spoil {
                    skill: SkillRef::of(record)?,
                    level: record.whole("magic_level")? + record.whole("level_bonus")?,
                    mp: record.decimal("mp")?,
                    cast_ms: record.decimal("cast_ms")?,
                })
            })?,
            costs: Table::new("skill_costs", include_str!("../../../data/world/skill_costs.tsv")).read(|record| {
                Ok(SkillCost {
                    skill: SkillRef::of(record)?,
                    item: ItemId(record.whole("item_id")?),
                    count: record.decimal("item_count")?,
                    hp: record.decimal("hp")?,
                })
            })?,
            toggles: Table::new("toggles", include_str!("../../../data/world/toggles.tsv")).read(|record| {
                let (mp, hp) = (record.decimal("mp_per_s")?, record.decimal("hp_per_s")?);
                Ok(Toggle { skill: SkillRef::of(record)?, mp, hp })
            })?,
        })
    }
}
