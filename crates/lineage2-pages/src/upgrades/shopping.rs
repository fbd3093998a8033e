//! What a plan has the player buy, and whether the ready item is the better deal.

use engine::report::{Chart, Figure, Series, Style, Table};
use engine::{Report, Say, row, say, text};
use lineage2::upgrades::enchant::Run;
use lineage2::upgrades::plan::Market;
use lineage2::upgrades::scroll::Scroll;
use lineage2::upgrades::shopping::shopping_list;
use lineage2::upgrades::supplies::Supply;
use odds::{Chance, Pace, Spending};

/// The curve runs to this many times the 90% budget, in this many steps.
const CURVE_REACH: f64 = 1.6;
const CURVE_STEPS: i32 = 60;

pub fn rounding(unit: Option<f64>) -> Say {
    unit.map_or(Say::Nothing, |unit| say!("approximate: money is counted in steps of {0}", Say::Money(unit)))
}

/// Adds the chance that making is dearer, and gives the verdict.
pub async fn buy_or_make(market: &Market, plan: &Run, ready: f64, pace: &Pace, report: &mut Report) -> Say {
    // The first item counts: it has to be bought, or could be sold.
    let (cost, left) = (market.item + market.mean(plan), ready - market.item);
    let mut spending = market.spending(plan, left.max(0.0));
    let is_risky = plan.steps[plan.from..].iter().any(|step| !step.success(plan.luck).is_certain());
    let dearer = if left < 0.0 {
        Chance::ALWAYS
    } else {
        (!spending.within(left, pace).await).possible_if(is_risky && cost > 0.0)
    };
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
    let owned = say!("That counts the item that you start with, at {0}.", Say::Money(market.item));
    Say::list(" ", vec![verdict.marked_if(true), why, owned])
}

pub fn name(supply: Supply) -> Say {
    match supply {
        Supply::Scroll(Scroll::Normal) => say!("Normal scrolls"),
        Supply::Scroll(Scroll::Blessed) => say!("Blessed scrolls"),
        Supply::Scroll(Scroll::Ancient) => say!("Ancient scrolls"),
        Supply::Scroll(Scroll::Giant) => say!("Giant’s scrolls"),
        Supply::Scroll(Scroll::DropOne) => say!("Drop-one scrolls"),
        Supply::Stone => say!("Lucky stones"),
        Supply::Spare => say!("Spare items"),
    }
}

pub fn counted(supply: Supply, count: f64) -> Say {
    match supply {
        Supply::Scroll(Scroll::Normal) => say!("{0} normal", count),
        Supply::Scroll(Scroll::Blessed) => say!("{0} blessed", count),
        Supply::Scroll(Scroll::Ancient) => say!("{0} ancient", count),
        Supply::Scroll(Scroll::Giant) => say!("{0} giant’s", count),
        Supply::Scroll(Scroll::DropOne) => say!("{0} drop-one", count),
        Supply::Stone => say!("{0} {0|stone|stones}", count),
        Supply::Spare => say!("{0} spare {0|item|items}", count),
    }
}

pub async fn list(market: &Market, plan: &Run, pace: &Pace) -> Table {
    let header = row![text!("What"), text!("On average"), text!("Bring"), text!("Mean cost")];
    let mut table = Table::new("shopping", &text!("What to buy"), header);
    for (supply, count) in shopping_list(plan, 0.9, pace).await {
        let price = match supply {
            Supply::Scroll(scroll) => market.scroll(scroll),
            Supply::Stone => market.stone,
            Supply::Spare => Some(market.item),
        };
        let mean = supply.mean(plan);
        table.push(row![
            name(supply),
            Say::Rounded(mean),
            count,
            Say::Money(price.filter(|price| *price > 0.0).map_or(0.0, |price| mean * price))
        ]);
    }
    table.note = say!("What you bring is enough, all of it together, nine times in ten.");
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
