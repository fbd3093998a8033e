//! Keeps a NaN from passing for an answer.

use super::{Block, Figure, Report, Step};
use crate::input::Problem;
use crate::{Say, say};

fn any_nan(says: &[Say]) -> bool {
    says.iter().any(Say::has_nan)
}

fn in_step(step: &Step) -> bool {
    step.label.has_nan() || step.working.has_nan()
}

fn in_figure(figure: &Figure) -> bool {
    let Figure { label, value, note, other, change, steps, .. } = figure;
    [label, value, note, other, change].into_iter().any(Say::has_nan) || steps.iter().any(in_step)
}

fn in_block(block: &Block) -> bool {
    match block {
        Block::Figures(title, figures) => title.has_nan() || figures.iter().any(in_figure),
        Block::Prose(title, paragraphs) => title.has_nan() || any_nan(paragraphs),
        Block::Table(table) => {
            table.title.has_nan()
                || table.note.has_nan()
                || table.rows.iter().chain([&table.header]).any(|row| any_nan(row))
        }
        Block::Chart(chart) => {
            chart.title.has_nan()
                || chart.points.iter().chain(&chart.marker).any(|point| point.is_nan())
                || chart.series.iter().any(|series| any_nan(&series.values))
        }
    }
}

impl Report {
    /// The report, unless some figure in it is not a number.
    pub fn sound(self) -> Result<Self, Problem> {
        let Self { headline, summary, notices, caveats, blocks, steps, play, prompt, gauges, .. } = &self;
        let has_nan = headline.iter().any(in_figure)
            || any_nan(summary)
            || any_nan(notices)
            || any_nan(caveats)
            || blocks.iter().chain(play).any(in_block)
            || steps.iter().any(in_step)
            || prompt.iter().any(|prompt| prompt.words.has_nan())
            || gauges.iter().any(|gauge| gauge.value.has_nan());
        if !has_nan {
            return Ok(self);
        }
        let message = say!(
            "These inputs give a figure that is not a number, so there is no answer. That is a fault in Lady Luck: try \
             less extreme values."
        );
        Err(Problem { parameter: Problem::OF_RESULT.to_owned(), message })
    }
}
