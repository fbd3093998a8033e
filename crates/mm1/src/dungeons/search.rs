//! Finds a good way and policy for a place, and ranks the places.
//!
//! A place is studied in stages, which do not depend on any other place. So the ranking and the place's own page agree.

use super::outing::{Company, Outing, Policy};
use super::place::{Place, Traveller};
use super::trial::Trial;
use super::way::Way;
use odds::{Dice, Pace};

/// So many of the best places are studied to the end.
pub const BEST_PLACES: usize = 10;
/// And so many of the most hopeful have their policy tuned.
const HOPEFUL_PLACES: usize = 36;
/// The effort that each rival gets at a glance, when tuning, and when tuning again; and that the chosen one then gets.
const GLANCE: usize = 50;
const TUNING: usize = 160;
const RETUNING: usize = 700;
pub const MEASURING: usize = 8000;
const GLANCES_A_DRAFT: usize = 10;
const FIGHTS: [usize; 9] = [1, 2, 3, 5, 8, 12, 20, 30, 50];
const RESTS: [i32; 3] = [30, 60, 90];
const SPELL_POINTS: [i32; 3] = [0, 35, 70];
/// Where every search begins.
const CAREFUL: Policy = Policy { fights: 1, rest_below_hp: 60, rest_below_spell_points: 35, retreat_from: None };
/// Another town must give this many times more than the party's own.
const WORTH_MOVING: f64 = 1.1;

/// The parts of the policy that the player has fixed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Orders {
    pub fights: Option<usize>,
    pub rest_below_hp: Option<i32>,
    pub rest_below_spell_points: Option<i32>,
    pub retreat_from: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Glanced,
    Tuned,
    Measured,
}

#[derive(Clone)]
pub struct Study {
    pub trial: Trial,
    pub stage: Stage,
}

#[derive(Clone)]
pub struct Search {
    pub company: Company,
    pub traveller: Traveller,
    pub orders: Orders,
    pub seed: u64,
}

/// The values of a ladder that are at most two rungs from one of them.
fn near<T: Copy + PartialEq>(ladder: &[T], value: T) -> Vec<T> {
    const RUNGS: usize = 2;
    let rung = ladder.iter().position(|own| *own == value).unwrap_or(0);
    ladder[rung.saturating_sub(RUNGS)..ladder.len().min(rung + RUNGS + 1)].to_vec()
}

/// The greatest first.
fn sorted(studies: Vec<Study>, by: fn(&Trial) -> f64) -> Vec<Study> {
    let keyed = studies.into_iter().map(|study| (by(&study.trial), study)).collect();
    odds::sorted_by(keyed, |one, other| other.0.total_cmp(&one.0)).into_iter().map(|(_, study)| study).collect()
}

impl Search {
    /// With the player's orders in place of its own choices.
    fn obeying(&self, policy: Policy, place: Place) -> Policy {
        let is_met_once = place.fixed.is_some_and(|fixed| fixed.reset_steps.is_none());
        Policy {
            fights: if is_met_once { 1 } else { self.orders.fights.unwrap_or(policy.fights) },
            rest_below_hp: self.orders.rest_below_hp.unwrap_or(policy.rest_below_hp),
            rest_below_spell_points: self.orders.rest_below_spell_points.unwrap_or(policy.rest_below_spell_points),
            retreat_from: self.orders.retreat_from.or(policy.retreat_from),
        }
    }

    /// A little under what it gave, so that a lucky rival does not win.
    fn merit(&self, trial: &Trial) -> f64 {
        let sure = trial.xp_an_hour() * (1.0 - trial.error() / 2.0);
        if trial.way.town == self.traveller.town { sure } else { sure / WORTH_MOVING }
    }

    /// The best of one that is held and its rivals. The held one wins a tie.
    async fn contest(&self, mut best: Trial, rivals: Vec<Trial>, effort: usize, pace: &Pace) -> Trial {
        best.play(&self.company, effort, pace).await;
        let mut tried = vec![(best.policy, best.way.clone())];
        for mut rival in rivals {
            rival.policy = self.obeying(rival.policy, rival.place);
            if !tried.contains(&(rival.policy, rival.way.clone())) {
                tried.push((rival.policy, rival.way.clone()));
                rival.play(&self.company, effort, pace).await;
                best = if self.merit(&rival) > self.merit(&best) { rival } else { best };
            }
        }
        best
    }

    async fn vary<T>(&self, held: Trial, values: Vec<T>, set: fn(&mut Trial, T), effort: usize, pace: &Pace) -> Trial {
        let rival = |value| {
            let mut rival = held.afresh(self.seed);
            set(&mut rival, value);
            rival
        };
        let rivals = values.into_iter().map(rival).collect();
        self.contest(held, rivals, effort, pace).await
    }

    /// One part of the policy after another.
    async fn tune(&self, mut best: Trial, effort: usize, pace: &Pace) -> Trial {
        let maps = best.way.legs.iter().map(|leg| leg.map).chain([best.place.map]);
        let strongest = maps.map(|map| map.max_level.min(self.company.highest / 2 + 4).max(map.min_level)).max();
        let feared = (1..=strongest.unwrap_or(1)).rev().take(5).map(Some);
        let retreats: Vec<Option<i32>> = [None].into_iter().chain(feared).collect();
        let fights = near(&FIGHTS, best.policy.fights);
        best = self.vary(best, fights, |trial, fights| trial.policy.fights = fights, effort, pace).await;
        best = self.vary(best, RESTS.into(), |trial, hp| trial.policy.rest_below_hp = hp, effort, pace).await;
        best = self
            .vary(best, SPELL_POINTS.into(), |trial, sp| trial.policy.rest_below_spell_points = sp, effort, pace)
            .await;
        let retreats = near(&retreats, best.policy.retreat_from);
        best = self.vary(best, retreats, |trial, level| trial.policy.retreat_from = level, effort, pace).await;
        let ways = best.place.ways(&self.traveller);
        self.vary(best, ways, |trial, way| trial.way = way, effort, pace).await
    }

    async fn glance(&self, place: Place, pace: &Pace) -> Study {
        let policies = [8, 1].map(|fights| self.obeying(Policy { fights, ..CAREFUL }, place));
        let mut rivals = Vec::new();
        for way in place.ways(&self.traveller) {
            rivals.extend(policies.map(|policy| Trial::new(place, way.clone(), policy, self.seed)));
        }
        Study { trial: self.contest(rivals.remove(0), rivals, GLANCE, pace).await, stage: Stage::Glanced }
    }

    /// The dice that judge a policy are not those that chose it, or the luckiest would seem better than it is.
    async fn advance(&self, study: &mut Study, pace: &Pace) {
        let held = study.trial.afresh(self.seed);
        let (chosen, effort, stage) = match study.stage {
            Stage::Glanced => (self.tune(held, TUNING, pace).await, 3 * TUNING, Stage::Tuned),
            Stage::Tuned => (self.tune(held, RETUNING, pace).await, MEASURING, Stage::Measured),
            Stage::Measured => return,
        };
        *study = Study { trial: self.judged(&chosen, &self.company, effort, pace).await, stage };
    }

    /// With the dice that every finished study gets.
    pub async fn judged(&self, trial: &Trial, company: &Company, effort: usize, pace: &Pace) -> Trial {
        let mut trial = trial.afresh(!self.seed);
        trial.play(company, effort, pace).await;
        trial
    }

    /// To its end. `meanwhile` has each stage before that.
    pub async fn study(&self, place: Place, meanwhile: impl Fn(&Study), pace: &Pace) -> Study {
        let mut study = self.glance(place, pace).await;
        while study.stage < Stage::Measured {
            meanwhile(&study);
            self.advance(&mut study, pace).await;
        }
        study
    }

    /// Every place that the party can reach, the best first. `meanwhile` has each ranking before the last.
    pub async fn rank(&self, meanwhile: impl Fn(&[Study]), pace: &Pace) -> Vec<Study> {
        let show = |studies: &[Study]| {
            let surest_first = sorted(studies.to_vec(), |trial| trial.xp_an_hour() * (1.0 - trial.error()));
            if surest_first[0].trial.xp > 0.0 {
                meanwhile(&surest_first);
            }
        };
        let mut studies = Vec::new();
        for place in Place::all().filter(|place| place.lacking(&self.traveller).is_empty()) {
            studies.push(self.glance(place, pace).await);
            if studies.len() % GLANCES_A_DRAFT == 0 {
                show(&studies);
            }
        }
        let mut steps = 0;
        let mut step = |studies: &[Study]| {
            steps += 1;
            pace.reach((f64::from(steps) / (HOPEFUL_PLACES + 2 * BEST_PLACES) as f64).min(0.95));
            show(studies);
        };
        studies = sorted(studies, |trial| trial.xp_an_hour() * (1.0 + trial.error()));
        for rank in 0..HOPEFUL_PLACES.min(studies.len()) {
            step(&studies);
            self.advance(&mut studies[rank], pace).await;
        }
        loop {
            studies = sorted(studies, Trial::xp_an_hour);
            let is_unfinished = |study: &Study| study.stage < Stage::Measured && study.trial.xp > 0.0;
            let Some(rank) = studies.iter().take(BEST_PLACES).position(is_unfinished) else { return studies };
            step(&studies);
            self.advance(&mut studies[rank], pace).await;
        }
    }

    /// Of so many walks to another town, how many arrive.
    pub async fn moves(&self, way: &Way, walks: usize, pace: &Pace) -> usize {
        let mut arrived = 0;
        let policy = Policy { retreat_from: Some(1), ..CAREFUL };
        for walk in 0..walks {
            let mut outing = Outing::new(&self.company, policy, Dice::new((self.seed << 24) + walk as u64));
            arrived += usize::from(outing.travel(way, false).is_ok());
            pace.spend(outing.log.work).await;
        }
        arrived
    }
}
