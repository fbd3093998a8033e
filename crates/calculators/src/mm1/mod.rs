//! The Might and Magic calculators, and the inputs that they share.

pub mod attack;
pub mod bestiary;
pub mod character;
pub mod defence;
pub mod duel;
mod foe;
mod funnel;
mod gear;
pub mod hero;
pub mod locks;
mod packs;
pub mod party;
pub mod roster;
pub mod rulesets;
pub mod spell;

use crate::Say;

const WORDS: &str = include_str!("../../words/mm1.tsv");

/// The name of a `spell`, `ability` or `touch`.
fn name(kind: &str, id: i32) -> Say {
    crate::text::word(WORDS, &[kind, &id.to_string()].concat())
}
