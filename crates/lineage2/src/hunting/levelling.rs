//! The way from one level to another.

use super::hunter::{Conditions, Hunter, Toll};
use super::zones::Ground;
use crate::catalogue::Monster;
use crate::character::build::Build;
use crate::items::reward::Reward;
use crate::items::world::World;
use odds::Pace;

/// A plan stays in a zone that gives this share of the best.
pub const GOOD_ENOUGH: f64 = 0.95;

pub struct Journey {
    pub world: &'static World,
    pub build: Build,
    pub conditions: Conditions,
    pub rates: Reward,
    /// In place of the build's gear, the typical outfit of each grade.
    pub changes_outfit: bool,
    /// The share of the first level that is done.
    pub progress: f64,
}

/// One level's hunt.
#[derive(Clone)]
pub struct Leg {
    pub build: Build,
    pub ground: Ground,
    pub hours: f64,
}

impl Journey {
    pub fn experience_at(&self, level: i32) -> f64 {
        self.world.experience_of(level) * if level == self.build.level { 1.0 - self.progress } else { 1.0 }
    }

    /// With the passives and the skills of that level.
    pub fn build_at(&self, level: i32) -> Build {
        let mut build = Build { level, ..self.build.clone() };
        if level > self.build.level && build.rotation.is_some() {
            let known = build.catalogue.actives(build.class, level);
            for skill in build.rotation.iter_mut().flatten() {
                let grown = known
                    .iter()
                    .find(|known| known.skill.id == skill.skill.id && known.skill.level > skill.skill.level);
                *skill = *grown.unwrap_or(skill);
            }
        }
        if self.changes_outfit {
            build.gear = build.usual_gear();
        }
        build
    }

    /// Nothing if no zone gives the build any experience. `last` is the level before.
    pub async fn leg(&self, level: i32, last: Option<&Leg>, pace: &Pace) -> Option<Leg> {
        let hunter = Hunter::new(self.build_at(level), self.conditions.clone());
        let learnt = |monster: &Monster, _: &Toll| Reward::of(monster, level, self.rates).exp;
        let present = if let Some(last) = last { hunter.ground(last.ground.zone, pace).await } else { None };
        let floor = present.as_ref().map_or(0.0, |ground| ground.per_hour(&learnt) / GOOD_ENOUGH);
        let ground = hunter.best_ground(&self.world.zones, &learnt, floor, pace).await.or(present)?;
        let hours = self.experience_at(level) / ground.per_hour(&learnt);
        hours.is_finite().then_some(Leg { build: hunter.build, ground, hours })
    }

    /// The hours that another build saves in the leg's own zone. A better zone might save more.
    pub async fn saved_by(&self, other: Build, leg: &Leg, pace: &Pace) -> f64 {
        let level = leg.build.level;
        let ground = Hunter::new(other, self.conditions.clone()).ground(leg.ground.zone, pace).await;
        let rate =
            ground.map_or(0.0, |ground| ground.per_hour(&|monster, _| Reward::of(monster, level, self.rates).exp));
        if rate > 0.0 { (leg.hours - self.experience_at(level) / rate).max(0.0) } else { 0.0 }
    }
}
