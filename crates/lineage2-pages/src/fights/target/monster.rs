//! A monster as the target, with any stat edited.

use crate::catalogue::monster_name;
use engine::input::Choice;
use engine::{Say, Text, row, say, text};
use lineage2::catalogue::{Catalogue, CombatStats, Monster};
use lineage2::fights::combatant::Combatant;
use lineage2::fights::fight::Fighter;

pub const CUSTOM_NAME: Text = text!("A target of my own");
const CUSTOM_STATS: CombatStats<i32> = CombatStats {
    hp: 3000,
    patk: 600,
    matk: 400,
    pdef: 350,
    mdef: 280,
    atk_spd: 278,
    crit: 44,
    accuracy: 98,
    evasion: 93,
    spread: 30,
};
const UNEDITED: [Option<i32>; 10] = [None; 10];

#[derive(Clone)]
pub struct TargetMonster {
    /// `None` is one that the player has made up.
    pub listed: Option<&'static Monster>,
    pub edited_stats: CombatStats<Option<i32>>,
    pub edited_level: Option<i32>,
}

impl TargetMonster {
    pub fn new(listed: Option<&'static Monster>) -> Self {
        Self { listed, edited_stats: UNEDITED.into(), edited_level: None }
    }

    pub fn is_edited(&self) -> bool {
        self.edited_stats != UNEDITED.into() || self.edited_level.is_some()
    }

    pub fn name(&self) -> Say {
        self.listed.map_or(Say::Text(CUSTOM_NAME), with_level)
    }

    pub fn usual_stats(&self) -> CombatStats<i32> {
        self.listed.map_or(CUSTOM_STATS, Monster::combat_stats)
    }

    pub fn combatant(&self) -> Combatant {
        let (edited, usual) = (self.edited_stats, self.usual_stats());
        let stat = |edited: Option<i32>, usual: i32| f64::from(edited.unwrap_or(usual));
        let fighter = Fighter::new(CombatStats {
            hp: stat(edited.hp, usual.hp),
            patk: stat(edited.patk, usual.patk),
            matk: stat(edited.matk, usual.matk),
            pdef: stat(edited.pdef, usual.pdef),
            mdef: stat(edited.mdef, usual.mdef),
            atk_spd: stat(edited.atk_spd, usual.atk_spd),
            crit: stat(edited.crit, usual.crit),
            accuracy: stat(edited.accuracy, usual.accuracy),
            evasion: stat(edited.evasion, usual.evasion),
            spread: stat(edited.spread, usual.spread),
        });
        let mut combatant = self.listed.map_or(Combatant::typed(fighter), Combatant::monster);
        combatant.fighter = fighter;
        combatant.level = self.edited_level.or(combatant.level);
        combatant
    }
}

pub fn with_level(monster: &Monster) -> Say {
    say!("{0}, level {1}", monster_name(monster), monster.level)
}

/// Every listed monster, by level.
pub fn choices(catalogue: &Catalogue) -> Vec<Choice> {
    let choice = |monster: &Monster| {
        let level = say!("level {0}, {1} HP", monster.level, monster.combat_stats().hp);
        let detail =
            row![level, say!("raid boss").only_if(monster.boss), say!("unconfirmed").only_if(!monster.confirmed)];
        Choice::new(&monster.id, &monster_name(monster), Say::list(" · ", detail))
    };
    let monsters = odds::sorted_by_key(catalogue.monsters.iter().collect(), |monster| monster.level);
    monsters.into_iter().map(choice).collect()
}
