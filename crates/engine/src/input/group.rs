//! Inputs that belong together.

use super::Parameter;
use crate::{Inputs, Link, Say, Text};

pub type Fields = &'static [&'static dyn Parameter];

/// Where a group's boxes are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// In the question's fold, whose heading states every value that counts.
    Open,
    /// The same, but only values that are not the default are stated.
    Folded,
    /// Beside the simulation that it drives.
    Play,
    /// In its thing's editor, and not in the page's form.
    Editor,
}

#[derive(Clone, Copy)]
pub struct Group {
    pub title: Text,
    pub fields: Fields,
    /// Put before each field's name, so that a party can repeat one declaration.
    pub prefix: &'static str,
    pub place: Place,
    /// The key of a thing's [`Part`](crate::thing::Part). Empty for the page's question.
    pub part: &'static str,
    pub when: Option<fn(&Group, &Inputs) -> bool>,
    /// Sets what a link implies and does not say.
    pub implied: Option<fn(&mut Inputs, &Link)>,
    /// Keeps the question within what a thing allows. It is given the inputs from before the player's edit.
    pub follows: Option<fn(&mut Inputs, &Inputs)>,
    /// It has dozens of controls, so it stays folded within the question's fold.
    pub is_long: bool,
    /// Its values in a few words, where a list of them would be too long.
    pub summary: Option<fn(&Inputs) -> Say>,
}

impl Group {
    pub const fn new(title: Text, fields: Fields) -> Self {
        Self {
            title,
            fields,
            prefix: "",
            place: Place::Open,
            part: "",
            when: None,
            implied: None,
            follows: None,
            is_long: false,
            summary: None,
        }
    }

    /// Inputs of a thing's part.
    pub const fn of(part: &'static str, title: Text, fields: Fields) -> Self {
        Self { part, place: Place::Editor, ..Self::new(title, fields) }
    }

    pub const fn folded(self) -> Self {
        Self { place: Place::Folded, ..self }
    }

    pub const fn long(self) -> Self {
        Self { is_long: true, ..self }
    }

    /// Puts a thing's inputs among the page's own.
    pub const fn on_the_page(self) -> Self {
        Self { place: Place::Open, ..self }
    }

    pub const fn under(self, prefix: &'static str) -> Self {
        Self { prefix, ..self }
    }

    pub const fn when(self, when: fn(&Group, &Inputs) -> bool) -> Self {
        Self { when: Some(when), ..self }
    }

    pub const fn implied(self, implied: fn(&mut Inputs, &Link)) -> Self {
        Self { implied: Some(implied), ..self }
    }

    pub const fn follows(self, follows: fn(&mut Inputs, &Inputs)) -> Self {
        Self { follows: Some(follows), ..self }
    }

    pub fn matters(&self, inputs: &Inputs) -> bool {
        self.when.is_none_or(|when| when(self, inputs))
    }
}
