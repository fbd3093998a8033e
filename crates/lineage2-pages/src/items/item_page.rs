//! `l2/item`: the quickest way to some items.

use super::order::{self, COUNT, ITEM, Order};
use super::planner::{self, Plans, Solved};
use super::stock::{self, Stock};
use super::{enchant_link, lines, recipe, shortcuts, sources, steps, ways};
use crate::character::build;
use crate::character::notices::notices;
use crate::duration;
use crate::fights::target;
use crate::hunting::account;
use crate::hunting::groups::with_hunt;
use crate::hunting::question::Hunting;
use crate::server::{self, item_lists};
use crate::upgrades::{prices, upgrade};
use crate::world::{item_name, items_link};
use engine::input::Problem;
use engine::report::{Figure, Table};
use engine::{
    Answer, Calculator, Context, Inputs, Listing, OnDemand, Report, Say, Work, fields, on_demand, paced, say, text,
};
use lineage2::hunting::spots::Spot;
use lineage2::items::crafting::listed;
use lineage2::items::plan::Unsolved;
use odds::Pace;
use std::rc::Rc;

pub static CALCULATOR: Calculator = Calculator {
    route: order::ROUTE,
    title: text!("Get an item"),
    blurb: text!("Where to hunt and for how long, and then what to buy, craft and exchange."),
    things: &[&build::THING, &target::THING, &server::THING, &stock::THING, &upgrade::THING],
    groups: with_hunt![order::GROUP, order::LIST_GROUP, lines::PRICES_GROUP, stock::GROUP, stock::TICKS_GROUP],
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

    /// The tables that need no plan.
    fn add_sources(&self, spots: Option<&[Spot]>, report: &mut Report) {
        let Self { order, hunting, stock, .. } = self;
        sources::offers(order.item.id, hunting.world).into_iter().for_each(|table| report.table(table));
        sources::monsters(order, spots, hunting).for_each(|table| report.table(table));
        if let Some(craft) = order.craft(hunting.prices()) {
            report.table(Table { folded: true, ..recipe::shopping(&craft, order, hunting.prices(), stock) });
            report.table(Table { folded: true, ..recipe::tree(&craft, order, hunting.prices()) });
        }
    }
}

type Planning = fn(Question, Rc<Context>) -> Work;

/// The hunts and the solver are half of this page's code, and its sources need neither.
static PLANNING: &OnDemand<Planning> =
    on_demand!(plan, planning: Planning = |question, context| Box::pin(planned(question, context)));

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let question = Question::read(&inputs)?;
    if !context.gauging && planner::known_spots(&question.hunting).is_none() {
        let mut draft = Report::default();
        question.add_sources(None, &mut draft);
        context.publish(draft);
    }
    let planning = PLANNING.download().await.ok_or_else(|| ITEM.problem(Listing::failed()))?;
    planning(question, context).await
}

async fn planned(question: Question, context: Rc<Context>) -> Answer {
    let (Question { order, hunting, stock, .. }, pace) = (&question, &context.pace);
    if context.gauging {
        return Ok(hunting.gauges(pace).await);
    }
    let spots = match planner::known_spots(hunting) {
        Some(spots) => spots,
        None => planner::spots(hunting, pace).await,
    };
    let (wanted, owned) = (order.wanted(), stock.counts());
    let request = planner::request(order, &wanted, &owned, hunting);
    let mut report = Report::default();
    let plans = match Plans::new(request, &spots, pace).await {
        Ok(plans) => plans,
        Err(Unsolved::NoWay | Unsolved::Numerical) => {
            return Err(
                COUNT.problem(say!("no plan could be worked out for amounts and prices that are so far apart."))
            );
        }
    };
    let is_planned = describe(&plans.best, &spots, &question, pace, &mut report).await;
    if wanted.len() == 1 && (is_planned || hunting.has_build) {
        report.table(ways::table(&plans, &spots, order, hunting));
    }
    question.add_sources(Some(&spots), &mut report);
    notices(&hunting.sheet(), &mut report);
    account::left_out(&hunting.build, &mut report);
    let onward = [whole_set(order, hunting), enchanting(&plans.best, &question)];
    if !context.brief && (is_planned || hunting.has_build) {
        context.publish(Report { summary: [&report.summary[..], &onward].concat(), ..report.clone() });
        report.summary.extend(shortcuts::all(request, &plans.best, &order.done, &spots, hunting, pace).await);
    }
    onward.into_iter().for_each(|link| report.tell(link));
    Ok(report)
}

/// The verdict and the steps. Gives whether there are any.
async fn describe(best: &Solved, spots: &[Spot], question: &Question, pace: &Pace, report: &mut Report) -> bool {
    let (Solved { economy, plan, list }, Question { order, hunting, .. }) = (best, question);
    let steps = steps::of(best, spots, hunting);
    if steps.is_empty() && best.is_complete() {
        report.lead(Figure::new("hours", &text!("Hours to get it"), &0.0).noted(say!("you already own it")));
        return false;
    }
    let is_only_found = |&(place, _): &(usize, f64)| economy.trades[place].is_finding();
    if order.also.is_empty() && list.trades.iter().all(is_only_found) && !best.is_complete() && plan.hunts.is_empty() {
        let why = sources::why_not(order.item.id, hunting);
        report.lead(Figure::new("", &item_name(order.item), &say!("No plan")).noted(why));
        report.tell(lines::opening(order.item.id, say!("If the market has it, enter its price")));
        return false;
    }
    if !hunting.has_build && !best.is_complete() {
        report.lead(
            Figure::new("", &item_name(order.item), &say!("No plan"))
                .noted(say!("choose your build to see one").on_page_only()),
        );
        return false;
    }
    if best.is_complete() {
        let enough = economy.enough_hours(plan, pace).await;
        let enough = say!("9 times in 10: {0}", Say::result("hours_p90", &Say::Rounded(enough)));
        let label = match order.wanted().len() {
            1 => say!("Hours to get it"),
            items => say!("Hours for the whole list of {0} {0|item|items}", items),
        };
        let figure = Figure::new("hours", &label, &Say::Rounded(plan.hours));
        report.lead(Figure { other: enough, ..figure.noted(duration::under_an_hour(plan.hours)) });
    } else if plan.hours > 0.0 && best.lacking_adena() == 0.0 {
        let figure = Figure::new("hours", &text!("Hours for the rest"), &Say::Rounded(plan.hours));
        report.lead(figure.noted(say!("still to find: {0}", ways::lacking(best, hunting))));
    } else {
        let figure = Figure::new("", &item_name(order.item), &say!("No hours"));
        report.lead(figure.noted(say!("still to find: {0}", ways::lacking(best, hunting))));
    }
    report.warn(steps::lost_ticks(&steps, &order.done));
    report.warn(say!("No hunt earns this build more than it uses up.").only_if(best.lacking_adena() > 0.0));
    let longest = plan.hunts.iter().max_by(|one, other| one.1.total_cmp(&other.1));
    if let Some(&(place, hours)) = longest {
        let spot = &spots[economy.hunts[place].spot];
        let site = steps::site_name(spot.site, hunting.world);
        let sentence = if plan.hunts.len() == 1 {
            say!("Hunt in one place: {0}.", site)
        } else {
            say!("Hunt in {0} {0|place|places}. The longest, {1} h: {2}.", plan.hunts.len(), Say::Rounded(hours), site)
        };
        report.tell(sentence);
        account::explain_kill(&spot.fight, report);
    }
    report.tell(shortcuts::rests_on(best, hunting));
    report.table(steps::table(&steps, order, &question.stock));
    report.step(
        text!("The plan"),
        say!(
            "the fewest hours in which all that is owned, gathered, bought and made covers all that is spent, on \
             average. An hour in a zone or on one monster gives all its drops and adena at once. Only what you gather \
             is sold, and a thing is bought only from a shop or at your price. The steps are rounded to whole crafts"
        ),
    );
    true
}

/// For a piece of an armor set.
fn whole_set(order: &Order, hunting: &Hunting) -> Say {
    let set = hunting.build.catalogue.sets.iter().find(|set| set.pieces.first() == Some(&order.item.id));
    let set = set.filter(|set| set.pieces.len() > 1 && order.also.is_empty());
    set.map_or(Say::Nothing, |set| say!("Plan the whole set").linked(&items_link(&set.pieces)).on_page_only())
}

/// At the player's price, or at the adena that the plan's hours would earn.
fn enchanting(best: &Solved, Question { order, hunting, scroll_price, .. }: &Question) -> Say {
    let item = order.item.id;
    let by_hours = best.worth_a_piece(order);
    let own = listed(hunting.prices().typed, item).filter(|price| *price > 0.0);
    let price = own.into_iter().chain(by_hours).reduce(f64::min).or(hunting.prices().of(item));
    price.map_or(Say::Nothing, |price| enchant_link::onward(item, price, *scroll_price, hunting))
}
