//! One program holds all of the crate's tests, so that it is linked once.

mod attrition;
mod properties;
