//! Limits that several topics share.

pub const MAX_HP: i32 = 1_000_000_000;
pub const MAX_ATTEMPTS: i32 = 100_000;
