//! A link's inputs once every one has passed its check.

use super::{Declared, Field, Group, Problem, Value};
use crate::{Link, Say};
use std::rc::Rc;

/// A field where it stands among some groups.
pub(crate) struct Slot<'a> {
    pub group: &'a Group,
    pub field: &'static Field,
    pub parameter: &'a str,
    /// The link as the field's group sees it.
    pub scope: &'a Link,
    pub matters: bool,
}

pub(crate) fn each_slot(groups: &[Group], link: &Link, visit: &mut dyn FnMut(Slot)) {
    for group in groups {
        let scoped = (!group.prefix.is_empty()).then(|| link.scoped(group.prefix));
        let scope = scoped.as_ref().unwrap_or(link);
        let group_matters = group.matters(link);
        for &field in group.fields {
            let matters = group_matters && field.when.is_none_or(|when| when(scope));
            visit(Slot { group, field, parameter: &[group.prefix, field.name].concat(), scope, matters });
        }
    }
}

struct Checked {
    prefix: &'static str,
    field: &'static Field,
    value: Value,
}

/// What a calculator reads its inputs from.
#[derive(Clone)]
pub struct Inputs {
    values: Rc<[Checked]>,
    prefix: &'static str,
}

impl Inputs {
    /// Every input of `groups`, or every problem. One that `link` omits takes its default.
    pub fn check(groups: &[Group], link: &Link) -> Result<Self, Vec<Problem>> {
        let (inputs, problems) = Self::read(groups, link);
        if problems.is_empty() { Ok(inputs) } else { Err(problems) }
    }

    /// For a form that is still being filled in: a wrong input takes its default too.
    pub fn so_far(groups: &[Group], link: &Link) -> Self {
        Self::read(groups, link).0
    }

    fn read(groups: &[Group], link: &Link) -> (Self, Vec<Problem>) {
        let mut values = Vec::new();
        let mut problems = Vec::new();
        each_slot(groups, link, &mut |Slot { group, field, parameter, scope, .. }| {
            let value = field.read(field.counted(scope)).unwrap_or_else(|cause| {
                problems.push(Problem { parameter: parameter.to_owned(), ..field.problem(cause) });
                field.read(field.default).unwrap_or(Value::Empty)
            });
            values.push(Checked { prefix: group.prefix, field, value });
        });
        (Self { values: values.into(), prefix: "" }, problems)
    }

    /// The inputs of the groups with this prefix.
    pub fn scoped(&self, prefix: &'static str) -> Self {
        Self { values: Rc::clone(&self.values), prefix }
    }

    fn value(&self, field: &Field) -> &Value {
        let found = self.values.iter().find(|own| std::ptr::eq(own.field, field) && own.prefix == self.prefix);
        &found.unwrap_or_else(|| panic!("`{}{}` is read, but no group declares it", self.prefix, field.name)).value
    }

    /// # Panics
    /// If none of the groups has the input. That is a fault of the calculator whatever the link, and fails its tests.
    pub fn get<D: Declared>(&self, input: &D) -> D::Output {
        let field = input.field();
        input.convert(self.value(field)).unwrap_or_else(|| panic!("`{}` cannot read what it checked", field.name))
    }

    /// An input's value in words.
    pub fn described(&self, field: &Field) -> Say {
        field.describe(&self.value(field).to_string())
    }

    /// Every input as links spell it.
    pub fn link(&self) -> Link {
        let spelled = |own: &Checked| ([own.prefix, own.field.name].concat(), own.value.to_string());
        Link { route: String::new(), parameters: self.values.iter().map(spelled).collect() }
    }
}
