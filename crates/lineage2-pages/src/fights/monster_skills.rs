//! A monster's skills and company, in words and tables.

use super::clash::{self, sampled};
use super::sides::{FIGHTS, Sides};
use crate::world::monster_link;
use engine::report::{Figure, Table};
use engine::{Report, Say, formula, row, say, text};
use lineage2::catalogue::{Catalogue, Distance, Monster, MonsterSkill, MonsterSkillKind, SkillUse, Trigger};
use lineage2::fights::battle::Tally;
use lineage2::fights::encounter::Company;
use odds::Pace;

/// A hold in fewer fights than this, or a skill with less of the damage, is not worth a sentence.
const NOTABLE_HOLD: f64 = 0.05;
const NOTABLE_DAMAGE: f64 = 0.15;

fn name(skill: &MonsterSkill) -> Say {
    Say::Plain(skill.name.to_owned())
}

fn does(skill: &MonsterSkill) -> Say {
    use MonsterSkillKind::*;
    let seconds = skill.seconds;
    let damage = match (skill.kind, skill.is_magic) {
        _ if !skill.deals_damage() => Say::Nothing,
        (Drain, _) => say!("drains HP, power {0}", skill.power),
        (_, true) => say!("spell, power {0}", skill.power),
        (_, false) => say!("strike, power {0}", skill.power),
    };
    let effect = match skill.kind {
        Strike | Spell | Drain => Say::Nothing,
        Heal => say!("heals itself"),
        Stun => say!("stuns for {0} s", seconds),
        Paralyze => say!("paralyses for {0} s", seconds),
        Sleep => say!("puts to sleep for {0} s", seconds),
        Poison => say!("poisons for {0} s", seconds),
        Bleed => say!("bleeds for {0} s", seconds),
        Root | Other => say!("an effect that is not counted"),
    };
    Say::list(", ", row![damage, effect])
}

fn when(habit: &SkillUse) -> Say {
    let chance = Say::Percent(habit.percent);
    let trigger = match habit.trigger {
        Trigger::Opening => say!("at the start, {0}", chance),
        Trigger::WhenHit => say!("when hit, {0}", chance),
        Trigger::Always => say!("its ordinary attack"),
    };
    let distance = match habit.distance {
        Some(Distance::Near) => say!("close up"),
        Some(Distance::Far) => say!("from afar"),
        None => Say::Nothing,
    };
    let hp = habit.hp_below.map_or(Say::Nothing, |percent| say!("below {0} HP", Say::Percent(percent)));
    Say::list("; ", row![trigger, distance, hp, say!("once").only_if(habit.once)])
}

/// For the monster's own page.
pub fn listed(monster: &Monster, catalogue: &Catalogue) -> Table {
    let mut table = Table::new("skills", &text!("Its skills"), row![text!("Skill"), text!("Does"), text!("When")]);
    for (habit, skill) in monster.skills_in_order(catalogue) {
        table.push(row![name(skill), does(skill), when(&habit)]);
    }
    table
}

/// Its minions, and those of its clan that come to help.
pub fn company(monster: &Monster, catalogue: &Catalogue) -> Vec<Say> {
    let minion = |&(id, count)| {
        let name = monster_link(catalogue.monster(id)?);
        Some(formula!("{0}\u{a0}×\u{a0}{1}", name, count))
    };
    let helpers = say!("{0} of its clan within call, on average", monster.habits.helpers);
    monster.habits.minions.iter().filter_map(minion).chain([helpers.only_if(monster.habits.helpers > 0.0)]).collect()
}

/// What one skill came to in the fights. A skill may have several rows.
struct Used<'a> {
    skill: &'a MonsterSkill,
    casts: f64,
    dealt: f64,
    afflicted: f64,
}

fn used<'a>(monster: &Monster, catalogue: &'a Catalogue, tally: &Tally) -> Vec<Used<'a>> {
    let mut all: Vec<Used> = Vec::new();
    for (place, (_, skill)) in monster.skills_in_order(catalogue).into_iter().enumerate() {
        let totals = &tally.opponent;
        let [casts, dealt, afflicted] = [totals.uses, totals.dealt, totals.afflicted].map(|sums| sums[place]);
        match all.iter_mut().find(|used| used.skill.skill == skill.skill) {
            Some(used) => {
                used.casts += casts;
                used.dealt += dealt;
                used.afflicted = used.afflicted.max(afflicted);
            }
            None => all.push(Used { skill, casts, dealt, afflicted }),
        }
    }
    all.retain(|used| used.casts > 0.0);
    all
}

/// What its skills do to the player, and the one that matters most.
pub fn describe(monster: &Monster, sides: &Sides, tally: &Tally, report: &mut Report) {
    use MonsterSkillKind::{Paralyze, Sleep, Stun};
    let all = used(monster, sides.arsenal.catalogue, tally);
    let (fights, damage) = (tally.fights as f64, tally.opponent.dealt.iter().sum::<f64>().max(1.0));
    let holds = all.iter().filter(|used| matches!(used.skill.kind, Stun | Paralyze | Sleep));
    let worst_hold = holds.max_by(|one, other| one.afflicted.total_cmp(&other.afflicted));
    if let Some(used) = worst_hold.filter(|used| used.afflicted / fights >= NOTABLE_HOLD) {
        let share = sampled(tally, used.afflicted as usize);
        report.tell(say!("Its {0} {1}, in {2} of fights.", name(used.skill), does_alone(used.skill), share));
    }
    let hardest = all.iter().max_by(|one, other| one.dealt.total_cmp(&other.dealt));
    if let Some(used) = hardest.filter(|used| used.dealt / damage >= NOTABLE_DAMAGE) {
        let share = Say::Percent((100.0 * used.dealt / damage).round());
        report.tell(say!("{0} of its damage comes from {1}.", share, name(used.skill)));
    }
    let header = row![text!("Skill"), text!("Casts a fight"), text!("Damage a cast"), text!("Takes hold in")];
    let mut table = Table::new("monster_skills", &text!("Its skills"), header);
    for Used { skill, casts, dealt, afflicted } in all {
        table.push(row![
            name(skill).aside(does(skill)),
            Say::Rounded(casts / fights),
            Say::Rounded(dealt / casts).only_if(dealt > 0.0),
            sampled(tally, afflicted as usize).only_if(skill.base_rate > 0.0)
        ]);
    }
    if !table.rows.is_empty() {
        report.table(table.without_empty_columns());
    }
}

/// Without its damage.
fn does_alone(skill: &MonsterSkill) -> Say {
    does(&MonsterSkill { power: 0.0, ..skill.clone() })
}

/// The fight as a hunt meets it, unless the monster is always alone.
pub async fn with_company(monster: &Monster, sides: &Sides<'_>, pace: &Pace, report: &mut Report) {
    if monster.habits.minions.is_empty() && monster.habits.helpers == 0.0 {
        return;
    }
    let sides = sides.best_with(Company::Usual, pace).await;
    let encounter = sides.encounter(Company::Usual);
    let tally = encounter.played(&sides.way, FIGHTS / 4, pace).await;
    let minions: i32 = monster.habits.minions.iter().map(|(_, count)| count).sum();
    let helper = encounter.helper_chance(&sides.way);
    let who = row![
        say!("{0} {0|minion|minions}", minions).only_if(minions > 0),
        say!("one more joins in {0} of fights", Say::Percent((100.0 * helper).round())).only_if(helper > 0.0),
        clash::error(&tally)
    ];
    report.lead(Figure::new("company_win", &text!("With its company"), &sampled(&tally, tally.wins)).judged());
    report.tell(say!("Its company: {0}.", Say::list("; ", who)));
}
