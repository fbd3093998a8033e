//! The session as signals, kept in step with the address bar, other tabs and the running job.

use super::files::FileNote;
use super::look::{Framing, Look, Theme};
use super::runner::{self, Phase, Runner};
use super::session::{Mark, Session};
use crate::platform::{self, Storage};
use engine::report::Block;
use engine::{Calculator, Lang, Link, Report, Say, say};
use export::site::Site;
use leptos::prelude::*;
use std::collections::HashMap;
use std::rc::Rc;

/// Browsers limit how often the address may change, so typing writes it after a pause.
const ADDRESS_DELAY_MS: i32 = 200;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Dialog {
    /// A picker, by its control's id.
    Pick(String),
    /// With the table to start on, if not all.
    Export(Option<&'static str>),
    Embed,
    /// With the table or chart to start on, if not the answer.
    Picture(Option<&'static str>),
    /// The clipboard refused the link.
    Link,
}

/// How the player has searched and sorted a table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TableView {
    pub query: String,
    /// The column, and whether it descends.
    pub sort: Option<(usize, bool)>,
}

#[derive(Clone, Copy)]
pub struct App {
    session: StoredValue<Session, LocalStorage>,
    /// Notified whenever the session or what is stored may have changed.
    changed: Trigger,
    pub route: Memo<String>,
    pub framing: Memo<Framing>,
    /// Every input of the page, as typed.
    pub inputs: RwSignal<Link>,
    pub lang: Memo<Lang>,
    pub theme: Memo<Option<Theme>>,
    pub runner: Runner,
    pub dialog: RwSignal<Option<Dialog>>,
    pub shelf_note: RwSignal<FileNote>,
    pub reader_note: RwSignal<FileNote>,
    /// By route and table, so that they outlast the page.
    pub table_views: RwSignal<HashMap<(String, &'static str), TableView>>,
    /// The place in the party that the character was last picked from.
    pub picked_teammate: RwSignal<Option<usize>>,
    /// True from an edit until a pause follows it.
    pub typing: RwSignal<bool>,
    edits: StoredValue<u32>,
    /// Counts writes of the address; a delayed one that is no longer the latest is dropped.
    address_turn: StoredValue<u32>,
}

impl App {
    fn new(loaded: Session) -> Self {
        let session = StoredValue::new_local(loaded);
        let changed = Trigger::new();
        let look = watch(session, changed, Session::look);
        Self {
            session,
            changed,
            route: watch(session, changed, |session| session.route.clone()),
            framing: watch(session, changed, |session| session.framing.clone()),
            inputs: RwSignal::default(),
            lang: Memo::new(move |_| look.get().lang.unwrap_or_else(platform::browser_language)),
            theme: Memo::new(move |_| look.get().theme),
            runner: Runner::new(),
            dialog: RwSignal::default(),
            shelf_note: RwSignal::default(),
            reader_note: RwSignal::default(),
            table_views: RwSignal::default(),
            picked_teammate: RwSignal::default(),
            typing: RwSignal::default(),
            edits: StoredValue::default(),
            address_turn: StoredValue::default(),
        }
    }

    /// Outside a browser: a page with its example, and `report` as the answer.
    #[cfg(not(target_family = "wasm"))]
    pub fn written(route: &str, lang: Lang, report: &Report) -> Self {
        use super::store::NoStore;
        let address = Link::new(route).with("lang", lang.code()).to_string();
        let app = Self::new(Session::load(Rc::new(NoStore), Rc::new(NoStore), 0, &address, Some(Mark::Mine)));
        app.inputs.set(app.session.read_value().inputs());
        app.runner.show(Phase::Done, report.clone().into(), Vec::new());
        app
    }

    pub fn start() -> Self {
        let (address, mark) = current_entry();
        let (lasting, tab) = (Rc::new(Storage::Lasting), Rc::new(Storage::Tab));
        let app = Self::new(Session::load(lasting, tab, platform::time(), &address, mark));
        app.arrived(&address, mark);
        platform::on_history_move(move || {
            let (address, mark) = current_entry();
            app.session.write_value().open(&address, mark);
            app.arrived(&address, mark);
        });
        platform::on_link(move |link| app.follow(link));
        platform::on_storage_change(move || app.act(|_| {}));
        platform::on_drop(move |file| app.read_dropped(file));
        platform::on_host_look(move |query| {
            app.act(|session| session.asked_look = Look::read(&Link::from_query(query)).or(session.asked_look));
        });
        app
    }

    /// Something of the session's, as a signal.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Session) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        watch(self.session, self.changed, read)
    }

    /// Does something to the session, and brings the page and its address up to date.
    pub fn act<T>(self, action: impl FnOnce(&mut Session) -> T) -> T {
        let mark = self.session.read_value().mark();
        let outcome = action(&mut self.session.write_value());
        self.refresh();
        if mark == self.session.read_value().mark() {
            self.write_address_soon()
        } else {
            self.write_address(false)
        }
        outcome
    }

    pub fn edit(self, control: &str, text: &str) {
        const PAUSE_MS: i32 = 120;
        self.edits.update_value(|edits| *edits += 1);
        let edit = self.edits.get_value();
        self.typing.maybe_update(|typing| !std::mem::replace(typing, true));
        platform::after(PAUSE_MS, move || {
            if self.edits.get_value() == edit {
                self.typing.set(false);
            }
        });
        self.act(|session| session.edit(control, text));
    }

    /// Sets several inputs as one step that can be undone.
    pub fn apply(self, changes: &Link, told: Say) {
        self.act(|session| session.apply(changes, told));
    }

    pub fn choose_look(self, lang: Option<Lang>, theme: Option<Theme>) {
        self.act(|session| session.choose_look(Look { lang, theme }));
        self.write_address(false);
    }

    pub fn back_to_mine(self) {
        self.write_address(false);
        self.session.write_value().back_to_mine();
        self.write_address(true);
        self.refresh();
    }

    pub fn calculator_now(self) -> Option<&'static Calculator> {
        self.session.read_value().calculator()
    }

    pub fn site(self) -> Site {
        self.changed.track();
        let typed = self.session.read_value().settings().text("site").to_owned();
        let routes = calculators::all().map(|calculator| calculator.route).collect();
        Site { own: platform::own_address(), built_in: platform::built_in_address(), typed, routes }
    }

    /// The calculation as a link within the site.
    pub fn link(self) -> Link {
        self.changed.track();
        self.session.read_value().link()
    }

    /// A link within the site, for a new window to open.
    pub fn link_to_open(self, link: &Link) -> String {
        format!("{}#/{link}", self.site().page_to_open(known_route(link), self.lang.get()))
    }

    /// This page's link for somebody else, as short as it can be.
    pub fn link_to_copy(self) -> String {
        let link = self.link();
        let known = self.calculator_now().filter(|calculator| calculators::awaited(calculator).is_none());
        let link = known.map(|calculator| calculator.short_address(&calculator.complete(&link))).unwrap_or(link);
        format!("{}#/{link}", self.site().page(known_route(&link), self.lang.get()))
    }

    /// The report as it leaves the page: with its tables searched and sorted as shown, and marked if it was stopped.
    pub fn shared_report(self) -> Report {
        let mut report = Report::clone(&self.runner.report.read());
        for block in &mut report.blocks {
            if let Block::Table(table) = block
                && let Some(shown) = self.table_views.read().get(&(self.route.get(), table.id))
            {
                table.rearrange(&shown.query, shown.sort, self.lang.get());
            }
        }
        if self.runner.phase.get() == Phase::Stopped {
            report.warn(say!("Stopped. What is shown is as far as it got."));
        }
        report
    }

    pub fn notice_of_ignored(self) -> Memo<Say> {
        self.watch(|session| session.ignored.clone())
    }

    fn refresh(self) {
        let inputs = self.session.read_value().inputs();
        self.changed.notify();
        if *self.inputs.read_untracked() != inputs {
            self.inputs.set(inputs);
            self.calculate();
        }
    }

    /// Starts the calculation over.
    pub fn calculate(self) {
        let Some(calculator) = self.calculator_now() else { return };
        if runner::is_downloaded(calculator) {
            return self.runner.run(calculator, self.inputs.get_untracked(), self.typing.get_untracked());
        }
        self.runner.prepare(calculator, move || {
            self.inputs.set(self.session.read_value().inputs());
            self.changed.notify();
            self.calculate();
            if self.session.read_value().visit.is_none() {
                self.write_address(false);
            }
        });
    }

    /// A link from outside keeps its address, and is only marked. Any other is brought up to date.
    fn arrived(self, address: &str, mark: Option<Mark>) {
        self.turn_page();
        if mark.is_none() && Link::parse(address).has_inputs() {
            self.address_turn.update_value(|turn| *turn += 1);
            platform::set_entry(None, self.session.read_value().mark().map(Mark::text).as_deref(), false);
        } else {
            self.write_address(false);
        }
    }

    fn turn_page(self) {
        self.dialog.set(None);
        self.shelf_note.set(FileNote::default());
        self.reader_note.set(FileNote::default());
        self.refresh();
    }

    fn follow(self, link: &str) {
        if self.framing.read_untracked().embedded {
            let link = Link::parse(link).with("lang", self.lang.get_untracked().code());
            return platform::open_window(&untrack(|| self.link_to_open(&link)));
        }
        self.write_address(false);
        let moves = self.session.write_value().follow(link);
        self.write_address(moves);
        if moves {
            self.turn_page();
            platform::start_of_page();
        } else {
            self.refresh();
        }
    }

    fn write_address(self, push: bool) {
        self.address_turn.update_value(|turn| *turn += 1);
        let session = self.session.read_value();
        platform::set_entry(Some(&session.address().to_string()), session.mark().map(Mark::text).as_deref(), push);
    }

    fn write_address_soon(self) {
        self.address_turn.update_value(|turn| *turn += 1);
        let turn = self.address_turn.get_value();
        platform::after(ADDRESS_DELAY_MS, move || {
            if self.address_turn.get_value() == turn {
                self.write_address(false);
            }
        });
    }
}

/// Any other route has the front page.
fn known_route(link: &Link) -> &'static str {
    calculators::find(&link.route).map_or("", |calculator| calculator.route)
}

fn current_entry() -> (String, Option<Mark>) {
    (platform::address(), platform::mark().and_then(|text| Mark::parse(&text)))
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
