use super::Tone;
use crate::text::ToSay;
use crate::{Say, formula, say};

/// A figure by which the choices of a picker are compared.
#[derive(Clone, Debug, PartialEq)]
pub struct Gauge {
    pub label: Say,
    pub value: Say,
    pub less_is_better: bool,
    /// A change no larger than this may be only the dice's.
    pub noise: f64,
}

impl Gauge {
    pub fn more(label: &dyn ToSay, value: &dyn ToSay) -> Self {
        Self { label: label.to_say(), value: value.to_say(), less_is_better: false, noise: 0.0 }
    }

    pub fn less(label: &dyn ToSay, value: &dyn ToSay) -> Self {
        Self { less_is_better: true, ..Self::more(label, value) }
    }

    /// Higher is better.
    pub fn merit(&self) -> f64 {
        self.value.number().map_or(f64::NEG_INFINITY, |value| if self.less_is_better { -value } else { value })
    }

    /// How it differs from what it was, unless that is too little to print.
    pub fn change_from(&self, before: &Self) -> Option<(Say, Tone)> {
        let difference = self.value.number()? - before.value.number()?;
        let is_chance = matches!(self.value, Say::Chance(_) | Say::Sampled(..));
        let shown = (difference * if is_chance { 1000.0 } else { 10.0 }).round() / 10.0;
        let change = match shown {
            _ if shown == 0.0 || shown.is_nan() || difference.abs() <= self.noise.max(before.noise) => return None,
            _ if shown.is_infinite() => formula!("→ {0}", self.value),
            _ if is_chance => say!("{0} points", Say::Signed(shown)),
            _ => Say::Signed(shown),
        };
        Some((
            formula!("{0}\u{a0}{1}", self.label, change),
            if self.merit() > before.merit() { Tone::Good } else { Tone::Bad },
        ))
    }
}
