//! The three checks as a funnel, for spells and abilities alike.

use super::rulesets::Both;
use crate::report::{Chart, Style, Table};
use crate::text::{formula, row};
use crate::{Report, Say, Text, say, text};
use mm1::checks::{Checks, Resistance};
use mm1::rules::Rules;
use odds::{Chance, Distribution};

const NAMES: [Text; 3] = [
    text!("1.\u{a0}Magic resistance", "1.\u{a0}Защита от магии"),
    text!("2.\u{a0}Will save", "2.\u{a0}Спасбросок воли"),
    text!("3.\u{a0}Type resistance", "3.\u{a0}Защита от типа"),
];

pub fn resistance_name(resistance: Resistance) -> Text {
    match resistance {
        Resistance::Paralysis => text!("Paralysis", "Паралич"),
        Resistance::Mind => text!("Mind", "Разум"),
        Resistance::Energy => text!("Energy", "Энергия"),
        own => super::hero::RESISTANCES[own as usize].label,
    }
}

/// The chance that the target fails the first `count` checks.
fn through(checks: Checks, count: usize) -> Chance {
    checks.each().into_iter().take(count).fold(Chance::ALWAYS, |through, check| through.and(!check))
}

pub fn damage_chart(both: &Both, own: &Distribution, other: &Distribution) -> Chart {
    both.chart("damage", text!("Damage after the checks", "Урон после проверок"), text!("Damage", "Урон"), own, other)
}

pub fn add(
    both: &Both,
    checks: &dyn Fn(Rules) -> Checks,
    resisted_by: Option<Resistance>,
    damaging: bool,
    report: &mut Report,
) {
    let header = row![
        text!("Check", "Проверка"),
        text!("Target passes", "Цель проходит"),
        text!("Then", "Тогда"),
        text!("Still in full", "В полную силу")
    ];
    let mut table = Table {
        note: both.legend(),
        ..Table::new("checks", &text!("The three checks", "Три проверки"), header)
    };
    let outcomes = [text!("cancelled", "отмена"), text!("halved", "÷\u{a0}2"), text!("quartered", "÷\u{a0}4")];
    for (index, name) in NAMES.into_iter().enumerate() {
        let passes = |rules| {
            let checks = checks(rules);
            [checks.magic, checks.will, checks.kind][index].map_or(say!("not checked", "не проверяется"), Say::Chance)
        };
        let kind = resisted_by.filter(|_| index == 2).map_or(Say::Nothing, |kind| Say::Text(resistance_name(kind)));
        let left = both.cell(&|rules| Say::Chance(through(checks(rules), index + 1)));
        table.push(row![
            Say::Text(name).aside(kind),
            both.cell(&passes),
            outcomes[if damaging { index } else { 0 }],
            left
        ]);
    }
    report.table(table.narrow());
    let own = checks(both.rules);
    let mut chart = Chart::over(
        "funnel",
        &text!("Still at full effect", "Действует в полную силу"),
        text!("Checks gone through", "Пройдено проверок"),
        0,
        3,
    );
    chart.add(&text!("Chance", "Шанс"), Style::Bars, &|count| Say::Chance(through(own, count as usize)));
    report.chart(chart);
    let [magic, will, kind] = own.each();
    report.step(
        text!("Full effect", "Полный эффект"),
        formula!("(1 − {0}) × (1 − {1}) × (1 − {2}) = {3}", magic, will, kind, own.lands()),
    );
}
