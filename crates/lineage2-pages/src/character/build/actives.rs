//! Skills that are used on a target.

use crate::catalogue;
use crate::names::word;
use engine::input::{Choice, Spelling, entries, joined};
use engine::{Inputs, Say, row, say};
use lineage2::catalogue::{Active, Catalogue, Class, Servitor, SkillRef, Technique};
use lineage2::fights::rotation::MAX_SKILLS;

const SWINGS: &str = "swings";

pub const ROTATION: Spelling<Vec<Active>> =
    Spelling { read: parse, write: |skills| spell(skills), describe: |skills, _| in_words(skills) };
pub const ONE: Spelling<Active> =
    Spelling { read: |id, inputs| find(id, inputs.catalogue()), write: key, describe: |skill, _| name(skill) };

pub fn key(active: &Active) -> String {
    active.skill.to_string()
}

pub fn name(active: &Active) -> Say {
    Say::list("\u{a0}", row![Say::Name(active.name, active.name_ru), active.skill.level])
}

pub fn in_words(skills: &[Active]) -> Say {
    if skills.is_empty() { say!("swings") } else { Say::list(", ", skills.iter().map(name).collect()) }
}

/// A whole way to fight.
pub fn with_servitor(skills: &[Active], servitor: Option<&Servitor>) -> Say {
    match servitor {
        Some(servitor) => {
            say!("{0}, and a servitor ({1})", in_words(skills), Say::Name(servitor.name, servitor.skill_name_ru))
        }
        None => in_words(skills),
    }
}

pub fn spell(skills: &[Active]) -> String {
    if skills.is_empty() { SWINGS.to_owned() } else { joined(skills.iter().map(key)) }
}

pub fn find(id: &str, catalogue: &'static Catalogue) -> Result<Active, Say> {
    let found = SkillRef::parse(id.trim()).and_then(|skill| catalogue.active(skill));
    found.ok_or_else(|| say!("{0} A skill is written as id-level.", catalogue::unknown(id)))
}

fn parse(text: &str, inputs: &Inputs) -> Result<Vec<Active>, Say> {
    let list = entries(text);
    if list.len() == 1 && list[0].eq_ignore_ascii_case(SWINGS) {
        return Ok(Vec::new());
    }
    if list.len() > MAX_SKILLS {
        return Err(say!("list at most {0}.", MAX_SKILLS));
    }
    let mut rotation: Vec<Active> = Vec::new();
    for entry in list {
        let active = find(entry, inputs.catalogue())?;
        if rotation.iter().any(|earlier| earlier.skill.id == active.skill.id) {
            return Err(say!("{0} is listed twice.", name(&active)));
        }
        rotation.push(active);
    }
    Ok(rotation)
}

/// What it does, in a few words.
pub fn kind(active: &Active) -> Say {
    let physical = active.physical.map(|skill| match skill.technique {
        Technique::Strike => say!("strike, power {0}", skill.power),
        Technique::Charge => say!("charge skill, power {0}", skill.power),
        Technique::Blow => say!("blow, power {0}", skill.power),
    });
    let spell = active.spell.map(|spell| say!("spell, power {0}", spell.power));
    Say::list(" · ", physical.into_iter().chain(spell).chain(active.debuff.map(|debuff| word(debuff.effect))).collect())
}

/// What the class knows, and then every skill's highest level.
pub fn choices(
    catalogue: &'static Catalogue,
    class: &Class,
    level: i32,
    wanted: &dyn Fn(&Active) -> bool,
) -> Vec<Choice> {
    let known = catalogue.actives(class, level);
    let spells = catalogue.spells.iter().map(|spell| spell.skill);
    let physical = catalogue.physical.iter().map(|skill| skill.usage.skill);
    let all = odds::sorted_by_key(
        spells.chain(physical).chain(catalogue.debuffs.iter().map(|debuff| debuff.usage.skill)).collect(),
        |skill| *skill,
    );
    let highest = all.chunk_by(|one, next| one.id == next.id).filter_map(|levels| catalogue.active(*levels.last()?));
    let others = highest.filter(|active| known.iter().all(|learnt| learnt.skill.id != active.skill.id));
    let choice = |active: Active, remark: Say| {
        Choice::new(&active.skill, &name(&active), Say::list(" · ", row![kind(&active), remark]))
    };
    let known_choices = known.iter().rev().copied().filter(wanted).map(|active| choice(active, Say::Nothing));
    known_choices.chain(others.filter(wanted).map(|active| choice(active, say!("not learnt")))).collect()
}
