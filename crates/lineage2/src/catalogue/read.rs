//! The catalogue as text, and reading it.

use super::active::Reach;
use super::class::{Class, Dye, Lesson, Vitals};
use super::equipment::{Armor, ArmorSet, JewelSet, Slot, Weapon, WeaponStats};
use super::ids::{ClassId, ItemId, SkillId, SkillRef};
use super::read_active::{self, at};
use super::read_monsters;
use super::skill::{Rank, Skill};
use super::tables::Catalogue;
use crate::stats::bonus::BaseStat;
use crate::stats::stat::{Effect, Mode, Target};
use odds::table::{Table, TableError};
use std::str::FromStr;

pub(super) type Record<'t> = odds::table::Record<'t, 'static>;

macro_rules! joined {
    ($($table:literal),*) => {
        concat!($("#", $table, "\n", include_str!(concat!("../../data/catalogue/", $table, ".tsv")),)*)
    };
}

/// Every table under its name.
pub const TEXT: &str = joined!(
    "classes",
    "class_vitals",
    "class_skills",
    "regen",
    "dyes",
    "skills",
    "effects",
    "spells",
    "weapons",
    "armor",
    "armor_sets",
    "monster_names",
    "monsters",
    "monster_details",
    "monster_habits",
    "monster_skills",
    "servitors",
    "ranges",
    "debuffs",
    "strikes",
    "jewel_sets",
    "outfit_weapons",
    "outfit_sets"
);

/// Why a text is not the catalogue.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CatalogueError {
    #[error("there is no table {0}")]
    NoTable(&'static str),
    #[error(transparent)]
    Table(#[from] TableError),
}

/// An id, or an enum by its key.
pub(crate) fn parsed<T: FromStr>(record: &Record, column: &str) -> Result<T, TableError> {
    record.with(column, |text| text.parse().ok())
}

pub(super) fn parsed_if_given<T: FromStr>(record: &Record, column: &str) -> Result<Option<T>, TableError> {
    record.optional(column, |text| text.parse().ok())
}

/// `id:count id:count`.
pub(crate) fn counts<Id: FromStr>(list: &str) -> Option<Vec<(Id, i32)>> {
    let pair = |entry: &str| entry.split_once(':').and_then(|(id, count)| id.parse().ok().zip(count.parse().ok()));
    list.split_whitespace().map(pair).collect()
}

fn list<T: FromStr>(record: &Record, column: &str) -> Result<Vec<T>, TableError> {
    record.with(column, |list| list.split([' ', '|']).map(|entry| entry.parse().ok()).collect())
}

fn base_stats(record: &Record) -> Result<[i32; 6], TableError> {
    record.wholes(BaseStat::ALL.map(BaseStat::key))
}

fn class(record: &Record) -> Result<Class, TableError> {
    let bare = Slot::WORN.map(|slot| format!("{}_{}", if slot.is_jewel() { "mdef" } else { "pdef" }, slot.key()));
    Ok(Class {
        id: parsed(record, "class_id")?,
        name: record.text("name")?,
        race: record.text("race")?,
        tier: record.whole("tier")?,
        parent: parsed_if_given(record, "parent_id")?,
        min_level: record.whole("min_level")?,
        base: base_stats(record)?,
        fists: WeaponStats {
            patk: record.whole("base_patk")?,
            matk: record.whole("base_matk")?,
            crit: record.whole("base_crit")?,
            atk_spd: record.whole("base_atk_spd")?,
            accuracy: 0.0,
            spread: record.whole("base_random_damage")?,
            reuse_ms: 0,
        },
        bare: record.wholes(bare.each_ref().map(String::as_str))?,
        run_speed: record.whole("run_speed")?,
        usual_weapon: parsed(record, "usual_weapon")?,
        usual_armor: parsed(record, "usual_armor")?,
        vitals: Vitals::default(),
        learns: Vec::new(),
        learns_actions: Vec::new(),
    })
}

/// The class that a record of another table belongs to.
fn owner<'a>(classes: &'a mut [Class], record: &Record) -> Result<&'a mut Class, TableError> {
    record.with("class_id", |id| {
        let id: ClassId = id.parse().ok()?;
        classes.iter_mut().find(|class| class.id == id)
    })
}

/// Each profession adds `levels:first:step:growth`: its first value, and a step that grows with every level.
fn by_level(spans: &str) -> Option<Vec<f64>> {
    let mut values = Vec::new();
    for span in spans.split(' ') {
        let numbers: Vec<f64> = span.split(':').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let [levels, first, step, growth] = numbers[..] else { return None };
        let at = |level: f64| first + step * level + growth * level * (level - 1.0) / 2.0;
        // The game's values have three decimals.
        values.extend((0..levels as i32).map(|level| (at(level.into()) * 1000.0).round() / 1000.0));
    }
    Some(values)
}

fn add_vitals(classes: &mut [Class], record: &Record) -> Result<(), TableError> {
    let of = |column| record.with(column, by_level);
    owner(classes, record)?.vitals = Vitals { hp: of("hp")?, mp: of("mp")?, cp: of("cp")? };
    Ok(())
}

/// A row has a run of one skill's levels, with the character level of each, for all the classes that learn it so.
fn add_learnt(classes: &mut [Class], record: &Record) -> Result<(), TableError> {
    let (id, first_level) = (record.whole("skill_id")?, record.whole("first_level")?);
    let from_levels: Vec<i32> = list(record, "min_levels")?;
    let class_ids: Vec<ClassId> = list(record, "class_ids")?;
    for class in classes.iter_mut().filter(|class| class_ids.contains(&class.id)) {
        for (level, &from_level) in (first_level..).zip(&from_levels) {
            class.learns.push(Lesson { skill: SkillRef::new(id, level), from_level });
        }
    }
    Ok(())
}

fn regen(record: &Record) -> Result<[f64; 3], TableError> {
    Ok([record.decimal("hp_regen")?, record.decimal("mp_regen")?, record.decimal("cp_regen")?])
}

fn dye(record: &Record) -> Result<Dye, TableError> {
    Ok(Dye { changes: base_stats(record)?, class_ids: list(record, "class_ids")? })
}

fn skill(record: &Record) -> Result<Skill, TableError> {
    Ok(Skill {
        id: parsed(record, "skill_id")?,
        name: record.text("name")?,
        name_ru: record.text("name_ru")?,
        kind: parsed(record, "kind")?,
        self_only: record.flag("self_only")?,
        ranks: Vec::new(),
    })
}

/// A row is one effect of some levels of a skill. The first row of those levels has what they share.
fn add_effect(skills: &mut [Skill], record: &Record) -> Result<(), TableError> {
    let index = record.with("skill_id", |id| skills.binary_search_by_key(&id.parse().ok()?, |skill| skill.id).ok())?;
    let (ranks, stat) = (&mut skills[index].ranks, record.text("stat")?);
    let (target, mode) = (Target::modelled(stat).unwrap_or(Target::Other(stat)), record.with("mode", Mode::from_key)?);
    for (place, level) in list::<i32>(record, "level")?.into_iter().enumerate() {
        let effect = Effect { target, mode, value: at(record, "value", place)?, condition: record.text("condition")? };
        match ranks.iter_mut().rfind(|rank| rank.level == level) {
            Some(rank) => rank.effects.push(effect),
            None => ranks.push(Rank {
                level,
                abnormal_type: record.text("abnormal_type")?,
                abnormal_level: at(record, "abnormal_level", place)? as i32,
                seconds: at(record, "duration_s", place)? as i32,
                effects: vec![effect],
            }),
        }
    }
    Ok(())
}

fn weapon(record: &Record) -> Result<Weapon, TableError> {
    Ok(Weapon {
        id: parsed(record, "item_id")?,
        name: record.text("name")?,
        name_ru: record.text("name_ru")?,
        grade: parsed(record, "grade")?,
        kind: parsed(record, "type")?,
        two_handed: record.whole("hands")? == 2,
        stats: WeaponStats {
            patk: record.whole("patk")?,
            matk: record.whole("matk")?,
            crit: record.whole("crit")?,
            atk_spd: record.whole("atk_spd")?,
            accuracy: record.decimal("accuracy")?,
            spread: record.whole("random_damage")?,
            reuse_ms: record.whole("reuse_ms")?,
        },
        skill: record.optional("skills", SkillRef::parse)?,
        enchant4_skill: record.optional("enchant4_skill", SkillRef::parse)?,
        shot_mp: record.whole("shot_mp")?,
        soulshots: record.whole("soulshots")?,
        spiritshots: record.whole("spiritshots")?,
        range: record.decimal("range")?,
    })
}

fn armor(record: &Record) -> Result<Armor, TableError> {
    Ok(Armor {
        id: parsed(record, "item_id")?,
        name: record.text("name")?,
        name_ru: record.text("name_ru")?,
        grade: parsed(record, "grade")?,
        slot: parsed(record, "slot")?,
        kind: parsed_if_given(record, "armor_type")?,
        pdef: record.whole("pdef")?,
        mdef: record.whole("mdef")?,
        mp: record.whole("max_mp")?,
        shield_def: record.whole("shield_def")?,
        shield_rate: record.whole("shield_rate")?,
        evasion: record.whole("evasion")?,
        skill: record.optional("skills", SkillRef::parse)?,
    })
}

fn armor_set(record: &Record) -> Result<ArmorSet, TableError> {
    let mut pieces = Vec::new();
    for column in ["chest", "legs", "head", "gloves", "feet"] {
        pieces.extend(parsed_if_given::<ItemId>(record, column)?);
    }
    Ok(ArmorSet {
        name: record.text("name")?,
        pieces,
        skill: parsed(record, "skill_id")?,
        shield: parsed_if_given(record, "shield")?,
        shield_skill: parsed_if_given(record, "shield_skill_id")?,
        enchant6_skill: parsed_if_given(record, "enchant6_skill_id")?,
    })
}

fn reach(record: &Record) -> Result<(SkillId, Reach), TableError> {
    let (range, drain_percent) = (record.decimal("range")?, record.decimal("absorb_percent")?);
    Ok((parsed(record, "skill_id")?, Reach { range, needs: parsed_if_given(record, "only")?, drain_percent }))
}

impl Catalogue {
    /// Reads [`TEXT`].
    pub fn read(text: &'static str) -> Result<Self, CatalogueError> {
        let parts = text.trim_start_matches('#').split("\n#");
        let tables: Vec<(&str, &str)> = parts.filter_map(|part| part.split_once('\n')).collect();
        let table = |name| {
            let found = tables.iter().find(|(listed, _)| *listed == name);
            found.map(|(_, text)| Table::new(name, text)).ok_or(CatalogueError::NoTable(name))
        };

        let mut classes = table("classes")?.read(class)?;
        table("class_vitals")?.read(|record| add_vitals(&mut classes, record))?;
        table("class_skills")?.read(|record| add_learnt(&mut classes, record))?;
        let mut skills = table("skills")?.read(skill)?;
        table("effects")?.read(|record| add_effect(&mut skills, record))?;
        let monsters =
            [table("monster_names")?, table("monsters")?, table("monster_details")?, table("monster_habits")?];
        let mut all = Self {
            classes: Vec::new(),
            regen: table("regen")?.read(regen)?,
            dyes: table("dyes")?.read(dye)?,
            skills,
            spells: table("spells")?.read(read_active::spells)?.concat(),
            weapons: table("weapons")?.read(weapon)?,
            armor: table("armor")?.read(armor)?,
            sets: table("armor_sets")?.read(armor_set)?,
            monsters: read_monsters::monsters(monsters)?,
            monster_skills: table("monster_skills")?.read(read_monsters::monster_skill)?,
            servitors: table("servitors")?.read(read_monsters::servitor)?,
            reaches: table("ranges")?.read(reach)?,
            debuffs: table("debuffs")?.read(read_active::debuffs)?.concat(),
            physical: table("strikes")?.read(read_active::physical_skills)?.concat(),
            jewel_sets: table("jewel_sets")?
                .read(|record| Ok(JewelSet { name: record.text("name")?, pieces: list(record, "items")? }))?,
            usual_weapons: table("outfit_weapons")?
                .read(|record| Ok((parsed(record, "kind")?, list(record, "items")?)))?,
            usual_sets: table("outfit_sets")?
                .read(|record| Ok((parsed(record, "kind")?, record.text("sets")?.split('|').collect())))?,
        };
        for class in &mut classes {
            let is_action = |lesson: &mut Lesson| all.rank(lesson.skill).is_none() && all.spell(lesson.skill).is_none();
            class.learns_actions = class.learns.extract_if(.., is_action).collect();
        }
        all.classes = classes;
        Ok(all)
    }
}
