//! Compounding: two items of one level make one of the next. Luck plays no part.

use odds::{Chance, Mass, Pace, TIE};

/// Counts this much less likely than the likeliest are not followed.
const NEGLIGIBLE: f64 = 1e-30;
/// A chance below this rests on those counts, so its digits would be wrong.
const UNRESOLVED: f64 = 1e-20;

/// What an attempt takes, and what a failure destroys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    LoseOne,
    LoseBoth,
    /// One item and a catalyst. A failure destroys the item.
    Catalyst,
}

/// Making one item of a level from those of a lower one, compounding whenever two are at hand.
///
/// ```
/// use lineage2::upgrades::compound::{Compounding, Way};
///
/// let mut jewels = Compounding::new(&[50.0], Way::LoseOne);
/// assert_eq!(jewels.mean(), 3.0);
/// assert_eq!(odds::finish(jewels.within(3, &Default::default())).value(), 0.75);
/// ```
pub struct Compounding {
    rates: Vec<Chance>,
    way: Way,
    /// The chance to get there, by step and by the number of items at that step.
    known: Vec<Vec<Option<Chance>>>,
}

impl Compounding {
    /// `percents` has each step on the way.
    pub fn new(percents: &[f64], way: Way) -> Self {
        let rates = percents.iter().map(|&percent| Chance::percent(percent)).collect();
        Self { rates, way, known: vec![Vec::new(); percents.len()] }
    }

    /// The mean number of items that one of the next level takes at a step.
    pub fn per_item(&self, step: usize) -> f64 {
        let rate = self.rates[step].value();
        match self.way {
            Way::LoseOne => 1.0 + 1.0 / rate,
            Way::LoseBoth => 2.0 / rate,
            Way::Catalyst => 1.0 / rate,
        }
    }

    /// The mean number of attempts, at all levels together.
    pub fn attempts(&self) -> f64 {
        (0..self.rates.len()).fold(0.0, |below, step| below * self.per_item(step) + 1.0 / self.rates[step].value())
    }

    fn each_attempt(&self) -> usize {
        if self.way == Way::Catalyst { 1 } else { 2 }
    }

    pub fn mean(&self) -> f64 {
        (0..self.rates.len()).map(|step| self.per_item(step)).product()
    }

    /// The chance to make one or more from `have`.
    pub async fn within(&mut self, have: usize, pace: &Pace) -> Chance {
        // Working from the top step down leaves each count one short sum, so the work can pause.
        let mut spans = vec![(have, have + 1)];
        for step in 1..self.rates.len() {
            let (fewest, most) = (spans[step - 1].0, spans[step - 1].1 - 1);
            spans.push((self.made(step - 1, fewest).start(), self.made(step - 1, most).end()));
        }
        for (step, (start, end)) in spans.into_iter().enumerate().rev() {
            for count in start..end {
                if self.known(step, count).is_none() {
                    self.chance(step, count);
                    pace.spend(200 * count.isqrt()).await;
                }
            }
        }
        let chance = self.chance(0, have);
        let enough = have as f64 >= (self.each_attempt() as f64).powi(self.rates.len() as i32);
        let possible = enough && !self.rates.iter().any(|rate| rate.is_never());
        let resolved = if chance.value() < UNRESOLVED { Chance::NEVER } else { chance };
        resolved.possible_if(possible).uncertain_if(!self.rates.iter().all(|rate| rate.is_certain()))
    }

    /// The fewest items that are enough with chance `share`; infinite if none are.
    pub async fn enough(&mut self, share: f64, pace: &Pace) -> f64 {
        if !self.mean().is_finite() {
            return f64::INFINITY;
        }
        let (mut low, mut high) = (0, self.mean().ceil() as usize);
        while self.within(high, pace).await.value() < share - TIE {
            (low, high) = (high, high + high.div_ceil(2));
        }
        while high - low > 1 {
            let middle = low.midpoint(high);
            *(if self.within(middle, pace).await.value() < share - TIE { &mut low } else { &mut high }) = middle;
        }
        high as f64
    }

    fn known(&self, step: usize, count: usize) -> Option<Chance> {
        match self.known.get(step) {
            Some(known) => *known.get(count)?,
            None => Some(Chance::when(count > 0)),
        }
    }

    fn chance(&mut self, step: usize, count: usize) -> Chance {
        if let Some(chance) = self.known(step, count) {
            return chance;
        }
        let (mut yes, mut no) = (0.0, 0.0);
        for (made, weight) in self.made(step, count).iter() {
            let onward = self.chance(step + 1, made);
            yes += weight * onward.value();
            no += weight * (!onward).value();
        }
        let (chance, known) = (Chance::weighed(yes, no), &mut self.known[step]);
        // The first step is asked about few counts, which may be large.
        if step > 0 {
            known.resize(known.len().max(count + 1), None);
            known[count] = Some(chance);
        }
        chance
    }

    /// How many of the next level `count` items make.
    fn made(&self, step: usize, count: usize) -> Mass {
        let rate = self.rates[step];
        let (yes, no, pairs) = (rate.value(), (!rate).value(), count / self.each_attempt());
        if pairs == 0 || rate.is_never() || rate.is_certain() {
            return Mass::at(if rate.is_certain() { pairs } else { 0 }, 1.0);
        }
        if self.way != Way::LoseOne {
            let ratio = |made: f64| (pairs as f64 - made) / (made + 1.0) * yes / no;
            return around(pairs as f64 * yes, pairs, &ratio, 1.0);
        }
        // A success uses two items and a failure one. These are the successes of runs that pass through a total.
        let using = |total: usize, scale: f64| {
            let used = total as f64;
            let ratio = |made: f64| {
                (used - 2.0 * made) * (used - 2.0 * made - 1.0) / ((made + 1.0) * (used - made)) * yes / (no * no)
            };
            let passes = (1.0 + yes * (-yes).powi(total as i32)) / (1.0 + yes);
            around(used * yes / (1.0 + yes), total / 2, &ratio, passes * scale)
        };
        // It ends with one item left, or with a success on the last two.
        let mut made = using(count - 1, 1.0);
        made.add_moved(&using(count - 2, yes), &Mass::at(1, 1.0), 1.0, usize::MAX);
        made
    }
}

/// Weights from 0 to `last` that sum to `total`, given each one's `ratio` to the one before it and roughly their peak.
fn around(peak: f64, last: usize, ratio: &dyn Fn(f64) -> f64, total: f64) -> Mass {
    let (mut first, mut weight) = ((peak as usize).min(last), 1.0);
    while first > 0 && weight > NEGLIGIBLE {
        first -= 1;
        weight /= ratio(first as f64);
    }
    let mut weights = Vec::new();
    for count in first..=last {
        weights.push(weight);
        weight *= ratio(count as f64);
        if count as f64 > peak && weight < NEGLIGIBLE {
            break;
        }
    }
    let scale = total / weights.iter().sum::<f64>();
    for weight in weights.iter_mut() {
        *weight *= scale;
    }
    Mass::from_cells(first, weights)
}
