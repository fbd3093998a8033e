//! What a shared picture shows, as data for the page's canvas. Only a browser knows how wide its fonts are.

use crate::{html, svg};
use engine::report::{Block, Figure, Table};
use engine::text::ToSay;
use engine::{Game, Inputs, Lang, Report, Say, row};
use serde::Serialize;

#[derive(Default, Serialize)]
pub struct Picture {
    title: String,
    subtitle: String,
    figures: Vec<Shown>,
    /// The header, and then the rows.
    table: Vec<Vec<Cell>>,
    /// An SVG document.
    chart: String,
    sentences: Vec<String>,
    /// The inputs and the caveats.
    small_print: Vec<String>,
    address: String,
    colours: [String; 2],
}

#[derive(Serialize)]
struct Shown {
    value: String,
    label: String,
    note: String,
}

#[derive(Serialize)]
struct Cell {
    text: String,
    /// From 0 to 8, in a shaded table.
    shade: Option<u8>,
    numeric: bool,
    /// 1 in the player's row or column, and 2 in both.
    own: u8,
}

fn cells(table: &Table, lang: Lang) -> Vec<Vec<Cell>> {
    let classes = html::column_classes(table);
    let line = |(row, says): (Option<usize>, &Vec<Say>)| {
        let cell = |(column, say): (usize, &Say)| Cell {
            text: say.plain(lang),
            shade: html::shade(table, say).filter(|_| column > 0 && row.is_some()),
            numeric: classes[column].contains("figure-cell"),
            own: u8::from(table.own_row.is_some_and(|mine| Some(mine.index) == row))
                + u8::from(classes[column].contains("own")),
        };
        says.iter().enumerate().map(cell).collect()
    };
    let rows = table.rows.iter().enumerate().map(|(index, row)| (Some(index), row));
    [(None, &table.header)].into_iter().chain(rows).map(line).collect()
}

impl Picture {
    /// Of the table or chart with the id `only`, or else of the answer.
    pub fn new(inputs: &Inputs, report: &Report, only: &str, address: &str, lang: Lang) -> Self {
        let words = |says: &[Say]| says.iter().filter(|say| !say.is_nothing()).map(|say| say.plain(lang)).collect();
        let shown = |figure: &Figure| Shown {
            value: figure.value.plain(lang),
            label: figure.label.plain(lang),
            note: crate::formats::remarks(figure).plain(lang),
        };
        let chart = report.all_blocks().find_map(|block| {
            if let Block::Chart(chart) = block { Some(chart).filter(|chart| chart.id == only) } else { None }
        });
        let mut picture = Self { subtitle: inputs.whose().plain(lang), address: address.to_owned(), ..Self::default() };
        let mut small_print = Vec::new();
        let title = if let Some(chart) = chart {
            picture.chart = svg::for_page(chart, None, lang);
            chart.title.clone()
        } else if let Some(table) = crate::tables(report).into_iter().find(|table| table.id == only) {
            picture.table = cells(&table, lang);
            small_print = row![table.note.only_if(only != "results")];
            table.title
        } else {
            picture.figures = report.headline.iter().map(shown).collect();
            picture.sentences = words(&report.summary);
            inputs.calculator().title.to_say()
        };
        picture.title = title.plain(lang);
        picture.small_print = words(&[small_print, inputs.in_brief(), report.small_print()].concat());
        picture
    }

    pub fn coloured(self, game: &Game) -> Self {
        Self { colours: game.colours.map(|colour| format!("#{colour:06x}")), ..self }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
