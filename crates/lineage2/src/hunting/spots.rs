//! Every place where a build can hunt, with all that an hour there gives.

use super::conditions::Haul;
use super::hunter::{Fight, Hunter};
use super::zones::Verdict;
use crate::catalogue::Monster;
use crate::items::world::{ANCIENT_ADENA, Zone};
use odds::Pace;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub enum Site {
    Zone(&'static Zone),
    /// Hunted alone, at the pace that its respawn allows.
    Monster(&'static Monster),
}

/// An hour at a site.
pub struct Spot {
    pub site: Site,
    /// The one that is fought most.
    pub fight: Rc<Fight>,
    /// Less all that the hunt uses up.
    pub adena: f64,
    /// By item.
    pub hauls: Vec<Haul>,
    /// What a spoiler would add, for a build that does not spoil.
    pub unswept: Vec<Haul>,
}

/// With each item once.
fn summed(hauls: Vec<Haul>) -> Vec<Haul> {
    let hauls = odds::sorted_by_key(hauls, |haul| haul.item);
    let sum = |same: &[Haul]| Haul {
        item: same[0].item,
        pieces: same.iter().map(|haul| haul.pieces).sum(),
        drops: same.iter().map(|haul| haul.drops).sum(),
    };
    hauls.chunk_by(|one, next| one.item == next.item).map(sum).filter(|haul| haul.pieces > 0.0).collect()
}

impl Hunter {
    /// `kills` has each fight with its kills an hour.
    fn spot(&self, site: Site, usual: &Rc<Fight>, kills: &[(&Fight, f64)]) -> Spot {
        let (mut adena, mut hauls, mut unswept) = (0.0, Vec::new(), Vec::new());
        for &(fight, kills) in kills {
            adena += kills * (fight.gain.adena - fight.costs());
            // Seal stones come with most kills.
            hauls.push(Haul { item: ANCIENT_ADENA, pieces: kills * fight.gain.ancient_adena, drops: kills });
            for (member, count) in fight.monster.band(self.conditions.world, fight.led_share) {
                let of_kind = |is_spoil, times: f64| {
                    self.conditions.items(member, self.build.level, is_spoil).map(move |haul| haul.times(times))
                };
                hauls.extend(of_kind(false, kills * count));
                let swept = of_kind(true, kills * count * self.spoil_chance(member));
                if self.spoils() { hauls.extend(swept) } else { unswept.extend(swept) }
            }
        }
        Spot { site, fight: Rc::clone(usual), adena, hauls: summed(hauls), unswept: summed(unswept) }
    }

    /// The advised zones, and the safe monsters.
    pub async fn spots(&self, pace: &Pace) -> Vec<Spot> {
        /// Adding up a monster's drops.
        const SUMMING: usize = 5_000;
        let mut spots = Vec::new();
        let farmed: Vec<_> = self.conditions.world.monsters.iter().filter(|monster| monster.is_farmed()).collect();
        for (index, &monster) in farmed.iter().enumerate() {
            pace.stage(index, farmed.len());
            let Some(most_kills) = self.conditions.world.most_kills(monster.id) else { continue };
            let fight = self.fight(monster, pace).await;
            if fight.is_safe() {
                let kills = fight.kills_an_hour(most_kills);
                spots.push(self.spot(Site::Monster(monster), &fight, &[(&fight, kills)]));
            }
            pace.spend(SUMMING).await;
        }
        for zone in &self.conditions.world.zones {
            let ground = self.ground(zone, pace).await;
            if let Some(usual) = ground.usual_fight().filter(|_| ground.verdict == Verdict::Advised) {
                let kills: Vec<_> = ground.prey.iter().map(|quarry| (&*quarry.fight, quarry.kills_an_hour)).collect();
                spots.push(self.spot(Site::Zone(zone), usual, &kills));
            }
            pace.spend(SUMMING * ground.prey.len()).await;
        }
        spots
    }
}
