//! Where a party goes, and what it meets there.

pub mod escapes;
pub mod explore_page;
pub mod fight_page;
pub mod links;
pub mod locks_page;
pub mod map;
pub mod maps_page;
mod outfitting;
pub mod outings;
pub mod packs;
pub mod party_notes;
pub mod patrol;
pub mod place_tables;
pub mod simulation;
mod single_fights;
