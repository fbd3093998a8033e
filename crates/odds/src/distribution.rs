use crate::{Chance, Mass, TIE};

/// An immutable distribution over whole numbers from 0.
///
/// ```
/// let two_dice = odds::Distribution::die(6).times(2);
/// assert_eq!(two_dice.at_least(11).short_fraction(), Some((1, 12)));
/// assert_eq!(two_dice.percentile(0.5), 7);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution(Mass);

impl Distribution {
    pub(crate) fn from_mass(mass: Mass) -> Self {
        Self(mass)
    }

    pub fn constant(value: usize) -> Self {
        Self(Mass::at(value, 1.0))
    }

    /// A fair die. One with no sides shows 0.
    pub fn die(sides: usize) -> Self {
        if sides == 0 { Self::constant(0) } else { Self(Mass::from_cells(1, vec![1.0 / sides as f64; sides])) }
    }

    /// `yes` with the given chance, otherwise `no`.
    pub fn either(chance: Chance, yes: &Self, no: &Self) -> Self {
        let mut mass = Mass::default();
        mass.add(&yes.0, chance.value());
        mass.add(&no.0, (!chance).value());
        Self(mass)
    }

    pub fn map(&self, change: &dyn Fn(usize) -> usize) -> Self {
        let moved: Vec<(usize, f64)> = self.iter().map(|(value, weight)| (change(value), weight)).collect();
        let (first, last) =
            moved.iter().fold((usize::MAX, 0), |(first, last), &(value, _)| (first.min(value), last.max(value)));
        let mut cells = vec![0.0; last + 1 - first];
        moved.into_iter().for_each(|(value, weight)| cells[value - first] += weight);
        Self(Mass::from_cells(first, cells))
    }

    /// The sum of this and an independent `other`.
    pub fn plus(&self, other: &Self) -> Self {
        let mut mass = Mass::default();
        mass.add_moved(&self.0, &other.0, 1.0, usize::MAX);
        Self(mass)
    }

    /// The sum of `count` independent rolls.
    pub fn times(&self, count: usize) -> Self {
        (0..count).fold(Self::constant(0), |sum, _| sum.plus(self))
    }

    pub fn mass(&self) -> &Mass {
        &self.0
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, f64)> + '_ {
        self.0.iter()
    }

    pub fn min(&self) -> usize {
        self.0.start()
    }

    pub fn max(&self) -> usize {
        self.0.end() - 1
    }

    pub fn mean(&self) -> f64 {
        self.iter().map(|(value, weight)| value as f64 * weight).sum()
    }

    pub fn at_least(&self, bound: usize) -> Chance {
        let (mut yes, mut no) = (0.0, 0.0);
        for (value, weight) in self.iter() {
            *(if value >= bound { &mut yes } else { &mut no }) += weight;
        }
        Chance::weighed(yes, no)
    }

    /// The chance that this is at least an independent `other`.
    pub fn reaches(&self, other: &Self) -> Chance {
        let (mut yes, mut no) = (0.0, 0.0);
        for (bound, weight) in other.iter() {
            let reached = self.at_least(bound);
            yes += weight * reached.value();
            no += weight * (!reached).value();
        }
        Chance::weighed(yes, no)
    }

    /// The smallest value whose cumulative chance reaches `share`.
    pub fn percentile(&self, share: f64) -> usize {
        let mut cumulative = 0.0;
        let reached = self.iter().find(|&(_, weight)| {
            cumulative += weight;
            cumulative >= share - TIE
        });
        reached.map_or(self.max(), |(value, _)| value)
    }
}

impl Mass {
    /// Nothing if there is no weight at all.
    pub fn normalised(self) -> Option<Distribution> {
        self.scaled_to_one().map(Distribution::from_mass)
    }
}
