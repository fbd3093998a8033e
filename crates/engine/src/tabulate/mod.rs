//! A table of any result over one or two inputs, for every calculator.

mod axis;
mod edit;

pub use edit::{Direction, remove, start};

use crate::input::number::quoted;
use crate::input::{Input, Kind, Problem};
use crate::report::{Block, Chart, Series, Style, Table};
use crate::{Answer, Calculator, Context, Inputs, Job, Report, Say, formula, row, say, text};
use axis::Axis;

pub static RESULT: Input<String> = Input::text("table", text!("Table"));
pub static ROWS: Input<String> = Input::text("rows", text!("Rows"));
pub static COLUMNS: Input<String> = Input::text("columns", text!("Columns"));

/// Of the table, and of its cells' results.
pub const ID: &str = "table";
pub const CHART_ID: &str = "table_chart";
/// The table is shown again after so many of the job's steps.
const STEPS_A_DRAFT: usize = 100;
const MOST_CAUSES: usize = 3;

/// Whether the calculator always has a number that a table could vary.
pub fn is_possible(calculator: &Calculator) -> bool {
    let mut fields = calculator.groups.iter().filter(|group| group.when.is_none()).flat_map(|group| group.fields);
    fields.any(|field| matches!(field.kind, Kind::Number(_)))
}

pub fn is_asked(inputs: &Inputs) -> bool {
    let is_given = |input: &Input<String>| inputs.slot(input.name).is_some_and(|slot| !slot.text().is_empty());
    [&RESULT, &ROWS, &COLUMNS].into_iter().any(is_given)
}

enum Cell {
    Value(Say),
    /// The inputs are fine, and give no such result.
    Absent,
    Refused(Problem),
}

pub(crate) struct Request {
    inputs: Inputs,
    result: String,
    rows: Axis,
    columns: Option<Axis>,
}

impl Request {
    pub fn read(inputs: &Inputs) -> Result<Self, Problem> {
        let result = inputs.get(&RESULT);
        if result.is_empty() {
            return Err(RESULT.problem(say!("name the result to tabulate.")));
        }
        let axis = |input: &Input<String>| Axis::read(inputs, &inputs.get(input)).map_err(|cause| input.problem(cause));
        let (rows, columns) = (axis(&ROWS)?, (!inputs.get(&COLUMNS).is_empty()).then(|| axis(&COLUMNS)).transpose()?);
        if columns.as_ref().is_some_and(|columns| columns.parameter == rows.parameter) {
            return Err(COLUMNS.problem(say!("the rows already vary this input. Choose another.")));
        }
        Ok(Self { inputs: inputs.clone(), result, rows, columns })
    }

    fn width(&self) -> usize {
        self.columns.as_ref().map_or(1, |columns| columns.values.len())
    }

    fn label_in(&self, report: &Report) -> Option<Say> {
        let figure = report.all_figures().into_iter().find(|figure| figure.name() == Some(&self.result))?;
        Some(figure.label.clone())
    }

    /// One cell's inputs, entered as the player would enter them in the form.
    fn entered(&self, base: &Inputs, row: usize, column: usize) -> Inputs {
        let mut inputs = base.clone();
        self.rows.enter(&mut inputs, row);
        if let Some(columns) = &self.columns {
            columns.enter(&mut inputs, column);
            // The column's value may have changed the row's, as a version does a target that it lacks.
            if !self.rows.is_at(&inputs, row) {
                self.rows.enter(&mut inputs, row);
            }
        }
        inputs
    }

    /// Puts the table first among the report's blocks.
    pub async fn fill(self, report: Report, context: &Context) -> Answer {
        let is_played = Report { play: report.play.clone(), ..Report::default() }.result(&self.result).is_some();
        let mut base = if is_played { self.inputs.clone() } else { self.inputs.bare() };
        base.set(&crate::pin::PINNED, None);
        let mut label = self.label_in(&report);
        let count = self.rows.values.len() * self.width();
        let mut cells = Vec::new();
        let steps = std::cell::Cell::new(STEPS_A_DRAFT);
        for index in 0..count {
            if !context.brief && steps.get() >= STEPS_A_DRAFT {
                steps.set(0);
                context.publish(self.added_to(report.clone(), &cells, label.as_ref()));
            }
            let inputs = self.entered(&base, index / self.width(), index % self.width());
            context.pace.stage(index, count);
            let count_step = |job: &Job| {
                steps.set(steps.get() + 1);
                context.pace.reach(job.progress());
            };
            let job = Job::aside(&inputs, Some(&self.result));
            cells.push(match job.within(&context.pace, &count_step).await {
                Err(mut problems) => Cell::Refused(problems.remove(0)),
                Ok(answer) => {
                    // A label such as "+8 within 40 scrolls" must not claim one cell's numbers for all.
                    if let Some(of_cell @ Say::Phrase(..)) = self.label_in(&answer) {
                        let shared = label.as_ref().map_or(of_cell.clone(), |label| label.in_common(&of_cell));
                        label = Some(shared).filter(|shared| matches!(shared, Say::Phrase(..))).or(label);
                    }
                    answer.result(&self.result).map_or(Cell::Absent, Cell::Value)
                }
            });
        }
        if report.result(&self.result).is_none() && !cells.iter().any(|cell| matches!(cell, Cell::Value(_))) {
            return Err(RESULT.problem(say!(
                "these inputs give no result “{0}”. Remove the table, and choose another figure.",
                quoted(&self.result)
            )));
        }
        Ok(self.added_to(report, &cells, label.as_ref()))
    }

    fn added_to(&self, mut report: Report, cells: &[Cell], label: Option<&Say>) -> Report {
        let label = label.cloned().unwrap_or_else(|| Say::Plain(quoted(&self.result)));
        let table = self.table(cells, &label);
        let chart = self.line(cells, &table.title, &label).map(Block::Chart);
        report.blocks.splice(..0, chart.into_iter().chain([Block::Table(table)]));
        report
    }

    fn table(&self, cells: &[Cell], label: &Say) -> Table {
        let by_rows = self.inputs.calculator().label_of(&self.rows.parameter);
        let (by, header) = match &self.columns {
            None => (by_rows.clone(), row![by_rows, *label]),
            Some(columns) => {
                let by_columns = self.inputs.calculator().label_of(&columns.parameter);
                let corner = formula!("{0}\u{a0}↓ {1}\u{a0}→", by_rows, by_columns);
                let headings = (0..self.width()).map(|column| columns.heading(column));
                (formula!("{0} × {1}", by_rows, by_columns), [corner].into_iter().chain(headings).collect())
            }
        };
        let mut table = Table::new(ID, &formula!("{0} — {1}", *label, by), header);
        let own_row = self.rows.present();
        for (row, value) in self.rows.values.iter().enumerate() {
            let cell = |column: usize| match cells.get(row * self.width() + column) {
                None => Say::Plain("…".to_owned()),
                Some(Cell::Absent) => Say::Plain("—".to_owned()),
                Some(Cell::Refused(_)) => say!("invalid"),
                Some(Cell::Value(figure)) => {
                    let column =
                        self.columns.as_ref().map_or(String::new(), |columns| format!(",{}", columns.values[column]));
                    Say::result(&format!("{ID}@{value}{column}"), figure)
                }
            };
            table.push([self.rows.heading(row)].into_iter().chain((0..self.width()).map(cell)).collect());
            table.mark_row(own_row == Some(row), false);
        }
        table.mark_column(self.columns.as_ref().and_then(|columns| columns.present()).map(|column| column + 1), false);
        let finite =
            table.rows.iter().flat_map(|row| &row[1..]).filter_map(Say::number).filter(|value| value.is_finite());
        table.shade = Some(finite.fold(f64::MIN_POSITIVE, f64::max));
        table.narrow = self.columns.is_none();
        table.note = note(cells, own_row.is_some() && table.own_column.is_some() == self.columns.is_some());
        table
    }

    /// For one numeric input, once there are two points to join.
    fn line(&self, cells: &[Cell], title: &Say, label: &Say) -> Option<Chart> {
        let point = |(index, cell): (usize, &Cell)| match cell {
            Cell::Value(value) if value.number()?.is_finite() && self.columns.is_none() => {
                Some((self.rows.number(index)?, value.clone()))
            }
            _ => None,
        };
        let mut points = odds::sorted_by(cells.iter().enumerate().filter_map(point).collect(), |one, other| {
            one.0.total_cmp(&other.0)
        });
        points.dedup_by_key(|(point, _)| *point);
        let (points, values): (Vec<f64>, Vec<Say>) = points.into_iter().unzip();
        // A chart's scale starts at 0.
        if points.len() < 2 || values.iter().any(|value| value.number() < Some(0.0)) {
            return None;
        }
        let mut chart = Chart::new(CHART_ID, title, self.rows.field.label, points);
        if !matches!(values[0], Say::Chance(_) | Say::Sampled(..)) {
            chart.y_label = text!("Value");
        }
        chart.marker = self.rows.present().and_then(|row| self.rows.number(row));
        chart.series.push(Series { name: label.clone(), style: Style::Line, values });
        Some(chart)
    }
}

fn note(cells: &[Cell], has_own: bool) -> Say {
    let mut causes: Vec<Say> = Vec::new();
    for cell in cells {
        if let Cell::Refused(Problem { message, .. }) = cell
            && causes.len() < MOST_CAUSES
            && !causes.contains(message)
        {
            causes.push(message.clone());
        }
    }
    let absent = cells.iter().any(|cell| matches!(cell, Cell::Absent));
    Say::list(
        " ",
        row![
            say!("Every other input is as given."),
            say!("Yours is marked.").only_if(has_own),
            say!("A dash: those inputs give no such figure.").only_if(absent),
            say!("Why some cells are invalid. {0}", Say::list(" ", causes.clone())).only_if(!causes.is_empty()),
        ],
    )
}
