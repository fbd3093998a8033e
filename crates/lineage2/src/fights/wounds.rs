//! The distribution of the damage that a living target has taken.
//!
//! Until a lethal, damage that goes through CP and damage that skips it are independent sums, so each is one list. A
//! lethal leaves at most 1 CP, and from then on only HP is followed.

use super::skill::Action;
use odds::Mass;

/// Weight below this is dropped from the edges.
const FLOOR: f64 = 1e-18;

/// An action, with its damage counted in the grid's cells.
pub(crate) struct Blow {
    pub damage: Mass,
    pub hit: f64,
    pub half: f64,
    pub full: f64,
    pub ignores_cp: bool,
}

impl Blow {
    /// Each amount is split between its two neighbours on the grid, in the proportion that keeps its mean.
    pub fn new(action: &Action, total: f64, unit: f64) -> Self {
        let mut damage = Mass::default();
        for &(amount, chance) in &action.strike.damage {
            let cells = if amount as f64 >= total { (total / unit).ceil() + 1.0 } else { amount as f64 / unit };
            damage.add_at(cells as usize, chance * (1.0 - cells.fract()));
            damage.add_at(cells as usize + 1, chance * cells.fract());
        }
        let [hit, half, full] =
            [action.strike.hit, action.half_lethal, action.full_lethal].map(|chance| chance.value());
        Self { damage, hit, half, full, ignores_cp: action.ignores_cp }
    }
}

pub(crate) struct Wounds {
    hp: usize,
    cp: usize,
    is_player: bool,
    /// Whether a cell is a single point, so that the last point of CP can be told apart.
    exact: bool,
    /// While there is CP and has been no lethal: the damage that went through CP, and that which skipped it.
    through: Mass,
    direct: Mass,
    /// Otherwise: the HP lost, with no CP left and with one.
    lost: [Mass; 2],
}

fn moved(source: &Mass, steps: &Mass, factor: f64, limit: usize) -> Mass {
    let mut moved = Mass::default();
    moved.add_moved(source, steps, factor, limit);
    moved
}

impl Wounds {
    pub fn new(hp: f64, cp: f64, is_player: bool, unit: f64) -> Self {
        let (total, hp) = (((hp + cp) / unit).ceil() as usize, (hp / unit).ceil() as usize);
        let (whole, none) = (Mass::at(0, 1.0), Mass::default());
        let (through, lost) = if total > hp { (whole.clone(), none.clone()) } else { (none.clone(), whole.clone()) };
        Self { hp, cp: total - hp, is_player, exact: unit == 1.0, through, direct: whole, lost: [lost, none] }
    }

    /// The cells that a blow has to work through.
    pub fn width(&self) -> usize {
        self.through.len() + self.direct.len() + self.lost[0].len() + self.lost[1].len()
    }

    pub fn alive(&self) -> f64 {
        let (mut below, mut edge, mut shielded) = (0.0, self.through.start(), 0.0);
        for direct in (self.direct.start()..self.direct.end()).rev() {
            while edge < self.through.end().min(self.cp + self.hp - direct) {
                below += self.through.get(edge);
                edge += 1;
            }
            shielded += self.direct.get(direct) * below;
        }
        shielded + self.lost[0].total() + self.lost[1].total()
    }

    pub fn take(&mut self, blow: &Blow) {
        let plain = (1.0 - blow.half - blow.full).max(0.0);
        let mut struck = self.lost.each_ref().map(|_| Mass::default());
        struck[0].add_moved(&self.lost[0], &blow.damage, blow.hit, self.hp);
        if blow.ignores_cp {
            struck[1].add_moved(&self.lost[1], &blow.damage, blow.hit, self.hp);
        } else if !self.lost[1].is_empty() {
            struck[0].add_moved(&self.lost[1], &blow.damage.mapped(|amount| amount - 1), blow.hit, self.hp);
        }
        let shielded = self.take_shielded(blow, plain);
        for (cp, lost) in self.lost.iter_mut().enumerate() {
            let mut next = Mass::default();
            next.add(lost, 1.0 - blow.hit);
            next.add(&struck[cp], plain);
            if blow.half + blow.full > 0.0 {
                struck[cp].add(&shielded[cp], 1.0);
                let halved = |lost: usize| if self.is_player { lost } else { self.hp - (self.hp - lost).div_ceil(2) };
                next.add(&struck[cp].mapped(halved), blow.half);
                next.add_at(self.hp - 1, struck[cp].total() * blow.full);
            }
            next.trim(FLOOR);
            *lost = next;
        }
    }

    /// Takes the blow where there has been no lethal. For one that may be lethal, returns the HP that its survivors
    /// have lost, by whether they have CP left.
    fn take_shielded(&mut self, blow: &Blow, plain: f64) -> [Mass; 2] {
        let mut survivors = [Mass::default(), Mass::default()];
        if self.through.is_empty() {
            return survivors;
        }
        let (sum, limit) = if blow.ignores_cp { (&self.direct, self.hp) } else { (&self.through, self.cp + self.hp) };
        let struck = moved(sum, &blow.damage, blow.hit, limit);
        let mut next = Mass::default();
        next.add(sum, 1.0 - blow.hit);
        next.add(&struck, plain);
        next.trim(FLOOR);
        if blow.half + blow.full > 0.0 {
            let (through, direct) = if blow.ignores_cp { (&self.through, &struck) } else { (&struck, &self.direct) };
            let (mut past_cp, mut within_cp) = (Mass::default(), 0.0);
            for (taken, weight) in through.iter() {
                taken.checked_sub(self.cp).map_or_else(|| within_cp += weight, |past| past_cp.add_at(past, weight));
            }
            survivors[0] = moved(&past_cp, direct, 1.0, self.hp);
            survivors[usize::from(self.exact)].add(direct, within_cp);
        }
        *(if blow.ignores_cp { &mut self.direct } else { &mut self.through }) = next;
        survivors
    }
}
