//! A calculator: its declared inputs, and the link, form and checks that follow from them.

use crate::input::number::quoted;
use crate::input::{Choice, Field, Group, Kind, Problem, Section, Widget};
use crate::job::Run;
use crate::link::VIEW_PARAMETERS;
use crate::text::formula;
use crate::{Link, Say, Text, say};

pub struct Calculator {
    pub route: &'static str,
    pub title: Text,
    /// The question that it answers.
    pub blurb: Text,
    pub groups: &'static [Group],
    /// What a first visit shows, as a query laid over the defaults.
    pub example: &'static str,
    pub needs_catalogue: bool,
    pub run: Run,
}

/// A field where it stands in a calculator.
struct Slot<'a> {
    group: &'a Group,
    field: &'a Field,
    parameter: &'a str,
    /// The link as the field's group sees it.
    scope: &'a Link,
    matters: bool,
}

impl Calculator {
    fn each_slot(&self, link: &Link, visit: &mut dyn FnMut(Slot)) {
        for group in self.groups {
            let scoped = (!group.prefix.is_empty()).then(|| link.scoped(group.prefix));
            let (scope, group_matters) = (scoped.as_ref().unwrap_or(link), group.matters(link));
            for &field in group.fields {
                let matters = group_matters && field.when.is_none_or(|when| when(scope));
                visit(Slot { group, field, parameter: &[group.prefix, field.name].concat(), scope, matters });
            }
        }
    }

    fn find(&self, parameter: &str) -> Option<(&Group, &Field)> {
        self.groups.iter().find_map(|group| {
            let name = parameter.strip_prefix(group.prefix)?;
            group.fields.iter().find(|field| field.name == name).map(|&field| (group, field))
        })
    }

    /// Every input of this calculator: as `link` has it, or at its default.
    pub fn complete(&self, link: &Link) -> Link {
        let mut complete = Link::new(self.route);
        for group in self.groups {
            for field in group.fields {
                let parameter = [group.prefix, field.name].concat();
                let value = link.get(&parameter).unwrap_or(field.default).to_owned();
                complete.parameters.push((parameter, value));
            }
        }
        complete
    }

    pub fn example(&self) -> Link {
        self.complete(&Link::parse(&["?", self.example].concat()))
    }

    /// A notice of the parameters in `link` that mean nothing here.
    pub fn ignored(&self, link: &Link) -> Say {
        let understood = |name: &str, value: &str| match name {
            "lang" => matches!(value, "en" | "ru"),
            "theme" => matches!(value, "light" | "dark"),
            name => VIEW_PARAMETERS.contains(&name) || self.find(name).is_some(),
        };
        let unknown = link.parameters.iter().filter(|(name, value)| !understood(name, value));
        let names = Say::list(
            ", ",
            unknown.take(10).map(|(name, value)| formula!("{0}={1}", quoted(name), quoted(value))).collect(),
        );
        say!("Unknown in this link, and ignored: {0}.", "В ссылке есть неизвестное, оно пропущено: {0}.", names)
            .only_if(!names.is_nothing())
    }

    /// A complete link with every value respelled for reading, or every problem with it.
    pub fn check(&self, link: &Link) -> Result<Link, Vec<Problem>> {
        let (mut checked, mut problems) = (Link::new(self.route), Vec::new());
        self.each_slot(link, &mut |slot| match slot.field.check(slot.scope.value(slot.field)) {
            Ok(value) => checked.parameters.push((slot.parameter.to_owned(), value)),
            Err(cause) => problems.push(Problem { parameter: slot.parameter.to_owned(), ..slot.field.problem(cause) }),
        });
        if problems.is_empty() { Ok(checked) } else { Err(problems) }
    }

    /// The link to share: every input that affects the answer. Text that fails its check is kept as typed.
    pub fn address(&self, link: &Link) -> Link {
        let mut address = Link::new(self.route);
        self.each_slot(link, &mut |slot| {
            let typed = slot.scope.value(slot.field);
            match slot.field.check(typed) {
                Ok(value) if value.is_empty() || !slot.matters => {}
                checked => {
                    address.parameters.push((slot.parameter.to_owned(), checked.unwrap_or_else(|_| typed.to_owned())))
                }
            }
        });
        address
    }

    /// The address of this calculator with whichever of its inputs `link` has.
    pub fn link_from(&self, link: &Link) -> String {
        self.address(&self.complete(link)).to_string()
    }

    /// The inputs of one family's groups, empty ones included. Empty if those groups are not in use.
    pub fn family(&self, link: &Link, family: &str) -> Link {
        let mut values = Link::default();
        self.each_slot(link, &mut |slot| {
            if slot.group.family == Some(family) && slot.group.matters(link) {
                values.set(slot.parameter, slot.scope.value(slot.field));
            }
        });
        values
    }

    /// Labels and values of the inputs, for exports. Zeros that are the default go without saying.
    pub fn stated(&self, link: &Link) -> Vec<(Say, Say)> {
        let mut stated = Vec::new();
        self.each_slot(link, &mut |slot| {
            let value = slot.field.check(slot.scope.value(slot.field)).unwrap_or_default();
            if slot.matters && !value.is_empty() && (value != "0" || slot.field.default != "0") {
                let owner = Say::Text(slot.group.title).only_if(!slot.group.prefix.is_empty());
                stated.push((Say::Text(slot.field.label).aside(owner), slot.field.describe(&value)));
            }
        });
        stated.retain(|(_, value)| !value.is_nothing());
        stated
    }

    /// One section for each group; one that is not in use has no controls. An input with a problem is always shown.
    pub fn form(&self, link: &Link, problems: &[Problem]) -> Vec<Section> {
        let section = |group: &Group| Section {
            title: group.title,
            place: group.place,
            shelf: group.shelf,
            controls: Vec::new(),
        };
        let mut sections: Vec<Section> = self.groups.iter().map(section).collect();
        self.each_slot(link, &mut |slot| {
            let problem = problems.iter().find(|problem| problem.parameter == slot.parameter);
            if !slot.matters && problem.is_none() {
                return;
            }
            let mut controls = slot.field.controls(slot.scope);
            if let Some(problem) = problem {
                // An editor's own controls may be unable to show what is wrong, so the raw text is offered.
                let own = controls.iter().position(|control| control.id == slot.field.name).unwrap_or_else(|| {
                    controls.push(slot.field.control(slot.scope, Widget::Line).wide());
                    controls.len() - 1
                });
                controls[own].error = problem.message.clone();
            }
            controls.iter_mut().for_each(|control| control.id.insert_str(0, slot.group.prefix));
            let index = self.groups.iter().position(|group| std::ptr::eq(group, slot.group));
            sections[index.unwrap_or(0)].controls.append(&mut controls);
        });
        sections
    }

    /// Applies what the player did to a control.
    pub fn edit(&self, link: &mut Link, control: &str, text: &str) {
        let (parameter, key) = control.split_once('/').unwrap_or((control, ""));
        let Some((group, field)) = self.find(parameter) else { return };
        let mut scope = link.scoped(group.prefix);
        match &field.kind {
            Kind::Custom(editor) if !key.is_empty() => (editor.edit)(field, &mut scope, key, text),
            _ => scope.set(field.name, text),
        }
        if let Some(then) = field.then {
            then(&mut scope);
        }
        link.merge(&scope, group.prefix);
    }

    /// The lines of a picker.
    pub fn choices(&self, link: &Link, control: &str) -> Vec<Choice> {
        let (parameter, key) = control.split_once('/').unwrap_or((control, ""));
        match self.find(parameter).map(|(group, field)| (link.scoped(group.prefix), &field.kind)) {
            Some((scope, Kind::Pick(picker))) => (picker.choices)(&scope),
            Some((scope, Kind::Custom(editor))) => (editor.choices)(&scope, key),
            _ => Vec::new(),
        }
    }
}
