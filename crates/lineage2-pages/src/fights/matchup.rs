//! The player against a target: swings both ways, and each side's way of fighting.

use super::placed;
use super::target::{self, Target, TargetMonster};
use crate::character::build;
use crate::server::{Server, constants};
use engine::input::Problem;
use engine::{Inputs, Say, say};
use lineage2::catalogue::Active;
use lineage2::character::build::Build;
use lineage2::character::setting::{Setting, Side};
use lineage2::character::sheet::Sheet;
use lineage2::fights::combatant::Combatant;
use lineage2::fights::fight::Assault;
use lineage2::fights::formulas::Formulas;
use lineage2::fights::rotation::{Effort, Kill, Outcome, Rotation};
use lineage2::fights::skill::{Exchange, SkillConstants};
use odds::Pace;

/// Everything about a fight but the player's stats.
#[derive(Clone)]
pub struct Matchup {
    pub name: Say,
    pub target: Combatant,
    /// The target's build, if it is a player.
    pub enemy: Option<Build>,
    pub formulas: Formulas,
    pub rules: SkillConstants,
    /// The player's.
    pub setting: Setting,
    /// The seconds before the target begins.
    pub head_start: f64,
    /// No second source agrees with the monster's stats.
    pub is_unconfirmed: bool,
}

/// Both sides' swings.
pub struct Melee {
    pub mine: Assault,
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
    pub mine: Offence,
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
    /// Against the player's target.
    pub fn read(inputs: &Inputs) -> Result<Self, Problem> {
        constants::check(inputs.thing())?;
        let (monster, hunt) = (&inputs.thing::<Target>().monster, inputs.thing::<Build>().hunt);
        let matchup = Self::with_monster(monster, hunt.head_start, placed::setting(inputs), inputs.thing());
        Ok(match target::enemy(inputs) {
            Some(enemy) => matchup.against_player(placed::admitted(enemy, target::is_olympiad(inputs))),
            None => matchup,
        })
    }

    pub fn with_monster(monster: &TargetMonster, head_start: f64, setting: Setting, server: &Server) -> Self {
        Self {
            name: monster.name(),
            target: monster.combatant(),
            enemy: None,
            formulas: server.formulas,
            rules: server.skill_constants,
            setting,
            head_start,
            is_unconfirmed: monster.listed.is_some_and(|listed| !listed.confirmed),
        }
    }

    /// The same fight with another target, who stands in front of the player and starts at once.
    pub fn against_player(self, enemy: Build) -> Self {
        let in_front = Setting { side: Side::Front, ..self.setting.clone() };
        Self {
            name: build::introduce(&enemy),
            target: Combatant::player(&Sheet::new(&enemy, &in_front)),
            enemy: Some(enemy),
            head_start: 0.0,
            is_unconfirmed: false,
            ..self
        }
    }

    pub fn unconfirmed_notice(&self) -> Say {
        say!(
            "This monster’s stats are unconfirmed: no second source agrees with them. Edit them if your server differs."
        )
        .only_if(self.is_unconfirmed)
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
            mine: attack.assault(&attack.swing(), pace).await,
            theirs: defence.assault(&defence.swing(), pace).await,
        }
    }

    /// How it ends if the target only swings.
    pub fn race(&self, mine: &Kill, theirs: &Assault) -> Outcome {
        mine.against(&Kill::of(theirs).delayed(self.head_start), self.enemy.is_some())
    }

    pub fn decided(&self, mine: Offence, theirs: Offence) -> Clash {
        let theirs = Offence { kill: theirs.kill.delayed(self.head_start), ..theirs };
        Clash { outcome: mine.kill.against(&theirs.kill, self.enemy.is_some()), mine, theirs }
    }

    /// The fight as each side fights it.
    pub async fn clash(&self, player: &Combatant, build: &Build, effort: Effort, pace: &Pace) -> Clash {
        let attack = self.attack(player);
        let mine = Offence::new(attack, attack.skills_of(build), effort, pace).await;
        self.decided(mine, Offence::new(self.defence(player), self.enemy_skills(player), effort, pace).await)
    }
}
