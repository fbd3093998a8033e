//! One parameter of a page's link, and text that is not valid for one.

use crate::input::{Group, Parameter, Problem};
use crate::{IS_CUT, Inputs, Say, say};

/// An input under its group's prefix, with the page's values: `c2_level` is `LEVEL` for the second member.
pub struct Slot {
    pub group: &'static Group,
    pub input: &'static dyn Parameter,
    pub parameter: String,
    /// The inputs as its group sees them.
    pub scope: Inputs,
}

/// Text for a parameter that is not valid. While a page has any, it has no answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub parameter: String,
    pub text: String,
    pub message: Say,
    /// The value that it was typed over. Once that has changed in another way, the mistake is gone.
    pub value: String,
}

impl Slot {
    /// Whether it has a box and a place in the link, given the other inputs.
    pub fn matters(&self) -> bool {
        self.group.matters(&self.scope) && self.input.when.is_none_or(|when| when(&self.scope))
    }

    /// Whether it also changes this page's answer, and is not just carried along.
    pub fn counts(&self) -> bool {
        self.matters() && self.input.used_on.is_none_or(|routes| routes.contains(&self.scope.calculator().route))
    }

    pub fn value(&self) -> String {
        self.input.write(&self.scope)
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        let is_here = |mistake: &&Mistake| mistake.parameter == self.parameter && mistake.value == self.value();
        self.scope.noted_mistakes().iter().find(is_here)
    }

    /// The mistake, or else the value.
    pub fn text(&self) -> String {
        self.mistake().map_or_else(|| self.value(), |mistake| mistake.text.clone())
    }
}

impl Inputs {
    pub(crate) fn slot_in(&self, group: &'static Group, input: &'static dyn Parameter) -> Slot {
        Slot { group, input, parameter: [group.prefix, input.name].concat(), scope: self.scoped(group.prefix) }
    }

    pub fn slots_of(&self, groups: impl IntoIterator<Item = &'static Group>) -> Vec<Slot> {
        groups.into_iter().flat_map(|group| group.fields.iter().map(move |&input| self.slot_in(group, input))).collect()
    }

    pub fn slots(&self) -> Vec<Slot> {
        self.slots_of(self.calculator().all_groups())
    }

    pub fn slot(&self, parameter: &str) -> Option<Slot> {
        self.calculator().owner(parameter).map(|(group, input)| self.slot_in(group, input))
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        self.noted_mistakes().iter().filter_map(|noted| self.slot(&noted.parameter)?.mistake().cloned()).collect()
    }

    pub fn problems(&self) -> Vec<Problem> {
        let problem = |mistake: Mistake| Problem { parameter: mistake.parameter, message: mistake.message };
        if self.asks(&IS_CUT) && self.get(&IS_CUT) {
            return vec![
                IS_CUT.problem(say!("it was cut short on its way, so some values are missing. Ask for it again.")),
            ];
        }
        self.mistakes().into_iter().map(problem).collect()
    }
}
