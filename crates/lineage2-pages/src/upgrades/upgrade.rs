//! The upgrade as a thing: how it is stored, what its chip says, and its editor.

use super::parameters::{FROM, GOAL, ITEM, ITEM_GROUP, STORED_GOAL, STORED_ITEM_GROUP, TO};
use super::prices;
use super::value::Upgrade;
use crate::server::Server;
use engine::thing::{Keeping, Part, Thing};
use engine::{Inputs, Say, formula, row, say, text};
use leptos::prelude::*;
use lineage2::server::version::Version;
use std::sync::Arc;
use ui::{Editor, EditorCode, Fold};

pub static THING: Thing = Thing {
    key: "upgrade",
    title: text!("Upgrade"),
    blank: |_| Arc::new(Upgrade::default()),
    parts: &[
        Part::new(&[STORED_ITEM_GROUP]),
        Part { example: "to=8&scroll=blessed", ..Part::new(&[STORED_GOAL, prices::OF_ITEM]) },
        Part { keeping: Keeping::Adds, ..Part::new(&[prices::OF_SCROLLS]) },
    ],
    summary,
    lead: |_| &[],
    shelf: None,
    takes_files: false,
    invitation: None,
};

/// Only what counts on the page.
fn summary(inputs: &Inputs) -> Say {
    let is_one_ladder = inputs.thing::<Server>().version == Version::Custom;
    let item = if is_one_ladder { say!("every item") } else { inputs.described(&ITEM) };
    let steps = formula!("+{0}\u{a0}→\u{a0}+{1}", inputs.get(&FROM), inputs.get(&TO));
    Say::list(", ", row![item, steps.only_if(inputs.uses(GOAL.part))])
}

pub const EDITOR: EditorCode = EditorCode::new(editor);

fn editor() -> AnyView {
    let Some(editor) = Editor::<Upgrade>::open(&THING) else { return ().into_any() };
    view! {
        <div class="controls">{editor.inputs("", ITEM_GROUP.fields)} {editor.inputs("", GOAL.fields)}</div>
        <Fold title=prices::OF_SCROLLS.title>
            {editor.inputs("", prices::OF_ITEM.fields)}
            {editor.inputs("", prices::OF_SCROLLS.fields)}
        </Fold>
    }
    .into_any()
}
