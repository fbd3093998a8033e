//! Soulshots, spiritshots and charges.

/// What a caster charges each spell with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spiritshots {
    #[default]
    None,
    Normal,
    Blessed,
}

impl Spiritshots {
    /// What M. Atk. is multiplied by.
    pub fn factor(self) -> f64 {
        match self {
            Self::None => 1.0,
            Self::Normal => 2.0,
            Self::Blessed => 4.0,
        }
    }
}

/// What a character charges its attacks with.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shots {
    pub soulshots: bool,
    pub spiritshots: Spiritshots,
    /// A skill that needs more counts as having just enough.
    pub charges: i32,
}
