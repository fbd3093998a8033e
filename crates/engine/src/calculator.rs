//! A calculator's declaration, and the links that follow from it.

use crate::input::number::quoted;
use crate::input::{Field, Group, Inputs, Place, Problem, Slot, each_slot};
use crate::job::Run;
use crate::link::VIEW_PARAMETERS;
use crate::{Lang, Link, Say, Text, fields, formula, pin, say, tabulate};

/// The inputs that every calculator has besides its own.
static COMMON: [Group; 1] =
    [Group::new(Text(""), fields![tabulate::RESULT, tabulate::ROWS, tabulate::COLUMNS, pin::PINNED])];

#[derive(Clone, Copy)]
pub struct Calculator {
    pub route: &'static str,
    pub title: Text,
    /// The question that it answers.
    pub blurb: Text,
    pub groups: &'static [Group],
    /// The two to four inputs that matter most. The page lifts them out of their groups, above the answer.
    pub key_inputs: &'static [&'static Field],
    /// What a first visit shows, as a query laid over the defaults.
    pub example: &'static str,
    pub needs_catalogue: bool,
    pub run: Run,
}

impl Calculator {
    fn common(&self) -> &'static [Group] {
        if self.groups.is_empty() { &[] } else { &COMMON }
    }

    fn each_slot(&self, link: &Link, visit: &mut dyn FnMut(Slot)) {
        each_slot(self.groups, link, visit);
        each_slot(self.common(), link, visit);
    }

    /// The same inputs with no table, pin or played run: those that decide the figures.
    pub fn bare(&self, link: &Link) -> Link {
        let mut bare = link.clone();
        let playing = self.groups.iter().filter(|group| group.place == Place::Play);
        playing
            .chain(self.common())
            .flat_map(|group| group.fields)
            .for_each(|field| bare.set(field.name, field.default));
        bare
    }
    /// The group and field that a parameter belongs to, as its value or as something that it remembers.
    pub fn owner(&self, parameter: &str) -> Option<(&'static Group, &'static Field)> {
        self.groups.iter().chain(self.common()).find_map(|group| {
            let name = parameter.strip_prefix(group.prefix)?;
            let field = group.fields.iter().find(|field| field.name == name || field.remembers.contains(&name))?;
            Some((group, *field))
        })
    }

    /// Whether a link can set the parameter.
    pub fn takes(&self, parameter: &str) -> bool {
        self.owner(parameter).is_some_and(|(group, field)| parameter[group.prefix.len()..] == *field.name)
    }

    /// Every input of this calculator: as `link` has it, or at its default.
    pub fn complete(&self, link: &Link) -> Link {
        let mut complete = Link::new(self.route);
        for group in self.groups.iter().chain(self.common()) {
            for field in group.fields {
                let parameter = [group.prefix, field.name].concat();
                let value = link.get(&parameter).unwrap_or(field.default).to_owned();
                complete.parameters.push((parameter, value));
            }
        }
        complete
    }

    pub fn example(&self) -> Link {
        self.complete(&Link::from_query(self.example))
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

    /// A complete link with every value respelled, or every problem with it.
    pub fn check(&self, link: &Link) -> Result<Link, Vec<Problem>> {
        Inputs::check(self.groups, link).map(|inputs| Link { route: self.route.to_owned(), ..inputs.link() })
    }

    /// The link to share: every input that affects the answer. Text that fails its check is kept as typed.
    pub fn address(&self, link: &Link) -> Link {
        let mut address = Link::new(self.route);
        self.each_slot(link, &mut |Slot { field, parameter, scope, matters, .. }| {
            let typed = field.counted(scope);
            match field.check(typed) {
                Ok(value) if value.is_empty() || !matters => {}
                checked => {
                    address.parameters.push((parameter.to_owned(), checked.unwrap_or_else(|_| typed.to_owned())))
                }
            }
        });
        address
    }

    /// The address without what changes nothing: defaults, which are frozen, and what this page only carries along.
    /// One input always stays, as a bare route would mean the reader's own.
    pub fn short_address(&self, link: &Link) -> Link {
        let mut address = self.address(link);
        let first = address.parameters.first().cloned();
        address.parameters.retain(|(parameter, value)| {
            self.owner(parameter).is_none_or(|(_, field)| {
                field.used_on.is_none_or(|routes| routes.contains(&self.route)) && value != field.default
            })
        });
        if address.parameters.is_empty() {
            address.parameters.extend(first);
        }
        address
    }

    /// The address of this calculator with whichever of its inputs `link` has.
    pub fn link_from(&self, link: &Link) -> String {
        self.address(&self.complete(link)).to_string()
    }

    /// The same, naming only those. Followed within the app, it leaves the player's other inputs alone.
    pub fn link_naming(&self, link: &Link) -> Link {
        let mut address = self.address(&self.complete(link));
        address.parameters.retain(|(name, _)| link.get(name).is_some());
        address
    }

    /// The parameters that affect the answer, empty or not.
    pub fn mattering(&self, link: &Link) -> Vec<String> {
        let mut parameters = Vec::new();
        self.each_slot(link, &mut |slot| parameters.extend(slot.matters.then(|| slot.parameter.to_owned())));
        parameters
    }

    /// Each family that its groups belong to, once.
    pub fn families(&self) -> Vec<&'static str> {
        let mut families = Vec::new();
        for family in self.groups.iter().filter_map(|group| group.family) {
            if !families.contains(&family) {
                families.push(family);
            }
        }
        families
    }

    /// Labels and values of the inputs, for exports. Zeros that are the default go without saying.
    pub fn stated(&self, link: &Link) -> Vec<(Say, Say)> {
        let mut stated = Vec::new();
        each_slot(self.groups, link, &mut |Slot { group, field, scope, matters, .. }| {
            let value = field.check(field.counted(scope)).unwrap_or_default();
            if matters && !value.is_empty() && (value != "0" || field.default != "0") {
                let owner = Say::Text(group.title).only_if(!group.prefix.is_empty());
                stated.push((Say::Text(field.label).aside(owner), field.describe(&value)));
            }
        });
        stated.retain(|(_, value)| !value.is_nothing());
        stated
    }
}
