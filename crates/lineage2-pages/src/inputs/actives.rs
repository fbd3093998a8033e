//! Skills that are used on a target, and `rotation`: those that a build fights with.

use super::build;
use crate::catalogue;
use crate::names::word;
use engine::input::{Choice, Control, Editor, Field, Input, Widget, entries, joined};
use engine::{Link, Say, formula, row, say, text};
use lineage2::catalogue::{Active, Technique, skill_ref};
use lineage2::rotation::MAX_SKILLS;

const SWINGS: &str = "swings";
/// While it is 1, a fight has typed stats, and whatever needs a build is kept for later.
pub const TYPED_STATS: &str = "_typed_stats";

/// `None` leaves the choice to the class.
pub static ROTATION: Input<Option<Vec<Active>>> = {
    let editor = Editor {
        check: |text| parse(text).map(|skills| skills.map_or(String::new(), |skills| spell(&skills))),
        controls,
        edit,
        choices: |link, _| choices(link, Active::deals_damage),
        describe: |text| parse(text).ok().flatten().map_or(Say::Nothing, |skills| in_words(&skills)),
    };
    Input::custom("rotation", text!("Skills, by priority"), editor, parse, "")
        .written(
            "up to four `id-level`, by priority, or `swings`; if empty, a mage casts its best spell and others swing",
        )
        .overridden("", &[TYPED_STATS])
        .gauged()
};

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

pub fn find(id: &str) -> Result<Active, Say> {
    let found = skill_ref(id.trim()).and_then(|skill| catalogue::get().active(skill));
    found.ok_or_else(|| say!("{0} A skill is written as id-level.", catalogue::unknown(id)))
}

fn parse(text: &str) -> Result<Option<Vec<Active>>, Say> {
    match &entries(text)[..] {
        [] => Ok(None),
        [word] if word.eq_ignore_ascii_case(SWINGS) => Ok(Some(Vec::new())),
        list if list.len() > MAX_SKILLS => Err(say!("list at most {0}.", MAX_SKILLS)),
        list => {
            let skills: Vec<Active> = list.iter().map(|id| find(id)).collect::<Result<_, _>>()?;
            let repeats =
                |(index, own): &(usize, &Active)| skills[..*index].iter().any(|other| other.skill.0 == own.skill.0);
            match skills.iter().enumerate().find(repeats) {
                Some((_, twice)) => Err(say!("{0} is listed twice.", name(twice))),
                None => Ok(Some(skills)),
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
pub fn choices(link: &Link, wanted: fn(&Active) -> bool) -> Vec<Choice> {
    let catalogue = catalogue::get();
    let class = build::CLASS.peek(link).zip(build::LEVEL.peek(link));
    let known = class.map_or(Vec::new(), |(class, level)| catalogue.actives(class, level));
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

fn controls(field: &Field, link: &Link) -> Vec<Control> {
    let chosen = ROTATION.peek(link).flatten();
    let skills = chosen.clone().unwrap_or_default();
    let entry = |(index, active): (usize, &Active)| {
        field.part(&index.to_string(), &formula!("{0}. {1}", index + 1, name(active)), Widget::Entry(Vec::new()), "")
    };
    let mut controls: Vec<Control> = skills.iter().enumerate().map(entry).collect();
    if skills.len() < MAX_SKILLS {
        let hint = say!("With none, a mage casts its best spell and others swing.").only_if(chosen.is_none());
        controls.push(field.part("add", &field.label, Widget::Pick(say!("Add a skill…")), "").hinted(hint));
    }
    if skills.is_empty() && (chosen.is_some() || build::CLASS.peek(link).is_some_and(|class| class.is_mage())) {
        controls.push(field.part(
            SWINGS,
            &text!("Only swing the weapon"),
            Widget::Check,
            if chosen.is_some() { "1" } else { "0" },
        ));
    }
    controls
}

fn edit(field: &Field, link: &mut Link, control: &str, text: &str) {
    let mut skills = ROTATION.peek(link).flatten().unwrap_or_default();
    match (control.parse::<usize>(), find(text)) {
        _ if control == SWINGS => return link.set(field.name, if text == "1" { SWINGS } else { "" }),
        (Ok(index), _) if index < skills.len() => drop(skills.remove(index)),
        (_, Ok(added)) => {
            skills.retain(|own| own.skill.0 != added.skill.0);
            skills.push(added);
        }
        _ => {}
    }
    link.set(field.name, &joined(skills.iter().map(key)));
}
