use std::ops::Not;

/// A probability kept with its complement, so that "almost certain" never rounds to "certain".
///
/// ```
/// use odds::Chance;
///
/// let success = Chance::percent(6.0).or(Chance::percent(60.0));
/// assert!((success.value() - 0.624).abs() < 1e-12);
///
/// let nearly = !Chance::new(1e-30);
/// assert!(nearly.value() == 1.0 && !nearly.is_certain());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    yes: f64,
    no: f64,
}

impl Chance {
    pub const NEVER: Self = Self { yes: 0.0, no: 1.0 };
    pub const ALWAYS: Self = Self { yes: 1.0, no: 0.0 };

    /// From the weights for and against. A negative weight counts as none, and a NaN gives a NaN.
    pub fn weighed(yes: f64, no: f64) -> Self {
        debug_assert!(!(yes + no).is_nan(), "a chance is not a number: {yes} against {no}");
        match (yes > 0.0, no > 0.0) {
            _ if (yes + no).is_nan() => Self { yes: f64::NAN, no: f64::NAN },
            (false, _) => Self::NEVER,
            (true, false) => Self::ALWAYS,
            (true, true) => Self { yes: yes / (yes + no), no: no / (yes + no) },
        }
    }

    /// `part / whole`, kept within 0 to 1.
    pub fn ratio(part: i32, whole: i32) -> Self {
        Self::weighed(f64::from(part), f64::from(whole) - f64::from(part))
    }

    pub fn percent(percent: f64) -> Self {
        Self::weighed(percent, 100.0 - percent)
    }

    pub fn new(value: f64) -> Self {
        Self::weighed(value, 1.0 - value)
    }

    pub fn when(certain: bool) -> Self {
        if certain { Self::ALWAYS } else { Self::NEVER }
    }

    pub fn value(self) -> f64 {
        self.yes
    }

    pub fn is_never(self) -> bool {
        self.yes == 0.0
    }

    pub fn is_certain(self) -> bool {
        self.no == 0.0
    }

    /// Both of two independent events.
    pub fn and(self, other: Self) -> Self {
        Self::weighed(self.yes * other.yes, self.no + self.yes * other.no)
            .possible_if(!self.is_never() && !other.is_never())
    }

    /// Either of two independent events.
    pub fn or(self, other: Self) -> Self {
        !(!self).and(!other)
    }

    /// Keeps a possible event from reading as 0 when its chance is too small to have been computed.
    pub fn possible_if(self, possible: bool) -> Self {
        if possible && self.is_never() { Self { yes: f64::MIN_POSITIVE, no: 1.0 } } else { self }
    }

    /// Keeps an event that can fail from reading as certain.
    pub fn uncertain_if(self, uncertain: bool) -> Self {
        !(!self).possible_if(uncertain)
    }

    /// The chance as a fraction whose denominator is at most 400, where it is one.
    pub fn short_fraction(self) -> Option<(u32, u32)> {
        (2..=400).find_map(|whole| {
            let part = self.yes * f64::from(whole);
            let near = part.round();
            ((part - near).abs() < 1e-12 && near > 0.0 && near < f64::from(whole)).then_some((near as u32, whole))
        })
    }
}

impl Not for Chance {
    type Output = Self;

    fn not(self) -> Self {
        Self { yes: self.no, no: self.yes }
    }
}
