//! The spells and curses that are on the whole party.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PartySpells {
    pub bless: bool,
    pub leather_skin: bool,
    pub invisibility: bool,
    pub power_shield: bool,
    pub shield: bool,
    pub curses: i32,
}

impl PartySpells {
    pub fn ac(self) -> i32 {
        i32::from(self.leather_skin) + 3 * i32::from(self.invisibility)
    }

    pub fn shielded(self, damage: usize) -> usize {
        if self.power_shield { damage / 2 } else { damage }
    }

    /// Dispel ends the party's spells and leaves its curses.
    pub fn dispelled(self) -> Self {
        Self { curses: self.curses, ..Self::default() }
    }
}
