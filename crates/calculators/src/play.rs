//! "Try your luck": the inputs and output that the simulations share.

use crate::input::number::Range;
use crate::input::{Editor, Field, Group, Kind, Place, Widget, fields};
use crate::job::Desk;
use crate::report::{Block, Chart, Figure, Style, Table};
use crate::text::{formula, row};
use crate::{Link, Report, Say, Text, say, text};
use odds::{Chance, Dice, Mass, wilson_interval};

/// The most rolls that many runs may be expected to take: a few seconds.
const MAX_ROLLS: f64 = 2e8;
const MAX_STEPS: i32 = 2000;
pub const SEED_RANGE: Range = Range { whole: true, ..Range::decimal(0.0, u32::MAX as f64) };

pub static SEED: Field =
    Field::new("seed", text!("Seed", "Зерно"), Kind::Number(SEED_RANGE), "1").when(|link| !link.is(&PLAY, ""));
static RUNS: Field =
    Field::whole("runs", text!("Runs", "Прогонов"), 1, 1_000_000, "10000").when(|link| link.is(&PLAY, "many"));
static STEPS: Field =
    Field::whole("steps", text!("Steps shown", "Показано шагов"), 1, MAX_STEPS, "1").when(|link| link.is(&PLAY, "one"));

static PLAY: Field = Field::new(
    "play",
    text!("Simulation", "Симуляция"),
    Kind::Custom(Editor {
        check: |text| match text.trim() {
            mode @ ("one" | "many") => Ok(mode.to_owned()),
            _ => Err(say!("it must be “one” or “many”.", "допустимо «one» или «many».")),
        },
        controls: |field, link| {
            let mut controls = vec![
                field.part("one", &text!("Play one run", "Сыграть один раз"), Widget::Roll, ""),
                field.part("many", &text!("Play many runs", "Сыграть много раз"), Widget::Roll, ""),
            ];
            if link.is(field, "one") {
                controls.push(field.part("next", &text!("Next step", "Следующий шаг"), Widget::Button, ""));
                controls.push(field.part("end", &text!("To the end", "До конца"), Widget::Button, ""));
            }
            if !link.is(field, "") {
                controls.push(field.part("off", &text!("Clear", "Убрать"), Widget::Button, ""));
            }
            controls
        },
        edit: |field, link, key, seed| match key {
            "next" => link.put(&STEPS, (link.whole(&STEPS) + 1).min(MAX_STEPS)),
            "end" => link.put(&STEPS, MAX_STEPS),
            "off" => link.set(field.name, ""),
            mode => {
                link.set(field.name, mode);
                link.set(SEED.name, seed);
                link.put(&STEPS, 1);
            }
        },
        describe: |_| Say::Nothing,
        ..Editor::PLAIN
    }),
    "",
);

pub const GROUP: Group = Group {
    place: Place::Play,
    ..Group::new(text!("Try your luck", "Испытайте удачу"), fields![PLAY, SEED, RUNS, STEPS])
};

/// How one rolled run went.
pub struct Rolled {
    pub steps: usize,
    /// `None` if it was cut off.
    pub won: Option<bool>,
}

/// Rolls a run for at most so many steps, describing each if it is given a log.
pub type Roll<'a> = &'a dyn Fn(&mut Dice, usize, Option<&mut Vec<Say>>) -> Rolled;

pub struct Game<'a> {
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

pub fn dice(inputs: &Link) -> Dice {
    Dice::new(inputs.number(&SEED) as u64)
}

pub fn simulated(name: &str, label: Text, runs: usize, successes: usize) -> Figure {
    let (low, high) = wilson_interval(runs as u32, successes as u32);
    let figure = Figure::new(name, &label, &Chance::ratio(successes as i32, runs as i32));
    Figure {
        note: say!("simulated; 95% interval {0} to {1}", "симуляция; 95\u{a0}% интервал от {0} до {1}", low, high),
        ..figure
    }
}

/// Adds whichever simulation the inputs ask for.
pub async fn play(report: &mut Report, game: Game<'_>, inputs: &Link, desk: &Desk) {
    if inputs.is(&PLAY, "one") {
        report.play = one_run(&game, inputs);
    } else if inputs.is(&PLAY, "many") {
        let runs = inputs.count(&RUNS);
        if runs as f64 * game.mean_steps > MAX_ROLLS || game.mean_steps > 1e5 {
            let refusal = say!(
                "A run takes {0} steps on average. The limit is 100,000 a run and 200 million in all, so play fewer runs or a shorter one.",
                "Один прогон — в среднем {0} {0|шаг|шага|шагов}. Предел — 100 000 на прогон и 200 млн всего: уменьшите число прогонов или цель.",
                game.mean_steps
            );
            return report.play =
                vec![Block::Prose(say!("Too long to roll", "Слишком долго для бросков"), vec![refusal])];
        }
        let (mut dice, mut tally) = (dice(inputs), Tally::default());
        let bin = bin_width(&game);
        let mut next_draft = 100;
        while tally.runs < runs {
            let rolled = (game.roll)(&mut dice, (game.mean_steps * 40.0) as usize + 1000, None);
            tally.runs += 1;
            tally.wins += usize::from(rolled.won == Some(true));
            tally.steps += rolled.steps as f64;
            tally.squares += (rolled.steps as f64).powi(2);
            tally.lengths.add_at(rolled.steps.saturating_sub(1) / bin, 1.0);
            if tally.runs == next_draft {
                next_draft += next_draft.min(runs / 10 + 1);
                desk.publish(Report { play: many_runs(&game, &tally), ..report.clone() });
            }
            desk.pace.reach(tally.runs as f64 / runs as f64);
            desk.pace.spend(60 * rolled.steps + 100).await;
        }
        report.play = many_runs(&game, &tally);
    }
}

fn one_run(game: &Game, inputs: &Link) -> Vec<Block> {
    const SHOWN: usize = 100;
    let mut log = Vec::new();
    let rolled = (game.roll)(&mut dice(inputs), inputs.count(&STEPS), Some(&mut log));
    let title = match rolled.won {
        Some(true) => say!("Success at step {0}", "Успех на шаге {0}", rolled.steps),
        Some(false) => say!("Defeat at step {0}", "Поражение на шаге {0}", rolled.steps),
        None => say!("Still going after step {0}", "Шаг {0}, исход ещё не решён", rolled.steps),
    };
    let mut table = Table::new("log", &title, row![text!("Step", "Шаг"), text!("What happened", "Что произошло")]);
    for (index, line) in log.iter().enumerate().rev().take(SHOWN) {
        table.push(row![index + 1, *line]);
    }
    table.note = say!("Only the latest {0} steps are listed.", "Показаны только последние {0} шагов.", SHOWN)
        .only_if(log.len() > SHOWN);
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

fn bin_width(game: &Game) -> usize {
    (game.longest.min(1e7) / 40.0).ceil().max(1.0) as usize
}

fn many_runs(game: &Game, tally: &Tally) -> Vec<Block> {
    let (runs, bin) = (tally.runs as f64, bin_width(game));
    let mean = tally.steps / runs;
    let margin = 1.96 * ((tally.squares / runs - mean * mean).max(0.0) / runs).sqrt();
    let exact = |figure: Figure, value: Say| Figure { other: say!("Exact: {0}", "Точно: {0}", value), ..figure };
    let length =
        Figure::new("simulated_mean", &formula!("{0}, {1}", game.steps_label, text!("mean", "в среднем")), &mean);
    let mut figures = vec![
        Figure::new("simulated_runs", &text!("Runs played", "Сыграно прогонов"), &runs),
        exact(
            length.noted(say!("simulated; ± {0} at 95%", "симуляция; ± {0} при 95\u{a0}%", margin)),
            Say::Number(game.mean_steps),
        ),
    ];
    figures.extend(game.winning.map(|(label, chance)| {
        exact(simulated("simulated_chance", label, tally.runs, tally.wins), Say::Chance(chance))
    }));
    let points =
        (0..=(game.longest.min(1e7) as usize).saturating_sub(1) / bin).map(|index| (1 + index * bin) as f64).collect();
    let mut chart = Chart::new(
        "simulation",
        &text!("Rolled runs over the exact curve", "Прогоны и точная кривая"),
        game.steps_label,
        points,
    );
    chart.bin = bin;
    chart.add(&text!("Rolled", "Броски"), Style::Bars, &|point| {
        Say::Chance(Chance::new(tally.lengths.get((point as usize - 1) / bin) / runs))
    });
    chart.add(&text!("Exact", "Точно"), Style::Line, &|point| {
        Say::Chance(Chance::new((game.over_within)(point + bin as f64 - 1.0) - (game.over_within)(point - 1.0)))
    });
    vec![Block::Figures(say!("Simulation", "Симуляция"), figures), Block::Chart(chart)]
}
