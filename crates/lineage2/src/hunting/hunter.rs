//! A build that kills one monster after another, each in the way that serves its aim best.

use super::conditions::{Aim, Conditions, Gain};
use super::spending::{Prey, Spending, Toll};
use crate::catalogue::{Active, Monster, MonsterId, Servitor};
use crate::character::build::Build;
use crate::character::sheet::Sheet;
use crate::fights::arsenal::{Arsenal, Way};
use crate::fights::battle::Tally;
use crate::fights::combatant::Combatant;
use crate::fights::encounter::{Company, Encounter, Rival};
use crate::items::reward::Reward;
use odds::{Chance, Pace};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A monster is safe from this chance to win.
pub const SAFE: f64 = 0.99;
/// See [`Encounter::finalists`].
const GLANCE: [(usize, usize); 1] = [(usize::MAX, 2)];
const ROUNDS: [(usize, usize); 3] = [GLANCE[0], (8, 10), (3, 40)];
const NEARLY_SAFE: f64 = 0.9;
const SAFETY_ROUNDS: [(usize, usize); 3] = [(usize::MAX, 12), (6, 80), (2, 300)];
/// The fights of the way that is chosen, and of one that leaves it in doubt whether the monster is safe.
const FIGHTS: usize = 120;
const FIGHTS_IN_DOUBT: usize = 1000;
/// A fight that ends with less than this share of HP was a close one.
const CLOSE: f64 = 0.25;
/// A way that seems better by a smaller share is not worth more fights.
const CLEARLY: f64 = 0.02;

/// A monster with its usual company, as the build hunts it.
#[derive(Debug)]
pub struct Fight {
    pub monster: &'static Monster,
    /// Empty for swings alone.
    pub skills: Vec<Active>,
    pub servitor: Option<&'static Servitor>,
    pub win: Chance,
    /// How many were played.
    pub fights: usize,
    pub lacks_mp: bool,
    /// Of the kills, those that come with minions. One who joins in brings none.
    pub led_share: f64,
    pub gain: Gain,
    /// Nothing if no fight was won.
    pub toll: Option<Toll>,
}

impl Fight {
    pub fn is_safe(&self) -> bool {
        self.win.value() >= SAFE && !self.lacks_mp
    }

    pub fn cycle(&self) -> f64 {
        self.toll.map_or(f64::INFINITY, |toll| toll.cycle)
    }

    /// Hunted alone, where respawn allows at `most` so many.
    pub fn kills_an_hour(&self, most: f64) -> f64 {
        most.min(3600.0 / self.cycle())
    }

    /// Of one kill: all that it gives, less all that it uses up.
    pub fn income(&self) -> f64 {
        self.gain.worth() - self.costs()
    }

    pub fn costs(&self) -> f64 {
        self.toll.map_or(0.0, |toll| toll.costs.total())
    }

    pub fn gives(&self, aim: Aim) -> f64 {
        match aim {
            Aim::Experience => self.gain.exp,
            Aim::Income => self.income(),
        }
    }
}

pub struct Hunter {
    pub build: Build,
    pub conditions: Conditions,
    pub aim: Aim,
    arsenal: Arsenal,
    spending: Spending,
    fights: RefCell<BTreeMap<MonsterId, Rc<Fight>>>,
}

/// One monster, while its way is being chosen.
struct Trial<'a> {
    hunter: &'a Hunter,
    monster: &'static Monster,
    encounter: Encounter<'a>,
    /// Its own and all of its minions', with no servitor to share them.
    own_gain: Gain,
    minions_gain: Gain,
}

impl Hunter {
    pub fn new(build: Build, conditions: Conditions, aim: Aim) -> Self {
        let sheet = Sheet::new(&build, &conditions.setting);
        let arsenal = Arsenal::new(&sheet, conditions.formulas, conditions.rules, false);
        let spending = Spending::new(&sheet, &arsenal, &conditions);
        Self { build, conditions, aim, arsenal, spending, fights: RefCell::default() }
    }

    pub fn spoils(&self) -> bool {
        self.spending.spoils()
    }

    /// If it were spoiled.
    pub(super) fn spoil_chance(&self, monster: &Monster) -> f64 {
        self.spending.spoil_chance(monster)
    }

    /// Of one kill and its minions, with no servitor.
    pub(super) fn experience_of(&self, monster: &'static Monster) -> f64 {
        let reward = |member| Reward::of(member, self.build.level, self.conditions.reward_rates);
        monster.band(self.conditions.world, 1.0).map(|(member, count)| count * reward(member).exp).sum()
    }

    /// What so many of each give, whatever the way.
    pub(super) fn gain(&self, killed: impl Iterator<Item = (&'static Monster, f64)>) -> Gain {
        let (level, prices) = (self.build.level, self.conditions.prices());
        let of_one = |monster: &Monster| {
            let Reward { exp, sp, adena, ancient_adena } = Reward::of(monster, level, self.conditions.reward_rates);
            let sold = |is_spoil| -> f64 {
                self.conditions
                    .items(monster, level, is_spoil)
                    .map(|haul| haul.pieces * prices.when_sold(haul.item))
                    .sum()
            };
            let spoil = if self.spoils() { self.spending.spoil_chance(monster) * sold(true) } else { 0.0 };
            Gain { exp, sp, adena, ancient_adena, loot: sold(false), spoil }
        };
        killed.fold(Gain::default(), |sum, (monster, count)| sum.plus(of_one(monster), count))
    }

    /// Each monster is fought once.
    pub async fn fight(&self, monster: &'static Monster, pace: &Pace) -> Rc<Fight> {
        if let Some(known) = self.fights.borrow().get(&monster.id) {
            return Rc::clone(known);
        }
        let trial = Trial::new(self, monster);
        let mut rivals = trial.finalists(&ROUNDS, pace).await.into_iter();
        let mut best = trial.proved(rivals.next().expect("there is always a way"), pace).await;
        // More fights may show the favourite to be worse than it seemed, or unsafe.
        for rival in rivals {
            if rival.merit > best.merit + CLEARLY * best.merit.abs() {
                let rival = trial.proved(rival, pace).await;
                best = if rival.merit > best.merit { rival } else { best };
            }
        }
        // The quick ways may have crowded out a safer one.
        if (NEARLY_SAFE..SAFE).contains(&best.tally.win().value()) {
            let way = trial.encounter.best_way(&SAFETY_ROUNDS, pace).await;
            let rival = trial.proved(Rival { way, tally: Box::new(trial.encounter.tally()), merit: 0.0 }, pace).await;
            best = if rival.merit > best.merit { rival } else { best };
        }
        let fight = Rc::new(trial.outcome(best.way, &best.tally));
        self.fights.borrow_mut().insert(monster.id, Rc::clone(&fight));
        fight
    }

    /// From a few fights of each way. As the luckiest of them is taken, it errs on the hopeful side.
    pub(super) async fn glance(&self, monster: &'static Monster, pace: &Pace) -> Rc<Fight> {
        let trial = Trial::new(self, monster);
        let best = &trial.finalists(&GLANCE, pace).await[0];
        Rc::new(trial.outcome(best.way, &best.tally))
    }
}

impl<'a> Trial<'a> {
    fn new(hunter: &'a Hunter, monster: &'static Monster) -> Self {
        let (target, head_start) = (Combatant::monster(monster), hunter.build.hunt.head_start);
        Self {
            hunter,
            monster,
            encounter: Encounter::with_monster(&hunter.arsenal, target, Some(monster), Company::Usual, head_start),
            own_gain: hunter.gain([(monster, 1.0)].into_iter()),
            minions_gain: hunter.gain(monster.minions(hunter.conditions.world)),
        }
    }

    fn outcome(&self, way: &Way, tally: &Tally) -> Fight {
        let Hunter { arsenal, spending, conditions, build, .. } = self.hunter;
        let servitor = way.servitor.map(|place| arsenal.servitors[place].servitor);
        let kept = 1.0 - servitor.map_or(0.0, |servitor| servitor.exp_penalty / 100.0);
        let led_share = 1.0 / (1.0 + self.encounter.helper_chance(way));
        let band = || self.monster.band(conditions.world, led_share);
        let prey = Prey {
            bodies: band().map(|(_, count)| count).sum(),
            herbs: band().filter(|(member, _)| member.habits.drops_herbs).map(|(_, count)| count).sum(),
            may_be_joined: self.monster.habits.helpers > 0.0,
        };
        let gain = self.own_gain.plus(self.minions_gain, led_share);
        let toll = spending.toll(&prey, way, tally, arsenal, conditions);
        let potion = conditions.mana_potion;
        let drunk = tally.per_win(tally.seconds).unwrap_or(0.0) / potion.reuse_seconds * potion.mp;
        Fight {
            monster: self.monster,
            skills: arsenal.skills(way),
            servitor,
            win: tally.win(),
            fights: tally.fights,
            lacks_mp: build.hunt.rests && self.encounter.mp(way, tally) > arsenal.player.mp + drunk,
            led_share,
            gain: Gain { exp: gain.exp * kept, sp: gain.sp * kept, ..gain },
            toll,
        }
    }

    /// Any safe way comes before any other.
    fn merit(&self, way: &Way, tally: &Tally) -> f64 {
        /// Below what any safe way gives or costs a second.
        const UNSAFE: f64 = -1e12;
        let fight = self.outcome(way, tally);
        if !fight.is_safe() {
            // Among the unsafe, one with MP enough comes first, and then the likelier win.
            return UNSAFE * (2.0 + f64::from(fight.lacks_mp) - fight.win.value());
        }
        fight.gives(self.hunter.aim) / fight.cycle()
    }

    async fn finalists(&self, rounds: &[(usize, usize)], pace: &Pace) -> Vec<Rival<'a>> {
        /// Aiming every move, and pricing the loot.
        const PREPARING: usize = 20_000;
        pace.spend(PREPARING).await;
        self.encounter.finalists(rounds, |way, tally| self.merit(way, tally), pace).await
    }

    /// With enough fights to tell whether it is safe.
    async fn proved(&self, Rival { way, mut tally, .. }: Rival<'a>, pace: &Pace) -> Rival<'a> {
        self.encounter.play(way, FIGHTS, &mut tally, pace).await;
        // The doubt is over once more have been lost than a safe monster may be of all.
        let most_lost = (FIGHTS_IN_DOUBT as f64 * (1.0 - SAFE)).round() as usize;
        for fights in (2 * FIGHTS..FIGHTS_IN_DOUBT).step_by(FIGHTS).chain([FIGHTS_IN_DOUBT]) {
            if tally.closest < CLOSE && tally.losses() <= most_lost {
                self.encounter.play(way, fights, &mut tally, pace).await;
            }
        }
        Rival { way, merit: self.merit(way, &tally), tally }
    }
}
