//! `skills`: buffs in cast order.

use crate::catalogue::{self, skill_name};
use crate::names::word;
use engine::input::number::quoted;
use engine::input::{Choice, Control, Editor, Field, Input, Widget, entries, joined};
use engine::{Link, Say, Text, formula, say, text};
use lineage2::catalogue::{Rank, Skill, SkillRef, skill_ref};
use lineage2::stat::{Effect, Mode};

const MAX_SKILLS: usize = 80;
/// Each at its highest level.
const FIGHTER: &[i32] =
    &[1068, 1040, 1086, 1077, 1242, 1240, 1087, 1045, 1036, 1204, 1268, 1388, 271, 274, 275, 264, 269, 304];
const MAGE: &[i32] = &[1085, 1059, 1303, 1062, 1078, 1040, 1036, 1045, 1048, 1204, 1389, 273, 276, 365, 264, 267, 304];

/// While it is 1, every buff has a row of its own, with its level.
const LISTED: &str = "_buffs_listed";

pub static SKILLS: Input<Vec<SkillRef>> = {
    let editor =
        Editor { check: |text| parse(text).map(|_| entries(text).join(",")), controls, edit, choices, describe };
    Input::custom("skills", text!("Buffs and skills"), editor, parse, "")
        .written("up to 80 of `id-level`, in cast order")
        .remembers(&[LISTED])
        .gauged()
};

fn describe(text: &str) -> Say {
    let found = entries(text).into_iter().filter_map(find);
    Say::list(", ", found.map(|(skill, rank)| skill_name(skill, rank.level)).collect())
}

fn find(entry: &str) -> Option<(&'static Skill, &'static Rank)> {
    catalogue::get().rank(skill_ref(entry)?)
}

fn parse(text: &str) -> Result<Vec<SkillRef>, Say> {
    let list = entries(text);
    if list.len() > MAX_SKILLS {
        return Err(say!("list at most {0}.", MAX_SKILLS));
    }
    let known = |entry| find(entry).map(|(skill, rank)| (skill.id, rank.level)).ok_or_else(|| complaint(entry));
    list.into_iter().map(known).collect()
}

fn complaint(wrong: &str) -> Say {
    match skill_ref(wrong).and_then(|(id, _)| catalogue::get().skill(id)) {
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

fn at_top(skill: &Skill) -> String {
    format!("{}-{}", skill.id, top(skill).level)
}

fn usual_ids(is_mage: bool) -> &'static [i32] {
    if is_mage { MAGE } else { FIGHTER }
}

pub fn usual(is_mage: bool) -> String {
    joined(usual_ids(is_mage).iter().filter_map(|&id| catalogue::get().skill(id)).map(at_top))
}

/// The class's usual buffs are toggles. Any other, or one below its top level, has a row.
fn controls(field: &Field, link: &Link) -> Vec<Control> {
    let button = |key, label: Text| field.part(key, &label, Widget::Button, "").spanning(2);
    let (list, is_listed) = (entries(link.value(field)), link.text(LISTED) == "1");
    let is_mage = super::build::CLASS.peek(link).is_some_and(|class| class.is_mage());
    let toggled = || usual_ids(is_mage).iter().filter_map(|&id| catalogue::get().skill(id)).filter(|_| !is_listed);
    let mut controls = vec![
        button("fighter", text!("Fighter")),
        button("mage", text!("Mage")),
        button("none", text!(buffs: "None")),
        field.part("count", &say!("Buffs on: {0}", list.len()), Widget::Caption, "").wide(),
    ];
    for skill in toggled() {
        let is_on = list.iter().any(|entry| skill_ref(entry).is_some_and(|(id, _)| id == skill.id));
        let toggle = field.part(
            &format!("t{}", skill.id),
            &Say::Name(skill.name, skill.name_ru),
            Widget::Toggle,
            if is_on { "1" } else { "0" },
        );
        controls.push(toggle.spanning(2));
    }
    controls.push(field.part("add", &text!("Add a buff"), Widget::Pick(say!("Search in English or Russian…")), ""));
    controls.push(field.part(
        "listed",
        &text!("List all, with their levels"),
        Widget::Check,
        if is_listed { "1" } else { "0" },
    ));
    let on_toggles: Vec<String> = toggled().map(at_top).collect();
    for (index, entry) in list.into_iter().take(MAX_SKILLS).enumerate() {
        if let Some((skill, rank)) = find(entry).filter(|_| !on_toggles.iter().any(|own| own == entry)) {
            let levels = Widget::Entry(skill.ranks.iter().map(|rank| rank.level).collect());
            controls.push(field.part(
                &index.to_string(),
                &Say::Name(skill.name, skill.name_ru),
                levels,
                &rank.level.to_string(),
            ));
        }
    }
    controls
}

/// The three prophecies and Chant of Victory.
const PROPHECIES: &[i32] = &[1355, 1356, 1357, 1363];

fn choices(_: &Link, _: &str) -> Vec<Choice> {
    let skills = &catalogue::get().skills;
    let passive = |skill: &&Skill| skill.kind == "passive";
    let choice = |skill: &Skill| {
        let effects = Say::list(", ", top(skill).effects.iter().take(3).map(effect_in_words).collect());
        Choice::new(
            &at_top(skill),
            &Say::Name(skill.name, skill.name_ru),
            formula!("{0} · {1}", word(skill.kind), effects),
        )
    };
    // Among equal matches the earlier wins, and "cov" means Chant of Victory, not of Vampire.
    let is_usual = |skill: &&Skill| [FIGHTER, MAGE, PROPHECIES].iter().any(|ids| ids.contains(&skill.id));
    let others = skills.iter().filter(|skill| !is_usual(skill) && !passive(skill));
    skills.iter().filter(is_usual).chain(others).chain(skills.iter().filter(passive)).map(choice).collect()
}

fn edit(field: &Field, link: &mut Link, key: &str, text: &str) {
    let toggled = key.strip_prefix('t').and_then(|id| catalogue::get().skill(id.parse().ok()?));
    let id = |entry: &str| skill_ref(entry).map_or(0, |(id, _)| id);
    let mut list: Vec<String> = entries(link.value(field)).into_iter().map(str::to_owned).collect();
    match (key, key.parse().ok().filter(|&index: &usize| index < list.len())) {
        ("count", _) => return,
        ("listed", _) => return link.set(LISTED, text),
        ("fighter" | "mage", _) => return link.set(field.name, &usual(key == "mage")),
        _ if let Some(skill) = toggled => {
            list.retain(|entry| id(entry) != skill.id);
            list.extend((text == "1").then(|| at_top(skill)));
        }
        ("none", _) => list.clear(),
        (_, Some(index)) if text.is_empty() => drop(list.remove(index)),
        (_, Some(index)) => list[index] = format!("{}-{text}", id(&list[index])),
        _ => {
            list.retain(|entry| id(entry) != id(text));
            list.push(text.to_owned());
        }
    }
    link.set(field.name, &list.join(","));
}

pub fn effect_in_words(effect: &Effect) -> Say {
    let (stat, value) = (word(effect.target.key()), Say::Signed(effect.value));
    match effect.mode {
        Mode::Per => say!("{0} {1}%", stat, value),
        Mode::BasePer => say!("{0} {1}% of base", stat, value),
        Mode::Div => formula!("{0} {1}", stat, value),
        Mode::Set => formula!("{0} = {1}", stat, effect.value),
    }
}
