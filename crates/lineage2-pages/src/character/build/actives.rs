//! Skills that are used on a target.

use crate::catalogue;
use crate::names::word;
use engine::input::{Choice, Spelling, entries, joined};
use engine::{Inputs, Say, row, say};
use lineage2::catalogue::{Active, Catalogue, Class, Technique, skill_ref};
use lineage2::fights::rotation::MAX_SKILLS;

const SWINGS: &str = "swings";

pub const ROTATION: Spelling<Vec<Active>> =
    Spelling { read: parse, write: |skills| spell(skills), describe: |skills, _| in_words(skills) };
pub const ONE: Spelling<Active> =
    Spelling { read: |id, inputs| find(id, inputs.catalogue()), write: key, describe: |skill, _| name(skill) };

pub fn key(active: &Active) -> String {
    format!("{}-{}", active.skill.0, active.skill.1)
}

pub fn name(active: &Active) -> Say {
    Say::list("\u{a0}", row![Say::Name(active.name, active.name_ru), active.skill.1])
}

pub fn in_words(skills: &[Active]) -> Say {
    if skills.is_empty() { say!("swings") } else { Say::list(", ", skills.iter().map(name).collect()) }
}

pub fn spell(skills: &[Active]) -> String {
    if skills.is_empty() { SWINGS.to_owned() } else { joined(skills.iter().map(key)) }
}

pub fn find(id: &str, catalogue: &'static Catalogue) -> Result<Active, Say> {
    let found = skill_ref(id.trim()).and_then(|skill| catalogue.active(skill));
    found.ok_or_else(|| say!("{0} A skill is written as id-level.", catalogue::unknown(id)))
}

fn parse(text: &str, inputs: &Inputs) -> Result<Vec<Active>, Say> {
    match &entries(text)[..] {
        [word] if word.eq_ignore_ascii_case(SWINGS) => Ok(Vec::new()),
        list if list.len() > MAX_SKILLS => Err(say!("list at most {0}.", MAX_SKILLS)),
        list => {
            let skills: Vec<Active> = list.iter().map(|id| find(id, inputs.catalogue())).collect::<Result<_, _>>()?;
            let repeats =
                |(index, own): &(usize, &Active)| skills[..*index].iter().any(|other| other.skill.0 == own.skill.0);
            match skills.iter().enumerate().find(repeats) {
                Some((_, twice)) => Err(say!("{0} is listed twice.", name(twice))),
                None => Ok(skills),
            }
        }
    }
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
pub fn choices(catalogue: &'static Catalogue, class: &Class, level: i32, wanted: fn(&Active) -> bool) -> Vec<Choice> {
    let known = catalogue.actives(class, level);
    let spells = catalogue.spells.iter().map(|spell| (spell.id, spell.level));
    let physical = catalogue.physical.iter().map(|skill| skill.usage.skill);
    let all = odds::sorted_by_key(
        spells.chain(physical).chain(catalogue.debuffs.iter().map(|debuff| debuff.usage.skill)).collect(),
        |skill| *skill,
    );
    let highest = all.chunk_by(|one, next| one.0 == next.0).filter_map(|levels| catalogue.active(*levels.last()?));
    let others = highest.filter(|active| known.iter().all(|own| own.skill.0 != active.skill.0));
    let choice = |active: Active, remark: Say| {
        wanted(&active)
            .then(|| Choice::new(&key(&active), &name(&active), Say::list(" · ", row![kind(&active), remark])))
    };
    let known_choices = known.iter().rev().filter_map(|&active| choice(active, Say::Nothing));
    known_choices.chain(others.filter_map(|active| choice(active, say!("not learnt")))).collect()
}
