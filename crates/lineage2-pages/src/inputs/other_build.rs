//! A second build, carried as a query within one parameter.

use super::build::{self, SHELF};
use engine::input::Group;
use engine::shelf::NAME;
use engine::{Inputs, Link, Say, row};
use lineage2::build::Build;

pub fn check(groups: &[Group], query: &Link) -> Result<Inputs, Say> {
    Inputs::check(groups, query).map_err(|mut problems| problems.remove(0).message)
}

pub fn parse(query: &Link) -> Result<Build, Say> {
    build::read_alone(&check(SHELF.groups, query)?).map_err(|problem| problem.message)
}

pub fn describe(query: &Link) -> Say {
    let entry = SHELF.entry(query);
    let name = NAME.peek(&entry).filter(|name| !name.is_empty()).map_or(Say::Nothing, Say::Plain);
    Say::list(" · ", row![name, SHELF.describe(&entry)])
}
