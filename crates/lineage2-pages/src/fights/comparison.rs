//! A build beside the pinned one.

use super::matchup::Matchup;
use super::way::{key_figures, lasting};
use crate::character::build::actives;
use crate::names::word;
use engine::formula;
use engine::report::Table;
use engine::{Say, row, say, text};
use lineage2::character::sheet::{Line, Sheet};
use lineage2::fights::combatant::Combatant;
use lineage2::fights::rotation::Effort;
use lineage2::stats::bonus::BaseStat;
use odds::Pace;

const NOISE: f64 = 1e-9;

/// A row of a comparison: the label, both values, and the difference.
fn compared(label: Say, own: Say, pinned: Say) -> Vec<Say> {
    let difference = own.number().zip(pinned.number()).map_or(0.0, |(own, pinned)| own - pinned);
    let scale = if matches!(own, Say::Chance(_)) { 100.0 } else { 1.0 };
    row![label, own, pinned, Say::Signed(difference * scale).marked_if(true).only_if(difference.abs() > NOISE)]
}

fn header() -> Vec<Say> {
    row![text!("Figure"), text!("This build"), text!("Pinned"), text!("Difference")]
}

/// The stats that differ. `lines` are `sheet`'s.
pub fn stats(sheet: &Sheet, lines: &[Line], pinned: &Sheet) -> Table {
    let base =
        BaseStat::ALL.map(|stat| (stat.key(), stat.of(&sheet.base).value.into(), stat.of(&pinned.base).value.into()));
    let derived = lines.iter().map(|line| (line.stat.key(), line.value, pinned.value(line.stat)));
    let mut table = Table::new("compare", &text!("Against the pinned build"), header());
    for (key, own, other) in base.into_iter().chain(derived).filter(|(_, own, other)| (own - other).abs() > NOISE) {
        table.push(compared(word(key), Say::Number(own), Say::Number(other)));
    }
    table.note = say!("Every stat that is not listed is the same in both.");
    table
}

/// The same fight for two builds, the pinned one with its own shots.
pub async fn fight(own: &Sheet<'_>, pinned: &Sheet<'_>, matchup: &Matchup, pace: &Pace) -> Table {
    let mut table = Table::new("compare_fight", &say!("In a fight with: {0}", matchup.name), header());
    let own = matchup.clash(&matchup.player(own), own.build, Effort::Full, pace).await;
    let pinned = matchup.clash(&Combatant::player(pinned), pinned.build, Effort::Full, pace).await;
    let ways = [&own, &pinned].map(|clash| actives::in_words(&clash.own.skills));
    let way = if ways[0] == ways[1] { ways[0].clone() } else { formula!("{0} / {1}", ways[0], ways[1]) };
    table.note = say!("Fighting with: {0}.", way);
    let figures = |clash| key_figures(clash).into_iter().chain([lasting(clash)]);
    for (own, pinned) in figures(&own).zip(figures(&pinned)) {
        table.push(compared(own.label, own.value.unnamed(), pinned.value.unnamed()));
    }
    table
}
