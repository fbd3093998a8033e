//! Item drops. Kills are independent, and luck plays no part.

use super::craft::COUNTABLE;
use odds::{Accuracy, Attrition, Binomial, Chance, Distribution, Mass, Pace, TIE};

/// How a server applies a rate to a drop's chance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum RateRule {
    /// Each whole 100% is a sure drop, and the rest is the chance of one more: L2jFrozen, Lucera, L2Scripts.
    #[default]
    Overflow,
    /// One roll, at 100% at most: L2J, Mobius, Sunrise.
    Capped,
    /// As many rolls as the rate, rounded up: aCis.
    Rolls,
}

/// How many times one kill drops an item.
#[derive(Clone, Copy, Debug)]
pub struct Yield {
    pub sure: f64,
    /// Each may give one more.
    pub rolls: f64,
    pub chance: Chance,
}

impl Yield {
    /// From the table's percent and the server's rate.
    pub fn new(percent: f64, rate: f64, rule: RateRule) -> Self {
        let raised = percent * rate;
        // 1/3 at × 3 is one sure drop, whatever the rounding.
        let sure = (raised / 100.0 + 1e-12).floor();
        let rest = raised - 100.0 * sure;
        match rule {
            RateRule::Rolls => Self { sure: 0.0, rolls: rate.ceil(), chance: Chance::percent(percent) },
            RateRule::Capped if sure > 0.0 => Self { sure: 1.0, rolls: 1.0, chance: Chance::NEVER },
            _ if sure > 0.0 && rest < 1e-9 => Self { sure, rolls: 1.0, chance: Chance::NEVER },
            _ => Self { sure, rolls: 1.0, chance: Chance::percent(rest) },
        }
    }

    pub fn mean(self) -> f64 {
        self.sure + self.rolls * self.chance.value()
    }

    pub fn is_one_roll(self) -> bool {
        self.sure == 0.0 && self.rolls == 1.0
    }

    /// The chance that a kill drops anything.
    pub fn any(self) -> Chance {
        if self.is_one_roll() { self.chance } else { Gathering::of_drops(self, 1).within(1.0) }
    }

    /// The drops of so many kills, besides the sure ones.
    fn rolled(self, kills: f64) -> Distribution {
        Binomial::new((kills * self.rolls) as u64, self.chance).successes
    }
}

/// The pieces that one drop gives: any number from `least` to `most`, each as likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pieces {
    pub least: usize,
    pub most: usize,
}

impl Pieces {
    pub const ONE: Self = Self { least: 1, most: 1 };

    pub fn mean(self) -> f64 {
        (self.least + self.most) as f64 / 2.0
    }
}

/// Killing until there is enough of an item.
pub struct Gathering {
    pub each: Yield,
    /// How many drops are enough.
    drops: Distribution,
    /// The same with the best luck and with the worst, which `drops` may leave out as too rare.
    extremes: [usize; 2],
    pub accuracy: Accuracy,
}

impl Gathering {
    pub fn of_drops(each: Yield, drops: usize) -> Self {
        Self { each, drops: Distribution::constant(drops), extremes: [drops; 2], accuracy: Accuracy::Exact }
    }

    pub async fn of_pieces(each: Yield, pieces: Pieces, wanted: usize, pace: &Pace) -> Self {
        let extremes = [pieces.most, pieces.least].map(|size| wanted.div_ceil(size));
        if extremes[0] == extremes[1] {
            return Self::of_drops(each, extremes[0]);
        }
        let share = 1.0 / (pieces.most - pieces.least + 1) as f64;
        let amounts: Vec<(u64, f64)> = (pieces.least..=pieces.most).map(|size| (size as u64, share)).collect();
        let piling =
            Attrition { total: wanted as u64, lands: Chance::ALWAYS, amounts: &amounts, undone: Chance::NEVER };
        let tries = piling.tries(pace).await;
        let mut drops = Mass::default();
        for (count, weight) in tries.counts {
            drops.add_at((count.round() as usize).clamp(extremes[0], extremes[1]), weight);
        }
        let drops = drops.normalised().unwrap_or(Distribution::constant(extremes[1]));
        Self { each, drops, extremes, accuracy: tries.accuracy }
    }

    /// The chance that so many kills are enough.
    pub fn within(&self, kills: f64) -> Chance {
        let Yield { sure, rolls, chance } = self.each;
        let fewest = kills * (sure + if chance.is_certain() { rolls } else { 0.0 });
        let most = kills * (sure + if chance.is_never() { 0.0 } else { rolls });
        let [luckiest, unluckiest] = self.extremes.map(|drops| drops as f64);
        // So far above the need, no weight is left below it, and the distribution would be millions of cells wide.
        let is_plenty = kills * self.each.mean() > 2.0 * unluckiest + 5000.0;
        let enough = if is_plenty { Chance::ALWAYS } else { self.enough(self.each.rolled(kills), sure * kills) };
        enough.possible_if(most >= luckiest).uncertain_if(fewest < unluckiest)
    }

    fn enough(&self, rolled: Distribution, sure: f64) -> Chance {
        // Both tails are summed from their small ends, so that neither is found as 1 less the other.
        let needs: Vec<(usize, f64)> = self.drops.iter().collect();
        let (mut met, mut unmet) = (vec![0.0; needs.len() + 1], vec![0.0; needs.len() + 1]);
        for place in 0..needs.len() {
            met[place + 1] = met[place] + needs[place].1;
            let from_end = needs.len() - 1 - place;
            unmet[from_end] = unmet[from_end + 1] + needs[from_end].1;
        }
        let (mut yes, mut no) = (0.0, 0.0);
        for (count, weight) in rolled.iter() {
            let place = needs.partition_point(|(need, _)| *need <= count + sure as usize);
            yes += weight * met[place];
            no += weight * unmet[place];
        }
        Chance::weighed(yes, no)
    }

    /// Whether doubles can count its rolls in ones.
    pub fn is_countable(&self) -> bool {
        self.each.mean() == 0.0 || self.drops.mean() / self.each.mean() * self.each.rolls < COUNTABLE
    }

    /// The fewest kills that are enough with chance `share`; infinite if none are.
    pub fn kills_for(&self, share: f64) -> f64 {
        let is_enough = |kills: u64| self.within(kills as f64).value() >= share - TIE;
        if is_enough(0) {
            return 0.0;
        } else if self.each.mean() == 0.0 {
            return f64::INFINITY;
        }
        // `low` is never enough and `high` always is, by Markov's inequality.
        let most_on_average = (self.extremes[1] as f64 + self.each.sure) / self.each.mean() + 1.0;
        let (mut low, mut high) = (0, (most_on_average / (1.0 - share)).ceil() as u64);
        while high - low > 1 {
            let middle = low.midpoint(high);
            if is_enough(middle) {
                high = middle;
            } else {
                low = middle;
            }
        }
        high as f64
    }

    pub async fn mean_kills(&self, pace: &Pace) -> f64 {
        /// Far below the rounding of a sum.
        const NEGLIGIBLE: f64 = 1e-18;
        if self.extremes[1] == 0 {
            return 0.0;
        } else if self.each.is_one_roll() || self.each.mean() == 0.0 {
            return self.drops.mean() / self.each.mean();
        }
        let any = self.each.any().value();
        let rolled = self.each.rolled(1.0);
        let outcomes = rolled.iter().map(|(count, weight)| (count + self.each.sure as usize, weight));
        let outcomes: Vec<(usize, f64)> =
            outcomes.filter(|&(count, weight)| count > 0 && weight > NEGLIGIBLE * any).collect();
        // The mean kills for each number of drops: one kill, and then the mean for what it leaves.
        let mut means = vec![0.0];
        for need in 1..=self.drops.max() {
            let short = outcomes.iter().take_while(|(count, _)| *count < need);
            let later: f64 = short.map(|(count, weight)| weight * means[need - count]).sum();
            means.push((1.0 + later) / any);
            pace.spend(4 * outcomes.len()).await;
        }
        self.drops.iter().map(|(need, weight)| weight * means[need]).sum()
    }
}
