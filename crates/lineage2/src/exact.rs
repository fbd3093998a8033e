use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};
use std::ops::{Add, Div, Mul};

/// An exact fraction, for the game's floors.
///
/// ```
/// use lineage2::Exact;
///
/// assert_eq!((300.0_f64 * 1.14).floor(), 341.0);
/// assert_eq!((Exact::from(300) * Exact::from(1.14)).floor(), 342);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Exact(BigRational);

impl Exact {
    /// # Panics
    /// If `below` is 0.
    pub fn ratio(above: i64, below: i64) -> Self {
        let small = num_rational::Ratio::new(i128::from(above), i128::from(below));
        Self(BigRational::new_raw((*small.numer()).into(), (*small.denom()).into()))
    }

    /// The square root to 15 places, rounded down; exact for a perfect square.
    pub fn root(value: i32) -> Self {
        const SCALE: i64 = 1_000_000_000_000_000;
        Self::ratio((value.max(0) as u128 * (SCALE as u128).pow(2)).isqrt() as i64, SCALE)
    }

    pub fn power(&self, exponent: u32) -> Self {
        Self(num_traits::Pow::pow(&self.0, exponent))
    }

    /// Saturates far beyond any figure in the game.
    pub fn floor(&self) -> i64 {
        let beyond = if self.0.is_negative() { i64::MIN } else { i64::MAX };
        self.0.floor().numer().to_i64().unwrap_or(beyond)
    }

    /// For each of `percents`, the floor of that percent of this, plus `flat`.
    pub fn floors(&self, percents: impl Iterator<Item = i32>, flat: &Self) -> impl Iterator<Item = i64> {
        let each = self.0.numer() * flat.0.denom();
        let (added, below) = (flat.0.numer() * self.0.denom() * 100_i32, self.0.denom() * flat.0.denom() * 100_i32);
        percents.map(move |percent| Self(BigRational::new_raw(&each * percent + &added, below.clone())).floor())
    }

    /// The nearest double, saturating as [`Self::floor`] does.
    pub fn value(&self) -> f64 {
        self.0.to_f64().unwrap_or(f64::MAX).clamp(i64::MIN as f64, i64::MAX as f64)
    }
}

impl From<i32> for Exact {
    fn from(value: i32) -> Self {
        Self(BigRational::from_integer(value.into()))
    }
}

/// The decimal that a table or a player wrote, to six places.
impl From<f64> for Exact {
    fn from(value: f64) -> Self {
        Self::ratio((value * 1e6).round() as i64, 1_000_000)
    }
}

impl Add for Exact {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Mul for Exact {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        // Finding lowest terms is most of a product's cost, and nothing here needs them.
        let ((above, below), (other_above, other_below)) = (self.0.into_raw(), other.0.into_raw());
        Self(BigRational::new_raw(above * other_above, below * other_below))
    }
}

/// Panics on division by zero, as whole numbers do.
impl Div for Exact {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        Self(self.0 / other.0)
    }
}
