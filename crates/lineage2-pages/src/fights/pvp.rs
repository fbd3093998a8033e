//! Two players side by side.

use super::clash::Clash;
use super::matchup::{Matchup, Offence};
use super::skill_tables;
use crate::character::build::{self, actives};
use crate::names::{class_name, word};
use engine::report::Table;
use engine::text::ToSay;
use engine::{Report, Say, row, say, text};
use lineage2::character::build::Build;
use lineage2::fights::combatant::Combatant;
use lineage2::fights::skill::Exchange;

struct Line {
    label: Say,
    value: Say,
}

/// One side's column.
fn column(build: &Build, exchange: Exchange, offence: &Offence, win: Say) -> Vec<Line> {
    let (Combatant { fighter, cp, .. }, swing) = (exchange.attacker, exchange.swing().strike);
    let bonus = |key| Say::Percent((exchange.attacker.product(key).value() - 1.0) * 100.0);
    let stats = [
        ("hp", fighter.hp),
        ("cp", *cp),
        ("patk", fighter.patk),
        ("matk", fighter.matk),
        ("pdef", fighter.pdef),
        ("mdef", fighter.mdef),
        ("atk_spd", fighter.atk_spd),
        ("cast_spd", fighter.cast_spd),
    ];
    let mut lines = vec![
        (say!("Class"), say!("{0}, level {1}", class_name(build.class.id), build.level)),
        (say!("Fights with"), actives::in_words(&offence.skills)),
        (say!("Chance to win"), win),
        (say!("Seconds to kill, on average"), Say::Rounded(offence.kill.seconds.mean)),
        (say!("A swing"), swing.typical_hit().to_say().aside(say!("hits {0}", swing.hit))),
    ];
    lines.extend(stats.map(|(key, value)| (word(key), Say::Number(value))));
    lines.extend(["pvp_phys_dmg", "pvp_phys_skills_dmg", "pvp_magical_dmg"].map(|key| (word(key), bonus(key))));
    lines.into_iter().map(|(label, value)| Line { label, value }).collect()
}

pub fn describe(clash: &Clash, player: &Combatant, build: &Build, matchup: &Matchup, report: &mut Report) {
    let Some(enemy) = &matchup.enemy else { return };
    let (attack, defence) = (matchup.attack(player), matchup.defence(player));
    let mut table =
        Table::new("sides", &text!("Side by side"), row![text!("Figure"), text!("You"), text!("The enemy")]);
    let mine = column(build, attack, &clash.mine, clash.win());
    let theirs = column(enemy, defence, &clash.theirs, Say::result("rotation_lose", &clash.lose()));
    for (mine, theirs) in mine.into_iter().zip(theirs) {
        table.push(vec![mine.label, mine.value, theirs.value]);
    }
    table.note = say!("Both start with full CP. Killing hits that land together are a draw: {0}.", clash.draw());
    report.headline[0].label = say!("{0} wins", build::introduce(build));
    report.headline[0].note = Say::list("; ", row![say!("against {0}", matchup.name), report.headline[0].note]);
    report.tell(say!("It is a duel with no kiting, heals or potions."));
    report.table(table);
    report.table(skill_tables::usable("skills", say!("Your skills on the enemy"), build, attack));
    report.table(skill_tables::usable("enemy_skills", say!("The enemy’s skills on you"), enemy, defence));
}
