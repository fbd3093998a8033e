//! Enchanting with what the player owns, buying nothing.
//!
//! Every move uses a scroll, so the best chance of each state follows from those with less in stock.

use crate::enchant::Scroll;
use crate::ladder::Ladder;
use crate::luck::attempt;
use odds::{Chance, Gamble, Pace};
use std::collections::HashMap;

/// The most states, of copies' levels times stock, that are solved.
pub const MOST_STATES: usize = 10_000_000;
/// The most arrangements of the copies' levels among them.
pub const MOST_ARRANGEMENTS: usize = 30_000;
/// A dearer move is advised only if it is better by more than rounding.
const NOISE: f64 = 1e-13;
/// The arrangement that stands for every one with a copy at the target.
const WON: usize = 0;
const START: usize = 1;

/// What the player owns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bag {
    /// Their enchant levels.
    pub copies: Vec<usize>,
    /// In the order of [`Scroll::KINDS`].
    pub scrolls: [usize; 5],
    pub stones: usize,
}

/// One attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Of the copy that it is made on.
    pub level: usize,
    pub scroll: Scroll,
    pub stone: bool,
}

/// Everything but the bag. The target is the end of the ladder.
#[derive(Clone, Debug)]
pub struct Goal {
    pub ladder: Ladder,
    /// A stone's points.
    pub stone: f64,
    pub luck: Chance,
}

/// Which ways of playing were compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    Every,
    /// Only those that work on the highest copy, so the best chance may be higher.
    HighestFirst,
    /// The same, with only a part of the bag.
    Part,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub best: Chance,
    pub search: Search,
    /// How many states were solved.
    pub states: usize,
    /// Each first move with its chance if the rest is played well, best first. Empty once it is won or lost.
    pub moves: Vec<(Move, Chance)>,
}

impl Bag {
    pub fn count(&self, scroll: Scroll) -> usize {
        self.scrolls[scroll as usize]
    }

    /// The bag after a move that added `gain` levels, or failed if that is `None`. The move must be possible.
    pub fn after(&self, made: Move, gain: Option<usize>) -> Self {
        let mut bag = Self { copies: copies_after(&self.copies, made, gain), ..*self };
        bag.scrolls[made.scroll as usize] -= 1;
        bag.stones -= usize::from(made.stone);
        bag
    }

    fn stocks(&self) -> usize {
        self.scrolls.iter().chain([&self.stones]).fold(1, |stocks, count| stocks.saturating_mul(count + 1))
    }

    /// Leaves out a quarter of the largest pile, or of the copies.
    fn shrink(&mut self, copies: bool) {
        let piles = self.scrolls.iter_mut().chain([&mut self.stones]);
        match piles.max().filter(|_| !copies) {
            Some(pile) => *pile -= pile.div_ceil(4),
            None => self.copies.truncate(self.copies.len() - self.copies.len().div_ceil(4)),
        }
    }
}

/// Highest first, if they were.
fn copies_after(copies: &[usize], made: Move, gain: Option<usize>) -> Vec<usize> {
    let mut copies = copies.to_vec();
    copies.remove(copies.iter().position(|&level| level == made.level).expect("a move is made on a copy in the bag"));
    let kept = (!made.scroll.destroys()).then(|| made.scroll.level_after_failure(made.level));
    if let Some(level) = gain.map(|gain| made.level + gain).or(kept) {
        copies.insert(copies.iter().take_while(|&&other| other > level).count(), level);
    }
    copies
}

/// A move from one arrangement of the copies, and the arrangements that it leads to.
type Branch = (Move, Gamble);

impl Goal {
    pub fn target(&self) -> usize {
        self.ladder.normal.len()
    }

    pub fn success(&self, made: Move) -> Chance {
        let points = if made.stone { self.stone } else { 0.0 };
        attempt(self.luck, Chance::percent(self.ladder.rate(made.scroll, made.level) + points))
    }

    /// The best chance to bring one copy to the target, and how to start.
    pub async fn advise(&self, bag: &Bag, pace: &Pace) -> Advice {
        let copies = odds::sorted_by(bag.copies.clone(), |one, other| other.cmp(one));
        let mut bag = Bag { copies, stones: if self.stone > 0.0 { bag.stones } else { 0 }, ..*bag };
        if bag.copies.first().is_some_and(|&level| level >= self.target()) {
            return Advice { best: Chance::ALWAYS, search: Search::Every, states: 1, moves: Vec::new() };
        }
        let mut search = Search::Every;
        loop {
            let branches = self.branches(&bag, search, pace).await;
            let fits = |bag: &Bag, branches: &[Vec<Branch>]| bag.stocks().saturating_mul(branches.len()) <= MOST_STATES;
            match branches {
                Some(branches) if fits(&bag, &branches) => return solve(&bag, &branches, search, pace).await,
                _ if search == Search::Every => search = Search::HighestFirst,
                None => {
                    bag.shrink(true);
                    search = Search::Part;
                }
                Some(branches) => {
                    // With many copies and few scrolls, it is the copies that are spare.
                    let copies = bag.copies.len() > 1 && branches.len() > bag.stocks();
                    bag.shrink(copies);
                    while !copies && !fits(&bag, &branches) && branches.len() <= bag.stocks() {
                        bag.shrink(false);
                    }
                    search = Search::Part;
                }
            }
        }
    }

    /// The moves from each arrangement that the bag's own can lead to. `None` if there are too many.
    async fn branches(&self, bag: &Bag, search: Search, pace: &Pace) -> Option<Vec<Vec<Branch>>> {
        let mut arrangements = vec![Vec::new(), bag.copies.clone()];
        let mut numbers = HashMap::from([(bag.copies.clone(), START)]);
        let mut all = vec![Vec::new()];
        while let Some(copies) = arrangements.get(all.len()).cloned() {
            let mut number = |copies: Vec<usize>| {
                if copies.first().is_some_and(|&level| level >= self.target()) {
                    return WON;
                }
                *numbers.entry(copies).or_insert_with_key(|copies| {
                    arrangements.push(copies.clone());
                    arrangements.len() - 1
                })
            };
            let mut levels = copies.clone();
            levels.dedup();
            levels.truncate(if search == Search::Every { usize::MAX } else { 1 });
            let mut branches = Vec::new();
            for (level, scroll) in levels.into_iter().flat_map(|level| Scroll::KINDS.map(|scroll| (level, scroll))) {
                if bag.count(scroll) == 0 {
                    continue;
                }
                let made = Move { level, scroll, stone: false };
                let mut won = [WON; 3];
                scroll.gains().for_each(|(gain, _)| won[gain - 1] = number(copies_after(&copies, made, Some(gain))));
                let is_sure = self.success(made).is_certain();
                let lost = if is_sure { WON } else { number(copies_after(&copies, made, None)) };
                let with_stone = (bag.stones > 0 && !is_sure).then_some(Move { stone: true, ..made });
                for made in [made].into_iter().chain(with_stone) {
                    branches.push((made, Gamble { from: all.len(), fails: (!self.success(made)).value(), won, lost }));
                }
            }
            pace.spend(branches.len() * (500 + 50 * copies.len())).await;
            all.push(branches);
            if arrangements.len() > MOST_ARRANGEMENTS {
                return None;
            }
        }
        Some(all)
    }
}

/// The moves that use the same things, from every arrangement.
struct Kind {
    scroll: Scroll,
    stone: bool,
    shares: Vec<f64>,
    gambles: Vec<Gamble>,
}

fn kinds(branches: &[Vec<Branch>]) -> Vec<Kind> {
    let kind = |(scroll, stone): (Scroll, bool)| {
        let alike = branches.iter().flatten().filter(|(made, _)| (made.scroll, made.stone) == (scroll, stone));
        Kind { scroll, stone, shares: shares(scroll), gambles: alike.map(|(_, gamble)| *gamble).collect() }
    };
    let all = Scroll::KINDS.into_iter().flat_map(|scroll| [(scroll, false), (scroll, true)]).map(kind);
    all.filter(|kind| !kind.gambles.is_empty()).collect()
}

fn shares(scroll: Scroll) -> Vec<f64> {
    scroll.gains().map(|(_, share)| share).collect()
}

async fn solve(bag: &Bag, branches: &[Vec<Branch>], search: Search, pace: &Pace) -> Advice {
    // A stock's number has a digit for the stones, then one for each scroll, with the largest pile last. A move looks
    // back at most one unit of that digit, so only so many rows are kept.
    let mut strides = [0; 5];
    let mut stocks = bag.stones + 1;
    for scroll in odds::sorted_by_key(Scroll::KINDS.to_vec(), |&scroll| bag.count(scroll)) {
        strides[scroll as usize] = stocks;
        stocks *= bag.count(scroll) + 1;
    }
    let (width, kept) = (branches.len(), strides.iter().max().unwrap_or(&0) + 2);
    let work: usize = branches.iter().map(Vec::len).sum();
    let (kinds, mut rows, mut moves) = (kinds(branches), vec![0.0; kept * width], Vec::new());
    for stock in 0..stocks {
        let after = |scroll: Scroll, stone: bool| {
            let (stride, stone) = (strides[scroll as usize], usize::from(stone));
            let possible = !(stock / stride).is_multiple_of(bag.count(scroll) + 1) && stock % (bag.stones + 1) >= stone;
            possible.then(|| &rows[(stock - stride - stone) % kept * width..][..width])
        };
        let mut row = vec![0.0; width];
        row[WON] = 1.0;
        for kind in &kinds {
            if let Some(after) = after(kind.scroll, kind.stone) {
                Gamble::take_best(&kind.gambles, &kind.shares, after, &mut row);
            }
        }
        if stock == stocks - 1 {
            let chance = |&(made, gamble): &Branch| {
                Some((made, gamble.chance(&shares(made.scroll), after(made.scroll, made.stone)?)))
            };
            moves.extend(branches[START].iter().filter_map(chance));
        }
        rows[stock % kept * width..][..width].copy_from_slice(&row);
        pace.reach(stock as f64 / stocks as f64);
        pace.spend(2 * work + 300).await;
    }
    let best = moves.iter().map(|(_, chance)| *chance).fold(0.0, f64::max);
    moves.retain(|_| best > 0.0);
    let rounded = |chance: f64| if chance >= best * (1.0 - NOISE) { best } else { chance };
    let moves = odds::sorted_by(moves, |one, other| rounded(other.1).total_cmp(&rounded(one.1)));
    let moves = moves.into_iter().map(|(made, chance)| (made, Chance::new(chance))).collect();
    Advice { best: Chance::new(best), search, states: stocks * width, moves }
}
