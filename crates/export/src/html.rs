//! Parts of a report as static HTML.

use crate::{escape, escaped};
use engine::report::{Figure, Table, Tone};
use engine::text::Piece;
use engine::{Lang, Say};

/// How a result is written in `data-value`.
pub fn data_value(value: f64) -> String {
    if value.is_infinite() { "inf".to_owned() } else { (value + 0.0).to_string() }
}

fn inline(say: &Say, lang: Lang) -> String {
    let mut out = String::new();
    say.pieces(lang, &mut |piece| match piece {
        Piece::Words(words) => escape(words, &mut out),
        Piece::Wrapped { wrapper, inner } => out += &wrapped(wrapper, &inline(inner, lang)),
    });
    out
}

fn wrapped(wrapper: &Say, inside: &str) -> String {
    match wrapper {
        Say::Result(name, value) => {
            let value = data_value(value.number().unwrap_or(0.0));
            format!(r#"<span data-result="{}" data-value="{value}">{inside}</span>"#, escaped(name))
        }
        Say::Link(link, _) => format!(r##"<a href="#/{}">{inside}</a>"##, escaped(link)),
        Say::Aside(_) => format!("<small>{inside}</small>"),
        _ => format!("<mark>{inside}</mark>"),
    }
}

pub fn value_class(figure: &Figure, lang: Lang) -> String {
    /// A value with more characters than this is set smaller.
    const LONG_VALUE: usize = 9;
    let long = if figure.value.plain(lang).chars().count() > LONG_VALUE { " long" } else { "" };
    let tone = match figure.tone {
        Tone::Good => " good",
        Tone::Bad => " bad",
        Tone::Neutral => "",
    };
    format!("value{long}{tone}")
}

/// The classes of each column's cells.
pub fn column_classes(table: &Table) -> Vec<&'static str> {
    let class = |column: usize| {
        let is_mine = table.own_column.is_some_and(|mine| mine.index == column);
        let numeric = column > 0 && table.rows.iter().any(|row| row.get(column).and_then(Say::number).is_some());
        match (numeric, is_mine) {
            (true, true) => "figure-cell own",
            (true, false) => "figure-cell",
            (false, true) => "own",
            (false, false) => "",
        }
    };
    (0..table.header.len()).map(class).collect()
}

/// How dark a cell of a shaded table is, from 0 to 8.
pub fn shade(table: &Table, cell: &Say) -> Option<u8> {
    Some((cell.number()? / table.shade? * 8.0).round().min(8.0) as u8)
}

/// The inside of a `<tbody>`, with the rows in `order`.
pub fn rows(table: &Table, order: &[usize], lang: Lang) -> String {
    let classes = column_classes(table);
    let mut out = String::new();
    for &index in order {
        out += if table.own_row.is_some_and(|mine| mine.index == index) { r#"<tr class="own">"# } else { "<tr>" };
        for (column, (cell, class)) in table.rows[index].iter().zip(&classes).enumerate() {
            let inside = inline(cell, lang);
            out += &match shade(table, cell) {
                _ if column == 0 => format!(r#"<th scope="row" class="{class}">{inside}</th>"#),
                Some(shade) => format!(r#"<td class="{class}" data-shade="{shade}">{inside}</td>"#),
                None => format!(r#"<td class="{class}">{inside}</td>"#),
            };
        }
        out += "</tr>";
    }
    out
}
