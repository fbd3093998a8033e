//! What a zone gives a build.

use super::conditions::Aim;
use super::hunter::{Fight, Hunter};
use crate::catalogue::Monster;
use crate::items::world::{Spawn, Zone};
use odds::Pace;
use std::rc::Rc;

/// A zone is ranked if the build beats this share of its monsters.
pub const LEAST_SAFE: f64 = 0.5;
/// It is advised if the aggressive ones that the build does not beat are no more than this share.
pub const MOST_DANGEROUS: f64 = 0.05;
/// A zone is played in full unless a hopeful glance at it falls short of the best by more than this share.
const MARGIN: f64 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Advised,
    /// Too many of those that the build does not beat attack first.
    Dangerous,
    TooStrong,
    /// It has only raid bosses, minions, or monsters whose figures are in dispute.
    NothingToRank,
}

/// A safe monster of a zone.
#[derive(Clone)]
pub struct Quarry {
    pub fight: Rc<Fight>,
    pub spawn: Spawn,
    pub kills_an_hour: f64,
}

/// An hour in a zone.
#[derive(Clone)]
pub struct Ground {
    pub zone: &'static Zone,
    pub prey: Vec<Quarry>,
    /// The aggressive ones that the build does not beat.
    pub dangers: Vec<&'static Monster>,
    /// Of the monsters that can be ranked.
    pub safe_share: f64,
    pub dangerous_share: f64,
    pub verdict: Verdict,
    /// The share of the hour in which there is nothing to kill.
    pub waiting: f64,
}

impl Ground {
    pub fn per_hour(&self, each: impl Fn(&Fight) -> f64) -> f64 {
        self.prey.iter().map(|quarry| quarry.kills_an_hour * each(&quarry.fight)).sum::<f64>() + 0.0
    }

    pub fn gives(&self, aim: Aim) -> f64 {
        self.per_hour(|fight| fight.gives(aim))
    }

    pub fn is_ranked(&self) -> bool {
        self.verdict <= Verdict::Dangerous
    }

    /// The fight whose way is used for most of the hour's kills.
    pub fn usual_fight(&self) -> Option<&Rc<Fight>> {
        let kills =
            |of: &Fight| self.per_hour(|fight| f64::from(fight.skills == of.skills && fight.servitor == of.servitor));
        let weight = |quarry: &Quarry| (kills(&quarry.fight), quarry.kills_an_hour);
        let usual = self
            .prey
            .iter()
            .max_by(|one, other| weight(one).partial_cmp(&weight(other)).unwrap_or(std::cmp::Ordering::Equal));
        usual.map(|quarry| &quarry.fight)
    }
}

/// How much of a zone is played.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Care {
    /// A few fights, until it is plain that the zone is not advised.
    Glance,
    /// All fights, until it is plain that the zone is not ranked.
    UntilHopeless,
    Whole,
}

impl Hunter {
    /// Those that can be ranked there, the strongest first.
    fn dwellers(&self, zone: &Zone) -> Vec<(&'static Monster, Spawn)> {
        let known =
            zone.spawns.iter().filter_map(|&spawn| Some((self.conditions.world.monster(spawn.monster)?, spawn)));
        let ranked = known.filter(|(monster, spawn)| monster.is_farmed() && spawn.respawn_seconds.is_some());
        odds::sorted_by_key(ranked.collect(), |(monster, _)| -monster.level)
    }

    async fn survey(&self, zone: &'static Zone, care: Care, pace: &Pace) -> Ground {
        let dwellers = self.dwellers(zone);
        let population: f64 = dwellers.iter().map(|(_, spawn)| f64::from(spawn.count)).sum();
        let verdict = if dwellers.is_empty() { Verdict::NothingToRank } else { Verdict::Advised };
        let (prey, dangers) = (Vec::new(), Vec::new());
        let mut ground = Ground { zone, prey, dangers, safe_share: 1.0, dangerous_share: 0.0, verdict, waiting: 0.0 };
        for (monster, spawn) in dwellers {
            let fight =
                if care == Care::Glance { self.glance(monster, pace).await } else { self.fight(monster, pace).await };
            if fight.is_safe() {
                ground.prey.push(Quarry { fight, spawn, kills_an_hour: 0.0 });
                continue;
            }
            ground.safe_share -= f64::from(spawn.count) / population;
            if monster.details.aggressive {
                ground.dangers.push(monster);
                ground.dangerous_share += f64::from(spawn.count) / population;
            }
            if ground.safe_share < LEAST_SAFE - 1e-9 {
                ground.verdict = Verdict::TooStrong;
            } else if ground.dangerous_share > MOST_DANGEROUS + 1e-9 {
                ground.verdict = Verdict::Dangerous;
            }
            match (care, ground.verdict) {
                (Care::Glance, Verdict::Dangerous) | (Care::Glance | Care::UntilHopeless, Verdict::TooStrong) => break,
                _ => {}
            }
        }
        share_out_the_hour(&mut ground);
        ground
    }

    /// With every monster that can be ranked, even where that is of no use.
    pub async fn ground(&self, zone: &'static Zone, pace: &Pace) -> Ground {
        self.survey(zone, Care::Whole, pace).await
    }

    /// Every zone: those that are advised first, and by what they give. `on_leader` has those so far, each time that
    /// another leads.
    pub async fn grounds(&self, on_leader: impl Fn(&[Ground]), pace: &Pace) -> Vec<Ground> {
        let levels_away = |zone: &&Zone| {
            let dwellers = self.dwellers(zone);
            dwellers.get(dwellers.len() / 2).map_or(i32::MAX, |(middling, _)| (middling.level - self.build.level).abs())
        };
        let zones = odds::sorted_by_key(self.conditions.world.zones.iter().collect(), levels_away);
        let mut grounds: Vec<Ground> = Vec::new();
        for &zone in &zones {
            pace.stage(grounds.len(), zones.len());
            let ground = self.survey(zone, Care::UntilHopeless, pace).await;
            let standing = |ground: &Ground| (ground.verdict, -ground.gives(self.aim));
            let place = grounds.partition_point(|better| standing(better) <= standing(&ground));
            grounds.insert(place, ground);
            if place == 0 {
                on_leader(&grounds);
            }
        }
        grounds
    }

    /// What an hour in a zone would give if its fights took no time and cost nothing.
    fn ceiling(&self, zone: &Zone) -> f64 {
        let of_one = |(monster, _): (&'static Monster, Spawn)| {
            let gain = match self.aim {
                Aim::Experience => self.experience_of(monster),
                Aim::Income => self.gain(monster.band(self.conditions.world, 1.0)).worth(),
            };
            gain * (1.0 + monster.habits.helpers.min(1.0))
        };
        let most = self.dwellers(zone).into_iter().map(of_one).fold(0.0, f64::max);
        if most > 0.0 { 3600.0 * most / self.build.hunt.pause } else { 0.0 }
    }

    /// The advised zone that gives most an hour, if any gives more than `floor`.
    pub async fn best_ground(&self, floor: f64, pace: &Pace) -> Option<Ground> {
        let zones = self.conditions.world.zones.iter().map(|zone| (self.ceiling(zone), zone));
        let (mut most, mut best) = (floor, None);
        for (ceiling, zone) in odds::sorted_by(zones.collect(), |one, other| other.0.total_cmp(&one.0)) {
            if ceiling <= most {
                break;
            }
            let glance = self.survey(zone, Care::Glance, pace).await;
            let hope = glance.gives(self.aim);
            if glance.verdict != Verdict::Advised || hope + MARGIN * hope.abs() <= most {
                continue;
            }
            let ground = self.survey(zone, Care::UntilHopeless, pace).await;
            if ground.verdict == Verdict::Advised && ground.gives(self.aim) > most {
                (most, best) = (ground.gives(self.aim), Some(ground));
            }
        }
        best
    }
}

/// Monsters are met in proportion to their counts, and then each is cut to what its respawn allows.
fn share_out_the_hour(ground: &mut Ground) {
    let seconds: f64 = ground.prey.iter().map(|quarry| f64::from(quarry.spawn.count) * quarry.fight.cycle()).sum();
    for quarry in &mut ground.prey {
        let met = 3600.0 * f64::from(quarry.spawn.count) / seconds;
        quarry.kills_an_hour = met.min(quarry.spawn.most_kills().unwrap_or(0.0));
    }
    ground.waiting = (1.0 - ground.per_hour(Fight::cycle) / 3600.0).max(0.0);
}
