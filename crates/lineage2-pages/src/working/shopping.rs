//! What a plan has the player buy, and whether the ready item is the better deal.

use super::rates::scroll_item;
use crate::things::server::market::STONE;
use engine::report::{Chart, Figure, Series, Style, Table};
use engine::{Report, Say, row, say, text};
use lineage2::enchant::{Run, Step};
use lineage2::plan::Market;
use odds::{Pace, Spending};

/// The curve runs to this many times the 90% budget, in this many steps.
const CURVE_REACH: f64 = 1.6;
const CURVE_STEPS: i32 = 60;

pub fn rounding(unit: Option<f64>) -> Say {
    unit.map_or(Say::Nothing, |unit| say!("approximate: money is counted in steps of {0}", Say::Money(unit)))
}

pub async fn buy_or_make(market: &Market, plan: &Run, ready: f64, pace: &Pace, report: &mut Report) {
    let mut spending = market.spending(plan, ready);
    let cost = market.mean(plan);
    let is_risky = plan.steps[plan.from..].iter().any(|step| !step.success(plan.luck).is_certain());
    let dearer = (!spending.within(ready, pace).await).possible_if(is_risky && cost > 0.0);
    let label = say!("Making costs more than {0}", Say::Money(ready));
    report.lead(Figure::new("make_dearer", &label, &dearer).noted(rounding(spending.rounded_to())));
    let gap = Say::Money((cost - ready).abs());
    let (verdict, why) = if !cost.is_finite() {
        (say!("Buy it."), say!("This plan may never get there."))
    } else if cost > ready {
        (
            say!("Buy it."),
            say!("Making costs {0} more on average, and is the cheaper way in {1} of cases.", gap, !dearer),
        )
    } else {
        (say!("Make it."), say!("That saves {0} on average, and is the dearer way in {1} of cases.", gap, dearer))
    };
    let owned = say!(
        "The item that you start with is not counted: if you could sell it, or have yet to buy it, take its price off \
         the ready one’s."
    );
    report.tell(Say::list(" ", vec![verdict.marked_if(true), why, owned]));
}

pub async fn list(market: &Market, plan: &Run, pace: &Pace) -> Table {
    let header = row![text!("What"), text!("On average"), text!("Enough for 90%"), text!("Mean cost")];
    let mut table = Table::new("shopping", &text!("What to buy"), header);
    let mut add = |name: Say, mean: f64, enough: f64, price: f64| {
        table.push(row![name, Say::Rounded(mean), enough, Say::Money(if price > 0.0 { mean * price } else { 0.0 })]);
    };
    let scrolls = market.scrolls.iter().map(|&(scroll, price)| (scroll_item(scroll), Some(scroll), price));
    for (name, scroll, price) in scrolls.chain(market.stone.map(|price| (Say::Text(STONE.label), None, price))) {
        let uses = |step: &Step| scroll.map_or(step.stone.is_some(), |scroll| step.scroll == scroll);
        let mean = plan.mean_of(&|step| f64::from(uses(step)));
        if mean > 0.0 {
            add(name, mean, plan.enough_for(&uses, 0.9, pace).await, price);
        }
    }
    let spares = Market { item: 1.0, ..Market::default() };
    if spares.mean(plan) > 0.0 {
        let enough = spares.budget(plan, 0.9, pace).await.amount.round();
        add(say!("Spare items"), spares.mean(plan), enough, market.item);
    }
    table.note = say!("Each count is enough for 90% of players, given plenty of the others.");
    table.narrow()
}

pub async fn curve(spending: &mut Spending, budget: f64, ready: Option<f64>, pace: &Pace) -> Chart {
    let sums: Vec<f64> =
        (0..=CURVE_STEPS).map(|step| budget * CURVE_REACH * f64::from(step) / f64::from(CURVE_STEPS)).collect();
    let mut values = Vec::new();
    for &sum in &sums {
        values.push(Say::Chance(spending.within(sum, pace).await));
    }
    let mut chart = Chart::new("adena", &text!("Chance within a sum of adena"), text!("Adena"), sums);
    chart.series.push(Series { name: Say::Text(chart.y_label), style: Style::Line, values });
    Chart { marker: ready, in_money: true, ..chart }
}
