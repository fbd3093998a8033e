//! The catalogue as text, and reading it.

use super::*;
use crate::stat::{Mode, Target};
use odds::table::{Row, rows};

macro_rules! joined {
    ($($table:literal),*) => {
        concat!($("#", $table, "\n", include_str!(concat!("../../data/catalogue/", $table, ".tsv")),)* "#end\n")
    };
}

/// Every table under its name. Only the site builder and tests use this, so the WASM does not carry it.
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
    "monsters"
);

fn grade(key: &str) -> usize {
    GRADES.iter().position(|grade| *grade == key).unwrap_or(0)
}

fn class(mut row: Row<'static>) -> Class {
    let (id, name, race, _archetype) = (row.whole(), row.text(), row.text(), row.text());
    Class {
        id,
        name,
        race,
        tier: row.whole(),
        parent: row.text().parse().ok(),
        min_level: row.whole(),
        base: [(); 6].map(|()| row.whole()),
        fists: WeaponStats {
            patk: row.whole(),
            matk: row.whole(),
            crit: row.whole(),
            atk_spd: row.whole(),
            accuracy: 0.0,
            spread: row.whole(),
            reuse_ms: 0,
        },
        bare: [(); 10].map(|()| row.whole()),
        run_speed: row.whole(),
        vitals: [""; 3],
        learns: Vec::new(),
    }
}

fn weapon(mut row: Row<'static>) -> Weapon {
    Weapon {
        id: row.whole(),
        name: row.text(),
        grade: grade(row.text()),
        kind: row.text(),
        two_handed: row.whole() == 2,
        stats: WeaponStats {
            patk: row.whole(),
            matk: row.whole(),
            crit: row.whole(),
            atk_spd: row.whole(),
            accuracy: row.decimal(),
            spread: row.whole(),
            reuse_ms: row.whole(),
        },
        skill: skill_ref(row.text()),
        enchant4_skill: skill_ref(row.text()),
    }
}

fn armor(mut row: Row<'static>) -> Armor {
    let (id, name, grade, slot) = (row.whole(), row.text(), grade(row.text()), row.text());
    Armor {
        id,
        name,
        grade,
        slot: Slot::WORN.into_iter().chain([Slot::FullArmor]).find(|own| own.key() == slot).unwrap_or(Slot::Shield),
        kind: row.text(),
        pdef: row.whole(),
        mdef: row.whole(),
        mp: row.whole(),
        shield_def: row.whole(),
        shield_rate: row.whole(),
        evasion: row.whole(),
        skill: skill_ref(row.text()),
    }
}

fn armor_set(mut row: Row<'static>) -> ArmorSet {
    let (name, pieces) = (row.text(), (0..5).map(|_| row.whole()).filter(|&id| id != 0).collect());
    ArmorSet {
        name,
        pieces,
        skill: row.whole(),
        shield: row.whole(),
        shield_skill: row.whole(),
        enchant6_skill: row.whole(),
    }
}

fn monster(mut row: Row<'static>) -> Monster {
    Monster {
        id: row.whole(),
        name: row.text(),
        boss: row.text() != "monster",
        level: row.whole(),
        stats: [(); 10].map(|()| row.whole()),
        confirmed: row.flag(),
    }
}

fn add_effect(skills: &mut [Skill], mut row: Row<'static>) -> Option<()> {
    let (id, level, abnormal_type, abnormal_level, seconds) =
        (row.whole(), row.whole(), row.text(), row.whole(), row.whole());
    let ranks = &mut skills[skills.binary_search_by_key(&id, |skill| skill.id).ok()?].ranks;
    if ranks.last().is_none_or(|rank| rank.level != level) {
        ranks.push(Rank { level, abnormal_type, abnormal_level, seconds, effects: Vec::new() });
    }
    let key = row.text();
    let target = Target::modelled(key).unwrap_or(Target::Other(key));
    ranks.last_mut()?.effects.push(Effect {
        target,
        mode: Mode::from_key(row.text())?,
        value: row.decimal(),
        condition: row.text(),
    });
    Some(())
}

impl Catalogue {
    /// `None` if the text is cut short or is something else, such as a host's error page.
    pub fn parse(text: &'static str) -> Option<Self> {
        let mut tables = text.strip_prefix('#')?.trim_end().strip_suffix("#end")?.split("\n#");
        let mut next = || Some(rows(tables.next()?.split_once('\n')?.1));
        let mut classes: Vec<Class> = next()?.map(class).collect();
        for mut row in next()? {
            let id = row.whole();
            classes.iter_mut().find(|class| class.id == id)?.vitals = [(); 3].map(|()| row.text());
        }
        for mut row in next()? {
            let id = row.whole();
            classes.iter_mut().find(|class| class.id == id)?.learns.push(((row.whole(), row.whole()), row.whole()));
        }
        let regen = next()?.map(|mut row| (row.text(), [(); 3].map(|()| row.decimal())).1).collect();
        let dyes = next()?
            .map(|mut row| Dye {
                changes: [(); 6].map(|()| row.whole()),
                class_ids: row.text().split('|').filter_map(|id| id.parse().ok()).collect(),
            })
            .collect();
        let skill = |mut row: Row<'static>| Skill {
            id: row.whole(),
            name: row.text(),
            name_ru: row.text(),
            kind: row.text(),
            ranks: Vec::new(),
        };
        let mut skills: Vec<Skill> = next()?.map(skill).collect();
        next()?.try_for_each(|row| add_effect(&mut skills, row))?;
        let spell = |mut row: Row<'static>| Spell {
            id: row.whole(),
            name: row.text(),
            name_ru: row.text(),
            level: row.whole(),
            power: row.whole(),
            cast_ms: row.whole(),
        };
        Some(Self {
            classes,
            regen,
            dyes,
            skills,
            spells: next()?.map(spell).collect(),
            weapons: next()?.map(weapon).collect(),
            armor: next()?.map(armor).collect(),
            sets: next()?.map(armor_set).collect(),
            monsters: next()?.map(monster).collect(),
        })
    }
}
