//! The form of a page's question, and what using it does to the inputs.

use crate::input::{Choice, Control, Kind, Place, Problem, Widget};
use crate::{Inputs, Say, Slot, formula, pin, say, tabulate};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    /// The key inputs, and any of a thing's that has a problem.
    pub key_controls: Vec<Control>,
    /// One for each of the calculator's groups.
    pub folds: Vec<Fold>,
    /// None unless a table of one figure is asked for.
    pub table_controls: Vec<Control>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fold {
    pub controls: Vec<Control>,
    /// What is shown while the group is folded.
    pub values: Say,
}

impl Form {
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.key_controls.iter().chain(self.folds.iter().flat_map(|fold| &fold.controls)).chain(&self.table_controls)
    }
}

/// A control's id is its parameter, with its own key after a slash if the input has several.
fn split(control: &str) -> (&str, &str) {
    control.split_once('/').unwrap_or((control, ""))
}

impl Slot {
    fn controls(&self, problem: Option<&Problem>) -> Vec<Control> {
        let own = || self.input.control(&self.scope);
        let mut controls = self.input.controls.map_or_else(|| vec![own()], |controls| (controls.draw)(&self.scope));
        let component = |component| {
            Control::new(&format!("{}/component", self.parameter), &self.input.label, Widget::Component(component), "")
        };
        if let Some(drawn_by) = self.input.drawn_by {
            controls = vec![component(drawn_by)];
        }
        controls.extend(self.input.followed_by.map(component));
        // An input's own controls may be unable to show what is wrong, so its text is offered.
        if problem.is_some() && controls.iter().all(|control| control.id != self.parameter) {
            controls.push(own());
        }
        if let Some(control) = controls.iter_mut().find(|control| control.id == self.parameter) {
            control.error = problem.map_or(Say::Nothing, |problem| problem.message.clone());
            self.draft().into_iter().for_each(|draft| control.text.clone_from(&draft.text));
        }
        controls
    }
}

impl Inputs {
    /// An input with a problem is always shown.
    pub fn form(&self, problems: &[Problem]) -> Form {
        let calculator = self.calculator();
        let (mut lifted, mut folds) = (Vec::new(), Vec::new());
        for group in calculator.groups {
            let mut controls = Vec::new();
            let is_shown = group.place != Place::Editor;
            for slot in self.slots_of([group]) {
                let problem = problems.iter().find(|problem| problem.parameter == slot.parameter);
                let place = calculator.key_inputs.iter().position(|input| input.name == slot.parameter);
                match place.or((!is_shown).then_some(usize::MAX)) {
                    _ if problem.is_none() && !((is_shown || place.is_some()) && slot.matters()) => {}
                    Some(place) => lifted.push((place, slot.controls(problem))),
                    None => controls.extend(slot.controls(problem)),
                }
            }
            let values = if controls.is_empty() { Say::Nothing } else { self.in_a_line(group) };
            folds.push(Fold { controls, values });
        }
        let lifted = odds::sorted_by_key(lifted, |(place, _)| *place);
        let mut key_controls: Vec<Control> = lifted.into_iter().flat_map(|(_, controls)| controls).collect();
        pair_up(&mut key_controls);
        Form { key_controls, folds, table_controls: tabulate::controls(self, problems) }
    }

    /// Applies what the player did to a control. Gives what to tell the player, if it did more than it showed.
    pub fn edit(&mut self, control: &str, text: &str) -> Say {
        let (parameter, key) = split(control);
        let Some((group, input)) = self.calculator().owner(parameter) else { return Say::Nothing };
        if tabulate::edit(self, parameter, key, text) || pin::edit(self, parameter, key) {
            return Say::Nothing;
        }
        if let Some(controls) = input.controls.filter(|_| !key.is_empty()) {
            self.forget_drafts(|own| own == parameter);
            (controls.press)(self, key, text);
            return Say::Nothing;
        }
        let outcome = self.within(group.prefix, |scope| input.edit(scope, text));
        self.note(group, input, text, outcome.clone().err());
        outcome.unwrap_or_default()
    }

    /// Brings the question into line with an edit. Gives what else than `edited` has changed in it, in words.
    pub fn settle(&mut self, before: &Self, edited: &str) -> Say {
        let groups = self.calculator().groups;
        groups.iter().filter_map(|group| group.follows).for_each(|follows| follows(self, before));
        let shown = || groups.iter().filter(|group| matches!(group.place, Place::Open | Place::Folded));
        let changed = |(now, was): (Slot, Slot)| {
            let value = Some(now.input.describe(&now.scope)).filter(|value| !value.is_nothing());
            let is_news =
                now.parameter != split(edited).0 && now.matters() && was.matters() && now.value() != was.value();
            formula!("{0} → {1}", now.input.label, value.unwrap_or(Say::Plain("—".to_owned()))).only_if(is_news)
        };
        let others =
            Say::list("; ", self.slots_of(shown()).into_iter().zip(before.slots_of(shown())).map(changed).collect());
        say!("Also changed: {0}.", others).only_if(!others.is_nothing())
    }

    /// The lines of a picker.
    pub fn choices(&self, control: &str) -> Vec<Choice> {
        let Some(Slot { input, scope, .. }) = self.slot(split(control).0) else { return Vec::new() };
        match (input.controls, input.kind) {
            (Some(controls), _) => (controls.choices)(&scope),
            (None, Kind::Pick(choices)) => choices(&scope),
            _ => Vec::new(),
        }
    }
}

/// A wide list shares its row with a number that would otherwise stand alone, to leave the first screen room.
fn pair_up(controls: &mut [Control]) {
    let is_number =
        |control: Option<&Control>| control.is_some_and(|own| matches!(own.widget, Widget::Number(_)) && own.span == 3);
    for index in 0..controls.len() {
        let is_list =
            matches!(controls[index].widget, Widget::Pick(_) | Widget::Select(_)) && controls[index].span == 6;
        if is_list && is_number(controls.get(index + 1)) && !is_number(controls.get(index + 2)) {
            controls[index].span = 4;
            controls[index + 1].span = 2;
        }
    }
}
