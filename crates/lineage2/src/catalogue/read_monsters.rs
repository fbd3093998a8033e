//! The tables of monsters, their skills, and servitors.

use super::habits::{Habits, MonsterSkill, SkillUse};
use super::ids::{MonsterId, SkillRef};
use super::monster::{CombatStats, Details, Monster};
use super::read::{Record, counts, parsed, parsed_if_given};
use super::servitor::Servitor;
use crate::stats::bonus::BaseStat;
use odds::table::{Table, TableError};

/// A line is one monster in all four tables. Apart, and with one column of ids, they compress better.
pub fn monsters([names, stats, details, habits]: [Table<'static>; 4]) -> Result<Vec<Monster>, TableError> {
    let mut monsters = names.read(named)?;
    let mut in_order = monsters.iter_mut();
    stats.read(|record| add_stats(record.with("level", |_| in_order.next())?, record))?;
    for (monster, details) in monsters.iter_mut().zip(details.read(read_details)?) {
        monster.details = details;
    }
    for (monster, habits) in monsters.iter_mut().zip(habits.read(read_habits)?) {
        monster.habits = habits;
    }
    let minions: Vec<MonsterId> =
        monsters.iter().flat_map(|leader| &leader.habits.minions).map(|(id, _)| *id).collect();
    for id in minions {
        if let Ok(place) = monsters.binary_search_by_key(&id, |monster| monster.id) {
            monsters[place].is_minion = true;
        }
    }
    Ok(monsters)
}

fn named(record: &Record) -> Result<Monster, TableError> {
    Ok(Monster {
        id: parsed(record, "npc_id")?,
        name: record.text("name")?,
        name_ru: record.text("name_ru")?,
        ..Monster::default()
    })
}

fn add_stats(monster: &mut Monster, record: &Record) -> Result<(), TableError> {
    let stats = ["hp", "patk", "matk", "pdef", "mdef", "atk_spd", "crit", "accuracy", "evasion", "random_damage"];
    (monster.boss, monster.confirmed) = (record.text("type")? != "monster", record.flag("confirmed")?);
    (monster.level, monster.stats) = (record.whole("level")?, record.wholes(stats)?);
    Ok(())
}

fn read_details(record: &Record) -> Result<Details, TableError> {
    Ok(Details {
        exp: record.whole("exp")?.into(),
        sp: record.whole("sp")?.into(),
        adena: record.whole("adena")?.into(),
        ancient_adena: record.whole("ancient_adena")?.into(),
        con: record.whole("con")?,
        wit: record.whole("wit")?,
        men: record.whole("men")?,
        raid: record.flag("raid")?,
        aggressive: record.flag("aggressive")?,
        spawned: record.flag("spawned")?,
        undead: record.flag("undead")?,
        disputed: record.flag("disputed")?,
        access: parsed_if_given(record, "access")?,
        vulns: record.text("vulns")?,
    })
}

/// `4072-6:when_hit:10:near:50:once`, without what is empty at its end.
fn skill_use(entry: &str) -> Option<SkillUse> {
    let mut parts = entry.split(':');
    let (skill, trigger) = (SkillRef::parse(parts.next()?)?, parts.next()?.parse().ok()?);
    let mut next = || parts.next().unwrap_or("");
    let (percent, distance, hp_below) = (next().parse().unwrap_or(0.0), next().parse().ok(), next().parse().ok());
    Some(SkillUse { skill, trigger, percent, distance, hp_below, once: next() == "once" })
}

fn read_habits(record: &Record) -> Result<Habits, TableError> {
    Ok(Habits {
        style: parsed(record, "style")?,
        reach: record.decimal("reach")?,
        run_speed: record.decimal("run_speed")?,
        soulshot_percent: record.decimal("soulshot_percent")?,
        spiritshot_percent: record.decimal("spiritshot_percent")?,
        helpers: record.decimal("helpers")?,
        drops_herbs: record.flag("herbs")?,
        minions: record.with("minions", counts)?,
        skills: record.with("skills", |list| list.split_whitespace().map(skill_use).collect())?,
    })
}

pub fn monster_skill(record: &Record) -> Result<MonsterSkill, TableError> {
    Ok(MonsterSkill {
        skill: SkillRef::of(record)?,
        name: record.text("name")?,
        kind: parsed(record, "kind")?,
        is_magic: record.flag("magic")?,
        power: record.decimal("power")?,
        is_blow: record.decimal("blow_bonus")? > 0.0,
        drain_percent: record.decimal("drain_percent")?,
        cast_ms: record.decimal("cast_ms")? + record.decimal("cool_ms")?,
        reuse_ms: record.decimal("reuse_ms")?,
        magic_level: record.whole("magic_level")?,
        seconds: record.decimal("seconds")?,
        tick_damage: record.decimal("tick_damage")?,
        base_rate: record.decimal("base_rate")?,
        level_bonus: record.decimal("level_bonus")?,
        resisted_by: record.optional("resist_stat", BaseStat::from_key)?,
    })
}

pub fn servitor(record: &Record) -> Result<Servitor, TableError> {
    Ok(Servitor {
        skill: SkillRef::of(record)?,
        name: record.text("name")?,
        skill_name_ru: record.text("skill_name_ru")?,
        level: record.whole("servitor_level")?,
        stats: CombatStats {
            hp: record.decimal("hp")?,
            patk: record.decimal("patk")?,
            matk: 1.0,
            pdef: record.decimal("pdef")?,
            mdef: record.decimal("mdef")?,
            atk_spd: record.decimal("atk_spd")?,
            crit: record.decimal("crit")?,
            accuracy: record.decimal("accuracy")?,
            evasion: record.decimal("evasion")?,
            spread: record.decimal("random_damage")?,
        },
        soulshots: record.decimal("soulshots")?,
        exp_penalty: record.decimal("exp_penalty")?,
        crystal: parsed_if_given(record, "crystal_id")?,
        crystals_per_hour: record.decimal("crystals_per_hour")?,
        mp: record.decimal("mp")?,
        vampirism: record.decimal("vampiric")?,
    })
}
