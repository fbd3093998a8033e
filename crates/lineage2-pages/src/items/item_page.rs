//! `l2/item`: farm it, craft it or buy it.

use super::order::{self, COUNT, ITEM, Order};
use super::sources::{self, Source};
use super::stock::{self, Stock};
use super::{enchant_link, item_boxes, recipe};
use crate::character::build;
use crate::character::notices::notices;
use crate::fights::target;
use crate::hunting::groups::with_hunt;
use crate::hunting::question::Hunting;
use crate::hunting::{account, zones};
use crate::server::{self, item_lists};
use crate::upgrades::{prices, upgrade};
use crate::world::item_name;
use engine::input::Problem;
use engine::report::{Figure, Table};
use engine::{Answer, Calculator, Context, Inputs, Report, Say, Text, fields, formula, paced, row, say, text};
use lineage2::hunting::Aim;
use lineage2::items::craft::{attempts_for, mean_attempts};
use lineage2::items::crafting::{Craft, Prices, listed};
use std::rc::Rc;

const NINE_IN_TEN: f64 = 0.9;

pub static CALCULATOR: Calculator = Calculator {
    route: order::ROUTE,
    title: text!("Get an item"),
    blurb: text!("Farm it, craft it or buy it: the hours and the adena for your build."),
    things: &[&build::THING, &target::THING, &server::THING, &stock::THING, &upgrade::THING],
    groups: with_hunt![order::GROUP, item_boxes::PRICES_GROUP, item_boxes::STOCK_GROUP, stock::TICKS_GROUP],
    key_inputs: fields![ITEM, COUNT],
    example: "",
    run: paced!(run),
};

struct Question {
    order: Order,
    hunting: Hunting,
    stock: Stock,
    /// What the upgrade has for a normal scroll, which the link on to Enchanting may replace.
    scroll_price: f64,
}

impl Question {
    fn read(inputs: &Inputs) -> Result<Self, Problem> {
        let hunting = Hunting::read(inputs)?;
        let order = Order::read(inputs);
        let stock = inputs.thing::<Stock>().clone();
        order.check(hunting.world)?;
        item_lists::check(&item_lists::PRICES, &hunting.server.item_prices, hunting.world)?;
        item_lists::check(&stock::TYPED, &stock.typed, hunting.world)?;
        item_lists::check(&stock::TICKED, &stock.ticked, hunting.world)?;
        Ok(Self { order, hunting, stock, scroll_price: inputs.get(&prices::NORMAL) })
    }
}

/// Hours, adena or attempts.
#[derive(Clone, Copy)]
struct Outlay {
    mean: f64,
    /// Nine times in ten.
    enough: f64,
}

impl Outlay {
    fn map(self, convert: impl Fn(f64) -> f64) -> Self {
        Self { mean: convert(self.mean), enough: convert(self.enough) }
    }

    fn is_random(self) -> bool {
        self.mean != self.enough
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    Farm,
    Craft,
    Buy,
}

impl Method {
    fn name(self) -> Text {
        match self {
            Self::Farm => text!("Farm it"),
            Self::Craft => text!("Craft it"),
            Self::Buy => text!("Buy it"),
        }
    }

    fn hours_result(self) -> &'static str {
        match self {
            Self::Farm => "hours@farm",
            Self::Craft => "hours@craft",
            Self::Buy => "hours@buy",
        }
    }
}

/// One way to the item.
struct Way {
    method: Method,
    hours: Option<Outlay>,
    adena: Option<Outlay>,
    /// How it goes, or why it does not.
    remark: Say,
}

impl Way {
    fn closed(method: Method, remark: Say) -> Self {
        Self { method, hours: None, adena: None, remark }
    }

    /// One that is paid for, from an income an hour.
    fn paid(method: Method, adena: Outlay, income: Option<f64>, remark: Say) -> Self {
        Self { method, hours: income.map(|income| adena.map(|adena| adena / income)), adena: Some(adena), remark }
    }

    fn row(&self) -> Vec<Say> {
        let hours = self.hours.map_or(Say::Nothing, |hours| {
            Say::result(self.method.hours_result(), &Say::Rounded(hours.mean))
                .aside(Say::Rounded(hours.enough).only_if(hours.is_random()))
        });
        let adena = self.adena.map_or(Say::Nothing, |adena| {
            let mean = Say::Money(adena.mean);
            let mean = if self.method == Method::Craft { Say::result("make_cost", &mean) } else { mean };
            mean.aside(Say::Money(adena.enough).only_if(adena.is_random()))
        });
        row![self.method.name(), hours, adena, self.remark]
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let Question { order, hunting, stock, scroll_price } = Question::read(&inputs)?;
    let pace = &context.pace;
    if context.gauging {
        return Ok(hunting.gauges(pace).await);
    }
    let richest = hunting.hunter(Aim::Income).best_ground(f64::MIN, pace).await;
    let income = richest.as_ref().map(|ground| ground.gives(Aim::Income)).filter(|income| *income > 0.0);
    let sources = sources::ranked(&order, &hunting, pace).await;
    let craft = order.craft(hunting.prices());

    let mut report = Report::default();
    let ways = [
        farming(&sources, &hunting),
        crafting(craft.as_ref(), &order, income, &mut report),
        buying(&order, hunting.prices(), income),
    ];
    report.lead(verdict(&ways, &order));
    report.tell(match (&richest, income) {
        (Some(ground), Some(income)) => {
            say!(
                "{0}: {1} an hour after costs, in {2}.",
                build::introduce(&hunting.build),
                Say::Money(income),
                zones::linked(ground)
            )
        }
        (Some(_), None) => {
            say!("In no zone do you earn more than your shots cost, so adena cannot be counted in hours.")
        }
        (None, _) if !hunting.has_build => say!("Choose your build to see the hours.").on_page_only(),
        (None, _) => account::beats_nothing(),
    });
    report.tell(enchanting(&ways, &order, scroll_price, &hunting));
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
        report.table(recipe::shopping(craft, &order, hunting.prices(), &stock));
        report.table(recipe::tree(craft, &order, hunting.prices()));
    }
    for table in sources::tables(&sources, &hunting) {
        report.table(table);
    }
    if let Some(Source { farming: Ok(farming), .. }) = sources.first() {
        account::explain_kill(&farming.fight, &mut report);
    }
    notices(&hunting.sheet(), &mut report);
    account::left_out(&hunting.build, &mut report);
    Ok(report)
}

fn farming(sources: &[Source], hunting: &Hunting) -> Way {
    let closed = |remark| Way::closed(Method::Farm, remark);
    match sources.first() {
        None => closed(say!("no monster has it")),
        Some(Source { farming: Err(_), .. }) if !hunting.has_build => {
            closed(say!("{0} {0|monster has|monsters have} it", sources.len()))
        }
        Some(Source { farming: Err(_), .. }) => closed(say!("you cannot farm any monster that has it")),
        Some(Source { farming: Ok(farming), monster, .. }) => {
            let hours = Outlay { mean: farming.hours(), enough: farming.hours_for(NINE_IN_TEN) };
            let kills = say!("{0} {0|kill|kills}", Say::Rounded(farming.kills));
            Way {
                method: Method::Farm,
                hours: Some(hours),
                adena: Some(hours.map(|hours| hours / farming.hours() * farming.kills * farming.fight.costs())),
                remark: Say::list(", ", row![sources::linked(monster), sources::place(monster, hunting.world), kills]),
            }
        }
    }
}

fn crafting(craft: Option<&Craft>, order: &Order, income: Option<f64>, report: &mut Report) -> Way {
    let Some(craft) = craft else { return Way::closed(Method::Craft, say!("it has no recipe")) };
    let (count, percent) = (order.count, Say::Percent(craft.recipe.percent));
    let wanted = craft.successes_for(count);
    let attempts = Outlay {
        mean: mean_attempts(craft.success(), wanted),
        enough: attempts_for(craft.success(), wanted, NINE_IN_TEN),
    };
    let shop_for_enough = Order { attempts: Some(attempts.enough as usize), ..order.clone() }.link().to_string();
    let remark = say!(
        "at {0}, attempts: {1}",
        percent,
        Say::result("attempts_mean", &Say::Rounded(attempts.mean))
            .aside(Say::Number(attempts.enough).linked(&shop_for_enough).only_if(attempts.is_random()))
    );
    let Some((unit, attempt)) = craft.unit_cost().zip(craft.attempt_cost()) else {
        report.warn(say!(
            "Crafting has no cost until these have a price: {0}. Enter it under “My prices”.",
            recipe::unpriced(craft)
        ));
        return Way::closed(Method::Craft, remark);
    };
    let cost = (unit * (count as i32).into()).value();
    report.step(
        text!("Crafting"),
        formula!("{0} × {1} / ({2} × {3}) = {4}", count, attempt.value(), craft.recipe.count, percent, cost),
    );
    Way::paid(Method::Craft, Outlay { mean: cost, enough: attempt.value() * attempts.enough }, income, remark)
}

fn buying(order: &Order, prices: Prices, income: Option<f64>) -> Way {
    let Some(price) = prices.of(order.item.id) else {
        return Way::closed(Method::Buy, say!("it has no price: enter one under “My prices”"));
    };
    let whose = if listed(prices.typed, order.item.id).is_some() {
        say!("at your price")
    } else {
        say!("at the game’s reference price, not a market’s")
    };
    let cost = price * order.count as f64;
    Way::paid(Method::Buy, Outlay { mean: cost, enough: cost }, income, whose)
}

/// The quickest way on average or, with no hours, the cheapest.
fn verdict(ways: &[Way], order: &Order) -> Figure {
    let least = |outlay: fn(&Way) -> Option<Outlay>| {
        let open = ways.iter().filter_map(|way| Some((way, outlay(way)?)));
        open.min_by(|(_, one), (_, other)| one.mean.total_cmp(&other.mean))
    };
    if let Some((way, hours)) = least(|way| way.hours) {
        let adena = say!("{0} adena", Say::Money(way.adena.map_or(0.0, |adena| adena.mean)));
        Figure::new("hours", &say!("Hours by the quickest way: {0}", way.method.name()), &Say::Rounded(hours.mean))
            .noted(say!("9 times in 10: {0}", Say::Rounded(hours.enough)).only_if(hours.is_random()))
            .noted(adena.only_if(way.method != Method::Farm))
    } else if let Some((way, adena)) = least(|way| way.adena) {
        Figure::new("adena", &say!("Adena by the cheapest way: {0}", way.method.name()), &Say::Money(adena.mean))
    } else {
        Figure::new("", &item_name(order.item), &say!("no way known"))
    }
}

/// At the cost of crafting or of buying, whichever is lower.
fn enchanting(ways: &[Way], order: &Order, scroll_price: f64, hunting: &Hunting) -> Say {
    let costs = ways.iter().filter(|way| way.method != Method::Farm).filter_map(|way| way.adena);
    match costs.map(|adena| adena.mean).reduce(f64::min) {
        Some(cost) => enchant_link::onward(order.item.id, cost / order.count as f64, scroll_price, hunting),
        None => Say::Nothing,
    }
}
