//! Hunting: one kill, a zone, and the way from level to level.

mod conditions;
mod hunter;
pub mod levelling;
mod recovery;
mod spending;
pub mod spots;
pub mod zones;

pub use conditions::{Aim, Conditions, Gain, Haul, ManaPotion};
pub use hunter::{Fight, Hunter, SAFE};
pub use recovery::{HERBS, Rest};
pub use spending::{Costs, Toll};
