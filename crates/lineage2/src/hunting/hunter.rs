//! A build that kills one monster after another: what a kill takes of it, and how long it then sits.

use crate::catalogue::{Active, Monster, MonsterId, WeaponKind};
use crate::character::build::{Build, Hunt, Posture};
use crate::character::setting::{Setting, Side};
use crate::character::sheet::Sheet;
use crate::character::shots::Spiritshots;
use crate::fights::combatant::Combatant;
use crate::fights::fight::Strike;
use crate::fights::formulas::Formulas;
use crate::fights::rotation::{Effort, Kill, Rotation};
use crate::fights::skill::{Exchange, SkillConstants};
use crate::stats::stat::Stat;
use odds::{Chance, Pace};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A monster is safe from this chance to win.
pub const SAFE: f64 = 0.99;
/// A coarse grid's chance that is so near to [`SAFE`] is worked out as the fight's own page does it.
const IN_DOUBT: std::ops::Range<f64> = 0.95..0.9995;
/// Finer than a coarse grid resolves, so the monster's side of the fight need not be solved.
const NO_RISK: f64 = 1e-7;
const TICK_SECONDS: f64 = 3.0;

/// All about a hunt but the build.
#[derive(Clone, Debug, PartialEq)]
pub struct Conditions {
    pub formulas: Formulas,
    pub rules: SkillConstants,
    pub setting: Setting,
}

/// What one kill takes, on average.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Toll {
    pub seconds: f64,
    /// Lost, less what vampirism gives back.
    pub hp: f64,
    pub mp: f64,
    /// Soulshots and spiritshots.
    pub shots: [f64; 2],
    pub sitting: f64,
    /// From one kill to the next.
    pub cycle: f64,
}

#[derive(Debug)]
pub struct Fight {
    pub monster: &'static Monster,
    pub win: Chance,
    pub toll: Toll,
    pub lacks_mp: bool,
    /// Empty for swings alone.
    pub skills: Vec<Active>,
}

impl Fight {
    pub fn is_safe(&self) -> bool {
        self.win.value() >= SAFE && !self.lacks_mp
    }
}

pub struct Hunter {
    pub build: Build,
    pub conditions: Conditions,
    pub player: Combatant,
    pub(super) spells: Vec<Active>,
    /// HP and MP a second.
    standing: [f64; 2],
    sitting: [f64; 2],
    /// The share of a swing's damage that comes back as HP.
    vampirism: f64,
    fights: RefCell<BTreeMap<MonsterId, Rc<Fight>>>,
}

impl Hunter {
    pub fn new(build: Build, conditions: Conditions) -> Self {
        let regeneration = |posture| {
            let posed = Build { posture, ..build.clone() };
            let sheet = Sheet::new(&posed, &conditions.setting);
            [Stat::HpRegen, Stat::MpRegen].map(|stat| sheet.value(stat).max(0.0) / TICK_SECONDS)
        };
        let (standing, sitting) = (regeneration(Posture::Stand), regeneration(Posture::Sit));
        let sheet = Sheet::new(&build, &conditions.setting);
        let player = Combatant::player(&sheet);
        let vampirism =
            if player.weapon == Some(WeaponKind::Bow) { 0.0 } else { sheet.value(Stat::Vampiric).max(0.0) / 100.0 };
        let spells = build.current_spells();
        Self { build, conditions, player, spells, standing, sitting, vampirism, fights: RefCell::default() }
    }

    pub(super) fn attack<'a>(&'a self, target: &'a Combatant) -> Exchange<'a> {
        let Conditions { formulas, rules, setting } = &self.conditions;
        Exchange { attacker: &self.player, target, side: setting.side, formulas, rules }
    }

    pub(super) fn defence<'a>(&'a self, attacker: &'a Combatant) -> Exchange<'a> {
        Exchange { attacker, target: &self.player, side: Side::Front, ..self.attack(attacker) }
    }

    /// Each monster is fought once.
    pub async fn fight(&self, monster: &'static Monster, pace: &Pace) -> Rc<Fight> {
        if let Some(known) = self.fights.borrow().get(&monster.id) {
            return Rc::clone(known);
        }
        let target = Combatant::monster(monster);
        let (attack, defence) = (self.attack(&target), self.defence(&target));
        let mut skills = attack.skills_among(&self.spells, &self.build);
        skills.retain(Active::deals_damage);
        let (rotation, theirs) = (attack.rotation(&skills), defence.rotation(&[]));
        let swing = &theirs.actions[0].strike;
        let race = async |effort| {
            let kill = attack.kill(&rotation, effort, pace).await;
            if self.risk_bound(&kill, swing) < NO_RISK {
                return (Chance::ALWAYS.uncertain_if(true), kill);
            }
            let death = defence.kill(&theirs, effort, pace).await.delayed(self.build.hunt.head_start);
            (kill.against(&death, false).win, kill)
        };
        let (mut win, mut kill) = race(Effort::Quick).await;
        if IN_DOUBT.contains(&win.value()) {
            (win, kill) = race(Effort::Full).await;
        }
        let wounds = self.over_swings(&kill, swing, |swings| swings) * swing.mean_damage();
        let dealt = rotation.actions.iter().map(|action| action.strike.mean_damage());
        let toll = self.toll(kill.seconds.mean, wounds, &rotation, rotation.uses(&kill).into_iter().zip(dealt));
        let lacks_mp = self.build.hunt.rests && toll.mp > self.player.mp;
        let fight = Rc::new(Fight { monster, win, toll, lacks_mp, skills });
        self.fights.borrow_mut().insert(monster.id, Rc::clone(&fight));
        pace.spend(100_000).await;
        fight
    }

    /// The mean, over the lengths of a fight, of something of the number of swings that the monster lands in it. A
    /// swing that comes together with the killing blow is too late.
    fn over_swings(&self, kill: &Kill, swing: &Strike, value: impl Fn(f64) -> f64) -> f64 {
        let before =
            |seconds: f64| (((seconds - self.build.hunt.head_start) / swing.seconds - 1e-9).ceil() - 1.0).max(0.0);
        kill.seconds.counts.iter().map(|&(seconds, chance)| value(before(seconds)) * chance).sum()
    }

    /// The chance to lose is at most this, by Hoeffding's inequality.
    fn risk_bound(&self, kill: &Kill, swing: &Strike) -> f64 {
        let (mean, most) = (swing.mean_damage(), swing.damage.last().map_or(1.0, |(amount, _)| *amount as f64));
        self.over_swings(kill, swing, |swings| match self.player.fighter.hp - swings * mean {
            spare if spare > 0.0 => (-2.0 * (spare / most).powi(2) / swings).exp(),
            _ => 1.0,
        })
    }

    /// `actions` has each one's uses and mean damage.
    pub(super) fn toll(
        &self,
        seconds: f64,
        wounds: f64,
        rotation: &Rotation,
        actions: impl Iterator<Item = (f64, f64)>,
    ) -> Toll {
        let shots = self.build.shots;
        let Hunt { pause, rests, .. } = self.build.hunt;
        if !seconds.is_finite() {
            return Toll { seconds, cycle: seconds, ..Toll::default() };
        }
        let mut toll = Toll { seconds, hp: wounds, ..Toll::default() };
        let [soulshots, spiritshots] =
            self.build.gear.weapon.map_or([0; 2], |weapon| [weapon.soulshots, weapon.spiritshots]);
        for (action, (uses, damage)) in rotation.actions.iter().zip(actions) {
            toll.mp += uses * f64::from(action.mp);
            toll.hp -= if action.active.is_none() { uses * damage * self.vampirism } else { 0.0 };
            match action.active.is_some_and(|active| active.physical.is_none()) {
                true if shots.spiritshots != Spiritshots::None => toll.shots[1] += uses * f64::from(spiritshots),
                false if shots.soulshots => toll.shots[0] += uses * f64::from(soulshots),
                _ => {}
            }
        }
        let to_restore = |pool: usize, spent: f64| match spent - self.standing[pool] * (seconds + pause) {
            missing if rests && missing > 0.0 => missing / self.sitting[pool],
            _ => 0.0,
        };
        toll.sitting = to_restore(0, toll.hp).max(to_restore(1, toll.mp));
        toll.cycle = seconds + pause + toll.sitting;
        toll
    }
}
