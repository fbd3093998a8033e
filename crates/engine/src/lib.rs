//! Link → typed inputs → job → report, for any game.

pub mod text;

mod calculator;
mod form;
mod game;
pub mod input;
mod job;
mod last;
pub mod layout;
mod link;
mod on_demand;
pub mod pin;
pub mod play;
pub mod report;
pub mod saved;
pub mod shelf;
pub mod tabulate;
pub mod team;

pub use calculator::Calculator;
pub use game::{Download, Game, Question, Topic};
pub use input::Inputs;
pub use job::{Answer, Context, Job, Run};
pub use last::Last;
pub use link::{Link, VIEW_PARAMETERS};
pub use on_demand::OnDemand;
pub use report::Report;
pub use text::{Lang, Say, Text};
#[doc(hidden)]
#[cfg(feature = "split")]
pub use wasm_split_helpers;
