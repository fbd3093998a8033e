//! Times in the unit that a player would say them in.

use engine::report::Figure;
use engine::{Say, Text, say};

/// Nobody reads more seconds than this at a glance.
const MANY_SECONDS: f64 = 600.0;
const MANY_MINUTES: f64 = 120.0;

/// A long time is also given in minutes or hours.
pub fn figure(name: &str, label: Text, seconds: f64) -> Figure {
    let minutes = seconds / 60.0;
    let longer = if minutes < MANY_MINUTES {
        say!("{0} min", Say::Rounded(minutes))
    } else {
        say!("{0} h", Say::Rounded(minutes / 60.0))
    };
    Figure::new(name, &label, &seconds).noted(longer.only_if(seconds >= MANY_SECONDS && seconds.is_finite()))
}

/// The minutes, or nothing for a longer time.
pub fn under_an_hour(hours: f64) -> Say {
    say!("{0} min", (60.0 * hours).ceil()).only_if(hours > 0.0 && hours < 1.0)
}
