//! "Try your luck": the inputs and output that the simulations share.

use crate::input::number::Range;
use crate::input::{Group, Input, Optional, Place, Spelling};
use crate::report::{Block, Chart, Figure, Style, Table};
use crate::{Context, Inputs, Report, Say, Text, fields, formula, row, say, text};
use odds::{Chance, Dice, Mass, wilson_interval};

/// The most rolls that many runs may be expected to take: a few seconds.
const MAX_ROLLS: f64 = 2e8;
const MAX_MEAN_STEPS: f64 = 1e5;
pub const MAX_STEPS: i32 = 2000;
pub const SEED_RANGE: Range = Range { whole: true, ..Range::decimal(0.0, u32::MAX as f64) };

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    One,
    Many,
}

pub const SEED_HINT: Text = text!("The same number rolls the same dice.");

static SEED: Input<f64> = Input::number("seed", text!("Dice number"), SEED_RANGE, "1")
    .hint(SEED_HINT)
    .when(|inputs| inputs.get(&PLAY).is_some());
static RUNS: Input<usize> =
    Input::count("runs", text!("Runs"), 1, 1_000_000, "10000").when(|inputs| inputs.get(&PLAY) == Some(Mode::Many));
static STEPS: Input<i32> =
    Input::whole("steps", text!("Steps shown"), 1, MAX_STEPS, "1").when(|inputs| inputs.get(&PLAY) == Some(Mode::One));
static PLAY: Optional<Mode> = {
    let read = |text: &str, _: &Inputs| match text {
        "one" => Ok(Mode::One),
        "many" => Ok(Mode::Many),
        _ => Err(say!("it must be “one” or “many”.")),
    };
    let write = |mode: &Mode| if *mode == Mode::One { "one" } else { "many" }.to_owned();
    let spelling = Spelling { read, write, describe: |_, _| Say::Nothing };
    Input::spelled("play", text!("Simulation"), spelling, "").written("`one`, `many`").optional().without_box()
};

pub fn mode(inputs: &Inputs) -> Option<Mode> {
    inputs.get(&PLAY)
}

pub fn start(inputs: &mut Inputs, mode: Mode, seed: &str) {
    inputs.put(PLAY.name, &PLAY.spell(&Some(mode)));
    inputs.put(SEED.name, seed);
    inputs.put(STEPS.name, "1");
}

pub fn show_more(inputs: &mut Inputs, steps: i32) {
    inputs.set(&STEPS, (inputs.get(&STEPS) + steps).min(MAX_STEPS));
}

pub fn stop(inputs: &mut Inputs) {
    inputs.set(&PLAY, None);
}

/// What the player has asked to be played, and with which dice.
#[derive(Clone, Copy)]
pub struct Playing {
    mode: Option<Mode>,
    seed: u64,
    runs: usize,
    steps: usize,
}

impl Playing {
    pub fn read(inputs: &Inputs) -> Self {
        Self {
            mode: mode(inputs),
            seed: inputs.get(&SEED) as u64,
            runs: inputs.get(&RUNS),
            steps: inputs.get(&STEPS) as usize,
        }
    }
}

pub const GROUP: Group =
    Group { place: Place::Play, ..Group::new(text!("Try your luck"), fields![PLAY, SEED, RUNS, STEPS]) };

/// How one rolled run went.
pub struct Rolled {
    pub steps: usize,
    /// `None` if it was cut off.
    pub won: Option<bool>,
}

/// Rolls a run for at most so many steps, describing each if it is given a log.
pub type Roll<'a> = &'a dyn Fn(&mut Dice, usize, Option<&mut Vec<Say>>) -> Rolled;

/// A run that can be rolled, with the exact figures to set beside the rolled ones.
pub struct Simulation<'a> {
    pub roll: Roll<'a>,
    /// What a step is called on the chart's axis.
    pub steps_label: Text,
    /// What winning is called, and its exact chance, where a run can be lost.
    pub winning: Option<(Text, Chance)>,
    pub mean_steps: f64,
    /// The exact chance that a run is over within so many steps.
    pub over_within: &'a dyn Fn(f64) -> f64,
    /// The steps that the chart should span.
    pub longest: f64,
}

pub fn simulated(name: &str, label: Text, runs: usize, successes: usize) -> Figure {
    let (low, high) = wilson_interval(runs as u32, successes as u32);
    let figure = Figure::new(name, &label, &Say::Sampled(Chance::ratio(successes as i32, runs as i32), runs));
    let margin = Say::Rounded(((high.value() - low.value()) * 500.0).ceil() / 10.0);
    Figure { note: say!("simulated, to ±{0} points", margin), ..figure }
}

/// Adds whichever simulation is asked for.
pub async fn play(report: &mut Report, game: Simulation<'_>, playing: Playing, context: &Context) {
    report.play = match playing.mode {
        None => Vec::new(),
        Some(Mode::One) => one_run(&game, playing),
        Some(Mode::Many) => roll_many(report, &game, playing, context).await,
    };
}

async fn roll_many(report: &Report, game: &Simulation<'_>, playing: Playing, context: &Context) -> Vec<Block> {
    let runs = playing.runs;
    if runs as f64 * game.mean_steps > MAX_ROLLS || game.mean_steps > MAX_MEAN_STEPS {
        let refusal = say!(
            "A run takes {0} steps on average. The limit is 100,000 a run and 200 million in all, so play fewer runs \
             or a shorter one.",
            game.mean_steps
        );
        return vec![Block::Prose(say!("Too long to roll"), vec![refusal])];
    }
    let mut dice = Dice::new(playing.seed);
    let mut tally = Tally::default();
    let bin = bin_width(game);
    // So far past the mean that no fair run gets there.
    let cut_off = (game.mean_steps * 40.0) as usize + 1000;
    let mut next_draft = 100;
    while tally.runs < runs {
        let rolled = (game.roll)(&mut dice, cut_off, None);
        tally.runs += 1;
        tally.wins += usize::from(rolled.won == Some(true));
        tally.steps += rolled.steps as f64;
        tally.squares += (rolled.steps as f64).powi(2);
        tally.lengths.add_at(rolled.steps.saturating_sub(1) / bin, 1.0);
        if tally.runs == next_draft {
            next_draft += next_draft.min(runs / 10 + 1);
            context.publish(Report { play: many_runs(game, &tally), ..report.clone() });
        }
        context.pace.reach(tally.runs as f64 / runs as f64);
        context.pace.spend(60 * rolled.steps + 100).await;
    }
    many_runs(game, &tally)
}

fn one_run(game: &Simulation, playing: Playing) -> Vec<Block> {
    const SHOWN: usize = 100;
    let mut log = Vec::new();
    let rolled = (game.roll)(&mut Dice::new(playing.seed), playing.steps, Some(&mut log));
    let title = match rolled.won {
        Some(true) => say!("Success at step {0}", rolled.steps),
        Some(false) => say!("Defeat at step {0}", rolled.steps),
        None => say!("Still going after step {0}", rolled.steps),
    };
    let mut table = Table::new("log", &title, row![text!("Step"), text!("What happened")]);
    for (index, line) in log.iter().enumerate().rev().take(SHOWN) {
        table.push(row![index + 1, *line]);
    }
    table.note = say!("Only the latest {0} steps are listed.", SHOWN).only_if(log.len() > SHOWN);
    vec![Block::Table(table)]
}

#[derive(Default)]
struct Tally {
    runs: usize,
    wins: usize,
    steps: f64,
    squares: f64,
    /// Runs by the bin of their length.
    lengths: Mass,
}

fn bin_width(game: &Simulation) -> usize {
    (game.longest.min(1e7) / 40.0).ceil().max(1.0) as usize
}

fn many_runs(game: &Simulation, tally: &Tally) -> Vec<Block> {
    let runs = tally.runs as f64;
    let bin = bin_width(game);
    let mean = tally.steps / runs;
    let margin = 1.96 * ((tally.squares / runs - mean * mean).max(0.0) / runs).sqrt();
    let exact = |figure: Figure, value: Say| Figure { other: say!("Exact: {0}", value), ..figure };
    let length = Figure::new("simulated_mean", &formula!("{0}, {1}", game.steps_label, text!("mean")), &mean);
    let mut figures = vec![
        Figure::new("simulated_runs", &text!("Runs played"), &runs),
        exact(length.noted(say!("simulated; ± {0} at 95%", margin)), Say::Rounded(game.mean_steps)),
    ];
    figures.extend(game.winning.map(|(label, chance)| {
        exact(simulated("simulated_chance", label, tally.runs, tally.wins), Say::Chance(chance))
    }));
    let points =
        (0..=(game.longest.min(1e7) as usize).saturating_sub(1) / bin).map(|index| (1 + index * bin) as f64).collect();
    let mut chart = Chart::new("simulation", &text!("Rolled runs over the exact curve"), game.steps_label, points);
    chart.bin = bin;
    chart.add(&text!("Rolled"), Style::Bars, &|point| {
        Say::Chance(Chance::new(tally.lengths.get((point as usize - 1) / bin) / runs))
    });
    chart.add(&text!("Exact"), Style::Line, &|point| {
        Say::Chance(Chance::new((game.over_within)(point + bin as f64 - 1.0) - (game.over_within)(point - 1.0)))
    });
    vec![Block::Figures(say!("Simulation"), figures), Block::Chart(chart)]
}
