//! The guide to combat, which quotes the calculators.

pub mod guide_page;
