//! The way from one level to another.

use super::conditions::{Aim, Conditions};
use super::hunter::Hunter;
use super::zones::{Ground, Verdict};
use crate::character::build::Build;
use crate::character::typical_buffs::Buffer;
use odds::Pace;

/// A plan stays in a zone that gives this share of the best.
pub const GOOD_ENOUGH: f64 = 0.95;

pub struct Journey {
    pub build: Build,
    pub conditions: Conditions,
    /// In place of the build's gear, buffs and shots, the typical ones of each level on a server with this buffer.
    pub typical: Option<Buffer>,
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
        self.conditions.world.experience_of(level) * if level == self.build.level { 1.0 - self.progress } else { 1.0 }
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
        match self.typical {
            Some(buffer) => build.made_typical(buffer),
            None => build,
        }
    }

    /// Nothing if no zone that is advised gives the build any experience. `last` is the level before.
    pub async fn leg(&self, level: i32, last: Option<&Leg>, pace: &Pace) -> Option<Leg> {
        let hunter = Hunter::new(self.build_at(level), self.conditions.clone(), Aim::Experience);
        pace.pause().await;
        let present = if let Some(last) = last { Some(hunter.ground(last.ground.zone, pace).await) } else { None };
        let present = present.filter(|ground| ground.verdict == Verdict::Advised);
        let floor = present.as_ref().map_or(0.0, |ground| ground.gives(Aim::Experience) / GOOD_ENOUGH);
        let ground = hunter.best_ground(floor, pace).await.or(present)?;
        let hours = self.experience_at(level) / ground.gives(Aim::Experience);
        hours.is_finite().then_some(Leg { build: hunter.build, ground, hours })
    }
}
