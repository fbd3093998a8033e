//! What many fights add up to.

use super::play::{Battle, Ending, MOST_ATTACKS, State};
use odds::{Chance, Dice, Pace};

/// One contender's part. The arrays follow its order of attacks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub hp_lost: f64,
    pub uses: [f64; MOST_ATTACKS],
    pub dealt: [f64; MOST_ATTACKS],
    /// The fights in which the attack's effect took hold.
    pub afflicted: [f64; MOST_ATTACKS],
}

impl Totals {
    fn add(&mut self, state: &State, full_hp: f64, attacks: usize) {
        // Damage over time never takes the last point.
        let left = if state.hp > 0.0 { (state.hp - state.lingering).max(1.0) } else { 0.0 };
        self.hp_lost += full_hp - left;
        for place in 0..attacks {
            self.uses[place] += state.uses[place];
            self.dealt[place] += state.dealt[place];
            self.afflicted[place] += f64::from(state.has_afflicted[place]);
        }
    }
}

/// Sums, with the dice that go on from them.
pub struct Tally {
    dice: Dice,
    pub fights: usize,
    pub wins: usize,
    pub draws: usize,
    /// The work that they took.
    pub events: usize,
    /// Over the fights that were won.
    pub seconds: f64,
    pub player: Totals,
    pub servitor: Totals,
    pub joined: f64,
    /// The least share of its HP that the player had left when one ended.
    pub closest: f64,
    /// Over all fights: the first opponent's part, and the seconds.
    pub opponent: Totals,
    all_seconds: f64,
}

impl Tally {
    pub fn new(seed: u64) -> Self {
        let none = Totals::default();
        Self {
            dice: Dice::new(seed),
            fights: 0,
            wins: 0,
            draws: 0,
            events: 0,
            seconds: 0.0,
            player: none,
            servitor: none,
            joined: 0.0,
            closest: 1.0,
            opponent: none,
            all_seconds: 0.0,
        }
    }

    /// Plays on until there have been so many fights, or so many events.
    pub async fn play(&mut self, battle: &mut Battle<'_>, fights: usize, events: usize, pace: &Pace) {
        /// An event costs about as much as so many multiplications.
        const EVENT_WORK: usize = 40;
        while self.fights < fights && self.events < events {
            let before = self.events;
            self.add_one(battle);
            pace.spend(EVENT_WORK * (self.events - before)).await;
        }
    }

    fn add_one(&mut self, battle: &mut Battle) {
        // One who may join does so in just that share of the fights, which leaves less to the dice.
        let joined_in = |fights: usize| (fights as f64 * battle.last_joins).round();
        let joins = joined_in(self.fights + 1) > joined_in(self.fights);
        let (ending, events) = battle.fight(joins, &mut self.dice);
        let add = |totals: &mut Totals, who: usize| {
            totals.add(&battle.states[who], battle.contenders[who].hp, battle.contenders[who].order.len());
        };
        let player = battle.ours - 1;
        self.fights += 1;
        self.events += events;
        self.all_seconds += battle.now;
        self.closest = self.closest.min(battle.states[player].hp / battle.contenders[player].hp);
        add(&mut self.opponent, battle.ours);
        match ending {
            Ending::NotWon => {}
            Ending::Drawn => self.draws += 1,
            Ending::Won => {
                self.wins += 1;
                self.seconds += battle.now;
                self.joined += f64::from(joins);
                add(&mut self.player, player);
                if player > 0 {
                    add(&mut self.servitor, 0);
                }
            }
        }
    }

    pub fn losses(&self) -> usize {
        self.fights - self.wins - self.draws
    }

    pub fn share(&self, count: usize) -> Chance {
        Chance::weighed(count as f64, (self.fights - count) as f64)
    }

    pub fn win(&self) -> Chance {
        self.share(self.wins)
    }

    /// A sum's mean over the fights that were won; nothing if none was.
    pub fn per_win(&self, sum: f64) -> Option<f64> {
        (self.wins > 0).then(|| sum / self.wins as f64)
    }

    /// The HP that the first opponent loses a second, whether the fight is won or not.
    pub fn progress(&self) -> f64 {
        self.opponent.hp_lost / self.all_seconds.max(1e-9)
    }
}
