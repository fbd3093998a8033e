//! What a kill is worth, and the words that the hunting pages share.

use super::question::Hunting;
use crate::catalogue::monster_name;
use engine::{Report, Say, say, text};
use lineage2::catalogue::Monster;
use lineage2::character::build::Build;
use lineage2::hunting::{Fight, Toll};
use lineage2::items::crafting::Prices;
use lineage2::items::loot_rates::LootRates;
use lineage2::items::reward::Reward;
use lineage2::items::world::shot_items;

/// What a kill gives one build, on the player's server and at its prices.
pub struct Takings<'a> {
    level: i32,
    rates: Reward,
    loot_rates: &'a LootRates,
    spoils: bool,
    prices: Prices<'a>,
    shot_prices: [f64; 2],
}

impl<'a> Takings<'a> {
    /// `build` is the player's, at any level and in any gear.
    pub fn new(build: &Build, hunting: &'a Hunting) -> Self {
        let prices = hunting.prices();
        let grade = build.gear.weapon_grade();
        let shots = shot_items(grade, hunting.build.shots.spiritshots);
        Self {
            level: build.level,
            rates: hunting.server.reward_rates,
            loot_rates: &hunting.server.loot_rates,
            spoils: build.hunt.spoils,
            prices,
            shot_prices: shots.map(|id| prices.of(id).unwrap_or(0.0)),
        }
    }

    pub fn reward(&self, monster: &Monster) -> Reward {
        Reward::of(monster, self.level, self.rates)
    }

    pub fn shots(&self, toll: &Toll) -> f64 {
        toll.shots.iter().zip(self.shot_prices).map(|(count, price)| count * price).sum()
    }

    /// Adena and seal stones, less shots.
    pub fn income(&self, monster: &Monster, toll: &Toll) -> f64 {
        let reward = self.reward(monster);
        reward.adena + reward.ancient_adena - self.shots(toll)
    }

    pub fn loot(&self, monster: &Monster) -> f64 {
        let loot = self.prices.world.loot_of(monster.id).iter().filter(|loot| self.spoils || !loot.is_spoil);
        loot.map(|loot| self.loot_rates.yielded(loot, monster, Some(self.level)) * self.prices.when_sold(loot.item))
            .sum()
    }
}

pub fn beats_nothing() -> Say {
    say!(
        "No zone is safe for this build: it beats fewer than half of the monsters in each. Add gear, \
         shots and buffs."
    )
}

pub fn explain_cycle(fight: &Fight, hunting: &Hunting, report: &mut Report) {
    let Toll { seconds, hp, mp, sitting, cycle, .. } = fight.toll;
    report.step(
        text!("From kill to kill"),
        say!(
            "{0}: {1} s to kill + {2} s of pause + {3} s of sitting = {4} s. The fight takes {5} HP and {6} \
             MP; sitting restores what standing does not",
            monster_name(fight.monster),
            seconds,
            hunting.build.hunt.pause,
            sitting,
            cycle,
            Say::Rounded(hp.max(0.0)),
            Say::Rounded(mp)
        ),
    );
}

pub fn left_out(report: &mut Report) {
    report.caveat(say!(
        "Prices that you have not set are the game’s reference prices, not a market’s. Zones’ borders \
         are rough. Not modelled: travel, respawn and rivals, parties, monsters’ skills and helpers, \
         herbs, quests, failed spoils, a crafter’s fee and MP, unsealing and soul crystals."
    ));
}
