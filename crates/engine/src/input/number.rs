//! Reads numbers as players type them.

use crate::{Say, say};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub min: f64,
    pub max: f64,
    pub whole: bool,
    /// Whether `1.5kk` and `1.5m` are understood.
    pub shorthand: bool,
    /// Whether `x5` is understood.
    pub is_multiplier: bool,
}

impl Range {
    pub const fn whole(min: i32, max: i32) -> Self {
        Self { min: min as f64, max: max as f64, whole: true, shorthand: false, is_multiplier: false }
    }

    pub const fn decimal(min: f64, max: f64) -> Self {
        Self { min, max, whole: false, shorthand: false, is_multiplier: false }
    }

    pub const fn multiplier(min: f64, max: f64) -> Self {
        Self { is_multiplier: true, ..Self::decimal(min, max) }
    }

    /// The value, or a message with the cause and the allowed range.
    pub fn read(&self, typed: &str) -> Result<f64, Say> {
        self.value(typed).map_err(|cause| {
            let (min, max) = (Say::Precise(self.min), Say::Precise(self.max));
            if self.whole {
                say!("{0}. Enter a whole number from {1} to {2}.", cause, min, max)
            } else {
                say!("{0}. Enter a number from {1} to {2}.", cause, min, max)
            }
        })
    }

    fn value(&self, typed: &str) -> Result<f64, Say> {
        let text = typed.trim().trim_end_matches('%').trim_end();
        if typed.trim().is_empty() {
            return Err(say!("it is empty"));
        }
        let unreadable = || say!("“{0}” is not a number", quoted(typed));
        let text = if self.is_multiplier { without_times_sign(text) } else { text };
        let (digits, scale) = if self.shorthand { digits_and_scale(text) } else { (text, 1.0) };
        let (value, as_thousands) = spelled(digits.trim_end()).ok_or_else(unreadable)?;
        let mut value = value * scale;
        if scale > 1.0 {
            value = (value * 1e3).round() / 1e3;
        }
        // A point is the links' own decimal mark, so it is in doubt only where no fraction is allowed, or in a price
        // with a last zero, which no link has.
        let padded_price = self.shorthand && scale == 1.0 && digits.ends_with('0');
        let in_doubt = |large: &f64| {
            (digits.contains(',') || self.whole || padded_price)
                && (large.abs() * scale <= self.max || value.fract() == 0.0)
        };
        if let Some(large) = as_thousands.filter(in_doubt) {
            let small = Say::Precise(large / 1000.0);
            return Err(say!(
                "does “{0}” mean {1} or {2}? Write it without the mark, or with fewer decimals",
                quoted(typed),
                large.to_string(),
                small
            ));
        }
        if !(self.min..=self.max).contains(&value) {
            Err(say!("{0} is out of range", quoted(typed)))
        } else if self.whole && value.fract() != 0.0 {
            Err(say!("{0} is not whole", quoted(typed)))
        } else {
            Ok(value + 0.0)
        }
    }
}

/// In Latin and in Cyrillic letters, on either side of the number.
fn without_times_sign(text: &str) -> &str {
    const SIGNS: [char; 6] = ['x', 'X', 'х', 'Х', '×', '*'];
    text.strip_prefix(SIGNS).or(text.strip_suffix(SIGNS)).unwrap_or(text).trim()
}

/// Each `k` is a thousand, and one `m` a million.
fn digits_and_scale(text: &str) -> (&str, f64) {
    if let Some(digits) = text.strip_suffix(['m', 'M', 'м', 'М']) {
        return (digits, 1e6);
    }
    let digits = text.trim_end_matches(['k', 'K', 'к', 'К']);
    (digits, 1000f64.powi(text[digits.len()..].chars().count().min(9) as i32))
}

/// The start of what was typed, short enough to repeat in a message.
pub fn quoted(typed: &str) -> String {
    let mut chars = typed.trim().chars();
    let start: String = chars.by_ref().take(24).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

/// The number, and its other reading if its only mark could be grouping thousands.
fn spelled(text: &str) -> Option<(f64, Option<f64>)> {
    /// Links spell a number without an exponent, which for the smallest takes 326 characters.
    const LONGEST: usize = 400;
    let (sign, text) = match text.strip_prefix(['-', '−', '–']) {
        Some(rest) => (-1.0, rest.trim_start()),
        None => (1.0, text.strip_prefix('+').unwrap_or(text).trim_start()),
    };
    if !text.starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == ',') || text.len() > LONGEST {
        return None;
    }
    let mark = text.rfind(['.', ',']).filter(|&at| !text[..at].contains(char::from(text.as_bytes()[at])));
    let (whole, fraction) = mark.map_or((text, ""), |at| (&text[..at], &text[at + 1..]));
    let groups: Vec<&str> = whole.split(|c: char| c.is_whitespace() || matches!(c, '.' | ',' | '\'')).collect();
    let leads = (1..=3).contains(&groups[0].len()) && !groups[0].starts_with('0');
    if groups.len() > 1 && !(leads && groups[1..].iter().all(|group| group.len() == 3)) {
        return None;
    }
    let plain = if mark.is_some() { groups.concat() + "." + fraction } else { groups.concat() };
    let thousands =
        (groups.len() == 1 && leads && fraction.len() == 3 && fraction.bytes().all(|byte| byte.is_ascii_digit()))
            .then(|| [whole, fraction].concat().parse::<f64>().ok())
            .flatten();
    Some((sign * plain.parse::<f64>().ok()?, thousands.map(|value| sign * value)))
}
