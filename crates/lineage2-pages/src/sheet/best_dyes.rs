//! The best legal dyes for a goal.

use crate::character::build::{DYES, dyes};
use crate::character::dye_goal::Goal;
use crate::fights::gauges::telling_stats;
use crate::fights::matchup::{Matchup, Offence};
use crate::fights::sides::Sides;
use crate::names::word;
use engine::report::Table;
use engine::{Link, Say, formula, row, say, text};
use lineage2::catalogue::Active;
use lineage2::character::build::Build;
use lineage2::character::dyes::{DyeSet, cheapest_sets, contenders, cost};
use lineage2::character::sheet::Sheet;
use lineage2::fights::combatant::Combatant;
use lineage2::fights::rotation::Effort;
use lineage2::stats::bonus::BaseStat::{self, Con, Dex, Int, Men, Str, Wit};
use odds::Pace;

const SHOWN: usize = 5;
/// A smaller difference is rounding.
const NOISE: f64 = 1e-9;

/// With a route, each set is a link that puts it on.
pub async fn table(goal: Goal, sheet: &Sheet<'_>, matchup: &Matchup, route: Option<&str>, pace: &Pace) -> Table {
    Search::new(goal, sheet, matchup, pace).await.table(sheet, route, pace).await
}

/// A set, and the goal's figure with it on.
struct Valued {
    set: DyeSet,
    value: f64,
}

/// A goal, with the skills that each side keeps to whatever the dyes.
struct Search<'a> {
    goal: Goal,
    matchup: &'a Matchup,
    mine: Vec<Active>,
    theirs: Vec<Active>,
}

impl<'a> Search<'a> {
    async fn new(goal: Goal, sheet: &Sheet<'_>, matchup: &'a Matchup, pace: &Pace) -> Self {
        let sides = Sides::at_their_best(sheet, matchup, pace).await;
        Self { goal, matchup, mine: sides.skills(), theirs: sides.enemy_skills() }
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
    async fn value(&self, build: &Build, pace: &Pace) -> f64 {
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

    fn beats(&self, value: f64, other: f64) -> bool {
        if self.goal == Goal::Kill { value < other - NOISE } else { value > other + NOISE }
    }

    /// The best set, and then the best that costs the class less than the last, for as long as they beat `now`.
    async fn ranking(&self, sheet: &Sheet<'_>, now: f64, pace: &Pace) -> Vec<Valued> {
        let (build, stats) = (sheet.build, self.stats(sheet));
        let mut sets = cheapest_sets(build, &stats, pace).await;
        let mut values: Vec<Option<f64>> = vec![None; sets.len()];
        let undyed = self.value(&Build { dyes: [0; 6], ..build.clone() }, pace).await;
        let mut ranking: Vec<Valued> = Vec::new();
        while !sets.is_empty() {
            pace.stage(ranking.len(), SHOWN + 1);
            let mut best = Valued { set: DyeSet::default(), value: undyed };
            for place in contenders(&sets, &stats, pace).await {
                let value = match values[place] {
                    Some(value) => value,
                    None => self.value(&Build { dyes: sets[place].changes, ..build.clone() }, pace).await,
                };
                values[place] = Some(value);
                if self.beats(value, best.value) {
                    best = Valued { set: sets[place].clone(), value };
                }
            }
            let limit = cost(build.class, best.set.changes);
            sets.truncate(sets.partition_point(|set| cost(build.class, set.changes) < limit));
            // As good as the last, and cheaper.
            ranking.pop_if(|last| !self.beats(last.value, best.value));
            let gains = self.beats(best.value, now) && !best.set.dyes.is_empty();
            if !ranking.is_empty() && (!gains || ranking.len() == SHOWN) {
                break;
            }
            ranking.push(best);
        }
        // Nothing is gained by exchanging the worn dyes for others that are only as good.
        let Valued { set, value } = &ranking[0];
        let is_tie = !self.beats(*value, now) && !self.beats(now, *value);
        if is_tie && cost(build.class, build.dyes) <= cost(build.class, set.changes) && build.dyes_are_possible() {
            ranking[0].set = DyeSet { dyes: Vec::new(), changes: build.dyes };
        }
        ranking
    }

    async fn table(&self, sheet: &Sheet<'_>, route: Option<&str>, pace: &Pace) -> Table {
        let build = sheet.build;
        let measure = match self.goal {
            Goal::Kill => say!("Seconds to kill"),
            Goal::Live => say!("Seconds to live"),
            Goal::Stat(stat) => word(stat.key()),
        };
        let now = self.value(build, pace).await;
        let header = row![text!("Dyes"), measure, text!("Against now"), text!("You lose")];
        let mut table = Table::new("best_dyes", &text!("Best dyes"), header);
        for (place, Valued { set, value }) in self.ranking(sheet, now, pace).await.into_iter().enumerate() {
            let is_worn = set.changes == build.dyes;
            let mut net = if set.changes == [0; 6] { say!("none") } else { dyes::in_words(set.changes) };
            if let Some(route) = route.filter(|_| !is_worn) {
                net = net.linked(&Link::new(route).with(DYES.name, &dyes::spell(set.changes)).to_string());
            }
            let to_buy = Say::list("; ", set.dyes.iter().map(|dye| dyes::in_words(dye.changes)).collect());
            let shown = Say::Rounded(value);
            table.push(row![
                net.aside(to_buy.only_if(set.dyes.len() > 1)),
                if place == 0 { Say::result("best_dyes", &shown) } else { shown },
                Say::Signed(value - now).only_if(now.is_finite() && !is_worn),
                losses(sheet, &set)
            ]);
            table.mark_row(is_worn, false);
        }
        let is_best_worn = table.own_row.is_some_and(|worn| worn.index == 0);
        let against = say!("Against {0}.", self.matchup.name).only_if(!matches!(self.goal, Goal::Stat(_)));
        let remark = match table.rows.len() {
            _ if build.dye_slots() == 0 => say!("This class has no dye slots yet."),
            _ if is_best_worn => say!("No dyes do better than what you have."),
            1 => Say::Nothing,
            _ => say!("Each row gives less than the one above, and costs the class less."),
        };
        table.note = Say::list(" ", vec![against, remark]);
        table.without_empty_columns()
    }
}

/// The stats that would fall if the set took the place of the build's dyes.
fn losses(sheet: &Sheet, set: &DyeSet) -> Say {
    let build = Build { dyes: set.changes, ..sheet.build.clone() };
    let dyed = Sheet::new(&build, sheet.setting);
    let loss = |stat| {
        let change = dyed.value(stat) - sheet.value(stat);
        formula!("{0}\u{a0}{1}", word(stat.key()), Say::Signed(change)).only_if(change < 0.0)
    };
    Say::list("; ", telling_stats(build.class).into_iter().map(loss).collect())
}
