//! The target, and its edits.

use super::enemy::Enemy;
use super::monster::TargetMonster;
use engine::thing::Edit;
use engine::{Say, say};
use lineage2::catalogue::Monster;
use lineage2::character::setting::Side;

#[derive(Clone)]
pub struct Target {
    pub monster: TargetMonster,
    /// A build fights this player in place of the monster, which is kept for later.
    pub enemy: Option<Enemy>,
    /// It counts only against a player.
    pub at_olympiad: bool,
    pub side: Side,
}

impl Default for Target {
    fn default() -> Self {
        Self { monster: TargetMonster::new(None), enemy: None, at_olympiad: false, side: Side::Front }
    }
}

pub enum TargetEdit {
    Monster(Option<&'static Monster>),
    Enemy(Box<Enemy>),
    NoEnemy,
}

impl Edit for TargetEdit {
    type Of = Target;

    fn apply(self, target: &mut Target) -> Say {
        match self {
            Self::Monster(listed) => return target.choose_monster(listed),
            Self::Enemy(enemy) => target.enemy = Some(*enemy),
            Self::NoEnemy => target.enemy = None,
        }
        Say::Nothing
    }
}

impl Target {
    /// Edited stats belong to the monster that they were typed for.
    fn choose_monster(&mut self, listed: Option<&'static Monster>) -> Say {
        if listed.map(|monster| monster.id) == self.monster.listed.map(|monster| monster.id) {
            return Say::Nothing;
        }
        let was_edited = self.monster.is_edited();
        self.monster = TargetMonster::new(listed);
        say!("The stats that you typed for the last target are cleared.").only_if(was_edited)
    }
}
