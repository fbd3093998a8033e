//! Enchanting with what the player owns, buying nothing.
//!
//! Every move uses a scroll, so the best chance of each state follows from those with less in stock.

use super::ladder::Ladder;
use super::scroll::Scroll;
use crate::luck::attempt;
use odds::{Chance, Gamble, Pace};
use std::collections::HashMap;

/// The most states, of copies' levels times stock, that are solved.
pub const MOST_STATES: usize = 10_000_000;
/// The most arrangements of the copies' levels among them.
pub const MOST_ARRANGEMENTS: usize = 30_000;
/// A dearer move is advised only if it is better by more than rounding.
const NOISE: f64 = 1e-13;
const PILES: usize = Scroll::KINDS.len() + 1;
/// No other part of a bag can give a chance that prints higher.
const ALL_BUT_SURE: f64 = 0.9999;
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
    /// See [`Ladder::blessed_floor`].
    pub floor: usize,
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
    /// Only a part of the bag was counted.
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

    /// The scrolls, and then the stones.
    fn piles(&mut self) -> impl Iterator<Item = &mut usize> {
        self.scrolls.iter_mut().chain([&mut self.stones])
    }

    /// With the pile at this place cut down so that there are at most so many stocks.
    fn trimmed(&self, pile: usize, stocks: usize) -> Option<Self> {
        let mut bag = self.clone();
        let count = std::mem::take(bag.piles().nth(pile)?);
        let kept = (stocks / bag.stocks()).checked_sub(1).filter(|kept| *kept < count)?;
        *bag.piles().nth(pile)? = kept;
        Some(bag)
    }

    /// The same, by taking from whichever pile is largest.
    fn levelled(&self, stocks: usize) -> Self {
        let mut bag = self.clone();
        while bag.stocks() > stocks.max(1) {
            if let Some(pile) = bag.piles().max() {
                *pile -= pile.div_ceil(500);
            }
        }
        bag
    }
}

/// Highest first, if they were.
fn copies_after(copies: &[usize], made: Move, gain: Option<usize>) -> Vec<usize> {
    let mut copies = copies.to_vec();
    copies.remove(copies.iter().position(|&level| level == made.level).expect("a move is made on a copy in the bag"));
    let level = match gain {
        Some(gain) => made.level + gain,
        None if made.scroll.destroys() => return copies,
        None => made.scroll.level_after_failure(made.level, made.floor),
    };
    copies.insert(copies.iter().take_while(|&&other| other > level).count(), level);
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
        // Where the whole is too large, any part of it is a way to play, so the best of several parts counts. Each
        // choice of kinds is among them: a new kind of scroll, or stones, can then only add.
        let owned: Vec<usize> =
            bag.piles().enumerate().filter(|(_, count)| **count > 0).map(|(pile, _)| pile).collect();
        let (mut best, mut solved): (Option<Advice>, Vec<usize>) = (None, Vec::new());
        for kinds in (0..1usize << owned.len()).rev() {
            if solved.iter().any(|whole| kinds & !whole == 0)
                || best.as_ref().is_some_and(|best| best.best.value() > ALL_BUT_SURE)
            {
                continue;
            }
            let mut part = bag.clone();
            for (_, pile) in owned.iter().enumerate().filter(|(place, _)| kinds >> place & 1 == 0) {
                if let Some(count) = part.piles().nth(*pile) {
                    *count = 0;
                }
            }
            for mut advice in self.solve_parts(&part, pace).await {
                if advice.search == Search::Every {
                    solved.push(kinds);
                }
                advice.search = if part == bag { advice.search } else { Search::Part };
                best = best.filter(|best| best.best.value() >= advice.best.value()).or(Some(advice));
            }
        }
        best.expect("the whole bag is always tried")
    }

    /// The bag itself if it can be solved. Otherwise the largest parts of it that can, so that the scroll which takes a
    /// bag past the limit loses nothing.
    async fn solve_parts(&self, bag: &Bag, pace: &Pace) -> Vec<Advice> {
        let mut found = Vec::new();
        for search in [Search::Every, Search::HighestFirst] {
            // One copy fewer, and then a quarter fewer each time.
            let fewer = |&count: &usize| match count {
                0 | 1 => None,
                _ if count == bag.copies.len() => Some(count - 1),
                _ => Some(count - count.div_ceil(4)),
            };
            for copies in std::iter::successors(Some(bag.copies.len()), fewer) {
                let part = Bag { copies: bag.copies[..copies].to_vec(), ..*bag };
                let is_whole = part == *bag;
                let Some(branches) = self.branches(&part, search, pace).await else {
                    if search == Search::Every && !is_whole { break } else { continue }
                };
                let room = MOST_STATES / branches.len();
                if part.stocks() <= room {
                    found.push(solve(&part, &branches, if is_whole { search } else { Search::Part }, pace).await);
                    if is_whole && search == Search::Every {
                        return found;
                    }
                    break;
                }
                let mut trimmed: Vec<Bag> = (0..PILES)
                    .filter_map(|pile| part.trimmed(pile, room))
                    .filter(|smaller| smaller.stocks() * 2 > part.stocks())
                    .collect();
                if search == Search::HighestFirst {
                    trimmed.push(part.levelled(room));
                }
                for part in trimmed {
                    found.push(solve(&part, &branches, Search::Part, pace).await);
                }
                if !is_whole && (search == Search::Every || branches.len() <= room) {
                    break;
                }
            }
        }
        found
    }

    /// The moves from each arrangement that the bag's copies can come to. `None` if there are too many.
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
                let made = Move { level, scroll, stone: false, floor: self.ladder.blessed_floor };
                let mut won = [WON; 3];
                for (gain, _) in scroll.gains() {
                    won[gain - 1] = number(copies_after(&copies, made, Some(gain)));
                }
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
            if possible { Some(&rows[(stock - stride - stone) % kept * width..][..width]) } else { None }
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
