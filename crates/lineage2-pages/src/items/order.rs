//! The item that the player wants, and how to craft it.

use crate::limits::MAX_ATTEMPTS;
use crate::server::item_lists;
use crate::world::{self, item_name};
use engine::input::{Choice, Group, Input, Optional, Problem, Spelling};
use engine::{Inputs, Link, Say, fields, options, say, text};
use lineage2::items::crafting::{ByItem, Craft, Make, Prices, Workshop};
use lineage2::items::world::{Item, Recipe, World};

pub const ROUTE: &str = "l2/item";

pub static ITEM: Input<&Item> = {
    let spelling = Spelling {
        read: |id, inputs| world::by_id(id, inputs, World::item),
        write: |item| item.id.to_string(),
        describe: |item, _| item_name(item),
    };
    // A Sword of Damascus.
    Input::spelled("item", text!("Item"), spelling, "79").picked(world::item_choices).written("item id").edited(
        |inputs, item| {
            if item.id != inputs.get(&ITEM).id {
                inputs.clear(fields![RECIPE, ATTEMPTS]);
            }
            inputs.set(&ITEM, item);
            Say::Nothing
        },
    )
};
pub static COUNT: Input<usize> = Input::count("count", text!("How many"), 1, MAX_ATTEMPTS, "1").passing();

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
        [Choice::new(&"", &text!("the cheapest"), Say::Nothing)].into_iter().chain(recipes).collect()
    };
    Input::spelled("recipe", text!("Recipe"), spelling, "")
        .picked(choices)
        .written("the id of one of that item’s; if empty, the cheapest")
        .when(has_recipe)
        .passing()
        .or(|_, _| say!("the cheapest"))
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

pub const GROUP: Group = Group::new(text!("Crafting"), fields![ITEM, COUNT, RECIPE, MAKE, ATTEMPTS, MAKE_EACH]);

#[derive(Clone)]
pub struct Order {
    pub item: &'static Item,
    pub count: usize,
    /// The cheapest, unless one is chosen.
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
        item_lists::check(&MAKE_EACH, &self.make_each, world)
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
            .with(RECIPE.name, &RECIPE.spell(&self.recipe))
            .with(ATTEMPTS.name, &ATTEMPTS.spell(&self.attempts))
            .with(MAKE_EACH.name, &MAKE_EACH.spell(&self.make_each))
    }
}
