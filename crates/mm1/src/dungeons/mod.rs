//! The maps, what a party meets on them, and its outings there.

pub mod encounter;
pub mod fixed;
pub mod locks;
pub mod map;
pub mod outing;
pub mod patrol;
pub mod place;
pub mod search;
pub mod trial;
pub mod way;
