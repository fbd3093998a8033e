//! `dyes`: the net change to each base stat, as in `str4,con-4`.

use crate::catalogue;
use crate::names::word;
use engine::input::number::{Range, quoted};
use engine::input::{Choice, Control, Editor, Field, Input, Optional, Widget, entries};
use engine::{Link, Say, formula, options, say, text};
use lineage2::bonus::BaseStat;
use lineage2::build::Build;
use lineage2::catalogue::Catalogue;
use lineage2::stat::Stat;

const RANGE: Range = Range::whole(-99, 99);

pub static DYES: Input<[i32; 6]> = {
    let describe = |text: &str| parse(text).map_or(Say::Nothing, in_words);
    let editor = Editor { check: |text| parse(text).map(spell), controls, edit, choices, describe };
    Input::custom("dyes", text!("Dyes"), editor, parse, "").written("net changes from −99 to 99: `str4,con-4`").gauged()
};

/// What the best dyes are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Kill,
    Live,
    Stat(Stat),
}

pub static GOAL: Optional<Goal> = Input::choice(
    "dye_goal",
    text!("Find the best dyes for"),
    options![
        ("kill", Goal::Kill, text!("The shortest time to kill")),
        ("live", Goal::Live, text!("The longest time to live")),
        ("patk", Goal::Stat(Stat::PAtk), text!(l2: "P. Atk.")),
        ("matk", Goal::Stat(Stat::MAtk), text!(l2: "M. Atk.")),
        ("atk_spd", Goal::Stat(Stat::AtkSpd), text!(l2: "Atk. Spd.")),
        ("cast_spd", Goal::Stat(Stat::CastSpd), text!(l2: "Cast. Spd.")),
        ("crit", Goal::Stat(Stat::Crit), text!(l2: "Critical")),
        ("accuracy", Goal::Stat(Stat::Accuracy), text!(l2: "Accuracy")),
        ("evasion", Goal::Stat(Stat::Evasion), text!(l2: "Evasion")),
        ("speed", Goal::Stat(Stat::Speed), text!(l2: "Speed")),
        ("mdef", Goal::Stat(Stat::MDef), text!(l2: "M. Def.")),
        ("hp", Goal::Stat(Stat::Hp), engine::Text("HP")),
        ("mp", Goal::Stat(Stat::Mp), engine::Text("MP")),
        ("cp", Goal::Stat(Stat::Cp), engine::Text("CP")),
    ],
)
.or(|_, _| Say::Nothing);

fn parse(list: &str) -> Result<[i32; 6], Say> {
    let mut changes = [0; 6];
    for entry in entries(list) {
        let named = entry
            .split_at_checked(3)
            .and_then(|(key, change)| Some((BaseStat::from_key(&key.to_ascii_lowercase())?, change)));
        let (stat, change) =
            named.ok_or_else(|| say!("“{0}” is not a stat and a change, such as str4 or con-4.", quoted(entry)))?;
        let change = RANGE.read(change).map_err(|cause| formula!("{0}, {1}", word(stat.key()), cause))?;
        let net = stat.of_mut(&mut changes);
        *net = RANGE.read(&(*net + change as i32).to_string())? as i32;
    }
    Ok(changes)
}

fn changed(changes: [i32; 6]) -> impl Iterator<Item = (BaseStat, i32)> {
    BaseStat::ALL.into_iter().zip(changes).filter(|(_, change)| *change != 0)
}

pub fn spell(changes: [i32; 6]) -> String {
    changed(changes).map(|(stat, change)| stat.key().to_owned() + &change.to_string()).collect::<Vec<_>>().join(",")
}

pub fn in_words(changes: [i32; 6]) -> Say {
    let gains_first =
        changed(changes).filter(|(_, change)| *change > 0).chain(changed(changes).filter(|(_, change)| *change < 0));
    Say::list(
        ", ",
        gains_first.map(|(stat, change)| formula!("{0} {1}", word(stat.key()), Say::signed(change))).collect(),
    )
}

fn controls(field: &Field, link: &Link) -> Vec<Control> {
    let mut controls = vec![field.part("add", &text!("Add a dye"), Widget::Pick(say!("Choose…")), "")];
    for stat in BaseStat::ALL {
        let typed = entries(link.value(field)).into_iter().find_map(|entry| entry.strip_prefix(stat.key()));
        controls.push(Control {
            placeholder: Say::Number(0.0),
            ..field.part(stat.key(), &word(stat.key()), Widget::Number(RANGE), typed.unwrap_or(""))
        });
    }
    controls
}

fn choices(link: &Link, _: &str) -> Vec<Choice> {
    let on_sale = link
        .get("class")
        .and_then(|id| catalogue::by_id(id, Catalogue::class).ok())
        .map(|class| Build::bare(catalogue::get(), class, 1).dyes_on_sale());
    let dyes = on_sale
        .unwrap_or_default()
        .into_iter()
        .rev()
        .map(|dye| Choice::new(&spell(dye.changes), &in_words(dye.changes), Say::Nothing));
    [Choice::new(&"", &text!("Remove all dyes"), Say::Nothing)].into_iter().chain(dyes).collect()
}

fn edit(field: &Field, link: &mut Link, key: &str, text: &str) {
    let mut kept = entries(link.value(field));
    let typed = [key, &text.replace(',', ".")].concat();
    kept.retain(|entry| !entry.starts_with(key));
    kept.extend((!text.is_empty()).then_some(if key == "add" { text } else { &typed }));
    let list = kept.join(",");
    link.set(
        field.name,
        &match key {
            "add" if text.is_empty() => String::new(),
            "add" => parse(&list).map_or(list, spell),
            _ => list,
        },
    );
}
