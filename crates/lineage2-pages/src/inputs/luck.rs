//! The late-chronicle character that the luck pages share.

use super::server;
use engine::input::number::Range;
use engine::input::{Control, Editor, Field, Group, Input, Widget};
use engine::text::ToSay;
use engine::{Inputs, Link, Say, Text, fields, say, text};
use lineage2::bonus::Tables;
use lineage2::luck::{self, Event, MAX_LEVEL, MAX_LUC, Roll};

pub const NO_LUCK: &str = "none";
pub const LUC_RANGE: Range = Range::whole(0, MAX_LUC);

// Either of these switches luck off, and leaves the player's LUC for when it comes back on.
const TICKED: &str = "_no_luck";
pub const LUCKLESS_RATES: &str = "_luckless_rates";

/// A number, with a box to tick for a chronicle that has no luck.
pub const fn luc_input(default: &'static str) -> Input<Option<i32>> {
    let editor = Editor {
        check: |text| Ok(parse(text)?.map_or(NO_LUCK.to_owned(), |luc| luc.to_string())),
        controls,
        edit: tick,
        describe: |text| if text == NO_LUCK { say!("none") } else { text.to_say() },
        ..Editor::PLAIN
    };
    Input::custom("luc", Text("LUC"), editor, parse, default)
        .written("0 to 200, or `none`")
        .remembers(&[TICKED, LUCKLESS_RATES])
        .overridden(NO_LUCK, &[TICKED, LUCKLESS_RATES])
}

pub static LEVEL: Input<i32> = Input::whole("level", text!("Level"), 1, MAX_LEVEL, "105");
pub static LUC: Input<Option<i32>> = luc_input("50");
pub const GROUP: Group = Group::new(text!("Character"), fields![LEVEL, LUC]).family("l2-luck");

fn parse(text: &str) -> Result<Option<i32>, Say> {
    let word = text.trim().to_lowercase();
    if engine::Lang::ALL.iter().any(|&lang| text!("none").get(lang) == word) {
        Ok(None)
    } else {
        LUC_RANGE.read(text).map(|luc| Some(luc as i32))
    }
}

fn controls(field: &Field, link: &Link) -> Vec<Control> {
    let none = field.counted(link).trim().eq_ignore_ascii_case(NO_LUCK);
    let mut number = field.control(link, Widget::Number(LUC_RANGE));
    if link.is(field, NO_LUCK) {
        number.text.clear();
        number.placeholder = say!("none");
    }
    number.idle = none;
    let tick = field.part("none", &text!("This chronicle has no luck"), Widget::Check, if none { "1" } else { "0" });
    let why = say!("As on the server that you chose for enchanting.");
    vec![number, tick.hinted(why.only_if(link.text(LUCKLESS_RATES) == "1"))]
}

fn tick(field: &Field, link: &mut Link, _: &str, ticked: &str) {
    if ticked == "1" {
        return link.set(TICKED, "1");
    }
    link.set(TICKED, "");
    link.set(LUCKLESS_RATES, "");
    if link.is(field, NO_LUCK) {
        link.set(field.name, LUC.default);
    }
}

/// Everything that a luck roll depends on.
pub struct Character {
    pub level: i32,
    pub luc: Option<i32>,
    pub tables: Tables,
}

impl Character {
    pub fn read(inputs: &Inputs) -> Self {
        Self { level: inputs.get(&LEVEL), luc: inputs.get(&LUC), tables: server::read(inputs) }
    }

    pub fn roll(&self, event: Event) -> Roll {
        luck::roll(event, self.level, self.luc, &self.tables)
    }
}
