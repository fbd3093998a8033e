//! Item drops. Kills are independent, and luck plays no part.

use odds::Chance;

/// The chance of one kill, from the table's percent and the server's multiplier.
pub fn chance(percent: f64, multiplier: f64) -> Chance {
    Chance::percent(percent * multiplier)
}
