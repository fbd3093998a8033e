//! Who drops or spoils an item, and how long it takes the player.

use crate::catalogue::monster_name;
use crate::hunting::hunt::SPOIL;
use crate::hunting::takings;
use crate::world::{self, yielded, zone_link};
use engine::report::Table;
use engine::{Inputs, Link, Say, Text, row, say, text};
use lineage2::catalogue::Monster;
use lineage2::hunting::{Fight, Hunter};
use lineage2::items::drops::Yield;
use lineage2::items::world::{Item, Loot};
use odds::Pace;
use std::rc::Rc;

/// How the player gets enough from one monster.
pub struct Farming {
    pub fight: Rc<Fight>,
    each: Yield,
    /// How many drops of the mean size are enough.
    drops: usize,
    pub kills: f64,
}

impl Farming {
    pub fn hours(&self) -> f64 {
        self.kills * self.fight.toll.cycle / 3600.0
    }

    pub fn hours_for(&self, share: f64) -> f64 {
        self.each.kills_for(self.drops, share) * self.fight.toll.cycle / 3600.0
    }
}

pub struct Source {
    pub monster: &'static Monster,
    /// A kill's mean count, dropped and spoiled.
    yields: [Option<f64>; 2],
    /// Or why there are no hours.
    pub farming: Result<Farming, Text>,
}

/// The quickest first, and then those with no hours, by level.
pub async fn ranked(item: &Item, count: usize, hunter: &Hunter, inputs: &Inputs, pace: &Pace) -> Vec<Source> {
    let (rates, level, spoils) = (takings::loot_rates(inputs), Some(hunter.build.level), inputs.get(&SPOIL));
    let all: Vec<&Loot> = world::of(inputs).loot.iter().filter(|loot| loot.item == item.id).collect();
    let mut sources = Vec::new();
    for rolls in all.chunk_by(|one, next| one.monster == next.monster) {
        let Some(monster) = hunter.build.catalogue.monster(rolls[0].monster) else { continue };
        let yields = [false, true].map(|is_spoil| {
            let own = rolls.iter().filter(|loot| loot.is_spoil == is_spoil);
            own.map(|loot| rates.yielded(loot, monster, level)).reduce(|sum, more| sum + more)
        });
        let taken = || rolls.iter().filter(|loot| spoils || !loot.is_spoil);
        let percent: f64 = taken().map(|loot| rates.percent(loot, monster, level)).sum();
        let farming = match monster.details {
            details if details.raid => Err(text!("raid boss")),
            details if !details.spawned => Err(text!("does not roam")),
            _ if taken().next().is_none() => Err(text!("only by spoil")),
            _ if percent < 1e-9 => Err(text!("never at your rates")),
            _ => match hunter.fight(monster, pace).await {
                fight if fight.lacks_mp => Err(text!("not enough MP")),
                fight if !fight.is_safe() => Err(text!("too dangerous")),
                fight => {
                    let size = taken().map(|loot| rates.yielded(loot, monster, level)).sum::<f64>() * 100.0 / percent;
                    let (each, drops) =
                        (Yield::new(percent, 1.0), (count as f64 / size - 1e-9).ceil().max(1.0) as usize);
                    Ok(Farming { fight, each, drops, kills: each.mean_kills(drops, pace).await })
                }
            },
        };
        sources.push(Source { monster, yields, farming });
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
pub fn place(monster: &Monster, inputs: &Inputs) -> Say {
    let places = world::of(inputs).places_of(monster.id);
    places.first().map_or(Say::Nothing, |(zone, _)| Say::Name(zone.name, zone.name_ru).linked(&zone_link(zone)))
}

/// Those that the player can farm, and the rest. An empty table is left out.
pub fn tables(sources: &[Source], inputs: &Inputs) -> impl Iterator<Item = Table> {
    let has_build = !takings::has_no_build(inputs);
    let table = |id, title: Text, second: Text, is_farmed: bool| {
        let header =
            row![text!("Monster"), second, text!("A kill drops"), text!("Spoil"), text!("Level"), text!("Where")];
        let row = |Source { monster, yields, farming }: &Source| {
            let named = |name: &str, mean: Option<f64>| {
                mean.map_or(Say::Nothing, |mean| Say::result(&format!("{name}@{}", monster.id), &yielded(mean)))
            };
            let hours =
                farming.as_ref().map_or_else(|why| Say::Text(*why).only_if(has_build), |own| Say::Rounded(own.hours()));
            row![
                linked(monster),
                hours,
                named("drop", yields[0]),
                named("spoil", yields[1]),
                monster.level,
                place(monster, inputs)
            ]
        };
        let rows = sources.iter().filter(|source| source.farming.is_ok() == is_farmed).map(row).collect();
        Table { rows, sortable: true, ..Table::new(id, &title, header) }.without_empty_columns()
    };
    let farmed = Table {
        note: say!(
            "Hours are on average, killing nothing else. Drops are mean counts at your level and rates. \
             Servers differ in whether a rate raises the chance or the count; we raise the chance."
        ),
        ..table("sources", text!("Whom to farm"), text!("Hours"), true)
    };
    let others = table(
        "other_sources",
        if sources.iter().any(|own| own.farming.is_ok()) { text!("Others that have it") } else { text!("Who has it") },
        text!("Why not"),
        false,
    );
    [farmed, others].into_iter().filter(|table| !table.rows.is_empty())
}
