//! An item's way up a server's ladder, which every page on enchanting asks about.

use super::fit::Fit;
use super::parameters::{FROM, TO};
use super::value::Upgrade;
use crate::server::Server;
use crate::server::enchant_rates::CUSTOM;
use crate::server::version::VERSION;
use engine::input::Problem;
use engine::say;
use lineage2::server::version::Version;
use lineage2::upgrades::enchant::Run;
use lineage2::upgrades::ladder::Ladder;
use lineage2::upgrades::scroll::Scroll;
use odds::Chance;

pub struct Climb {
    pub version: Version,
    pub item: String,
    /// The rates from +0 up to the target.
    pub ladder: Ladder,
    pub from: usize,
}

impl Climb {
    /// The upgrade's item, between levels that a page's question gives.
    pub fn new(server: &Server, upgrade: &Upgrade, from: usize, to: usize) -> Result<Self, Problem> {
        let fit = Fit::new(server, &upgrade.item);
        let mut ladder = server.ladder(&fit.item).ok_or_else(|| no_rates(server.version))?;
        fit.check_start(from).map_err(|cause| FROM.problem(cause))?;
        fit.check_target(from, to).map_err(|cause| TO.problem(cause))?;
        ladder.normal.truncate(to);
        Ok(Self { version: server.version, item: fit.item, ladder, from })
    }

    /// Between the upgrade's levels.
    pub fn of_upgrade(server: &Server, upgrade: &Upgrade) -> Result<Self, Problem> {
        let fit = Fit::new(server, &upgrade.item);
        Self::new(server, upgrade, fit.start(upgrade.from), fit.target(upgrade.to))
    }

    pub fn target(&self) -> usize {
        self.ladder.normal.len()
    }

    /// With one kind of scroll, and a lucky stone if it adds any points.
    pub fn run(&self, scroll: Scroll, stone: f64, luck: Chance) -> Run {
        Run::up(&self.ladder, self.from, scroll, if stone > 0.0 { Some(stone) } else { None }, luck)
    }
}

fn no_rates(version: Version) -> Problem {
    if version == Version::Custom {
        CUSTOM.problem(say!("it is empty. List a percent from 0 to 100 for each step."))
    } else {
        VERSION.problem(say!("no file with rates is loaded. Load one in the server’s editor, or choose a version."))
    }
}
