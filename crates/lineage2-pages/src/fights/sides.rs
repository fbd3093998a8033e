//! A build and its target, each with the way that it fights in.

use super::clash::Clash;
use super::matchup::{Matchup, Offence};
use lineage2::catalogue::{Active, Servitor};
use lineage2::character::sheet::Sheet;
use lineage2::fights::arsenal::{Arsenal, SWING, Way};
use lineage2::fights::battle::{MOST_SECONDS, Tally};
use lineage2::fights::encounter::{Approach, Company, Encounter};
use lineage2::fights::rotation::Effort;
use odds::Pace;
use std::rc::Rc;

/// Enough to know a chance to a point.
pub const FIGHTS: usize = 10_000;
/// See [`Encounter::finalists`].
const ROUNDS: [(usize, usize); 3] = [(usize::MAX, 16), (6, 120), (3, 600)];

#[derive(Clone)]
pub struct Sides<'a> {
    pub matchup: &'a Matchup,
    pub arsenal: Rc<Arsenal>,
    pub way: Way,
    enemy: Option<(Rc<Arsenal>, Way)>,
}

impl<'a> Sides<'a> {
    /// Each in the way that deals most on paper, which takes no dice to find.
    pub fn on_paper(sheet: &Sheet, matchup: &'a Matchup) -> Self {
        let armed =
            |sheet: &Sheet| Rc::new(Arsenal::new(sheet, matchup.formulas, matchup.rules, matchup.enemy.is_some()));
        let arsenal = armed(sheet);
        let enemy = matchup.enemy.as_ref().map(|enemy| {
            let theirs = armed(&Sheet::new(enemy, &matchup.enemy_setting()));
            let way = theirs.ways(&arsenal.player)[0].clone();
            (theirs, way)
        });
        Self { matchup, way: arsenal.ways(&matchup.target)[0].clone(), arsenal, enemy }
    }

    /// Each in its best way. Two players both choose against the other's way on paper, so neither has the last word.
    pub async fn at_their_best(sheet: &Sheet<'_>, matchup: &'a Matchup, pace: &Pace) -> Self {
        let on_paper = Self::on_paper(sheet, matchup);
        let mut sides = on_paper.best_with(Company::Alone, pace).await;
        if let Some((theirs, way)) = &mut sides.enemy {
            let as_they_see_it = Encounter::with_player(theirs, &on_paper.arsenal, &on_paper.way);
            *way = as_they_see_it.best_way(&ROUNDS, pace).await.clone();
        }
        sides
    }

    /// With the player's way chosen anew.
    pub async fn best_with(&self, company: Company, pace: &Pace) -> Self {
        Self { way: self.encounter(company).best_way(&ROUNDS, pace).await.clone(), ..self.clone() }
    }

    /// With neither side using a skill or a servitor.
    pub fn swinging(&self) -> Self {
        let way = Way { order: vec![SWING], servitor: None };
        Self { enemy: self.enemy.clone().map(|(theirs, _)| (theirs, way.clone())), way, ..self.clone() }
    }

    pub fn encounter(&self, company: Company) -> Encounter<'_> {
        let Matchup { target, monster, head_start, .. } = self.matchup;
        match &self.enemy {
            Some((theirs, way)) => Encounter::with_player(&self.arsenal, theirs, way),
            None => Encounter::with_monster(&self.arsenal, target.clone(), *monster, company, *head_start),
        }
    }

    pub fn skills(&self) -> Vec<Active> {
        self.arsenal.skills(&self.way)
    }

    pub fn enemy_skills(&self) -> Vec<Active> {
        self.enemy.as_ref().map_or(Vec::new(), |(theirs, way)| theirs.skills(way))
    }

    pub fn servitor(&self) -> Option<&'static Servitor> {
        self.way.servitor.map(|place| self.arsenal.servitors[place].servitor)
    }

    pub fn approach(&self) -> Approach {
        self.encounter(Company::Alone).approach(&self.way)
    }

    pub fn mp(&self, tally: &Tally) -> f64 {
        self.encounter(Company::Alone).mp(&self.way, tally)
    }

    /// Each side's time to kill, undisturbed.
    pub async fn offences(&self, effort: Effort, pace: &Pace) -> (Offence, Offence) {
        let attack = self.matchup.attack(&self.arsenal.player);
        let mine = Offence::new(attack, self.skills(), effort, pace).await;
        (mine, Offence::new(attack.reversed(), self.enemy_skills(), effort, pace).await)
    }

    /// Its chance is exact where the solver holds. So many fights are played either way.
    pub async fn decided(&self, mine: Offence, theirs: Offence, fights: usize, pace: &Pace) -> Clash {
        let encounter = self.encounter(Company::Alone);
        let mut clash = Clash::raced(mine, theirs, encounter.approach(&self.way), self.matchup);
        if !clash.is_raid {
            let ends_in_time =
                self.matchup.monster.is_none() || clash.mine.kill.seconds.percentile(1.0 - 1e-9) < MOST_SECONDS;
            clash.is_exact = encounter.has_fixed_timeline(&self.way) && ends_in_time;
            clash.tally = Some(encounter.played(&self.way, fights, pace).await);
        }
        clash
    }

    /// The fight as its own page works it out.
    pub async fn clash(&self, pace: &Pace) -> Clash {
        let (mine, theirs) = self.offences(Effort::Full, pace).await;
        self.decided(mine, theirs, FIGHTS, pace).await
    }
}
