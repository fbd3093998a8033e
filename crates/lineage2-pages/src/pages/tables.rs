//! `l2/tables`: what was read of a server's own tables, and how they fit the published chart.

use crate::inputs::server;
use crate::working::luck::event_name;
use engine::report::{Figure, Table};
use engine::{Answer, Calculator, Context, Inputs, Report, Say, Text, on_demand, row, say, text};
use lineage2::bonus::{TableKind, Tables};
use lineage2::luck::{self, Event};

pub static CALCULATOR: Calculator = Calculator {
    route: server::ROUTE,
    title: text!("Server tables"),
    blurb: text!("Own a server? Load its real bonus tables in place of ours."),
    groups: &[server::OPEN],
    key_inputs: &[],
    example: "",
    needs_catalogue: false,
    run: on_demand!(upgrades, Quick(run)),
};

fn run(inputs: &Inputs, _: &Context) -> Answer {
    let tables = server::read(inputs);
    let mut report = Report::default();
    let chart = luck::published_chart();
    let header = row![text!("Roll"), text!("Level"), Text("LUC"), text!("Published"), text!("These tables")];
    let mut differing = Table::new("differences", &text!("Cells that differ"), header);
    for cell in &chart {
        let roll = luck::roll(cell.event, cell.level, Some(cell.luc), &tables);
        if roll.percent != cell.percent {
            differing.push(row![
                event_name(cell.event),
                cell.level,
                cell.luc,
                Say::Percent(cell.percent.into()),
                roll.chance()
            ]);
        }
    }
    report.lead(Figure::new(
        "cells_matched",
        &say!("Of the {0} chart cells match", chart.len()),
        &(chart.len() - differing.rows.len()),
    ));
    report.lead(Figure::new("tables", &text!("Tables loaded"), &tables.0.len()));
    report.tell(if tables.entries(TableKind::Luc).is_some() {
        say!("Results at the LUC values of your table are no longer marked as estimates.")
    } else {
        say!("There is no LUC table here, so ours is used. It is fitted to the chart, which is why it matches.")
    });
    report.tell(say!("Loaded tables follow you to every Lineage 2 page, and go into its links and embeds."));
    report.warn(server::far_from_ours(&tables));
    if !differing.rows.is_empty() {
        report.table(differing);
    }
    for (kind, field, entries) in server::present(&tables) {
        let title = say!("{0}: {1} {1|row|rows} read", field.label, entries.len());
        let mut table = Table::new(field.name, &title, row![text!("Value"), text!("Your multiplier"), text!("Ours")]);
        table.folded = true;
        for &(key, value) in entries {
            table.push(row![
                key,
                Say::Precise(kind.multiplier(value)),
                Say::Precise(Tables::default().bonus(kind, key))
            ]);
        }
        report.table(table);
    }
    report.step(
        text!("Units"),
        say!("LUC: (1,000 + bonus) / 1,000. Base stats: (100 + bonus) / 100. Level: the multiplier itself"),
    );
    report.step(
        text!("The check"),
        say!(
            "“{0}” and “{1}” are worked out for every cell and compared with the published percent",
            event_name(Event::DeathSave),
            event_name(Event::Enchant)
        ),
    );
    Ok(report)
}
