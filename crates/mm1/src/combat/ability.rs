//! What monsters do besides striking: abilities and touch effects.

use crate::character::Character;
use crate::checks::{Checks, Damage, Resistance};
use crate::party::spells::PartySpells;
use crate::rules::Rules;
use odds::table::Table;
use odds::{Chance, Distribution, Mass};
use std::sync::LazyLock;

/// What a character's condition means within a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Affliction {
    /// Thefts, and the lost levels and attributes that fights leave out.
    Harmless,
    /// These two tell only at the next rest.
    Poisoned,
    Diseased,
    Blinded,
    Asleep,
    Paralyzed,
    Unconscious,
    /// Stone, dead or eradicated.
    Destroyed,
}

impl Affliction {
    fn from_table(key: &str) -> Option<Self> {
        Some(match key {
            "" => Self::Harmless,
            "poisoned" => Self::Poisoned,
            "diseased" => Self::Diseased,
            "blinded" => Self::Blinded,
            "asleep" => Self::Asleep,
            "paralyzed" => Self::Paralyzed,
            "unconscious" => Self::Unconscious,
            "stone" | "dead" | "eradicated" => Self::Destroyed,
            _ => return None,
        })
    }

    /// Whether it takes the character out of the fight.
    pub fn disables(self) -> bool {
        matches!(self, Self::Paralyzed | Self::Unconscious | Self::Destroyed)
    }
}

/// What an ability does if it gets through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Damage(Damage),
    Afflict(Affliction),
    Curse,
    Dispel,
    /// Empties spell points, then dispels.
    MagicDrain,
}

/// A monster's spell, breath or gaze, used in place of its attack.
#[derive(Debug, PartialEq, Eq)]
pub struct Ability {
    pub id: i32,
    pub is_spell: bool,
    pub effect: Effect,
    /// The monster's level from which it strikes the whole party.
    party_from_level: i32,
    magic_resistance_applies: bool,
    save_applies: bool,
    pub resisted_by: Option<Resistance>,
}

pub static ABILITIES: LazyLock<Vec<Ability>> = LazyLock::new(|| {
    Table::new("abilities", include_str!("../../data/abilities.tsv")).read_built_in(|record| {
        Ok(Ability {
            id: record.whole("id")?,
            is_spell: record.flag("is_spell")?,
            effect: match (record.text("name")?, record.optional("damage", Damage::from_table)?) {
                ("Curse", _) => Effect::Curse,
                ("Dispel", _) => Effect::Dispel,
                ("Magic Drain", _) => Effect::MagicDrain,
                (_, Some(damage)) => Effect::Damage(damage),
                (_, None) => Effect::Afflict(record.with("condition", Affliction::from_table)?),
            },
            party_from_level: record.with("targets", |targets| match targets {
                "party" => Some(0),
                "one if M<5 else party" => Some(5),
                "one" => Some(i32::MAX),
                _ => None,
            })?,
            magic_resistance_applies: record.flag("magic_resistance_applies")?,
            save_applies: record.flag("save_applies")?,
            resisted_by: record.optional("resisted_by", Resistance::from_table)?,
        })
    })
});

impl Ability {
    const EXPLODE: i32 = 12;

    pub fn find(id: i32) -> Option<&'static Self> {
        ABILITIES.iter().find(|ability| ability.id == id)
    }

    pub fn kills_its_user(&self) -> bool {
        self.id == Self::EXPLODE
    }

    /// Whether it turns to stone or kills outright.
    pub fn lasts(&self) -> bool {
        matches!(self.effect, Effect::Afflict(Affliction::Destroyed))
    }

    pub fn strikes_party(&self, monster_level: i32) -> bool {
        monster_level >= self.party_from_level
    }

    pub fn checks(&self, character: &Character, rules: Rules) -> Checks {
        let resistance = |resistance| rules.resistance(character.resistance(resistance));
        Checks {
            magic: (self.is_spell && rules.checks_magic_resistance(self.magic_resistance_applies))
                .then(|| resistance(Resistance::Magic)),
            will: self.save_applies.then(|| character.will_save(rules)),
            kind: self.resisted_by.map(resistance),
        }
    }

    /// The damage that gets through from a monster whose HP is distributed as `hp`. `None` if the ability deals none.
    pub fn damage(
        &self,
        monster_level: i32,
        hp: &Distribution,
        character: &Character,
        spells: PartySpells,
        rules: Rules,
    ) -> Option<Distribution> {
        let Effect::Damage(damage) = self.effect else { return None };
        let mut rolled = Mass::default();
        for (hp, weight) in hp.iter().take(if damage.uses_hp() { usize::MAX } else { 1 }) {
            rolled.add(damage.at(monster_level, hp as i32).distribution().mass(), weight);
        }
        let rolled = rolled.normalised()?.map(&|sum| rules.action_damage(sum));
        Some(self.checks(character, rules).reduce(&rolled).map(&|damage| spells.shielded(damage)))
    }
}

/// What may follow a monster's action that dealt damage.
#[derive(Debug, PartialEq, Eq)]
pub struct Touch {
    pub id: i32,
    pub one_in: i32,
    pub resisted_by: Option<Resistance>,
    pub extra_damage: usize,
    pub affliction: Affliction,
}

pub static TOUCHES: LazyLock<Vec<Touch>> = LazyLock::new(|| {
    Table::new("touches", include_str!("../../data/touches.tsv")).read_built_in(|record| {
        Ok(Touch {
            id: record.whole("id")?,
            one_in: record.whole("chance_one_in")?,
            resisted_by: record.optional("resisted_by", Resistance::from_table)?,
            extra_damage: record.whole("extra_damage")? as usize,
            affliction: record.with("condition", Affliction::from_table)?,
        })
    })
});

impl Touch {
    pub fn find(id: i32) -> Option<&'static Self> {
        TOUCHES.iter().find(|touch| touch.id == id)
    }

    pub fn drains_spell_points(&self) -> bool {
        self.id == 25
    }

    /// Whether it takes levels, attributes or years, which fights leave out.
    pub fn drains(&self) -> bool {
        matches!(self.id, 6 | 14 | 16 | 17 | 20 | 21)
    }

    /// Whether its harm outlasts the fight and a rest: a drain, ageing, theft, stone or death.
    pub fn lasts(&self) -> bool {
        let steals = matches!(self.id, 1 | 5 | 10 | 11 | 22 | 23);
        steals || self.drains() || self.affliction == Affliction::Destroyed
    }

    pub fn resisted(&self, character: &Character, rules: Rules) -> Chance {
        self.resisted_by.map_or(Chance::NEVER, |resistance| rules.resistance(character.resistance(resistance)))
    }

    /// Given an action that dealt damage.
    pub fn lands(&self, character: &Character, rules: Rules) -> Chance {
        Chance::ratio(1, self.one_in).and(!self.resisted(character, rules))
    }
}
