//! A fight as each side fights it: its key figures, its timeline and what it costs.

use super::assault::approximation;
use super::matchup::{Clash, Offence};
use super::skill_steps::{forbidden, weak_sources};
use crate::character::build::{ROTATION, actives};
use engine::report::{Figure, Table, Tone};
use engine::{Link, Report, Say, formula, row, say, text};
use lineage2::character::build::Build;
use lineage2::fights::skill::{Action, Exchange};

/// The steps show this much of the timeline.
const SHOWN_ACTIONS: usize = 8;

pub fn key_figures(clash: &Clash) -> Vec<Figure> {
    let draw = say!("a draw {0}", clash.outcome.draw).only_if(!clash.outcome.draw.is_never());
    vec![
        Figure::new("rotation_win", &text!("Chance to win"), &clash.outcome.win).judged().noted(draw),
        Figure::new("rotation_seconds_mean", &text!("Seconds to kill, on average"), &clash.mine.kill.seconds.mean),
        Figure::new("rotation_dps", &text!("Damage per second"), &clash.mine.rotation.damage_per_second()),
    ]
}

pub fn lasting(clash: &Clash) -> Figure {
    Figure::new("", &text!("Seconds you would last"), &clash.theirs.kill.seconds.mean)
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

/// The MP that a kill costs, beside the player's. `max_mp` is 0 where that is not known.
pub fn mana(offence: &Offence, max_mp: f64, report: &mut Report) {
    let cost = offence.rotation.mp(&offence.kill);
    if cost > 0.0 {
        let figure = Figure::new("mp_cost", &text!("MP a kill"), &cost);
        let tone = if max_mp > 0.0 && cost > max_mp { Tone::Bad } else { Tone::Neutral };
        report.lead(Figure { tone, ..figure.noted(say!("you have {0}", max_mp).only_if(max_mp > 0.0)) });
        report.warn(
            say!(
                "This fight takes more MP than you have. Its chance and its time hold only if someone recharges \
                 you."
            )
            .only_if(tone == Tone::Bad),
        );
    }
}

pub fn describe(clash: &Clash, exchange: Exchange, build: Option<&Build>, report: &mut Report) {
    let Clash { mine, theirs, .. } = clash;
    report.tell(say!(
        "You fight with {0}. The target fights with {1}, and needs {2} s to kill you.",
        actives::in_words(&mine.skills).marked_if(true),
        actives::in_words(&theirs.skills),
        Say::Rounded(theirs.kill.seconds.mean)
    ));
    report.warn(approximation(text!("Your time to kill"), &mine.kill.seconds));
    report.warn(
        approximation(text!("The target’s time to kill you"), &theirs.kill.seconds).only_if(!theirs.skills.is_empty()),
    );
    for active in build.and_then(|build| build.rotation.as_ref()).unwrap_or(&mine.skills) {
        report.warn(
            say!("{0} deals no damage, so it plays no part.", actives::name(active)).only_if(!active.deals_damage()),
        );
        if let Some(build) = build {
            report.warn(forbidden(active, build, exchange));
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

/// An offer of the class's strongest skills, as a link that sets them.
pub fn suggestion(exchange: Exchange, build: &Build, route: &str) -> Say {
    let skills = if build.rotation.is_none() { exchange.suggested_skills(build) } else { Vec::new() };
    let link = Link::new(route).with(ROTATION.name, &actives::spell(&skills));
    let offer = say!("Fight with your strongest skills: {0}", actives::in_words(&skills));
    offer.linked(&link.to_string()).only_if(!skills.is_empty())
}
