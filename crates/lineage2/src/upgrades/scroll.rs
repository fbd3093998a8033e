//! The kinds of enchant scroll.

/// A giant's scroll adds 1, 2 or 3 with these percents.
pub const GIANT_GAINS: [i32; 3] = [57, 29, 14];

/// A kind of enchant scroll. They differ in what a failure costs, and the giant's in what a success adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scroll {
    Normal,
    Blessed,
    Ancient,
    Giant,
    /// A failure takes one level off.
    DropOne,
}

impl Scroll {
    pub const KINDS: [Self; 5] = [Self::Normal, Self::Blessed, Self::Ancient, Self::Giant, Self::DropOne];
    /// All but the normal scroll.
    pub const OTHERS: [Self; 4] = [Self::Blessed, Self::Ancient, Self::Giant, Self::DropOne];

    /// As links spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Blessed => "blessed",
            Self::Ancient => "ancient",
            Self::Giant => "giant",
            Self::DropOne => "drop_one",
        }
    }

    pub fn destroys(self) -> bool {
        matches!(self, Self::Normal | Self::Giant)
    }

    /// `floor` is where the server puts a failed blessed scroll's item.
    pub fn level_after_failure(self, level: usize, floor: usize) -> usize {
        match self {
            Self::Ancient => level,
            Self::DropOne => level.saturating_sub(1),
            Self::Blessed => floor.min(level),
            Self::Normal | Self::Giant => 0,
        }
    }

    /// The levels that a success adds, with their shares.
    pub fn gains(self) -> impl Iterator<Item = (usize, f64)> {
        let percents: &[i32] = if self == Self::Giant { &GIANT_GAINS } else { &[100] };
        (1..).zip(percents.iter().map(|&percent| f64::from(percent) / 100.0))
    }
}
