//! Fitting an item and its steps to a server. Not every version has every item, and a brooch ends at +5.
//!
//! What is stored stays as it is, so the weapon's +8 is back once the brooch has been looked at. What is entered
//! must fit, and is refused if it does not.

use crate::names::item_name;
use crate::server::{Server, version};
use engine::{Say, say};

/// The ladder that an item is enchanted on.
#[derive(PartialEq)]
pub struct Fit {
    pub item: String,
    /// The highest level. Nothing while the server has no rates at all.
    top: Option<usize>,
}

impl Fit {
    pub fn new(server: &Server, item: &str) -> Self {
        let item = server.nearest_item(item);
        Self { item: item.to_owned(), top: server.ladder(item).map(|ladder| ladder.normal.len()) }
    }

    pub fn start(&self, from: usize) -> usize {
        if self.check_start(from).is_ok() { from } else { 0 }
    }

    pub fn target(&self, to: usize) -> usize {
        self.top.map_or(to, |top| to.min(top))
    }

    pub fn check_start(&self, from: usize) -> Result<(), Say> {
        match self.top {
            Some(top) if from >= top => {
                Err(say!("these rates end at +{0}. Enter a whole number from 0 to {1}.", top, top - 1))
            }
            _ => Ok(()),
        }
    }

    pub fn check_target(&self, from: usize, to: usize) -> Result<(), Say> {
        match self.top {
            Some(top) if to <= from || to > top => Err(say!(
                "the target must be above the start and within these rates. Enter a whole number from {0} to {1}.",
                from + 1,
                top
            )),
            _ => Ok(()),
        }
    }
}

pub fn check_item(server: &Server, item: &str) -> Result<(), Say> {
    if server.nearest_item(item) == item {
        return Ok(());
    }
    Err(say!(
        "“{0}” has no rates for “{1}”. Choose another item, or type your own rates.",
        version::name(server.version),
        item_name(item)
    ))
}
