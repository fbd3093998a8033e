//! Zones as a ranking and as a map.

use super::account;
use crate::world::{territory, zone_link, zone_name};
use engine::report::{Chart, Place, Series, Style, Table};
use engine::{Say, Text, row, say, text};
use lineage2::hunting::zones::{Ground, Verdict};
use lineage2::hunting::{Aim, Fight};
use lineage2::items::world::World;
use std::collections::BTreeSet;

/// A row names so many of a zone's dangers.
const MOST_NAMED: usize = 3;

/// Adena and seal stones, less all that the hunt uses up.
pub fn adena(ground: &Ground) -> f64 {
    ground.per_hour(|fight| fight.gain.adena + fight.gain.ancient_adena - fight.costs())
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

/// Those that are ranked, of zones that come best first.
pub fn table(grounds: &[Ground]) -> Table {
    let header = row![
        text!("Zone"),
        text!("Exp. an hour"),
        text!("Income an hour"),
        text!("You beat"),
        text!("Aggressive, and too strong"),
        text!("Without loot")
    ];
    let row = |ground: &Ground| {
        let named = |name: &str, value: f64| Say::result(&format!("{name}@{}", ground.zone.id), &Say::Money(value));
        let share = Say::Percent((ground.safe_share * 100.0 + 1e-6).floor());
        row![
            linked(ground).aside(say!("not advised").only_if(ground.verdict != Verdict::Advised)),
            named("zone_exp", ground.gives(Aim::Experience)),
            named("zone_income", ground.per_hour(Fight::income)),
            share,
            dangers(ground, MOST_NAMED),
            named("zone_adena", adena(ground))
        ]
    };
    Table {
        rows: grounds.iter().filter(|ground| ground.is_ranked()).map(row).collect(),
        sortable: true,
        note: say!(
            "Zones where you beat at least half of the monsters in 99% of fights, and fight only those. Income is \
             adena, seal stones, loot and spoil, less all that the hunt uses up."
        ),
        ..Table::new("zones", &text!("Zones"), header)
    }
    .without_empty_columns()
}

pub fn map(world: &World, grounds: &[Ground], aim: Aim) -> Chart {
    let measure: Text = if aim == Aim::Income { text!("Income an hour") } else { text!("Exp. an hour") };
    let zones = odds::sorted_by(world.zones.iter().collect(), |one, other| one.x.total_cmp(&other.x));
    let title = say!("A sketch map. {0}: the larger, the more", measure);
    let mut chart = Chart::new("map", &title, text!("Zone"), zones.iter().map(|zone| zone.x).collect());
    let mut values = Vec::new();
    for zone in zones {
        chart.places.push(Place { name: zone_name(zone), region: territory(zone), y: zone.y });
        values.push(match grounds.iter().find(|ground| ground.zone.id == zone.id) {
            Some(ground) if ground.verdict == Verdict::Advised => Say::Money(ground.gives(aim)),
            ground => ground.map_or(Say::Nothing, account::verdict),
        });
    }
    chart.series.push(Series { name: Say::Text(measure), style: Style::Bars, values });
    chart
}
