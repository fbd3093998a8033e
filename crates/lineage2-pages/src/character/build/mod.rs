//! An Interlude character: everything about it, down to its shots and how it fights.

pub mod actives;
mod buff_editor;
pub mod buffs;
pub mod dyes;
mod edit;
pub mod editor;
mod effect_editor;
pub mod effects;
pub mod gear;
pub mod gear_choices;
mod gear_editor;
mod parameters;
mod thing;

pub use edit::BuildEdit;
pub use lineage2::character::build::Build;
pub use parameters::*;
pub use thing::THING;
