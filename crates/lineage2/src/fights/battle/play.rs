//! The event loop.

use super::attack::{Attack, Damage, Hold, Shot};
use crate::catalogue::{Distance, SkillUse, Trigger};
use odds::Dice;

/// A monster has up to seven skills, and its swing.
pub const MOST_ATTACKS: usize = 8;
/// A longer fight is not won.
pub const MOST_SECONDS: f64 = 600.0;
/// However fast both sides are, a fight with more actions than this is not won either.
const MOST_EVENTS: usize = 20_000;
/// Two moments closer than this are one.
const INSTANT: f64 = 1e-9;

#[derive(Clone, Default)]
pub struct Contender<'a> {
    pub hp: f64,
    /// Only against another player.
    pub cp: f64,
    pub is_player: bool,
    /// When it notices the fight, when it begins to act, and when it has come near.
    pub wakes: f64,
    pub begins: f64,
    pub far_until: f64,
    /// Its chances to load a soulshot and a spiritshot, each time that it is damaged.
    pub loads: [f64; 2],
    /// What it can do to each member of the other side.
    pub attacks: Vec<&'a [Attack]>,
    /// Which of those it uses, by priority.
    pub order: &'a [usize],
}

/// A contender during one fight. The arrays follow its order of attacks.
#[derive(Clone, Copy, Default)]
pub(super) struct State {
    pub hp: f64,
    cp: f64,
    /// When it next acts, and the attack that lands then.
    next: f64,
    doing: Option<usize>,
    stunned_until: f64,
    asleep_until: f64,
    ready_at: [f64; MOST_ATTACKS],
    effect_until: [f64; MOST_ATTACKS],
    is_wanted: [bool; MOST_ATTACKS],
    is_loaded: [bool; 2],
    /// The damage over time that it has taken on.
    pub lingering: f64,
    pub uses: [f64; MOST_ATTACKS],
    pub dealt: [f64; MOST_ATTACKS],
    pub has_afflicted: [bool; MOST_ATTACKS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Won,
    Drawn,
    NotWon,
}

pub struct Battle<'a> {
    /// Our side, with the player last, and then theirs.
    pub(super) contenders: Vec<Contender<'a>>,
    pub(super) ours: usize,
    pub(super) states: Vec<State>,
    /// Between players, killing hits that land together are a draw. Against monsters the player wins a tie.
    is_duel: bool,
    /// The chance that the last of theirs takes part.
    pub(super) last_joins: f64,
    pub(super) now: f64,
    /// The first of each side that still stands.
    front: [usize; 2],
}

impl<'a> Battle<'a> {
    pub fn new(mut ours: Vec<Contender<'a>>, theirs: Vec<Contender<'a>>, last_joins: f64) -> Self {
        let (count, is_duel) = (ours.len(), theirs[0].is_player);
        ours.extend(theirs);
        Self { contenders: ours, ours: count, states: Vec::new(), is_duel, last_joins, now: 0.0, front: [0, count] }
    }

    /// Gives how it ended, and how many events that took.
    pub(super) fn fight(&mut self, with_last: bool, dice: &mut Dice) -> (Ending, usize) {
        let present = self.contenders.len() - usize::from(!with_last);
        (self.now, self.front) = (0.0, [0, self.ours]);
        self.states.clear();
        for who in 0..present {
            let Contender { hp, cp, begins, wakes, .. } = self.contenders[who];
            self.states.push(State { hp, cp, next: begins, ..State::default() });
            self.provoke(who, Trigger::Opening, wakes, dice);
        }
        for events in 1..=MOST_EVENTS {
            let who = self.first_to_act();
            if self.states[who].next > MOST_SECONDS {
                self.now = MOST_SECONDS;
                return (Ending::NotWon, events);
            }
            self.now = self.states[who].next;
            self.land(who, dice);
            if self.front[1] == present {
                if self.is_duel && self.is_landing(self.ours) {
                    self.land(self.ours, dice);
                }
                return (if self.front[0] == self.ours { Ending::Drawn } else { Ending::Won }, events);
            } else if self.front[0] == self.ours {
                return (Ending::NotWon, events);
            }
            self.begin(who);
        }
        (Ending::NotWon, MOST_EVENTS)
    }

    fn first_to_act(&self) -> usize {
        let mut first = self.front[0];
        for who in first + 1..self.states.len() {
            if self.states[who].hp > 0.0 && self.states[who].next < self.states[first].next - INSTANT {
                first = who;
            }
        }
        first
    }

    fn is_landing(&self, who: usize) -> bool {
        self.states[who].doing.is_some() && self.states[who].next <= self.now + INSTANT
    }

    fn target_of(&self, who: usize) -> usize {
        self.front[usize::from(who < self.ours)]
    }

    /// The attack at a place in a contender's order, against its present target.
    fn attack(&self, who: usize, place: usize) -> &'a Attack {
        let contender = &self.contenders[who];
        let opponent = if who < self.ours { self.front[1] - self.ours } else { self.front[0] };
        &contender.attacks[opponent][contender.order[place]]
    }

    fn fits(&self, who: usize, place: usize, habit: &SkillUse, at: f64) -> bool {
        let (contender, state) = (&self.contenders[who], &self.states[who]);
        let distance = if at < contender.far_until - INSTANT { Distance::Far } else { Distance::Near };
        habit.distance.is_none_or(|needed| needed == distance)
            && habit.hp_below.is_none_or(|percent| 100.0 * state.hp < percent * contender.hp)
            && !(habit.once && state.uses[place] > 0.0)
    }

    /// A monster may come to want the skills that have this trigger.
    fn provoke(&mut self, who: usize, trigger: Trigger, at: f64, dice: &mut Dice) {
        for place in 0..self.contenders[who].order.len() {
            if let Some(habit) = &self.attack(who, place).habit
                && habit.trigger == trigger
                && self.fits(who, place, habit, at)
                && dice.happens(habit.percent / 100.0)
            {
                self.states[who].is_wanted[place] = true;
            }
        }
    }

    /// Never, for a skill that a monster does not want.
    fn available_at(&self, who: usize, place: usize) -> f64 {
        let (attack, state) = (self.attack(who, place), &self.states[who]);
        let is_wanted = match &attack.habit {
            Some(habit) if habit.trigger == Trigger::Always => self.fits(who, place, habit, self.now),
            Some(_) => state.is_wanted[place],
            None => true,
        };
        let skill = attack.same_as.unwrap_or(place);
        let wears_off = match &attack.affliction {
            Some(affliction) if affliction.hold == Some(Hold::Sleep) => self.states[self.target_of(who)].asleep_until,
            _ => state.effect_until[skill],
        };
        if is_wanted { state.ready_at[skill].max(wears_off) } else { f64::INFINITY }
    }

    /// Begins the first attack that is available, or waits for one.
    fn begin(&mut self, who: usize) {
        let free_at = self.free_at(who);
        let mut soonest = f64::INFINITY;
        for place in 0..self.contenders[who].order.len() {
            let available = self.available_at(who, place).max(free_at);
            if available <= self.now + INSTANT {
                return self.start(who, place, self.now);
            }
            soonest = soonest.min(available);
        }
        self.states[who].next = soonest;
    }

    fn start(&mut self, who: usize, place: usize, at: f64) {
        let (attack, state) = (self.attack(who, place), &mut self.states[who]);
        state.ready_at[attack.same_as.unwrap_or(place)] = at + attack.reuse;
        state.doing = Some(place);
        state.next = at + attack.seconds;
    }

    fn free_at(&self, who: usize) -> f64 {
        let state = &self.states[who];
        self.now.max(state.stunned_until).max(state.asleep_until).max(self.contenders[who].begins)
    }

    /// After a hold has begun or ended: what it was doing starts again once it is free.
    fn interrupt(&mut self, who: usize) {
        match self.states[who].doing {
            // Neither of two players is the first to act.
            Some(_) if self.is_duel && self.is_landing(who) => {}
            Some(place) => self.start(who, place, self.free_at(who)),
            None => self.states[who].next = self.free_at(who),
        }
    }

    fn land(&mut self, who: usize, dice: &mut Dice) {
        let Some(place) = self.states[who].doing.take() else { return };
        let (attack, target) = (self.attack(who, place), self.target_of(who));
        let dealt = attack.damage.as_ref().map_or(0.0, |damage| self.strike(who, target, damage, dice));
        let state = &mut self.states[who];
        state.is_wanted[place] = false;
        state.uses[place] += 1.0;
        state.dealt[place] += dealt;
        state.hp = self.contenders[who].hp.min(state.hp + attack.heal + attack.drain * dealt);
        if self.states[target].hp <= 0.0 {
            self.front[usize::from(who < self.ours)] += 1;
        } else if let Some(affliction) = &attack.affliction
            && dice.happens(affliction.chance)
        {
            let until = self.now + affliction.seconds;
            self.states[who].effect_until[attack.same_as.unwrap_or(place)] = until;
            self.states[who].has_afflicted[place] = true;
            let victim = &mut self.states[target];
            victim.lingering += affliction.lingering;
            match affliction.hold {
                Some(Hold::Stun) => victim.stunned_until = victim.stunned_until.max(until),
                Some(Hold::Sleep) => victim.asleep_until = until,
                None => return,
            }
            self.interrupt(target);
        }
    }

    /// Gives the damage dealt.
    fn strike(&mut self, who: usize, target: usize, damage: &Damage, dice: &mut Dice) -> f64 {
        let boost = match damage.shot {
            Some((shot, boost)) if std::mem::take(&mut self.states[who].is_loaded[shot as usize]) => boost,
            _ => 1.0,
        };
        let Some(amount) = damage.roll(boost, dice) else { return 0.0 };
        let (contender, victim) = (&self.contenders[target], &mut self.states[target]);
        let absorbed = if damage.ignores_cp { 0.0 } else { amount.min(victim.cp) };
        victim.cp -= absorbed;
        victim.hp -= amount - absorbed;
        if victim.hp <= 0.0 {
            return amount;
        }
        if dice.happens(damage.full_lethal) {
            (victim.hp, victim.cp) = (1.0, victim.cp.min(1.0));
        } else if dice.happens(damage.half_lethal) {
            victim.cp = victim.cp.min(1.0);
            victim.hp = if contender.is_player { victim.hp } else { (victim.hp / 2.0).ceil() };
        }
        for shot in [Shot::Soul, Shot::Spirit] {
            victim.is_loaded[shot as usize] |= dice.happens(contender.loads[shot as usize]);
        }
        if victim.asleep_until > self.now {
            victim.asleep_until = self.now;
            self.interrupt(target);
        }
        if self.contenders[who].is_player && !self.is_duel {
            self.provoke(target, Trigger::WhenHit, self.now, dice);
        }
        amount
    }
}
