//! What rolled fights give.

use engine::Say;
use mm1::combat::battle::Tally;

/// The share of the fights, with the digits that so many of them give.
pub fn sampled(tally: &Tally, count: usize) -> Say {
    Say::Sampled(tally.share(count), tally.fights)
}
