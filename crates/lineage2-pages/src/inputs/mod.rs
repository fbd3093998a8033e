//! The inputs that pages share, and how each becomes what the rules take.

pub mod actives;
pub mod buffs;
pub mod build;
pub mod constants;
pub mod custom_rates;
pub mod dyes;
pub mod effects;
pub mod enemy;
pub mod fighters;
pub mod gear;
pub mod gear_grid;
pub mod ladder;
pub mod luck;
pub mod other_build;
pub mod outfit;
pub mod pasted_table;
pub mod pin;
pub mod prices;
pub mod rate_lists;
pub mod rate_table;
pub mod server;
pub mod server_file;
pub mod shots;
pub mod spell;
pub mod version;

pub const MAX_HP: i32 = 1_000_000_000;
pub const MAX_ATTEMPTS: i32 = 100_000;
