//! `l2/worth`: what more LUC saves on an enchant.

use super::ladder::{self, FROM, STONE, TO};
use super::rates::{self, scroll_item};
use super::scroll::{self, ITEM_PRICE, SCROLL, Scrolls};
use crate::luck::character::{self, LUC, Luck};
use crate::luck::roll::explain_luck;
use crate::server::{self, market};
use engine::input::{Group, Input, Optional};
use engine::report::{Figure, Table, Tone};
use engine::{Answer, Calculator, Context, Inputs, Report, Say, Text, fields, paced, row, say, text};
use lineage2::luck::{self, Event, MAX_LUC};
use lineage2::upgrades::enchant::Run;
use odds::Chance;
use std::rc::Rc;

static MORE: Input<i32> = Input::whole("more_luc", text!("LUC to add"), 1, MAX_LUC, "5");
static PRICE: Optional<f64> = market::price("price_luc", text!("What that costs"), "").optional();

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/worth",
    title: text!("Is LUC worth it?"),
    blurb: text!("What more LUC saves on your enchant, in scrolls and in money."),
    things: &[&server::THING, &character::THING],
    groups: &[
        Group::new(Text("LUC"), fields![MORE, PRICE]),
        server::rates::VERSION,
        ladder::ITEM_GROUP,
        server::rates::FILES,
        server::rates::CUSTOM_GROUP,
        server::rates::SCROLLS,
        scroll::GOAL,
        Group { when: None, ..scroll::ITEM_PRICES },
        Group { when: None, ..scroll::PRICES },
        character::GROUP,
        server::tables::GROUP,
    ],
    key_inputs: fields![MORE, PRICE, SCROLL, TO],
    example: "to=8&scroll=blessed",
    run: paced!(run),
};

const STEPS_SHOWN: usize = 5;

struct Outlay {
    luck: Chance,
    scrolls: f64,
    /// Nothing if the scroll has no price.
    money: Option<f64>,
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let (from, character) = (inputs.get(&FROM), Luck::read(&inputs));
    let ladder = ladder::read(&inputs, from)?;
    let luc =
        character.luc.ok_or_else(|| LUC.problem(say!("this server has no luck, so more of it saves nothing.")))?;
    let (prices, stone) = (market::read(&inputs, inputs.get(&ITEM_PRICE)), inputs.get(&STONE));
    let for_sale: Vec<_> = prices.scrolls.iter().map(|(scroll, _)| *scroll).collect();
    let outlay = async |luc: i32| {
        context.pace.spend(500 * ladder.normal.len().pow(2)).await;
        let luck = luck::roll(Event::Enchant, character.level, Some(luc), &character.tables).chance();
        let (run, is_priced) = match inputs.get(&SCROLL) {
            Scrolls::Only(scroll) => {
                (Run::up(&ladder, from, scroll, (stone > 0.0).then_some(stone), luck), for_sale.contains(&scroll))
            }
            Scrolls::Cheapest => (prices.cheapest(&ladder, from, stone, luck, &for_sale), true),
        };
        Outlay { luck, scrolls: run.means().scrolls, money: is_priced.then(|| prices.mean(&run)) }
    };
    let (raised, now) = ((luc + inputs.get(&MORE)).min(MAX_LUC), outlay(luc).await);
    if !now.scrolls.is_finite() {
        return Err(TO.problem(say!("a step below it has a 0% chance, so there is no mean to compare.")));
    }
    let saved = |then: &Outlay| (now.scrolls - then.scrolls, now.money.zip(then.money).map(|(now, then)| now - then));
    let then = outlay(raised).await;
    let (scrolls, money) = saved(&then);

    let mut report = Report::default();
    rates::notices(&inputs, &ladder, explain_luck(&character, Event::Enchant, &mut report), &mut report);
    let label = say!("Scrolls saved on each +{0}, on average", inputs.get(&TO));
    report.lead(
        Figure::new("scrolls_saved", &label, &Say::Rounded(scrolls)).noted(say!("of {0}", Say::Rounded(now.scrolls))),
    );
    report
        .headline
        .extend(money.map(|money| Figure::new("money_saved", &text!("Money saved on each"), &Say::Money(money))));
    match (money, inputs.get(&PRICE), inputs.get(&SCROLL)) {
        _ if then.luck == now.luck => {
            report.tell(say!("It saves nothing: luck stays at {0}.", now.luck).marked_if(true))
        }
        (Some(money), Some(price), _) if money > 0.0 => {
            let goals = (price / money).ceil().max(1.0);
            let tone = if goals == 1.0 { Tone::Good } else { Tone::Neutral };
            report.lead(Figure { tone, ..Figure::new("pays_after", &text!("Such enchants to pay for it"), &goals) });
            let verdict = if goals == 1.0 { say!("Worth it.") } else { say!("Not for one item.") };
            let why = say!(
                "Luck rises from {0} to {1}, which saves {2} against a price of {3}.",
                now.luck,
                then.luck,
                Say::Money(money),
                Say::Money(price)
            );
            report.tell(Say::list(" ", row![verdict.marked_if(true), why]));
        }
        (None, _, Scrolls::Only(scroll)) => report.tell(say!(
            "Luck rises from {0} to {1}. To see that in money, enter a price for “{2}”.",
            now.luck,
            then.luck,
            scroll_item(scroll)
        )),
        _ => report.tell(say!("Luck rises from {0} to {1}.", now.luck, then.luck)),
    }

    let header = row![Text("LUC"), text!("To add"), text!("Luck"), text!("Scrolls saved"), text!("Money saved")];
    let mut table = Table::new("luc_steps", &text!("Where luck rises next"), header);
    let next = |luc: &i32| Some(luck::next_luc(Event::Enchant, character.level, *luc, &character.tables)?.0);
    for step in std::iter::successors(Some(luc), next).take(1 + STEPS_SHOWN) {
        let there = outlay(step).await;
        let (scrolls, money) = saved(&there);
        table.push(row![step, step - luc, there.luck, Say::Rounded(scrolls), money.map_or(Say::Nothing, Say::Money)]);
        table.mark_row(step == luc, false);
    }
    table.note = say!("Luck is a whole percent, so LUC between two rows gives the same as the lower.");
    report.tell(next(&luc).map_or(say!("Your luck is at its cap."), |step| {
        say!("The next step is at LUC {0}, {1} above yours.", step, step - luc)
    }));
    report.table(table.without_empty_columns());
    Ok(report)
}
