//! A plan as steps that can be ticked off.

use super::lines::{named, pencil};
use super::order::{DONE, Order, ROUTE};
use super::planner::Solved;
use super::stock::{Stock, TICKED};
use super::{places, sources};
use crate::hunting::question::Hunting;
use crate::world::{monster_link, zone_link};
use engine::report::Table;
use engine::{Link, Say, formula, row, say, text};
use lineage2::catalogue::ItemId;
use lineage2::hunting::spots::{Site, Spot};
use lineage2::items::crafting::{ByItem, listed};
use lineage2::items::plan::{Means, Trade};
use lineage2::items::world::{ADENA, World};

/// A hunt is said to be for an item if it gives this share of it.
const NOTABLE_SHARE: f64 = 0.2;
/// Less of a piece or of a drop than this is called a chance of one.
const SURE_PIECE: f64 = 0.75;
/// Of the gear that may be crystallised.
const MOST_NAMED: usize = 3;

pub struct Step {
    /// What a tick remembers it by.
    pub key: String,
    pub words: Say,
    pub hours: f64,
    /// What a hunt gathers for the plan, but for what it has only a chance of.
    loot: ByItem,
}

pub fn site_name(site: Site, world: &World) -> Say {
    match site {
        Site::Zone(zone) => Say::Name(zone.name, zone.name_ru).linked(&zone_link(zone)),
        Site::Monster(monster) => monster_link(monster).aside(sources::place(monster, world)),
    }
}

pub fn hunt_key(site: Site) -> String {
    match site {
        Site::Zone(zone) => format!("z{}", zone.id),
        Site::Monster(monster) => format!("m{}", monster.id),
    }
}

fn counted(item: ItemId, count: f64, world: &World) -> Say {
    let shown = if count < 100_000.0 { Say::Number(count) } else { Say::Money(count) };
    let pieces = formula!("\u{a0}×\u{a0}{0}", shown).only_if(count != 1.0);
    Say::list("\u{a0}", vec![Say::list("", vec![named(item, count, world), pieces]), pencil(item)])
}

/// The longest first.
fn hunts(Solved { economy, plan, list }: &Solved, spots: &[Spot], world: &World) -> Vec<Step> {
    let needs_adena = listed(&plan.worths, ADENA).is_some_and(|hours| hours > 0.0);
    let step = |(index, &(place, hours)): (usize, &(usize, f64))| {
        let hunt = &economy.hunts[place];
        let mut adena = economy.worth(hunt) * hours;
        let [mut purposes, mut chances, mut extras] = [Vec::new(), Vec::new(), Vec::new()];
        let (scarce, mut loot) = (economy.scarce(plan, hunt), Vec::new());
        for &(item, needed) in &list.gathered {
            let gathered = economy.gathers(plan, item);
            let share = if gathered > 0.0 { hunt.pieces(item) * hours / gathered } else { 0.0 };
            let pieces = counted(item, (share * needed).round().max(1.0), world);
            let is_main = economy.main_hunt(plan, item) == Some(index);
            let is_sure = (share * needed).min(hunt.drops(item) * hours) >= SURE_PIECE;
            loot.extend(is_sure.then(|| (item, (share * needed).round())));
            if scarce.contains(&item) && !is_sure {
                chances.extend(is_main.then(|| counted(item, 1.0, world)));
            } else if scarce.contains(&item) {
                purposes.push(pieces);
            } else if is_main || (share >= NOTABLE_SHARE && share * needed >= 1.0) {
                extras.push(pieces);
            }
            adena -= share * needed.min(gathered) * economy.sale_prices.get(&item).unwrap_or(&0.0);
        }
        // The steps are rounded, and may do without a piece that the plan counts a share of.
        if let Some(&item) = scarce.first().filter(|_| purposes.is_empty() && chances.is_empty()) {
            chances.push(counted(item, 1.0, world));
        }
        let chances = Say::list(", ", chances);
        purposes.push(say!("a chance of {0}", chances).only_if(!chances.is_nothing()));
        purposes.push(say!("{0} adena", Say::Money(adena)).only_if(adena >= 1.0 && needs_adena));
        loot.extend((adena >= 1.0 && needs_adena).then(|| (ADENA, adena.round())));
        let site = spots[hunt.spot].site;
        let result = match site {
            Site::Zone(zone) => format!("hours_in@{}", zone.id),
            Site::Monster(monster) => format!("hours_on@{}", monster.id),
        };
        let time = say!("{0} h", Say::result(&result, &Say::Rounded(hours))).marked_if(true);
        let [purposes, extras] = [purposes, extras].map(|gains| Say::list(", ", gains));
        let gains = Say::list("; ", row![purposes, say!("on the way: {0}", extras).only_if(!extras.is_nothing())]);
        let words = Say::list(" — ", row![formula!("{0}: {1}", time, site_name(site, world)), gains]);
        Step { key: hunt_key(site), words, hours, loot }
    };
    odds::sorted_by(plan.hunts.iter().enumerate().map(step).collect(), |one, other| other.hours.total_cmp(&one.hours))
}

/// A step for each kind of crystal that the hunts give as gear.
fn scrapping(Solved { plan, list, .. }: &Solved, world: &World) -> Vec<Step> {
    let step = |&(crystal, count): &(ItemId, f64)| {
        let scrap = plan.scrap.iter().filter(|(_, gives)| *gives == crystal);
        let gear = Say::list(", ", scrap.take(MOST_NAMED).map(|&(gear, _)| named(gear, 1.0, world)).collect());
        let words = say!("Crystallise the gear that drops into {0}", counted(crystal, count, world))
            .aside(say!("such as {0}", gear));
        (!gear.is_nothing()).then(|| Step { key: format!("s{crystal}"), words, hours: 0.0, loot: Vec::new() })
    };
    list.gathered.iter().filter_map(step).collect()
}

/// With its place among the kinds of step.
fn trade(trade: &Trade, attempts: f64, hunting: &Hunting) -> (u8, Step) {
    let world = hunting.world;
    let product = counted(trade.product, (attempts * trade.mean()).round(), world);
    let buying = |offer: Say| {
        let cost = Say::Money(attempts * trade.materials[0].1);
        say!("Buy {0} for {1}", product, cost).aside(offer)
    };
    let (rank, kind, words) = match trade.means {
        Means::Finding => (0, 'f', say!("Still to find: {0}", product).aside(sources::why_not(trade.product, hunting))),
        Means::Shop(shop) => (1, 'b', buying(places::towns(shop, 1))),
        Means::OwnPrice => (1, 'b', buying(say!("at your price"))),
        Means::ReferencePrice => (1, 'b', buying(say!("at the reference price"))),
        Means::Crystallising => {
            let gear = trade.materials[0].0;
            let words = say!("Crystallise {0} into {1}", counted(gear, attempts, world), product);
            return (2, Step { key: format!("k{gear}"), words, hours: 0.0, loot: Vec::new() });
        }
        Means::Recipe(recipe) => {
            let odds =
                say!("at {0}, about {1} {1|attempt|attempts}", Say::Percent(recipe.percent), Say::Rounded(attempts));
            (
                2,
                if trade.chance < 1.0 { 'r' } else { 'c' },
                say!("Craft {0}", product).aside(odds.only_if(trade.chance < 1.0)),
            )
        }
        Means::Exchange(exchange) => (2, 'e', places::exchanging(exchange, product.clone())),
    };
    (rank, Step { key: format!("{kind}{}", trade.product), words, hours: 0.0, loot: Vec::new() })
}

/// What is still to find, the hunts, the purchases, and then each craft after its materials.
pub fn of(solved: &Solved, spots: &[Spot], hunting: &Hunting) -> Vec<Step> {
    let trades =
        solved.list.trades.iter().map(|&(place, attempts)| trade(&solved.economy.trades[place], attempts, hunting));
    let (finds, later): (Vec<_>, Vec<_>) = trades.partition(|(rank, _)| *rank == 0);
    let later = odds::sorted_by_key(later, |(rank, _)| *rank);
    let unranked = |ranked: Vec<(u8, Step)>| ranked.into_iter().map(|(_, step)| step);
    let (hunts, scrapping) = (hunts(solved, spots, hunting.world), scrapping(solved, hunting.world));
    unranked(finds).chain(hunts).chain(scrapping).chain(unranked(later)).collect()
}

pub fn table(steps: &[Step], order: &Order, stock: &Stock) -> Table {
    let done = &order.done;
    let mut table = Table::new("plan", &title(steps, done), row![text!("Step"), text!("Tick off")]);
    for Step { key, words, .. } in steps {
        let is_done = done.contains(key);
        let others = done.iter().filter(|other| *other != key && steps.iter().any(|step| step.key == **other));
        let toggled: Vec<String> = others.chain((!is_done).then_some(key)).cloned().collect();
        let link = Link::new(ROUTE).with(DONE.name, &DONE.spell(&toggled)).to_string();
        let tick = if is_done { say!("untick") } else { say!("done") };
        let mark = Say::Plain("✓".to_owned()).only_if(is_done);
        table.push(row![Say::list(" ", vec![mark, words.clone()]), tick.linked(&link).on_page_only()]);
    }
    let has_several_hunts = steps.iter().filter(|step| step.hours > 0.0).count() > 1;
    let unlisted = say!("Smaller amounts that drop on the way are counted, but not listed.").only_if(has_several_hunts);
    let pencil = say!("✎ sets an item’s market price, or how many you own.").on_page_only();
    table.note = Say::list(" ", row![stocking(steps, order, stock), unlisted, pencil]);
    table
}

/// A link that puts the ticked hunts' loot into the stock, where it outlasts a change of plan.
fn stocking(steps: &[Step], order: &Order, stock: &Stock) -> Say {
    let (mut stock, mut done) = (stock.clone(), order.done.clone());
    for step in steps.iter().filter(|step| !step.loot.is_empty() && order.done.contains(&step.key)) {
        done.retain(|key| *key != step.key);
        for &(item, count) in &step.loot {
            stock.ticked = stock.ticks_with(item, count);
        }
    }
    let link = order.link().with(DONE.name, &DONE.spell(&done)).with(TICKED.name, &TICKED.spell(&stock.ticked));
    let offer = say!("Move the ticked hunts’ loot to my stock, and plan the rest.").linked(&link.to_string());
    offer.on_page_only().only_if(done != order.done)
}

/// The hours that are left stand in it, as a line of their own would move the steps at the first tick.
fn title(steps: &[Step], done: &[String]) -> Say {
    let (ticked, left): (Vec<_>, Vec<_>) = steps.iter().partition(|step| done.contains(&step.key));
    let hours = left.iter().fold(0.0, |sum, step| sum + step.hours);
    if ticked.is_empty() { say!("The plan") } else { say!("The plan: {0} h left", Say::Rounded(hours)) }
}

/// A tick changes no stock, so another plan knows nothing of what the step gave.
pub fn lost_ticks(steps: &[Step], done: &[String]) -> Say {
    let is_lost = |key: &String| steps.iter().all(|step| step.key != *key);
    say!(
        "The plan has changed, and a step that you ticked is not in it. To count its loot, undo the change and \
         use the link under the plan."
    )
    .on_page_only()
    .only_if(done.iter().any(is_lost))
}
