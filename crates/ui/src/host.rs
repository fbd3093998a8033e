//! What the app gives to every control and editor.

use crate::{Change, Draft, FileNote};
use engine::input::Choice;
use engine::{Inputs, Lang, Say};
use leptos::prelude::*;
use session::Session;

#[derive(Clone, Copy)]
pub struct Host {
    pub lang: Memo<Lang>,
    /// Nothing while the page is being downloaded.
    pub inputs: RwSignal<Option<Inputs>>,
    pub embedded: Memo<bool>,
    /// Whether the editor on show is the page itself, under its key inputs.
    pub is_inline: Memo<bool>,
    pub session: StoredValue<Session, LocalStorage>,
    /// Brings the page up to date with the session. It is told whether the player is typing.
    pub refresh: Callback<bool>,
    pub picking: RwSignal<Option<Picking>>,
    /// What has been typed into any box, as it was typed. It outlasts the editor and the page.
    pub drafts: RwSignal<Vec<Draft>>,
    /// What became of the last file, with the key of the thing that it was for.
    pub file_note: RwSignal<Option<(&'static str, FileNote)>>,
    /// The whole app's.
    pub owner: StoredValue<Owner>,
}

pub fn use_host() -> Host {
    expect_context()
}

impl Host {
    /// Does something to the session, and brings the page and its address up to date.
    pub fn act<T>(self, action: impl FnOnce(&mut Session) -> T) -> T {
        let outcome = action(&mut self.session.write_value());
        self.refresh.run(false);
        outcome
    }

    /// The same, for an action that puts other values in the boxes, whatever was typed there.
    pub fn replace<T>(self, action: impl FnOnce(&mut Session) -> T) -> T {
        self.drafts.write().clear();
        self.act(action)
    }

    /// The same, for a control: what is slow to draw waits until the player pauses.
    pub fn enter<T>(self, action: impl FnOnce(&mut Session) -> T) -> T {
        let outcome = action(&mut self.session.write_value());
        self.refresh.run(true);
        outcome
    }

    /// An editor's signals that outlast it. They are made when first asked for.
    pub fn lasting<T: Clone + Send + Sync + 'static>(self, make: impl FnOnce() -> T) -> T {
        self.owner.get_value().with(|| {
            use_context().unwrap_or_else(|| {
                let made = make();
                provide_context(made.clone());
                made
            })
        })
    }

    /// Something of the page's inputs. It is tracked.
    pub fn read<T: Default>(self, read: impl FnOnce(&Inputs) -> T) -> T {
        self.inputs.read().as_ref().map(read).unwrap_or_default()
    }
}

/// A searchable list that is open.
#[derive(Clone)]
pub struct Picking {
    pub title: Say,
    pub choices: Vec<Choice>,
    pub choose: Callback<String>,
    /// Makes a choice in a copy of the inputs, so that the list can show what each would do.
    pub weigh: Option<Change>,
    pub purse: Option<Purse>,
}

/// What the player can spend: its box, and the sum in it.
#[derive(Clone, Copy)]
pub struct Purse {
    pub view: Callback<(), AnyView>,
    pub sum: Signal<Option<f64>>,
}
