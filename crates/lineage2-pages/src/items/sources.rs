//! Who drops or spoils an item, and how long it takes the player.

use super::order::Order;
use crate::catalogue::monster_name;
use crate::hunting::monster_page::access;
use crate::hunting::question::Hunting;
use crate::world::{yielded, zone_link};
use engine::report::Table;
use engine::{Link, Say, Text, row, say, text};
use lineage2::catalogue::Monster;
use lineage2::hunting::{Aim, Fight};
use lineage2::items::drops::{Haul, RateRule, Yield};
use lineage2::items::world::{Loot, World};
use odds::Pace;
use std::rc::Rc;

/// How the player gets enough from one monster.
pub struct Farming {
    pub fight: Rc<Fight>,
    /// In drops of the mean size.
    haul: Haul,
    pub kills: f64,
    /// From one kill to the next, or from one respawn.
    seconds: f64,
}

impl Farming {
    async fn new(fight: Rc<Fight>, haul: Haul, most_kills: f64, pace: &Pace) -> Result<Self, Say> {
        if fight.lacks_mp {
            return Err(say!("not enough MP"));
        }
        if !fight.is_safe() {
            return Err(say!("too dangerous"));
        }
        Ok(Self { seconds: fight.cycle().max(3600.0 / most_kills), fight, kills: haul.mean_kills(pace).await, haul })
    }

    pub fn hours(&self) -> f64 {
        self.kills * self.seconds / 3600.0
    }

    pub fn hours_for(&self, share: f64) -> f64 {
        self.haul.kills_for(share) * self.seconds / 3600.0
    }
}

pub struct Source {
    pub monster: &'static Monster,
    /// A kill's mean counts.
    dropped: Option<f64>,
    spoiled: Option<f64>,
    /// Or why there are no hours.
    pub farming: Result<Farming, Say>,
}

/// The quickest first, and then those with no hours, by level.
pub async fn ranked(order: &Order, hunting: &Hunting, pace: &Pace) -> Vec<Source> {
    let hunter = hunting.hunter(Aim::Income);
    let (rates, level) = (&hunting.server.loot_rates, Some(hunting.build.level));
    let all: Vec<&Loot> = hunting.world.loot.iter().filter(|loot| loot.item == order.item.id).collect();
    let mut sources = Vec::new();
    for rolls in all.chunk_by(|one, next| one.monster == next.monster) {
        let Some(monster) = hunting.build.catalogue.monster(rolls[0].monster) else { continue };
        let mean_count = |is_spoil: bool| {
            let of_that_kind = rolls.iter().filter(|loot| loot.is_spoil == is_spoil);
            of_that_kind.map(|loot| rates.yielded(loot, monster, level)).reduce(|sum, more| sum + more)
        };
        let taken = || rolls.iter().filter(|loot| hunter.spoils() || !loot.is_spoil);
        let percent: f64 = taken().map(|loot| 100.0 * rates.drops(loot, monster, level)).sum();
        let pieces: f64 = taken().map(|loot| rates.yielded(loot, monster, level)).sum();
        let most_kills = hunting.world.most_kills(monster.id);
        let farming = if monster.details.raid {
            Err(say!("raid boss"))
        } else if let Some(closed) = monster.details.access {
            Err(access(closed))
        } else if monster.is_minion {
            Err(say!("comes with a leader"))
        } else if !monster.details.spawned || most_kills.is_none() {
            Err(say!("does not roam"))
        } else if taken().next().is_none() {
            Err(say!("only by spoil"))
        } else if percent < 1e-9 || pieces < 1e-9 {
            Err(say!("never at your rates"))
        } else {
            let drop_size = pieces * 100.0 / percent;
            let drops = (order.count as f64 / drop_size - 1e-9).ceil().max(1.0) as usize;
            let haul = Haul::of_drops(Yield::new(percent, 1.0, RateRule::Overflow), drops);
            Farming::new(hunter.fight(monster, pace).await, haul, most_kills.unwrap_or(0.0), pace).await
        };
        sources.push(Source { monster, dropped: mean_count(false), spoiled: mean_count(true), farming });
        pace.reach(sources.len() as f64 / all.len() as f64);
    }
    let hours = |source: &Source| source.farming.as_ref().map_or(f64::INFINITY, Farming::hours);
    odds::sorted_by(sources, |one, other| {
        hours(one).total_cmp(&hours(other)).then(one.monster.level.cmp(&other.monster.level))
    })
}

pub fn linked(monster: &Monster) -> Say {
    monster_name(monster).linked(&Link::new("l2/monster").with("monster", &monster.id.to_string()).to_string())
}

/// Its most crowded zone.
pub fn place(monster: &Monster, world: &World) -> Say {
    let places = world.places_of(monster.id);
    places.first().map_or(Say::Nothing, |(zone, _)| Say::Name(zone.name, zone.name_ru).linked(&zone_link(zone)))
}

/// Those that the player can farm, and the rest. An empty table is left out.
pub fn tables(sources: &[Source], hunting: &Hunting) -> impl Iterator<Item = Table> {
    let table = |id, title: Text, second: Text, is_farmed: bool| {
        let header =
            row![text!("Monster"), second, text!("A kill drops"), text!("Spoil"), text!("Level"), text!("Where")];
        let row = |Source { monster, dropped, spoiled, farming }: &Source| {
            let named = |name: &str, mean: Option<f64>| {
                mean.map_or(Say::Nothing, |mean| Say::result(&format!("{name}@{}", monster.id), &yielded(mean)))
            };
            let hours = match farming {
                Ok(farming) => Say::Rounded(farming.hours()),
                Err(why) => why.clone().only_if(hunting.has_build),
            };
            row![
                linked(monster),
                hours,
                named("drop", *dropped),
                named("spoil", *spoiled),
                monster.level,
                place(monster, hunting.world)
            ]
        };
        let rows = sources.iter().filter(|source| source.farming.is_ok() == is_farmed).map(row).collect();
        Table { rows, sortable: true, ..Table::new(id, &title, header) }.without_empty_columns()
    };
    let farmed = Table {
        note: say!("Hours are on average, killing nothing else. Drops are mean counts at your level and rates."),
        ..table("sources", text!("Whom to farm"), text!("Hours"), true)
    };
    let others = table(
        "other_sources",
        if sources.iter().any(|source| source.farming.is_ok()) {
            text!("Others that have it")
        } else {
            text!("Who has it")
        },
        text!("Why not"),
        false,
    );
    [farmed, others].into_iter().filter(|table| !table.rows.is_empty())
}
