//! The app's state, and how the address and saved inputs follow it.

use crate::dialog::Dialog;
use crate::platform::{self, Storage};
use crate::runner::{self, Status};
use calculators::share::Site;
use calculators::shelf::Shelf;
use calculators::{Calculator, Lang, Link, Say, Text, VIEW_PARAMETERS, saved};
use leptos::prelude::*;
use std::cell::{Cell, RefCell};

const SETTINGS: &str = "settings";
const ADDRESS_DELAY_MS: i32 = 200;

thread_local! {
    /// The address that is waiting to be written.
    static PENDING: RefCell<Option<String>> = const { RefCell::new(None) };
    static EDITS: Cell<u32> = const { Cell::new(0) };
}

/// Characters or builds that were read from a file or just deleted, and what to say about them.
#[derive(Clone, Default)]
pub struct Tray {
    pub entries: Vec<(Shelf, Link)>,
    pub messages: Vec<Say>,
    pub failed: bool,
    pub from_roster: bool,
    /// The name that this tab last loaded or saved, which saving may replace.
    pub owned: String,
}

#[derive(Clone, Copy)]
pub struct App {
    /// The route and every input, as typed.
    pub inputs: RwSignal<Link>,
    /// `lang`, `theme`, `embed`, `only` and `plain`, where the address has them.
    pub view: RwSignal<Link>,
    /// The player's own `lang`, `theme` and `site`.
    pub settings: RwSignal<Link>,
    /// The open dialog's choices.
    pub options: RwSignal<Link>,
    pub route: Memo<String>,
    language: Memo<String>,
    /// What the address had that was ignored.
    pub ignored: RwSignal<Say>,
    pub status: RwSignal<Status>,
    pub progress: RwSignal<Option<f64>>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub tray: RwSignal<Tray>,
    /// Whether the last file of server tables failed, and what to say about it.
    pub file_note: RwSignal<(bool, Say)>,
}

impl App {
    pub fn start() -> Self {
        let [inputs, view, settings, options] = [(); 4].map(|()| RwSignal::new(Link::default()));
        let app = Self {
            inputs,
            view,
            settings,
            options,
            route: crate::ui::remember(move || inputs.read().route.clone()),
            language: crate::ui::remember(move || {
                let asked = [view, settings].into_iter().find_map(|link| Lang::from_code(link.read().text("lang")));
                asked.unwrap_or_else(platform::browser_language).code().to_owned()
            }),
            ignored: RwSignal::default(),
            status: RwSignal::default(),
            progress: RwSignal::default(),
            dialog: RwSignal::default(),
            tray: RwSignal::default(),
            file_note: RwSignal::default(),
        };
        app.open(&platform::address());
        platform::on_address_change(move || app.open(&platform::address()));
        platform::on_link(move |link| app.follow(link));
        platform::on_host_change(move |name, value| app.view.write().set(name, value));
        app
    }

    pub fn lang(self) -> Lang {
        Lang::from_code(&self.language.read()).unwrap_or(Lang::En)
    }

    pub fn text(self, text: Text) -> String {
        text.get(self.lang()).to_owned()
    }

    pub fn say(self, say: &Say) -> String {
        say.plain(self.lang())
    }

    pub fn calculator(self) -> Option<&'static Calculator> {
        calculators::find(&self.route.read())
    }

    pub fn is_embedded(self) -> bool {
        self.view.read().text("embed") == "1"
    }

    pub fn theme(self) -> Option<&'static str> {
        [self.view, self.settings]
            .into_iter()
            .find_map(|link| ["light", "dark"].into_iter().find(|theme| link.read().text("theme") == *theme))
    }

    pub fn site(self) -> Site {
        Site {
            own: platform::own_address(),
            built_in: platform::built_in_address(),
            typed: self.settings.read().text("site").to_owned(),
        }
    }

    /// The current calculation. Until its catalogue arrives, its inputs cannot be checked and stay as they came.
    pub fn link(self) -> Link {
        let inputs = self.inputs.read();
        self.calculator()
            .filter(|calculator| runner::is_ready(calculator))
            .map_or_else(|| inputs.clone(), |calculator| calculator.address(&inputs))
    }

    /// Shows what an address holds. Nothing is saved.
    fn open(self, address: &str) {
        PENDING.take();
        let link = Link::parse(address);
        let mut view = Link::default();
        view.parameters
            .extend(link.parameters.iter().filter(|(name, _)| VIEW_PARAMETERS.contains(&name.as_str())).cloned());
        let embedded = view.text("embed") == "1";
        // A language or theme that came in a link lasts while the player moves between pages.
        for name in ["lang", "theme"] {
            if let Some(value) = self.view.read_untracked().get(name).filter(|_| view.get(name).is_none()) {
                view.set(name, value);
            }
        }
        self.settings.set(
            saved::load(&Storage, SETTINGS)
                .filter(|_| !embedded)
                .unwrap_or_else(|| if embedded { Link::default() } else { self.settings.get_untracked() }),
        );
        self.view.set(view);
        self.dialog.set(None);
        self.file_note.set((false, Say::Nothing));
        let calculator = calculators::find(&link.route);
        self.ignored.set(calculator.map_or(Say::Nothing, |calculator| calculator.ignored(&link)));
        self.inputs.set(match calculator {
            None => Link::new(&link.route),
            Some(calculator) if link.has_inputs() => calculator.complete(&link),
            Some(calculator) if embedded => calculator.example(),
            Some(calculator) => saved::last_inputs(&Storage, calculator),
        });
        runner::run(self, calculator.is_some() && !link.has_inputs());
    }

    /// A click on a link within the app.
    fn follow(self, link: &str) {
        if untrack(|| self.is_embedded()) {
            return platform::open_window(&[&untrack(|| self.site()).address(), "#/", link].concat());
        }
        flush_address();
        let moves = Link::parse(link).route != *self.route.read_untracked();
        platform::set_address(link, moves);
        self.open(link);
        if moves {
            platform::start_of_page();
        }
    }

    /// Changes the inputs as the player asked, saves them, and works the answer out again.
    pub fn change(self, change: &dyn Fn(&Calculator, &mut Link)) {
        let Some(calculator) = self.calculator() else { return };
        let before = self.inputs.get_untracked();
        let mut after = before.clone();
        change(calculator, &mut after);
        if !self.is_embedded() {
            saved::remember_edit(&Storage, calculator, &before, &after);
        }
        self.inputs.set(after);
        self.ignored.set(Say::Nothing);
        self.write_address(ADDRESS_DELAY_MS);
        runner::run(self, false);
    }

    pub fn edit(self, control: &str, text: &str) {
        self.change(&|calculator, link| calculator.edit(link, control, text));
    }

    pub fn choose_setting(self, name: &str, value: &str) {
        self.settings.write().set(name, value);
        saved::save(&Storage, SETTINGS, &saved::load(&Storage, SETTINGS).unwrap_or_default().with(name, value));
        if self.view.read_untracked().get(name).is_some() {
            self.view.write().set(name, value);
            self.write_address(0);
        }
    }

    pub fn write_address(self, delay_ms: i32) {
        let mut link = untrack(|| self.link());
        link.merge(&self.view.read_untracked(), "");
        PENDING.set(Some(link.to_string()));
        EDITS.set(EDITS.get() + 1);
        let edit = EDITS.get();
        if delay_ms == 0 {
            return flush_address();
        }
        platform::after(delay_ms, move || {
            if EDITS.get() == edit {
                flush_address();
            }
        });
    }
}

fn flush_address() {
    if let Some(address) = PENDING.take() {
        platform::set_address(&address, false);
    }
}
