//! Skills side by side: by the target's level, by the side of a blow, and all of a class's.

use super::matchup::Matchup;
use super::target::SIDE;
use crate::character::build::actives;
use crate::names::word;
use engine::report::{Table, add_to_axis};
use engine::{Say, row, say, text};
use lineage2::catalogue::Active;
use lineage2::character::build::Build;
use lineage2::character::setting::{Setting, Side};
use lineage2::character::sheet::Sheet;
use lineage2::fights::combatant::Combatant;
use lineage2::fights::skill::Exchange;

const LEVEL_GAPS: [i32; 9] = [-9, -6, -3, 0, 2, 4, 6, 8, 10];

pub fn by_level(active: Active, exchange: Exchange) -> Table {
    let (attacker_level, target_level) = exchange.attacker.levels(exchange.target);
    let mut levels: Vec<i32> = LEVEL_GAPS.iter().map(|gap| attacker_level + gap).filter(|&level| level >= 1).collect();
    let added = add_to_axis(&mut levels, target_level);
    let mut table = Table::new("by_level", &text!("By the target’s level"), Vec::new());
    for level in levels {
        let mut target = exchange.target.clone();
        target.level = Some(level);
        let exchange = Exchange { target: &target, ..exchange };
        let mut cells = vec![(text!("Level"), Say::Number(level.into()))];
        if let Some(debuff) = active.debuff {
            cells.push((text!(debuff: "Lands"), Say::Chance(exchange.landing(debuff).chance)));
        }
        if let Some(spell) = active.spell {
            cells.push((text!("Resisted"), Say::Chance(exchange.spell_terms(spell).resisted)));
        }
        if let Some(action) = exchange.action(active) {
            cells.push((text!("Mean damage"), Say::Rounded(action.strike.mean_damage())));
            if active.physical.is_some_and(|skill| skill.half_lethal + skill.full_lethal > 0.0) {
                cells.push((text!("Half lethal"), Say::Chance(action.half_lethal)));
                cells.push((text!("Full lethal"), Say::Chance(action.full_lethal)));
            }
        }
        let (header, row): (Vec<_>, Vec<_>) = cells.into_iter().map(|(name, cell)| (Say::Text(name), cell)).unzip();
        table.header = header;
        table.push(row);
        table.mark_row(level == target_level, added);
    }
    if table.rows.iter().all(|row| row[1..] == table.rows[0][1..]) {
        table.rows.truncate(1);
        table.rows[0][0] = say!("Any");
        table.own_row = None;
    } else {
        table.note = say!("Only the level changes: the target keeps its defence and resistances.");
    }
    table.narrow()
}

/// Each side has a separate sheet, as some effects hold only there.
pub fn by_side(active: Active, build: &Build, matchup: &Matchup) -> Table {
    let header = row![SIDE.label, text!("Hit"), text!("Damage"), text!("Mean damage")];
    let mut table = Table::new("by_side", &text!("From each side"), header);
    for side in [Side::Front, Side::Flank, Side::Behind] {
        let player = Combatant::player(&Sheet::new(build, &Setting { side, ..matchup.setting.clone() }));
        let Some(action) = (Exchange { side, ..matchup.attack(&player) }).action(active) else { continue };
        let hit = Say::result(&format!("hits@{}", SIDE.spell(&side)), &action.strike.hit);
        table.push(row![
            SIDE.label_of(side),
            hit,
            action.strike.typical_hit(),
            Say::Rounded(action.strike.mean_damage())
        ]);
        table.mark_row(side == matchup.setting.side, false);
    }
    table.narrow()
}

/// Skills are compared by these, in this order.
#[derive(PartialEq, PartialOrd)]
struct Merit {
    is_of_use: bool,
    /// Damage a second.
    rate: f64,
    lands: f64,
    damage: f64,
}

fn lands(active: &Active, exchange: Exchange) -> f64 {
    active.debuff.map_or(0.0, |debuff| exchange.landing(debuff).chance.value())
}

/// Whether the build's weapon allows the skill, and it can do something to the target.
pub fn is_of_use(active: &Active, build: &Build, exchange: Exchange) -> bool {
    exchange.suits(active, build) && (active.deals_damage() || lands(active, exchange) > 0.0)
}

/// The build's skills, strongest first.
pub fn ranked(build: &Build, exchange: Exchange) -> Vec<Active> {
    let merit = |active: Active| {
        let action = exchange.action(active);
        let merit = Merit {
            is_of_use: is_of_use(&active, build, exchange),
            rate: action.as_ref().map_or(0.0, |action| action.rate()),
            lands: lands(&active, exchange),
            damage: action.as_ref().map_or(0.0, |action| action.strike.mean_damage()),
        };
        (merit, active)
    };
    let all = build.catalogue.actives(build.class, build.level).into_iter().map(merit).collect();
    odds::sorted_by(all, |(one, _), (other, _)| other.partial_cmp(one).unwrap_or(std::cmp::Ordering::Equal))
        .into_iter()
        .map(|(_, active)| active)
        .collect()
}

/// `name` words a skill, perhaps as a link.
pub fn of_class(
    id: &'static str,
    title: Say,
    build: &Build,
    exchange: Exchange,
    skills: &[Active],
    name: &dyn Fn(&Active) -> Say,
) -> Table {
    let header =
        row![text!("Skill"), text!("Mean damage"), text!("For each second that it takes"), text!(debuff: "Lands")];
    let mut table = Table::new(id, &title, header);
    for active in skills {
        let action = exchange.action(*active);
        let [damage, rate] = action.map_or([Say::Nothing, Say::Nothing], |action| {
            [action.strike.mean_damage(), action.rate()].map(Say::Rounded)
        });
        let lands = active
            .debuff
            .map_or(Say::Nothing, |debuff| Say::Chance(exchange.landing(debuff).chance).aside(word(debuff.effect)));
        let why_not = if build.is_armed_for(active) { say!("not on this target") } else { say!("another weapon") };
        table.push(row![name(active).aside(why_not.only_if(!is_of_use(active, build, exchange))), damage, rate, lands]);
    }
    table.without_empty_columns()
}

/// The same, for only those that are of use.
pub fn usable(id: &'static str, title: Say, build: &Build, exchange: Exchange) -> Table {
    let mut skills = ranked(build, exchange);
    skills.retain(|active| is_of_use(active, build, exchange));
    of_class(id, title, build, exchange, &skills, &actives::name).narrow()
}
