//! The form of a page's question, and what using it does to the inputs.

use crate::input::{Control, Place, Problem, Widget};
use crate::{Inputs, Say, Slot, formula, say};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    /// The key inputs, and any of a thing's that has a problem.
    pub key_controls: Vec<Control>,
    /// One for each of the calculator's groups.
    pub folds: Vec<Fold>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fold {
    pub controls: Vec<Control>,
    /// What is shown while the group is folded.
    pub values: Say,
}

impl Form {
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.key_controls.iter().chain(self.folds.iter().flat_map(|fold| &fold.controls))
    }
}

impl Slot {
    /// An input with a problem always has a box, for the message to stand at.
    fn controls(&self, problems: &[Problem]) -> Vec<Control> {
        let problem = problems.iter().find(|problem| problem.parameter == self.parameter);
        let mut controls = Vec::new();
        if problem.is_none() && !self.matters() {
            return controls;
        }
        if let Some(component) = self.input.component {
            let id = format!("{}/component", self.parameter);
            controls.push(Control::new(&id, &self.input.label, Widget::Component(component), ""));
        }
        if self.input.has_box || problem.is_some() {
            let mut control = self.input.control(&self.scope);
            control.error = problem.map_or(Say::Nothing, |problem| problem.message.clone());
            if let Some(mistake) = self.mistake() {
                control.text.clone_from(&mistake.text);
            }
            controls.insert(0, control);
        }
        controls
    }
}

impl Inputs {
    pub fn form(&self, problems: &[Problem]) -> Form {
        let calculator = self.calculator();
        let key_slots = calculator.key_inputs.iter().filter_map(|input| self.slot(input.name));
        let mut key_controls: Vec<Control> = key_slots.flat_map(|slot| slot.controls(problems)).collect();
        let mut folds = Vec::new();
        for group in calculator.groups {
            let mut controls = Vec::new();
            for slot in self.slots_of([group]).iter().filter(|slot| !calculator.is_key(&slot.parameter)) {
                if group.place != Place::Editor {
                    controls.extend(slot.controls(problems));
                } else if problems.iter().any(|problem| problem.parameter == slot.parameter) {
                    key_controls.extend(slot.controls(problems));
                }
            }
            let values = if controls.is_empty() { Say::Nothing } else { self.in_a_line(group) };
            folds.push(Fold { controls, values });
        }
        pair_up(&mut key_controls);
        Form { key_controls, folds }
    }

    /// Enters text as the player does, with all that follows from it in the thing. Text that is not valid becomes a
    /// mistake. Gives what to tell the player, if it did more than it showed.
    pub fn edit(&mut self, parameter: &str, text: &str) -> Say {
        let Some((group, input)) = self.calculator().owner(parameter) else { return Say::Nothing };
        let outcome = self.within(group.prefix, |scope| input.edit(scope, text));
        self.note(group, input, text, outcome.clone().err());
        outcome.unwrap_or_default()
    }

    /// Brings the question into line with an edit. Gives what has changed in it besides the control that was `edited`.
    pub fn settle(&mut self, before: &Self, edited: &str) -> Say {
        let groups = self.calculator().groups;
        for follows in groups.iter().filter_map(|group| group.follows) {
            follows(self, before);
        }
        let edited = edited.split('/').next();
        let in_form = || groups.iter().filter(|group| matches!(group.place, Place::Open | Place::Folded));
        let mut changes = Vec::new();
        for (now, was) in self.slots_of(in_form()).into_iter().zip(before.slots_of(in_form())) {
            if Some(now.parameter.as_str()) != edited && now.matters() && was.matters() && now.value() != was.value() {
                changes.push(formula!("{0} → {1}", now.input.label, now.input.describe(&now.scope).or_dash()));
            }
        }
        if changes.is_empty() { Say::Nothing } else { say!("Also changed: {0}.", Say::list("; ", changes)) }
    }
}

/// A wide list shares its row with a number that would otherwise stand alone, to leave the first screen room.
fn pair_up(controls: &mut [Control]) {
    let is_number = |control: &Control| matches!(control.widget, Widget::Number(_)) && control.span == 3;
    for index in 0..controls.len() {
        let is_list = matches!(controls[index].widget, Widget::Pick(_) | Widget::Select(_));
        let numbers = controls[index + 1..].iter().take_while(|control| is_number(control)).count();
        if is_list && controls[index].span == 6 && numbers == 1 {
            controls[index].span = 4;
            controls[index + 1].span = 2;
        }
    }
}
