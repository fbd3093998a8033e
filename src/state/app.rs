//! The session as signals, kept in step with the running job.

use super::navigation::Navigation;
use super::runner::Runner;
use engine::{Inputs, Link, Say, say};
use leptos::prelude::*;
use session::{Action, Framing, Look, Session, Theme};
use std::collections::HashMap;
use std::ops::Deref;
use ui::{Host, platform};

/// Keys that follow each other more closely than this are one burst of typing.
const PAUSE_MS: i32 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dialog {
    /// The list in [`Host::picking`].
    Pick,
    Search,
    /// The boxes of the answer's line with this id.
    Line(i32),
    /// With the table or chart to start on, if not the whole answer.
    Share(Option<&'static str>),
}

/// How the player has searched and sorted a table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TableView {
    pub query: String,
    /// The column, and whether it descends.
    pub sort: Option<(usize, bool)>,
    /// The rows past the first ten were asked for.
    pub is_whole: bool,
}

#[derive(Clone, Copy)]
pub struct App {
    /// As much of it as the things' editors see.
    pub host: Host,
    /// Notified after the session has been used. Its readers are cheap.
    pub(super) changed: Trigger,
    pub route: Memo<String>,
    pub framing: Memo<Framing>,
    pub theme: Memo<Option<Theme>>,
    pub runner: Runner,
    pub dialog: RwSignal<Option<Dialog>>,
    /// The key of the thing whose editor is open.
    pub editor: RwSignal<Option<&'static str>>,
    /// By route and table, so that they outlast the page.
    pub table_views: RwSignal<HashMap<(String, &'static str), TableView>>,
    /// The browser has refused to promise that it keeps what is stored.
    pub may_lose_storage: RwSignal<bool>,
    /// True from an edit until a pause follows it.
    pub typing: RwSignal<bool>,
    edits: StoredValue<u32>,
    pub(super) navigation: StoredValue<Navigation>,
}

impl Deref for App {
    type Target = Host;

    fn deref(&self) -> &Host {
        &self.host
    }
}

impl App {
    fn new(loaded: Session) -> Self {
        let (session, changed) = (StoredValue::new_local(loaded), Trigger::new());
        let (look, framing) =
            (watch(session, changed, Session::look), watch(session, changed, |session| session.framing.clone()));
        let (editor, app_once_built) = (RwSignal::new(None), StoredValue::new(None::<Self>));
        let host = Host {
            lang: Memo::new(move |_| look.get().lang.unwrap_or_else(platform::browser_language)),
            inputs: RwSignal::default(),
            embedded: Memo::new(move |_| framing.read().embedded),
            is_inline: Memo::new(move |_| editor.read().is_none()),
            session,
            refresh: Callback::new(move |is_typing| {
                if let Some(app) = app_once_built.get_value() {
                    app.after_action(is_typing);
                }
            }),
            picking: RwSignal::default(),
            drafts: RwSignal::default(),
            file_note: RwSignal::default(),
            owner: StoredValue::new(Owner::current().unwrap_or_default()),
        };
        let app = Self {
            host,
            changed,
            route: watch(session, changed, |session| session.route.clone()),
            framing,
            theme: Memo::new(move |_| look.get().theme),
            runner: Runner::new(),
            dialog: RwSignal::default(),
            editor,
            table_views: RwSignal::default(),
            may_lose_storage: RwSignal::default(),
            typing: RwSignal::default(),
            edits: StoredValue::default(),
            navigation: StoredValue::default(),
        };
        app_once_built.set_value(Some(app));
        app
    }

    /// Outside a browser: a page with its example, and `report` as the answer.
    #[cfg(not(target_family = "wasm"))]
    pub fn written(route: &str, page: engine::Page, lang: engine::Lang, report: &engine::Report) -> Self {
        use session::{Mark, NoStore};
        use std::rc::Rc;
        let address = Link::new(route).with("lang", lang.code()).to_string();
        let mut session = Session::load(Rc::new(NoStore), Rc::new(NoStore), 0, &address, Some(Mark::Mine));
        session.show(page);
        let app = Self::new(session);
        app.inputs.set(app.session.read_value().inputs().cloned());
        app.runner.show(super::runner::Phase::Done, report.clone().into(), Vec::new());
        app
    }

    pub fn start(session: Session) -> Self {
        let app = Self::new(session);
        app.follow_history();
        platform::on_storage_change(move || app.act(Session::reread));
        platform::on_escape(move || app.close_editor());
        platform::on_drop(move |files| {
            let is_export = files[0].name().to_lowercase().ends_with(".json");
            app.read_files(is_export, files);
        });
        platform::on_host_look(move |query| {
            app.act(|session| session.asked_look = Look::read(&Link::from_query(query)).or(session.asked_look));
        });
        let has_made_a_thing = app.watch(|session| session.has_made_a_thing && !session.framing.embedded);
        Effect::new(move || {
            if has_made_a_thing.get() {
                platform::spawn(async move { app.may_lose_storage.set(!platform::ask_to_persist().await) });
            }
        });
        app
    }

    /// Reads files into the thing that takes them, and opens its editor. An export goes to a thing with saved entries.
    pub fn read_files(self, is_export: bool, files: Vec<platform::File>) {
        let things = untrack(|| self.read(Inputs::things_in_use));
        let readers = || things.iter().filter(|thing| thing.takes_files && !self.route.read_untracked().is_empty());
        match readers().find(|thing| thing.shelf.is_some() == is_export).or(readers().next()) {
            Some(thing) => {
                self.open_editor(thing.key);
                let editor = calculators::editor(&self.route.read_untracked(), thing.key);
                if let Some(import) = ui::Import::new(self.host, thing.key, files) {
                    import.start(async move { editor?.code.download().await?.read_files });
                }
            }
            None => self.act(|session| session.ignored = say!("This page reads no files.")),
        }
    }

    /// Something of the session's, as a signal.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Session) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        watch(self.session, self.changed, read)
    }

    /// A button of the page that changes its inputs. `name` is what Undo calls it.
    pub fn change(self, name: Say, change: impl FnOnce(&mut Inputs)) {
        let change = |inputs: &mut Inputs| {
            change(inputs);
            Ok(Say::Nothing)
        };
        _ = self.enter(|session| session.change(Action::named(name), change));
    }

    pub fn choose_setting(self, name: &str, value: &str) {
        self.act(|session| session.choose_setting(name, value));
        self.write_address(false);
    }

    fn after_action(self, is_typing: bool) {
        if is_typing {
            self.edits.update_value(|edits| *edits += 1);
            let edit = self.edits.get_value();
            self.typing.maybe_update(|typing| !std::mem::replace(typing, true));
            platform::after(PAUSE_MS, move || {
                if self.edits.get_value() == edit {
                    self.typing.set(false);
                }
            });
        }
        self.refresh();
        self.write_address_soon();
    }

    /// Brings the signals up to date with the session, which is given its page if it has none.
    pub(super) fn refresh(self) {
        let listing = calculators::shown_at(&self.session.read_value().route);
        let is_shown = self.session.read_value().inputs().is_some();
        if let Some(page) = listing.at_hand().filter(|_| !is_shown) {
            self.session.write_value().show(page);
        }
        self.changed.notify();
        let now = self.session.read_value().inputs().cloned();
        let is_same =
            now.as_ref().zip(self.inputs.read_untracked().as_ref()).is_some_and(|(now, was)| now.is_same(was));
        if !is_same {
            self.inputs.set(now);
            self.calculate();
        }
    }

    /// Starts the calculation, or the download that it waits for.
    pub fn calculate(self) {
        let listing = calculators::shown_at(&self.route.read_untracked());
        if let Some(inputs) = self.inputs.get_untracked() {
            let is_box = self.embedded.get_untracked() && listing.stat_block.is_some();
            return self.runner.run(&inputs, self.typing.get_untracked(), is_box);
        }
        self.runner.prepare(listing, move || self.settle_entry());
    }
}

fn watch<T: PartialEq + Send + Sync + 'static>(
    session: StoredValue<Session, LocalStorage>,
    changed: Trigger,
    read: impl Fn(&Session) -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |_| {
        changed.track();
        read(&session.read_value())
    })
}
