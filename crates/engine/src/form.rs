//! A calculator's form, and what using it does to the inputs.

use crate::input::{Choice, Group, Kind, Place, Problem, Section, Widget, each_slot};
use crate::{Calculator, Link, pin, tabulate};

/// A control's id is its parameter, with the editor's own key after a slash.
fn split(control: &str) -> (&str, &str) {
    control.split_once('/').unwrap_or((control, ""))
}

impl Calculator {
    /// One section for each group, and then one for a table if it is asked for. A group that is not in use has no
    /// controls. An input with a problem is always shown.
    pub fn form(&self, link: &Link, problems: &[Problem]) -> Vec<Section> {
        let controls = tabulate::controls(self, link, problems);
        let table = Section { title: tabulate::RESULT.label, place: Place::Open, shelf: None, controls };
        self.sections(link, problems).chain(Some(table).filter(|table| !table.controls.is_empty())).collect()
    }

    /// Those of its own groups.
    pub(crate) fn sections(&self, link: &Link, problems: &[Problem]) -> impl Iterator<Item = Section> {
        self.groups.iter().map(|group| section(group, link, problems))
    }

    /// Applies what the player did to a control.
    pub fn edit(&self, link: &mut Link, control: &str, text: &str) {
        let (parameter, key) = split(control);
        let Some((group, field)) = self.owner(parameter) else { return };
        if tabulate::edit(self, link, parameter, key, text) || pin::edit(self, link, parameter, key) {
            return;
        }
        let mut scope = link.scoped(group.prefix);
        match &field.kind {
            Kind::Custom(editor) if !key.is_empty() => (editor.edit)(field, &mut scope, key, text),
            _ => {
                scope.set(field.name, text);
                // Typing a value means that it should count.
                field.overridden.iter().flat_map(|by| by.switches).for_each(|switch| scope.set(switch, ""));
            }
        }
        if let Some(then) = field.then {
            then(&mut scope);
        }
        link.merge(&scope, group.prefix);
    }

    /// The lines of a picker.
    pub fn choices(&self, link: &Link, control: &str) -> Vec<Choice> {
        let (parameter, key) = split(control);
        let Some((group, field)) = self.owner(parameter) else { return Vec::new() };
        match &field.kind {
            Kind::Pick(picker) => (picker.choices)(&link.scoped(group.prefix)),
            Kind::Custom(editor) => (editor.choices)(&link.scoped(group.prefix), key),
            _ => Vec::new(),
        }
    }
}

fn section(group: &Group, link: &Link, problems: &[Problem]) -> Section {
    let mut section = Section { title: group.title, place: group.place, shelf: group.shelf, controls: Vec::new() };
    each_slot(std::slice::from_ref(group), link, &mut |slot| {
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
        controls.iter_mut().for_each(|control| control.id.insert_str(0, group.prefix));
        section.controls.append(&mut controls);
    });
    section
}
