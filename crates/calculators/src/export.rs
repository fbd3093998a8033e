//! Tables as text for wikis, forums and spreadsheets. Each format has one function that keeps text as text.

use crate::render::html::data_value;
use crate::render::{append, escaped};
use crate::report::{Block, Table};
use crate::text::{formula, row};
use crate::{Calculator, Lang, Link, Report, Say, Text, say, text};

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
        let (wiki, plain) = (text!("Wikitext", "Вики-разметка"), text!("Aligned text", "Текст"));
        [wiki, Text("BBCode"), Text("Markdown"), Text("HTML"), plain, Text("CSV"), Text("JSON")][self as usize]
    }

    pub fn extension(self) -> &'static str {
        ["wiki", "bbcode", "md", "html", "txt", "csv", "json"][self as usize]
    }
}

/// The figures as a table, then every table and chart.
pub fn tables(report: &Report) -> Vec<Table> {
    let mut tables = Vec::new();
    let figures = report.all_figures();
    if !figures.is_empty() {
        let header = row![text!("Figure", "Показатель"), text!("Value", "Значение"), text!("Note", "Примечание")];
        let mut results = Table::new("results", &text!("Results", "Результаты"), header);
        for figure in figures {
            results.push(row![figure.label, figure.value, Say::list("; ", row![figure.note, figure.other])]);
        }
        results.note = Say::list(" ", report.notices.clone());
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

/// What every export says besides its tables.
pub struct Source {
    title: Say,
    inputs: Vec<(Say, Say)>,
    pub url: String,
}

impl Source {
    pub fn new(calculator: &Calculator, link: &Link, site: &str, lang: Lang) -> Self {
        let address = calculator.address(link).with("lang", lang.code()).to_string();
        Self {
            title: formula!("Lady Luck: {0}", calculator.title),
            inputs: calculator.stated(link),
            url: [site, "#/", &address].concat(),
        }
    }

    pub fn inputs(&self) -> Say {
        let inputs =
            Say::list("; ", self.inputs.iter().map(|(label, value)| formula!("{0}: {1}", *label, *value)).collect());
        say!("Inputs — {0}.", "Исходные данные — {0}.", inputs).only_if(!inputs.is_nothing())
    }
}

pub fn write(format: Format, tables: &[Table], source: &Source, lang: Lang) -> String {
    let markup = match format {
        Format::Csv => return csv(tables, source, lang),
        Format::Json => return json(tables, source, lang),
        Format::Text => return aligned(tables, source, lang),
        Format::Wikitext => &WIKITEXT,
        Format::BbCode => &BBCODE,
        Format::Markdown => &MARKDOWN,
        Format::Html => &HTML,
    };
    let mut out = String::new();
    let wrap = |out: &mut String, [open, close]: [&str; 2], say: &Say| {
        append(out, &[open, &(markup.escape)(&say.plain(lang)), close])
    };
    for table in tables {
        wrap(&mut out, markup.title, &table.title);
        for (index, row) in [&table.header].into_iter().chain(&table.rows).enumerate() {
            out.push_str(markup.row[0]);
            for (column, cell) in row.iter().enumerate() {
                wrap(&mut out, if index == 0 || column == 0 { markup.heading } else { markup.cell }, cell);
            }
            out.push_str(markup.row[1]);
            if index == 0 && format == Format::Markdown {
                append(&mut out, &["|", &" --- |".repeat(row.len()), "\n"]);
            }
        }
        out.push_str(markup.end);
        if !table.note.is_nothing() {
            wrap(&mut out, markup.paragraph, &table.note);
        }
    }
    wrap(&mut out, markup.paragraph, &source.inputs());
    let (url, title) =
        (if format == Format::Html { escaped(&source.url) } else { source.url.clone() }, source.title.plain(lang));
    let [open, middle, close] = markup.link;
    let (first, second) = if format == Format::Markdown { (title, url) } else { (url, title) };
    append(&mut out, &[open, &first, middle, &second, close, "\n"]);
    out
}

/// What goes before and after each part of a table.
struct Markup {
    escape: fn(&str) -> String,
    title: [&'static str; 2],
    row: [&'static str; 2],
    heading: [&'static str; 2],
    cell: [&'static str; 2],
    end: &'static str,
    paragraph: [&'static str; 2],
    link: [&'static str; 3],
}

/// Replaces each of `special` by what `write` makes of it.
fn replaced(text: &str, special: &str, write: fn(char) -> String) -> String {
    text.chars().map(|c| if special.contains(c) { write(c) } else { c.to_string() }).collect()
}

/// A colon before a word could start a link.
const WIKITEXT: Markup = Markup {
    escape: |text| {
        replaced(text, "&<>[]{}|!'~_=*#", |c| format!("&#{};", c as u32)).replace(':', "&#58;").replace("&#58; ", ": ")
    },
    title: ["{| class=\"wikitable\"\n|+ ", "\n"],
    row: ["|-\n", ""],
    heading: ["! ", "\n"],
    cell: ["| ", "\n"],
    end: "|}\n",
    paragraph: ["", "\n\n"],
    link: ["[", " ", "]"],
};

const BBCODE: Markup = Markup {
    // Forums share no escape for brackets, so full-width ones stand in.
    escape: |text| replaced(text, "[]", |c| (if c == '[' { "［" } else { "］" }).to_owned()),
    title: ["[B]", "[/B]\n[TABLE]\n"],
    row: ["[TR]", "[/TR]\n"],
    heading: ["[TH]", "[/TH]"],
    cell: ["[TD]", "[/TD]"],
    end: "[/TABLE]\n",
    paragraph: ["", "\n"],
    link: ["[URL=", "]", "[/URL]"],
};

const MARKDOWN: Markup = Markup {
    escape: |text| replaced(text, "\\`*_[]<>|~&#!$@", |c| ['\\', c].iter().collect()).replace("://", "\\://"),
    title: ["**", "**\n\n"],
    row: ["|", "\n"],
    heading: [" ", " |"],
    cell: [" ", " |"],
    end: "\n",
    paragraph: ["", "\n\n"],
    link: ["[", "](", ")"],
};

const HTML: Markup = Markup {
    escape: escaped,
    title: ["<table>\n<caption>", "</caption>\n"],
    row: ["<tr>", "</tr>\n"],
    heading: ["<th>", "</th>"],
    cell: ["<td>", "</td>"],
    end: "</table>\n",
    paragraph: ["<p>", "</p>\n"],
    link: ["<p><a href=\"", "\">", "</a></p>"],
};

fn aligned(tables: &[Table], source: &Source, lang: Lang) -> String {
    let mut out = String::new();
    for table in tables {
        let plain = |row: &Vec<Say>| row.iter().map(|cell| cell.plain(lang)).collect();
        let rows: Vec<Vec<String>> = [&table.header].into_iter().chain(&table.rows).map(plain).collect();
        let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        let widths: Vec<usize> = (0..table.header.len()).map(width).collect();
        append(&mut out, &[&table.title.plain(lang), "\n"]);
        for row in &rows {
            for (cell, width) in row.iter().zip(&widths) {
                append(&mut out, &[cell, &" ".repeat(width + 2 - cell.chars().count())]);
            }
            out.truncate(out.trim_end_matches(' ').len());
            out.push('\n');
        }
        append(&mut out, &[&table.note.plain(lang), if table.note.is_nothing() { "\n" } else { "\n\n" }]);
    }
    append(&mut out, &[&source.inputs().plain(lang), "\n", &source.url, "\n"]);
    out
}

/// The value of a cell that is one figure and nothing else, and whether it is a percent.
fn lone_figure(cell: &Say) -> Option<(f64, bool)> {
    match cell {
        Say::Result(_, inner) | Say::Marked(inner) | Say::Link(_, inner) => lone_figure(inner),
        Say::List(_, items) if items.len() == 1 => lone_figure(&items[0]),
        Say::List(..) => None,
        Say::Chance(chance) => Some((chance.value() * 100.0, true)),
        cell => cell.number().filter(|value| value.is_finite()).map(|value| (value, matches!(cell, Say::Percent(_)))),
    }
}

/// Excel takes its separator and decimal mark from the system's language, and needs the mark to read UTF-8.
fn csv(tables: &[Table], source: &Source, lang: Lang) -> String {
    let cell = |cell: &Say| {
        if let Some((value, percent)) = lone_figure(cell) {
            let rounded = if value.abs() < 1e-3 { value } else { (value * 1e9).round() / 1e9 };
            let number = data_value(if value.abs() < 1e-30 {
                0.0
            } else if value.abs() < 1e6 {
                rounded
            } else {
                value
            });
            return number.replace('.', [".", ","][lang as usize]) + if percent { "%" } else { "" };
        }
        let text = cell.plain(lang);
        let formula = text.trim_start().starts_with(['=', '+', '-', '@']);
        [if formula { "\"'" } else { "\"" }, &text.replace('"', "\"\""), "\""].concat()
    };
    let mut out = String::from("\u{feff}");
    let mut line = |row: &[Say]| {
        append(&mut out, &[&row.iter().map(cell).collect::<Vec<_>>().join([",", ";"][lang as usize]), "\r\n"])
    };
    for table in tables {
        line(&row![table.title]);
        line(&table.header);
        table.rows.iter().for_each(|row| line(row));
        if !table.note.is_nothing() {
            line(&row![table.note]);
        }
        line(&[]);
    }
    source.inputs.iter().for_each(|(label, value)| line(&row![*label, *value]));
    line(&row![source.title, source.url]);
    out
}

pub fn json_string(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

/// A number, or `"inf"` for never.
pub fn json_number(value: f64) -> String {
    if value.is_finite() { data_value(value) } else { json_string("inf") }
}

pub fn json_object(members: &[(&str, String)]) -> String {
    let members: Vec<String> = members.iter().map(|(name, value)| json_string(name) + ": " + value).collect();
    ["{", &members.join(", "), "}"].concat()
}

fn json(tables: &[Table], source: &Source, lang: Lang) -> String {
    let array = |items: Vec<String>, separator: &str| ["[", &items.join(separator), "]"].concat();
    let text = |say: &Say| json_string(&say.plain(lang));
    let cell = |cell: &Say| match cell.number() {
        Some(value) => json_object(&[("text", text(cell)), ("value", json_number(value))]),
        None => json_object(&[("text", text(cell))]),
    };
    let table = |table: &Table| {
        let rows = table.rows.iter().map(|row| array(row.iter().map(cell).collect(), ", ")).collect();
        json_object(&[
            ("id", json_string(table.id)),
            ("title", text(&table.title)),
            ("note", text(&table.note)),
            ("header", array(table.header.iter().map(text).collect(), ", ")),
            ("rows", array(rows, ",\n")),
        ])
    };
    let inputs =
        source.inputs.iter().map(|(label, value)| json_object(&[("label", text(label)), ("value", cell(value))]));
    json_object(&[
        ("title", text(&source.title)),
        ("link", json_string(&source.url)),
        ("inputs", array(inputs.collect(), ",\n")),
        ("tables", array(tables.iter().map(table).collect(), ",\n")),
    ]) + "\n"
}
