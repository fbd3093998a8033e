//! `skills`: buffs in cast order, and what becomes of each.

use super::breakdown::source_name;
use super::catalogue::{self, skill_name};
use super::word;
use crate::input::number::quoted;
use crate::input::{Choice, Control, Editor, Field, Kind, Widget, entries};
use crate::report::Table;
use crate::text::{formula, row};
use crate::{Link, Report, Say, Text, say, text};
use lineage2::buffs::{Origin, Reason, Source};
use lineage2::catalogue::{Rank, Skill, SkillRef, skill_ref};
use lineage2::sheet::Sheet;
use lineage2::stat::{Effect, Mode, Target};

const MAX_SKILLS: usize = 80;
/// Each at its highest level.
const FIGHTER: &[i32] =
    &[1068, 1040, 1086, 1077, 1242, 1240, 1087, 1045, 1036, 1204, 1268, 1388, 271, 274, 275, 264, 269, 304];
const MAGE: &[i32] = &[1085, 1059, 1303, 1062, 1078, 1040, 1036, 1045, 1048, 1204, 1389, 273, 276, 365, 264, 267, 304];

pub static SKILLS: Field = Field::new(
    "skills",
    text!("Buffs and skills", "Баффы и умения"),
    Kind::Custom(Editor {
        check,
        controls,
        edit,
        choices,
        describe: |text| {
            Say::list(
                ", ",
                entries(text).into_iter().filter_map(find).map(|(skill, rank)| skill_name(skill, rank.level)).collect(),
            )
        },
    }),
    "",
);

fn find(entry: &str) -> Option<(&'static Skill, &'static Rank)> {
    catalogue::get().rank(skill_ref(entry)?)
}

fn check(text: &str) -> Result<String, Say> {
    let list = entries(text);
    if list.len() > MAX_SKILLS {
        return Err(say!("list at most {0}.", "не больше {0}.", MAX_SKILLS));
    }
    let Some(wrong) = list.iter().find(|entry| find(entry).is_none()) else { return Ok(list.join(",")) };
    Err(match skill_ref(wrong).and_then(|(id, _)| catalogue::get().skill(id)) {
        Some(skill) => say!(
            "{0} has no such level as “{1}”. Its levels go from {2} to {3}.",
            "у умения {0} нет уровня «{1}». Его уровни — от {2} до {3}.",
            Say::Name(skill.name, skill.name_ru),
            quoted(wrong),
            skill.ranks[0].level,
            top(skill).level
        ),
        None => say!(
            "{0} A skill is written as id-level.",
            "{0} Умение записывается как id-уровень.",
            catalogue::unknown(wrong)
        ),
    })
}

fn top(skill: &Skill) -> &Rank {
    &skill.ranks[skill.ranks.len() - 1]
}

fn at_top(skill: &Skill) -> String {
    format!("{}-{}", skill.id, top(skill).level)
}

fn controls(field: &Field, link: &Link) -> Vec<Control> {
    let button = |key, label: Text| field.part(key, &label, Widget::Button, "").spanning(2);
    let mut controls = vec![
        field.part(
            "add",
            &text!("Add a buff", "Добавить бафф"),
            Widget::Pick(say!("Search in English or Russian…", "Поиск по-русски или по-английски…")),
            "",
        ),
        button("fighter", text!("Fighter", "Воину")),
        button("mage", text!("Mage", "Магу")),
        button("none", text!("None", "Снять")),
    ];
    for (index, entry) in entries(link.value(field)).into_iter().take(MAX_SKILLS).enumerate() {
        if let Some((skill, rank)) = find(entry) {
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

fn choices(_: &Link, _: &str) -> Vec<Choice> {
    let (skills, passive) = (&catalogue::get().skills, |skill: &&Skill| skill.kind == "passive");
    let choice = |skill: &Skill| {
        let effects = Say::list(", ", top(skill).effects.iter().take(3).map(effect_in_words).collect());
        Choice::new(
            &at_top(skill),
            &Say::Name(skill.name, skill.name_ru),
            formula!("{0} · {1}", word(skill.kind), effects),
        )
    };
    skills.iter().filter(|skill| !passive(skill)).chain(skills.iter().filter(passive)).map(choice).collect()
}

fn edit(field: &Field, link: &mut Link, key: &str, text: &str) {
    let preset = |ids: &[i32]| ids.iter().filter_map(|&id| catalogue::get().skill(id)).map(at_top).collect();
    let id = |entry: &str| skill_ref(entry).map_or(0, |(id, _)| id);
    let mut list: Vec<String> = entries(link.value(field)).into_iter().map(str::to_owned).collect();
    match (key, key.parse().ok().filter(|&index: &usize| index < list.len())) {
        ("fighter", _) => list = preset(FIGHTER),
        ("mage", _) => list = preset(MAGE),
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

pub fn read(inputs: &Link) -> Vec<SkillRef> {
    entries(inputs.value(&SKILLS)).into_iter().filter_map(skill_ref).collect()
}

pub fn effect_in_words(effect: &Effect) -> Say {
    let (stat, value) = (word(effect.target.key()), Say::Signed(effect.value));
    match effect.mode {
        Mode::Per => say!("{0} {1}%", "{0} {1}\u{a0}%", stat, value),
        Mode::BasePer => say!("{0} {1}% of base", "{0} {1}\u{a0}% от базы", stat, value),
        Mode::Div => formula!("{0} {1}", stat, value),
        Mode::Set => formula!("{0} = {1}", stat, effect.value),
    }
}

fn condition_in_words(condition: &str) -> Say {
    let term = |term: &str| {
        let held = term.trim_start_matches('!');
        let words = match (held.strip_prefix("using:"), held.strip_prefix("hp<=")) {
            (Some(kinds), _) => Say::list(" / ", kinds.split('|').map(word).collect()),
            (_, Some(limit)) => say!("HP at most {0}%", "HP не выше {0}\u{a0}%", limit),
            _ => word(held),
        };
        if held == term { words } else { say!("not {0}", "не {0}", words) }
    };
    Say::list(", ", condition.split('&').map(term).collect())
}

fn displacement(sheet: &Sheet, source: &Source) -> Say {
    let Some((winner, reason)) = source.displaced else { return Say::Nothing };
    let winner = &sheet.sources[winner];
    let why = match reason {
        Reason::HigherLevel => say!(
            "its abnormal level is higher, {0} against {1}",
            "его уровень эффекта выше: {0} против {1}",
            winner.abnormal_level,
            source.abnormal_level
        ),
        Reason::LongerDuration => say!(
            "the levels tie and it lasts longer, {0} s against {1} s",
            "уровни равны, но он длится дольше: {0} с против {1} с",
            winner.seconds,
            source.seconds
        ),
        Reason::CastLater => say!("all else ties and it came later", "всё прочее равно, но он наложен позже"),
    };
    if source.abnormal_type.is_empty() {
        say!("A skill counts once, so {0} stays.", "Умение учитывается один раз, остаётся {0}.", source_name(winner))
    } else {
        say!(
            "Displaced by {0}: they share an abnormal type, and {1}.",
            "Вытеснен эффектом {0}: у них общий тип (abnormal type), и {1}.",
            source_name(winner),
            why
        )
    }
}

/// One table for what the player cast, and a folded one for passives and gear.
pub fn explain(sheet: &Sheet, report: &mut Report) {
    let header = || row![text!("Skill", "Умение"), text!("Effects", "Эффекты"), text!("State", "Состояние")];
    let mut cast = Table::new("buffs", &text!("Which buffs stay", "Какие баффы остаются"), header());
    let mut innate = Table {
        folded: true,
        ..Table::new(
            "passives",
            &text!("Passives, item skills and set bonuses", "Пассивки, умения предметов и бонусы комплектов"),
            header(),
        )
    };
    for source in &sheet.sources {
        let counts =
            |effect: &Effect| sheet.build.meets(effect.condition) && !matches!(effect.target, Target::Other(_));
        let describe = |effect: &Effect| {
            effect_in_words(effect).aside(match effect.target {
                _ if counts(effect) => Say::Nothing,
                Target::Other(_) => say!("not modelled", "не моделируется"),
                _ => say!("not met: {0}", "не выполнено: {0}", condition_in_words(effect.condition)),
            })
        };
        let (chosen, displaced) =
            (matches!(source.origin, Origin::Cast | Origin::Custom(_)), displacement(sheet, source));
        report.tell(
            Say::list(" ", row![formula!("{0}.", source_name(source)).marked_if(true), displaced])
                .only_if(chosen && !displaced.is_nothing() && report.summary.len() < 5),
        );
        let state = match displaced {
            Say::Nothing if source.effects.iter().any(counts) => say!("Active", "Действует"),
            Say::Nothing => say!("Changes nothing here", "Здесь ничего не меняет"),
            displaced => displaced,
        };
        (if chosen { &mut cast } else { &mut innate }).push(row![
            source_name(source),
            Say::list("; ", source.effects.iter().map(describe).collect()),
            state
        ]);
    }
    [cast, innate].into_iter().filter(|table| !table.rows.is_empty()).for_each(|table| report.table(table));
}
