//! A party against a group of monsters, played out with dice. With one on each side it is the duel, and shares
//! nothing with the duel's solver but the rules.

mod differences;
mod ending;
mod fight;
mod heroes;
mod monsters;
mod rounds;
mod sides;
mod tactics;
mod tally;

pub use ending::{Ending, Event, State};
pub use sides::{Battle, Ground, MAX_MONSTERS, Member};
pub use tactics::{Tactic, USUAL_HEALING, strongest_spell};
pub use tally::Tally;
