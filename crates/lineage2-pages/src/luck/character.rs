//! A character of the late chronicles: a level and a LUC.

use crate::server::version::{HAS_LUCK, implies_no_luck};
use crate::server::{self, Server, ServerEdit};
use engine::input::number::Range;
use engine::input::{self, Group, Home, Input, Spelling};
use engine::text::ToSay;
use engine::thing::{Part, Thing};
use engine::{Inputs, Lang, Say, Text, fields, home, say, text};
use leptos::prelude::*;
use lineage2::luck::{self, Event, MAX_LEVEL, MAX_LUC, Roll};
use lineage2::stats::bonus::Tables;
use std::sync::Arc;
use ui::{Component, Editor, EditorCode};

#[derive(Clone)]
pub struct Character {
    pub level: i32,
    /// It counts only on a server that has luck.
    pub luc: i32,
}

impl Default for Character {
    fn default() -> Self {
        Self { level: 105, luc: 50 }
    }
}

pub const PART: &str = "l2-character";
const TITLE: Text = text!("Character");

pub static THING: Thing = Thing {
    key: "character",
    title: TITLE,
    blank: |_| Arc::new(Character::default()),
    parts: &[Part { when: counts, ..Part::new(&[Group::of(PART, TITLE, fields![LEVEL, STORED_LUC])]) }],
    summary: |inputs| match inputs.get(&LUC) {
        Some(luc) => say!("level {0}, LUC {1}", inputs.get(&LEVEL), luc),
        None => say!("luck does not count"),
    },
    lead: |_| &[],
    shelf: None,
    takes_files: false,
    invitation: None,
};

/// A link to a server, or to one without luck, says nothing of who plays there.
fn counts(inputs: &Inputs) -> bool {
    inputs.uses(PART) && inputs.thing::<Server>().has_luck()
}

pub const NO_LUCK: &str = "none";
pub const LUC_RANGE: Range = Range::whole(0, MAX_LUC);

pub static LEVEL: Input<i32> = Input::whole("level", text!("Level"), 1, MAX_LEVEL, "105")
    .at(home!(Character.level))
    .when(|inputs| inputs.thing::<Server>().has_luck() || inputs.calculator().is_key("level"));
static STORED_LUC: Input<i32> = Input::whole("luc", Text("LUC"), 0, MAX_LUC, "50").at(home!(Character.luc));

/// The LUC that counts, as links have it: `none` on a server without luck.
pub static LUC: Input<Option<i32>> = luc_input("50")
    .at(Home {
        get: |inputs| if inputs.get(&HAS_LUCK) { Some(inputs.get(&STORED_LUC)) } else { None },
        set: |inputs, luc| {
            inputs.set(&HAS_LUCK, luc.is_some());
            if let Some(luc) = luc {
                inputs.set(&STORED_LUC, luc);
            }
            Ok(())
        },
    })
    .edited(|inputs, luc| {
        match luc {
            Some(luc) => inputs.set(&STORED_LUC, luc),
            None => inputs.set(&HAS_LUCK, false),
        }
        Say::Nothing
    })
    .idle_as(|inputs| if inputs.get(&HAS_LUCK) { None } else { Some(inputs.get(&STORED_LUC).to_string()) })
    .named_if(implies_no_luck)
    .followed_by(&Component(luck_switch));

/// The same for a server's link, which says whether there is luck, and nothing of who plays there.
pub static ANY_LUC: Input<Option<i32>> = luc_input("50").named_if(implies_no_luck).at(Home {
    get: |inputs| if inputs.get(&HAS_LUCK) { Some(Character::default().luc) } else { None },
    set: |inputs, luc| {
        inputs.set(&HAS_LUCK, luc.is_some());
        Ok(())
    },
});

pub const GROUP: Group = Group::of(PART, TITLE, fields![LEVEL, LUC]);

pub const fn luc_input(default: &'static str) -> Input<Option<i32>> {
    let spelling = Spelling {
        read: |text, _| {
            let is_none = Lang::ALL.iter().any(|&lang| text!("none").get(lang) == text.to_lowercase());
            if is_none { Ok(None) } else { LUC_RANGE.read(text).map(|luc| Some(luc as i32)) }
        },
        write: |luc| luc.map_or(NO_LUCK.to_owned(), |luc| luc.to_string()),
        describe: |luc, _| luc.map_or(say!("none"), |luc| luc.to_say()),
    };
    Input::spelled("luc", Text("LUC"), spelling, default)
        .drawn_as(input::Kind::Number(LUC_RANGE))
        .written("0 to 200, or `none`")
}

fn luck_switch() -> AnyView {
    let Some(editor) = Editor::<Server>::open(&server::THING) else { return ().into_any() };
    let has_luck = editor.watch(Server::has_luck);
    let label = text!("Your server has no luck. Switch it on");
    view! { <Show when=move || !has_luck.get()>{editor.button("luc/on", label, 6, || ServerEdit::Luck(true))}</Show> }
        .into_any()
}

pub const EDITOR: EditorCode = EditorCode::new(editor);

fn editor() -> AnyView {
    let boxes = Editor::<Character>::open(&THING).map(|editor| editor.inputs("", fields![LEVEL, STORED_LUC, HAS_LUCK]));
    view! { <div class="controls">{boxes}</div> }.into_any()
}

/// Everything that a luck roll depends on.
pub struct Luck {
    pub level: i32,
    pub luc: Option<i32>,
    pub tables: Tables,
}

impl Luck {
    pub fn read(inputs: &Inputs) -> Self {
        Self { level: inputs.get(&LEVEL), luc: inputs.get(&LUC), tables: server::tables::read(inputs) }
    }

    pub fn roll(&self, event: Event) -> Roll {
        luck::roll(event, self.level, self.luc, &self.tables)
    }
}
