//! The three checks as a funnel, for spells and abilities alike.

use crate::rules::comparison::RuleSets;
use engine::report::{Chart, Style, Table};
use engine::{Report, Say, Text, formula, row, say, text};
use mm1::checks::{Checks, Resistance};
use odds::{Chance, Distribution};

pub fn resistance_name(resistance: Resistance) -> Text {
    match resistance {
        Resistance::Magic => text!("Magic"),
        Resistance::Fire => text!("Fire"),
        Resistance::Cold => text!("Cold"),
        Resistance::Electricity => text!("Electricity"),
        Resistance::Acid => text!("Acid"),
        Resistance::Paralysis => text!("Paralysis"),
        Resistance::Poison => text!("Poison"),
        Resistance::Sleep => text!("Sleep"),
        Resistance::Mind => text!("Mind"),
        Resistance::Energy => text!("Energy"),
    }
}

/// The chance that the target fails the first `count` checks.
fn through(checks: Checks, count: usize) -> Chance {
    checks.each().into_iter().take(count).fold(Chance::ALWAYS, |through, check| through.and(!check))
}

pub fn damage_chart(sets: &RuleSets, damage: &Distribution) -> Chart {
    sets.chart("damage", text!("Damage after the checks"), text!("Damage"), damage)
}

pub fn add(checks: Checks, resisted_by: Option<Resistance>, damaging: bool, report: &mut Report) {
    let header = row![text!("Check"), text!("Target passes"), text!("Then"), text!("Still in full")];
    let mut table = Table::new("checks", &text!("The three checks"), header);
    let kind = resisted_by.map_or(Say::Nothing, |kind| Say::Text(resistance_name(kind)));
    let mut add = |name: Say, check: Option<Chance>, reduction: Text| {
        let passes = check.map_or(say!("not checked"), Say::Chance);
        let left = through(checks, table.rows.len() + 1);
        table.push(row![name, passes, if damaging { reduction } else { text!("cancelled") }, left]);
    };
    add(say!("1.\u{a0}Magic resistance"), checks.magic, text!("cancelled"));
    add(say!("2.\u{a0}Will save"), checks.will, text!("halved"));
    add(say!("3.\u{a0}Type resistance").aside(kind), checks.kind, text!("quartered"));
    report.table(table.narrow());
    let mut chart = Chart::over("funnel", &text!("Still at full effect"), text!("Checks gone through"), 0, 3);
    chart.add(&text!("Chance"), Style::Bars, &|count| Say::Chance(through(checks, count as usize)));
    report.chart(chart);
    let [magic, will, kind] = checks.each();
    report.step(
        text!("Full effect"),
        formula!("(1 − {0}) × (1 − {1}) × (1 − {2}) = {3}", magic, will, kind, checks.lands()),
    );
}
