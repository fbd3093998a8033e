//! Buffs as a link and a picker list them.

use crate::catalogue::{self, skill_name};
use crate::names::{effect_in_words, word};
use engine::input::number::quoted;
use engine::input::{Choice, Spelling, entries, joined};
use engine::{Say, formula, say};
use lineage2::catalogue::{Catalogue, Skill, SkillId, SkillKind, SkillRef};
use lineage2::character::outfit::usual_skills;

pub const MOST: usize = 80;
/// The three prophecies and Chant of Victory.
const PROPHECIES: [SkillId; 4] = [SkillId(1355), SkillId(1356), SkillId(1357), SkillId(1363)];

pub const SPELLING: Spelling<Vec<SkillRef>> = Spelling {
    read: |text, inputs| match entries(text) {
        list if list.len() > MOST => Err(say!("list at most {0}.", MOST)),
        list => list.into_iter().map(|entry| find(entry, inputs.catalogue())).collect(),
    },
    write: |buffs| joined(buffs),
    describe: |buffs, inputs| {
        let found = buffs.iter().filter_map(|&buff| inputs.catalogue::<Catalogue>().rank(buff));
        Say::list(", ", found.map(|(skill, rank)| skill_name(skill, rank.level)).collect())
    },
};

pub fn find(entry: &str, catalogue: &'static Catalogue) -> Result<SkillRef, Say> {
    SkillRef::parse(entry).filter(|&buff| catalogue.rank(buff).is_some()).ok_or_else(|| complaint(entry, catalogue))
}

fn complaint(wrong: &str, catalogue: &'static Catalogue) -> Say {
    match SkillRef::parse(wrong).and_then(|buff| catalogue.skill(buff.id)) {
        Some(skill) => say!(
            "{0} has no such level as “{1}”. Its levels go from {2} to {3}.",
            Say::Name(skill.name, skill.name_ru),
            quoted(wrong),
            skill.ranks[0].level,
            skill.top_rank().level
        ),
        None => say!("{0} A skill is written as id-level.", catalogue::unknown(wrong)),
    }
}

/// Every skill, the usual ones first: among equal matches the earlier wins, and "cov" means Chant of Victory, not of
/// Vampire.
pub fn by_use(catalogue: &'static Catalogue) -> Vec<&'static Skill> {
    let usual = [usual_skills(catalogue, false), usual_skills(catalogue, true)].concat();
    odds::sorted_by_key(catalogue.skills.iter().collect(), |skill| {
        let is_usual = PROPHECIES.contains(&skill.id) || usual.iter().any(|usual| usual.id == skill.id);
        (!is_usual, skill.kind == SkillKind::Passive)
    })
}

pub fn choices(catalogue: &'static Catalogue) -> Vec<Choice> {
    let choice = |skill: &Skill| {
        let effects = Say::list(", ", skill.top_rank().effects.iter().take(3).map(effect_in_words).collect());
        let detail = formula!("{0} · {1}", word(skill.kind.key()), effects);
        Choice::new(&skill.at_top_level(), &Say::Name(skill.name, skill.name_ru), detail)
    };
    by_use(catalogue).into_iter().map(choice).collect()
}
