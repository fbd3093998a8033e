//! Both sides, as a fight begins.

use super::tactics::{Tactic, USUAL_ROUNDS};
use crate::character::Character;
use crate::character::ailment::Ailments;
use crate::combat::monster::Monster;
use crate::combat::spell::{Kind, SPELLS, Spell, Targets};
use crate::party::spells::PartySpells;
use crate::rules::Rules;

pub const MAX_MONSTERS: usize = 15;

/// A character in the party.
#[derive(Clone, Debug)]
pub struct Member {
    pub character: Character,
    pub tactic: Tactic,
    pub spell_points: i32,
    /// How far below the character's HP the fight starts.
    pub wounds: i32,
    pub ailments: Ailments,
    /// Takes whichever weapon, and whichever attack spell, does most against the monsters at hand.
    pub adapts: bool,
}

impl Member {
    /// Unhurt, and keeping to the tactic.
    pub fn new(character: Character, tactic: Tactic, spell_points: i32) -> Self {
        Self { character, tactic, spell_points, wounds: 0, ailments: Ailments::default(), adapts: false }
    }

    /// Whether class, level, spell points and the place allow the first cast.
    pub fn can_cast(&self, spell: &Spell, ground: Ground) -> bool {
        spell.is_known_to(&self.character)
            && self.spell_points >= spell.cost(self.character.level)
            && (!spell.outdoors_only || ground == Ground::Outdoors)
    }
}

/// Where the fight is, which decides who is in melee.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Indoors, with a wall on each side.
    Corridor,
    /// Indoors, with none.
    Room,
    Outdoors,
}

/// Both sides, as a fight begins.
#[derive(Clone, Debug)]
pub struct Battle {
    pub members: Vec<Member>,
    pub monsters: Vec<Monster>,
    pub spells: PartySpells,
    pub ground: Ground,
    pub surprised: bool,
    pub rules: Rules,
}

impl Battle {
    /// The monsters that no weapon which the party would use can hurt.
    pub fn immune(&self) -> impl Iterator<Item = &Monster> {
        let is_magic = |member: &Member| {
            let Character { melee, missile, .. } = member.character;
            melee.bonus != 0 || (member.tactic != Tactic::Melee && missile.die > 0 && missile.bonus != 0)
        };
        let unarmed = !self.members.iter().any(is_magic);
        self.monsters.iter().filter(move |monster| unarmed && monster.needs_magic_weapon)
    }

    /// What a member does against these very monsters.
    pub fn tactic_of(&self, member: &Member) -> Tactic {
        match member.tactic {
            Tactic::Cast(_) => self.attack_spell(member).map_or(member.tactic, Tactic::Cast),
            tactic => tactic,
        }
    }

    /// What a healer may cast at these monsters while nobody needs a cure.
    pub fn spare_spell(&self, member: &Member) -> Option<&'static Spell> {
        if matches!(member.tactic, Tactic::Heal(_)) { self.attack_spell(member) } else { None }
    }

    /// The safe damage spell that does most to these monsters, for a member who adapts.
    fn attack_spell(&self, member: &Member) -> Option<&'static Spell> {
        if !member.adapts {
            return None;
        }
        let caster = &member.character;
        let is_safe = |spell: &&Spell| member.can_cast(spell, self.ground) && spell.backlash(caster.level).is_none();
        let dealt = |spell: &'static Spell| {
            let targets = match spell.targets {
                Targets::Some(most) => most,
                Targets::All => self.monsters.len(),
                Targets::InMelee | Targets::OutsideMelee => return None,
            };
            let casts = (member.spell_points / spell.cost(caster.level)).min(USUAL_ROUNDS);
            let each = self.monsters.iter().take(targets).map(|monster| self.rough_damage(spell, caster, monster));
            Some((spell, f64::from(casts) * each.sum::<f64>())).filter(|(_, dealt)| *dealt > 0.0)
        };
        let spells = SPELLS.iter().filter(is_safe);
        spells.filter_map(dealt).max_by(|one, other| one.1.total_cmp(&other.1)).map(|(spell, _)| spell)
    }

    pub(super) fn rough_damage(&self, spell: &Spell, caster: &Character, monster: &Monster) -> f64 {
        let Kind::Damage(damage) = spell.kind else { return 0.0 };
        let [magic, will, kind] = spell.checks(caster.level, monster, self.rules).each().map(|check| check.value());
        damage.at(caster.level, 0).mean() * (1.0 - magic) * (1.0 - will / 2.0) * (1.0 - 0.75 * kind)
    }
}
