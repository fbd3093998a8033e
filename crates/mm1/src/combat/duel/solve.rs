//! Carries the probability of every state of a duel forward, round by round.
//!
//! Usually neither side's damage depends on what has happened to it, so the two are followed apart and only their
//! ends are combined. Sleep, curses and breath that follows the monster's HP tie them together; then every pair of
//! wounds is followed. Once the monster can do no more harm, the rest is an absorbing chain, however long it takes.

use super::sides::Duel;
use super::stance::{self, Move, Next, Stance};
use crate::combat::monster::HP_DIE;
use odds::{Chain, Chance, Distribution, Mass, Pace};
use std::rc::Rc;

/// Rounds that are followed one by one even when the chain could finish the job, so that they can be charted.
const CHARTED_ROUNDS: usize = 600;
/// Limits that keep a duel under about half a minute and 100 MB.
const MOST_WORK: f64 = 4e10;
const MOST_CELLS: usize = 1_500_000;
/// Within a round a grid is not yet trimmed, and can grow a thousandfold.
const MOST_CELLS_IN_A_ROUND: usize = 2_500_000;

/// How a duel ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub win: Chance,
    /// The chance that neither side can ever finish the other.
    pub stalemate: f64,
    /// What was still undecided when the fight proved too large to follow; otherwise 0.
    pub undecided: f64,
    /// Infinite if the fight may never end.
    pub rounds_mean: f64,
    /// The chance to end in each round, as far as rounds were followed one by one.
    pub rounds: Mass,
    /// The chance to win with each number of HP.
    pub hp_left: Mass,
}

/// Monsters that rolled the same HP, or that can be treated as if they had.
struct Foe {
    hp: usize,
    wounds: Mass,
}

/// The character's wounds, for each stance and (in a joint fight) each number of the monster's wounds.
type Grid = Vec<Mass>;

struct Solver<'a> {
    duel: Duel<'a>,
    stances: Rc<Vec<Stance>>,
    pace: &'a Pace,
    tolerance: f64,
    first: Chance,
    round: usize,
    work: f64,
    /// By the character's wounds.
    won: Mass,
    lost: f64,
    stalemate: f64,
    undecided: f64,
    /// Too light to follow.
    dropped: f64,
    ended: Mass,
    /// The sum of chance × rounds over fights that the chain finished.
    late_rounds: f64,
}

pub async fn solve(duel: Duel<'_>, tolerance: f64, jointly: bool, pace: &Pace) -> Outcome {
    let stances = Rc::new(stance::all(duel, pace).await);
    let tied =
        jointly || stances.iter().any(|stance| stance.follows_monster_hp() || stance.strike != stances[0].strike);
    let (base, sides) = (duel.monster.base_hp as usize, HP_DIE as usize);
    let foes: Vec<Foe> = if duel.monster.regenerates && stances.iter().any(|stance| stance.strike.max() > 0) {
        // Largest first, so that each chain fits in the memory that the one before has freed.
        (1..=sides).rev().map(|roll| Foe { hp: base + roll, wounds: Mass::at(0, 1.0 / sides as f64) }).collect()
    } else {
        // A lower roll is the same as a wound.
        vec![Foe { hp: base + sides, wounds: Distribution::die(sides).map(&|roll| roll - 1).mass().clone() }]
    };
    let mut solver = Solver {
        duel,
        stances,
        pace,
        tolerance,
        first: duel.character.acts_first(duel.monster.speed),
        round: 0,
        work: 0.0,
        won: Mass::default(),
        lost: 0.0,
        stalemate: 0.0,
        undecided: 0.0,
        dropped: 0.0,
        ended: Mass::default(),
        late_rounds: 0.0,
    };
    if tied {
        let heals = foes.len() > 1;
        for (index, foe) in foes.iter().enumerate() {
            solver.follow_jointly(foe, heals, (index, foes.len())).await;
        }
    } else {
        solver.follow_apart(foes).await;
    }
    solver.outcome()
}

impl Solver<'_> {
    fn hp(&self) -> usize {
        self.duel.character.hp as usize
    }

    fn spend(&mut self, work: usize) -> impl Future<Output = ()> + use<> {
        self.work += work as f64;
        self.pace.spend(work)
    }

    fn win(&mut self, wounds: &Mass, chance: f64) {
        self.won.add(wounds, chance);
        self.ended.add_at(self.round, wounds.total() * chance);
    }

    fn lose(&mut self, chance: f64) {
        self.lost += chance;
        self.ended.add_at(self.round, chance);
    }

    /// The monster's wounds after the pause between rounds.
    fn healed(&self, wounds: usize, hp: usize) -> usize {
        match self.duel.monster.regenerates {
            true => {
                hp - self.duel.rules.regenerated((hp - wounds) as i32, self.duel.monster.base_hp, hp as i32) as usize
            }
            false => wounds,
        }
    }

    /// Makes `moves` from one row, into the rows `column` of each stance's `width`. Returns the chance of defeat.
    fn make_moves(
        &mut self,
        row: &Mass,
        moves: &[Move],
        share: f64,
        next: &mut Grid,
        (width, column): (usize, usize),
    ) -> f64 {
        let mut defeat = 0.0;
        for step in moves {
            defeat += match step.next {
                Next::Stance(stance) => next[stance * width + column].add_moved(row, &step.damage, share, self.hp()),
                Next::Defeat => row.total() * step.damage.total() * share,
                Next::Exploded => {
                    let mut standing = Mass::default();
                    let fallen = standing.add_moved(row, &step.damage, share, self.hp());
                    self.win(&standing, 1.0);
                    fallen
                }
            };
        }
        defeat
    }

    /// Trims the grid, and says whether to follow it for another round. `part` is its place in the progress bar.
    fn goes_on(&mut self, grid: &mut Grid, width: usize, part: (usize, usize)) -> bool {
        let (mut live, mut in_danger, mut cells) = (0.0, 0.0, 0);
        for (index, rows) in grid.chunks_mut(width).enumerate() {
            let mut weight = 0.0;
            for row in rows.iter_mut().filter(|row| !row.is_empty()) {
                self.dropped += row.trim(self.tolerance * 1e-5);
                weight += row.total();
                cells += row.len();
            }
            live += weight;
            in_danger += if self.stances[index].is_safe(index) { 0.0 } else { weight };
        }
        let negligible = self.tolerance.max(1e-12 * self.won.total()) / part.1 as f64;
        let done = (live * part.1 as f64).ln() / negligible.ln();
        self.pace.reach((part.0 as f64 + done.max(self.work / MOST_WORK).min(1.0)) / part.1 as f64);
        if live < negligible || (in_danger < negligible && self.round >= CHARTED_ROUNDS) {
            self.dropped += in_danger;
            return false;
        }
        if self.work > MOST_WORK || cells > MOST_CELLS {
            self.undecided += in_danger;
            return false;
        }
        self.round += 1;
        true
    }

    async fn follow_apart(&mut self, mut foes: Vec<Foe>) {
        let (stances, heals) = (Rc::clone(&self.stances), foes.len() > 1);
        let (first, second) = (self.first.value(), (!self.first).value());
        let mut grid = vec![Mass::default(); stances.len()];
        grid[0] = Mass::at(0, 1.0);
        while self.goes_on(&mut grid, 1, (0, 1)) {
            let kill = self.strike_foes(&mut foes, &stances[0].strike, heals);
            let mut after = vec![Mass::default(); stances.len()];
            for (row, stance) in grid.iter().zip(stances.iter()).filter(|(row, _)| !row.is_empty()) {
                self.win(row, first * kill.value());
                let defeat = self.make_moves(row, &stance.moves, 1.0, &mut after, (1, 0));
                self.lose(defeat * (second + first * (!kill).value()));
                self.spend(cost(row, &stance.moves)).await;
            }
            for (row, after) in grid.iter_mut().zip(&after) {
                self.win(after, second * kill.value());
                *row = Mass::default();
                row.add(after, (!kill).value());
            }
            self.spend(foes.iter().map(|foe| 200 + foe.wounds.len() * stances[0].strike.mass().len()).sum()).await;
        }
        let standing: f64 = foes.iter().map(|foe| foe.wounds.total()).sum();
        let mut safe = Mass::default();
        for index in (0..stances.len()).filter(|&index| stances[index].is_safe(index)) {
            safe.add(&grid[index], 1.0);
        }
        for foe in foes.iter().filter(|_| !safe.is_empty()) {
            let rest = self.rest_of_fight(&stances[0].strike, foe.hp, heals).await;
            for (wounds, weight) in foe.wounds.iter() {
                self.settle(&safe, weight / standing, rest[wounds]);
            }
        }
    }

    /// Strikes and heals the monsters that still stand. Returns the chance that the strike kills one.
    fn strike_foes(&self, foes: &mut [Foe], strike: &Distribution, heals: bool) -> Chance {
        let (mut killed, mut standing) = (0.0, 0.0);
        for foe in foes {
            let mut struck = Mass::default();
            killed += struck.add_moved(&foe.wounds, strike.mass(), 1.0, foe.hp);
            struck.trim(1e-60);
            standing += struck.total();
            if heals {
                foe.wounds = Mass::default();
                for (wounds, weight) in struck.iter() {
                    foe.wounds.add_at(self.healed(wounds, foe.hp), weight);
                }
            } else {
                foe.wounds = struck;
            }
        }
        Chance::weighed(killed, standing)
    }

    async fn follow_jointly(&mut self, foe: &Foe, heals: bool, part: (usize, usize)) {
        let (stances, width) = (Rc::clone(&self.stances), foe.hp);
        let empty = || vec![Mass::default(); stances.len() * width];
        let mut breaths: Vec<Option<Vec<Move>>> = vec![None; stances.len() * width];
        let mut grid = empty();
        for (wounds, weight) in foe.wounds.iter() {
            grid[wounds] = Mass::at(0, weight);
        }
        self.round = 0;
        while self.goes_on(&mut grid, width, part) {
            let (live, ended_before) = (grid.iter().map(Mass::total).sum::<f64>(), self.ended.get(self.round));
            let mut next = empty();
            let mut unchecked_work = 0;
            for (character_first, share) in [(true, self.first.value()), (false, (!self.first).value())] {
                let mut between = empty();
                for (strikes, share, opening) in [(character_first, share, true), (!character_first, 1.0, false)] {
                    let taken = if opening { Vec::new() } else { std::mem::take(&mut between) };
                    let (from, to) = if opening { (&grid, &mut between) } else { (&taken, &mut next) };
                    for (index, row) in from.iter().enumerate().filter(|(_, row)| share > 0.0 && !row.is_empty()) {
                        let (stance, wounds) = (&stances[index / width], index % width);
                        // Work is at least the cells that it adds, so they need counting only now and then.
                        let spread =
                            if strikes { row.len() * stance.strike.mass().len().min(width - wounds) } else { 0 };
                        if unchecked_work + spread > MOST_CELLS_IN_A_ROUND / 4 {
                            unchecked_work = 0;
                            if to.iter().map(Mass::len).sum::<usize>().max(spread) > MOST_CELLS_IN_A_ROUND {
                                self.undecided += (live - (self.ended.get(self.round) - ended_before)).max(0.0);
                                return;
                            }
                        }
                        let work = if strikes {
                            self.strike_row(row, &stance.strike, share, &mut to[index..index - wounds + width])
                        } else {
                            let breath =
                                breaths[index].get_or_insert_with(|| stance.breath_moves(self.duel, width - wounds));
                            let defeat = self.make_moves(row, &stance.moves, share, to, (width, wounds))
                                + self.make_moves(row, breath, share, to, (width, wounds));
                            self.lose(defeat);
                            let work = cost(row, &stance.moves) + cost(row, breath);
                            // Big monsters' breaths are not kept: together they would outweigh the grid.
                            breaths[index].take_if(|_| width > 300);
                            work
                        };
                        unchecked_work += work;
                        self.spend(work).await;
                    }
                }
            }
            grid = if heals { self.heal_grid(next, width) } else { next };
            self.spend(grid.len() * 20).await;
        }
        for (index, rows) in grid.chunks(width).enumerate() {
            if stances[index].is_safe(index) && rows.iter().any(|row| !row.is_empty()) {
                let rest = self.rest_of_fight(&stances[index].strike, width, heals).await;
                for (row, rest) in rows.iter().zip(rest) {
                    self.settle(row, 1.0, rest);
                }
            }
        }
    }

    /// `ahead` is the row's place in the next grid and every deeper wound. Returns the work done.
    fn strike_row(&mut self, row: &Mass, strike: &Distribution, share: f64, ahead: &mut [Mass]) -> usize {
        let (mut kill, mut work) = (0.0, strike.mass().len());
        for (damage, weight) in strike.iter() {
            match ahead.get_mut(damage) {
                Some(target) => {
                    target.add(row, weight * share);
                    work += row.len() + 30;
                }
                None => kill += weight,
            }
        }
        if kill > 0.0 {
            self.win(row, kill * share);
        }
        work
    }

    fn heal_grid(&self, grid: Grid, width: usize) -> Grid {
        let mut healed = vec![Mass::default(); grid.len()];
        for (index, row) in grid.into_iter().enumerate() {
            healed[index - index % width + self.healed(index % width, width)].add(&row, 1.0);
        }
        healed
    }

    /// Against a monster that can do no harm: for each number of its wounds, the chance to kill it and the mean rounds.
    async fn rest_of_fight(&self, strike: &Distribution, hp: usize, heals: bool) -> Vec<(f64, f64)> {
        // States count HP, not wounds: few moves then lead upwards, and the chain is quick to solve.
        let mut chain = Chain::new(hp);
        for wounds in 0..hp {
            self.pace.spend(20 * strike.mass().len() + hp).await;
            for (damage, weight) in strike.iter() {
                let after = match wounds + damage {
                    after if after >= hp => hp,
                    after if heals => hp - 1 - self.healed(after, hp),
                    after => hp - 1 - after,
                };
                chain.add(hp - 1 - wounds, after, weight);
            }
        }
        let rewards = vec![chain.exits(), vec![1.0; hp]];
        let totals = chain.paced_totals(rewards, self.pace).await;
        totals[0].iter().copied().zip(totals[1].iter().copied()).rev().collect()
    }

    fn settle(&mut self, row: &Mass, share: f64, (kill, rounds): (f64, f64)) {
        let weight = row.total() * share;
        self.won.add(row, share * kill);
        if rounds.is_finite() {
            self.late_rounds += weight * (self.round as f64 + rounds);
        } else {
            self.stalemate += weight * (1.0 - kill);
        }
    }

    /// Whether the character's best blows, every round, would bring the weakest such monster down.
    fn can_win(&self) -> bool {
        let hp = self.duel.monster.base_hp as usize + 1;
        let best = self.stances.iter().map(|stance| stance.strike.max()).max().unwrap_or(0);
        let explodes = self.duel.monster.usable_ability().is_some_and(|ability| ability.kills_its_user());
        explodes
            || (0..hp).try_fold(0, |wounds, _| (wounds + best < hp).then(|| self.healed(wounds + best, hp))).is_none()
    }

    fn outcome(self) -> Outcome {
        let (won, unseen) = (self.won.total(), self.dropped + self.undecided);
        // Below the tolerance the digits are incomplete, so such a chance is only "possible".
        let shown = if unseen > 0.0 && won < 5.0 * self.tolerance { 0.0 } else { won };
        let in_danger = (0..self.stances.len()).any(|index| !self.stances[index].is_safe(index));
        let win = Chance::weighed(shown, self.lost + self.stalemate + self.undecided)
            .possible_if(won > 0.0 || (unseen > 0.0 && self.can_win()))
            .uncertain_if(unseen > 0.0 && in_danger);
        let rounds = self.late_rounds + self.ended.iter().map(|(round, weight)| round as f64 * weight).sum::<f64>();
        let mut hp_left = Mass::default();
        for (wounds, weight) in self.won.iter() {
            hp_left.add_at(self.hp() - wounds, weight);
        }
        let rounds_mean = if self.stalemate > 0.0 { f64::INFINITY } else { rounds };
        Outcome { win, stalemate: self.stalemate, undecided: self.undecided, rounds_mean, rounds: self.ended, hp_left }
    }
}

fn cost(row: &Mass, moves: &[Move]) -> usize {
    moves.iter().map(|step| 50 + step.damage.len() * (row.len() + 10)).sum()
}
