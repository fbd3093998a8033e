//! Several of a shelf's entries that play together, each under a prefix.

use crate::input::{Input, Shelf};
use crate::shelf::NAME;
use crate::{Calculator, Link, Say, Text, formula};

pub struct Team {
    pub title: Text,
    /// A page that has its inputs, through which the pages for one member reach them.
    pub route: &'static str,
    /// The places past it keep their values.
    pub size: &'static Input<usize>,
    pub prefixes: &'static [&'static str],
    /// Its table's columns, after the member's name.
    pub header: &'static [Text],
    /// A member's row, from the page's inputs and the member's prefix.
    pub row: fn(&Link, &str) -> Row,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    /// What kind of member it is, which also names one who has no name.
    pub kind: Say,
    pub cells: Vec<Say>,
}

impl Team {
    pub fn is_on(&self, calculator: &Calculator) -> bool {
        calculator.groups.iter().any(|group| self.prefixes.contains(&group.prefix))
    }

    pub fn count(&self, link: &Link) -> usize {
        self.size.peek(link).unwrap_or(0)
    }

    /// The member's name, or else the place and the kind.
    pub fn name(&self, link: &Link, place: usize) -> Say {
        match link.text(&[self.prefixes[place], NAME.name].concat()).trim() {
            "" => formula!("{0}.\u{a0}{1}", place + 1, (self.row)(link, self.prefixes[place]).kind),
            name => Say::Plain(name.to_owned()),
        }
    }

    /// Swaps a member with the one ahead, and everything that is theirs with them.
    pub fn move_up(&self, link: &mut Link, place: usize) {
        let prefixes = [self.prefixes[place - 1], self.prefixes[place]];
        let [ahead, own] = prefixes.map(|prefix| link.scoped(prefix));
        link.merge(&own, prefixes[0]);
        link.merge(&ahead, prefixes[1]);
    }

    /// The rest close up, and the member waits in the first spare place.
    pub fn remove(&self, link: &mut Link, place: usize) {
        let count = self.count(link);
        (place + 1..count).for_each(|behind| self.move_up(link, behind));
        link.put(self.size, count.saturating_sub(1).max(1) as i32);
    }

    /// Makes the first entries the whole team, in their order, and empties the spare places.
    pub fn fill(&self, shelf: &Shelf, link: &mut Link, entries: &[Link]) {
        for (place, prefix) in self.prefixes.iter().enumerate() {
            shelf.apply(entries.get(place).unwrap_or(&Link::default()), link, prefix);
        }
        link.put(self.size, entries.len().min(self.prefixes.len()) as i32);
    }
}
