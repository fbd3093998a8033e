//! The maps, and what a party meets on them.

pub mod encounter;
pub mod locks;
pub mod map;
pub mod patrol;
pub mod trip;
