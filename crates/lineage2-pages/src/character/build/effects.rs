//! A private server's own effects, each as `stat:mode:value[:abnormal type:abnormal level]`.

use crate::names::effect_in_words;
use engine::input::number::{Range, quoted};
use engine::input::{Spelling, entries, joined};
use engine::{Say, formula, say, text};
use lineage2::character::build::CustomEffect;
use lineage2::stats::stat::{Effect, Mode, Stat, Target};

pub const MAX_EFFECTS: usize = 15;
/// It is in range for every stat and mode.
const FIRST_VALUE: f64 = 10.0;
pub const LEVEL: Range = Range::whole(0, 1000);

pub const SPELLING: Spelling<Vec<CustomEffect>> = Spelling {
    read: |text, _| parse_list(text),
    write: |effects| joined(effects.iter().map(spell)),
    describe: |effects, _| Say::list(", ", effects.iter().map(|custom| effect_in_words(&custom.effect)).collect()),
};

/// One thing that the player changes about an effect.
pub enum EffectEdit {
    Target(Target),
    Mode(Mode),
    Value(f64),
    AbnormalType(String),
    AbnormalLevel(i32),
}

impl EffectEdit {
    /// A mode or a value that no longer fits gives way, and the player is told.
    pub fn apply(self, custom: &mut CustomEffect) -> Say {
        let effect = &mut custom.effect;
        match self {
            Self::Target(target) => effect.target = target,
            Self::Mode(mode) => effect.mode = mode,
            Self::Value(value) => effect.value = value,
            Self::AbnormalType(text) => custom.abnormal_type = abnormal_type(&text),
            Self::AbnormalLevel(level) => custom.abnormal_level = level,
        }
        let mut changed = Vec::new();
        if !modes(effect.target).contains(&effect.mode) {
            effect.mode = Mode::Div;
            changed.push(formula!("{0} → {1}", text!("Kind"), mode_name(effect.mode)));
        }
        if range(effect.target, effect.mode).read(&effect.value.to_string()).is_err() {
            effect.value = FIRST_VALUE;
            changed.push(formula!("{0} → {1}", text!("Value"), effect.value));
        }
        let changed = Say::list("; ", changed);
        say!("Also changed: {0}.", changed).only_if(!changed.is_nothing())
    }
}

/// What a new effect starts as.
pub fn blank() -> CustomEffect {
    let effect = Effect { target: Target::Stat(Stat::PAtk), mode: Mode::Per, value: FIRST_VALUE, condition: "" };
    CustomEffect { effect, abnormal_type: String::new(), abnormal_level: 0 }
}

pub fn modes(target: Target) -> &'static [Mode] {
    if matches!(target, Target::Base(_)) { &[Mode::Div] } else { &Mode::ALL }
}

pub fn mode_name(mode: Mode) -> Say {
    match mode {
        Mode::Per => say!("Percent (per)"),
        Mode::Div => say!("Flat (div)"),
        Mode::BasePer => say!("Of base"),
        Mode::Set => say!("Replace"),
    }
}

pub fn range(target: Target, mode: Mode) -> Range {
    match (target, mode) {
        (Target::Base(_), _) => Range::whole(-99, 99),
        (_, Mode::Per | Mode::BasePer) => Range::decimal(-100.0, 1000.0),
        (_, Mode::Div | Mode::Set) => Range::decimal(-100_000.0, 100_000.0),
    }
}

pub fn read_target(key: &str) -> Result<Target, Say> {
    Target::modelled(key)
        .ok_or_else(|| say!("“{0}” is not a stat of the sheet. Write stat:per:15 or stat:div:15.", quoted(key)))
}

pub fn read_mode(key: &str) -> Result<Mode, Say> {
    Mode::from_key(key).ok_or_else(|| say!("“{0}” is not per, div, base_per or set.", quoted(key)))
}

pub fn read_level(text: &str) -> Result<i32, Say> {
    Ok(if text.is_empty() { 0 } else { LEVEL.read(text)? as i32 })
}

pub fn spell_level(level: i32) -> String {
    if level == 0 { String::new() } else { level.to_string() }
}

/// Without the marks that part a link's list.
fn abnormal_type(text: &str) -> String {
    text.replace(|c: char| c.is_control() || c == ':' || c == ',', " ").trim().to_owned()
}

fn spell(custom: &CustomEffect) -> String {
    let Effect { target, mode, value, .. } = custom.effect;
    let level = spell_level(custom.abnormal_level);
    format!("{}:{}:{value}:{}:{level}", target.key(), mode.key(), custom.abnormal_type).trim_end_matches(':').to_owned()
}

fn parse(entry: &str) -> Result<CustomEffect, Say> {
    let mut parts = entry.splitn(5, ':');
    let mut next = || parts.next().unwrap_or("");
    let (target, mode) = (read_target(next())?, read_mode(next())?);
    if !modes(target).contains(&mode) {
        return Err(say!("a base stat takes only a flat addition."));
    }
    Ok(CustomEffect {
        effect: Effect { target, mode, value: range(target, mode).read(next())?, condition: "" },
        abnormal_type: abnormal_type(next()),
        abnormal_level: read_level(next())?,
    })
}

fn parse_list(text: &str) -> Result<Vec<CustomEffect>, Say> {
    let list = entries(text);
    if list.len() > MAX_EFFECTS {
        return Err(say!("list at most {0}.", MAX_EFFECTS));
    }
    let numbered =
        |(number, entry): (usize, &str)| parse(entry).map_err(|cause| say!("in effect {0}, {1}", number, cause));
    (1..).zip(list).map(numbered).collect()
}
