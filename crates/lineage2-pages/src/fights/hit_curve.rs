//! The chance to hit: its curve, its working, and what one more point is worth.

use super::matchup::Matchup;
use crate::names::word;
use crate::server::constants::FORMULAS;
use engine::report::{Chart, Style, Table};
use engine::{Say, formula, row, say, text};
use lineage2::character::sheet::Sheet;
use lineage2::fights::combatant::Combatant;
use lineage2::fights::formulas::{CURVE_ADDED, CURVE_OFFSET, CURVE_SCALE, FormulaSet, Formulas, HitTerms, LINE_SLOPE};
use lineage2::fights::skill::Exchange;
use lineage2::stats::bonus::BaseStat;

/// The chart shows at least this much of accuracy less evasion, and is not stretched past `FURTHEST`.
const SHOWN: (f64, f64) = (-35.0, 15.0);
const FURTHEST: f64 = 100.0;

/// The set's formula, for an `advantage` in words or figures.
pub fn formula(formulas: &Formulas, terms: &HitTerms, advantage: Say) -> Say {
    match formulas.set {
        FormulaSet::Official => {
            let offset = Say::Number(CURVE_OFFSET * terms.span);
            formula!("∛(({0} + {1}) × {2} / {3}) + {4}", advantage, offset, CURVE_SCALE, terms.span, CURVE_ADDED)
        }
        FormulaSet::L2j => formula!("{0} + {1} × ({2})", formulas.l2j.hit_base, LINE_SLOPE, advantage),
    }
}

pub fn working(attack: Exchange) -> Say {
    let advantage = formula!("{0} − {1}", attack.attacker.fighter.accuracy, attack.target.fighter.evasion);
    let terms = attack.hit_terms();
    let raw = formula!("({0}) × {1} = {2}", formula(attack.formulas, &terms, advantage), terms.place, terms.raw);
    say!("{0}; kept within {1} to {2}, that is {3}", raw, terms.least, terms.most, terms.chance())
}

/// The server's formulas come first.
pub fn chart(attack: Exchange) -> Chart {
    let advantage = attack.attacker.fighter.accuracy - attack.target.fighter.evasion;
    let reach = advantage.clamp(-FURTHEST, FURTHEST);
    let (first, last) = (SHOWN.0.min(reach - 2.0) as i32, SHOWN.1.max(reach + 2.0) as i32);
    let title = say!("Your chance to hit: {0}", attack.hit_terms().chance());
    let mut chart = Chart::over("hit_curve", &title, text!("Accuracy − evasion"), first, last);
    let sets = vec![FormulaSet::Official, FormulaSet::L2j];
    for set in odds::sorted_by_key(sets, |set| *set != attack.formulas.set) {
        let formulas = Formulas { set, ..*attack.formulas };
        chart.add(&FORMULAS.label_of(set), Style::Line, &|advantage| {
            Say::Chance(formulas.hit(advantage, attack.side, attack.is_pvp()).chance())
        });
    }
    Chart { marker: Some(advantage), ..chart }
}

/// `sheet` is the player's, unless the stats were typed in.
pub fn one_more_point(player: &Combatant, sheet: Option<&Sheet>, matchup: &Matchup) -> Table {
    let hits = |player: &Combatant| matchup.attack(player).hit_terms().chance().value();
    let is_hit = |player: &Combatant| matchup.defence(player).hit_terms().chance().value();
    let header = row![text!("Stat"), text!("Your swings’ damage"), text!("Hits that you take")];
    let mut table = Table::new("one_more", &text!("What one more point gives"), header).narrow();
    let mut add = |stat, dealt, taken| table.push(row![formula!("{0} +1", word(stat)), change(dealt), change(taken)]);

    // Accuracy and evasion change only the share of swings that land.
    let (mut accurate, mut evasive) = (player.clone(), player.clone());
    accurate.fighter.accuracy += 1.0;
    evasive.fighter.evasion += 1.0;
    add("accuracy", hits(&accurate) / hits(player), 1.0);
    add("evasion", 1.0, is_hit(&evasive) / is_hit(player));
    if let Some(sheet) = sheet {
        let nimble = Combatant::player(&sheet.with_one_more(BaseStat::Dex));
        let dealt = |player| matchup.attack(player).swing().rate();
        add("dex", dealt(&nimble) / dealt(player), is_hit(&nimble) / is_hit(player));
    }
    table
}

/// A ratio as a signed percent.
pub fn change(ratio: f64) -> Say {
    match ((ratio - 1.0) * 1000.0).round() / 10.0 {
        percent if percent == 0.0 || !percent.is_finite() => Say::Plain("—".to_owned()),
        percent => Say::list("", row![Say::Signed(percent), text!(sign: "%")]),
    }
}
