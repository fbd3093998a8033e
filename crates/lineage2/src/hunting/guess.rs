//! A fight played with mean damage. It is a hundred times quicker than a real one, and says which are worth solving.

use super::hunter::{Hunter, Toll};
use crate::catalogue::{CombatStats, Monster};
use crate::character::setting::Side;
use crate::fights::combatant::Combatant;
use crate::fights::fight::Fighter;
use crate::fights::rotation::Rotation;
use crate::fights::skill::Action;

const DUMMY_DEFENCE: f64 = 100.0;
const MOST_ACTIONS: usize = 120;
/// What lethals may do to the length of a fight.
const WITH_LETHALS: f64 = 0.7;
/// The share of the player's HP, lost on average, above which a fight is surely not safe, and below which it surely is.
const HOPELESS: f64 = 1.1;
const HARMLESS: f64 = 0.3;

/// The build's way of fighting, against a target that neither dodges nor resists.
struct Drill {
    rotation: Rotation,
    damage: Vec<f64>,
    timeline: Vec<(usize, f64)>,
}

pub struct Guesser<'a> {
    hunter: &'a Hunter,
    /// Against the living and the undead.
    drills: [Drill; 2],
}

/// It errs on the hopeful side.
pub struct Guess {
    pub toll: Toll,
    pub is_sure: bool,
}

impl<'a> Guesser<'a> {
    pub fn new(hunter: &'a Hunter) -> Self {
        let drill = |is_undead| {
            let stats = CombatStats { pdef: DUMMY_DEFENCE, mdef: DUMMY_DEFENCE, evasion: 0.0, ..[1.0; 10].into() };
            let dummy = Combatant { is_undead, ..Combatant::typed(Fighter::new(stats)) };
            let attack = hunter.attack(&dummy);
            let rotation = attack.rotation(&attack.skills_among(&hunter.spells, &hunter.build));
            let damage = rotation.actions.iter().map(|action| action.strike.mean_damage()).collect();
            Drill { timeline: rotation.timeline().take(MOST_ACTIONS).collect(), damage, rotation }
        };
        Self { hunter, drills: [false, true].map(drill) }
    }

    /// Nothing for a monster that is surely not safe.
    pub fn guess(&self, monster: &Monster) -> Option<Guess> {
        let (hunter, target) = (self.hunter, Combatant::monster(monster));
        let drill = &self.drills[usize::from(target.is_undead)];
        let (foe, player) = (&target.fighter, &hunter.player.fighter);
        let physical = target.weakness_to(hunter.player.weapon).value() / foe.pdef;
        let scaled = |(action, damage): (&Action, &f64)| {
            let factor = match action.active {
                Some(active) if active.physical.is_none() => 1.0 / foe.mdef,
                Some(_) => physical,
                None => physical * hunter.attack(&target).hit_terms().chance().value() / action.strike.hit.value(),
            };
            damage * DUMMY_DEFENCE * factor
        };
        let damage: Vec<f64> = drill.rotation.actions.iter().zip(&drill.damage).map(scaled).collect();
        let hp = foe.hp * if drill.rotation.actions.iter().any(Action::can_be_lethal) { WITH_LETHALS } else { 1.0 };
        let (mut uses, mut dealt, mut seconds) = (vec![0.0; damage.len()], 0.0, 0.0);
        for &(action, lands) in &drill.timeline {
            let share = if dealt > 0.0 { ((hp - dealt) / damage[action]).min(1.0) } else { 1.0 };
            uses[action] += share;
            dealt += damage[action];
            seconds += (lands - seconds) * share;
            if dealt >= hp {
                break;
            }
        }
        let longer = (hp / dealt.max(1.0)).max(1.0);
        let (formulas, seconds) = (&hunter.conditions.formulas, seconds * longer);
        let swings = ((seconds - hunter.build.hunt.head_start) * foe.atk_spd / formulas.swing - 1.0).max(0.0);
        let lands = hunter.defence(&target).hit_terms().chance().value();
        let defence = player.pdef + player.blocks(Side::Front).value() * player.shield_def;
        let wounds = swings * lands * formulas.melee * foe.patk / defence;
        let toll = hunter.toll(seconds, wounds, &drill.rotation, uses.iter().map(|uses| uses * longer).zip(damage));
        let mp = if hunter.build.hunt.rests { toll.mp / hunter.player.mp.max(1.0) } else { 0.0 };
        let strain = (wounds / player.hp).max(mp);
        (strain < HOPELESS).then_some(Guess { toll, is_sure: strain < HARMLESS && monster.level <= hunter.build.level })
    }
}
