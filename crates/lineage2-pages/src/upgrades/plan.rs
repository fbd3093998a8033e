//! The cheapest way to enchant, with what it costs and saves.

use super::climb::Climb;
use super::prices::placeholders;
use super::value::Upgrade;
use super::{rates, shopping};
use crate::luck::character::Luck;
use crate::names::scroll_name;
use engine::report::{Figure, Table};
use engine::{Context, Report, Say, formula, row, say, text};
use lineage2::luck::Event;
use lineage2::upgrades::enchant::Run;
use lineage2::upgrades::plan::Market;
use lineage2::upgrades::scroll::Scroll;
use odds::{Budget, Chance};

/// Finds the plan, reports what it costs and saves, and returns it.
pub async fn advise(climb: &Climb, upgrade: &Upgrade, character: &Luck, context: &Context, report: &mut Report) -> Run {
    let (prices, luck) = (upgrade.prices.market_in(climb.version), character.roll(Event::Enchant).chance());
    let for_sale = prices.for_sale();
    let best = |luck, prices: &Market, scrolls: &[Scroll]| {
        prices.cheapest(&climb.ladder, climb.from, upgrade.stone, luck, scrolls)
    };
    let plan = best(luck, &prices, &for_sale);
    let planning = 500 * climb.target().pow(2);
    context.pace.spend(planning).await;
    let cost = prices.mean(&plan);
    let mut spending = if cost > 0.0 && cost.is_finite() { Some(prices.spending(&plan, cost)) } else { None };
    let budget = match &mut spending {
        Some(spending) => spending.percentile(0.9, cost, &context.pace).await,
        None => Budget { amount: cost, rounded_to: None },
    };
    let luckier = prices.mean(&best(Chance::new(luck.value() + 0.01), &prices, &for_sale));

    report.lead(Figure::new("cost", &text!("Mean cost of the cheapest plan"), &Say::Money(cost)));
    let ready = upgrade.prices.ready_item;
    let placeholders =
        placeholders(&upgrade.prices, true, ready.is_some() || !plan.unbroken(climb.target()).is_certain());
    if let Some(ready) = ready {
        let verdict = shopping::buy_or_make(&prices, &plan, ready, &context.pace, report).await;
        report.tell(verdict.only_if(placeholders.is_nothing()));
    }
    report.warn(placeholders);
    report.warn(rates::lacking_on_market(climb.version, &upgrade.prices.market()));
    report.lead(
        Figure::new("cost_p90", &text!("Enough money for 90%"), &Say::Money(budget.amount))
            .noted(shopping::rounding(budget.rounded_to)),
    );
    let is_capped = luck.value() >= Chance::ratio(Event::Enchant.cap(), 100).value();
    if cost.is_finite() && !is_capped {
        let worth =
            Figure::new("luck_worth", &text!("One more luck percent saves"), &Say::Money((cost - luckier).max(0.0)));
        match (character.luc, ready) {
            (None, _) => report.figures(text!("If the server had luck"), vec![worth]),
            (Some(_), Some(_)) => report.figures(text!("Luck"), vec![worth]),
            (Some(_), None) => report.lead(worth),
        }
    }
    report.tell(Say::list(" ", row![say!("The plan.").marked_if(true), in_words(&plan)]));
    report.warn(
        say!("The stone has a price but adds 0 points, so it is never used.")
            .only_if(prices.stone.is_some() && upgrade.stone == 0.0),
    );
    report.step(
        text!("Why it is the cheapest"),
        say!(
            "cost(level) = the least, over scrolls and stones, of price + chance × cost(after success) + (1 − chance) \
             × (cost(after failure) + {0} if the item breaks). No change at any step lowers {1}, which proves the \
             plan best",
            prices.item,
            cost
        ),
    );

    if !context.brief {
        report.table(shopping::list(&prices, &plan, &context.pace).await);
        if let Some(spending) = &mut spending {
            report.chart(
                shopping::curve(
                    spending,
                    budget.amount.max(cost),
                    ready.map(|ready| ready - prices.item),
                    &context.pace,
                )
                .await,
            );
        }
    }

    let header = row![text!("Only this scroll"), text!("Mean cost"), text!("The plan saves")];
    let mut table = Table::new("savings", &text!("Against one scroll throughout"), header);
    for scroll in for_sale {
        context.pace.spend(planning).await;
        let single = prices.mean(&best(luck, &Market { stone: None, ..prices.clone() }, &[scroll]));
        let saving = (single - cost).max(0.0);
        let share = Say::Percent(saving / single * 100.0).only_if(single > 0.0 && single.is_finite());
        table.push(row![scroll_name(scroll), Say::Money(single), Say::Money(saving).aside(share)]);
    }
    report.table(table);
    plan
}

/// It starts with a word, because a spreadsheet takes a leading plus for a formula.
pub fn step_name(from: usize, to: usize) -> Say {
    say!("From\u{a0}+{0} to\u{a0}+{1}", from, to)
}

/// Steps that are done alike, as ranges.
fn in_words(plan: &Run) -> Say {
    let mut level = 0;
    let mut ranges = Vec::new();
    for alike in plan.steps.chunk_by(|one, next| (one.scroll, one.stone) == (next.scroll, next.stone)) {
        let stone = say!(", with a stone").only_if(alike[0].stone.is_some());
        let steps = step_name(level, level + alike.len());
        ranges.push(formula!("{0}: {1}{2}.", steps, scroll_name(alike[0].scroll), stone));
        level += alike.len();
    }
    Say::list(" ", ranges)
}
