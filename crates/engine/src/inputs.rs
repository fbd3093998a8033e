//! Everything that a page's answer depends on, as typed values: the player's things, and the question.

use crate::input::{Group, Input, Parameter, Problem};
use crate::thing::{self, Edit, Shelf};
use crate::{Calculator, Link, Page, Say};
use std::any::{Any, type_name};
use std::sync::Arc;

type Value = Arc<dyn Any + Send + Sync>;

/// A copy costs nothing until it is changed.
#[derive(Clone)]
pub struct Inputs {
    page: Page,
    values: Arc<Values>,
    /// The prefix of the groups that it is read as, which tells a party's members apart.
    scope: &'static str,
}

#[derive(Clone, Default)]
struct Values {
    /// In the order of the calculator's.
    things: Vec<Value>,
    question: Vec<(&'static str, Value)>,
    drafts: Vec<Draft>,
    /// The keys of the parts that the player has not made.
    examples: Vec<&'static str>,
    saved: Vec<(&'static str, Arc<[Link]>)>,
}

/// The text in a box, where it is not how links spell the value.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub parameter: String,
    pub text: String,
    /// Why it is not valid, if it is not.
    pub error: Say,
    /// The value that it stands beside. Once that has changed in another way, the draft is stale.
    pub beside: String,
}

/// An input where it stands among some groups.
pub struct Slot {
    pub group: &'static Group,
    pub input: &'static dyn Parameter,
    pub parameter: String,
    /// The inputs as its group sees them.
    pub scope: Inputs,
}

impl Slot {
    pub fn matters(&self) -> bool {
        self.group.matters(&self.scope) && self.input.when.is_none_or(|when| when(&self.scope))
    }

    pub fn value(&self) -> String {
        self.input.write(&self.scope)
    }

    pub fn draft(&self) -> Option<&Draft> {
        self.scope.values.drafts.iter().find(|draft| draft.parameter == self.parameter && draft.beside == self.value())
    }

    /// The text, while it is not valid.
    pub fn mistake(&self) -> Option<&Draft> {
        self.draft().filter(|draft| !draft.error.is_nothing())
    }
}

impl Inputs {
    /// With no value read yet.
    pub(crate) fn blank(page: Page) -> Self {
        let mut inputs = Self { page, values: Arc::default(), scope: "" };
        inputs.values().things = page.calculator.things.iter().map(|kind| (kind.blank)(&inputs)).collect();
        inputs
    }

    fn values(&mut self) -> &mut Values {
        Arc::make_mut(&mut self.values)
    }

    /// Whether one is an unchanged copy of the other.
    pub fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.values, &other.values)
    }

    pub fn page(&self) -> Page {
        self.page
    }

    pub fn calculator(&self) -> &'static Calculator {
        self.page.calculator
    }

    /// # Panics
    /// On a page that is not listed with those tables. That is its fault whatever the link, and fails its tests.
    pub fn catalogue<T: 'static>(&self) -> &'static T {
        self.page.catalogues.get().unwrap_or_else(|| self.undeclared(type_name::<T>()))
    }

    fn undeclared(&self, name: &str) -> ! {
        panic!("`{name}` is read, but {} does not declare it", self.calculator().route)
    }

    /// # Panics
    /// Like [`Self::catalogue`].
    pub fn thing<T: thing::Value>(&self) -> &T {
        self.values
            .things
            .iter()
            .find_map(|thing| thing.downcast_ref())
            .unwrap_or_else(|| self.undeclared(type_name::<T>()))
    }

    /// Nothing on a page without the thing.
    pub fn shared<T: thing::Value>(&self) -> Option<Arc<T>> {
        self.values.things.iter().find_map(|thing| Arc::clone(thing).downcast().ok())
    }

    pub fn has_thing<T: thing::Value>(&self) -> bool {
        self.values.things.iter().any(|thing| thing.is::<T>())
    }

    pub fn thing_mut<T: thing::Value>(&mut self) -> &mut T {
        let place = self
            .values
            .things
            .iter()
            .position(|thing| thing.is::<T>())
            .unwrap_or_else(|| self.undeclared(type_name::<T>()));
        if Arc::get_mut(&mut self.values().things[place]).is_none() {
            self.values().things[place] = Arc::new(self.thing::<T>().clone());
        }
        Arc::get_mut(&mut self.values().things[place])
            .and_then(|thing| thing.downcast_mut())
            .expect("it was just copied")
    }

    pub fn apply(&mut self, edit: impl Edit) -> Say {
        edit.apply(self.thing_mut())
    }

    /// What the player has saved on a shelf of this page's things, by name. A link has nothing saved.
    pub fn saved(&self, shelf: &Shelf) -> &[Link] {
        self.values.saved.iter().find(|(key, _)| *key == shelf.key).map_or(&[], |(_, entries)| entries)
    }

    pub(crate) fn shelve(&mut self, shelf: &Shelf, entries: Vec<Link>) {
        self.values().saved.push((shelf.key, entries.into()));
    }

    /// False if the calculator's thing at this place is surely as it was.
    pub(crate) fn may_differ(&self, before: &Self, place: usize) -> bool {
        !Arc::ptr_eq(&self.values.things[place], &before.values.things[place])
    }

    pub(crate) fn asked<V: 'static>(&self, name: &str) -> &V {
        let value = self.values.question.iter().find(|(own, _)| *own == name);
        value.and_then(|(_, value)| value.downcast_ref()).unwrap_or_else(|| self.undeclared(name))
    }

    pub(crate) fn ask(&mut self, name: &'static str, value: Value) {
        let question = &mut self.values().question;
        match question.iter_mut().find(|(own, _)| *own == name) {
            Some((_, own)) => *own = value,
            None => question.push((name, value)),
        }
    }

    /// Whether the page's question has this input.
    pub fn asks(&self, input: &dyn Parameter) -> bool {
        self.values.question.iter().any(|(name, _)| *name == input.field().name)
    }

    /// # Panics
    /// Like [`Self::catalogue`].
    pub fn get<T: Clone, V: Clone + Send + Sync>(&self, input: &Input<T, V>) -> V {
        input.get(self)
    }

    /// A value that a thing refuses changes nothing.
    pub fn set<T: Clone, V: Clone + Send + Sync>(&mut self, input: &Input<T, V>, value: V) {
        _ = input.set(self, value);
    }

    pub fn described(&self, input: &dyn Parameter) -> Say {
        input.describe(self)
    }

    /// Gives these inputs their defaults.
    pub fn clear(&mut self, fields: &[&dyn Parameter]) {
        fields.iter().for_each(|input| _ = input.read(self, input.field().default));
    }

    pub fn scope(&self) -> &'static str {
        self.scope
    }

    pub fn scoped(&self, scope: &'static str) -> Self {
        Self { scope, ..self.clone() }
    }

    pub fn within<T>(&mut self, scope: &'static str, change: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.scope, scope);
        let outcome = change(self);
        self.scope = outer;
        outcome
    }

    pub fn is_example(&self, part: &str) -> bool {
        self.values.examples.contains(&part)
    }

    pub fn mark_example(&mut self, part: &'static str, is_example: bool) {
        self.values().examples.retain(|own| *own != part);
        self.values().examples.extend(is_example.then_some(part));
    }

    pub fn slots_of(&self, groups: impl IntoIterator<Item = &'static Group>) -> Vec<Slot> {
        let of_group = |group: &'static Group| {
            let parameter = |input: &dyn Parameter| [group.prefix, input.field().name].concat();
            let slot =
                move |&input| Slot { group, input, parameter: parameter(input), scope: self.scoped(group.prefix) };
            group.fields.iter().map(slot)
        };
        groups.into_iter().flat_map(of_group).collect()
    }

    /// Those of the page's link.
    pub fn slots(&self) -> Vec<Slot> {
        self.slots_of(self.calculator().all_groups())
    }

    pub fn slot(&self, parameter: &str) -> Option<Slot> {
        let (group, input) = self.calculator().owner(parameter)?;
        Some(Slot { group, input, parameter: parameter.to_owned(), scope: self.scoped(group.prefix) })
    }

    /// Keeps a box's text, unless it is just the value's own spelling.
    pub(crate) fn note(&mut self, group: &Group, input: &'static dyn Parameter, text: &str, error: Option<Say>) {
        let (parameter, beside) = ([group.prefix, input.name].concat(), input.write(&self.scoped(group.prefix)));
        let drafts = &mut self.values().drafts;
        drafts.retain(|draft| draft.parameter != parameter);
        if error.is_some() || text != beside {
            let error = error.map_or(Say::Nothing, |cause| input.problem(cause).message);
            drafts.push(Draft { parameter, text: text.to_owned(), error, beside });
        }
    }

    pub(crate) fn forget_drafts(&mut self, wanted: impl Fn(&str) -> bool) {
        self.values().drafts.retain(|draft| !wanted(&draft.parameter));
    }

    /// The boxes whose text is not valid.
    pub fn mistakes(&self) -> Vec<Draft> {
        let wrong = self.values.drafts.iter().filter(|draft| !draft.error.is_nothing());
        wrong.filter_map(|draft| self.slot(&draft.parameter)?.mistake().cloned()).collect()
    }

    /// While there are any, there is no answer.
    pub fn problems(&self) -> Vec<Problem> {
        self.mistakes().into_iter().map(|draft| Problem { parameter: draft.parameter, message: draft.error }).collect()
    }

    /// Reads every input of `groups`. One that `link` omits, or gets wrong, takes its default.
    pub fn read(&mut self, groups: impl IntoIterator<Item = &'static Group>, link: &Link) -> Result<(), Say> {
        let mut outcome = Ok(());
        for group in groups {
            let own = link.scoped(group.prefix);
            for &input in group.fields {
                let text = own.get(input.name).unwrap_or(input.default);
                if let Err(cause) = self.within(group.prefix, |scope| input.read(scope, text)) {
                    _ = self.within(group.prefix, |scope| input.read(scope, input.default));
                    outcome = outcome.and(Err(input.problem(cause.clone()).message));
                    self.note(group, input, text, Some(cause));
                }
            }
        }
        outcome
    }

    /// A thing that is spelled in a query of its own, such as an enemy's build, beside the page's other values.
    pub fn read_apart(&self, groups: &'static [Group], link: &Link) -> Result<Self, Say> {
        let mut apart = self.scoped("");
        apart.read(groups, link).map(|()| apart)
    }

    /// The inputs of `groups` that are not at their defaults.
    pub fn write(&self, groups: impl IntoIterator<Item = &'static Group>) -> Link {
        let changed = |slot: Slot| {
            Some(slot.value()).filter(|value| value != slot.input.default).map(|value| (slot.parameter, value))
        };
        Link { route: String::new(), parameters: self.slots_of(groups).into_iter().filter_map(changed).collect() }
    }

    /// Every one of them.
    pub fn write_all(&self, groups: &'static [Group]) -> Link {
        let spelled = |slot: Slot| (slot.parameter.clone(), slot.value());
        Link { route: String::new(), parameters: self.slots_of(groups).into_iter().map(spelled).collect() }
    }
}
