//! Tables for wikis, forums and plain text. Each markup has one function that keeps text as text.

use crate::{Source, escaped};
use engine::report::Table;
use engine::{Lang, Say, formula};

/// What goes before and after something.
type Around = (&'static str, &'static str);

pub struct Markup {
    escape: fn(&str) -> String,
    section: Around,
    title: Around,
    row: Around,
    heading: Around,
    cell: Around,
    /// The line under a header of so many columns.
    rule: fn(usize) -> String,
    end: &'static str,
    paragraph: Around,
    link: fn(url: &str, title: &str) -> String,
}

/// Replaces each of `special` by what `write` makes of it.
fn replaced(text: &str, special: &str, write: fn(char) -> String) -> String {
    text.chars().map(|c| if special.contains(c) { write(c) } else { c.to_string() }).collect()
}

pub const WIKITEXT: Markup = Markup {
    // A colon before a word could start a link.
    escape: |text| replaced(text, "&<>[]{}|!'~_=*#:", |c| format!("&#{};", c as u32)).replace("&#58; ", ": "),
    section: ("== ", " ==\n"),
    title: ("{| class=\"wikitable\"\n|+ ", "\n"),
    row: ("|-\n", ""),
    heading: ("! ", "\n"),
    cell: ("| ", "\n"),
    rule: |_| String::new(),
    end: "|}\n",
    paragraph: ("", "\n\n"),
    link: |url, title| format!("[{url} {title}]"),
};

pub const BBCODE: Markup = Markup {
    // Forums share no escape for brackets, so full-width ones stand in.
    escape: |text| text.replace('[', "［").replace(']', "］"),
    section: ("[B]", "[/B]\n"),
    title: ("[B]", "[/B]\n[TABLE]\n"),
    row: ("[TR]", "[/TR]\n"),
    heading: ("[TH]", "[/TH]"),
    cell: ("[TD]", "[/TD]"),
    rule: |_| String::new(),
    end: "[/TABLE]\n",
    paragraph: ("", "\n"),
    link: |url, title| format!("[URL={url}]{title}[/URL]"),
};

pub const MARKDOWN: Markup = Markup {
    escape: |text| replaced(text, "\\`*_[]<>|~&#!$@", |c| format!("\\{c}")).replace("://", "\\://"),
    section: ("## ", "\n\n"),
    title: ("**", "**\n\n"),
    row: ("|", "\n"),
    heading: (" ", " |"),
    cell: (" ", " |"),
    rule: |columns| format!("|{}\n", " --- |".repeat(columns)),
    end: "\n",
    paragraph: ("", "\n\n"),
    link: |url, title| format!("[{title}]({url})"),
};

pub const HTML: Markup = Markup {
    escape: escaped,
    section: ("<h2>", "</h2>\n"),
    title: ("<table>\n<caption>", "</caption>\n"),
    row: ("<tr>", "</tr>\n"),
    heading: ("<th>", "</th>"),
    cell: ("<td>", "</td>"),
    rule: |_| String::new(),
    end: "</table>\n",
    paragraph: ("<p>", "</p>\n"),
    link: |url, title| format!("<p><a href=\"{}\">{title}</a></p>", escaped(url)),
};

impl Markup {
    pub fn write(&self, tables: &[Table], source: &Source, lang: Lang) -> String {
        let wrapped = |(open, close): Around, say: &Say| format!("{open}{}{close}", (self.escape)(&say.plain(lang)));
        let line = |row: &[Say], headings: usize| {
            let cell = |(column, cell)| wrapped(if column < headings { self.heading } else { self.cell }, cell);
            let (open, close) = self.row;
            format!("{open}{}{close}", row.iter().enumerate().map(cell).collect::<String>())
        };
        let mut out = String::new();
        for table in tables {
            if table.header.is_empty() {
                out += &wrapped(self.section, &table.title);
                out.extend(table.rows.iter().flatten().map(|paragraph| wrapped(self.paragraph, paragraph)));
                continue;
            }
            out += &wrapped(self.title, &table.title);
            out += &line(&table.header, table.header.len());
            out += &(self.rule)(table.header.len());
            out.extend(table.rows.iter().map(|row| line(row, 1)));
            out += self.end;
            if !table.note.is_nothing() {
                out += &wrapped(self.paragraph, &table.note);
            }
        }
        out += &wrapped(self.paragraph, &source.inputs());
        if source.url.starts_with('#') {
            // With no public address there is only a link's ending, which would lead into the page that shows it.
            return out + &wrapped(self.paragraph, &formula!("{0}, {1}", source.title, source.url));
        }
        out + &(self.link)(&source.url, &source.title.plain(lang)) + "\n"
    }
}

/// Columns lined up with spaces, for a code block.
pub fn aligned(tables: &[Table], source: &Source, lang: Lang) -> String {
    let mut lines = Vec::new();
    for table in tables {
        let plain = |row: &Vec<Say>| row.iter().map(|cell| cell.plain(lang)).collect();
        let rows: Vec<Vec<String>> = [&table.header].into_iter().chain(&table.rows).map(plain).collect();
        let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        let widths: Vec<usize> =
            if table.header.is_empty() { vec![0] } else { (0..table.header.len()).map(width).collect() };
        lines.push(table.title.plain(lang));
        for row in &rows {
            let line: String = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}  ")).collect();
            lines.push(line.trim_end_matches(' ').to_owned());
        }
        lines.extend((!table.note.is_nothing()).then(|| table.note.plain(lang)));
        lines.push(String::new());
    }
    lines.extend([source.inputs().plain(lang), source.url.clone()]);
    lines.join("\n") + "\n"
}
