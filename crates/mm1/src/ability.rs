//! What monsters do besides striking: abilities and touch effects.

use crate::attack::PartySpells;
use crate::character::Character;
use crate::checks::{Checks, Damage, Resistance};
use crate::monster::Monster;
use crate::rules::Rules;
use odds::table::{Row, rows};
use odds::{Chance, Distribution, Mass};
use std::sync::LazyLock;

/// What a character's condition means within a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Affliction {
    /// Poison, disease, thefts, and the lost levels and attributes that fights leave out.
    Harmless,
    Blinded,
    Asleep,
    Paralyzed,
    Unconscious,
    /// Stone, dead or eradicated.
    Destroyed,
}

impl Affliction {
    fn from_table(key: &str) -> Self {
        match key {
            "blinded" => Self::Blinded,
            "asleep" => Self::Asleep,
            "paralyzed" => Self::Paralyzed,
            "unconscious" => Self::Unconscious,
            "stone" | "dead" | "eradicated" => Self::Destroyed,
            _ => Self::Harmless,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Damage(Damage),
    Afflict(Affliction),
    Curse,
    Dispel,
    /// Empties spell points, then dispels.
    MagicDrain,
}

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
    let read = |mut row: Row| {
        let (id, name, is_spell, _kind, targets, damage, condition) =
            (row.whole(), row.text(), row.flag(), row.text(), row.text(), row.text(), row.text());
        Ability {
            id,
            is_spell,
            effect: match name {
                "Curse" => Effect::Curse,
                "Dispel" => Effect::Dispel,
                "Magic Drain" => Effect::MagicDrain,
                _ if damage.is_empty() => Effect::Afflict(Affliction::from_table(condition)),
                _ => Effect::Damage(Damage::from_table(damage)),
            },
            party_from_level: match targets {
                "party" => 0,
                "one" => i32::MAX,
                _ => 5,
            },
            magic_resistance_applies: row.flag(),
            save_applies: row.flag(),
            resisted_by: Resistance::from_table(row.text()),
        }
    };
    rows(include_str!("../data/abilities.tsv")).map(read).collect()
});

impl Ability {
    const EXPLODE: i32 = 12;

    pub fn find(id: i32) -> Option<&'static Self> {
        ABILITIES.iter().find(|ability| ability.id == id)
    }

    pub fn kills_its_user(&self) -> bool {
        self.id == Self::EXPLODE
    }

    pub fn strikes_party(&self, monster: &Monster) -> bool {
        monster.level >= self.party_from_level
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
        monster: &Monster,
        hp: &Distribution,
        character: &Character,
        spells: PartySpells,
        rules: Rules,
    ) -> Option<Distribution> {
        let Effect::Damage(damage) = self.effect else { return None };
        let mut rolled = Mass::default();
        for (hp, weight) in hp.iter().take(if damage.uses_hp() { usize::MAX } else { 1 }) {
            rolled.add(damage.at(monster.level, hp as i32).distribution().mass(), weight);
        }
        let rolled = rolled.normalised()?.map(&|sum| rules.action_damage(sum));
        Some(self.checks(character, rules).reduce(&rolled).map(&|damage| spells.shielded(damage)))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Touch {
    pub id: i32,
    pub one_in: i32,
    pub resisted_by: Option<Resistance>,
    pub extra_damage: usize,
    pub affliction: Affliction,
}

pub static TOUCHES: LazyLock<Vec<Touch>> = LazyLock::new(|| {
    let read = |mut row: Row| {
        let (id, _name) = (row.whole(), row.text());
        Touch {
            id,
            one_in: row.whole(),
            resisted_by: Resistance::from_table(row.text()),
            extra_damage: row.whole() as usize,
            affliction: Affliction::from_table(row.text()),
        }
    };
    rows(include_str!("../data/touches.tsv")).map(read).collect()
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

    pub fn resisted(&self, character: &Character, rules: Rules) -> Chance {
        self.resisted_by.map_or(Chance::NEVER, |resistance| rules.resistance(character.resistance(resistance)))
    }

    /// Given an action that dealt damage.
    pub fn lands(&self, character: &Character, rules: Rules) -> Chance {
        Chance::ratio(1, self.one_in).and(!self.resisted(character, rules))
    }
}
