//! What a character does with each turn, and what suits each class.

use crate::character::{Character, Class};
use crate::combat::healing::Cure;
use crate::combat::spell::{Kind, SPELLS, Spell, Targets};

/// A healer steps in below this percent of a character's HP, unless told otherwise.
pub const USUAL_HEALING: i32 = 40;
/// A spell is judged by what it deals over a fight of so many rounds, against so many monsters.
pub(super) const USUAL_ROUNDS: i32 = 3;
const USUAL_TARGETS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tactic {
    /// Strike in melee; from the rear, wait.
    #[default]
    Melee,
    /// Shoot where the rules allow it, else as `Melee`.
    Shoot,
    /// Cast while points last and the spell has a target, else as `Shoot`.
    Cast(&'static Spell),
    /// Cure the worst hurt of those below this percent of their HP, while points last, else as `Shoot`.
    Heal(i32),
}

impl Tactic {
    pub fn spell(self) -> Option<&'static Spell> {
        if let Self::Cast(spell) = self { Some(spell) } else { None }
    }

    /// A cleric heals and a sorcerer casts. The rest, and those without points, use their weapons.
    pub fn suiting(character: &Character, spell_points: i32) -> Self {
        let magic = match character.class {
            Class::Cleric => Cure::for_wound(1, character, spell_points).map(|_| Self::Heal(USUAL_HEALING)),
            Class::Sorcerer => strongest_spell(character, spell_points).map(Self::Cast),
            Class::Knight | Class::Paladin | Class::Archer | Class::Robber => None,
        };
        magic.unwrap_or(if character.missile.die > 0 { Self::Shoot } else { Self::Melee })
    }
}

/// The known spell that deals most in a usual fight, of those that work anywhere and cannot hurt the party.
pub fn strongest_spell(caster: &Character, spell_points: i32) -> Option<&'static Spell> {
    let dealt = |spell: &'static Spell| {
        let Kind::Damage(damage) = spell.kind else { return None };
        let targets = match spell.targets {
            Targets::Some(most) => most.min(USUAL_TARGETS),
            Targets::All => USUAL_TARGETS,
            Targets::InMelee | Targets::OutsideMelee => return None,
        };
        let casts = (spell_points / spell.cost(caster.level)).min(USUAL_ROUNDS);
        let safe = spell.is_known_to(caster) && !spell.outdoors_only && spell.backlash(caster.level).is_none();
        (safe && casts > 0).then(|| (spell, damage.at(caster.level, 0).mean() * targets as f64 * f64::from(casts)))
    };
    SPELLS.iter().filter_map(dealt).max_by(|one, other| one.1.total_cmp(&other.1)).map(|(spell, _)| spell)
}
