//! The rules of Might and Magic Book One, in a folder for each topic. Holds no user-facing text.
//!
//! Everything in which the fan guide and the DOS game differ is in [`rules`]. A topic uses only those before it:
//! [`character`], [`party`], [`combat`] and [`dungeons`].

pub mod attribute;
pub mod character;
pub mod checks;
pub mod combat;
pub mod dungeons;
pub mod party;
pub mod rules;
