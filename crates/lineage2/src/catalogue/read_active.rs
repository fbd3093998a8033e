//! The tables of debuffs, physical skills and spells. A row is a skill: a cell has a number for each level, or one for all.

use super::active::{Debuff, PhysicalSkill, Technique, Usage};
use super::ids::SkillRef;
use super::skill::Spell;
use crate::stats::bonus::BaseStat;
use odds::table::TableError;

type Record<'t> = odds::table::Record<'t, 'static>;

pub fn at(record: &Record, column: &str, index: usize) -> Result<f64, TableError> {
    record.with(column, |list| if list.contains(' ') { list.split(' ').nth(index)? } else { list }.parse().ok())
}

/// What `read` makes of each level.
fn levels<T>(record: &Record, read: fn(&Record, Usage, usize) -> Result<T, TableError>) -> Result<Vec<T>, TableError> {
    let level = |index| {
        let whole = |column| at(record, column, index).map(|value| value as i32);
        let usage = Usage {
            skill: SkillRef::new(record.whole("skill_id")?, whole("level")?),
            name: record.text("name")?,
            name_ru: record.text("name_ru")?,
            magic_level: whole("magic_level")?,
            weapons: record.text("weapons")?,
            cast_ms: whole("cast_ms")?,
            reuse_ms: whole("reuse_ms")?,
            mp: whole("mp")?,
            confirmed: whole("confirmed")? != 0,
        };
        read(record, usage, index)
    };
    (0..record.text("level")?.split(' ').count()).map(level).collect()
}

pub fn debuffs(record: &Record) -> Result<Vec<Debuff>, TableError> {
    levels(record, |record, usage, index| {
        Ok(Debuff {
            usage,
            effect: record.text("effect")?,
            is_magic: at(record, "magic", index)? != 0.0,
            base_rate: at(record, "base_rate", index)?,
            level_bonus: at(record, "level_bonus", index)?,
            resisted_by: record.with("resist_stat", BaseStat::from_key)?,
            resisted_as: record.text("trait")?,
            only: record.text("only")?,
            seconds: at(record, "duration_s", index)?,
        })
    })
}

pub fn physical_skills(record: &Record) -> Result<Vec<PhysicalSkill>, TableError> {
    levels(record, |record, usage, index| {
        let number = |column| at(record, column, index);
        let technique = |kind| match kind {
            "strike" => Some(Technique::Strike),
            "charge" => Some(Technique::Charge),
            "blow" => Some(Technique::Blow),
            _ => None,
        };
        Ok(PhysicalSkill {
            usage,
            technique: record.with("kind", technique)?,
            power: number("power")?,
            shot_power: number("shot_power")?,
            blow_bonus: number("blow_bonus")?,
            is_backstab: record.text("position")? == "!front",
            crit_rate: number("crit_rate")?,
            half_lethal: number("half_lethal")?,
            full_lethal: number("full_lethal")?,
            ignores_shield: number("ignores_shield")? != 0.0,
            ignores_cp: number("ignores_cp")? != 0.0,
            charges_needed: number("charges_needed")? as i32,
            cool_ms: number("cool_ms")? as i32,
        })
    })
}

pub fn spells(record: &Record) -> Result<Vec<Spell>, TableError> {
    let level = |index| {
        let whole = |column| at(record, column, index).map(|value| value as i32);
        Ok(Spell {
            skill: SkillRef::new(record.whole("skill_id")?, whole("level")?),
            name: record.text("name")?,
            name_ru: record.text("name_ru")?,
            power: whole("power")?,
            magic_level: whole("magic_level")?,
            cast_ms: whole("cast_ms")?,
            reuse_ms: whole("reuse_ms")?,
            mp: whole("mp")?,
        })
    };
    (0..record.text("level")?.split(' ').count()).map(level).collect()
}
