//! The page as it leaves the app: its links, and its report.

use super::App;
use super::runner::Phase;
use engine::report::Block;
use engine::{Inputs, Link, Report, say};
use export::site::Site;
use leptos::prelude::*;
use ui::platform;

/// Any other route has the front page.
fn known_route(link: &Link) -> &'static str {
    calculators::find(&link.route).map_or("", |listing| listing.route)
}

impl App {
    pub fn site(self) -> Site {
        self.changed.track();
        let typed = self.session.read_value().settings().text("site").to_owned();
        let routes = calculators::all().map(|listing| listing.route).collect();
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
        let link = self.inputs.read().as_ref().map_or_else(|| self.link(), Inputs::short_address).sealed();
        format!("{}#/{link}", self.site().page(known_route(&link), self.lang.get()))
    }

    /// Its facts, with its tables searched and sorted as shown, and marked if it was stopped.
    pub fn shared_report(self) -> Report {
        let mut report = Report::clone(&self.runner.report.read()).facts();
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
}
