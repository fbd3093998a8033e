//! A character's seven attributes.

/// In the order of a roster's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    Intellect,
    Might,
    Personality,
    Endurance,
    Speed,
    Accuracy,
    Luck,
}

impl Attribute {
    pub const ALL: [Self; 7] =
        [Self::Intellect, Self::Might, Self::Personality, Self::Endurance, Self::Speed, Self::Accuracy, Self::Luck];
    /// The bonus below the first threshold.
    pub const LOWEST_BONUS: i32 = -3;
    pub const WITH_BONUS: [Self; 6] =
        [Self::Might, Self::Accuracy, Self::Speed, Self::Endurance, Self::Intellect, Self::Personality];
}
