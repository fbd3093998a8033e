//! A fight as each side fights it: its key figures, its timeline and what it costs.

use super::assault::{approximation, time_and_rate};
use super::clash::Clash;
use super::matchup::{Matchup, Offence};
use super::skill_steps::{assumed_charges, forbidden, weak_sources};
use crate::character::build::actives;
use crate::duration;
use engine::report::{Figure, Table, Tone};
use engine::{Report, Say, formula, row, say, text};
use lineage2::catalogue::{Active, Servitor};
use lineage2::character::build::Build;
use lineage2::fights::battle::MOST_SECONDS;
use lineage2::fights::combatant::Combatant;
use lineage2::fights::skill::{Action, Exchange};

/// The steps show this much of the timeline.
const SHOWN_ACTIONS: usize = 8;

/// Exact, for the player alone. The results' names start with `prefix`.
pub fn undisturbed(mine: &Offence, prefix: &str) -> Vec<Figure> {
    let dps = match &mine.rotation.actions[..] {
        [swing @ Action { active: None, .. }] => swing.rate(),
        _ => mine.rotation.damage_per_second(),
    };
    time_and_rate(prefix, mine.kill.seconds.mean, dps)
}

/// The means over the fights that were won, if any was.
pub fn as_played(clash: &Clash, player: &Combatant) -> Vec<Figure> {
    let Some(tally) = &clash.tally else { return Vec::new() };
    let Some((seconds, hp_lost)) = tally.per_win(tally.seconds).zip(tally.per_win(tally.player.hp_lost)) else {
        return Vec::new();
    };
    vec![
        duration::figure("fight_seconds", text!("Seconds a win takes"), seconds),
        Figure::new("hp_lost", &text!("HP lost in a win"), &hp_lost).noted(say!("you have {0}", player.fighter.hp)),
    ]
}

pub fn in_a_sentence(clash: &Clash, servitor: Option<&Servitor>, build: &Build, matchup: &Matchup) -> Say {
    let Offence { rotation, kill, skills } = &clash.mine;
    // The best way may end in skills that this fight is over too soon for.
    let uses = rotation.actions.iter().zip(rotation.uses(kill));
    let used: Vec<Active> = uses.filter(|(_, uses)| *uses > 0.0).filter_map(|(action, _)| action.active).collect();
    let named = if build.rotation.is_some() || used.is_empty() { skills } else { &used };
    let mine = actives::with_servitor(named, servitor).marked_if(true);
    let mine = match build.rotation {
        Some(_) => say!("You fight with {0}.", mine),
        None => say!("Your best way here: {0}.", mine),
    };
    let theirs = say!("The enemy fights with {0}.", actives::in_words(&clash.theirs.skills));
    Say::list(" ", row![mine, theirs.only_if(matchup.enemy.is_some())])
}

pub fn explain_chance(clash: &Clash, player: &Combatant, matchup: &Matchup, report: &mut Report) {
    let working = if clash.is_exact {
        say!(
            "each side’s damage is summed action by action, against {0} and {1} HP. Damage lands when an action ends. \
             A tie is yours against a monster, and a draw against a player, whose CP is counted in",
            matchup.target.fighter.hp + matchup.target.cp_against(player),
            player.fighter.hp + player.cp_against(&matchup.target)
        )
    } else {
        say!(
            "skills, stuns and a servitor change who acts when, so the fight is played with seeded dice. A stun cancels \
             your action, which then starts again. A fight that passes {0} s is not won",
            MOST_SECONDS
        )
    };
    report.step(text!("Chance to win"), working.only_if(!clash.is_raid));
}

pub fn lasting(clash: &Clash) -> Figure {
    duration::figure("", text!("Seconds you would last"), clash.theirs.kill.seconds.mean)
}

pub fn action_name(action: &Action) -> Say {
    action.active.map_or(say!("A swing"), |active| actives::name(&active))
}

/// Each action, with how often it is used.
pub fn table(id: &'static str, title: Say, offence: &Offence) -> Table {
    let header =
        row![text!("Skill"), text!("Hit"), text!("Damage"), text!("Takes, s"), text!("Reuse, s"), text!("Uses"), "MP"];
    let mut table = Table::new(id, &title, header);
    for (action, uses) in offence.rotation.actions.iter().zip(offence.rotation.uses(&offence.kill)) {
        let reuse = Say::Number(action.reuse_seconds).only_if(action.active.is_some());
        table.push(row![
            action_name(action),
            action.strike.hit,
            action.strike.typical_hit(),
            action.strike.seconds,
            reuse,
            Say::Rounded(uses),
            action.mp
        ]);
    }
    table
}

/// The MP that a kill costs, beside the player's. `max_mp` is 0 where that is not known. `shared` is the cost
/// where a servitor does a part of the work.
pub fn mana(offence: &Offence, shared: Option<f64>, max_mp: f64, report: &mut Report) -> Option<Figure> {
    let cost = shared.unwrap_or_else(|| offence.rotation.mp(&offence.kill));
    let tone = if max_mp > 0.0 && cost > max_mp { Tone::Bad } else { Tone::Neutral };
    report.warn(
        say!("This fight takes more MP than you have. Its chance and its time hold only if someone recharges you.")
            .only_if(tone == Tone::Bad),
    );
    let figure = Figure::new("mp_cost", &text!("MP a kill"), &cost);
    (cost > 0.0).then(|| Figure { tone, ..figure.noted(say!("you have {0}", max_mp).only_if(max_mp > 0.0)) })
}

pub fn describe(clash: &Clash, exchange: Exchange, build: Option<&Build>, report: &mut Report) {
    let Clash { mine, theirs, .. } = clash;
    report.warn(approximation(text!("Your time to kill"), &mine.kill.seconds));
    report.warn(
        approximation(text!("The target’s time to kill you"), &theirs.kill.seconds).only_if(!theirs.skills.is_empty()),
    );
    for active in build.and_then(|build| build.rotation.as_ref()).unwrap_or(&mine.skills) {
        let holds = exchange.is_pvp() && active.holds();
        report.warn(
            say!("{0} deals no damage, so it plays no part.", actives::name(active))
                .only_if(!active.is_attack() && !holds),
        );
        if let Some(build) = build {
            report.warn(forbidden(active, build, exchange));
            report.caveat(assumed_charges(active, exchange));
        }
    }
    report.caveat(weak_sources(&[&mine.skills[..], &theirs.skills].concat(), false));
    if !mine.skills.is_empty() {
        report.table(table("rotation", say!("Your rotation"), mine));
    }
    if !theirs.skills.is_empty() {
        report.table(table("enemy_rotation", say!("The enemy’s rotation"), theirs));
    }
    let landing =
        |(index, lands): (usize, f64)| formula!("{0}: {1}", lands, action_name(&mine.rotation.actions[index]));
    report.step(
        text!("The timeline"),
        say!(
            "whenever you are free you use the first skill that is ready; otherwise you swing, or wait for a spell. \
             Damage lands at these seconds — {0}; and so on. Lethals are counted",
            Say::list("; ", mine.rotation.timeline().take(SHOWN_ACTIONS).map(landing).collect())
        ),
    );
}
