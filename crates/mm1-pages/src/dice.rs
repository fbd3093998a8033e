//! Dice and modifiers as players write them.

use engine::{Say, formula};

/// `2d8 + 3`.
pub fn dice(count: i32, sides: i32, plus: i32) -> Say {
    let thrown = if count == 0 { String::new() } else { format!("{count}d{sides}") };
    Say::Plain(match plus {
        _ if count == 0 => plus.to_string(),
        0 => thrown,
        _ => format!("{thrown}\u{a0}{}\u{a0}{}", if plus > 0 { "+" } else { "−" }, plus.abs()),
    })
}

/// `+ 2` or `− 2`, for the middle of a sum.
pub fn plus(value: i32) -> Say {
    formula!("{0} {1}", if value < 0 { "−" } else { "+" }, value.abs())
}
