//! A way of fighting, and the time that it takes to kill.
//!
//! Whenever the character is free it uses the first skill that is ready. No roll changes that timeline, so the time to
//! kill follows from the sum of the damage.

use super::fight::{Assault, Fighter};
use super::skill::{Action, Exchange};
use super::wounds::{Blow, Wounds};
use crate::catalogue::{Active, Needs};
use crate::character::build::Build;
use odds::{Accuracy, Chance, Pace, Tries};

pub const MAX_SKILLS: usize = 4;
/// Two moments closer than this are one.
const INSTANT: f64 = 1e-9;
/// The timeline is sampled for this long to estimate a fight, and a fight longer than `MOST_ACTIONS` gets a normal curve.
const SAMPLED_ACTIONS: usize = 300;
const MOST_ACTIONS: f64 = 3000.0;

/// How much work a time to kill may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Exact for any ordinary fight.
    Full,
    /// On a coarse grid, to compare hundreds of fights.
    Quick,
}

impl Effort {
    /// The most multiplications, and the chance still to be alive at which a fight is over.
    fn limits(self) -> (f64, f64) {
        match self {
            Self::Full => (3e8, 1e-14),
            Self::Quick => (1e5, 1e-6),
        }
    }
}

pub struct Rotation {
    /// By priority. The last is the swing, unless there is a spell to wait for.
    pub actions: Vec<Action>,
}

/// When the target dies.
#[derive(Clone, Debug)]
pub struct Kill {
    /// Counted in seconds.
    pub seconds: Tries,
    /// The earliest and the latest that it can be.
    bounds: (f64, f64),
}

/// How a fight ends for one side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    pub win: Chance,
    pub draw: Chance,
    pub lose: Chance,
}

impl Kill {
    pub fn of(assault: &Assault) -> Self {
        let (each, tries) = (assault.strike.seconds, &assault.tries);
        let counts = tries.counts.iter().map(|&(count, chance)| (count * each, chance)).collect();
        let seconds = Tries { counts, mean: tries.mean * each, mean_error: tries.mean_error * each, ..*tries };
        Self { seconds, bounds: (assault.bounds.0 * each, assault.bounds.1 * each) }
    }

    /// For a side that begins so many seconds late.
    pub fn delayed(mut self, seconds: f64) -> Self {
        for (time, _) in &mut self.seconds.counts {
            *time += seconds;
        }
        self.seconds.mean += seconds;
        Self { bounds: (self.bounds.0 + seconds, self.bounds.1 + seconds), ..self }
    }

    /// The chance to be done by then.
    pub fn within(&self, seconds: f64) -> Chance {
        let done = self.seconds.counts.iter().take_while(|(time, _)| *time <= seconds).map(|(_, chance)| chance).sum();
        Chance::new(done).uncertain_if(seconds < self.bounds.1)
    }

    fn no_later_than(&self, rival: &Self) -> Chance {
        let raced = self.seconds.beats(1.0, &rival.seconds, 1.0);
        // The far tails are not followed, so digits that small would be wrong.
        let raced = if raced.value() < 1e-11 {
            Chance::NEVER
        } else if (!raced).value() < 1e-11 {
            Chance::ALWAYS
        } else {
            raced
        };
        raced
            .possible_if(self.bounds.0 <= rival.bounds.1 + INSTANT)
            .uncertain_if(self.bounds.1 > rival.bounds.0 + INSTANT)
    }

    /// Killing hits that land together are a draw between players. Against a monster they are a win.
    pub fn against(&self, rival: &Self, is_pvp: bool) -> Outcome {
        let lose = !self.no_later_than(rival);
        let win = if is_pvp { !rival.no_later_than(self) } else { !lose };
        let draw = 1.0 - win.value() - lose.value();
        Outcome { win, draw: Chance::new(if draw < 1e-11 { 0.0 } else { draw }), lose }
    }
}

impl Exchange<'_> {
    /// Skills that deal no damage play no part.
    pub fn rotation(&self, skills: &[Active]) -> Rotation {
        let attacks = skills.iter().filter(|active| active.is_attack());
        let mut actions: Vec<Action> = attacks.clone().filter_map(|&active| self.action(active)).collect();
        if attacks.clone().all(|active| active.spell.is_none()) {
            actions.push(self.swing());
        }
        Rotation { actions }
    }

    /// Whether the build can use the skill on this target, with its weapon.
    pub fn suits(&self, active: &Active, build: &Build) -> bool {
        active.reach.needs != Some(Needs::Corpse) && self.can_affect(active) && build.is_armed_for(active)
    }

    /// Swings alone, against HP and any CP.
    pub async fn assault(&self, action: &Action, pace: &Pace) -> Assault {
        let hp = self.target.fighter.hp + self.target.cp_against(self.attacker);
        Assault::new(action.strike.clone(), &Fighter { hp, ..self.target.fighter }, pace).await
    }

    pub async fn kill(&self, rotation: &Rotation, effort: Effort, pace: &Pace) -> Kill {
        match &rotation.actions[..] {
            [swing @ Action { active: None, .. }] if effort == Effort::Full => {
                Kill::of(&self.assault(swing, pace).await)
            }
            _ => {
                rotation
                    .kill(
                        self.target.fighter.hp,
                        self.target.cp_against(self.attacker),
                        self.target.is_player,
                        effort,
                        pace,
                    )
                    .await
            }
        }
    }
}

/// Means over the start of a timeline, for one action.
#[derive(Default)]
struct Sample {
    seconds: f64,
    damage: f64,
    variance: f64,
    third_moment: f64,
    lethal: f64,
    outcomes: f64,
    largest: f64,
}

impl Rotation {
    /// Each action in turn, by its index, with the moment at which it lands.
    pub fn timeline(&self) -> impl Iterator<Item = (usize, f64)> + '_ {
        let (mut now, mut ready) = (0.0f64, vec![0.0f64; self.actions.len()]);
        std::iter::from_fn(move || {
            now = now.max(ready.iter().copied().reduce(f64::min)?);
            let next = ready.iter().position(|&ready| ready <= now + INSTANT)?;
            ready[next] = now + self.actions[next].reuse_seconds;
            now += self.actions[next].strike.seconds;
            Some((next, now))
        })
    }

    /// Mean damage a second over a long fight, without lethals.
    pub fn damage_per_second(&self) -> f64 {
        let sample = self.sample(f64::INFINITY);
        sample.damage / sample.seconds
    }

    /// The mean number of times that each action is used before the target dies.
    pub fn uses(&self, kill: &Kill) -> Vec<f64> {
        let mut uses = vec![0.0; self.actions.len()];
        let (mut alive, mut deaths) = (1.0, kill.seconds.counts.iter().peekable());
        let (mut last, limit) = (0.0, 10 * MOST_ACTIONS as usize);
        for (index, lands) in self.timeline().take(limit) {
            while let Some((_, chance)) = deaths.next_if(|(time, _)| *time < lands - INSTANT) {
                alive -= chance;
            }
            if deaths.peek().is_none() {
                return uses;
            }
            uses[index] += alive;
            last = lands;
        }
        uses.into_iter()
            .map(|count| if count > 0.0 { count * (kill.seconds.mean / last).max(1.0) } else { 0.0 })
            .collect()
    }

    /// What a kill costs on average.
    pub fn mp(&self, kill: &Kill) -> f64 {
        if self.actions.iter().all(|action| action.mp == 0) {
            return 0.0;
        }
        self.actions
            .iter()
            .zip(self.uses(kill))
            .filter(|(action, _)| action.mp > 0)
            .map(|(action, uses)| f64::from(action.mp) * uses)
            .sum()
    }

    fn sample(&self, total: f64) -> Sample {
        let mut shares = vec![0.0; self.actions.len()];
        let mut sample = Sample::default();
        for (index, lands) in self.timeline().take(SAMPLED_ACTIONS) {
            shares[index] += 1.0 / SAMPLED_ACTIONS as f64;
            sample.seconds = lands / SAMPLED_ACTIONS as f64;
        }
        for (action, share) in self.actions.iter().zip(shares).filter(|(_, share)| *share > 0.0) {
            let hit = action.strike.hit.value();
            let moment = |power: &dyn Fn(f64) -> f64| {
                let landed: f64 =
                    action.strike.damage.iter().map(|&(amount, chance)| chance * power(total.min(amount as f64))).sum();
                hit * landed + (1.0 - hit) * power(0.0)
            };
            let mean = moment(&|amount| amount);
            sample.damage += share * mean;
            sample.variance += share * moment(&|amount| (amount - mean).powi(2));
            sample.third_moment += share * moment(&|amount| (amount - mean).abs().powi(3));
            sample.lethal += share * hit * (action.half_lethal.value() + action.full_lethal.value());
            sample.outcomes += share * action.strike.damage.len() as f64;
            sample.largest =
                sample.largest.max(total.min(action.strike.damage.last().map_or(0.0, |last| last.0 as f64)));
        }
        sample
    }

    async fn kill(&self, hp: f64, cp: f64, is_player: bool, effort: Effort, pace: &Pace) -> Kill {
        let (total, (most_work, done)) = (hp + cp, effort.limits());
        let (sample, bounds) = (self.sample(total), self.bounds(hp, cp));
        let by_damage = total / sample.damage + 1.0;
        // Lethals end even a long fight, but spread the damage over all of HP.
        let is_lethal = sample.lethal > 0.0;
        let actions =
            if is_lethal && !is_player { by_damage.min(total.log2() * 10.0 / sample.lethal) } else { by_damage };
        if actions > MOST_ACTIONS {
            return Kill { seconds: sample.normal(total), bounds };
        }
        let spread = 12.0 * (sample.variance * actions).sqrt() + sample.largest;
        let window = if is_lethal { total } else { spread.min(total) };
        let crossing =
            if is_lethal && cp > 0.0 && self.actions.iter().any(|action| action.ignores_cp) { hp / 10.0 } else { 0.0 };
        let work = |unit: f64| {
            (actions + 10.0) * (window / unit) * (sample.outcomes.min(sample.largest / unit) + crossing / unit + 6.0)
        };
        let too_fine = |unit: f64| work(unit) > most_work || window / unit > 1e6;
        let unit =
            std::iter::successors(Some(1.0), |unit| Some(unit * 2.0)).find(|&unit| !too_fine(unit)).unwrap_or(1.0);
        let blows: Vec<Blow> = self.actions.iter().map(|action| Blow::new(action, total, unit)).collect();
        let (mut wounds, mut alive, mut counts) = (Wounds::new(hp, cp, is_player, unit), 1.0, Vec::new());
        for (index, lands) in self.timeline() {
            wounds.take(&blows[index]);
            let left = wounds.alive();
            // Less than this is rounding, and is left for a later action.
            if alive - left > 1e-13 * alive {
                counts.push((lands, alive - left));
                alive = left;
            }
            pace.spend(wounds.width() * (sample.outcomes + crossing / unit + 20.0) as usize + 200).await;
            if left < done {
                break;
            }
        }
        let mean = counts.iter().map(|(time, chance)| time * chance).sum();
        let accuracy = if unit == 1.0 { Accuracy::Exact } else { Accuracy::rounded(unit, actions, total) };
        Kill { seconds: Tries { counts, accuracy, mean, mean_error: 0.0 }, bounds }
    }

    /// The first moment at which the target can be dead, and one by which it must be.
    fn bounds(&self, hp: f64, cp: f64) -> (f64, f64) {
        let (mut most, mut most_direct, mut least, mut earliest, mut sampled) = (0.0, 0.0, 0.0, None, 0.0);
        for (index, lands) in self.timeline().take(MOST_ACTIONS as usize) {
            let action = &self.actions[index];
            let amount = |entry: Option<&(u64, f64)>| entry.map_or(0.0, |entry| entry.0 as f64);
            let highest = if action.strike.hit.is_never() { 0.0 } else { amount(action.strike.damage.last()) };
            *(if action.ignores_cp { &mut most_direct } else { &mut most }) += highest;
            least += if action.strike.hit.is_certain() { amount(action.strike.damage.first()) } else { 0.0 };
            earliest = earliest.or((most_direct + (most - cp).max(0.0) >= hp).then_some(lands));
            most += if action.can_be_lethal() && highest > 0.0 { hp + cp } else { 0.0 };
            if least >= hp + cp {
                return (earliest.unwrap_or(lands), lands);
            }
            sampled = lands;
            if earliest.is_some() && least == 0.0 && lands > 100.0 {
                break;
            }
        }
        (earliest.unwrap_or(sampled), f64::INFINITY)
    }
}

impl Sample {
    fn normal(&self, total: f64) -> Tries {
        let actions = total / self.damage;
        if !actions.is_finite() {
            return Tries {
                counts: vec![(f64::INFINITY, 1.0)],
                accuracy: Accuracy::Exact,
                mean: f64::INFINITY,
                mean_error: 0.0,
            };
        }
        let deviation = (self.variance * actions).sqrt() / self.damage;
        Tries::normal(
            actions * self.seconds,
            deviation * self.seconds,
            self.third_moment / self.variance.powf(1.5) / actions.sqrt(),
        )
    }
}
