//! Classes, skills, items and monsters of the classic chronicles. Too large for the program, so it is loaded as text.

use crate::stat::{Effect, Mode, Target};
use odds::table::{Row, rows};

macro_rules! joined {
    ($($table:literal),*) => {
        concat!($("#", $table, "\n", include_str!(concat!("../data/catalogue/", $table, ".tsv")),)* "#end\n")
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

pub const GRADES: [&str; 6] = ["NG", "D", "C", "B", "A", "S"];

/// A skill's id and level.
pub type SkillRef = (i32, i32);

#[derive(Debug)]
pub struct Class {
    pub id: i32,
    pub name: &'static str,
    pub race: &'static str,
    /// 0 to 3: how many professions.
    pub tier: i32,
    pub parent: Option<i32>,
    pub min_level: i32,
    pub base: [i32; 6],
    pub fists: WeaponStats,
    /// What each of [`Slot::WORN`] gives while empty.
    pub bare: [i32; 10],
    pub run_speed: i32,
    /// HP, MP and CP by level, separated by spaces.
    vitals: [&'static str; 3],
    /// Each skill, with the character level that it comes at.
    pub learns: Vec<(SkillRef, i32)>,
}

impl Class {
    /// `which` is 0 for HP, 1 for MP and 2 for CP.
    pub fn vital(&self, which: usize, level: i32) -> f64 {
        self.vitals[which].split(' ').nth(level as usize - 1).and_then(odds::decimal).unwrap_or(0.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct WeaponStats {
    pub patk: i32,
    pub matk: i32,
    pub crit: i32,
    pub atk_spd: i32,
    pub accuracy: f64,
    pub spread: i32,
    pub reuse_ms: i32,
}

#[derive(Debug)]
pub struct Weapon {
    pub id: i32,
    pub name: &'static str,
    /// An index into [`GRADES`].
    pub grade: usize,
    pub kind: &'static str,
    pub two_handed: bool,
    pub stats: WeaponStats,
    pub skill: Option<SkillRef>,
    pub enchant4_skill: Option<SkillRef>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Chest,
    Legs,
    Head,
    Feet,
    Gloves,
    Underwear,
    Cloak,
    Earring,
    Ring,
    Necklace,
    FullArmor,
    Shield,
}

impl Slot {
    /// The slots that defend even when empty.
    pub const WORN: [Self; 10] = [
        Self::Chest,
        Self::Legs,
        Self::Head,
        Self::Feet,
        Self::Gloves,
        Self::Underwear,
        Self::Cloak,
        Self::Earring,
        Self::Ring,
        Self::Necklace,
    ];

    pub fn key(self) -> &'static str {
        [
            "chest",
            "legs",
            "head",
            "feet",
            "gloves",
            "underwear",
            "cloak",
            "earring",
            "ring",
            "necklace",
            "fullarmor",
            "shield",
        ][self as usize]
    }

    pub fn places(self) -> usize {
        if matches!(self, Self::Earring | Self::Ring) { 2 } else { 1 }
    }

    pub fn is_jewel(self) -> bool {
        matches!(self, Self::Earring | Self::Ring | Self::Necklace)
    }

    /// Whether a piece made for this slot fills `slot`.
    pub fn fills(self, slot: Self) -> bool {
        self == slot || (self == Self::FullArmor && matches!(slot, Self::Chest | Self::Legs))
    }
}

#[derive(Debug)]
pub struct Armor {
    pub id: i32,
    pub name: &'static str,
    pub grade: usize,
    pub slot: Slot,
    /// Heavy, light or robe, for chest and legs.
    pub kind: &'static str,
    pub pdef: i32,
    pub mdef: i32,
    pub mp: i32,
    pub shield_def: i32,
    pub shield_rate: i32,
    pub evasion: i32,
    pub skill: Option<SkillRef>,
}

#[derive(Debug)]
pub struct ArmorSet {
    pub name: &'static str,
    pub pieces: Vec<i32>,
    pub skill: i32,
    /// These are 0 for a set that has none.
    pub shield: i32,
    pub shield_skill: i32,
    pub enchant6_skill: i32,
}

#[derive(Debug)]
pub struct Skill {
    pub id: i32,
    pub name: &'static str,
    pub name_ru: &'static str,
    pub kind: &'static str,
    pub ranks: Vec<Rank>,
}

/// One level of a skill.
#[derive(Debug)]
pub struct Rank {
    pub level: i32,
    pub abnormal_type: &'static str,
    pub abnormal_level: i32,
    pub seconds: i32,
    pub effects: Vec<Effect>,
}

#[derive(Debug)]
pub struct Spell {
    pub id: i32,
    pub name: &'static str,
    pub name_ru: &'static str,
    pub level: i32,
    pub power: i32,
    pub cast_ms: i32,
}

#[derive(Debug)]
pub struct Dye {
    pub changes: [i32; 6],
    class_ids: &'static str,
}

impl Dye {
    pub fn suits(&self, class: &Class) -> bool {
        self.class_ids.split('|').any(|id| id.parse() == Ok(class.id))
    }
}

#[derive(Debug)]
pub struct Monster {
    pub id: i32,
    pub name: &'static str,
    pub boss: bool,
    pub level: i32,
    /// HP, P. Atk., M. Atk., P. Def., M. Def., Atk. Spd., critical, accuracy, evasion, spread.
    pub stats: [i32; 10],
    /// Whether a second source agrees.
    pub confirmed: bool,
}

#[derive(Debug)]
pub struct Catalogue {
    pub classes: Vec<Class>,
    /// HP, MP and CP regeneration, by level from 1.
    pub regen: Vec<[f64; 3]>,
    pub dyes: Vec<Dye>,
    pub skills: Vec<Skill>,
    pub spells: Vec<Spell>,
    pub weapons: Vec<Weapon>,
    pub armor: Vec<Armor>,
    pub sets: Vec<ArmorSet>,
    pub monsters: Vec<Monster>,
}

/// `id-level`.
pub fn skill_ref(text: &str) -> Option<SkillRef> {
    let (id, level) = text.split_once('-')?;
    id.parse().ok().zip(level.parse().ok())
}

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
        let dyes =
            next()?.map(|mut row| Dye { changes: [(); 6].map(|()| row.whole()), class_ids: row.text() }).collect();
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

    pub fn class(&self, id: i32) -> Option<&Class> {
        self.classes.iter().find(|class| class.id == id)
    }

    /// The class, then each one that it grew from.
    pub fn lineage<'a>(&'a self, class: &'a Class) -> impl Iterator<Item = &'a Class> {
        std::iter::successors(Some(class), |class| self.class(class.parent?))
    }

    pub fn skill(&self, id: i32) -> Option<&Skill> {
        self.skills.binary_search_by_key(&id, |skill| skill.id).ok().map(|index| &self.skills[index])
    }

    pub fn rank(&self, (id, level): SkillRef) -> Option<(&Skill, &Rank)> {
        let skill = self.skill(id)?;
        Some((skill, skill.ranks.iter().find(|rank| rank.level == level)?))
    }

    pub fn spell(&self, (id, level): SkillRef) -> Option<&Spell> {
        self.spells.iter().find(|spell| (spell.id, spell.level) == (id, level))
    }

    pub fn weapon(&self, id: i32) -> Option<&Weapon> {
        self.weapons.iter().find(|weapon| weapon.id == id)
    }

    pub fn armor(&self, id: i32) -> Option<&Armor> {
        self.armor.iter().find(|armor| armor.id == id)
    }

    pub fn monster(&self, id: i32) -> Option<&Monster> {
        self.monsters.iter().find(|monster| monster.id == id)
    }
}
