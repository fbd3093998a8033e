//! The formats that tables can be exported in.

use crate::{Source, csv, json, markup};
use engine::report::{Block, Figure, Table};
use engine::text::ToSay;
use engine::{Lang, Report, Say, Text, row, say, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Wikitext,
    BbCode,
    Markdown,
    Html,
    Text,
    Csv,
    Json,
}

impl Format {
    pub const ALL: [Self; 7] =
        [Self::Wikitext, Self::BbCode, Self::Markdown, Self::Html, Self::Text, Self::Csv, Self::Json];

    pub fn label(self) -> Text {
        match self {
            Self::Wikitext => text!("Wikitext"),
            Self::BbCode => Text("BBCode"),
            Self::Markdown => Text("Markdown"),
            Self::Html => Text("HTML"),
            Self::Text => text!("Aligned text"),
            Self::Csv => Text("CSV"),
            Self::Json => Text("JSON"),
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Wikitext => "wiki",
            Self::BbCode => "bbcode",
            Self::Markdown => "md",
            Self::Html => "html",
            Self::Text => "txt",
            Self::Csv => "csv",
            Self::Json => "json",
        }
    }
}

/// Away from the page, a difference has to say what it is from.
pub(crate) fn remarks(figure: &Figure) -> Say {
    let change = say!("against the pin: {0}", figure.change).only_if(!figure.change.is_nothing());
    Say::list("; ", row![change, figure.note, figure.other])
}

/// The figures as a table, then every table and chart.
pub fn tables(report: &Report) -> Vec<Table> {
    let mut tables = Vec::new();
    let all = report.all_figures();
    if !all.is_empty() {
        let header = row![text!("Figure"), text!("Value"), text!("Note")];
        let mut results = Table::new("results", &text!("Results"), header);
        let groups = report.all_blocks().filter_map(|block| match block {
            Block::Figures(title, figures) => Some((title.to_say(), figures)),
            _ => None,
        });
        for (title, figures) in [(Say::Nothing, &report.headline)].into_iter().chain(groups) {
            if !title.is_nothing() {
                results.push(row![title, Say::Nothing, Say::Nothing]);
            }
            for figure in figures {
                // A row that is sorted or quoted away from its heading still says whose it is.
                let repeated = all.iter().filter(|other| other.label == figure.label).count() > 1;
                let label = figure.label.clone().aside(title.clone().only_if(repeated));
                results.push(row![label, figure.value, remarks(figure)]);
            }
        }
        results.note = Say::list(" ", report.small_print());
        tables.push(results);
    }
    for block in report.all_blocks() {
        match block {
            Block::Table(table) => tables.push(table.clone()),
            Block::Chart(chart) => tables.push(chart.to_table()),
            Block::Figures(..) | Block::Prose(..) => {}
        }
    }
    tables
}

/// An article in its order, and then its caveats. Each piece of prose is a table with no header, and a paragraph in each row.
pub fn document(report: &Report) -> Vec<Table> {
    let part = |block: &Block| match block {
        Block::Table(table) => Some(table.clone()),
        Block::Chart(chart) => Some(chart.to_table()),
        Block::Prose(title, paragraphs) => Some(Table {
            rows: paragraphs.iter().map(|paragraph| row![*paragraph]).collect(),
            ..Table::new("prose", title, Vec::new())
        }),
        Block::Figures(..) => None,
    };
    let caveats = Block::Prose(say!("What it rests on"), report.small_print());
    report.blocks.iter().chain([&caveats]).filter_map(part).filter(|part| !part.rows.is_empty()).collect()
}

pub fn write(format: Format, tables: &[Table], source: &Source, lang: Lang) -> String {
    let has_links = !source.site.is_empty() && !matches!(format, Format::Text | Format::Csv | Format::Json);
    let mut tables = tables.to_vec();
    for prose in tables.iter_mut().filter(|table| table.header.is_empty() && !has_links) {
        // A paragraph that is only a link says nothing without it.
        prose.rows.retain(|paragraph| !matches!(paragraph[..], [Say::Link(..)]));
    }
    let tables = &tables;
    match format {
        Format::Wikitext => markup::WIKITEXT.write(tables, source, lang),
        Format::BbCode => markup::BBCODE.write(tables, source, lang),
        Format::Markdown => markup::MARKDOWN.write(tables, source, lang),
        Format::Html => markup::HTML.write(tables, source, lang),
        Format::Text => markup::aligned(tables, source, lang),
        Format::Csv => csv::write(tables, source, lang),
        Format::Json => json::write(tables, source, lang),
    }
}
