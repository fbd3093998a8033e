//! One fight, played with dice. Skills and stuns break the fixed timeline, so the fight, PvP and every hunt ask this.
//!
//! Two sides act until one has fallen. Each member attacks the first of the other side that still stands. Whenever it is
//! free it begins the first of its attacks that is available, and all of that lands when it ends.

mod attack;
mod play;
mod tally;

pub use attack::{Affliction, Attack, Damage, Hold, Shot};
pub use play::{Battle, Contender, MOST_ATTACKS, MOST_SECONDS};
pub use tally::{Tally, Totals};
