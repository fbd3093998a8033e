//! The player against a target: swings both ways, and each side's way of fighting.

use super::placed;
use super::target::{self, Target, TargetMonster};
use crate::character::build;
use crate::server::{Server, constants};
use engine::input::Problem;
use engine::{Inputs, Say, say};
use lineage2::catalogue::{Active, Monster};
use lineage2::character::build::Build;
use lineage2::character::setting::{Setting, Side};
use lineage2::character::sheet::Sheet;
use lineage2::fights::combatant::Combatant;
use lineage2::fights::fight::Assault;
use lineage2::fights::formulas::Formulas;
use lineage2::fights::rotation::{Effort, Kill, Rotation};
use lineage2::fights::skill::{Exchange, SkillConstants};
use odds::Pace;

/// Everything about a fight but the player's stats.
#[derive(Clone)]
pub struct Matchup {
    pub name: Say,
    pub target: Combatant,
    /// The target, if it is a monster from the tables. Its stats may have been edited.
    pub monster: Option<&'static Monster>,
    /// The target's build, if it is a player.
    pub enemy: Option<Build>,
    pub formulas: Formulas,
    pub rules: SkillConstants,
    /// The player's.
    pub setting: Setting,
    /// The seconds before a monster begins, if the player has given them.
    pub head_start: Option<f64>,
}

/// Both sides' swings.
pub struct Melee {
    pub mine: Assault,
    pub theirs: Assault,
}

/// One side's way of fighting, and how long it takes undisturbed.
pub struct Offence {
    /// Empty for swings alone.
    pub skills: Vec<Active>,
    pub rotation: Rotation,
    pub kill: Kill,
}

impl Offence {
    pub async fn new(exchange: Exchange<'_>, skills: Vec<Active>, effort: Effort, pace: &Pace) -> Self {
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

    pub fn with_monster(monster: &TargetMonster, head_start: Option<f64>, setting: Setting, server: &Server) -> Self {
        Self {
            name: monster.name(),
            target: monster.combatant(),
            monster: monster.listed,
            enemy: None,
            formulas: server.formulas,
            rules: server.skill_constants,
            setting,
            head_start,
        }
    }

    /// The same fight with another player as the target.
    pub fn against_player(self, enemy: Build) -> Self {
        Self {
            name: build::introduce(&enemy),
            target: Combatant::player(&Sheet::new(&enemy, &self.enemy_setting())),
            monster: None,
            enemy: Some(enemy),
            head_start: None,
            ..self
        }
    }

    /// The target always attacks from the front.
    pub fn enemy_setting(&self) -> Setting {
        Setting { side: Side::Front, ..self.setting.clone() }
    }

    pub fn unconfirmed_notice(&self) -> Say {
        say!(
            "This monster’s stats are unconfirmed: no second source agrees with them. Edit them if your server differs."
        )
        .only_if(self.monster.is_some_and(|monster| !monster.confirmed))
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

    pub fn defence<'a>(&'a self, player: &'a Combatant) -> Exchange<'a> {
        self.attack(player).reversed()
    }

    pub async fn melee(&self, player: &Combatant, pace: &Pace) -> Melee {
        let (attack, defence) = (self.attack(player), self.defence(player));
        Melee {
            mine: attack.assault(&attack.swing(), pace).await,
            theirs: defence.assault(&defence.swing(), pace).await,
        }
    }
}
