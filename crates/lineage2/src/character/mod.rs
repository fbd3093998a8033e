//! An Interlude character: its build, and the sheet that follows from it.

pub mod best_buffs;
pub mod buffs;
pub mod build;
pub mod dyes;
pub mod gear;
pub mod outfit;
pub mod setting;
pub mod sheet;
pub mod shots;
pub mod typical_buffs;
