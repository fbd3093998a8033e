//! Zones as a ranking and as a map.

use super::takings::Takings;
use crate::world::{territory, zone_link, zone_name};
use engine::report::{Chart, Place, Series, Style, Table};
use engine::{Say, Text, row, say, text};
use lineage2::hunting::zones::Ground;
use lineage2::items::world::World;
use std::collections::BTreeSet;

/// A row names so many of a zone's dangers.
const MOST_NAMED: usize = 3;

/// An hour in a zone.
pub struct Rated {
    pub ground: Ground,
    pub exp: f64,
    pub income: f64,
    pub loot: f64,
}

impl Rated {
    pub fn new(ground: Ground, takings: &Takings) -> Self {
        Self {
            exp: ground.per_hour(&|monster, _| takings.reward(monster).exp),
            income: ground.per_hour(&|monster, toll| takings.income(monster, toll)),
            loot: ground.per_hour(&|monster, _| takings.loot(monster)),
            ground,
        }
    }
}

pub fn linked(ground: &Ground) -> Say {
    zone_name(ground.zone).linked(&zone_link(ground.zone))
}

/// The aggressive monsters that the build does not beat, the strongest first.
pub fn dangers(ground: &Ground, most: usize) -> Say {
    let mut all = odds::sorted_by_key(ground.dangers.clone(), |monster| -monster.level);
    // The tables have several monsters of one name.
    let mut names = BTreeSet::new();
    all.retain(|monster| names.insert(monster.name));
    let named = all.iter().take(most).map(|monster| Say::Name(monster.name, monster.name_ru));
    let more = say!("and {0} more", all.len().saturating_sub(most)).only_if(all.len() > most);
    Say::list(", ", named.chain([more]).collect())
}

pub fn table(ranked: &[Rated]) -> Table {
    let header = row![
        text!("Zone"),
        text!("Exp. an hour"),
        text!("Income an hour"),
        text!("Loot an hour"),
        text!("You beat"),
        text!("Aggressive, and too strong")
    ];
    let row = |Rated { ground, exp, income, loot }: &Rated| {
        let named = |name: &str, value: f64| Say::result(&format!("{name}@{}", ground.zone.id), &Say::Money(value));
        let share = Say::Percent((ground.safe_share() * 100.0).floor());
        row![
            linked(ground),
            named("zone_exp", *exp),
            named("zone_adena", *income),
            Say::Money(*loot),
            share,
            dangers(ground, MOST_NAMED)
        ]
    };
    Table {
        rows: ranked.iter().map(row).collect(),
        sortable: true,
        note: say!(
            "Zones where you beat at least half of the monsters in 99% of fights, and fight only those. \
             Income is adena and seal stones less shots. Loot is at your prices, or what a shop pays."
        ),
        ..Table::new("zones", &text!("Zones"), header)
    }
    .without_empty_columns()
}

pub fn map(world: &World, ranked: &[Rated], measure: Text, value: fn(&Rated) -> f64) -> Chart {
    let zones = odds::sorted_by(world.zones.iter().collect(), |one, other| one.x.total_cmp(&other.x));
    let title = say!("A sketch map. {0}: the larger, the more", measure);
    let mut chart = Chart::new("map", &title, text!("Zone"), zones.iter().map(|zone| zone.x).collect());
    let mut values = Vec::new();
    for zone in zones {
        chart.places.push(Place { name: zone_name(zone), region: territory(zone), y: zone.y });
        let rated = ranked.iter().find(|rated| rated.ground.zone.id == zone.id);
        values.push(rated.map_or(say!("too dangerous"), |rated| Say::Money(value(rated))));
    }
    chart.series.push(Series { name: Say::Text(measure), style: Style::Bars, values });
    chart
}
