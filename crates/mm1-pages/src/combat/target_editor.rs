//! The target's editor: a monster of the table, and any stat to change in it.

use super::target::{self, Target};
use leptos::prelude::*;
use ui::{Editor, EditorCode};

pub const EDITOR: EditorCode = EditorCode::new(editor);

fn editor() -> AnyView {
    let Some(editor) = Editor::<Target>::open(&target::THING) else { return ().into_any() };
    view! { <div class="controls">{editor.inputs("", target::PICK.fields)} {editor.inputs("", target::STATS.fields)}</div> }
        .into_any()
}
