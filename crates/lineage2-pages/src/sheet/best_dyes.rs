//! The best legal dyes for a goal.

use super::dye_goal::Goal;
use crate::character::build::{DYES, dyes};
use crate::fights::matchup::{Matchup, Offence};
use crate::names::word;
use engine::report::Table;
use engine::{Link, Say, row, say, text};
use lineage2::catalogue::Active;
use lineage2::character::build::Build;
use lineage2::character::dyes::contenders;
use lineage2::character::sheet::Sheet;
use lineage2::fights::combatant::Combatant;
use lineage2::fights::rotation::Effort;
use lineage2::stats::bonus::BaseStat::{self, Con, Dex, Int, Men, Str, Wit};
use odds::Pace;

const SHOWN: usize = 5;

/// A goal, with the skills that each side keeps to whatever the dyes.
pub struct Search<'a> {
    goal: Goal,
    matchup: &'a Matchup,
    mine: Vec<Active>,
    theirs: Vec<Active>,
}

impl<'a> Search<'a> {
    pub fn new(goal: Goal, sheet: &Sheet, matchup: &'a Matchup) -> Self {
        let player = Combatant::player(sheet);
        Self {
            goal,
            matchup,
            mine: matchup.attack(&player).skills_of(sheet.build),
            theirs: matchup.enemy_skills(&player),
        }
    }

    /// The base stats that the goal depends on.
    fn stats(&self, sheet: &Sheet) -> Vec<BaseStat> {
        let casts = |skills: &[Active]| skills.iter().any(|active| active.spell.is_some());
        let matters = |stat: &BaseStat| match (self.goal, stat) {
            (Goal::Stat(goal), _) => sheet.line(goal).depends_on(*stat),
            (Goal::Kill, Int | Wit) => casts(&self.mine),
            (Goal::Kill, Str | Dex) => !casts(&self.mine) || self.mine.iter().any(|active| active.physical.is_some()),
            (Goal::Live, Con | Dex) => true,
            (Goal::Live, Men) => casts(&self.theirs),
            _ => false,
        };
        BaseStat::ALL.into_iter().filter(matters).collect()
    }

    /// Seconds, or the stat.
    pub async fn value(&self, build: &Build, pace: &Pace) -> f64 {
        let sheet = Sheet::new(build, &self.matchup.setting);
        let player = Combatant::player(&sheet);
        pace.spend(200_000).await;
        let (exchange, skills) = match self.goal {
            Goal::Stat(stat) => return sheet.value(stat),
            Goal::Kill => (self.matchup.attack(&player), &self.mine),
            Goal::Live => (self.matchup.defence(&player), &self.theirs),
        };
        Offence::new(exchange, skills.clone(), Effort::Full, pace).await.kill.seconds.mean
    }

    /// With a route, each set is a link that puts it on.
    pub async fn table(&self, sheet: &Sheet<'_>, route: Option<&str>, pace: &Pace) -> Table {
        let build = sheet.build;
        let sets = contenders(build, &self.stats(sheet), pace).await;
        let mut valued = Vec::new();
        for (index, set) in sets.iter().enumerate() {
            pace.stage(index, sets.len());
            valued.push((self.value(&Build { dyes: set.changes, ..build.clone() }, pace).await, set));
        }
        let sign = if self.goal == Goal::Kill { 1.0 } else { -1.0 };
        let ranked = odds::sorted_by(valued, |one, other| (sign * one.0).total_cmp(&(sign * other.0)));
        let measure = match self.goal {
            Goal::Kill => say!("Seconds to kill, on average"),
            Goal::Live => say!("Seconds you would last"),
            Goal::Stat(stat) => word(stat.key()),
        };
        let now = self.value(build, pace).await;
        let header = row![text!("Dyes"), text!("To buy"), measure, text!("Against now")];
        let mut table = Table::new("best_dyes", &text!("Best dyes"), header);
        for (place, (value, set)) in ranked.into_iter().take(SHOWN).enumerate() {
            let mut net = if set.dyes.is_empty() { say!("none") } else { dyes::in_words(set.changes) };
            if let Some(route) = route {
                net = net.linked(&Link::new(route).with(DYES.name, &dyes::spell(set.changes)).to_string());
            }
            let each = Say::list("; ", set.dyes.iter().map(|dye| dyes::in_words(dye.changes)).collect());
            let shown = if place == 0 { Say::result("best_dyes", &value) } else { Say::Number(value) };
            table.push(row![net, each, shown, Say::Signed(value - now).only_if(now.is_finite())]);
            table.mark_row(set.changes == build.dyes, false);
        }
        table.note = match self.goal {
            _ if build.dye_slots() == 0 => say!("This class has no dye slots yet."),
            _ if route.is_none() => Say::Nothing,
            Goal::Stat(_) => say!("Choose a set to put it on."),
            _ => say!("Against {0}. Choose a set to put it on.", self.matchup.name),
        };
        table
    }
}
