//! A fight's attacks as figures, charts and working.

use super::clash::Clash;
use super::fight_charts::{damage_chart, sparse_chart};
use super::hit_curve;
use super::matchup::{Matchup, Melee};
use crate::duration;
use engine::report::Figure;
use engine::{Report, Say, Text, formula, say, text};
use lineage2::fights::combatant::Combatant;
use lineage2::fights::fight::{Assault, REUSE_SHARE, Strike};
use lineage2::fights::formulas::FormulaSet;
use odds::{Accuracy, Tries};

fn speed_figures(prefix: &str, Assault { strike, tries, .. }: &Assault) -> Vec<Figure> {
    time_and_rate(prefix, tries.mean * strike.seconds, strike.mean_damage() / strike.seconds)
}

/// The results' names start with `prefix`.
pub fn time_and_rate(prefix: &str, seconds: f64, damage_per_second: f64) -> Vec<Figure> {
    vec![
        duration::figure(&format!("{prefix}seconds_mean"), text!("Seconds to kill, on average"), seconds),
        Figure::new(&format!("{prefix}dps"), &text!("Damage per second"), &damage_per_second),
    ]
}

fn swing_figures(prefix: &str, Assault { strike, tries, .. }: &Assault) -> Vec<Figure> {
    let figure = |name: &str, label: Text, value: Say| Figure::new(&[prefix, name].concat(), &label, &value);
    let seconds = |share| Say::Number(tries.percentile(share) * strike.seconds);
    let typical = say!("a hit {0}, a critical {1}", strike.typical_hit(), strike.typical_critical());
    let error = say!("to within {0}", tries.mean_error).only_if(tries.mean_error > 0.0);
    let mut figures = vec![
        figure("hit", text!("Hit"), Say::Chance(strike.hit)),
        figure("crit", text!("Critical"), Say::Chance(strike.crit)),
        figure("damage_mean", text!("Damage per swing"), Say::Number(strike.mean_damage())).noted(typical),
        figure("swings_mean", text!("Swings to kill"), Say::Number(tries.mean)).noted(error),
        figure("seconds_p50", text!("Median seconds"), seconds(0.5)),
        figure("seconds_p90", text!("Seconds, 90% of fights"), seconds(0.9)),
    ];
    if !strike.block.is_never() {
        figures.push(figure("block", text!("Blocked by a shield"), Say::Chance(strike.block)));
    }
    figures
}

pub fn spell_figures(prefix: &str, casts: &Assault, report: &mut Report) -> Vec<Figure> {
    report.warn(approximation(text!("Casts to kill"), &casts.tries));
    let figure = |name: &str, label: Text, value: Say| Figure::new(&[prefix, name].concat(), &label, &value);
    vec![
        figure("damage", text!("Damage"), Say::Number(casts.strike.typical_hit())),
        figure("crit", text!("Critical"), Say::Chance(casts.strike.crit))
            .noted(say!("for {0}", casts.strike.typical_critical())),
        figure("casts_mean", text!("Casts to kill"), Say::Number(casts.tries.mean)),
    ]
}

pub fn approximation(what: Text, tries: &Tries) -> Say {
    match tries.accuracy {
        Accuracy::Exact => Say::Nothing,
        Accuracy::Rounded(share) => say!(
            "{0}: approximate, and so is the chance to win. Damage was rounded, which counts as an error in HP of at \
             most {1} (but for one case in a million).",
            what,
            Say::Percent((share * 1e4).ceil() / 100.0)
        ),
        Accuracy::Normal(bound) => say!(
            "{0}: approximated by a normal curve. Its chances, and the chance to win, are off by at most {1} \
             percentage points.",
            what,
            (bound * 1e4).ceil() / 100.0
        ),
    }
}

pub fn summary(fight: &Melee) -> Say {
    say!(
        "You swing every {0} s and need {1} {1|swing|swings} on average. It swings every {2} s and needs {3}.",
        fight.mine.strike.seconds,
        Say::Rounded(fight.mine.tries.mean),
        fight.theirs.strike.seconds,
        Say::Rounded(fight.theirs.tries.mean)
    )
}

/// For a fight whose headline is about skills. `swung` is the same fight without them.
pub fn if_both_swung(fight: &Melee, swung: &Clash, report: &mut Report) {
    let rough = say!("approximate").only_if(fight.mine.tries.accuracy != Accuracy::Exact);
    let first = swung.win_figure("win").into_iter().chain(speed_figures("", &fight.mine));
    let figures = first.map(|figure| figure.noted(rough.clone())).chain(swing_figures("", &fight.mine));
    report.figures(text!("If you only swung"), figures.collect());
}

/// Both sides' swings. The player's are left out unless it `only_swings`.
pub fn describe(fight: &Melee, only_swings: bool, report: &mut Report) {
    let my_swings = text!("Your swings to kill");
    let their_swings = text!("Its swings to kill you");
    let swings = text!("Swings");
    report.warn(approximation(my_swings, &fight.mine.tries).only_if(only_swings));
    report.warn(approximation(their_swings, &fight.theirs.tries));
    if only_swings {
        report.figures(text!("Your attacks"), swing_figures("", &fight.mine));
    }
    report.chart(sparse_chart("swings", my_swings, swings, &fight.mine.tries.counts));
    let theirs = [speed_figures("monster_", &fight.theirs), swing_figures("monster_", &fight.theirs)];
    report.figures(text!("Its swings"), theirs.concat());
    report.chart(damage_chart("monster_damage", text!("Its damage when it hits"), &fight.theirs.strike));
    report.chart(sparse_chart("monster_swings", their_swings, swings, &fight.theirs.tries.counts));
}

pub fn explain(combatant: &Combatant, matchup: &Matchup, strike: &Strike, report: &mut Report) {
    let (formulas, attack) = (&matchup.formulas, matchup.attack(combatant));
    let (player, target) = (&combatant.fighter, &matchup.target.fighter);
    let factor = attack.swing_factor().value();
    let times = formula!(" × {0}", Say::Precise(factor)).only_if(factor != 1.0);
    report.step(
        text!("Resistance and PvP"),
        say!("the target’s resistance to your weapon and your PvP bonus give{0}", times).only_if(factor != 1.0),
    );
    report.step(text!("Hit"), hit_curve::working(attack));
    report.step(
        text!("Chance of a critical"),
        match formulas.set {
            FormulaSet::Official => say!(
                "{0} / 10 × 1.1, and × 1.1 beside or 1.3 behind; kept within 3 to 97, that is {1}",
                player.crit,
                strike.crit
            ),
            FormulaSet::L2j => formula!("{0} / 10 → {1}", player.crit, strike.crit),
        },
    );
    let [normal, critical] = attack.swing_multipliers().map(|factor| Say::Precise(factor.value()));
    let defence = formula!("{0}{1}", target.pdef, times);
    let attack = formula!("{0} × {1}", player.patk, player.shot());
    report.step(
        text!("Damage"),
        formula!(
            "{0} × {1} × {2} / {3} → {4} ± {5}",
            formulas.melee,
            attack,
            normal,
            defence,
            strike.typical_hit(),
            Say::Percent(player.spread.into())
        ),
    );
    report.step(
        text!("Critical"),
        formula!(
            "{0} × ({1} × {2} + {3}) / {4} → {5}",
            formulas.melee,
            attack,
            critical,
            player.crit_damage_add,
            defence,
            strike.typical_critical()
        ),
    );
    report.step(
        text!("Seconds a swing"),
        formula!(
            "({0} + {1} × {2}) / {3} = {4}",
            formulas.swing,
            player.reuse_ms,
            Say::Precise(REUSE_SHARE),
            player.atk_spd,
            Say::Precise(strike.seconds)
        ),
    );
}
