//! A character's turn.

use super::ending::Event;
use super::fight::{Fight, Foe};
use super::sides::Ground;
use super::tactics::Tactic;
use crate::character::{Class, Reach};
use crate::combat::attack::Attack;
use crate::combat::healing::Cure;
use crate::combat::monster::Condition;
use crate::combat::spell::{self, Kind, Spell, Targets};
use std::ops::Range;

impl Fight<'_> {
    pub(super) fn hero_turn(&mut self, place: usize) {
        let (battle, hero) = (self.battle, self.heroes[place]);
        let member = &battle.members[place];
        if !hero.can_fight() {
            return;
        }
        if hero.asleep {
            return self.note(Event::Sleeps);
        }
        if let Tactic::Cast(spell) = hero.tactic
            && let Some(targets) = self.aim(spell, place)
        {
            return self.cast(spell, place, targets);
        }
        if let Tactic::Heal(below) = hero.tactic
            && self.heal(place, below)
        {
            return;
        }
        let may_shoot = member.character.missile.die > 0 && (!hero.in_melee || member.character.class == Class::Archer);
        let shoots = may_shoot && hero.tactic != Tactic::Melee;
        let strike = |reach| {
            let in_reach = if reach == Reach::Melee { self.front.min(self.foes.len()) } else { self.foes.len() };
            let mut attacks = (0..in_reach).map(|rank| (rank, self.weapon_attack(place, rank, reach)));
            attacks.find(|(_, attack)| !attack.harmless).unwrap_or_else(|| (0, self.weapon_attack(place, 0, reach)))
        };
        let weapon = match (shoots, hero.in_melee) {
            (true, true) if member.adapts => {
                let (shot, blow) = (strike(Reach::Missile), strike(Reach::Melee));
                Some(if shot.1.rough_mean() >= blow.1.rough_mean() { shot } else { blow })
            }
            (true, _) => Some(strike(Reach::Missile)),
            (false, true) => Some(strike(Reach::Melee)),
            (false, false) => None,
        };
        if let Some((spell, targets)) =
            self.spare_cast(place, weapon.as_ref().map_or(0.0, |(_, attack)| attack.rough_mean()))
        {
            return self.cast(spell, place, targets);
        }
        let Some((rank, attack)) = weapon else { return };
        let (hits, damage) = attack.roll(self.dice);
        self.foes[rank].hurt(damage);
        self.note(Event::Strikes { hits, damage, hp_left: self.foes[rank].hp });
    }

    /// A healer's attack spell, if it beats the weapon's mean damage and leaves a third of the points to cure others.
    fn spare_cast(&self, place: usize, by_weapon: f64) -> Option<(&'static Spell, Range<usize>)> {
        let (battle, hero) = (self.battle, &self.heroes[place]);
        let (spell, caster) = (hero.spare_spell?, &battle.members[place].character);
        let is_alone = self.heroes.iter().filter(|hero| !hero.dead).count() == 1;
        let can_spare =
            is_alone || 3 * (hero.spell_points - spell.cost(caster.level)) >= caster.spell_points(battle.rules);
        let targets = self.aim(spell, place).filter(|_| can_spare)?;
        let on = |foe: &Foe| battle.rough_damage(spell, caster, &battle.monsters[foe.id]);
        (self.foes[targets.clone()].iter().map(on).sum::<f64>() > by_weapon).then_some((spell, targets))
    }

    /// Cures whoever has the least share of HP left, if that is below a percent. Returns whether it took the turn.
    fn heal(&mut self, healer: usize, below: i32) -> bool {
        let members = &self.battle.members;
        let share = |place: &usize| f64::from(self.heroes[*place].hp) / f64::from(members[*place].character.hp);
        let curable = (0..members.len()).filter(|&place| !self.heroes[place].dead && !self.heroes[place].paralyzed);
        let hurt = curable.filter(|&place| 100 * self.heroes[place].hp < below * members[place].character.hp);
        let Some(patient) = hurt.min_by(|one, other| share(one).total_cmp(&share(other))) else { return false };
        let (caster, full) = (&members[healer].character, members[patient].character.hp);
        let Some(cure) = Cure::for_wound(full - self.heroes[patient].hp, caster, self.heroes[healer].spell_points)
        else {
            return false;
        };
        self.heroes[healer].spell_points -= cure.cost(caster.level);
        let healed = self.heroes[patient].hp + cure.healing(caster.level).roll(self.dice) as i32;
        self.heroes[patient].hp = healed.min(full);
        true
    }

    fn weapon_attack(&self, place: usize, rank: usize, reach: Reach) -> Attack {
        let (battle, foe) = (self.battle, &self.foes[rank]);
        let (character, monster) = (&battle.members[place].character, &battle.monsters[foe.id]);
        let mut attack =
            Attack::by_character(character, monster, reach, foe.conditions.immobile(), self.spells, battle.rules);
        attack.target_ac -= foe.lost_ac;
        attack
    }

    /// Whether this character could yet do anything to any monster.
    pub(super) fn hero_threatens(&self, place: usize) -> bool {
        let (battle, hero) = (self.battle, self.heroes[place]);
        let member = &battle.members[place];
        let level = member.character.level;
        let spell = hero.tactic.spell().filter(|spell| hero.spell_points >= spell.cost(level));
        let shoots = member.tactic != Tactic::Melee && member.character.missile.die > 0;
        let threatens = |rank: usize| {
            let monster = &battle.monsters[self.foes[rank].id];
            // A friend's spell may yet open a way, but then the friend threatens.
            self.weapon_attack(place, rank, Reach::Melee).can_hurt()
                || (shoots && self.weapon_attack(place, rank, Reach::Missile).can_hurt())
                || spell.is_some_and(|spell| spell.can_affect(level, monster, battle.rules))
        };
        hero.can_fight() && (0..self.foes.len()).any(threatens)
    }

    /// The ranks that the spell would strike, if it can be cast and has anyone to work on.
    fn aim(&self, spell: &Spell, place: usize) -> Option<Range<usize>> {
        let (battle, caster) = (self.battle, &self.battle.members[place].character);
        let barred = (spell.outdoors_only && battle.ground != Ground::Outdoors)
            || (spell.index == spell::TURN_UNDEAD && self.turned_undead);
        if barred || !spell.is_known_to(caster) || self.heroes[place].spell_points < spell.cost(caster.level) {
            return None;
        }
        let (count, front) = (self.foes.len(), self.front.min(self.foes.len()));
        let spares_party = spell.backlash(caster.level).is_some() && front < count;
        let reachable = match spell.targets {
            Targets::InMelee => 0..front,
            Targets::OutsideMelee => front..count,
            _ if spell.index == spell::WEB || spares_party => front..count,
            _ => 0..count,
        };
        let first = reachable.clone().find(|&rank| {
            let foe = &self.foes[rank];
            let has_it = matches!(spell.kind, Kind::Condition(condition) if foe.conditions.has(condition));
            !has_it && spell.can_affect(caster.level, &battle.monsters[foe.id], battle.rules)
        })?;
        Some(if let Targets::Some(most) = spell.targets { first..count.min(first + most) } else { reachable })
    }

    fn cast(&mut self, spell: &Spell, place: usize, targets: Range<usize>) {
        let (battle, level) = (self.battle, self.battle.members[place].character.level);
        self.heroes[place].spell_points -= spell.cost(level);
        self.turned_undead |= spell.index == spell::TURN_UNDEAD;
        // One roll serves every target.
        let kind = match spell.kind {
            Kind::Random => match self.dice.roll(100) {
                roll if roll <= spell::PRISM_PERCENTS.0 => Kind::Random,
                roll if roll <= spell::PRISM_PERCENTS.0 + spell::PRISM_PERCENTS.1 => {
                    Kind::Condition(Condition::ALL[self.dice.roll(8) as usize - 1])
                }
                _ => return,
            },
            kind => kind,
        };
        let rolled = match kind {
            Kind::Damage(damage) => spell.capped(damage.at(level, 0).roll(self.dice), battle.rules),
            Kind::Random => spell::PRISM_DAMAGE[self.dice.roll(4) as usize - 1],
            Kind::Condition(_) | Kind::Kill => 0,
        };
        for foe in &mut self.foes[targets.clone()] {
            let monster = &battle.monsters[foe.id];
            let checks = spell.checks(level, monster, battle.rules);
            match kind {
                Kind::Damage(_) | Kind::Random => foe.hurt(checks.roll_reduced(rolled, self.dice)),
                Kind::Condition(condition) if checks.roll_lands(self.dice) => foe.conditions.add(condition),
                Kind::Kill if checks.roll_lands(self.dice) && spell.can_kill(level, monster, self.dice.roll(20)) => {
                    foe.hp = 0
                }
                Kind::Condition(_) | Kind::Kill => {}
            }
            foe.lost_ac += i32::from(spell.index == spell::WEAKEN && monster.ac - foe.lost_ac > 1);
        }
        let backlash = spell.backlash(level).filter(|_| targets.start < self.front);
        self.heroes[place].burned_party |= backlash.is_some();
        for (hero, member) in self.heroes.iter_mut().zip(&battle.members) {
            hero.hurt(backlash.unwrap_or(0));
            if spell.index == spell::MOON_RAY && hero.stands() {
                hero.hp = (hero.hp + rolled as i32).min(member.character.hp);
            }
        }
    }
}
