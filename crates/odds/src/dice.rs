use crate::Chance;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Seeded dice for simulations: xoshiro256++.
///
/// Links carry seeds, so raw words are turned into rolls here and not by `rand`, which may change its method.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// 1 to `sides`; 0 for a die with none. The bias is under `sides / 2³²`.
    pub fn roll(&mut self, sides: i32) -> i32 {
        if sides < 1 { 0 } else { 1 + (((self.0.next_u64() >> 32) * sides as u64) >> 32) as i32 }
    }

    pub fn passes(&mut self, chance: Chance) -> bool {
        self.is_below(chance.value())
    }

    /// The same for a plain number, where what is sure either way takes no roll.
    pub fn happens(&mut self, chance: f64) -> bool {
        chance >= 1.0 || (chance > 0.0 && self.is_below(chance))
    }

    /// The time to the next of events that come once in a unit of time, at random.
    pub fn wait(&mut self) -> f64 {
        -(((self.0.next_u64() >> 11) + 1) as f64 / (1u64 << 53) as f64).ln()
    }

    fn is_below(&mut self, chance: f64) -> bool {
        ((self.0.next_u64() >> 11) as f64) < chance * (1u64 << 53) as f64
    }
}
