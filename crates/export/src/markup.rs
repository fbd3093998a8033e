//! Tables for wikis, forums and plain text. Each markup has one function that keeps text as text.

use crate::{Source, escaped};
use engine::report::Table;
use engine::text::Piece;
use engine::{Lang, Link, Say, formula};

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
    /// Takes a title that is already escaped.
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
    link: |url, title| format!("<a href=\"{}\">{title}</a>", escaped(url)),
};

/// The link of a name that has a page on the same wiki.
const WIKI_PAGE: &str = "";

/// With each monster's, item's or other name of a game as a link to its page on the wiki.
pub fn with_wiki_links(say: &Say) -> Say {
    let link = |english: &'static str, russian: &'static str| {
        let is_title = !english.contains(['[', ']', '{', '}', '|', '#', '<', '>']);
        is_title.then(|| Say::Name(english, russian).linked(WIKI_PAGE))
    };
    say.rewritten(&|part| match *part {
        Say::Name(english, russian) | Say::Names(english, russian) => link(english, russian),
        _ => None,
    })
}

impl Markup {
    /// Links within the app are kept if there is a `site` for them to lead to.
    fn inline(&self, say: &Say, site: &str, lang: Lang) -> String {
        // Words are escaped in whole runs, as an escape may depend on the next character.
        let (mut out, mut words) = (String::new(), String::new());
        say.pieces(lang, &mut |piece| match piece {
            Piece::Words(more) => words += more,
            Piece::Wrapped { wrapper, inner } => {
                out += &(self.escape)(&std::mem::take(&mut words));
                let inside = self.inline(inner, site, lang);
                out += &match wrapper {
                    Say::Link(link, _) if link == WIKI_PAGE => format!("[[{}]]", inner.plain(lang)),
                    Say::Link(link, _) if !site.is_empty() && !inside.contains("[[") => {
                        let link = Link::parse(link).with("lang", lang.code());
                        (self.link)(&format!("{site}#/{link}"), &inside)
                    }
                    _ => inside,
                };
            }
        });
        out + &(self.escape)(&words)
    }

    pub fn write(&self, tables: &[Table], source: &Source, lang: Lang) -> String {
        let wrapped = |(open, close): Around, say: &Say| format!("{open}{}{close}", self.inline(say, "", lang));
        let line = |row: &[Say], headings: usize| {
            let cell = |(column, cell)| wrapped(if column < headings { self.heading } else { self.cell }, cell);
            let (open, close) = self.row;
            format!("{open}{}{close}", row.iter().enumerate().map(cell).collect::<String>())
        };
        let mut out = String::new();
        for table in tables {
            if table.header.is_empty() {
                out += &wrapped(self.section, &table.title);
                for paragraph in table.rows.iter().flatten() {
                    out += &[self.paragraph.0, &self.inline(paragraph, &source.site, lang), self.paragraph.1].concat();
                }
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
        let link = (self.link)(&source.url, &source.title.plain(lang));
        out + [self.paragraph.0, &link, self.paragraph.1].concat().trim_end() + "\n"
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
