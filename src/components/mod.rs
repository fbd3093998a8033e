//! Controls, figures, tables, charts and dialogs.

mod actions;
mod answer;
mod blocks;
mod chart;
mod control;
mod dialog;
mod figure;
mod form;
mod grid;
mod header;
mod keyed;
mod picker;
mod picture;
mod prompt;
mod share;
mod shelf;
mod shell;
mod table;
mod team;
mod unhurried;
mod words;

pub use actions::{Actions, VisitBar};
pub use answer::{Headline, Notices, State, Steps, Summary};
pub use blocks::Blocks;
pub use figure::Figures;
pub use form::{Form, Groups, KeyInputs, Play, Tabulation};
pub use keyed::{When, afresh};
pub use prompt::NextMove;
pub use shell::Shell;
pub use table::TableGrid;
pub use words::{Words, phrase};

use crate::state::App;

pub fn use_app() -> App {
    leptos::prelude::expect_context()
}
