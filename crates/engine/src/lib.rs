//! Link → typed inputs → job → report, for any game.

pub mod text;

mod address;
mod calculator;
pub mod form;
mod game;
pub mod guide;
pub mod input;
mod inputs;
mod job;
mod last;
mod link;
mod on_demand;
pub mod pin;
pub mod play;
pub mod records;
pub mod report;
mod stated;
pub mod tabulate;
pub mod thing;

pub use calculator::Calculator;
pub use game::{Catalogue, Catalogues, Download, Entry, Game, Listing, Page, Question, Topic};
pub use inputs::{Draft, Inputs, Slot};
pub use job::{Answer, Context, Job, Run};
pub use last::Last;
pub use link::{Link, VIEW_PARAMETERS};
pub use on_demand::OnDemand;
pub use report::Report;
pub use text::{Lang, Say, Text};
#[doc(hidden)]
#[cfg(feature = "split")]
pub use wasm_split_helpers;
