//! Buffs: the usual ones, and how a link lists them.

use crate::catalogue::{self, skill_name};
use crate::names::{effect_in_words, word};
use engine::input::number::quoted;
use engine::input::{Choice, Spelling, entries, joined};
use engine::{Say, formula, say};
use lineage2::catalogue::{Catalogue, Rank, Skill, SkillRef, skill_ref};

pub const MOST: usize = 80;
/// Each at its highest level.
const FIGHTER: &[i32] =
    &[1068, 1040, 1086, 1077, 1242, 1240, 1087, 1045, 1036, 1204, 1268, 1388, 271, 274, 275, 264, 269, 304];
const MAGE: &[i32] = &[1085, 1059, 1303, 1062, 1078, 1040, 1036, 1045, 1048, 1204, 1389, 273, 276, 365, 264, 267, 304];
/// The three prophecies and Chant of Victory.
const PROPHECIES: &[i32] = &[1355, 1356, 1357, 1363];

pub const SPELLING: Spelling<Vec<SkillRef>> = Spelling {
    read: |text, inputs| match entries(text) {
        list if list.len() > MOST => Err(say!("list at most {0}.", MOST)),
        list => list.into_iter().map(|entry| find(entry, inputs.catalogue())).collect(),
    },
    write: |buffs| joined(buffs.iter().copied().map(key)),
    describe: |buffs, inputs| {
        let found = buffs.iter().filter_map(|&buff| inputs.catalogue::<Catalogue>().rank(buff));
        Say::list(", ", found.map(|(skill, rank)| skill_name(skill, rank.level)).collect())
    },
};

fn key((id, level): SkillRef) -> String {
    format!("{id}-{level}")
}

pub fn find(entry: &str, catalogue: &'static Catalogue) -> Result<SkillRef, Say> {
    skill_ref(entry).filter(|&buff| catalogue.rank(buff).is_some()).ok_or_else(|| complaint(entry, catalogue))
}

fn complaint(wrong: &str, catalogue: &'static Catalogue) -> Say {
    match skill_ref(wrong).and_then(|(id, _)| catalogue.skill(id)) {
        Some(skill) => say!(
            "{0} has no such level as “{1}”. Its levels go from {2} to {3}.",
            Say::Name(skill.name, skill.name_ru),
            quoted(wrong),
            skill.ranks[0].level,
            top(skill).level
        ),
        None => say!("{0} A skill is written as id-level.", catalogue::unknown(wrong)),
    }
}

fn top(skill: &Skill) -> &Rank {
    &skill.ranks[skill.ranks.len() - 1]
}

pub fn at_top(skill: &Skill) -> SkillRef {
    (skill.id, top(skill).level)
}

pub fn usual_skills(catalogue: &'static Catalogue, is_mage: bool) -> Vec<&'static Skill> {
    (if is_mage { MAGE } else { FIGHTER }).iter().filter_map(|&id| catalogue.skill(id)).collect()
}

pub fn usual(catalogue: &'static Catalogue, is_mage: bool) -> Vec<SkillRef> {
    usual_skills(catalogue, is_mage).into_iter().map(at_top).collect()
}

pub fn choices(catalogue: &Catalogue) -> Vec<Choice> {
    let skills = &catalogue.skills;
    let passive = |skill: &&Skill| skill.kind == "passive";
    let choice = |skill: &Skill| {
        let effects = Say::list(", ", top(skill).effects.iter().take(3).map(effect_in_words).collect());
        Choice::new(
            &key(at_top(skill)),
            &Say::Name(skill.name, skill.name_ru),
            formula!("{0} · {1}", word(skill.kind), effects),
        )
    };
    // Among equal matches the earlier wins, and "cov" means Chant of Victory, not of Vampire.
    let is_usual = |skill: &&Skill| [FIGHTER, MAGE, PROPHECIES].iter().any(|ids| ids.contains(&skill.id));
    let others = skills.iter().filter(|skill| !is_usual(skill) && !passive(skill));
    skills.iter().filter(is_usual).chain(others).chain(skills.iter().filter(passive)).map(choice).collect()
}
