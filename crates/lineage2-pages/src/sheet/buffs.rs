//! What becomes of each buff, passive and item skill.

use crate::character::breakdown::source_name;
use crate::names::{effect_in_words, word};
use engine::report::Table;
use engine::{Report, Say, formula, row, say, text};
use lineage2::character::buffs::{Origin, Reason, Source};
use lineage2::character::sheet::Sheet;
use lineage2::fights::combatant::FIGHT_STATS;
use lineage2::stats::stat::{Effect, Target};

fn condition_in_words(condition: &str) -> Say {
    let term = |term: &str| {
        let held = term.trim_start_matches('!');
        let words = match (held.strip_prefix("using:"), held.strip_prefix("hp<=")) {
            (Some(kinds), _) => Say::list(" / ", kinds.split('|').map(word).collect()),
            (_, Some(limit)) => say!("HP at most {0}%", limit),
            _ => word(held),
        };
        if held == term { words } else { say!("not {0}", words) }
    };
    Say::list(", ", condition.split('&').map(term).collect())
}

fn displacement(sheet: &Sheet, source: &Source) -> Say {
    let Some((winner, reason)) = source.displaced else { return Say::Nothing };
    let winner = &sheet.sources[winner];
    let why = match reason {
        Reason::HigherLevel => {
            say!("its effect is of a higher level, {0} against {1}", winner.abnormal_level, source.abnormal_level)
        }
        Reason::LongerDuration => {
            say!("the levels tie and it lasts longer, {0} s against {1} s", winner.seconds, source.seconds)
        }
        Reason::CastLater => say!("all else ties and it came later"),
    };
    if source.abnormal_type.is_empty() {
        say!("A skill counts once, so {0} stays.", source_name(winner))
    } else {
        say!("Displaced by {0}: they do not stack, and {1}.", source_name(winner), why)
    }
}

/// One table for what the player cast, and a folded one for passives and gear.
pub fn explain(sheet: &Sheet, report: &mut Report) {
    let header = || row![text!("Skill"), text!("Effects"), text!("State")];
    let mut cast = Table::new("buffs", &text!("Which buffs stay"), header());
    let mut innate =
        Table { folded: true, ..Table::new("passives", &text!("Passives, item skills and set bonuses"), header()) };
    for source in &sheet.sources {
        let counts = |effect: &Effect| {
            sheet.build.meets(effect.condition, sheet.setting.side)
                && !matches!(effect.target, Target::Other(key) if !FIGHT_STATS.contains(&key))
        };
        let describe = |effect: &Effect| {
            effect_in_words(effect).aside(match effect.target {
                _ if counts(effect) => Say::Nothing,
                Target::Other(key) if !FIGHT_STATS.contains(&key) => say!("not modelled"),
                _ => say!("not met: {0}", condition_in_words(effect.condition)),
            })
        };
        let chosen = matches!(source.origin, Origin::Cast | Origin::Custom(_));
        let displaced = displacement(sheet, source);
        report.tell(
            Say::list(" ", row![formula!("{0}.", source_name(source)).marked_if(true), displaced])
                .only_if(chosen && !displaced.is_nothing() && report.summary.len() < 5),
        );
        let state = match displaced {
            Say::Nothing if source.is_pushed_out => say!("Pushed out: later buffs fill every slot"),
            Say::Nothing if source.effects.iter().any(counts) => say!("Active"),
            Say::Nothing => say!("Changes nothing here"),
            displaced => displaced,
        };
        (if chosen { &mut cast } else { &mut innate }).push(row![
            source_name(source),
            Say::list("; ", source.effects.iter().map(describe).collect()),
            state
        ]);
    }
    for table in [cast, innate] {
        if !table.rows.is_empty() {
            report.table(table);
        }
    }
}
