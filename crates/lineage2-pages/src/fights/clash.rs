//! How a fight comes out.

use super::matchup::{Matchup, Offence};
use engine::report::Figure;
use engine::{Say, say, text};
use lineage2::fights::battle::Tally;
use lineage2::fights::encounter::Approach;
use lineage2::fights::rotation::Outcome;
use odds::Chance;

pub struct Clash {
    pub mine: Offence,
    /// Its time counts from the start of the fight.
    pub theirs: Offence,
    pub approach: Approach,
    /// Of two sides that nothing disturbs.
    pub race: Outcome,
    /// Whether the race is the whole fight. If not, the fights that were played count.
    pub is_exact: bool,
    pub tally: Option<Tally>,
    /// Nobody fights one alone, so there is no chance to win.
    pub is_raid: bool,
}

impl Clash {
    pub fn raced(mine: Offence, theirs: Offence, approach: Approach, matchup: &Matchup) -> Self {
        let theirs = Offence { kill: theirs.kill.delayed(approach.foe_begins), ..theirs };
        let race = mine.kill.clone().delayed(approach.player_begins).against(&theirs.kill, matchup.enemy.is_some());
        Self { mine, theirs, approach, race, is_exact: true, tally: None, is_raid: matchup.target.is_raid }
    }

    fn chance(&self, exact: Chance, count: fn(&Tally) -> usize) -> Say {
        match &self.tally {
            _ if self.is_raid => Say::Nothing,
            Some(tally) if !self.is_exact => sampled(tally, count(tally)),
            _ => Say::Chance(exact),
        }
    }

    /// Nothing against a raid boss.
    pub fn win(&self) -> Say {
        self.chance(self.race.win, |tally| tally.wins)
    }

    pub fn draw(&self) -> Say {
        self.chance(self.race.draw, |tally| tally.draws)
    }

    pub fn lose(&self) -> Say {
        self.chance(self.race.lose, Tally::losses)
    }

    /// With its error, and any draw.
    pub fn win_figure(&self, name: &str) -> Option<Figure> {
        let draw = say!("a draw {0}", self.draw()).only_if(self.draw().number().is_some_and(|draw| draw > 0.0));
        let error = self.tally.as_ref().filter(|_| !self.is_exact).map_or(Say::Nothing, error);
        (!self.is_raid)
            .then(|| Figure::new(name, &text!("Chance to win"), &self.win()).judged().noted(draw).noted(error))
    }
}

pub fn sampled(tally: &Tally, count: usize) -> Say {
    Say::Sampled(tally.share(count), tally.fights)
}

/// Of the chance to win, at 95%.
pub fn error(tally: &Tally) -> Say {
    let (low, high) = odds::wilson_interval(tally.fights as u32, tally.wins as u32);
    let points = ((high.value() - low.value()) * 500.0).ceil() / 10.0;
    say!("± {0} in {1} {1|simulated fight|simulated fights}", points, tally.fights)
}
