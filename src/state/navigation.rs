//! The address bar, Back and Forward, and the step in history that an open editor is.

use super::App;
use super::start::current_entry;
use engine::Link;
use leptos::prelude::*;
use session::{Mark, Session};
use ui::platform;

/// Browsers limit how often the address may change, so typing writes it after a pause.
const ADDRESS_DELAY_MS: i32 = 200;

#[derive(Default)]
pub struct Navigation {
    /// Counts writes of the address; a delayed one that is no longer the latest is dropped.
    turn: u32,
    /// What was last left beside the address.
    mark: Option<Mark>,
    /// The address came from outside, and stays as it is until something is changed.
    is_foreign: bool,
    /// This entry in history was added so that Back would close an editor.
    is_for_editor: bool,
}

impl App {
    pub(super) fn follow_history(self) {
        self.arrive();
        platform::on_link(move |link| self.click(link));
        // Only a page's code can spell its link out for another tab, and by then it is too late to fetch it.
        platform::on_link_near(move |address| {
            let link = Link::parse(address);
            let is_asked = link.has_inputs() && !self.embedded.get_untracked();
            if let Some(listing) = calculators::find(&link.route).filter(|_| is_asked) {
                platform::spawn(async move { _ = listing.download().await });
            }
        });
        platform::on_link_elsewhere(move |address| {
            let link = Link::parse(address);
            let page = calculators::find(&link.route).and_then(engine::Listing::at_hand);
            page.map_or(address.to_owned(), |page| self.session.read_value().spelled_out(link, page).to_string())
        });
        platform::on_history_move(move || {
            let (address, mark) = current_entry();
            let is_same_page = mark.is_some() && Link::parse(&address).route == *self.route.read_untracked();
            let was_for_editor = std::mem::take(&mut self.navigation.write_value().is_for_editor);
            let was_closed = self.editor.read_untracked().is_none();
            self.session.write_value().open(&address, mark);
            self.arrive();
            // The editor was closed in another way, so this step back would seem to do nothing.
            if was_for_editor && was_closed && is_same_page {
                platform::go_back();
            }
        });
    }

    fn arrive(self) {
        let (address, mark) = current_entry();
        self.navigation.write_value().is_foreign = mark.is_none() && Link::parse(&address).has_inputs();
        if self.navigation.read_value().is_foreign {
            self.drafts.write().clear();
        }
        self.close_windows();
        self.settle_entry();
    }

    /// Shows the page, as far as it is here, and marks its entry in history.
    pub(super) fn settle_entry(self) {
        self.refresh();
        let is_foreign = self.navigation.read_value().is_foreign;
        self.write_entry(!is_foreign, false);
    }

    pub fn close_dialog(self) {
        self.dialog.set(None);
        self.picking.set(None);
    }

    fn close_windows(self) {
        self.close_dialog();
        self.editor.set(None);
        self.file_note.set(None);
    }

    fn click(self, link: &str) {
        if let Ok(line) = Link::parse(link).text(engine::LINE).parse() {
            return self.dialog.set(Some(super::Dialog::Line(line)));
        }
        self.close_dialog();
        if self.embedded.get_untracked() {
            let link = Link::parse(link).with("lang", self.lang.get_untracked().code());
            return platform::open_window(&untrack(|| self.link_to_open(&link)));
        }
        self.go(|session| session.click(link));
    }

    pub fn show_found(self, link: &str) {
        self.close_dialog();
        self.go(|session| session.follow(link));
    }

    /// `navigate` returns whether it leads to another page.
    fn go(self, navigate: impl FnOnce(&mut Session) -> bool) {
        self.write_address(false);
        let moves = navigate(&mut self.session.write_value());
        if moves {
            self.close_windows();
            platform::start_of_page();
        }
        self.refresh();
        if moves { self.add_entry() } else { self.write_address(false) }
    }

    pub fn back_to_mine(self) {
        self.write_address(false);
        self.drafts.write().clear();
        self.session.write_value().back_to_mine();
        self.close_windows();
        self.refresh();
        self.add_entry();
    }

    /// An editor that is the page's own is only scrolled to.
    pub fn open_editor(self, thing: &'static str) {
        let is_embedded = self.embedded.get_untracked();
        if calculators::shown_at(&self.route.read_untracked()).editor == Some(thing) && !is_embedded {
            self.editor.set(None);
            return platform::after(0, || platform::reveal("editor", true));
        }
        if !is_embedded && !self.navigation.read_value().is_for_editor {
            self.write_address(false);
            self.write_address(true);
            self.navigation.write_value().is_for_editor = true;
        }
        self.editor.maybe_update(|open| open.replace(thing) != Some(thing));
    }

    pub fn close_editor(self) {
        if let Some(thing) = self.editor.get_untracked() {
            self.editor.set(None);
            platform::reveal(&format!("chip-{thing}"), true);
        }
    }

    /// An editor's entry is used again.
    fn add_entry(self) {
        let is_for_editor = std::mem::take(&mut self.navigation.write_value().is_for_editor);
        self.write_address(!is_for_editor);
    }

    pub(super) fn write_address(self, push: bool) {
        self.write_entry(true, push);
    }

    fn write_entry(self, with_address: bool, push: bool) {
        let (session, mut navigation) = (self.session.read_value(), self.navigation.write_value());
        navigation.turn += 1;
        navigation.mark = session.mark();
        navigation.is_foreign &= !with_address;
        let address = with_address.then(|| session.address().to_string());
        platform::set_entry(address.as_deref(), navigation.mark.map(Mark::text).as_deref(), push);
    }

    /// At once, if a reload would otherwise show somebody else's values.
    pub(super) fn write_address_soon(self) {
        if self.navigation.read_value().mark != self.session.read_value().mark() {
            return self.write_address(false);
        }
        self.navigation.write_value().turn += 1;
        let turn = self.navigation.read_value().turn;
        platform::after(ADDRESS_DELAY_MS, move || {
            if self.navigation.read_value().turn == turn {
                self.write_address(false);
            }
        });
    }
}
