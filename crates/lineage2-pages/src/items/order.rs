//! The item that the player wants, and how to craft it.

use super::item_rows::{ItemList, ItemRows};
use crate::limits::MAX_ATTEMPTS;
use crate::server::item_lists;
use crate::world::{self, item_name};
use engine::input::{Choice, Group, Input, Optional, Problem, Spelling, entries};
use engine::{Inputs, Link, Say, fields, options, say, text};
use leptos::prelude::*;
use lineage2::items::crafting::{ByItem, Craft, Make, Prices, Workshop, add_to};
use lineage2::items::world::{Item, Recipe, World};
use ui::{Boxes, Component};

pub const ROUTE: &str = "l2/item";
/// A whole outfit is a dozen, and its plan has about a hundred steps.
const MOST_ITEMS: usize = 30;
const MOST_STEPS: usize = 1000;

pub static ITEM: Input<&Item> = {
    let spelling = Spelling {
        read: |id, inputs| world::by_id(id, inputs, World::item),
        write: |item| item.id.to_string(),
        describe: |item, _| item_name(item),
    };
    // A Sword of Damascus.
    Input::spelled("item", text!("Item"), spelling, "79")
        .picked(world::item_choices)
        .written("item id")
        .subject()
        .edited(|inputs, item| {
            if item.id != inputs.get(&ITEM).id {
                inputs.clear(fields![RECIPE, ATTEMPTS, DONE]);
            }
            inputs.set(&ITEM, item);
            Say::Nothing
        })
};
pub static COUNT: Input<usize> = Input::count("count", text!("How many"), 1, MAX_ATTEMPTS, "1").passing();

static ALSO: Input<ByItem> = item_lists::by_item("also", text!("With it")).passing().drawn_by(&Component(other_items));
pub static MARKET: Input<bool> = Input::flag("market", text!("The market sells at the game’s reference prices"));
/// It has no box, as the plan's ticks set it.
pub static DONE: Input<Vec<String>> = {
    let spelling = Spelling::<Vec<String>> {
        read: |text, _| Ok(entries(text).into_iter().take(MOST_STEPS).map(str::to_owned).collect()),
        write: |keys| keys.join(","),
        describe: |_, _| Say::Nothing,
    };
    Input::spelled("done", text!("Ticked off"), spelling, "")
        .written("the plan’s steps that are ticked")
        .passing()
        .without_box()
};

fn other_items() -> AnyView {
    let list = ItemList {
        name: ALSO.name,
        add: text!("Another item for the same plan"),
        get: |inputs| inputs.get(&ALSO),
        set: |inputs, item, count| {
            inputs.set(&ALSO, item_lists::with(&inputs.get(&ALSO), item, count));
            Say::Nothing
        },
        first: |_| 1.0,
    };
    view! { <ItemRows boxes=Boxes::of_question() list /> }.into_any()
}

fn has_recipe(inputs: &Inputs) -> bool {
    world::of(inputs).recipes_for(inputs.get(&ITEM).id).next().is_some()
}

fn recipe_name(recipe: &Recipe) -> Say {
    say!("{0}, crafter’s level {1}", Say::Percent(recipe.percent), recipe.craft_level)
}

static RECIPE: Optional<&Recipe> = {
    let spelling = Spelling {
        read: |id, inputs| world::by_id(id, inputs, |world, id| world.recipes.iter().find(|recipe| recipe.id == id)),
        write: |recipe| recipe.id.to_string(),
        describe: |recipe, _| recipe_name(recipe),
    };
    let choices = |inputs: &Inputs| {
        let recipes = world::of(inputs).recipes_for(inputs.get(&ITEM).id);
        let recipes = recipes.map(|recipe| Choice::new(&recipe.id, &recipe_name(recipe), Say::Nothing));
        [Choice::new(&"", &text!("the best"), Say::Nothing)].into_iter().chain(recipes).collect()
    };
    Input::spelled("recipe", text!("Recipe"), spelling, "")
        .picked(choices)
        .written("the id of one of that item’s; if empty, the best")
        .when(has_recipe)
        .passing()
        .or(|_, _| say!("the best"))
};
static ATTEMPTS: Optional<usize> = Input::count("attempts", text!("Attempts to buy for"), 1, 1_000_000, "")
    .when(has_recipe)
    .passing()
    .or(|_, inputs| {
        let order = Order::read(inputs);
        let craft = order.craft(item_lists::prices_on(inputs.thing(), world::of(inputs)));
        craft.map_or(Say::Nothing, |craft| Say::Number(craft.successes_for(order.count) as f64))
    });
static MAKE: Input<Make> = Input::choice(
    "make",
    text!("Craft the materials"),
    options![
        ("cheaper", Make::Cheaper, text!("Where cheaper")),
        ("all", Make::All, text!(materials: "All")),
        ("none", Make::None, text!(materials: "None")),
    ],
)
.when(has_recipe)
.edited(|inputs, make| {
    inputs.set(&MAKE, make);
    inputs.set(&MAKE_EACH, Vec::new());
    Say::Nothing
});
/// It has no box, as the links in the recipe's table set it.
static MAKE_EACH: Input<ByItem> = item_lists::by_item("make_each", text!("My own choice"))
    .written("`id:1` to make a material and `id:0` to buy it, whatever `make` says")
    .when(has_recipe)
    .passing()
    .without_box();

pub const GROUP: Group = Group::new(text!("The plan"), fields![ITEM, COUNT, ALSO, MARKET, RECIPE, DONE]);
/// The plan decides these for itself.
pub const LIST_GROUP: Group =
    Group::new(text!("The recipe’s shopping list"), fields![MAKE, ATTEMPTS, MAKE_EACH]).folded().long();

#[derive(Clone)]
pub struct Order {
    pub item: &'static Item,
    pub count: usize,
    /// More items for the same plan.
    pub also: ByItem,
    pub has_market: bool,
    /// The keys of the steps that are ticked off.
    pub done: Vec<String>,
    /// The best, unless one is chosen.
    pub recipe: Option<&'static Recipe>,
    /// What the shopping list is for. Unless it is chosen, as many as the count takes with no failure.
    pub attempts: Option<usize>,
    pub make: Make,
    /// 1 to make a material and 0 to buy it, whatever `make` says.
    pub make_each: ByItem,
}

impl Order {
    pub fn read(inputs: &Inputs) -> Self {
        Self {
            item: inputs.get(&ITEM),
            count: inputs.get(&COUNT),
            also: inputs.get(&ALSO),
            has_market: inputs.get(&MARKET),
            done: inputs.get(&DONE),
            recipe: inputs.get(&RECIPE),
            attempts: inputs.get(&ATTEMPTS),
            make: inputs.get(&MAKE),
            make_each: inputs.get(&MAKE_EACH),
        }
    }

    pub fn check(&self, world: &World) -> Result<(), Problem> {
        if self.recipe.is_some_and(|recipe| recipe.product != self.item.id) {
            return Err(RECIPE.problem(say!("it does not make {0}. Choose from the list.", item_name(self.item))));
        }
        if self.also.len() > MOST_ITEMS {
            return Err(ALSO.problem(say!("list at most {0}.", MOST_ITEMS)));
        }
        if self.also.iter().any(|(_, count)| *count > MAX_ATTEMPTS as f64 || count.fract() != 0.0) {
            return Err(ALSO.problem(say!("each count must be a whole number up to {0}.", MAX_ATTEMPTS)));
        }
        item_lists::check(&ALSO, &self.also, world)?;
        item_lists::check(&MAKE_EACH, &self.make_each, world)
    }

    /// Each item once.
    pub fn wanted(&self) -> ByItem {
        let mut wanted = vec![(self.item.id, self.count as f64)];
        for &(item, count) in self.also.iter().filter(|(_, count)| *count > 0.0) {
            add_to(&mut wanted, item, count);
        }
        wanted
    }

    /// Nothing for an item with no recipe.
    pub fn craft(&self, prices: Prices) -> Option<Craft> {
        let workshop = Workshop { prices, make: self.make, choices: &self.make_each };
        match self.recipe {
            Some(recipe) => Some(workshop.craft(recipe)),
            None => workshop.cheapest(self.item.id),
        }
    }

    /// It names every passing input, as following a link resets those that it omits.
    pub fn link(&self) -> Link {
        Link::new(ROUTE)
            .with(ITEM.name, &ITEM.spell(&self.item))
            .with(COUNT.name, &COUNT.spell(&self.count))
            .with(ALSO.name, &ALSO.spell(&self.also))
            .with(DONE.name, &DONE.spell(&self.done))
            .with(RECIPE.name, &RECIPE.spell(&self.recipe))
            .with(ATTEMPTS.name, &ATTEMPTS.spell(&self.attempts))
            .with(MAKE_EACH.name, &MAKE_EACH.spell(&self.make_each))
    }
}
