//! `l2/worth`: what more LUC saves on an enchant.

use super::climb::Climb;
use super::parameters::{self, SCROLL, TO};
use super::prices::{self, scroll_item};
use super::value::{Scrolls, Upgrade};
use super::{rates, upgrade};
use crate::luck::character::{self, LUC, Luck};
use crate::luck::roll::explain_luck;
use crate::server::{self, enchant_rates, version};
use engine::input::{Group, Input, Optional, Problem};
use engine::report::{Figure, Table, Tone};
use engine::{Answer, Calculator, Context, Inputs, Report, Say, Text, fields, paced, row, say, text};
use lineage2::luck::{self, Event, MAX_LUC};
use lineage2::upgrades::enchant::Run;
use lineage2::upgrades::scroll::Scroll;
use lineage2::upgrades::supplies::Supply;
use odds::{Chance, Pace};
use std::rc::Rc;

static MORE: Input<i32> = Input::whole("more_luc", text!("LUC to add"), 1, MAX_LUC, "5");
static PRICE: Optional<f64> = prices::price("price_luc", text!("What that costs"), "").optional();

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/worth",
    title: text!("Is LUC worth it?"),
    blurb: text!("What more LUC saves on your enchant, in scrolls and in money."),
    things: &[&server::THING, &character::THING, &upgrade::THING],
    groups: &[
        crate::edition::GROUP,
        Group::new(Text("LUC"), fields![MORE, PRICE]),
        version::GROUP,
        version::LUCK,
        enchant_rates::FILES,
        enchant_rates::CUSTOM_GROUP,
        enchant_rates::SCROLLS,
        parameters::ITEM_GROUP,
        parameters::GOAL,
        prices::OF_ITEM,
        prices::OF_SCROLLS,
        character::GROUP,
        server::tables::GROUP,
    ],
    key_inputs: fields![MORE, PRICE, SCROLL, TO],
    example: "",
    run: paced!(run),
};

const STEPS_SHOWN: usize = 5;

struct Question {
    climb: Climb,
    upgrade: Upgrade,
    character: Luck,
    luc: i32,
    more_luc: i32,
    /// Of that much more LUC.
    price: Option<f64>,
}

/// What the upgrade takes on average.
struct Outlay {
    run: Run,
    luck: Chance,
    scrolls: f64,
    /// Nothing if the scroll has no price.
    money: Option<f64>,
}

impl Question {
    fn read(inputs: &Inputs) -> Result<Self, Problem> {
        let (upgrade, character) = (inputs.thing::<Upgrade>().clone(), Luck::read(inputs));
        let climb = Climb::of_upgrade(inputs.thing(), &upgrade)?;
        let luc =
            character.luc.ok_or_else(|| LUC.problem(say!("this server has no luck, so more of it saves nothing.")))?;
        Ok(Self { climb, upgrade, character, luc, more_luc: inputs.get(&MORE), price: inputs.get(&PRICE) })
    }

    async fn outlay_at(&self, luc: i32, pace: &Pace) -> Outlay {
        let Self { climb, upgrade, character, .. } = self;
        pace.spend(500 * climb.target().pow(2)).await;
        let luck = luck::roll(Event::Enchant, character.level, Some(luc), &character.tables).chance();
        let market = match upgrade.scrolls {
            Scrolls::Only(_) => upgrade.prices.market(),
            Scrolls::Cheapest => upgrade.prices.market_in(climb.version),
        };
        let run = match upgrade.scrolls {
            Scrolls::Only(scroll) => climb.run(scroll, upgrade.stone, luck),
            Scrolls::Cheapest => market.cheapest(&climb.ladder, climb.from, upgrade.stone, luck, &market.for_sale()),
        };
        let money = match upgrade.scrolls {
            Scrolls::Only(scroll) if market.scroll(scroll).is_none() => None,
            _ => Some(market.mean(&run)),
        };
        Outlay { luck, scrolls: run.means().scrolls, money, run }
    }

    /// Every price shapes the cheapest plan, even of what it does not buy.
    fn placeholders(&self, outlay: &Outlay) -> Say {
        let counts = |supply: Supply| self.upgrade.scrolls == Scrolls::Cheapest || supply.mean(&outlay.run) > 0.0;
        prices::placeholders(&self.upgrade.prices, counts(Supply::Scroll(Scroll::Normal)), counts(Supply::Spare))
            .only_if(outlay.money.is_some())
    }

    /// The least LUC above `luc` at which luck is higher.
    fn next_step(&self, luc: i32) -> Option<i32> {
        luck::next_luc(Event::Enchant, self.character.level, luc, &self.character.tables).map(|(luc, _)| luc)
    }
}

impl Outlay {
    fn money_saved_by(&self, other: &Self) -> Option<f64> {
        Some(self.money? - other.money?)
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let question = Question::read(&inputs)?;
    let luc = question.luc;
    let now = question.outlay_at(luc, &context.pace).await;
    if !now.scrolls.is_finite() {
        return Err(TO.problem(say!("a step below it has a 0% chance, so there is no mean to compare.")));
    }
    let then = question.outlay_at((luc + question.more_luc).min(MAX_LUC), &context.pace).await;

    let mut report = Report::default();
    let luck = explain_luck(&question.character, Event::Enchant, &mut report);
    rates::notices(&question.climb, luck, &mut report);
    report.warn(question.placeholders(&now));
    report.warn(match question.upgrade.scrolls {
        Scrolls::Only(_) => rates::lacking_in_run(question.climb.version, &now.run),
        Scrolls::Cheapest => rates::lacking_on_market(question.climb.version, &question.upgrade.prices.market()),
    });
    let label = say!("Scrolls saved on each +{0}, on average", question.climb.target());
    let scrolls = Say::Rounded(now.scrolls - then.scrolls);
    report.lead(Figure::new("scrolls_saved", &label, &scrolls).noted(say!("of {0}", Say::Rounded(now.scrolls))));
    if let Some(money) = now.money_saved_by(&then) {
        report.lead(Figure::new("money_saved", &text!("Money saved on each"), &Say::Money(money)));
    }
    judge(&question, &now, &then, &mut report);
    report.tell(match question.next_step(luc) {
        Some(step) => say!("The next step is at LUC {0}, {1} above yours.", step, step - luc),
        None => say!("Your luck is at its cap."),
    });
    report.table(next_steps(&question, &now, &context.pace).await);
    Ok(report)
}

fn judge(question: &Question, now: &Outlay, then: &Outlay, report: &mut Report) {
    match (now.money_saved_by(then), question.price, question.upgrade.scrolls) {
        _ if then.luck == now.luck => {
            report.tell(say!("It saves nothing: luck stays at {0}.", now.luck).marked_if(true))
        }
        (Some(money), Some(price), _) if money > 0.0 => {
            let goals = (price / money).ceil().max(1.0);
            let has_real_prices = question.placeholders(now).is_nothing();
            let tone = if goals == 1.0 && has_real_prices { Tone::Good } else { Tone::Neutral };
            report.lead(Figure { tone, ..Figure::new("pays_after", &text!("Such enchants to pay for it"), &goals) });
            let verdict = if goals == 1.0 { say!("Worth it.") } else { say!("Not for one item.") };
            let why = say!(
                "Luck rises from {0} to {1}, which saves {2} against a price of {3}.",
                now.luck,
                then.luck,
                Say::Money(money),
                Say::Money(price)
            );
            report.tell(Say::list(" ", row![verdict.marked_if(true).only_if(has_real_prices), why]));
        }
        (None, _, Scrolls::Only(scroll)) => report.tell(say!(
            "Luck rises from {0} to {1}. To see that in money, enter a price for “{2}”.",
            now.luck,
            then.luck,
            scroll_item(scroll)
        )),
        _ => report.tell(say!("Luck rises from {0} to {1}.", now.luck, then.luck)),
    }
}

async fn next_steps(question: &Question, now: &Outlay, pace: &Pace) -> Table {
    let header = row![Text("LUC"), text!("To add"), text!("Luck"), text!("Scrolls saved"), text!("Money saved")];
    let mut table = Table::new("luc_steps", &text!("Where luck rises next"), header);
    let luc = question.luc;
    for step in std::iter::successors(Some(luc), |&luc| question.next_step(luc)).take(1 + STEPS_SHOWN) {
        let there = question.outlay_at(step, pace).await;
        let money = now.money_saved_by(&there).map_or(Say::Nothing, Say::Money);
        table.push(row![step, step - luc, there.luck, Say::Rounded(now.scrolls - there.scrolls), money]);
        table.mark_row(step == luc, false);
    }
    table.note = say!("Luck is a whole percent, so LUC between two rows gives the same as the lower.");
    table.without_empty_columns()
}
