//! The files that servers really keep their rates and bonuses in.

mod contents;
mod groups;
mod keys;
mod properties;
mod reading;
mod xml;

pub use contents::{Answer, Contents, Doubt, FileError, List, MAX_LISTS, MAX_NAME, Origin, Reason, Remark, ladder_of};
pub use keys::Multiplier;
pub use reading::Reading;
