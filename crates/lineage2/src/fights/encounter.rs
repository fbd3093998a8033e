//! A build and those that it fights, ready to be played in any of its ways.

use super::arsenal::{AFAR, Arsenal, Way};
use super::battle::{Attack, Battle, Contender, MOST_ATTACKS, Tally};
use super::combatant::Combatant;
use super::skill::Exchange;
use crate::catalogue::{Monster, Style};
use crate::character::setting::Side;
use odds::Pace;

/// A monster and a servitor use their attacks in the order that they come in.
static IN_ORDER: [usize; MOST_ATTACKS] = [0, 1, 2, 3, 4, 5, 6, 7];

/// One who fights the player.
struct Foe {
    combatant: Combatant,
    /// Nothing for a player, and for a made-up monster.
    monster: Option<&'static Monster>,
    /// Another player's way, and the range of its first attack.
    way: Option<(Way, f64)>,
    count: usize,
    /// What the player's moves do to it, and each servitor's swing.
    by_player: Vec<Attack>,
    by_servitors: Vec<[Attack; 1]>,
    /// What it does to them.
    on_player: Vec<Attack>,
    on_servitors: Vec<Vec<Attack>>,
}

impl Foe {
    fn monster(arsenal: &Arsenal, combatant: Combatant, monster: Option<&'static Monster>, count: usize) -> Self {
        let by_player = arsenal.against(&combatant);
        let attacks = |exchange: Exchange| match monster {
            Some(monster) => exchange.monster_attacks(monster, arsenal.catalogue),
            None => vec![exchange.plain_swing()],
        };
        let by_servitors =
            arsenal.servitors.iter().map(|own| Exchange { attacker: &own.combatant, side: Side::Front, ..by_player });
        Self {
            monster,
            way: None,
            count,
            by_player: arsenal.moves.iter().map(|prepared| by_player.aim(prepared)).collect(),
            by_servitors: by_servitors.clone().map(|exchange| [exchange.plain_swing()]).collect(),
            on_player: attacks(by_player.reversed()),
            on_servitors: by_servitors.map(|exchange| attacks(exchange.reversed())).collect(),
            combatant,
        }
    }
}

/// Who fights beside a monster.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Company {
    Alone,
    /// Its minions, and perhaps one more of its kind.
    Usual,
}

/// When each side begins to act.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Approach {
    pub player_begins: f64,
    pub foe_wakes: f64,
    pub foe_begins: f64,
    pub foe_far_until: f64,
}

/// A way, with its fights so far.
pub struct Rival<'a> {
    pub way: &'a Way,
    pub tally: Box<Tally>,
    pub merit: f64,
}

pub struct Encounter<'a> {
    pub arsenal: &'a Arsenal,
    /// The leader, and then its minions.
    foes: Vec<Foe>,
    company: Company,
    /// In place of the time at which range lets a monster begin.
    head_start: Option<f64>,
}

impl<'a> Encounter<'a> {
    /// `target` has the monster's stats, which may have been edited.
    pub fn with_monster(
        arsenal: &'a Arsenal,
        target: Combatant,
        monster: Option<&'static Monster>,
        company: Company,
        head_start: Option<f64>,
    ) -> Self {
        let mut foes = vec![Foe::monster(arsenal, target, monster, 1)];
        let minions = monster.filter(|_| company == Company::Usual).map_or(&[][..], |leader| &leader.habits.minions);
        for &(id, count) in minions {
            if let Some(minion) = arsenal.catalogue.monster(id) {
                foes.push(Foe::monster(arsenal, Combatant::monster(minion), Some(minion), count as usize));
            }
        }
        Self { arsenal, foes, company, head_start }
    }

    pub fn with_player(arsenal: &'a Arsenal, enemy: &Arsenal, way: &Way) -> Self {
        let aimed = |attacker: &Arsenal, target| {
            attacker.moves.iter().map(|prepared| attacker.against(target).aim(prepared)).collect()
        };
        let foe = Foe {
            combatant: enemy.player.clone(),
            monster: None,
            way: Some((way.clone(), enemy.opener(way).range)),
            count: 1,
            by_player: aimed(arsenal, &enemy.player),
            by_servitors: Vec::new(),
            on_player: aimed(enemy, &arsenal.player),
            on_servitors: Vec::new(),
        };
        Self { arsenal, foes: vec![foe], company: Company::Alone, head_start: None }
    }

    /// Company is met in a hunt, which chooses only among the ways that can be kept up.
    pub fn ways(&self) -> Vec<&'a Way> {
        let all = self.arsenal.ways(&self.foes[0].combatant);
        let takes_any = self.company == Company::Alone || all.len() == 1;
        all.iter().filter(|way| takes_any || self.arsenal.can_keep_up(way)).collect()
    }

    pub fn approach(&self, way: &Way) -> Approach {
        self.approach_of(&self.foes[0], way)
    }

    fn approach_of(&self, foe: &Foe, way: &Way) -> Approach {
        let opener = self.arsenal.opener(way);
        if let Some((_, range)) = foe.way {
            // The side with less range runs the difference.
            let run = |gap: f64, runner: &Combatant| gap.max(0.0) / runner.speed;
            return Approach {
                player_begins: run(range - opener.range, &self.arsenal.player),
                foe_begins: run(opener.range - range, &foe.combatant),
                ..Approach::default()
            };
        }
        let Some(habits) = foe.monster.filter(|_| opener.range > AFAR).map(|monster| &monster.habits) else {
            return Approach { foe_begins: self.head_start.unwrap_or(0.0), ..Approach::default() };
        };
        let run = (opener.range - habits.reach).max(0.0) / habits.run_speed;
        let foe_begins = self.head_start.unwrap_or(opener.seconds() + run);
        let foe_far_until = if habits.style == Style::Melee { foe_begins } else { f64::INFINITY };
        Approach { player_begins: 0.0, foe_wakes: opener.seconds(), foe_begins, foe_far_until }
    }

    /// The chance that one more of the monster's kind joins in.
    pub fn helper_chance(&self, way: &Way) -> f64 {
        let leader = self.foes[0].monster.filter(|_| self.company == Company::Usual);
        let near = leader.map_or(0.0, |leader| leader.habits.helpers.min(1.0));
        if self.arsenal.opener(way).range > AFAR { near / 2.0 } else { near }
    }

    /// Whether no roll can change who acts when, so that the exact solver holds.
    pub fn has_fixed_timeline(&self, way: &Way) -> bool {
        let foe = &self.foes[0];
        let holds = |attacks: &[Attack], way: &Way| way.order.iter().any(|&place| attacks[place].affliction.is_some());
        way.servitor.is_none()
            && self.foes.len() == 1
            && self.helper_chance(way) == 0.0
            && foe.monster.is_none_or(|monster| monster.habits.only_swings())
            && !holds(&foe.by_player, way)
            && foe.way.as_ref().is_none_or(|(way, _)| !holds(&foe.on_player, way))
    }

    pub fn battle<'b>(&'b self, way: &'b Way) -> Battle<'b> {
        let helper_chance = self.helper_chance(way);
        let mut foes: Vec<&Foe> = self.foes.iter().flat_map(|foe| std::iter::repeat_n(foe, foe.count)).collect();
        if helper_chance > 0.0 {
            foes.push(&self.foes[0]);
        }
        let player = &self.arsenal.player;
        let servitor = way.servitor.map(|place| Contender {
            hp: self.arsenal.servitors[place].combatant.fighter.hp,
            attacks: foes.iter().map(|foe| &foe.by_servitors[place][..]).collect(),
            order: &IN_ORDER[..1],
            ..Contender::default()
        });
        let owner = Contender {
            hp: player.fighter.hp,
            cp: player.cp_against(&foes[0].combatant),
            is_player: true,
            begins: self.approach(way).player_begins,
            attacks: foes.iter().map(|foe| &foe.by_player[..]).collect(),
            order: &way.order,
            ..Contender::default()
        };
        let theirs = foes.iter().map(|foe| self.contender(foe, way)).collect();
        let last_joins = if helper_chance > 0.0 { helper_chance } else { 1.0 };
        Battle::new(servitor.into_iter().chain([owner]).collect(), theirs, last_joins)
    }

    fn contender<'b>(&self, foe: &'b Foe, way: &Way) -> Contender<'b> {
        let approach = self.approach_of(foe, way);
        let on_servitor = way.servitor.map(|place| &foe.on_servitors[place][..]);
        let loads = foe.monster.map(|monster| [monster.habits.soulshot_percent, monster.habits.spiritshot_percent]);
        Contender {
            hp: foe.combatant.fighter.hp,
            cp: foe.combatant.cp_against(&self.arsenal.player),
            is_player: foe.combatant.is_player,
            wakes: approach.foe_wakes,
            // Nobody fights a raid boss alone, so only the damage to it counts.
            begins: if foe.combatant.is_raid { f64::INFINITY } else { approach.foe_begins },
            far_until: approach.foe_far_until,
            loads: loads.unwrap_or_default().map(|percent| percent / 100.0),
            attacks: on_servitor.into_iter().chain([&foe.on_player[..]]).collect(),
            order: match &foe.way {
                Some((way, _)) => &way.order,
                None => &IN_ORDER[..foe.on_player.len()],
            },
        }
    }

    /// Every way gets the same dice, and so does the same link.
    pub fn tally(&self) -> Tally {
        Tally::new(self.foes[0].monster.map_or(0, |monster| monster.id.0 as u64))
    }

    /// Up to so many fights. Long ones are fewer.
    pub async fn play(&self, way: &Way, fights: usize, tally: &mut Tally, pace: &Pace) {
        /// An ordinary fight has under a fifth of this.
        const EVENTS_A_FIGHT: usize = 200;
        tally.play(&mut self.battle(way), fights, fights * EVENTS_A_FIGHT, pace).await;
    }

    /// The same, from the first fight.
    pub async fn played(&self, way: &Way, fights: usize, pace: &Pace) -> Tally {
        let mut tally = self.tally();
        self.play(way, fights, &mut tally, pace).await;
        tally
    }

    /// The ways of the last round, by `merit`. Each round plays the best so many up to so many fights.
    pub async fn finalists(
        &self,
        rounds: &[(usize, usize)],
        merit: impl Fn(&Way, &Tally) -> f64,
        pace: &Pace,
    ) -> Vec<Rival<'a>> {
        let rival = |way| Rival { way, tally: Box::new(self.tally()), merit: 0.0 };
        let mut rivals: Vec<Rival> = self.ways().into_iter().map(rival).collect();
        for &(kept, fights) in rounds {
            rivals.truncate(kept);
            for rival in &mut rivals {
                self.play(rival.way, fights, &mut rival.tally, pace).await;
                rival.merit = merit(rival.way, &rival.tally);
            }
            rivals = odds::sorted_by(rivals, |one, other| other.merit.total_cmp(&one.merit));
        }
        rivals
    }

    /// The mean MP that the player's skills take in a fight that is won.
    pub fn mp(&self, way: &Way, tally: &Tally) -> f64 {
        let spent = way.order.iter().zip(tally.player.uses).map(|(&place, uses)| self.arsenal.moves[place].mp * uses);
        tally.per_win(spent.sum()).unwrap_or(0.0)
    }

    /// For one fight: the way that wins most often and then the quickest, of those that the build has the MP for.
    pub async fn best_way(&self, rounds: &[(usize, usize)], pace: &Pace) -> &'a Way {
        /// Twice the speed is worth two wins in a thousand.
        const SPEED: f64 = 0.003;
        const LACKING_MP: f64 = 0.5;
        /// Nobody spends a skill of long reuse, or summons, for a moment less.
        const LONG_REUSE: f64 = 0.005;
        const SUMMONING: f64 = 0.0005;
        if let [only] = self.ways()[..] {
            return only;
        }
        let is_raid = self.foes[0].combatant.is_raid;
        let merit = |way: &Way, tally: &Tally| {
            let lacks_mp = !is_raid && self.mp(way, tally) > self.arsenal.player.mp;
            let troubles = [
                (lacks_mp, LACKING_MP),
                (!self.arsenal.can_keep_up(way), LONG_REUSE),
                (way.servitor.is_some(), SUMMONING),
            ];
            let trouble: f64 = troubles.into_iter().filter_map(|(is_so, costs)| is_so.then_some(costs)).sum();
            tally.win().value() + SPEED * tally.progress().ln() - trouble
        };
        self.finalists(rounds, merit, pace).await[0].way
    }
}
