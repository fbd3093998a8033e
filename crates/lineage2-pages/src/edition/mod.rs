//! A server's own edition: loading its datapack, what differs in it, and publishing it.

pub mod differences_page;
pub mod import;
mod parameter;
pub mod publish;
mod publisher;

pub use parameter::{EDITION, GROUP, UNPUBLISHED, name_of};
pub use publisher::Publisher;
