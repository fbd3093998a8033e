//! The files that servers really keep their rates and bonuses in.
//!
//! Each file is read on its own. [`Reading`] then chooses between copies, and joins the rest into [`Contents`].

mod contents;
mod copies;
mod groups;
pub mod keys;
mod ladders;
mod multipliers;
mod properties;
mod reading;
mod relevance;
mod settings;
mod xml;

pub use contents::{
    Answer, Contents, Doubt, Entry, Fate, FileError, List, MAX_LISTS, MAX_NAME, Needed, Origin, Remark, ladder_of,
};
pub use multipliers::{MOST_ITEM_RATES, MOST_MULTIPLIER, Multiplier, Multipliers};
pub use reading::Reading;
