//! One fight, straight from the rules: swings, spells, a servitor, and all that monsters do.

use lineage2::catalogue::{Active, Catalogue, Distance, Monster, MonsterSkill, MonsterSkillKind, Style, Trigger};
use lineage2::character::shots::Spiritshots;
use lineage2::fights::combatant::Combatant;
use lineage2::stats::bonus::{BaseStat, TableKind, Tables};
use odds::Dice;
use std::collections::HashMap;

#[derive(Clone, Copy)]
enum Deed {
    Swing,
    Spell(Active),
    /// A row of the monster's skills.
    Skill(usize, &'static MonsterSkill),
}

pub struct Body<'a> {
    stats: &'a Combatant,
    monster: Option<&'static Monster>,
    pub hp: f64,
    /// When it next acts, and what then lands, with the seconds that it takes.
    clock: f64,
    doing: Option<(Deed, f64)>,
    far_until: f64,
    held_until: f64,
    is_asleep: bool,
    /// By skill id.
    ready: HashMap<i32, f64>,
    effect_ends: HashMap<i32, f64>,
    /// Rows of its skills.
    wanted: Vec<usize>,
    cast: Vec<usize>,
    soulshot: bool,
    spiritshot: bool,
    pub poison: f64,
    pub mp_spent: f64,
    pub swings: f64,
    pub swung_damage: f64,
    pub drained: f64,
    pub spells: f64,
}

impl<'a> Body<'a> {
    pub fn new(stats: &'a Combatant, monster: Option<&'static Monster>) -> Self {
        Self {
            stats,
            monster,
            hp: stats.fighter.hp,
            clock: 0.0,
            doing: None,
            far_until: 0.0,
            held_until: 0.0,
            is_asleep: false,
            ready: HashMap::new(),
            effect_ends: HashMap::new(),
            wanted: Vec::new(),
            cast: Vec::new(),
            soulshot: false,
            spiritshot: false,
            poison: 0.0,
            mp_spent: 0.0,
            swings: 0.0,
            swung_damage: 0.0,
            drained: 0.0,
            spells: 0.0,
        }
    }

    fn fits(&self, row: usize, now: f64) -> bool {
        let habit = self.monster.unwrap().habits.skills[row];
        habit.distance.is_none_or(|distance| (distance == Distance::Far) == (now < self.far_until))
            && habit.hp_below.is_none_or(|percent| self.hp / self.stats.fighter.hp < percent / 100.0)
            && !(habit.once && self.cast.contains(&row))
    }

    fn want(&mut self, trigger: Trigger, now: f64, dice: &mut Dice) {
        for (row, habit) in self.monster.unwrap().habits.skills.iter().enumerate() {
            if habit.trigger == trigger && self.fits(row, now) && dice.happens(habit.percent / 100.0) {
                self.wanted.push(row);
            }
        }
    }

    fn start(&mut self, deed: Deed, seconds: f64) {
        self.doing = Some((deed, seconds));
        self.clock += seconds;
    }

    fn swing(&mut self) {
        let fighter = &self.stats.fighter;
        self.start(Deed::Swing, (500.0 + fighter.reuse_ms * 0.345) / fighter.atk_spd);
    }

    fn act_as_monster(&mut self, catalogue: &'static Catalogue) {
        let (monster, now) = (self.monster.unwrap(), self.clock);
        let rows = || monster.habits.skills.iter().enumerate();
        let wanted = rows().filter(|(row, _)| self.wanted.contains(row));
        let usual = rows().filter(|(row, habit)| habit.trigger == Trigger::Always && self.fits(*row, now));
        let is_over = |times: &HashMap<i32, f64>, id| times.get(&id).is_none_or(|until| *until <= now + 1e-9);
        let chosen = wanted
            .chain(usual)
            .find(|(_, habit)| is_over(&self.ready, habit.skill.id.0) && is_over(&self.effect_ends, habit.skill.id.0));
        let Some((row, habit)) = chosen else { return self.swing() };
        let skill = catalogue.monster_skill(habit.skill).unwrap();
        let wit = Tables::default().bonus(TableKind::Stat(BaseStat::Wit), monster.details.wit);
        let speed = if skill.is_magic { 333.0 * wit } else { self.stats.fighter.atk_spd };
        self.ready.insert(habit.skill.id.0, now + skill.reuse_ms * 0.333 / speed);
        self.start(Deed::Skill(row, skill), skill.cast_ms * 0.333 / speed);
    }

    fn act_as_player(&mut self, spells: &[Active]) {
        let ready_at = |spell: &Active| self.ready.get(&spell.skill.id.0).copied().unwrap_or(0.0).max(self.clock);
        let Some(&next) = spells.iter().min_by(|one, other| ready_at(one).total_cmp(&ready_at(other))) else {
            return self.swing();
        };
        let (spell, speed) = (next.spell.expect("only spells are played here"), self.stats.fighter.cast_spd);
        let haste = if self.stats.spiritshots == Spiritshots::None { 1.0 } else { 0.7 };
        self.clock = ready_at(&next);
        let reuse = f64::from(spell.reuse_ms) * 0.333 / speed * self.stats.factor("m_reuse");
        self.ready.insert(spell.skill.id.0, self.clock + reuse);
        self.start(Deed::Spell(next), f64::from(spell.cast_ms) * 0.333 / speed * haste);
    }

    /// What it was doing starts again at that time.
    fn hold(&mut self, until: f64) {
        self.held_until = until;
        self.clock = until + self.doing.map_or(0.0, |(_, seconds)| seconds);
    }
}

fn spread(of: &Body, dice: &mut Dice) -> f64 {
    let percent = of.stats.fighter.spread;
    1.0 + f64::from(dice.roll(2 * percent + 1) - 1 - percent) / 100.0
}

fn swing(by: &mut Body, on: &Body, dice: &mut Dice) -> f64 {
    let (mine, its) = (&by.stats.fighter, &on.stats.fighter);
    assert_eq!(its.shield_rate, 0.0, "shields are not played here");
    let shot = if mine.soulshots || std::mem::take(&mut by.soulshot) { 2.0 } else { 1.0 };
    let advantage = (mine.accuracy - its.evasion + 0.8006559766763849 * 29.0).max(0.0);
    let hit = ((advantage * 857375.0 / 29.0).cbrt() + 2.63).clamp(30.0, 98.0);
    let mut attack = mine.patk * shot * spread(by, dice);
    if dice.happens((mine.crit * 0.11).max(3.0) / 100.0) {
        attack = 2.0 * attack * mine.crit_damage + mine.crit_damage_add;
    }
    let damage = (70.0 * attack / its.pdef * on.stats.weakness(by.stats.weapon)).floor();
    let damage = if dice.happens(hit / 100.0) { damage } else { 0.0 };
    by.swings += 1.0;
    by.swung_damage += damage;
    by.mp_spent += f64::from(by.stats.shot_mp);
    damage
}

fn spell(active: Active, by: &mut Body, on: &Body, dice: &mut Dice) -> f64 {
    let (spell, mine) = (active.spell.unwrap(), &by.stats.fighter);
    let matk = mine.matk * by.stats.spiritshots.factor();
    let whole = 91.0 * f64::from(spell.power) * matk.sqrt() / on.stats.fighter.mdef;
    let fails = (1.166f64.powi((on.stats.level.unwrap() - spell.magic_level).max(0)) / 100.0).min(0.99);
    let damage = if !dice.happens(fails) {
        whole * if dice.happens(mine.magic_crit / 1000.0) { 4.0 } else { 1.0 }
    } else if dice.happens(fails) {
        1.0
    } else {
        whole / 2.0
    };
    by.spells += 1.0;
    by.mp_spent += f64::from(spell.mp);
    by.drained += damage * active.reach.drain_percent / 100.0;
    damage.floor()
}

fn monster_skill(skill: &MonsterSkill, by: &mut Body, on: &Body, dice: &mut Dice) -> f64 {
    let (mine, its) = (&by.stats.fighter, &on.stats.fighter);
    let mut damage = 0.0;
    if skill.kind == MonsterSkillKind::Heal {
        by.hp += skill.power + mine.matk.sqrt();
    } else if skill.kind == MonsterSkillKind::Strike || skill.power > 0.0 {
        let shot =
            if std::mem::take(if skill.is_magic { &mut by.spiritshot } else { &mut by.soulshot }) { 2.0 } else { 1.0 };
        damage = if skill.is_magic {
            91.0 * skill.power * (mine.matk * shot).sqrt() / its.mdef
        } else {
            70.0 * (mine.patk * shot + skill.power) / its.pdef * spread(by, dice)
        };
        damage *= f64::from(!skill.is_blow || dice.happens(0.44));
    }
    by.hp = mine.hp.min(by.hp + damage * skill.drain_percent / 100.0);
    damage.floor()
}

fn afflict(skill: &MonsterSkill, by: &mut Body, on: &mut Body, dice: &mut Dice) {
    let stat = if skill.resisted_by == Some(BaseStat::Con) { on.stats.con } else { on.stats.men };
    let levels = skill.magic_level - on.stats.level.unwrap() + 3;
    let base = skill.base_rate + f64::from(levels) * skill.level_bonus + f64::from(30 - stat);
    let magic = if skill.is_magic { 11.0 * by.stats.fighter.matk.sqrt() / on.stats.fighter.mdef } else { 1.0 };
    let resist = on.stats.factor(&format!("{}_vuln", <&str>::from(skill.kind))) * on.stats.factor("debuff_vuln");
    if skill.base_rate > 0.0 && dice.happens((base * magic * resist).clamp(10.0, 90.0) / 100.0) {
        let until = by.clock + skill.seconds;
        by.effect_ends.insert(skill.skill.id.0, until);
        on.poison += skill.tick_damage * (skill.seconds / 3.0).floor();
        if matches!(skill.kind, MonsterSkillKind::Stun | MonsterSkillKind::Paralyze | MonsterSkillKind::Sleep) {
            on.is_asleep = skill.kind == MonsterSkillKind::Sleep && (on.is_asleep || on.held_until <= by.clock);
            on.hold(until.max(on.held_until));
        }
    }
}

fn land(by: &mut Body, on: &mut Body, dice: &mut Dice) {
    let Some((deed, _)) = by.doing.take() else { return };
    let damage = match deed {
        Deed::Swing => swing(by, on, dice),
        Deed::Spell(active) => spell(active, by, on, dice),
        Deed::Skill(_, skill) => monster_skill(skill, by, on, dice),
    };
    on.hp -= damage;
    if damage > 0.0 && on.is_asleep && on.held_until > by.clock {
        on.hold(by.clock);
        by.effect_ends.retain(|_, until| *until <= by.clock);
    }
    if let Some(monster) = on.monster.filter(|_| damage > 0.0) {
        on.soulshot |= dice.happens(monster.habits.soulshot_percent / 100.0);
        on.spiritshot |= dice.happens(monster.habits.spiritshot_percent / 100.0);
        if by.stats.is_player {
            on.want(Trigger::WhenHit, by.clock, dice);
        }
    }
    if let Deed::Skill(row, skill) = deed {
        by.wanted.retain(|wanted| *wanted != row);
        by.cast.push(row);
        afflict(skill, by, on, dice);
    }
}

/// `ours` has any servitor, and then the player. Gives the seconds, unless the player dies.
pub fn fight(
    ours: &mut [Body],
    theirs: &mut [Body],
    spells: &[Active],
    catalogue: &'static Catalogue,
    dice: &mut Dice,
) -> Option<f64> {
    let player = ours.len() - 1;
    let range = spells.first().map_or(ours[player].stats.range, |spell| spell.reach.range);
    ours[player].act_as_player(spells);
    for body in theirs.iter_mut() {
        let (habits, wakes) = (&body.monster.unwrap().habits, if range > 150.0 { ours[player].clock } else { 0.0 });
        if range > 150.0 {
            body.clock = wakes + (range - habits.reach).max(0.0) / habits.run_speed;
            body.far_until = if habits.style == Style::Melee { body.clock } else { f64::INFINITY };
        }
        body.want(Trigger::Opening, wakes, dice);
    }
    let first = |side: &[Body]| side.iter().position(|body| body.hp > 0.0);
    let soonest = |side: &[Body]| {
        let standing = side.iter().enumerate().filter(|(_, body)| body.hp > 0.0);
        standing.min_by(|one, other| one.1.clock.total_cmp(&other.1.clock)).unwrap().0
    };
    while ours[player].hp > 0.0 {
        let (we, they) = (soonest(ours), soonest(theirs));
        if ours[we].clock > theirs[they].clock + 1e-9 {
            land(&mut theirs[they], &mut ours[first(ours).unwrap()], dice);
            theirs[they].act_as_monster(catalogue);
            continue;
        }
        land(&mut ours[we], &mut theirs[first(theirs).unwrap()], dice);
        if first(theirs).is_none() {
            return Some(ours[we].clock);
        }
        ours[we].act_as_player(if we == player { spells } else { &[] });
    }
    None
}
