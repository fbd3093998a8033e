//! What a player does to a page's inputs, and which records that goes to.

use crate::visit::Source;
use crate::{Session, Standing, storage};
use engine::edition::Edition;
use engine::input::number::quoted;
use engine::records::QUESTION;
use engine::thing::Thing;
use engine::{Inputs, Link, Page, Say, formula, row, say};

#[derive(Clone, Default)]
pub struct Action {
    /// What Undo calls it. If this is empty, that is what the player is told of it.
    name: Say,
    /// The id of the control that was used.
    control: String,
    /// The control's whole text, if the action is a keystroke.
    typed: Option<String>,
    /// A link may set many inputs, and none of them is a surprise.
    is_link: bool,
}

impl Action {
    pub fn named(name: Say) -> Self {
        Self { name, ..Self::default() }
    }

    pub(crate) fn following() -> Self {
        Self { is_link: true, ..Self::named(say!("What a link set")) }
    }

    pub fn pressing(control: &str, label: Say) -> Self {
        Self { name: label, control: control.to_owned(), ..Self::default() }
    }

    pub fn typing(control: &str, label: Say, text: &str) -> Self {
        Self { typed: Some(text.to_owned()), ..Self::pressing(control, formula!("{0}: {1}", label, quoted(text))) }
    }

    /// Whether it only adds to the text of `last` in one place, or takes from it.
    fn continues(&self, last: &Self) -> bool {
        let (Some(now), Some(was)) = (&self.typed, &last.typed) else { return false };
        let same_start = now.bytes().zip(was.bytes()).take_while(|(now, was)| now == was).count();
        let same_end = now.bytes().rev().zip(was.bytes().rev()).take_while(|(now, was)| now == was).count();
        self.control == last.control && same_start + same_end >= now.len().min(was.len())
    }
}

/// An entry that is being typed. Each keystroke takes the place of the last, so the 5 of 58 leaves nothing behind.
pub struct Typing {
    last: Action,
    /// The inputs before the first keystroke.
    start: Inputs,
    has_step: bool,
}

impl Session {
    /// Changes the page's inputs as one step. `change` gives what to tell the player, or why it cannot be done.
    pub fn change(&mut self, action: Action, change: impl FnOnce(&mut Inputs) -> Result<Say, Say>) -> Result<(), Say> {
        if let Some(typing) = self.typing.take().filter(|typing| action.continues(&typing.last)) {
            if !typing.has_step || self.cancel_step() {
                self.inputs = Some(typing.start);
            } else {
                self.reread();
            }
        }
        let Some(before) = self.inputs.clone() else { return Ok(()) };
        let mut after = before.clone();
        let outcome = change(&mut after);
        let has_step = self.step(action.name.clone(), |session| {
            let Ok(told) = &outcome else { return Say::Nothing };
            let also = after.settle(&before, &action.control).only_if(!action.is_link);
            session.write_changes(&before, &mut after);
            session.inputs = Some(after);
            session.ignored = Say::Nothing;
            Say::list(" ", row![*told, also])
        });
        self.typing = Some(Typing { last: action, start: before, has_step });
        outcome.map(|_| ())
    }

    /// The box has lost the focus. Returns whether what was typed changed anything.
    pub fn end_typing(&mut self) -> bool {
        self.typing.take().is_none_or(|typing| typing.has_step)
    }

    /// Puts what a file held into a thing, which is the player's even during a visit. `page` is where the file was
    /// chosen: the player may have left it since. An edition, with its tables, replaces the one that was kept.
    pub fn import_into(
        &mut self,
        page: Page,
        thing: &str,
        edition: Option<(&Edition, &str)>,
        change: impl FnOnce(&mut Inputs) -> Say,
    ) {
        self.step(Say::Nothing, |session| {
            if let Some(visit) = session.visit.as_mut().filter(|_| !session.framing.embedded) {
                for part in page.calculator.things.iter().filter(|it| it.key == thing).flat_map(|it| it.parts) {
                    visit.set(page.calculator, part.key, Source::Mine);
                }
            }
            let before = session.read_inputs(page);
            if let Some((edition, tables)) = edition {
                session.write_mine(storage::EDITION, Some(&crate::edition::record(edition, tables)));
                session.notice_edition();
            }
            let mut after = before.clone();
            let told = change(&mut after);
            let also = after.settle(&before, "");
            session.write_changes(&before, &mut after);
            Say::list(" ", row![told, also])
        });
        self.reread();
    }

    /// Puts the page's question back to its example. The player's things stay.
    pub fn reset(&mut self) {
        self.forget(&[QUESTION], say!("The question is reset. What you keep for every page stays."));
    }

    pub fn reset_thing(&mut self, thing: &Thing) {
        let parts: Vec<&str> = thing.parts.iter().map(|part| part.key).collect();
        self.forget(&parts, say!("{0}: back to the example.", thing.title));
    }

    fn forget(&mut self, keys: &[&str], told: Say) {
        let Some(inputs) = self.inputs.clone() else { return };
        self.step(Say::Nothing, |session| {
            for key in keys {
                session.write(&inputs, key, None);
            }
            told
        });
        self.reread();
    }

    fn write_changes(&mut self, before: &Inputs, after: &mut Inputs) {
        for key in after.records_to_store(before) {
            self.write(before, key, Some(&after.record(key)));
            after.mark_as_made(key);
        }
    }

    /// Writes a record of the page that showed `shown`: to the visit, if the page has it from there or the thing's chip
    /// says so, and otherwise to mine.
    pub(crate) fn write(&mut self, shown: &Inputs, key: &str, record: Option<&Link>) {
        let calculator = shown.calculator();
        let (name, thing) = (storage::record(calculator, key), calculator.thing_with(key));
        let is_visited = self.source(shown.page(), &name) != Source::Mine
            || thing.is_some_and(|thing| self.standing_in(shown, thing) == Standing::FromLink);
        if is_visited && let Some(visit) = &mut self.visit {
            return visit.set(calculator, key, record.map_or(Source::Example, Source::of));
        }
        self.write_mine(&name, record);
        if let Some(thing) = thing {
            self.has_made_a_thing = true;
            for part in thing.parts {
                self.watch_for_conflict(&storage::part(part.key));
            }
        }
    }
}
