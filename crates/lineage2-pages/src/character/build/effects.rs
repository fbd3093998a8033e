//! A private server's own effects, each as `stat:mode:value[:abnormal type:abnormal level]`.

use crate::names::effect_in_words;
use engine::input::number::{Range, quoted};
use engine::input::{Spelling, entries, joined};
use engine::{Say, say};
use lineage2::character::build::CustomEffect;
use lineage2::stats::stat::{Effect, Mode, Target};

pub const MAX_EFFECTS: usize = 15;
pub const VALUE: Range = Range::decimal(-100_000.0, 100_000.0);
const PERCENT: Range = Range::decimal(-100.0, 1000.0);
pub const LEVEL: Range = Range::whole(0, 1000);

pub const SPELLING: Spelling<Vec<CustomEffect>> = Spelling {
    read: |text, _| parse_list(text),
    write: |effects| joined(effects.iter().map(|effect| parts(effect).join(":").trim_end_matches(':').to_owned())),
    describe: |effects, _| Say::list(", ", effects.iter().map(|custom| effect_in_words(&custom.effect)).collect()),
};

pub fn parts(CustomEffect { effect, abnormal_type, abnormal_level }: &CustomEffect) -> [String; 5] {
    let level = if *abnormal_level == 0 { String::new() } else { abnormal_level.to_string() };
    [
        effect.target.key().to_owned(),
        effect.mode.key().to_owned(),
        effect.value.to_string(),
        abnormal_type.clone(),
        level,
    ]
}

pub fn from_parts([stat, mode, value, abnormal_type, level]: [&str; 5]) -> Result<CustomEffect, Say> {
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
        abnormal_type: abnormal_type.replace(|c: char| c.is_control() || c == ':' || c == ',', " ").trim().to_owned(),
        abnormal_level,
    })
}

fn parse_list(text: &str) -> Result<Vec<CustomEffect>, Say> {
    let list = entries(text);
    if list.len() > MAX_EFFECTS {
        return Err(say!("list at most {0}.", MAX_EFFECTS));
    }
    let numbered = |(number, entry): (usize, &str)| {
        let mut parts = entry.splitn(5, ':');
        from_parts([(); 5].map(|()| parts.next().unwrap_or("")))
            .map_err(|cause| say!("in effect {0}, {1}", number, cause))
    };
    (1..).zip(list).map(numbered).collect()
}
