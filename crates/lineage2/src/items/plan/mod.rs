//! The quickest way to some items: where to hunt, and what to buy, craft and exchange.
//!
//! An [`Economy`] is all that the player can do towards them. A linear programme over its means gives the [`Plan`], and
//! that is rounded into a [`List`] of whole crafts.

mod economy;
mod list;
mod luck;
mod programme;
mod scrap;
mod ways;

pub use economy::{Economy, HuntingHour, Means, Request, Trade};
pub use list::List;
pub use programme::{Plan, Unsolved};
pub use ways::Method;
