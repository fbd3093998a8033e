//! What one kill takes of a build: time, HP, MP and adena.

use super::conditions::Conditions;
use super::recovery::{HERBS, Recovery, Rest};
use crate::catalogue::{ItemId, Monster, WeaponKind};
use crate::character::build::{Build, Hunt};
use crate::character::sheet::Sheet;
use crate::character::shots::Spiritshots;
use crate::fights::arsenal::{Arsenal, Way};
use crate::fights::battle::Tally;
use crate::fights::fight::seconds_at;
use crate::fights::moves::Move;
use crate::fights::servitor::Summoned;
use crate::items::world::{Spoil, shot_items};
use crate::stats::stat::Stat;

/// Item ids. The arrows are by grade.
const ARROWS: [i32; 6] = [17, 1341, 1342, 1343, 1344, 1345];
const BEAST_SOULSHOT: ItemId = ItemId(6645);
const HEALING_POTION: ItemId = ItemId(1061);
/// Spoil fails this many times more often for each level that the monster is above it, from 1%.
const SPOIL_FAILS: f64 = 1.166;
/// At a casting speed of 333. Our figure, as the tables have none.
const SUMMONING_MS: f64 = 15_000.0;

impl Conditions {
    /// With only the player's prices that this build's fights may depend on.
    pub fn for_fights_of(&self, build: &Build) -> Self {
        let (catalogue, learnt) = (build.catalogue, build.catalogue.learnt(build.class, build.level));
        let mut used = vec![ItemId(build.gear.weapon_grade().pick(ARROWS)), BEAST_SOULSHOT, HEALING_POTION];
        used.extend(shot_items(build.gear.weapon_grade(), build.shots.spiritshots));
        used.extend(self.world.upkeep.costs.iter().map(|cost| cost.item));
        used.extend(learnt.into_iter().filter_map(|skill| catalogue.servitor(skill)?.crystal));
        Self { prices: self.prices.iter().copied().filter(|(item, _)| used.contains(item)).collect(), ..self.clone() }
    }
}

/// In adena.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Costs {
    pub shots: f64,
    /// Arrows and reagents.
    pub supplies: f64,
    pub potions: f64,
    /// Its shots and crystals.
    pub servitor: f64,
}

impl Costs {
    pub fn total(&self) -> f64 {
        self.shots + self.supplies + self.potions + self.servitor
    }
}

/// The means for one kill, with its minions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Toll {
    pub seconds: f64,
    /// Less where one pause brings two kills.
    pub pause: f64,
    /// Spoiling, regaining charges and tending the servitor.
    pub chores: f64,
    /// Spent, less what vampirism, drains and herbs give back.
    pub hp: f64,
    pub mp: f64,
    pub rest: Rest,
    /// From one kill to the next.
    pub cycle: f64,
    /// Soulshots and spiritshots.
    pub shots: f64,
    pub costs: Costs,
}

/// What one use of a move takes.
#[derive(Clone, Copy, Default)]
struct Usage {
    hp: f64,
    mp: f64,
    /// To regain its charges.
    seconds: f64,
    shots: f64,
    shots_cost: f64,
    supplies_cost: f64,
    /// The share of its damage that comes back as HP.
    drain: f64,
}

pub(super) struct Spending {
    hunt: Hunt,
    /// For each of the arsenal's moves.
    usages: Vec<Usage>,
    recovery: Recovery,
    max_hp: f64,
    /// Nothing for a class that lacks it.
    spoil: Option<&'static Spoil>,
}

fn usage(prepared: &Move, sheet: &Sheet, conditions: &Conditions, charge: Usage) -> Usage {
    let (build, prices) = (sheet.build, conditions.prices());
    let (grade, has_bow) = (build.gear.weapon_grade(), build.gear.weapon_kind() == WeaponKind::Bow);
    let [soulshot, spiritshot] = shot_items(grade, build.shots.spiritshots);
    let (shot, shots) = match build.gear.weapon {
        Some(weapon) if prepared.is_spell() && build.shots.spiritshots != Spiritshots::None => {
            (spiritshot, weapon.spiritshots)
        }
        Some(weapon) if !prepared.is_spell() && build.shots.soulshots => (soulshot, weapon.soulshots),
        _ => (soulshot, 0),
    };
    let arrow = if has_bow && !prepared.is_spell() { prices.when_used(ItemId(grade.pick(ARROWS))) } else { 0.0 };
    let cost =
        prepared.active.and_then(|active| conditions.world.upkeep.costs.iter().find(|cost| cost.skill == active.skill));
    let charges = f64::from(prepared.active.and_then(|active| active.physical).map_or(0, |skill| skill.charges_needed));
    let drain_percent = match prepared.active {
        Some(active) => active.reach.drain_percent,
        None if has_bow => 0.0,
        None => sheet.value(Stat::Vampiric).max(0.0),
    };
    Usage {
        hp: cost.map_or(0.0, |cost| cost.hp) + charges * charge.hp,
        mp: prepared.mp + charges * charge.mp,
        seconds: charges * charge.seconds,
        shots: shots.into(),
        shots_cost: f64::from(shots) * prices.when_used(shot),
        supplies_cost: arrow + cost.map_or(0.0, |cost| cost.count * prices.when_used(cost.item)),
        drain: drain_percent / 100.0,
    }
}

impl Spending {
    pub fn new(sheet: &Sheet, arsenal: &Arsenal, conditions: &Conditions) -> Self {
        let (build, upkeep) = (sheet.build, &conditions.world.upkeep);
        let learnt = build.catalogue.learnt(build.class, build.level);
        let charging = upkeep.charging.iter().filter(|charging| {
            learnt.contains(&charging.skill) && charging.weapons.split('|').any(|word| build.gear.uses(word))
        });
        let one_charge = charging.map(|charging| Usage {
            hp: charging.hp / charging.gains,
            mp: charging.mp / charging.gains,
            seconds: seconds_at(charging.ms, arsenal.player.fighter.atk_spd) / charging.gains,
            ..Usage::default()
        });
        let charge = one_charge.min_by(|one, other| one.seconds.total_cmp(&other.seconds)).unwrap_or_default();
        Self {
            hunt: build.hunt,
            usages: arsenal.moves.iter().map(|prepared| usage(prepared, sheet, conditions, charge)).collect(),
            recovery: Recovery::new(sheet, conditions),
            max_hp: sheet.value(Stat::Hp),
            spoil: conditions.spoil_of(build),
        }
    }

    pub fn spoils(&self) -> bool {
        self.hunt.spoils.unwrap_or(self.spoil.is_some())
    }

    /// A class that lacks Spoil is taken to have a spoiler beside it, who never fails.
    pub fn spoil_chance(&self, monster: &Monster) -> f64 {
        let fails = self.spoil.map_or(0.0, |spoil| SPOIL_FAILS.powi((monster.level - spoil.level).max(0)) / 100.0);
        (1.0 - fails).max(0.0)
    }

    /// Nothing if no fight was won.
    pub fn toll(
        &self,
        prey: &Prey,
        way: &Way,
        tally: &Tally,
        arsenal: &Arsenal,
        conditions: &Conditions,
    ) -> Option<Toll> {
        // One who joins in is a second kill.
        let kills = 1.0 + if prey.may_be_joined { tally.per_win(tally.joined)? } else { 0.0 };
        let per_kill = tally.per_win(1.0)? / kills;
        let mut toll = Toll { seconds: tally.seconds * per_kill, pause: self.hunt.pause / kills, ..Toll::default() };
        let mut regained = prey.herbs * HERBS[0] * self.max_hp;
        toll.hp = tally.player.hp_lost * per_kill;
        for (place, &prepared) in way.order.iter().enumerate() {
            let (usage, uses) = (self.usages[prepared], tally.player.uses[place] * per_kill);
            regained += usage.drain * tally.player.dealt[place] * per_kill;
            toll.hp += uses * usage.hp;
            toll.mp += uses * usage.mp;
            toll.chores += uses * usage.seconds;
            toll.shots += uses * usage.shots;
            toll.costs.shots += uses * usage.shots_cost;
            toll.costs.supplies += uses * usage.supplies_cost;
        }
        let cast_spd = arsenal.player.fighter.cast_spd;
        if let Some(spoil) = self.spoil.filter(|_| self.spoils()) {
            toll.mp += prey.bodies * spoil.mp;
            toll.chores += seconds_at(prey.bodies * spoil.cast_ms, cast_spd);
        }
        let servitor = way.servitor.map(|place| &arsenal.servitors[place]);
        if let Some(summoned) = servitor {
            self.tend(summoned, tally, per_kill, cast_spd, &mut toll);
        }
        toll.hp = (toll.hp - regained).max(0.0);
        toll.mp = (toll.mp - prey.herbs * HERBS[1] * arsenal.player.mp).max(0.0);

        let busy = toll.seconds + toll.pause + toll.chores;
        if self.hunt.rests {
            toll.rest = self.recovery.rest(toll.hp, toll.mp, busy);
        }
        toll.cycle = busy + toll.rest.healing_seconds + toll.rest.sitting;
        let prices = conditions.prices();
        if toll.rest.potions > 0.0 {
            toll.costs.potions = toll.rest.potions * prices.when_used(HEALING_POTION);
        }
        toll.costs.potions += toll.rest.mana_potions * conditions.mana_potion.price;
        if let Some((heal, casts)) = toll.rest.heal
            && let Some(cost) = conditions.world.upkeep.costs.iter().find(|cost| cost.skill == heal.skill)
        {
            toll.costs.supplies += casts * cost.count * prices.when_used(cost.item);
        }
        if let Some(Summoned { servitor, combatant }) = servitor {
            let shots =
                if combatant.fighter.soulshots { tally.servitor.uses[0] * per_kill * servitor.soulshots } else { 0.0 };
            let hours = toll.cycle / 3600.0;
            let crystal = servitor.crystal.map_or(0.0, |crystal| prices.when_used(crystal));
            toll.costs.servitor =
                shots * prices.when_used(BEAST_SOULSHOT) + hours * servitor.crystals_per_hour * crystal;
        }
        Some(toll)
    }

    /// Heals the servitor, which has no regeneration. A class that cannot summons a new one as it wears out.
    fn tend(&self, summoned: &Summoned, tally: &Tally, per_kill: f64, cast_spd: f64, toll: &mut Toll) {
        let regained = summoned.servitor.vampirism / 100.0 * tally.servitor.dealt[0];
        let wounds = if self.hunt.rests { (tally.servitor.hp_lost - regained).max(0.0) * per_kill } else { 0.0 };
        if let Some(cure) = self.recovery.servitor_cure {
            toll.mp += wounds / cure.hp * cure.heal.mp;
            toll.chores += wounds / cure.hp * cure.seconds;
            return;
        }
        let summonings = wounds / summoned.combatant.fighter.hp;
        toll.mp += summonings * summoned.servitor.mp;
        toll.chores += seconds_at(summonings * SUMMONING_MS, cast_spd);
    }
}

/// What the toll needs to know of a monster and its minions.
pub(super) struct Prey {
    pub bodies: f64,
    /// How many of those drop herbs.
    pub herbs: f64,
    pub may_be_joined: bool,
}
