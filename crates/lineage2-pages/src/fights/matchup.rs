//! The player against a target: swings both ways, and each side's own way of fighting.

use super::placed::{self};
use super::target::{self, ENEMY, Target};
use crate::character::build;
use crate::server::{Server, constants};
use engine::input::Problem;
use engine::{Inputs, Say};
use lineage2::catalogue::{Active, Monster};
use lineage2::character::build::Build;
use lineage2::character::setting::{Setting, Side};
use lineage2::character::sheet::Sheet;
use lineage2::character::shots::Shots;
use lineage2::fights::combatant::Combatant;
use lineage2::fights::fight::Assault;
use lineage2::fights::formulas::Formulas;
use lineage2::fights::rotation::{Effort, Kill, Outcome, Rotation};
use lineage2::fights::skill::{Exchange, SkillConstants};
use odds::Pace;

/// Everything about a fight but the player's own stats.
#[derive(Clone)]
pub struct Matchup {
    pub name: Say,
    pub target: Combatant,
    /// The target's build, if it is a player.
    pub enemy: Option<Build>,
    pub formulas: Formulas,
    pub rules: SkillConstants,
    pub setting: Setting,
    pub shots: Shots,
    /// The seconds before the target begins.
    pub head_start: f64,
}

/// Both sides' swings.
pub struct Melee {
    pub own: Assault,
    pub theirs: Assault,
}

/// One side's way of fighting, and how long it takes.
pub struct Offence {
    /// Empty for swings alone.
    pub skills: Vec<Active>,
    pub rotation: Rotation,
    pub kill: Kill,
}

pub struct Clash {
    pub own: Offence,
    pub theirs: Offence,
    pub outcome: Outcome,
}

impl Offence {
    pub async fn new(exchange: Exchange<'_>, mut skills: Vec<Active>, effort: Effort, pace: &Pace) -> Self {
        skills.retain(Active::deals_damage);
        let rotation = exchange.rotation(&skills);
        Self { kill: exchange.kill(&rotation, effort, pace).await, skills, rotation }
    }

    pub fn swinging(exchange: Exchange, swings: &Assault) -> Self {
        Self { skills: Vec::new(), rotation: exchange.rotation(&[]), kill: Kill::of(swings) }
    }
}

impl Matchup {
    pub fn read(inputs: &Inputs) -> Result<Self, Problem> {
        constants::check(inputs)?;
        let monster = &inputs.thing::<Target>().monster;
        let monster = Self::against(monster.combatant(), monster.name(), inputs);
        let Some(enemy) = inputs.get(&ENEMY).filter(|_| target::faces_player(inputs)) else { return Ok(monster) };
        let enemy = enemy.build;
        let placed = placed::admitted(enemy.clone(), inputs);
        let in_front = Setting { side: Side::Front, ..monster.setting.clone() };
        let target = Combatant::player(&Sheet::new(&placed, &in_front));
        Ok(Self { name: build::introduce(&enemy), target, enemy: Some(placed), head_start: 0.0, ..monster })
    }

    fn against(target: Combatant, name: Say, inputs: &Inputs) -> Self {
        let Server { formulas, skill_constants: rules, .. } = *inputs.thing();
        Self {
            name,
            target,
            enemy: None,
            formulas,
            rules,
            setting: placed::setting(inputs),
            shots: inputs.thing::<build::Build>().shots,
            head_start: inputs.get(&build::HEAD_START),
        }
    }

    /// For a page that has no target among its inputs.
    pub fn with_monster(monster: &Monster, inputs: &Inputs) -> Self {
        Self::against(Combatant::monster(monster), crate::catalogue::monster_name(monster), inputs)
    }

    pub fn player(&self, sheet: &Sheet) -> Combatant {
        Combatant::player(sheet).with(self.shots)
    }

    pub fn attack<'a>(&'a self, player: &'a Combatant) -> Exchange<'a> {
        Exchange {
            attacker: player,
            target: &self.target,
            side: self.setting.side,
            formulas: &self.formulas,
            rules: &self.rules,
        }
    }

    /// The target always attacks from the front.
    pub fn defence<'a>(&'a self, player: &'a Combatant) -> Exchange<'a> {
        Exchange { attacker: &self.target, target: player, side: Side::Front, ..self.attack(player) }
    }

    pub fn enemy_skills(&self, player: &Combatant) -> Vec<Active> {
        self.enemy.as_ref().map_or(Vec::new(), |enemy| self.defence(player).skills_of(enemy))
    }

    pub async fn melee(&self, player: &Combatant, pace: &Pace) -> Melee {
        let (attack, defence) = (self.attack(player), self.defence(player));
        Melee {
            own: attack.assault(&attack.swing(), pace).await,
            theirs: defence.assault(&defence.swing(), pace).await,
        }
    }

    /// How it ends if the target only swings.
    pub fn race(&self, own: &Kill, theirs: &Assault) -> Outcome {
        own.against(&Kill::of(theirs).delayed(self.head_start), self.enemy.is_some())
    }

    pub fn decided(&self, own: Offence, theirs: Offence) -> Clash {
        let theirs = Offence { kill: theirs.kill.delayed(self.head_start), ..theirs };
        Clash { outcome: own.kill.against(&theirs.kill, self.enemy.is_some()), own, theirs }
    }

    /// The fight as each side fights it.
    pub async fn clash(&self, player: &Combatant, build: &Build, effort: Effort, pace: &Pace) -> Clash {
        let attack = self.attack(player);
        let own = Offence::new(attack, attack.skills_of(build), effort, pace).await;
        self.decided(own, Offence::new(self.defence(player), self.enemy_skills(player), effort, pace).await)
    }
}
