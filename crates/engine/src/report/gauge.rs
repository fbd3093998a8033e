use super::Tone;
use crate::text::ToSay;
use crate::{Say, formula, say};
use std::cmp::Ordering;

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

    /// Orders choices by the gauge at `lead`, the best first. Those within its noise of the best that is left are tied.
    /// A tie falls to the exact gauges in their order, and then to the price. What has no price, or no gauges, is last.
    pub fn rank<'a, T>(choices: Vec<T>, lead: usize, weigh: impl Fn(&T) -> (&'a [Self], Option<i32>)) -> Vec<T> {
        let weighed = choices.into_iter().map(|choice| {
            let (gauges, price) = weigh(&choice);
            let (merit, noise) =
                gauges.get(lead).map_or((f64::NEG_INFINITY, 0.0), |gauge| (gauge.merit(), gauge.noise));
            (Standing { merit, noise, tier: 0, gauges, price: price.unwrap_or(i32::MAX) }, choice)
        });
        let mut ranked = odds::sorted_by(weighed.collect(), |(one, _), (other, _)| other.merit.total_cmp(&one.merit));
        let mut leader = 0;
        for place in 0..ranked.len() {
            if ranked[place].0.is_clearly_behind(&ranked[leader].0) {
                leader = place;
            }
            ranked[place].0.tier = leader;
        }
        let ranked = odds::sorted_by(ranked, |(one, _), (other, _)| one.compare(other));
        ranked.into_iter().map(|(_, choice)| choice).collect()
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

/// What decides a choice's place in a ranking.
struct Standing<'a> {
    merit: f64,
    noise: f64,
    /// The same for choices that are tied, and lower for better ones.
    tier: usize,
    gauges: &'a [Gauge],
    price: i32,
}

impl Standing<'_> {
    fn is_clearly_behind(&self, leader: &Self) -> bool {
        self.merit < leader.merit - leader.noise.max(self.noise)
    }

    fn exact_merits(&self) -> impl Iterator<Item = f64> {
        self.gauges.iter().filter(|gauge| gauge.noise == 0.0).map(Gauge::merit)
    }

    /// The better is the lesser.
    fn compare(&self, other: &Self) -> Ordering {
        let by_gauges = || other.exact_merits().partial_cmp(self.exact_merits()).unwrap_or(Ordering::Equal);
        self.tier.cmp(&other.tier).then_with(by_gauges).then(self.price.cmp(&other.price))
    }
}
