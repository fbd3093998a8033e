//! `pin`: a second build to compare with, carried as a query of its own.

use super::build::{self, SHELF};
use engine::input::{Control, Editor, Field, Group, Input, Optional, Widget};
use engine::shelf::NAME;
use engine::{Inputs, Link, Say, fields, row, say, text};
use lineage2::build::Build;

static PIN: Optional<Build> = {
    let check = |text: &str| parse(text).map(|_| text.trim().to_owned());
    let editor = Editor { check, controls, edit, describe, ..Editor::PLAIN };
    Input::custom("pin", text!("Pinned build"), editor, parse, "")
        .written("another build’s query, percent-encoded")
        .optional()
};

pub const GROUP: Group = Group::new(text!("Compare"), fields![PIN]).family("l2-pin").open_on_phones();

fn entry(query: &str) -> Link {
    SHELF.entry(&Link::from_query(query.trim()))
}

fn parse(query: &str) -> Result<Build, Say> {
    let inputs = Inputs::check(SHELF.groups, &entry(query)).map_err(|mut problems| problems.remove(0).message)?;
    build::read_alone(&inputs).map_err(|problem| problem.message)
}

fn describe(query: &str) -> Say {
    let entry = entry(query);
    let name = NAME.peek(&entry).filter(|name| !name.is_empty()).map_or(Say::Nothing, Say::Plain);
    Say::list(" · ", row![name, SHELF.describe(&entry)])
}

fn controls(field: &Field, link: &Link) -> Vec<Control> {
    if link.is(field, "") {
        let hint = say!("Pin this build, then change anything to see the difference.");
        return vec![field.part("set", &text!("Pin this build"), Widget::Button, "").wide().hinted(hint)];
    }
    vec![
        field.part("clear", &describe(link.value(field)), Widget::Entry(Vec::new()), ""),
        field.part("set", &text!("Pin this one"), Widget::Button, ""),
        field.part("swap", &text!("Swap"), Widget::Button, ""),
    ]
}

fn edit(field: &Field, link: &mut Link, key: &str, _: &str) {
    let pinned = entry(link.value(field));
    let mut own = SHELF.entry(link);
    own.parameters.retain(|(_, value)| !value.is_empty());
    link.set(field.name, &if key == "clear" { String::new() } else { own.query() });
    if key == "swap" {
        link.merge(&pinned, "");
    }
}

/// The pinned build stands where the player does, and uses the same server tables.
pub fn read(inputs: &Inputs) -> Option<Build> {
    inputs.get(&PIN).map(|pinned| build::placed(pinned, inputs))
}
