//! Everything that a page's answer depends on, as typed values: the player's things, and the question.

use crate::input::{Group, Input, Parameter};
use crate::thing::{Edit, Shelf, Thing, Value};
use crate::{Calculator, Link, Mistake, Page, Say};
use std::any::{Any, type_name};
use std::sync::Arc;

type Shared = Arc<dyn Any + Send + Sync>;

/// A copy costs nothing until it is changed. Asking for a table, thing or input that the page does not declare panics:
/// that is the page's fault whatever the link, and fails its tests.
#[derive(Clone)]
pub struct Inputs {
    page: Page,
    values: Arc<Values>,
    /// The prefix of the groups that it is read as, which tells a party's members apart.
    scope: &'static str,
}

#[derive(Clone, Default)]
struct Values {
    /// In the order of [`Calculator::things`].
    things: Vec<Shared>,
    /// Each value under its input's name.
    question: Vec<(&'static str, Shared)>,
    mistakes: Vec<Mistake>,
    /// The keys of the records that the player has not made.
    examples: Vec<&'static str>,
    /// The entries of each shelf, under its key.
    saved: Vec<(&'static str, Arc<[Link]>)>,
}

impl Inputs {
    /// With no value read yet.
    pub(crate) fn blank(page: Page) -> Self {
        let mut inputs = Self { page, values: Arc::default(), scope: "" };
        inputs.values().things = page.calculator.things.iter().map(|thing| (thing.blank)(&inputs)).collect();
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

    fn undeclared(&self, name: &str) -> ! {
        panic!("`{name}` is read, but {} does not declare it", self.calculator().route)
    }

    pub fn catalogue<T: 'static>(&self) -> &'static T {
        self.page.catalogues.get().unwrap_or_else(|| self.undeclared(type_name::<T>()))
    }

    pub fn thing<T: Value>(&self) -> &T {
        let found = self.values.things.iter().find_map(|thing| thing.downcast_ref());
        found.unwrap_or_else(|| self.undeclared(type_name::<T>()))
    }

    /// Nothing on a page without the thing.
    pub fn shared<T: Value>(&self) -> Option<Arc<T>> {
        self.values.things.iter().find_map(|thing| Arc::clone(thing).downcast().ok())
    }

    pub fn thing_mut<T: Value>(&mut self) -> &mut T {
        let found = self.values.things.iter().position(|thing| thing.is::<T>());
        let index = found.unwrap_or_else(|| self.undeclared(type_name::<T>()));
        if Arc::get_mut(&mut self.values().things[index]).is_none() {
            self.values().things[index] = Arc::new(self.thing::<T>().clone());
        }
        let thing = Arc::get_mut(&mut self.values().things[index]);
        thing.and_then(|thing| thing.downcast_mut()).expect("it was just copied")
    }

    pub fn apply(&mut self, edit: impl Edit) -> Say {
        edit.apply(self.thing_mut())
    }

    /// The things that may differ from those of `before`.
    pub(crate) fn touched_things(&self, before: &Self) -> impl Iterator<Item = &'static Thing> {
        let values = self.values.things.iter().zip(&before.values.things);
        let things = self.calculator().things.iter().zip(values);
        things.filter(|(_, (now, was))| !Arc::ptr_eq(now, was)).map(|(thing, _)| *thing)
    }

    /// What the player has saved on a shelf of this page's things, by name. A link has nothing saved.
    pub fn saved(&self, shelf: &Shelf) -> &[Link] {
        self.values.saved.iter().find(|(key, _)| *key == shelf.key).map_or(&[], |(_, entries)| entries)
    }

    pub(crate) fn shelve(&mut self, shelf: &Shelf, entries: Vec<Link>) {
        self.values().saved.push((shelf.key, entries.into()));
    }

    pub(crate) fn question_value<V: 'static>(&self, name: &str) -> &V {
        let found = self.values.question.iter().find(|(input, _)| *input == name);
        found.and_then(|(_, value)| value.downcast_ref()).unwrap_or_else(|| self.undeclared(name))
    }

    pub(crate) fn set_question_value(&mut self, name: &'static str, value: Shared) {
        let question = &mut self.values().question;
        question.retain(|(input, _)| *input != name);
        question.push((name, value));
    }

    /// Whether the page's question has this input.
    pub fn asks(&self, input: &dyn Parameter) -> bool {
        self.values.question.iter().any(|(name, _)| *name == input.field().name)
    }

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
        for input in fields {
            _ = input.read(self, input.field().default);
        }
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

    pub fn is_example(&self, record: &str) -> bool {
        self.values.examples.contains(&record)
    }

    pub(crate) fn mark_as_example(&mut self, record: &'static str) {
        self.values().examples.push(record);
    }

    pub fn mark_as_made(&mut self, record: &str) {
        self.values().examples.retain(|example| *example != record);
    }

    /// Some may be of values that have changed since.
    pub(crate) fn noted_mistakes(&self) -> &[Mistake] {
        &self.values.mistakes
    }

    /// Notes how reading a parameter's text went: `fault` is why it was refused, if it was.
    pub(crate) fn note(&mut self, group: &Group, input: &'static dyn Parameter, text: &str, fault: Option<Say>) {
        let parameter = [group.prefix, input.name].concat();
        self.values().mistakes.retain(|mistake| mistake.parameter != parameter);
        if let Some(cause) = fault {
            let (message, value) = (input.problem(cause).message, input.write(&self.scoped(group.prefix)));
            self.values().mistakes.push(Mistake { parameter, text: text.to_owned(), message, value });
        }
    }
}
