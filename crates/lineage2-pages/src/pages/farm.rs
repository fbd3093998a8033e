//! `l2/farm`: the monsters near the player's level, by what they give an hour.

use super::fight;
use crate::questions::fighters::MONSTER;
use crate::questions::placed;
use crate::things::build::{self, actives};
use crate::things::server::{self, Server, constants};
use crate::working::build::notices;
use crate::working::gauges;
use crate::working::matchup::{Clash, Matchup};
use crate::working::skill_steps::weak_sources;
use engine::input::{Group, Input};
use engine::report::{Figure, Table};
use engine::{Answer, Calculator, Context, Inputs, Report, Say, fields, formula, paced, row, say, text};
use lineage2::build::MAX_LEVEL;
use lineage2::catalogue::Monster;
use lineage2::reward::{ADENA_LOST, FREE_LEVELS, Reward};
use lineage2::rotation::Effort;
use lineage2::sheet::Sheet;
use std::rc::Rc;

/// A monster is recommended from this chance to win.
const SAFE: f64 = 0.99;
/// The table is shown again after this many monsters.
const DRAFT_EVERY: usize = 25;
/// Over twice what the usual levels have. A longer table would hold the page up.
const MOST_ROWS: usize = 600;

static BELOW: Input<i32> = Input::whole("levels_below", text!("Levels below me"), 0, MAX_LEVEL, "7");
static ABOVE: Input<i32> = Input::whole("levels_above", text!("Levels above me"), 0, MAX_LEVEL + 10, "5");
static PAUSE: Input<f64> = Input::decimal("pause", text!("Pause between kills, s"), 0.0, 3600.0, "10")
    .hint(text!("Finding the next one, looting and resting. 10 is our guess."));

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/farm",
    title: text!("Where to farm"),
    blurb: text!("The monsters near your level, by experience and adena an hour."),
    things: &[&build::KIND, &server::KIND],
    groups: &[
        server::market::REWARDS,
        Group::new(text!("The hunt"), fields![BELOW, ABOVE, PAUSE, placed::SIDE, placed::HEAD_START]),
        build::IDENTITY,
        build::GEAR,
        build::BUFFS,
        build::DYES_GROUP,
        build::WAY,
        build::SHOTS,
        build::SITUATION,
        build::OWN_VALUES,
        build::OWN_EFFECTS,
        constants::RULES,
        constants::GROUP,
        constants::OF_SKILLS,
        server::tables::GROUP,
    ],
    key_inputs: fields![build::CLASS, build::LEVEL],
    example: "",
    run: paced!(run),
};

/// A coarse grid's chance that is so near to [`SAFE`] is worked out as the fight's own page does it.
const IN_DOUBT: std::ops::Range<f64> = 0.8..0.99999;

struct Prey {
    monster: &'static Monster,
    clash: Clash,
    each: Reward,
    hourly: Reward,
}

impl Prey {
    fn is_safe(&self) -> bool {
        self.clash.outcome.win.value() >= SAFE
    }

    fn name(&self) -> Say {
        let link = fight::with_my_build().with(MONSTER.name, &self.monster.id.to_string()).with(build::ENEMY, "");
        Say::Plain(self.monster.name.to_owned()).linked(&link.to_string())
    }

    fn row(&self) -> Vec<Say> {
        let Self { monster, clash, hourly, .. } = self;
        let remarks = row![
            say!("aggressive").only_if(monster.details.aggressive),
            say!("unconfirmed").only_if(!monster.confirmed)
        ];
        let named = |name: &str, value: Say| Say::result(&format!("{name}@{}", monster.id), &value);
        let stones = say!("and {0} ancient", Say::Money(hourly.ancient_adena)).only_if(hourly.ancient_adena > 0.0);
        row![
            self.name().aside(Say::list(", ", remarks)),
            named("exp", Say::Money(hourly.exp)),
            named("adena", Say::Money(hourly.adena)).aside(stones),
            named("win", Say::Chance(clash.outcome.win)),
            named("seconds", Say::Rounded(clash.own.kill.seconds.mean)),
            monster.level,
            Say::Money(hourly.sp)
        ]
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    constants::check(&inputs)?;
    let (build, pace) = (placed::read(&inputs), &context.pace);
    let sheet = Sheet::new(&build);
    let levels = build.level - inputs.get(&BELOW)..=build.level + inputs.get(&ABOVE);
    let near: Vec<&Monster> = build
        .catalogue
        .monsters
        .iter()
        .filter(|monster| monster.is_farmed() && levels.contains(&monster.level))
        .collect();
    let Some(nearest) = near.iter().min_by_key(|monster| (monster.level - build.level).abs()) else {
        return Err(BELOW.problem(say!("no monster is within these levels. Widen them.")));
    };
    let typical = Matchup::with_monster(nearest, &inputs);
    if context.gauging {
        return Ok(gauges::of_build(&sheet, &typical, pace).await);
    }
    let rates = inputs.thing::<Server>().reward_rates;
    let (player, pause) = (typical.player(&sheet), inputs.get(&PAUSE));
    let mut prey: Vec<Prey> = Vec::new();
    for (index, &monster) in near.iter().enumerate() {
        pace.stage(index, near.len());
        let matchup = Matchup::with_monster(monster, &inputs);
        let mut clash = matchup.clash(&player, &build, Effort::Quick, pace).await;
        if IN_DOUBT.contains(&clash.outcome.win.value()) {
            clash = matchup.clash(&player, &build, Effort::Full, pace).await;
        }
        let each = Reward::of(monster, build.level, rates);
        prey.push(Prey { monster, each, hourly: each.per_hour(clash.own.kill.seconds.mean + pause), clash });
        pace.spend(200_000).await;
        if !context.brief && (index + 1).is_multiple_of(DRAFT_EVERY) {
            let mut draft = Report::default();
            draft.table(table(&ranked(&prey)));
            context.publish(draft);
        }
    }
    let ranked = ranked(&prey);
    let mut report = Report::default();
    advise(&ranked, &mut report);
    report.table(table(&ranked));
    explain(ranked[0], build.level, pause, &mut report);
    notices(&sheet, &mut report);
    report.caveat(weak_sources(&ranked[0].clash.own.skills, false));
    report.caveat(say!(
        "The adena penalty for low monsters is weakly sourced. Not counted: monsters’ skills and helpers, MP, the \
         cost of shots, respawn, item drops and spoil."
    ));
    Ok(report)
}

/// The safe ones first, by experience, and then the rest by the chance to win.
fn ranked(prey: &[Prey]) -> Vec<&Prey> {
    let merit = |prey: &Prey| if prey.is_safe() { 1.0 + prey.hourly.exp } else { prey.clash.outcome.win.value() };
    odds::sorted_by(prey.iter().collect(), |one, other| merit(other).total_cmp(&merit(one)))
}

fn table(ranked: &[&Prey]) -> Table {
    let header = row![
        text!("Monster"),
        text!("Exp. an hour"),
        text!("Adena an hour"),
        text!("Win"),
        text!("Kill, s"),
        text!("Level"),
        text!("SP an hour")
    ];
    let order = say!(
        "Those that you beat in 99% of fights come first. Times and chances are close estimates; open a monster for \
         the exact ones."
    );
    let cut = say!("Only the best {0} are listed. Narrow the levels to see others.", MOST_ROWS);
    Table {
        rows: ranked.iter().take(MOST_ROWS).map(|prey| prey.row()).collect(),
        sortable: true,
        note: Say::list(" ", row![order, cut.only_if(ranked.len() > MOST_ROWS)]),
        ..Table::new("farm", &text!("Monsters near your level"), header)
    }
}

fn advise(ranked: &[&Prey], report: &mut Report) {
    let safe = || ranked.iter().filter(|prey| prey.is_safe());
    if let Some((learning, richest)) =
        safe().next().zip(safe().max_by(|one, other| one.hourly.adena.total_cmp(&other.hourly.adena)))
    {
        report.lead(
            Figure::new("best_exp", &text!("Most experience an hour"), &Say::Money(learning.hourly.exp))
                .noted(learning.name()),
        );
        report.lead(
            Figure::new("best_adena", &text!("Most adena an hour"), &Say::Money(richest.hourly.adena))
                .noted(richest.name()),
        );
        report.tell(say!("Fighting with: {0}.", actives::in_words(&learning.clash.own.skills)));
    } else {
        report.tell(say!("No monster here is safe for this build. Add gear and buffs, or look at lower levels."));
    }
    report.lead(
        Figure::new("safe", &text!("Monsters that are safe for you"), &safe().count())
            .noted(say!("of {0}; safe is 99 wins in 100", ranked.len())),
    );
}

fn explain(prey: &Prey, level: i32, pause: f64, report: &mut Report) {
    let gap = (level - prey.monster.level - FREE_LEVELS).max(0);
    report.step(
        text!("One kill"),
        say!(
            "for each level past {0} that you are above a monster, it gives 5/6 of the experience and loses {1} of \
             its adena. For {2} that is {3} {3|level|levels}, and with your rates it gives {4} experience and {5} \
             adena",
            FREE_LEVELS,
            Say::Percent(ADENA_LOST * 100.0),
            prey.monster.name,
            gap,
            prey.each.exp,
            prey.each.adena
        ),
    );
    report.step(
        text!("An hour"),
        formula!(
            "3600 × {0} / ({1} + {2}) = {3}",
            prey.each.exp,
            prey.clash.own.kill.seconds.mean,
            pause,
            prey.hourly.exp
        ),
    );
}
