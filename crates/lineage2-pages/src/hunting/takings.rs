//! The player's hunt: its fights, what a kill is worth, and the words for both.

use super::hunt::{self, PAUSE, REST, SPOIL};
use crate::catalogue::monster_name;
use crate::character::build;
use crate::fights::gauges;
use crate::fights::matchup::Matchup;
use crate::fights::placed::{self, HEAD_START};
use crate::fights::target::{self, SIDE};
use crate::items::order;
use crate::server::{self, Server, constants};
use engine::{Inputs, Last, Link, Report, Say, say, text};
use lineage2::catalogue::Monster;
use lineage2::character::sheet::Sheet;
use lineage2::hunting::{Conditions, Fight, Hunter, Toll};
use lineage2::items::crafting::Prices;
use lineage2::items::reward::Reward;
use lineage2::items::world::{LootRates, shot_items};
use odds::Pace;
use std::rc::Rc;

thread_local! {
    /// Its fights do not depend on the item, the prices or the rates.
    static LAST: Last<Link, Rc<Hunter>> = Last::default();
}

pub fn conditions(inputs: &Inputs) -> Conditions {
    let server = inputs.thing::<Server>();
    Conditions {
        formulas: server.formulas,
        rules: server.skill_constants,
        shots: inputs.thing::<build::Build>().shots,
        pause: inputs.get(&PAUSE),
        head_start: inputs.get(&HEAD_START),
        rests: inputs.get(&REST),
    }
}

pub fn hunter(inputs: &Inputs) -> Rc<Hunter> {
    let groups = build::GROUPS.iter().chain(&constants::GROUPS).chain([
        &server::tables::GROUP,
        &hunt::GROUP,
        &target::SIDE_GROUP,
    ]);
    let question = inputs.write(groups);
    let known = LAST.with(|last| last.get(&question));
    let hunter = known.unwrap_or_else(|| Rc::new(Hunter::new(placed::read(inputs), conditions(inputs))));
    LAST.with(|last| last.set(question, Rc::clone(&hunter)));
    hunter
}

/// For the pickers: a fight with a monster of the player's level.
pub async fn gauges(inputs: &Inputs, pace: &Pace) -> Report {
    let build = placed::read(inputs);
    let farmed = build.catalogue.monsters.iter().filter(|monster| monster.is_farmed());
    let Some(peer) = farmed.min_by_key(|monster| (monster.level - build.level).abs()) else { return Report::default() };
    gauges::of_build(&Sheet::new(&build), &Matchup::with_monster(peer, inputs), pace).await
}

pub fn loot_rates(inputs: &Inputs) -> LootRates {
    let server = inputs.thing::<Server>();
    LootRates { drop: server.drop_rate, spoil: server.spoil_rate }
}

/// What a kill gives one build, on the player's server and at its prices.
pub struct Takings<'a> {
    level: i32,
    rates: Reward,
    loot_rates: LootRates,
    spoils: bool,
    prices: Prices<'a>,
    shot_prices: [f64; 2],
}

impl<'a> Takings<'a> {
    pub fn new(build: &lineage2::character::build::Build, inputs: &'a Inputs) -> Self {
        let (prices, shots) = (order::prices(inputs), inputs.thing::<build::Build>().shots);
        let shots = shot_items(build.gear.weapon.map_or(0, |weapon| weapon.grade), shots.spiritshots);
        Self {
            level: build.level,
            rates: inputs.thing::<Server>().reward_rates,
            loot_rates: loot_rates(inputs),
            spoils: inputs.get(&SPOIL),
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

/// It leads to the same fight on the fight's own page.
pub fn fight_link(monster: &Monster, inputs: &Inputs) -> Say {
    let link = Link::parse("l2/fight?source=sheet&enemy=")
        .with("monster", &monster.id.to_string())
        .with(SIDE.name, &SIDE.spell(&inputs.get(&SIDE)))
        .with(HEAD_START.name, &inputs.get(&HEAD_START).to_string());
    monster_name(monster).linked(&link.to_string())
}

/// As in a wiki's box, whose link names only the item.
pub fn has_no_build(inputs: &Inputs) -> bool {
    inputs.write(&build::GROUPS).parameters.is_empty()
}

pub fn beats_nothing() -> Say {
    say!(
        "No zone is safe for this build: it beats fewer than half of the monsters in each. Add gear, \
         shots and buffs."
    )
}

pub fn explain_cycle(fight: &Fight, inputs: &Inputs, report: &mut Report) {
    let Toll { seconds, hp, mp, sitting, cycle, .. } = fight.toll;
    report.step(
        text!("From kill to kill"),
        say!(
            "{0}: {1} s to kill + {2} s of pause + {3} s of sitting = {4} s. The fight takes {5} HP and {6} \
             MP; sitting restores what standing does not",
            monster_name(fight.monster),
            seconds,
            inputs.get(&PAUSE),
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
