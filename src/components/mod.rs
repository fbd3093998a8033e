//! The question, figures, tables, charts and dialogs.

mod actions;
mod answer;
mod backup;
mod blocks;
mod chart;
mod dialog;
mod downloaded;
mod figure;
mod form;
mod header;
mod picker;
mod picture;
mod play;
mod prompt;
mod search;
mod share;
mod shell;
mod table;
mod tabulation;
mod things;
mod undo;
mod unhurried;
mod visit;

pub use actions::Actions;
pub use answer::{Headline, Notices, State, Steps, Summary};
pub use blocks::Blocks;
pub use downloaded::once_downloaded;
pub use figure::Figures;
pub use form::{Form, KeyInputs, once_loaded};
pub use header::Tabs;
pub use play::Play;
pub use prompt::NextMove;
pub use shell::Shell;
pub use table::TableGrid;
pub use tabulation::Tabulation;
pub use things::{Chips, QuestionOrEditor};
pub use visit::VisitBar;

use crate::state::App;

pub fn use_app() -> App {
    leptos::prelude::expect_context()
}
