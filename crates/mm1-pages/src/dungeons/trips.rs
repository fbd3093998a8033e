//! Trips on every map, with the walks spent where the ranking is close.

use mm1::dungeons::trip::{MOST_ENCOUNTERS, Policy, Trials, Trip};
use odds::{Pace, wilson_interval};

/// Every map is walked so often before any is preferred.
const FIRST_WALKS: usize = 6;
/// The fights that the ranking may take, for each trip that is asked for.
const FIGHTS_A_TRIP: usize = 200;
/// One map may take this many for each, so that trips of thousands of fights are fewer.
const MOST_FIGHTS_A_TRIP: usize = 400;
/// Percents of HP and of spell points to rest below, which are tried against the player's.
const RIVAL_POLICIES: [(i32, i32); 4] = [(70, 30), (50, 30), (70, 10), (30, 0)];
/// The quickest map is looked for among those with at least this share of the safest one's chance.
pub const NEARLY_AS_SAFE: f64 = 0.8;

pub struct Race {
    pub maps: Vec<Trials>,
    /// By its place among them.
    chosen: Option<usize>,
    trips: usize,
    /// Whether even a lucky party would be given up on before it arrived.
    is_endless: Vec<bool>,
}

pub fn interval(trials: &Trials) -> (f64, f64) {
    let (low, high) = wilson_interval(trials.all.trips.max(1) as u32, trials.arrived.trips as u32);
    (low.value(), high.value())
}

pub fn fights(trials: &Trials) -> f64 {
    trials.mean(|log| log.fights as f64)
}

fn is_done(trials: &Trials, trips: usize) -> bool {
    trials.all.trips >= trips || trials.all.fights >= MOST_FIGHTS_A_TRIP * trips
}

pub async fn walk_in_full(trials: &mut Trials, trips: usize, pace: &Pace) {
    while !is_done(trials, trips) {
        trials.walk(pace).await;
    }
}

/// The same trip with other rests, if that is surely safer.
pub async fn better_policy(played: &Trials, trips: usize, seed: u64, pace: &Pace) -> Option<Trials> {
    if played.arrives().value() >= 0.9 {
        return None;
    }
    let mut rivals = Vec::new();
    for (rest_below_hp, rest_below_spell_points) in RIVAL_POLICIES {
        let policy = Policy { rest_below_hp, rest_below_spell_points, ..played.trip.policy };
        let mut rival = Trials::new(Trip { policy, ..played.trip.clone() }, seed);
        walk_in_full(&mut rival, trips.div_ceil(10), pace).await;
        rivals.push(rival);
    }
    let mut best =
        rivals.into_iter().rev().max_by(|one, other| one.arrives().value().total_cmp(&other.arrives().value()))?;
    if best.arrives().value() <= played.arrives().value() {
        return None;
    }
    walk_in_full(&mut best, trips, pace).await;
    (interval(&best).0 > interval(played).1).then_some(best)
}

impl Race {
    pub fn new(chosen: Option<usize>, trips: usize) -> Self {
        Self { maps: Vec::new(), chosen, trips, is_endless: Vec::new() }
    }

    pub fn enter(&mut self, trials: Trials) {
        let trip = &trials.trip;
        let each = trip.expedition().xp_mean() / trip.party.members.len() as f64;
        self.is_endless.push(trip.xp_short() > 1.2 * each * MOST_ENCOUNTERS as f64);
        self.maps.push(trials);
    }

    /// By what is sure of the chance, so that a few lucky walks do not lead; of equals, the quicker.
    pub fn ranked(&self) -> Vec<usize> {
        let merit = |index: usize| {
            let trials = &self.maps[index];
            (if trials.arrived.trips > 0 { interval(trials).0 } else { 0.0 }, trials.all.trips.min(1))
        };
        // Where nobody arrives, the longer that the party lives, the better.
        let length =
            |index: usize| fights(&self.maps[index]) * if self.maps[index].arrived.trips > 0 { -1.0 } else { 1.0 };
        odds::sorted_by((0..self.maps.len()).collect(), |&one, &other| {
            merit(other)
                .0
                .total_cmp(&merit(one).0)
                .then(merit(other).1.cmp(&merit(one).1))
                .then(length(other).total_cmp(&length(one)))
        })
    }

    pub fn safest(&self) -> usize {
        self.ranked()[0]
    }

    pub fn quickest(&self) -> usize {
        let (ranked, least) = (self.ranked(), NEARLY_AS_SAFE * self.maps[self.safest()].arrives().value());
        let is_safe =
            |index: &&usize| self.maps[**index].arrived.trips > 0 && self.maps[**index].arrives().value() >= least;
        let quickest = ranked
            .iter()
            .filter(is_safe)
            .min_by(|&&one, &&other| fights(&self.maps[one]).total_cmp(&fights(&self.maps[other])));
        *quickest.unwrap_or(&ranked[0])
    }

    /// The map that the page is about.
    pub fn subject(&self) -> usize {
        self.chosen.unwrap_or_else(|| self.safest())
    }

    pub fn progress(&self) -> f64 {
        let named = self.maps[self.subject()].all.trips as f64 / self.trips as f64;
        f64::midpoint(self.spent().min(1.0), named)
    }

    /// The share of the ranking's fights that has been used.
    fn spent(&self) -> f64 {
        self.maps.iter().map(|trials| trials.all.fights + trials.all.trips).sum::<usize>() as f64
            / (FIGHTS_A_TRIP * self.trips) as f64
    }

    /// The maps to walk once more. None when the race is over.
    pub fn next(&self) -> Vec<usize> {
        let walked = |index: usize| self.maps[index].all.trips;
        let open = |index: &usize| !is_done(&self.maps[*index], self.trips) && !self.is_endless[*index];
        let all = || (0..self.maps.len()).filter(open);
        let unseen: Vec<usize> = all().filter(|&index| walked(index) < FIRST_WALKS).collect();
        if !unseen.is_empty() {
            return unseen;
        }
        let (safest, quickest) = (self.safest(), self.quickest());
        let (floor, fewest) = (interval(&self.maps[safest]).0, fights(&self.maps[quickest]));
        let is_close = |&index: &usize| {
            let (trials, high) = (&self.maps[index], interval(&self.maps[index]).1);
            high > floor || (high > NEARLY_AS_SAFE * floor && trials.arrived.trips > 0 && fights(trials) < fewest)
        };
        let close: Vec<usize> = all().filter(is_close).collect();
        // The maps that the page names are walked in full, so that they give the same figures when they are chosen.
        let named = [self.chosen.unwrap_or(safest), safest, quickest].into_iter().find(open);
        if self.spent() < 1.0 && !close.is_empty() { close } else { Vec::from_iter(named) }
    }
}
