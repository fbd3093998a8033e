//! What a zone gives a build.

use super::guess::Guesser;
use super::hunter::{Fight, Hunter, Toll};
use crate::catalogue::Monster;
use crate::items::world::Zone;
use odds::Pace;
use std::rc::Rc;

/// A zone is solved unless a hopeful guess at it falls short of the best by more than this share.
const MARGIN: f64 = 0.1;

/// What one kill is worth: its experience, say, or its adena less its shots.
pub type Worth<'a> = &'a dyn Fn(&Monster, &Toll) -> f64;

/// A zone where at least half of the monsters are safe.
#[derive(Clone)]
pub struct Ground {
    pub zone: &'static Zone,
    /// The safe ones, with their counts.
    pub prey: Vec<(Rc<Fight>, f64)>,
    /// The aggressive ones that are not.
    pub dangers: Vec<&'static Monster>,
}

impl Ground {
    /// Of all that live there.
    pub fn safe_share(&self) -> f64 {
        self.prey.iter().map(|(_, count)| count).sum::<f64>() / self.zone.population()
    }

    pub fn per_hour(&self, worth: Worth) -> f64 {
        let sum =
            |each: Worth| self.prey.iter().map(|(fight, count)| count * each(fight.monster, &fight.toll)).sum::<f64>();
        Some(3600.0 * sum(worth) / sum(&|_, toll| toll.cycle)).filter(|rate| !rate.is_nan()).unwrap_or(0.0)
    }
}

impl Hunter {
    fn dwellers(&self, zone: &'static Zone) -> impl Iterator<Item = (&'static Monster, f64)> {
        zone.spawns.iter().filter_map(|&(id, count)| Some((self.build.catalogue.monster(id)?, f64::from(count))))
    }

    async fn solved(&self, zone: &'static Zone, guesser: &Guesser<'_>, pace: &Pace) -> Option<Ground> {
        let hopeful = self.dwellers(zone).filter(|(monster, _)| guesser.guess(monster).is_some());
        let hopeful: Vec<_> = hopeful.collect();
        let farmed: f64 = hopeful.iter().filter(|(monster, _)| monster.is_farmed()).map(|(_, count)| count).sum();
        pace.spend(3000 * zone.spawns.len()).await;
        if farmed < zone.population() / 2.0 {
            return None;
        }
        let dangers =
            self.dwellers(zone).map(|(monster, _)| monster).filter(|monster| monster.details.aggressive).collect();
        let mut ground = Ground { zone, prey: Vec::new(), dangers };
        for (monster, count) in
            hopeful.into_iter().filter(|(monster, _)| monster.is_farmed() || monster.details.aggressive)
        {
            let fight = self.fight(monster, pace).await;
            if fight.is_safe() {
                ground.dangers.retain(|danger| danger.id != monster.id);
                if monster.is_farmed() {
                    ground.prey.push((fight, count));
                }
            }
        }
        (ground.safe_share() >= 0.5).then_some(ground)
    }

    /// Nothing if it is not ranked.
    pub async fn ground(&self, zone: &'static Zone, pace: &Pace) -> Option<Ground> {
        self.solved(zone, &Guesser::new(self), pace).await
    }

    /// Every zone that is ranked.
    pub async fn grounds(&self, zones: &'static [Zone], pace: &Pace) -> Vec<Ground> {
        let (guesser, mut grounds) = (Guesser::new(self), Vec::new());
        for (index, zone) in zones.iter().enumerate() {
            pace.stage(index, zones.len());
            grounds.extend(self.solved(zone, &guesser, pace).await);
        }
        grounds
    }

    /// The most that a zone could give an hour, whichever of its doubtful monsters turn out safe.
    fn hope(&self, zone: &'static Zone, guesser: &Guesser, worth: Worth) -> Option<f64> {
        let guessed = |(monster, count): (&Monster, f64)| {
            let guess = guesser.guess(monster)?;
            Some((guess.is_sure, worth(monster, &guess.toll), guess.toll.cycle, count))
        };
        let all = self.dwellers(zone).filter(|(monster, _)| monster.is_farmed()).filter_map(guessed).collect();
        let sure_then_best = odds::sorted_by(all, |one, other| {
            other.0.cmp(&one.0).then((other.1 / other.2).total_cmp(&(one.1 / one.2)))
        });
        let (mut gained, mut seconds, mut missing) = (0.0, 0.0, zone.population() / 2.0);
        for (is_sure, worth, cycle, count) in sure_then_best {
            if is_sure || missing > 0.0 || worth / cycle > gained / seconds {
                (gained, seconds, missing) = (gained + count * worth, seconds + count * cycle, missing - count);
            }
        }
        (missing <= 0.0).then_some(3600.0 * gained / seconds)
    }

    /// The zone that gives most an hour, if any gives more than `floor`.
    pub async fn best_ground(
        &self,
        zones: &'static [Zone],
        worth: Worth<'_>,
        floor: f64,
        pace: &Pace,
    ) -> Option<Ground> {
        let (guesser, mut hopes) = (Guesser::new(self), Vec::new());
        for zone in zones {
            hopes.extend(self.hope(zone, &guesser, worth).map(|hope| (hope, zone)));
            pace.spend(1000 * zone.spawns.len()).await;
        }
        let (mut most, mut best) = (floor, None);
        for (hope, zone) in odds::sorted_by(hopes, |one, other| other.0.total_cmp(&one.0)) {
            if hope + MARGIN * hope.abs() < most {
                break;
            }
            if let Some(ground) = self.solved(zone, &guesser, pace).await.filter(|ground| ground.per_hour(worth) > most)
            {
                (most, best) = (ground.per_hour(worth), Some(ground));
            }
        }
        best
    }
}
