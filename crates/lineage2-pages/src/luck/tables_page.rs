//! `l2/tables`: what was read of a server's own tables, and how they fit the published chart.

use super::character;
use super::roll::event_name;
use crate::names::{item_name, list_name, multiplier_name};
use crate::server::{self, Server, constants, enchant_rates, multipliers, version};
use engine::input::{Group, Input};
use engine::report::{Figure, Table};
use engine::{Answer, Calculator, Context, Inputs, Report, Say, Text, row, say, text};
use engine::{Link, fields, formula};
use lineage2::luck::{self, Event};
use lineage2::server::files::{List, Multiplier};
use lineage2::server::version::Version;
use lineage2::stats::bonus::{TableKind, Tables};
use lineage2::upgrades::enchant::Run;
use lineage2::upgrades::scroll::Scroll;
use odds::Chance;

static ITEM: Input<String> = Input::text("item", text!("Item")).written("any text, which changes nothing");

pub static CALCULATOR: Calculator = Calculator {
    route: server::tables::ROUTE,
    title: text!("Server tables"),
    blurb: text!("Own a server? Load its files, and give players one link to its real odds."),
    things: &[&server::THING, &character::THING],
    groups: &[
        crate::edition::GROUP,
        server::tables::GROUP,
        version::GROUP,
        version::LUCK,
        enchant_rates::FILES,
        enchant_rates::CUSTOM_GROUP,
        enchant_rates::SCROLLS,
        Group { fields: fields![character::ANY_LUC], ..version::LUCK }.when(names_luck),
        Group { fields: fields![multipliers::MULTIPLIER, multipliers::RULE], ..multipliers::DROPS },
        multipliers::LOOT,
        multipliers::REWARDS,
        constants::RULES,
        server::comforts::MANA_POTIONS,
        constants::GROUP,
        constants::OF_SKILLS,
        // A link may have these, but they are its author's, and not the server's.
        Group::of(character::PART, Text(""), fields![character::LEVEL]).when(|_, _| false),
        Group::of("", Text(""), fields![ITEM]).when(|_, _| false),
    ],
    key_inputs: &[],
    example: "",
    run: engine::Run::Quick(run),
};

/// Luck goes without saying only where the version may have it.
fn names_luck(_: &Group, inputs: &Inputs) -> bool {
    let server = inputs.thing::<Server>();
    !server.has_luck() || server.version.is_luckless()
}

fn rates_table(lists: &[List]) -> Table {
    let header = row![text!("Item"), text!("Percents from +0")];
    let mut table = Table::new("ladders", &text!("Enchant rates read"), header);
    for list in lists {
        let run = |run: &[f64]| {
            let percent = Say::Precise(run[0]);
            if run.len() > 1 { formula!("{0}\u{a0}×\u{a0}{1}", percent, run.len()) } else { percent }
        };
        let safe = list.percents.iter().take_while(|&&percent| percent >= 100.0).count();
        let name = match list.scroll {
            Scroll::Normal => {
                let to = (safe + 3).min(list.percents.len()).to_string();
                list_name(list).linked(
                    &Link::new("l2/enchant").with("item", &list.item).with("from", "0").with("to", &to).to_string(),
                )
            }
            _ => list_name(list),
        };
        let percents = Say::list("; ", list.percents.chunk_by(f64::eq).map(run).collect());
        table.push(row![name.aside(say!("safe to +{0}, ends at +{1}", safe, list.percents.len())), percents]);
    }
    table
}

/// What the server's rates come to, whatever their source.
fn version_table(server: &Server) -> Table {
    const TARGETS: [usize; 3] = [6, 10, 16];
    let header = [say!("Item")].into_iter().chain(TARGETS.map(|target| say!("To +{0}", target)));
    let mut table = Table::new("odds", &text!("Chance with no failure and no luck"), header.collect());
    let items = if server.version == Version::Custom { vec!["weapon"] } else { server.items() };
    for item in items {
        let Some(ladder) = server.ladder(item) else { continue };
        let run = Run::up(&ladder, 0, Scroll::Normal, None, Chance::NEVER);
        let chance = |target| {
            if target <= run.steps.len() { Say::Chance(run.unbroken(target)) } else { Say::Plain("—".into()) }
        };
        table.push([item_name(item)].into_iter().chain(TARGETS.map(chance)).collect());
    }
    table
}

/// Nothing for a server that has none.
fn multipliers_table(server: &Server) -> Option<Table> {
    let rates = &server.loot_rates;
    let mut table = Table::new("multipliers", &text!("Multipliers"), row![text!("Rate of"), Text("×")]).narrow();
    for kind in Multiplier::ALL {
        let times = server.multiplier(kind);
        if times != 1.0 || Multiplier::RATES.contains(&kind) {
            table.push(row![multiplier_name(kind), Say::Precise(times)]);
        }
    }
    let own = say!("Items with rates of their own: {0}.", rates.items.len()).only_if(!rates.items.is_empty());
    table.note = Say::list(" ", row![formula!("{0}.", multipliers::RULE.label_of(rates.rule)), own]);
    let has_any = Multiplier::ALL.iter().any(|&kind| server.multiplier(kind) != 1.0) || !rates.items.is_empty();
    has_any.then_some(table)
}

fn run(inputs: &Inputs, _: &Context) -> Answer {
    // The server is the whole question.
    let server = inputs.thing::<Server>();
    let tables = &server.tables;
    let lists: &[List] = if server.version == Version::Files { &server.enchant_rates.files } else { &[] };
    let mut report = Report::default();
    let chart = luck::published_chart();
    let header = row![text!("Roll"), text!("Level"), Text("LUC"), text!("Published"), text!("These tables")];
    let mut differing = Table::new("differences", &text!("Cells that differ"), header);
    for cell in &chart {
        let roll = luck::roll(cell.event, cell.level, Some(cell.luc), tables);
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
    report.lead(Figure::new("tables", &text!("Tables of stat bonuses"), &tables.0.len()));
    report.lead(Figure::new("ladders", &text!("Lists of enchant rates"), &lists.len()));
    if let Some(table) = multipliers_table(server) {
        report.table(table);
    }
    if !lists.is_empty() {
        report.headline.rotate_right(1);
        report.table(rates_table(lists));
    }
    report.table(version_table(server));
    let of_luck = if tables.entries(TableKind::Luc).is_some() {
        say!("Results at the LUC values of your table are no longer marked as estimates.")
    } else {
        say!("There is no LUC table here, so ours is used. It is fitted to the chart, which is why it matches.")
    };
    report.tell(of_luck.only_if(server.has_luck()));
    report.tell(if server.edition.is_empty() {
        say!(
            "What is loaded follows you to every Lineage 2 page, and goes into the links and embeds that use it. The \
             link to this page gives players all of it at once."
        )
    } else {
        say!("Your server’s drops do not fit in a link. Players get them from its published edition.")
    });
    report.warn(server::tables::far_from_ours(tables));
    if !differing.rows.is_empty() {
        report.table(differing);
    }
    for (kind, field, entries) in server::tables::present(tables) {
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
