//! `enemy`: another player's build as the target.

use crate::character::build::{self, Build, CLASS, LEVEL};
use engine::input::{Control, Controls, Input, Optional, Parameter, Spelling, Widget};
use engine::{Inputs, Link, Say, options, say, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Typed,
    Sheet,
}

/// Only the fight asks it. With typed stats, whatever needs a build is kept for later.
pub static SOURCE: Input<Source> = Input::choice(
    "source",
    text!("Your stats come from"),
    options![("typed", Source::Typed, text!("What I type in")), ("sheet", Source::Sheet, text!("The character sheet"))],
);

pub fn has_build(inputs: &Inputs) -> bool {
    !inputs.asks(&SOURCE) || inputs.get(&SOURCE) == Source::Sheet
}

/// A build, with the query that spells it.
#[derive(Clone)]
pub struct Enemy {
    pub build: Build,
    query: String,
}

impl Enemy {
    fn new(build: Build, inputs: &Inputs) -> Self {
        let mut apart = inputs.clone();
        *apart.thing_mut() = build.clone();
        // With its class, even a bare build is not an empty query.
        let mut query = Link::default().with(CLASS.name, &CLASS.write(&apart));
        query.merge(&apart.write(&build::GROUPS), "");
        Self { build, query: query.query() }
    }
}

pub static ENEMY: Optional<Enemy> = {
    let spelling = Spelling { read, write: |enemy| enemy.query.clone(), describe: |enemy, _| enemy.build.introduce() };
    Input::spelled(build::ENEMY, text!("Link to another player’s build"), spelling, "")
        .written("another build’s query, percent-encoded, with its `rotation` and [shots](#l2-shots)")
        .optional()
        .with(&Controls { draw, press, choices: build::classes })
        .when(has_build)
};

pub fn chosen(inputs: &Inputs) -> Option<Build> {
    inputs.get(&ENEMY).filter(|_| has_build(inputs)).map(|enemy| enemy.build)
}

pub static OLYMPIAD: Input<bool> = Input::flag("olympiad", text!("Olympiad"))
    .hint(text!("Each side keeps its own class’s buffs, and gets Wind Walk 2 and, unless a mage, Haste 1."))
    .when(|inputs| chosen(inputs).is_some());

pub fn is_olympiad(inputs: &Inputs) -> bool {
    inputs.asks(&OLYMPIAD) && inputs.get(&OLYMPIAD) && chosen(inputs).is_some()
}

/// From a whole link, or a query alone.
fn read(text: &str, inputs: &Inputs) -> Result<Enemy, Say> {
    let query = if text.contains('?') || text.contains("#/") { Link::parse(text) } else { Link::from_query(text) };
    let mut fields = build::GROUPS.iter().flat_map(|group| group.fields);
    if query.route.starts_with("mm1") || fields.all(|field| query.get(field.name).is_none()) {
        return Err(say!("there is no build in it. Paste a link that was copied from the character sheet."));
    }
    Ok(Enemy::new(build::spelled_by(&query, inputs)?, inputs))
}

fn draw(inputs: &Inputs) -> Vec<Control> {
    let typical =
        ENEMY.part("typical", &text!("Or another player"), Widget::Pick(say!("A typical one of a class…")), "");
    let line = (&ENEMY as &dyn Parameter).control(inputs);
    let Some(enemy) = chosen(inputs) else {
        return vec![typical, line.hinted(say!("A saved build can be the enemy too."))];
    };
    let entry = ENEMY.part("clear", &enemy.introduce(), Widget::Entry(Vec::new()), "");
    let hint = say!("To edit the enemy, swap, edit, and swap back.");
    vec![entry, ENEMY.part("swap", &text!("Swap sides"), Widget::Button, "").wide().hinted(hint), typical, line]
}

fn press(inputs: &mut Inputs, key: &str, text: &str) {
    let enemy = match key {
        "swap" => chosen(inputs).map(|enemy| std::mem::replace(inputs.thing_mut(), enemy)),
        "typical" => build::find_class(text, inputs)
            .ok()
            .map(|class| Build::typical(inputs.catalogue(), class, inputs.get(&LEVEL))),
        "entry" => build::saved(&Link::from_query(text), inputs).ok(),
        _ => None,
    };
    if enemy.is_some() && inputs.asks(&SOURCE) {
        inputs.set(&SOURCE, Source::Sheet);
    }
    inputs.set(&ENEMY, enemy.map(|build| Enemy::new(build, inputs)));
}
