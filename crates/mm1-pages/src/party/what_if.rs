//! A page's form and its tables try a change on a copy of the character. Only the editor changes the player's heroes.

use super::value::Party;
use engine::input::{Field, Parameter};
use engine::{Inputs, Say, row, say};

/// One of a hero's inputs, as a page about one character declares it.
pub struct WhatIf(pub &'static dyn Parameter);

/// A group's fields, each as a [`WhatIf`].
macro_rules! what_ifs {
    ($($input:expr),* $(,)?) => {
        engine::fields![$($crate::party::what_if::WhatIf(&$input)),*]
    };
}
pub(super) use what_ifs;

impl Parameter for WhatIf {
    fn field(&self) -> &Field {
        self.0.field()
    }

    /// Links and storage fill in the hero beside the party, but never a member.
    fn read(&self, inputs: &mut Inputs, text: &str) -> Result<(), Say> {
        if inputs.scope().is_empty() && inputs.thing::<Party>().chosen().is_some() {
            on_a_copy(inputs, |copy| self.0.read(copy, text))
        } else {
            self.0.read(inputs, text)
        }
    }

    fn edit(&self, inputs: &mut Inputs, text: &str) -> Result<Say, Say> {
        let party = inputs.thing::<Party>();
        if party.chosen().is_none() && party.what_if.is_none() && party.beside.is_stock() {
            return self.0.edit(inputs, text);
        }
        let (was_copy, name) = (party.what_if.is_some(), party.original().introduce());
        let told = on_a_copy(inputs, |copy| self.0.edit(copy, text))?;
        let is_new_copy = !was_copy && inputs.thing::<Party>().what_if.is_some();
        Ok(Say::list(" ", row![say!("This is a what-if, on a copy. Unchanged: {0}.", name).only_if(is_new_copy), told]))
    }

    fn write(&self, inputs: &Inputs) -> String {
        self.0.write(inputs)
    }

    fn describe(&self, inputs: &Inputs) -> Say {
        self.0.describe(inputs)
    }
}

/// A copy that differs in nothing is dropped.
fn on_a_copy<T>(inputs: &mut Inputs, change: impl FnOnce(&mut Inputs) -> T) -> T {
    let original = inputs.thing::<Party>().original().clone();
    inputs.thing_mut::<Party>().what_if.get_or_insert_with(|| original.clone());
    let outcome = change(inputs);
    inputs.thing_mut::<Party>().what_if.take_if(|copy| *copy == original);
    outcome
}
