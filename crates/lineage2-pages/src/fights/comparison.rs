//! A build beside the pinned one.

use super::clash::Clash;
use super::matchup::Matchup;
use super::sides::Sides;
use super::way::{lasting, undisturbed};
use crate::character::build::actives;
use crate::names::word;
use engine::formula;
use engine::report::Table;
use engine::{Say, row, say, text};
use lineage2::character::sheet::{Line, Sheet};
use lineage2::stats::bonus::BaseStat;
use odds::Pace;

const NOISE: f64 = 1e-9;

/// A row of a comparison: the label, both values, and the difference.
fn compared(label: Say, mine: Say, pinned: Say) -> Vec<Say> {
    let difference = mine.number().zip(pinned.number()).map_or(0.0, |(mine, pinned)| mine - pinned);
    let scale = if matches!(mine, Say::Chance(_) | Say::Sampled(..)) { 100.0 } else { 1.0 };
    row![label, mine, pinned, Say::Signed(difference * scale).marked_if(true).only_if(difference.abs() > NOISE)]
}

fn header() -> Vec<Say> {
    row![text!("Figure"), text!("This build"), text!("Pinned"), text!("Difference")]
}

/// The stats that differ. `lines` are `sheet`'s.
pub fn stats(sheet: &Sheet, lines: &[Line], pinned: &Sheet) -> Table {
    let mut table = Table::new("compare", &text!("Against the pinned build"), header());
    let mut add = |key, mine: f64, pinned: f64| {
        if (mine - pinned).abs() > NOISE {
            table.push(compared(word(key), Say::Number(mine), Say::Number(pinned)));
        }
    };
    for stat in BaseStat::ALL {
        add(stat.key(), stat.of(&sheet.base).value.into(), stat.of(&pinned.base).value.into());
    }
    for line in lines {
        add(line.stat.key(), line.value, pinned.value(line.stat));
    }
    table.note = say!("Every stat that is not listed is the same in both.");
    table
}

/// The same fight for two builds.
pub async fn fight(mine: &Sheet<'_>, pinned: &Sheet<'_>, matchup: &Matchup, pace: &Pace) -> Table {
    let mut table = Table::new("compare_fight", &say!("In a fight with: {0}", matchup.name), header());
    let (mine, pinned) =
        (Sides::at_their_best(mine, matchup, pace).await, Sides::at_their_best(pinned, matchup, pace).await);
    let [my_way, pinned_way] = [&mine, &pinned].map(|sides| actives::with_servitor(&sides.skills(), sides.servitor()));
    let (mine, pinned) = (mine.clash(pace).await, pinned.clash(pace).await);
    let way = if my_way == pinned_way { my_way } else { formula!("{0} / {1}", my_way, pinned_way) };
    table.note = say!("Fighting with: {0}.", way);
    let figures =
        |clash: &Clash| clash.win_figure("").into_iter().chain(undisturbed(&clash.mine, "")).chain([lasting(clash)]);
    for (mine, pinned) in figures(&mine).zip(figures(&pinned)) {
        table.push(compared(mine.label, mine.value.unnamed(), pinned.value.unnamed()));
    }
    table
}
