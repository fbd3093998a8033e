//! `l2/item`: farm it, craft it or buy it.

use super::order::{self, ATTEMPTS, COUNT, ITEM};
use super::sources::{self, Source};
use super::{enchant_link, recipe};
use crate::character::build;
use crate::character::notices::notices;
use crate::hunting::hunt::with_hunt;
use crate::hunting::takings::{self, Takings};
use crate::hunting::zones;
use crate::server::{self, constants};
use crate::world::{self, item_name};
use engine::report::{Figure, Table};
use engine::{Answer, Calculator, Context, Inputs, Link, Report, Say, Text, fields, formula, paced, row, say, text};
use lineage2::catalogue::Monster;
use lineage2::character::sheet::Sheet;
use lineage2::hunting::Toll;
use lineage2::items::craft::{attempts_for, mean_attempts};
use lineage2::items::crafting::{Craft, listed};
use std::rc::Rc;

const NINE_IN_TEN: f64 = 0.9;

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/item",
    title: text!("Get an item"),
    blurb: text!("Farm it, craft it or buy it: the hours and the adena for your build."),
    things: &[&build::THING, &crate::fights::target::THING, &server::THING],
    groups: with_hunt![order::GROUP, order::OWN_PRICES, order::OWN_STOCK],
    key_inputs: fields![ITEM, COUNT],
    example: "",
    run: paced!(run),
};

/// One way to the item. Each pair is the mean, and what is enough nine times in ten.
struct Way {
    key: &'static str,
    name: Text,
    hours: Option<[f64; 2]>,
    adena: Option<[f64; 2]>,
    /// How it goes, or why it does not.
    remark: Say,
}

impl Way {
    fn closed(key: &'static str, name: Text, remark: Say) -> Self {
        Self { key, name, hours: None, adena: None, remark }
    }

    /// One that is paid for, from an income an hour.
    fn paid(self, adena: [f64; 2], income: Option<f64>) -> Self {
        Self { hours: income.map(|income| adena.map(|adena| adena / income)), adena: Some(adena), ..self }
    }

    fn row(&self) -> Vec<Say> {
        let pair = |pair: Option<[f64; 2]>, kind: fn(f64) -> Say, name: &str| {
            pair.map_or(Say::Nothing, |[mean, sure]| {
                let mean = if name.is_empty() { kind(mean) } else { Say::result(name, &kind(mean)) };
                let is_random = mean.number() != Some(sure);
                mean.aside(kind(sure).only_if(is_random))
            })
        };
        let cost = if self.key == "craft" { "make_cost" } else { "" };
        row![
            self.name,
            pair(self.hours, Say::Rounded, &format!("hours@{}", self.key)),
            pair(self.adena, Say::Money, cost),
            self.remark
        ]
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    constants::check(&inputs)?;
    order::check(&inputs)?;
    if context.gauging {
        return Ok(takings::gauges(&inputs, &context.pace).await);
    }
    let (item, count, hunter, pace) = (inputs.get(&ITEM), inputs.get(&COUNT), takings::hunter(&inputs), &context.pace);
    let takings = Takings::new(&hunter.build, &inputs);
    let earned = |monster: &Monster, toll: &Toll| takings.income(monster, toll);
    let richest = hunter.best_ground(&world::of(&inputs).zones, &earned, f64::MIN, pace).await;
    let income = richest.as_ref().map(|ground| ground.per_hour(&earned)).filter(|income| *income > 0.0);
    let (sources, craft) = (sources::ranked(item, count, &hunter, &inputs, pace).await, order::craft(&inputs));

    let mut report = Report::default();
    let ways = [
        farming(&sources, &takings, &inputs),
        crafting(craft.as_ref(), income, &inputs, &mut report),
        buying(income, &inputs),
    ];
    report.lead(verdict(&ways, &inputs));
    report.tell(match (&richest, income) {
        (Some(ground), Some(income)) => {
            say!(
                "Your build, {0}, earns {1} an hour after shots: {2}.",
                inputs.thing::<build::Build>().introduce(),
                Say::Money(income),
                zones::linked(ground)
            )
        }
        (Some(_), None) => {
            say!("In no zone do you earn more than your shots cost, so adena cannot be counted in hours.")
        }
        (None, _) if takings::has_no_build(&inputs) => say!("Choose your build to see the hours."),
        (None, _) => takings::beats_nothing(),
    });
    report.tell(enchanting(&ways, &inputs));
    let header = row![text!("Way"), text!("Hours"), text!("Adena"), text!("How")];
    report.table(
        Table {
            rows: ways.iter().map(Way::row).collect(),
            note: say!(
                "On average, and in brackets what is enough 9 times in 10. Farming’s adena is what its shots \
                 cost. Quests, shops, crystallising, fishing and the manor are not in our tables."
            ),
            ..Table::new("ways", &text!("Three ways"), header)
        }
        .without_empty_columns(),
    );
    if let Some(craft) = &craft {
        report.table(recipe::shopping(craft, inputs.get(&ATTEMPTS).unwrap_or(craft.successes_for(count)), &inputs));
        report.table(recipe::tree(craft, &inputs));
    }
    sources::tables(&sources, &inputs).for_each(|table| report.table(table));
    if let Some(Ok(farming)) = sources.first().map(|source| &source.farming) {
        takings::explain_cycle(&farming.fight, &inputs, &mut report);
    }
    notices(&Sheet::new(&hunter.build), &mut report);
    takings::left_out(&mut report);
    Ok(report)
}

fn farming(sources: &[Source], takings: &Takings, inputs: &Inputs) -> Way {
    let closed = |remark| Way::closed("farm", text!("Farm it"), remark);
    match sources.first() {
        None => closed(say!("no monster has it")),
        Some(Source { farming: Err(_), .. }) if takings::has_no_build(inputs) => {
            closed(say!("{0} {0|monster has|monsters have} it", sources.len()))
        }
        Some(Source { farming: Err(_), .. }) => closed(say!("you cannot farm any monster that has it")),
        Some(Source { farming: Ok(farming), monster, .. }) => {
            let (hours, toll) = ([farming.hours(), farming.hours_for(NINE_IN_TEN)], &farming.fight.toll);
            let kills = say!("{0} {0|kill|kills}", Say::Rounded(farming.kills));
            Way {
                hours: Some(hours),
                adena: Some(hours.map(|hours| hours * 3600.0 / toll.cycle * takings.shots(toll))),
                ..closed(Say::list(", ", row![sources::linked(monster), sources::place(monster, inputs), kills]))
            }
        }
    }
}

fn crafting(craft: Option<&Craft>, income: Option<f64>, inputs: &Inputs, report: &mut Report) -> Way {
    let closed = |remark| Way::closed("craft", text!("Craft it"), remark);
    let Some(craft) = craft else { return closed(say!("it has no recipe")) };
    let (count, percent) = (inputs.get(&COUNT), Say::Percent(craft.recipe.percent));
    let wanted = craft.successes_for(count);
    let (mean, sure) = (mean_attempts(craft.success(), wanted), attempts_for(craft.success(), wanted, NINE_IN_TEN));
    let enough = Link::new(CALCULATOR.route).with(ATTEMPTS.name, &sure.to_string());
    let attempts = Say::result("attempts_mean", &Say::Rounded(mean));
    let way = closed(say!(
        "at {0}, attempts: {1}",
        percent,
        attempts.aside(Say::Number(sure).linked(&enough.to_string()).only_if(sure != mean))
    ));
    let Some((unit, attempt)) = craft.unit_cost().zip(craft.attempt_cost()) else {
        report.warn(say!(
            "Crafting has no cost until these have a price: {0}. Enter it under “My prices”.",
            recipe::unpriced(craft)
        ));
        return way;
    };
    let cost = (unit * (count as i32).into()).value();
    report.step(
        text!("Crafting"),
        formula!("{0} × {1} / ({2} × {3}) = {4}", count, attempt.value(), craft.recipe.count, percent, cost),
    );
    way.paid([cost, attempt.value() * sure], income)
}

fn buying(income: Option<f64>, inputs: &Inputs) -> Way {
    let (prices, item) = (order::prices(inputs), inputs.get(&ITEM).id);
    let closed = |remark| Way::closed("buy", text!("Buy it"), remark);
    let Some(price) = prices.of(item) else { return closed(say!("it has no price: enter one under “My prices”")) };
    let whose = if listed(prices.own, item).is_some() {
        say!("at your price")
    } else {
        say!("at the game’s reference price, not a market’s")
    };
    closed(whose).paid([price * inputs.get(&COUNT) as f64; 2], income)
}

/// The quickest way on average or, with no hours, the cheapest.
fn verdict(ways: &[Way], inputs: &Inputs) -> Figure {
    let least = |pair: fn(&Way) -> Option<[f64; 2]>| {
        ways.iter().filter_map(|way| Some((way, pair(way)?))).min_by(|one, other| one.1[0].total_cmp(&other.1[0]))
    };
    match (least(|way| way.hours), least(|way| way.adena)) {
        (Some((way, [mean, sure])), _) => {
            Figure::new("hours", &say!("Hours by the quickest way: {0}", way.name), &Say::Rounded(mean))
                .noted(say!("9 times in 10: {0}", Say::Rounded(sure)).only_if(sure != mean))
                .noted(
                    say!("{0} adena", Say::Money(way.adena.map_or(0.0, |[mean, _]| mean))).only_if(way.key != "farm"),
                )
        }
        (None, Some((way, [mean, _]))) => {
            Figure::new("adena", &say!("Adena by the cheapest way: {0}", way.name), &Say::Money(mean))
        }
        (None, None) => Figure::new("", &item_name(inputs.get(&ITEM)), &say!("no way known")),
    }
}

/// At the lower of its two prices.
fn enchanting([_, paid @ ..]: &[Way; 3], inputs: &Inputs) -> Say {
    let costs = paid.iter().filter_map(|way| way.adena).map(|[mean, _]| mean / inputs.get(&COUNT) as f64);
    costs.reduce(f64::min).map_or(Say::Nothing, |price| enchant_link::onward(inputs.get(&ITEM).id, price, inputs))
}
