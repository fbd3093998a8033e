//! The question, figures, tables, charts and dialogs.

mod actions;
mod answer;
mod backup;
mod blocks;
mod chart;
mod dialog;
mod figure;
mod form;
mod header;
mod picker;
mod picture;
mod prompt;
mod search;
mod share;
mod shell;
mod table;
mod things;
mod undo;
mod unhurried;

pub use actions::{Actions, VisitBar};
pub use answer::{Headline, Notices, State, Steps, Summary};
pub use blocks::Blocks;
pub use figure::Figures;
pub use form::{Form, KeyInputs, Play, Tabulation};
pub use header::Tabs;
pub use prompt::NextMove;
pub use shell::Shell;
pub use table::TableGrid;
pub use things::{Chips, QuestionOrEditor};

use crate::state::App;

pub fn use_app() -> App {
    leptos::prelude::expect_context()
}
