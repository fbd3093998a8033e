//! A recipe as a tree, and its shopping list.

use super::lines::pencil;
use super::order::Order;
use super::stock::{Stock, TICKED};
use crate::server::item_lists;
use crate::world::{item_link, item_name};
use engine::report::Table;
use engine::{Say, row, say, text};
use lineage2::Exact;
use lineage2::items::craft::mean_attempts;
use lineage2::items::crafting::{ByItem, Craft, Material, Prices, listed};

fn money(cost: Option<&Exact>) -> Say {
    cost.map_or(say!("no price"), |cost| Say::Money(cost.value()))
}

pub fn tree(craft: &Craft, order: &Order, prices: Prices) -> Table {
    let header = row![text!("Material"), text!("Count"), text!("Bought"), text!("Made")];
    let title = say!("One attempt at the {0} recipe", Say::Percent(craft.recipe.percent));
    let mut table = Table::new("recipe", &title, header);
    branch(&craft.materials, 1.0, 0, order, prices, &mut table);
    let attempts = mean_attempts(craft.success(), craft.successes_for(order.count));
    let cost = match craft.unit_cost() {
        Some(unit) => Say::result("make_cost", &Say::Money((unit * (order.count as i32).into()).value())),
        None => say!("no cost until these have a price: {0}", unpriced(craft)),
    };
    table.push(row![
        say!("In all, on average"),
        Say::result("attempts_mean", &Say::Rounded(attempts)),
        Say::Nothing,
        cost
    ]);
    table.note = say!(
        "Costs are for one piece. The marked one counts; choose the other to switch. A price with * is \
         the game’s reference price, not a market’s."
    );
    table
}

/// `attempts` is how many their product takes.
fn branch(materials: &[Material], attempts: f64, depth: usize, order: &Order, prices: Prices, table: &mut Table) {
    for material in materials {
        let item = material.item;
        let count = f64::from(material.count) * attempts;
        let indent = Say::Plain("\u{2003}".repeat(depth.saturating_sub(1)) + "└\u{a0}").only_if(depth > 0);
        let is_reference = material.bought.is_some() && listed(prices.typed, item.id).is_none();
        let bought =
            Say::list("", row![money(material.bought.as_ref()), Say::Plain("*".to_owned()).only_if(is_reference)]);
        let made = money(material.made.as_ref());
        let (bought, made) = match material.recipe {
            None => (bought, Say::Nothing),
            Some(_) if material.is_made => (bought.linked(&switch_link(material, order)), made.marked_if(true)),
            Some(_) => (bought.marked_if(true), made.linked(&switch_link(material, order))),
        };
        let name = item_name(item).linked(&item_link(item.id, count.ceil()));
        table.push(row![Say::list("", row![indent, name]), count, bought, made]);
        let batch = material.recipe.map_or(1.0, |recipe| f64::from(recipe.count));
        branch(material.used(), count / batch, depth + 1, order, prices, table);
    }
}

/// It buys a material that is made, and makes one that is bought.
fn switch_link(material: &Material, order: &Order) -> String {
    let make_each = item_lists::with(&order.make_each, material.item.id, Some(f64::from(!material.is_made)));
    Order { make_each, ..order.clone() }.link().to_string()
}

pub fn shopping(craft: &Craft, order: &Order, prices: Prices, stock: &Stock) -> Table {
    let attempts = order.attempts.unwrap_or(craft.successes_for(order.count));
    let header = row![text!("Item"), text!("Still needed"), text!("Adena"), text!("Tick off")];
    let title = say!("Shopping list for {0} {0|attempt|attempts}", attempts);
    let ticking = |ticks: ByItem| order.link().with(TICKED.name, &TICKED.spell(&ticks)).to_string();
    let mut table = Table::new("shopping", &title, header);
    let mut total = Some(0.0);
    for purchase in craft.shopping(attempts as f64, &stock.counts()) {
        let (id, name) = (purchase.item.id, item_name(purchase.item));
        if purchase.left == 0.0 {
            let untick =
                say!("untick").linked(&ticking(stock.ticks_without(id))).on_page_only().only_if(stock.is_ticked(id));
            table.push(row![name, "✓", Say::Nothing, untick]);
            continue;
        }
        let cost = prices.of(id).map(|price| price * purchase.left);
        total = total.zip(cost).map(|(total, cost)| total + cost);
        table.push(row![
            name.linked(&item_link(id, purchase.left.ceil())),
            Say::result(&format!("need@{id}"), &purchase.left),
            Say::list("\u{a0}", vec![cost.map_or(say!("no price"), Say::Money), pencil(id)]),
            say!("got it").linked(&ticking(stock.ticks_with(id, purchase.left.ceil()))).on_page_only()
        ]);
    }
    table.note = total.map_or(Say::Nothing, |total| {
        say!("In all {0} at your prices or the reference ones, after what you own.", Say::Money(total))
    });
    table
}

/// The materials that are bought, and have no price.
fn unpriced(craft: &Craft) -> Say {
    let lacking = craft.in_order().into_iter().filter(|material| !material.is_made && material.bought.is_none());
    Say::list(", ", lacking.map(|material| item_name(material.item)).collect())
}
