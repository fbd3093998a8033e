//! `pin`: a second build to compare with, carried as a query of its own.

use super::build::{self, SHELF};
use super::other_build;
use engine::input::{Control, Editor, Field, Group, Input, Optional, Widget};
use engine::{Inputs, Link, Say, fields, say, text};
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
    other_build::parse(&entry(query))
}

fn describe(query: &str) -> Say {
    other_build::describe(&entry(query))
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
