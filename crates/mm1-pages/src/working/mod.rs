//! The rules' results as figures, tables and steps that pages share.

mod differences;
pub mod funnel;
pub mod notes;
pub mod rule_sets;
pub mod steps;
