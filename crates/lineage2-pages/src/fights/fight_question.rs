//! What `l2/fight` asks.

use super::matchup::Matchup;
use super::spell::{SPELL, TARGET_POWER};
use super::target::{self, ENEMY, Target};
use super::{pinned, placed, typed_stats};
use crate::character::build::ROTATION;
use crate::luck::character::{Luck, NO_LUCK, luc_input};
use crate::server::{self, Server};
use engine::input::{Group, Input, Problem};
use engine::{Inputs, Link, fields, options, text};
use lineage2::catalogue::Active;
use lineage2::character::build::Build;
use lineage2::character::shots::Shots;
use lineage2::character::typical_buffs::Buffer;
use lineage2::fights::fight::Fighter;
use lineage2::luck::MAX_LEVEL;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Typed,
    Sheet,
}

/// With typed stats, whatever needs a build is kept for later.
pub static SOURCE: Input<Source> = Input::choice(
    "source",
    text!("Your stats come from"),
    options![("typed", Source::Typed, text!("What I type in")), ("sheet", Source::Sheet, text!("The character sheet"))],
);
/// What if I were the enemy? It changes neither build.
pub static SWAPPED: Input<bool> = Input::flag("swapped", text!("Swap sides")).when(target::faces_player).passing();
static LUCK_LEVEL: Input<i32> = Input::whole("luck_level", text!("Level"), 1, MAX_LEVEL, "105");
static LUC: Input<Option<i32>> = luc_input(NO_LUCK);

pub const GROUP: Group =
    Group::new(text!("Your stats"), fields![SOURCE, SWAPPED]).implied(implies_build).follows(takes_up_build);
pub const LUCK: Group = Group::new(text!("Late-chronicle luck"), fields![LUCK_LEVEL, LUC]).folded().when(typed_in);

fn has_build(inputs: &Inputs) -> bool {
    inputs.get(&SOURCE) == Source::Sheet
}

pub fn from_sheet(_: &Group, inputs: &Inputs) -> bool {
    has_build(inputs)
}

pub fn typed_in(_: &Group, inputs: &Inputs) -> bool {
    !has_build(inputs)
}

/// A rotation or an enemy needs a build, so a link with either need not say so.
fn implies_build(inputs: &mut Inputs, link: &Link) {
    if [ROTATION.name, ENEMY.name].iter().any(|name| !link.text(name).trim().is_empty()) {
        inputs.set(&SOURCE, Source::Sheet);
    }
}

/// Only a build can fight the player that has just been chosen.
fn takes_up_build(inputs: &mut Inputs, before: &Inputs) {
    let enemy = |inputs: &Inputs| inputs.thing::<Target>().enemy.as_ref().map(|enemy| enemy.query.clone());
    if enemy(inputs).is_some() && enemy(inputs) != enemy(before) {
        inputs.set(&SOURCE, Source::Sheet);
    }
}

pub struct Question {
    pub player: Player,
    pub matchup: Matchup,
    /// A build to compare the player's with.
    pub pinned: Option<Build>,
    pub spell: Option<Active>,
    /// 0 if the target casts nothing.
    pub target_spell_power: i32,
    /// `player` is the enemy's build, and the matchup's enemy is the player's.
    pub is_swapped: bool,
    pub at_olympiad: bool,
    pub buffer: Buffer,
}

pub enum Player {
    Build(Box<Build>),
    Typed(Box<TypedPlayer>),
}

pub struct TypedPlayer {
    pub stats: Fighter,
    pub shots: Shots,
    pub luck: Luck,
}

impl Question {
    /// With `may_swap` false it is about the player's build, whichever side is shown.
    pub fn read(inputs: &Inputs, may_swap: bool) -> Result<Self, Problem> {
        let spell = inputs.get(&SPELL);
        let player = if has_build(inputs) {
            Player::Build(Box::new(casting(placed::read(inputs), spell)))
        } else {
            Player::Typed(Box::new(TypedPlayer::read(inputs)))
        };
        let question = Self {
            player,
            matchup: Matchup::read(inputs)?,
            pinned: pinned::read(inputs).filter(|_| has_build(inputs)).map(|pinned| casting(pinned, spell)),
            spell,
            target_spell_power: inputs.get(&TARGET_POWER),
            is_swapped: false,
            at_olympiad: target::is_olympiad(inputs),
            buffer: inputs.thing::<Server>().buffer(),
        };
        Ok(if may_swap && inputs.get(&SWAPPED) { question.swapped() } else { question })
    }

    fn swapped(self) -> Self {
        let (Player::Build(mine), Some(enemy)) = (&self.player, self.matchup.enemy.clone()) else { return self };
        let matchup = self.matchup.against_player(Build::clone(mine));
        Self { player: Player::Build(Box::new(enemy)), matchup, pinned: None, spell: None, is_swapped: true, ..self }
    }
}

impl TypedPlayer {
    fn read(inputs: &Inputs) -> Self {
        Self {
            stats: typed_stats::read(inputs),
            shots: inputs.thing::<Build>().shots,
            luck: Luck { level: inputs.get(&LUCK_LEVEL), luc: inputs.get(&LUC), tables: server::tables::read(inputs) },
        }
    }
}

/// A chosen spell is the way to fight, unless there is a rotation.
fn casting(build: Build, spell: Option<Active>) -> Build {
    match spell {
        Some(spell) if build.rotation.is_none() => Build { rotation: Some(vec![spell]), ..build },
        _ => build,
    }
}
