//! `l2/blow`: which check decides a killing blow, and the chance to outlive several.

use super::character::{self, Luck};
use super::roll::explain_luck;
use crate::limits::MAX_HP;
use crate::server;
use engine::input::{Group, Input};
use engine::play::{self, Playing, Rolled, Simulation};
use engine::report::{Chart, Figure, Style, Table};
use engine::{Answer, Calculator, Context, Inputs, Report, Say, Text, fields, formula, paced, row, say, text};
use lineage2::luck::Event;
use lineage2::luck::blow::{self, Blow, Check, Outcome, Victim};
use odds::{Chance, Dice};
use std::rc::Rc;

const MOST_BLOWS_SHOWN: usize = 10;
const CP_COLUMN: usize = 3;

static HP: Input<i32> = Input::whole("hp", Text("HP"), 1, MAX_HP, "10000");
static CP: Input<i32> = Input::whole("cp", Text("CP"), 0, MAX_HP, "0");
static DAMAGE: Input<i32> = Input::whole("damage", text!("Damage"), 0, MAX_HP, "12000");
static BLOWS: Input<usize> = Input::count("blows", text!("Equal blows"), 1, 200, "1");
static PVP: Input<bool> = Input::flag("pvp", text!("PvP: CP takes damage first"))
    .when(|inputs| inputs.get(&PVP) || (inputs.get(&CP) > 0 && !inputs.get(&OLYMPIAD)));
static DOT: Input<bool> = Input::flag("dot", text!("Damage over time (poison, bleed)"));
static IMMORTAL: Input<bool> = Input::flag("immortal", text!("Immortality"));
static GUARD: Input<bool> = Input::flag("guard", text!("Death-prevention buff"));
static OLYMPIAD: Input<bool> = Input::flag("olympiad", text!("Olympiad (always PvP)"));

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/blow",
    title: text!("Killing blow"),
    blurb: text!("Will you live through it, and which check decides?"),
    things: &[&server::THING, &character::THING],
    key_inputs: fields![HP, CP, DAMAGE, BLOWS, PVP],
    groups: &[
        crate::edition::GROUP,
        character::GROUP,
        Group::new(text!("The blow"), fields![HP, CP, DAMAGE, BLOWS, PVP, DOT, IMMORTAL, GUARD, OLYMPIAD]),
        server::tables::GROUP,
        play::GROUP,
    ],
    example: "damage=4000&blows=3",
    run: paced!(run),
};

fn check_name(check: Check) -> Say {
    match check {
        Check::NotLethal => say!("Not lethal"),
        Check::Immortality => Say::Text(IMMORTAL.label),
        Check::Guard => Say::Text(GUARD.label),
        Check::DamageOverTime => say!("Damage over time"),
        Check::Luck => say!("Luck roll"),
    }
}

fn reason(check: Check, luck: Chance) -> Say {
    match check {
        Check::Luck if luck.is_never() => say!("Nothing can save you: you have no luck to roll."),
        Check::NotLethal => say!("HP stays above 0, so nothing is checked and luck is not rolled."),
        Check::Immortality => say!("Immortality comes first: HP becomes 1 and luck is not rolled."),
        Check::Guard => say!("The buff is used up before luck is rolled. We assume that HP becomes 1."),
        Check::DamageOverTime => say!("Damage over time cannot kill: HP becomes 1 and luck is not rolled."),
        Check::Luck => say!(
            "Only luck can save you. If it does, the blow is cancelled: HP and (we assume) CP stay as they were, and \
             the game prints “Evaded killing blow. Lady Luck watches over you!”"
        ),
    }
}

struct Question {
    character: Luck,
    victim: Victim,
    blow: Blow,
    blows: usize,
    in_olympiad: bool,
    playing: Playing,
}

impl Question {
    fn read(inputs: &Inputs) -> Self {
        let in_olympiad = inputs.get(&OLYMPIAD);
        Self {
            character: Luck::read(inputs),
            victim: Victim {
                hp: inputs.get(&HP),
                cp: inputs.get(&CP),
                immortal: inputs.get(&IMMORTAL),
                guard: inputs.get(&GUARD),
            },
            blow: Blow { damage: inputs.get(&DAMAGE), pvp: inputs.get(&PVP) || in_olympiad, dot: inputs.get(&DOT) },
            blows: inputs.get(&BLOWS),
            in_olympiad,
            playing: Playing::read(inputs),
        }
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let Question { character, victim, blow, blows, in_olympiad, playing } = Question::read(&inputs);
    let mut report = Report::default();
    let luck = explain_luck(&character, Event::DeathSave, &mut report);
    let outcomes = blow::barrage(victim, blow, blows, luck);
    describe(&outcomes, blow, luck, &mut report);
    report.warn(say!("{0} CP is not counted, as this is not PvP.", victim.cp).only_if(victim.cp > 0 && !blow.pvp));
    report.warn(
        say!("Luck works in the Olympiad too. One wiki says that the saved fighter still loses the match.")
            .only_if(in_olympiad),
    );

    let alive = |blows: usize| blows.checked_sub(1).map_or(1.0, |last| outcomes[last].alive.value());
    let game = Simulation {
        roll: &|dice, most, log| roll(victim, blow, blows, luck, dice, most, log),
        steps_label: text!("Blows taken"),
        winning: Some((text!("Survived"), outcomes[blows - 1].alive)),
        mean_steps: (0..blows).map(alive).sum(),
        over_within: &|steps| if steps as usize >= blows { 1.0 } else { 1.0 - alive(steps as usize) },
        longest: blows as f64,
    };
    play::play(&mut report, game, playing, &context).await;
    Ok(report)
}

fn describe(outcomes: &[Outcome], blow: Blow, luck: Chance, report: &mut Report) {
    let blows = outcomes.len();
    let last = outcomes[blows - 1];
    let deciding = outcomes.iter().position(|outcome| outcome.check != Check::NotLethal).unwrap_or(blows - 1);
    let first = outcomes[deciding];
    report.lead(Figure::new("survive", &say!("Outlive {0} {0|blow|blows}", blows), &last.alive).judged());
    if !last.alive.is_never() {
        report.lead(Figure::new("hp_after", &text!("HP left if you live"), &last.after.hp));
        report.lead(Figure::new("cp_after", &text!("CP left if you live"), &last.after.cp));
    }
    let blow_number = say!("Blow {0}: {1}.", deciding + 1, check_name(first.check)).marked_if(true);
    report.tell(Say::list(" ", row![blow_number, reason(first.check, luck)]));

    report.step(
        text!("Is it lethal?"),
        say!(
            "{0} HP − ({1} damage − {2} taken by CP) = {3}; lethal at 0 or less",
            first.before.hp,
            blow.damage,
            blow.absorbed(first.before),
            blow.hp_left(first.before)
        ),
    );
    report.step(
        text!("Order of checks"),
        say!("immortality, a death-prevention buff, damage over time, luck, death: the first that applies decides"),
    );
    let rolls = outcomes.iter().filter(|outcome| outcome.check == Check::Luck).count();
    report.step(
        text!("Luck must hold every time"),
        formula!("({0})^{1} = {2}", luck, rolls, last.alive).only_if(rolls > 0),
    );

    let header = row![text!("Blow"), text!("Decided by"), HP.label, CP.label, text!("Alive")];
    let mut table = Table::new("blows", &text!("After each blow, if you live"), header);
    for (number, outcome) in (1..).zip(outcomes) {
        table.push(row![number, check_name(outcome.check), outcome.after.hp, outcome.after.cp, outcome.alive]);
    }
    if outcomes.iter().all(|outcome| outcome.after.cp == last.after.cp) && blows > 1 {
        table.remove_column(CP_COLUMN);
    }
    table.folded = blows > MOST_BLOWS_SHOWN;
    report.table(table.narrow());
    if blows > 1 {
        let mut chart = Chart::over("alive", &text!("Still alive"), text!("Blows"), 1, blows as i32);
        chart.add(&text!("Alive"), Style::Bars, &|blow| Say::Chance(outcomes[blow as usize - 1].alive));
        report.chart(chart);
    }
}

fn roll(
    mut victim: Victim,
    blow: Blow,
    blows: usize,
    luck: Chance,
    dice: &mut Dice,
    most: usize,
    mut log: Option<&mut Vec<Say>>,
) -> Rolled {
    for steps in 1..=blows.min(most) {
        let (check, after) = blow::roll_blow(victim, blow, luck, dice);
        if let Some(log) = &mut log {
            log.push(match after {
                Some(after) => say!("{0}: alive with {1} HP and {2} CP", check_name(check), after.hp, after.cp),
                None => say!("{0}: failed, and the blow kills", check_name(check)),
            });
        }
        let Some(after) = after else { return Rolled { steps, won: Some(false) } };
        victim = after;
    }
    Rolled { steps: blows.min(most), won: (most >= blows).then_some(true) }
}
