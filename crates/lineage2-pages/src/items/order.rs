//! The item that the player wants, how to craft it, and the prices and stock of its materials.

use crate::limits::MAX_ATTEMPTS;
use crate::server::Server;
use crate::server::item_lists::{self, AMOUNT, PRICES_GROUP, STOCK_GROUP};
use crate::world::{self, item_name};
use engine::input::{Choice, Control, Controls, Group, Input, Optional, Problem, Spelling, Widget};
use engine::{Inputs, Say, fields, options, say, text};
use lineage2::items::crafting::{ByItem, Craft, Make, Prices, Workshop, listed};
use lineage2::items::world::{Item, Recipe, World};

pub static ITEM: Input<&Item> = {
    let spelling = Spelling {
        read: |id, inputs| world::by_id(id, inputs, World::item),
        write: |item| item.id.to_string(),
        describe: |item, _| item_name(item),
    };
    // A Sword of Damascus.
    Input::spelled("item", text!("Item"), spelling, "79")
        .picked(|inputs| world::of(inputs).items.iter().map(world::item_choice).collect())
        .written("item id")
        .edited(|inputs, item| {
            inputs.clear(fields![RECIPE, ATTEMPTS]);
            inputs.set(&ITEM, item);
            Say::Nothing
        })
};
pub static COUNT: Input<usize> = Input::count("count", text!("How many"), 1, MAX_ATTEMPTS, "1");

fn has_recipe(inputs: &Inputs) -> bool {
    world::of(inputs).recipes_for(inputs.get(&ITEM).id).next().is_some()
}

fn recipe_name(recipe: &Recipe) -> Say {
    say!("{0}, crafter’s level {1}", Say::Percent(recipe.percent), recipe.craft_level)
}

pub static RECIPE: Optional<&Recipe> = {
    let spelling = Spelling {
        read: |id, inputs| world::by_id(id, inputs, |world, id| world.recipes.iter().find(|own| own.id == id)),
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
        .or(|_, _| say!("the cheapest"))
};
pub static ATTEMPTS: Optional<usize> =
    Input::count("attempts", text!("Attempts to buy for"), 1, 1_000_000, "").when(has_recipe).or(|_, inputs| {
        craft(inputs).map_or(Say::Nothing, |own| Say::Number(own.successes_for(inputs.get(&COUNT)) as f64))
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
/// The recipe's table sets it.
pub static MAKE_EACH: Input<ByItem> = item_lists::by_item("make_each", text!("My own choice"))
    .written("`id:1` to make a material and `id:0` to buy it, whatever `make` says")
    .when(has_recipe)
    .with(&Controls { draw: |_| Vec::new(), press: |_, _, _| {}, choices: |_| Vec::new() });

pub static PRICES: Input<ByItem> = item_lists::prices().with(&Controls {
    draw: |inputs| boxes(&PRICES, priced(inputs), inputs, |item| Say::Money(item.price).only_if(item.price > 0.0)),
    press: |inputs, item, text| enter(&PRICES, inputs, item, text),
    choices: |_| Vec::new(),
});
pub static STOCK: Input<ByItem> = item_lists::stock().with(&Controls {
    draw: |inputs| boxes(&STOCK, materials(inputs), inputs, |_| Say::Number(0.0)),
    press: |inputs, item, text| enter(&STOCK, inputs, item, text),
    choices: |_| Vec::new(),
});

pub const GROUP: Group = Group::new(text!("Crafting"), fields![ITEM, COUNT, RECIPE, MAKE, ATTEMPTS, MAKE_EACH]);
/// The server's, shown on the page because the answer turns on them.
pub const OWN_PRICES: Group = Group { fields: fields![PRICES], ..PRICES_GROUP }.on_the_page().long();
pub const OWN_STOCK: Group = Group { fields: fields![STOCK], ..STOCK_GROUP }.on_the_page().long();

/// Every material of the item's recipes, made or not, so that no box comes or goes while a price is typed.
fn materials(inputs: &Inputs) -> Vec<&'static Item> {
    let (world, mut ids, mut next) = (world::of(inputs), vec![inputs.get(&ITEM).id], 0);
    while let Some(&id) = ids.get(next) {
        for (material, _) in world.recipes_for(id).flat_map(|recipe| &recipe.materials) {
            ids.extend((!ids.contains(material)).then_some(material));
        }
        next += 1;
    }
    ids[1..].iter().filter_map(|&id| world.item(id)).collect()
}

fn priced(inputs: &Inputs) -> Vec<&'static Item> {
    [vec![inputs.get(&ITEM)], materials(inputs)].concat()
}

fn boxes(input: &Input<ByItem>, items: Vec<&Item>, inputs: &Inputs, usual: fn(&Item) -> Say) -> Vec<Control> {
    let list = inputs.get(input);
    let control = |item: &Item| {
        let text = listed(&list, item.id).map_or(String::new(), |amount| amount.to_string());
        let control =
            input.part(&item.id.to_string(), &Say::Name(item.name, item.name_ru), Widget::Number(AMOUNT), &text);
        Control { placeholder: usual(item), ..control }
    };
    items.into_iter().map(control).collect()
}

fn enter(input: &Input<ByItem>, inputs: &mut Inputs, item: &str, text: &str) {
    let Ok(id) = item.parse() else { return };
    let others = item_lists::with(&inputs.get(input), id, None);
    match AMOUNT.read(text) {
        _ if text.trim().is_empty() => inputs.set(input, others),
        Ok(amount) => inputs.set(input, item_lists::with(&others, id, Some(amount))),
        // The list's own box then shows the text, with its message.
        Err(_) => inputs.put(input.name, format!("{id}:{text},{}", input.spell(&others)).trim_end_matches(',')),
    }
}

pub fn prices(inputs: &Inputs) -> Prices<'_> {
    Prices { world: world::of(inputs), own: &inputs.thing::<Server>().item_prices }
}

/// Nothing for an item with no recipe.
pub fn craft(inputs: &Inputs) -> Option<Craft> {
    let workshop = Workshop { prices: prices(inputs), make: inputs.get(&MAKE), choices: &inputs.get(&MAKE_EACH) };
    inputs.get(&RECIPE).map(|recipe| workshop.craft(recipe)).or_else(|| workshop.cheapest(inputs.get(&ITEM).id))
}

pub fn check(inputs: &Inputs) -> Result<(), Problem> {
    let (world, item) = (world::of(inputs), inputs.get(&ITEM));
    if inputs.get(&RECIPE).is_some_and(|recipe| recipe.product != item.id) {
        return Err(RECIPE.problem(say!("it does not make {0}. Choose from the list.", item_name(item))));
    }
    for input in [&PRICES, &STOCK, &MAKE_EACH] {
        if let Some((id, _)) = inputs.get(input).into_iter().find(|(id, _)| world.item(*id).is_none()) {
            return Err(input.problem(crate::catalogue::unknown(&id.to_string())));
        }
    }
    Ok(())
}
