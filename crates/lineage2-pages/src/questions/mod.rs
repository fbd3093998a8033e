//! The parts of a question that several pages ask.

pub mod buffers;
pub mod dye_goal;
pub mod enemy;
pub mod fighters;
pub mod hunt;
pub mod ladder;
pub mod order;
pub mod placed;
pub mod scroll;
pub mod spell;

pub const MAX_HP: i32 = 1_000_000_000;
pub const MAX_ATTEMPTS: i32 = 100_000;
