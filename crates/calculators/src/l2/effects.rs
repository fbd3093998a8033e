//! `effects`: a private server's own effects, each as `stat:mode:value[:abnormal type:abnormal level]`.

use super::buffs::effect_in_words;
use super::word;
use crate::input::number::{Range, quoted};
use crate::input::{Control, Editor, Field, Kind, Widget, entries};
use crate::text::ToSay;
use crate::{Link, Say, say, text};
use lineage2::bonus::BaseStat;
use lineage2::build::CustomEffect;
use lineage2::stat::{Effect, Mode, Stat, Target};
use std::cell::LazyCell;

const MAX_EFFECTS: usize = 15;
const VALUE: Range = Range::decimal(-100_000.0, 100_000.0);
const PERCENT: Range = Range::decimal(-100.0, 1000.0);
const LEVEL: Range = Range::whole(0, 1000);

pub static EFFECTS: Field = Field::new(
    "effects",
    text!("Own effects", "Свои эффекты"),
    Kind::Custom(Editor { check, controls, edit, describe, ..Editor::PLAIN }),
    "",
);

fn parts(entry: &str) -> [&str; 5] {
    let mut parts = entry.splitn(5, ':');
    [(); 5].map(|()| parts.next().unwrap_or(""))
}

fn parse(entry: &str) -> Result<CustomEffect, Say> {
    let [stat, mode, value, abnormal_type, level] = parts(entry);
    let target = Target::modelled(stat).ok_or_else(|| {
        say!(
            "“{0}” is not a stat of the sheet. Write stat:per:15 or stat:div:15.",
            "«{0}» — не характеристика из окна персонажа. Пишите stat:per:15 или stat:div:15.",
            quoted(stat)
        )
    })?;
    let mode = Mode::from_key(mode).ok_or_else(|| {
        say!("“{0}” is not per, div, base_per or set.", "«{0}» — не per, div, base_per или set.", quoted(mode))
    })?;
    let range = match (target, mode) {
        (Target::Base(_), Mode::Div) => Range::whole(-99, 99),
        (Target::Base(_), _) => {
            return Err(say!(
                "a base stat takes only a flat addition.",
                "к базовой характеристике можно только прибавлять."
            ));
        }
        (_, Mode::Per | Mode::BasePer) => PERCENT,
        _ => VALUE,
    };
    let abnormal_level = if level.is_empty() { 0 } else { LEVEL.read(level)? as i32 };
    Ok(CustomEffect {
        effect: Effect { target, mode, value: range.read(value)?, condition: "" },
        abnormal_type: abnormal_type.trim().to_owned(),
        abnormal_level,
    })
}

fn check(text: &str) -> Result<String, Say> {
    let list = entries(text);
    if list.len() > MAX_EFFECTS {
        return Err(say!("list at most {0}.", "не больше {0}.", MAX_EFFECTS));
    }
    for (index, entry) in list.iter().enumerate() {
        parse(entry).map_err(|cause| say!("in effect {0}, {1}", "в эффекте {0}: {1}", index + 1, cause))?;
    }
    Ok(list.join(",").replace(char::is_control, " "))
}

fn describe(text: &str) -> Say {
    Say::list(
        ", ",
        entries(text)
            .into_iter()
            .filter_map(|entry| parse(entry).ok())
            .map(|custom| effect_in_words(&custom.effect))
            .collect(),
    )
}

fn controls(field: &Field, link: &Link) -> Vec<Control> {
    let (mut controls, stats) = (
        Vec::new(),
        LazyCell::new(|| {
            let keys = Stat::all().map(Stat::key).chain(BaseStat::ALL.map(BaseStat::key));
            keys.map(|key| (key.to_owned(), word(key))).collect::<Vec<_>>()
        }),
    );
    for (index, entry) in entries(link.value(field)).into_iter().take(MAX_EFFECTS).enumerate() {
        let modes = [
            text!("Percent (per)", "Процент (per)"),
            text!("Flat (div)", "Прибавка (div)"),
            text!("Of base", "От базы"),
            text!("Replace", "Замена"),
        ];
        let modes = Mode::ALL.into_iter().zip(modes).map(|(mode, label)| (mode.key().to_owned(), label.to_say()));
        let widgets = [
            (text!("Stat", "Характеристика"), Widget::Select(stats.clone()), 6),
            (text!("Kind", "Вид"), Widget::Select(modes.collect()), 3),
            (text!("Value", "Значение"), Widget::Number(VALUE), 3),
            (text!("Abnormal type", "Тип (abnormal)"), Widget::Line, 3),
            (text!("Abnormal level", "Уровень эффекта"), Widget::Number(LEVEL), 3),
        ];
        controls.push(field.part(
            &format!("{index}/5"),
            &say!("Own effect {0}", "Свой эффект {0}", index + 1),
            Widget::Entry(Vec::new()),
            "",
        ));
        for (part, ((label, widget, span), text)) in widgets.into_iter().zip(parts(entry)).enumerate() {
            controls.push(field.part(&format!("{index}/{part}"), &label, widget, text).spanning(span));
        }
    }
    let hint = say!(
        "To compete with a buff, use its type: pa_up for Might, pd_up for Shield, avoid_up for Agility.",
        "Чтобы эффект спорил с баффом, укажите его тип: pa_up у Might, pd_up у Shield, avoid_up у Agility."
    );
    controls
        .push(field.part("add", &text!("Add an effect", "Добавить эффект"), Widget::Button, "").wide().hinted(hint));
    controls
}

fn edit(field: &Field, link: &mut Link, key: &str, text: &str) {
    let mut list: Vec<String> = entries(link.value(field)).into_iter().map(str::to_owned).collect();
    let at = key.split_once('/').and_then(|(index, part)| index.parse().ok().zip(part.parse().ok()));
    match at.filter(|&(index, _): &(usize, usize)| index < list.len()) {
        None => list.push("patk:per:10".to_owned()),
        Some((index, 5..)) => drop(list.remove(index)),
        Some((index, part)) => {
            let (typed, mut parts) = (text.replace(',', ".").replace(':', " "), parts(&list[index]));
            parts[part] = &typed;
            list[index] = parts.join(":").trim_end_matches(':').to_owned();
        }
    }
    link.set(field.name, &list.join(","));
}

pub fn read(inputs: &Link) -> Vec<CustomEffect> {
    entries(inputs.value(&EFFECTS)).into_iter().filter_map(|entry| parse(entry).ok()).collect()
}
