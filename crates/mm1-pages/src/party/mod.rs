//! The player's party: its members, the rest of its roster, a hero beside them, its gold, spells and rules.

mod changes;
pub mod character;
pub mod condition;
mod edit;
mod editor;
pub mod gear;
mod hero;
mod hero_editor;
pub mod lineup;
pub mod members;
pub mod outings;
pub mod party_spells;
pub mod roster;
pub mod rule_set;
pub mod specialists;
pub mod spell;
pub mod stats;
mod thing;
pub mod travel;
mod typical;
mod value;
mod what_if;

pub use edit::PartyEdit;
pub use editor::EDITOR;
pub use hero::{Action, Hero};
pub use thing::THING;
pub use value::{Party, Who};
