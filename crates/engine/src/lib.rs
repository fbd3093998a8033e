//! Link → typed inputs → job → report, for any game.
//!
//! - An [`Input`](input::Input) declares one value: its parameter, its box, its messages and its type. Its
//!   [`Kind`](input::Kind) is the sort of box that it has.
//! - That value is in the page's question, unless the input has a [`Home`](input::Home): a field of a
//!   [`Thing`](thing::Thing), which pages share.
//! - A [`Group`](input::Group) is inputs that belong together, and its [`Place`](input::Place) is where their boxes are.
//! - A thing is stored in [`Part`](thing::Part)s, and may have a [`Shelf`](thing::Shelf) of named copies.
//! - A [`Calculator`] lists its groups. Its [`Inputs`] hold the values, and a [`Slot`] is one parameter among them.

mod address;
mod calculator;
pub mod edition;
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
mod slot;
mod stated;
pub mod tabulate;
pub mod text;
pub mod thing;

pub use calculator::{Calculator, IS_CUT};
pub use game::{Catalogue, Catalogues, Download, Entry, Game, Listing, Page, Question, StatBlock, Topic};
pub use inputs::Inputs;
pub use job::{Answer, Context, Job, Run, Work};
pub use last::Last;
pub use link::{LINE, Link, VIEW_PARAMETERS};
pub use on_demand::OnDemand;
pub use report::Report;
pub use slot::{Mistake, Slot};
pub use text::{Lang, Say, Text};

#[doc(hidden)]
#[cfg(feature = "split")]
pub use wasm_split_helpers;
