//! A recipe as a tree, and its shopping list.

use super::order::{self, MAKE_EACH, STOCK};
use crate::server::item_lists;
use crate::world::{item_link, item_name};
use engine::input::Input;
use engine::report::Table;
use engine::{Inputs, Link, Say, row, say, text};
use lineage2::Exact;
use lineage2::items::crafting::{ByItem, Craft, Material, listed};

/// A link that changes one item in a list.
fn setting(input: &Input<ByItem>, inputs: &Inputs, item: i32, amount: Option<f64>) -> String {
    let list = item_lists::with(&inputs.get(input), item, amount);
    Link::new(inputs.calculator().route).with(input.name, &input.spell(&list)).to_string()
}

fn money(cost: Option<&Exact>) -> Say {
    cost.map_or(say!("no price"), |cost| Say::Money(cost.value()))
}

pub fn tree(craft: &Craft, inputs: &Inputs) -> Table {
    let header = row![text!("Material"), text!("Count"), text!("Bought"), text!("Made")];
    let title = say!("One attempt at the {0} recipe", Say::Percent(craft.recipe.percent));
    let mut table = Table::new("recipe", &title, header);
    branch(&craft.materials, 1.0, 0, inputs, &mut table);
    table.note = say!(
        "Costs are for one piece. The marked one counts; choose the other to switch. A price with * is \
         the game’s reference price, not a market’s: set yours under “My prices”."
    );
    table
}

/// `times` is how many attempts at their product it takes.
fn branch(materials: &[Material], times: f64, depth: usize, inputs: &Inputs, table: &mut Table) {
    for material in materials {
        let (item, count) = (material.item, f64::from(material.count) * times);
        let indent = Say::Plain("\u{2003}".repeat(depth.saturating_sub(1)) + "└\u{a0}").only_if(depth > 0);
        let is_reference = material.bought.is_some() && listed(order::prices(inputs).own, item.id).is_none();
        let price =
            Say::list("", row![money(material.bought.as_ref()), Say::Plain("*".to_owned()).only_if(is_reference)]);
        let way = |cost: Say, is_made: bool| match material.recipe {
            None => cost.only_if(!is_made),
            Some(_) if is_made == material.is_made => cost.marked_if(true),
            Some(_) => cost.linked(&setting(&MAKE_EACH, inputs, item.id, Some(f64::from(is_made)))),
        };
        table.push(row![
            Say::list("", row![indent, item_name(item).linked(&item_link(item.id, count.ceil()))]),
            count,
            way(price, false),
            way(money(material.made.as_ref()), true)
        ]);
        let batch = material.recipe.map_or(1.0, |recipe| f64::from(recipe.count));
        branch(material.used(), count / batch, depth + 1, inputs, table);
    }
}

pub fn shopping(craft: &Craft, attempts: usize, inputs: &Inputs) -> Table {
    let header = row![text!("Item"), text!("Still needed"), text!("Adena"), text!("Tick off")];
    let title = say!("Shopping list for {0} {0|attempt|attempts}", attempts);
    let (mut table, mut total) = (Table::new("shopping", &title, header), Some(0.0));
    for purchase in craft.shopping(attempts as f64, &inputs.get(&STOCK)) {
        let (id, name) = (purchase.item.id, item_name(purchase.item));
        if purchase.left == 0.0 {
            let undo = say!("untick").linked(&setting(&STOCK, inputs, id, None));
            table.push(row![name, "✓", Say::Nothing, undo]);
            continue;
        }
        let cost = order::prices(inputs).of(id).map(|price| price * purchase.left);
        total = total.zip(cost).map(|(total, cost)| total + cost);
        table.push(row![
            name.linked(&item_link(id, purchase.left.ceil())),
            Say::result(&format!("need@{id}"), &purchase.left),
            cost.map_or(say!("no price"), Say::Money),
            say!("got it").linked(&setting(&STOCK, inputs, id, Some(purchase.needed.min(item_lists::AMOUNT.max))))
        ]);
    }
    table.note = total.map_or(Say::Nothing, |total| say!("In all {0}, after what you own.", Say::Money(total)));
    table
}

/// Those that are bought, and have no price.
pub fn unpriced(craft: &Craft) -> Say {
    let lacking = craft.in_order().into_iter().filter(|own| !own.is_made && own.bought.is_none());
    Say::list(", ", lacking.map(|own| item_name(own.item)).collect())
}
