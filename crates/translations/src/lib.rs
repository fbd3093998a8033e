//! The catalogues in `locales/`, as the table that `engine::text` looks phrases up in.

/// Each phrase's key, and the phrase in every language. Sorted by key.
pub const PHRASES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/phrases.rs"));
