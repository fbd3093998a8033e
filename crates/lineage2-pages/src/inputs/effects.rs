//! `effects`: a private server's own effects, each as `stat:mode:value[:abnormal type:abnormal level]`.

use super::buffs::effect_in_words;
use crate::names::word;
use engine::input::number::{Range, quoted};
use engine::input::{Control, Editor, Field, Input, Widget, entries};
use engine::{Link, Say, say, text};
use lineage2::bonus::BaseStat;
use lineage2::build::CustomEffect;
use lineage2::stat::{Effect, Mode, Stat, Target};

const MAX_EFFECTS: usize = 15;
const VALUE: Range = Range::decimal(-100_000.0, 100_000.0);
const PERCENT: Range = Range::decimal(-100.0, 1000.0);
const LEVEL: Range = Range::whole(0, 1000);

/// The key of the control that removes an effect, after those of its five parts.
const REMOVE: usize = 5;

pub static EFFECTS: Input<Vec<CustomEffect>> = {
    let check = |text: &str| parse_list(text).map(|_| entries(text).join(",").replace(char::is_control, " "));
    let editor = Editor { check, controls, edit, describe, ..Editor::PLAIN };
    Input::custom("effects", text!("Own effects"), editor, parse_list, "")
        .written("up to 15 of `stat:mode:value[:type:level]`")
};

fn parts(entry: &str) -> [&str; 5] {
    let mut parts = entry.splitn(5, ':');
    [(); 5].map(|()| parts.next().unwrap_or(""))
}

fn parse(entry: &str) -> Result<CustomEffect, Say> {
    let [stat, mode, value, abnormal_type, level] = parts(entry);
    let target = Target::modelled(stat)
        .ok_or_else(|| say!("“{0}” is not a stat of the sheet. Write stat:per:15 or stat:div:15.", quoted(stat)))?;
    let mode = Mode::from_key(mode).ok_or_else(|| say!("“{0}” is not per, div, base_per or set.", quoted(mode)))?;
    let range = match (target, mode) {
        (Target::Base(_), Mode::Div) => Range::whole(-99, 99),
        (Target::Base(_), _) => {
            return Err(say!("a base stat takes only a flat addition."));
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

fn parse_list(text: &str) -> Result<Vec<CustomEffect>, Say> {
    let list = entries(text);
    if list.len() > MAX_EFFECTS {
        return Err(say!("list at most {0}.", MAX_EFFECTS));
    }
    let numbered = |(number, entry): (usize, &str)| {
        parse(&entry.replace(char::is_control, " ")).map_err(|cause| say!("in effect {0}, {1}", number, cause))
    };
    (1..).zip(list).map(numbered).collect()
}

fn describe(text: &str) -> Say {
    Say::list(", ", parse_list(text).iter().flatten().map(|custom| effect_in_words(&custom.effect)).collect())
}

fn mode_name(mode: Mode) -> Say {
    match mode {
        Mode::Per => say!("Percent (per)"),
        Mode::Div => say!("Flat (div)"),
        Mode::BasePer => say!("Of base"),
        Mode::Set => say!("Replace"),
    }
}

fn effect_controls(field: &Field, index: usize, entry: &str) -> Vec<Control> {
    let stats = Stat::all().map(Stat::key).chain(BaseStat::ALL.map(BaseStat::key));
    let widgets = [
        (text!("Stat"), Widget::Select(stats.map(|key| (key.to_owned(), word(key))).collect()), 6),
        (text!("Kind"), Widget::Select(Mode::ALL.map(|mode| (mode.key().to_owned(), mode_name(mode))).into()), 3),
        (text!("Value"), Widget::Number(VALUE), 3),
        (text!("Abnormal type"), Widget::Line, 3),
        (text!("Abnormal level"), Widget::Number(LEVEL), 3),
    ];
    let title = say!("Own effect {0}", index + 1);
    let mut controls = vec![field.part(&format!("{index}/{REMOVE}"), &title, Widget::Entry(Vec::new()), "")];
    for (part, ((label, widget, span), text)) in widgets.into_iter().zip(parts(entry)).enumerate() {
        controls.push(field.part(&format!("{index}/{part}"), &label, widget, text).spanning(span));
    }
    controls
}

fn controls(field: &Field, link: &Link) -> Vec<Control> {
    let listed = entries(link.value(field)).into_iter().take(MAX_EFFECTS).enumerate();
    let hint = say!("To compete with a buff, use its type: pa_up for Might, pd_up for Shield, avoid_up for Agility.");
    let add = field.part("add", &text!("Add an effect"), Widget::Button, "").wide().hinted(hint);
    listed.flat_map(|(index, entry)| effect_controls(field, index, entry)).chain([add]).collect()
}

fn edit(field: &Field, link: &mut Link, key: &str, text: &str) {
    let mut list: Vec<String> = entries(link.value(field)).into_iter().map(str::to_owned).collect();
    let at = key.split_once('/').and_then(|(index, part)| index.parse().ok().zip(part.parse().ok()));
    match at.filter(|&(index, _): &(usize, usize)| index < list.len()) {
        None => list.push("patk:per:10".to_owned()),
        Some((index, REMOVE..)) => drop(list.remove(index)),
        Some((index, part)) => {
            let typed = text.replace(',', ".").replace(':', " ");
            let mut parts = parts(&list[index]);
            parts[part] = &typed;
            list[index] = parts.join(":").trim_end_matches(':').to_owned();
        }
    }
    link.set(field.name, &list.join(","));
}
