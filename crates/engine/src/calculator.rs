//! A calculator's declaration.

use crate::input::number::quoted;
use crate::input::{Fields, Group, Input, Parameter};
use crate::job::Run;
use crate::link::VIEW_PARAMETERS;
use crate::thing::Thing;
use crate::{Lang, Link, Say, Text, fields, formula, pin, say, tabulate, text};

/// The inputs that every calculator has besides its own.
pub(crate) static COMMON: Group =
    Group::new(Text(""), fields![tabulate::RESULT, tabulate::ROWS, tabulate::COLUMNS, pin::PINNED, IS_CUT]);

/// Set by a link that lacks its end. There is no answer until the player accepts what has arrived.
pub static IS_CUT: Input<bool> = Input::flag("cut", text!("Link")).when(|inputs| inputs.get(&IS_CUT));

pub struct Calculator {
    pub route: &'static str,
    pub title: Text,
    /// The question that it answers.
    pub blurb: Text,
    /// In the order of their chips.
    pub things: &'static [&'static Thing],
    /// All that its link holds: its question, and what it uses of those things.
    pub groups: &'static [Group],
    /// The two to four inputs that matter most. The page lifts them out of their groups, above the answer.
    pub key_inputs: Fields,
    /// What a first visit shows, as a query laid over the defaults. Of the question it sets only what is in plain view.
    pub example: &'static str,
    pub run: Run,
}

impl Calculator {
    pub fn all_groups(&self) -> impl Iterator<Item = &'static Group> + use<> {
        self.groups.iter().chain((!self.groups.is_empty()).then_some(&COMMON))
    }

    pub fn owner(&self, parameter: &str) -> Option<(&'static Group, &'static dyn Parameter)> {
        self.all_groups().find_map(|group| {
            let name = parameter.strip_prefix(group.prefix)?;
            Some((group, *group.fields.iter().find(|input| input.name == name)?))
        })
    }

    /// Whether a link can set the parameter.
    pub fn takes(&self, parameter: &str) -> bool {
        self.owner(parameter).is_some()
    }

    pub fn is_key(&self, parameter: &str) -> bool {
        self.key_inputs.iter().any(|input| input.name == parameter)
    }

    /// An input's label, with its group's title if another input has the same.
    pub fn label_of(&self, parameter: &str) -> Say {
        let Some((group, input)) = self.owner(parameter) else { return Say::Nothing };
        let namesakes =
            self.groups.iter().flat_map(|group| group.fields).filter(|other| other.label == input.label).count();
        Say::Text(input.label).aside(Say::Text(group.title).only_if(namesakes > 1 && !self.is_key(parameter)))
    }

    /// A notice of the parameters in `link` that mean nothing here.
    pub fn ignored(&self, link: &Link) -> Say {
        let understood = |name: &str, value: &str| match name {
            "lang" => Lang::from_code(value).is_some(),
            "theme" => matches!(value, "light" | "dark"),
            name => VIEW_PARAMETERS.contains(&name) || self.takes(name),
        };
        let unknown = link.parameters.iter().filter(|(name, value)| !understood(name, value));
        let named = unknown.take(10).map(|(name, value)| formula!("{0}={1}", quoted(name), quoted(value)));
        let names = Say::list(", ", named.collect());
        say!("Unknown in this link, and ignored: {0}.", names).only_if(!names.is_nothing())
    }
}
