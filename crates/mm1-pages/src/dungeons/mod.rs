//! Where a party goes, and what it meets there.

pub mod escapes;
pub mod explore_page;
pub mod fight_page;
pub mod links;
pub mod locks_page;
pub mod map;
pub mod maps_page;
pub mod packs;
pub mod party_notes;
pub mod patrol;
pub mod simulation;
pub mod trip_page;
pub mod trips;
