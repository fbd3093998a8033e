//! A character's condition, as it lasts from one fight to the next.

/// The worst comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ailment {
    Eradicated,
    Dead,
    Stone,
    Unconscious,
    Paralyzed,
    Poisoned,
    Diseased,
    Silenced,
    Blind,
    Asleep,
}

use Ailment::*;

impl Ailment {
    pub const ALL: [Self; 10] =
        [Eradicated, Dead, Stone, Unconscious, Paralyzed, Poisoned, Diseased, Silenced, Blind, Asleep];
}

/// None is the game's "good".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ailments(u16);

impl Ailments {
    /// A roster's byte.
    pub fn from_roster(byte: u8) -> Self {
        let bits: &[Ailment] = if byte & 0x80 == 0 { &Ailment::ALL[3..] } else { &[Dead, Stone] };
        let set = bits.iter().enumerate().filter(|(place, _)| byte & (0x40 >> place) != 0);
        if byte == 0xFF { Self::from_iter([Eradicated]) } else { set.map(|(_, ailment)| *ailment).collect() }
    }

    pub fn has(self, ailment: Ailment) -> bool {
        self.0 & (1 << ailment as u16) != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Ailment> {
        Ailment::ALL.into_iter().filter(move |&ailment| self.has(ailment))
    }

    /// Only a temple, or a high spell, brings such a character back.
    pub fn is_lost(self) -> bool {
        self.has(Eradicated) || self.has(Dead) || self.has(Stone)
    }

    /// Whether the character counts towards the size of an encounter.
    pub fn can_act(self) -> bool {
        !self.is_lost() && !self.has(Unconscious) && !self.has(Paralyzed)
    }

    pub fn after_rest(self) -> Self {
        self.iter().filter(|ailment| !matches!(ailment, Unconscious | Paralyzed | Silenced | Blind | Asleep)).collect()
    }
}

impl FromIterator<Ailment> for Ailments {
    fn from_iter<T: IntoIterator<Item = Ailment>>(ailments: T) -> Self {
        Self(ailments.into_iter().fold(0, |bits, ailment| bits | 1 << ailment as u16))
    }
}
