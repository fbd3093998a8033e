use num_bigint::{BigInt, Sign};
use std::ops::{Add, Div, Mul};

/// An exact fraction, for the game's floors: 300 × 1.14 is 342, where doubles give 341.
///
/// Fractions are never reduced. Formulas are short, and the common divisors would cost more than they save.
#[derive(Clone, Debug)]
pub struct Exact {
    above: BigInt,
    /// Always positive.
    below: BigInt,
}

impl Exact {
    pub fn ratio(above: i64, below: i64) -> Self {
        Self { above: above.into(), below: below.max(1).into() }
    }

    /// The square root to 15 places, rounded down; exact for a perfect square.
    pub fn root(value: i32) -> Self {
        const SCALE: i64 = 1_000_000_000_000_000;
        Self::ratio((value.max(0) as u128 * (SCALE as u128).pow(2)).isqrt() as i64, SCALE)
    }

    pub fn power(&self, exponent: u32) -> Self {
        (0..exponent).fold(Self::from(1), |product, _| product * self.clone())
    }

    /// Saturates far beyond any figure in the game.
    pub fn floor(&self) -> i64 {
        let negative = self.above.sign() == Sign::Minus;
        let above = if negative { &self.above - &self.below + BigInt::from(1) } else { self.above.clone() };
        i64::try_from(above / &self.below).unwrap_or(if negative { i64::MIN } else { i64::MAX })
    }

    pub fn value(&self) -> f64 {
        const SCALE: i64 = 1_000_000_000_000;
        let whole = self.floor();
        let fraction = (self.clone() + Self::ratio(whole.saturating_neg(), 1)) * Self::ratio(SCALE, 1);
        whole as f64 + fraction.floor().min(SCALE) as f64 / SCALE as f64
    }
}

impl From<i32> for Exact {
    fn from(value: i32) -> Self {
        Self::ratio(value.into(), 1)
    }
}

/// The decimal that a table or a player wrote, to six places.
impl From<f64> for Exact {
    fn from(value: f64) -> Self {
        let (mut above, mut below) = ((value * 1e6).round() as i64, 1_000_000);
        while below > 1 && above % 10 == 0 {
            (above, below) = (above / 10, below / 10);
        }
        Self::ratio(above, below)
    }
}

impl Add for Exact {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { above: &self.above * &other.below + &other.above * &self.below, below: &self.below * &other.below }
    }
}

impl Mul for Exact {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self { above: &self.above * &other.above, below: &self.below * &other.below }
    }
}

/// Only positive numbers are divided by; anything else counts as 1.
impl Div for Exact {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        if other.above.sign() != Sign::Plus {
            return self;
        }
        self.mul(Self { above: other.below, below: other.above })
    }
}
