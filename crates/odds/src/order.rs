//! Sorting that is compiled once.

use std::cmp::Ordering;

/// The standard stable sort. It is 4 KB of code for each type and comparison that it is given, so here it is only ever
/// given places in a list.
///
/// ```
/// assert_eq!(odds::sorted_by(vec!["bb", "c", "a"], |one, other| one.len().cmp(&other.len())), ["c", "a", "bb"]);
/// ```
pub fn sorted_by<T>(items: Vec<T>, compare: impl Fn(&T, &T) -> Ordering) -> Vec<T> {
    let places = sorted_places(items.len(), &|one, other| compare(&items[one], &items[other]));
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    places.into_iter().filter_map(|place| items[place].take()).collect()
}

pub fn sorted_by_key<T, K: Ord>(items: Vec<T>, key: impl Fn(&T) -> K) -> Vec<T> {
    sorted_by(items, |one, other| key(one).cmp(&key(other)))
}

fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&one, &other| compare(one, other));
    places
}
