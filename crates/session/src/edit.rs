//! What a player does to a page's inputs, and which records that goes to.

use crate::{Session, storage};
use engine::input::{self, number::quoted};
use engine::thing::Thing;
use engine::{Inputs, Link, Say, formula, row, say};

/// What Undo knows an edit by.
#[derive(Clone, Default)]
pub struct Action {
    /// If it has none, it is named by what the player is told of it.
    pub name: Say,
    /// The id of the control.
    pub control: String,
    /// The text, if it was typed into a box.
    pub typed: Option<String>,
    /// The key of a thing that it brings from a file. That is the player's own, even during a visit.
    pub imports: Option<&'static str>,
}

impl Action {
    pub fn named(name: Say) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn typing(control: &str, label: Say, text: &str) -> Self {
        let name = formula!("{0}: {1}", label, quoted(text));
        Self { name, control: control.to_owned(), typed: Some(text.to_owned()), imports: None }
    }

    /// Whether it only adds to the text of `last`, or takes from its end.
    pub(crate) fn continues(&self, last: &Self) -> bool {
        let texts = self.typed.as_ref().zip(last.typed.as_ref()).filter(|_| self.control == last.control);
        texts.is_some_and(|(own, last)| own.starts_with(last) || last.starts_with(own))
    }
}

impl Session {
    /// Writes a record of the page where the page has it from: the visit, or the player's own.
    fn write(&mut self, name: &str, record: Option<&Link>) {
        let is_visited = self.visited(name).is_some();
        match self.visit.as_mut().filter(|_| is_visited) {
            Some(visit) => visit.set(name, record),
            None => self.write_mine(name, record),
        }
    }

    fn write_changes(&mut self, before: &Inputs, after: &mut Inputs) {
        let calculator = after.calculator();
        let mut changed = after.changed_since(before);
        // A stored value that could not be read is replaced once its box is put right, even by the default.
        let mistakes = before.mistakes().into_iter().filter(|draft| !after.mistakes().contains(draft));
        let mended = mistakes.filter_map(|draft| Some(calculator.owner(&draft.parameter)?.0.part));
        let companions =
            changed.iter().flat_map(|(key, _)| calculator.companions(key)).filter(|key| before.is_example(key));
        for key in companions.copied().chain(mended.filter(|key| !before.is_example(key))).collect::<Vec<_>>() {
            if changed.iter().all(|(own, _)| *own != key) {
                changed.push((key, after.record(key)));
            }
        }
        for (key, record) in changed {
            let name = storage::record(calculator, key);
            self.has_made_a_thing |= calculator.thing_with(key).is_some() && self.visited(&name).is_none();
            self.write(&name, Some(&record));
            after.mark_example(key, false);
        }
    }

    /// Changes the page's inputs as one action. `change` gives what to tell the player, or why it cannot be done.
    pub fn change(&mut self, action: Action, change: impl FnOnce(&mut Inputs) -> Result<Say, Say>) -> Result<(), Say> {
        let (imports, control, mut outcome) = (action.imports, action.control.clone(), Ok(()));
        self.undoably(action, |session| {
            let things = session.inputs().map_or(&[][..], |inputs| inputs.calculator().things);
            let imported = things.iter().find(|kind| Some(kind.key) == imports);
            if let Some((kind, visit)) = imported.zip(session.visit.as_mut()).filter(|_| !session.framing.embedded) {
                kind.parts.iter().for_each(|part| visit.give_back(storage::part(part.key)));
                session.reread();
            }
            let Some(before) = session.inputs.clone() else { return Say::Nothing };
            let mut after = before.clone();
            let Ok(told) = change(&mut after).map_err(|cause| outcome = Err(cause)) else { return Say::Nothing };
            let also = after.settle(&before, &control);
            session.write_changes(&before, &mut after);
            (session.inputs, session.ignored) = (Some(after), Say::Nothing);
            Say::list(" ", row![told, also])
        });
        outcome
    }

    /// Applies what a file held to the player's thing. `page` is where the file was chosen, which may have been left.
    pub fn import_into(&mut self, page: engine::Page, thing: &'static str, change: impl FnOnce(&mut Inputs) -> Say) {
        let shown = self.inputs.replace(self.restored(page));
        _ = self.change(Action { imports: Some(thing), ..Action::default() }, |inputs| Ok(change(inputs)));
        self.inputs = shown;
        self.reread();
    }

    /// What the player did to a control of the page's form.
    pub fn edit(&mut self, control: &str, text: &str) {
        let parameter = control.split('/').next().unwrap_or(control);
        let Some((_, input)) = self.inputs.as_ref().and_then(|inputs| inputs.calculator().owner(parameter)) else {
            return;
        };
        let action = match input.kind {
            input::Kind::Number(_) | input::Kind::Name | input::Kind::Text if parameter == control => {
                Action::typing(control, Say::Text(input.label), text)
            }
            _ => Action { control: control.to_owned(), ..Action::named(Say::Text(input.label)) },
        };
        _ = self.change(action, |inputs| Ok(inputs.edit(control, text)));
    }

    fn set(&mut self, changes: &Link, told: Say) {
        _ = self.change(Action::default(), |inputs| {
            changes.parameters.iter().for_each(|(parameter, text)| inputs.put(parameter, text));
            Ok(told)
        });
    }

    /// The inputs that `changes` names, as they are now.
    fn now(&self, changes: &Link) -> Link {
        let value = |(name, _): &(String, String)| Some((name.clone(), self.inputs()?.slot(name)?.value()));
        Link { route: self.route.clone(), parameters: changes.parameters.iter().filter_map(value).collect() }
    }

    /// An outcome of the page's prompt, such as a scroll that failed.
    pub fn make_move(&mut self, changes: &Link, told: Say) {
        let before = self.now(changes);
        self.set(changes, told);
        self.history.moves.push([before, self.now(changes)]);
    }

    /// The place of the last move whose inputs are still as it left them.
    pub fn last_move(&self) -> Option<usize> {
        self.history.moves.iter().rposition(|[_, after]| self.now(after) == *after)
    }

    pub fn take_back_move(&mut self) {
        if let Some([before, _]) = self.last_move().map(|place| self.history.moves.split_off(place).remove(0)) {
            self.set(&before, say!("The last move is taken back."));
        }
    }

    fn forget(&mut self, names: Vec<String>, told: Say) {
        self.undoably(Action::default(), |session| {
            names.iter().for_each(|name| session.write(name, None));
            told
        });
        self.reread();
    }

    /// Puts the page's question back to its example. The player's things stay.
    pub fn reset(&mut self) {
        let Some(calculator) = self.inputs().map(Inputs::calculator) else { return };
        let names = calculator.questions().into_iter().map(|key| storage::record(calculator, key)).collect();
        self.forget(names, say!("The question is back to its example."));
    }

    pub fn reset_thing(&mut self, kind: &Thing) {
        let names = kind.parts.iter().map(|part| storage::part(part.key)).collect();
        self.forget(names, say!("{0}: back to the example.", kind.title));
    }

    /// Makes what the visit names the player's own.
    pub fn keep(&mut self) {
        self.undoably(Action::default(), |session| {
            let Some(visit) = session.visit.take() else { return Say::Nothing };
            visit.mark_kept(&session.tab);
            // An example in a visit may stand for a value that crashed the page, so keeping it forgets that value.
            for (name, query) in &visit.records {
                session.write_mine(name, query.as_deref().map(Link::from_query).as_ref());
            }
            say!("These values are now yours.")
        });
        self.history.keep_to(None);
        self.has_made_a_thing = true;
        self.reread();
    }
}
