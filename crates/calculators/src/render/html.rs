//! The inside of a report's elements. Strings keep a 200-row table to one DOM write.

use super::{append, escape, escaped};
use crate::input::Choice;
use crate::report::{Figure, Step, Table};
use crate::{Lang, Say};

/// How a result is written in `data-value` and by `calculate`.
pub fn data_value(value: f64) -> String {
    if value.is_infinite() { "inf".to_owned() } else { (value + 0.0).to_string() }
}

fn write(say: &Say, lang: Lang, out: &mut String) {
    let (inner, close) = match say {
        Say::Result(name, inner) => {
            let value = data_value(inner.number().unwrap_or(0.0));
            append(out, &["<span data-result=\"", &escaped(name), "\" data-value=\"", &value, "\">"]);
            (inner, "</span>")
        }
        Say::Link(link, inner) => {
            append(out, &["<a href=\"#/", &escaped(link), "\">"]);
            (inner, "</a>")
        }
        Say::Aside(inner) => {
            out.push_str("<small>");
            (inner, "</small>")
        }
        Say::Marked(inner) => {
            out.push_str("<mark>");
            (inner, "</mark>")
        }
        _ => return say.write(lang, out, &escape, &|inner, out| write(inner, lang, out)),
    };
    write(inner, lang, out);
    out.push_str(close);
}

/// Wraps `say` in `open` and `close`, unless it is empty.
fn element(open: &str, say: &Say, close: &str, lang: Lang, out: &mut String) {
    if !say.is_nothing() {
        out.push_str(open);
        write(say, lang, out);
        out.push_str(close);
    }
}

pub fn inline(say: &Say, lang: Lang) -> String {
    let mut out = String::new();
    write(say, lang, &mut out);
    out
}

/// The lines of a picker's list box. Line `n` has the id `choice-n`.
pub fn choices(choices: &[Choice], active: usize, lang: Lang) -> String {
    let mut out = String::new();
    for (index, choice) in choices.iter().enumerate() {
        let (number, selected) = (index.to_string(), if index == active { "true" } else { "false" });
        append(
            &mut out,
            &[
                "<li role=\"option\" id=\"choice-",
                &number,
                "\" data-index=\"",
                &number,
                "\" aria-selected=\"",
                selected,
                "\">",
            ],
        );
        write(&choice.label, lang, &mut out);
        element(" <small>", &choice.detail, "</small>", lang, &mut out);
        out.push_str("</li>");
    }
    out
}

/// The inside of a `<select>`.
pub fn options(options: &[(String, Say)], chosen: &str, lang: Lang) -> String {
    let mut out = String::from(if options.iter().any(|(value, _)| value == chosen) {
        ""
    } else {
        "<option value=\"\" hidden></option>"
    });
    for (value, label) in options {
        let selected = if value == chosen { "\" selected>" } else { "\">" };
        append(&mut out, &["<option value=\"", &escaped(value), selected, &escaped(&label.plain(lang)), "</option>"]);
    }
    out
}

pub fn paragraphs(paragraphs: &[Say], lang: Lang) -> String {
    let mut out = String::new();
    paragraphs.iter().for_each(|paragraph| element("<p>", paragraph, "</p>", lang, &mut out));
    out
}

pub fn figure(figure: &Figure, lang: Lang) -> String {
    let mut out = String::new();
    let long = figure.value.plain(lang).chars().count() > 9;
    element("<span class=\"label\">", &figure.label, "</span> ", lang, &mut out);
    element(
        if long { "<b class=\"value long\">" } else { "<b class=\"value\">" },
        &figure.value,
        "</b> ",
        lang,
        &mut out,
    );
    element("<span class=\"note\">", &figure.note, "</span> ", lang, &mut out);
    element("<span class=\"other\">", &figure.other, "</span>", lang, &mut out);
    out
}

/// The headline in one line, without result names, which stand only once in a page.
pub fn glance(headline: &[Figure], lang: Lang) -> String {
    let mut out = String::new();
    for figure in headline.iter().take(2) {
        let (value, label) = (escaped(&figure.value.plain(lang)), escaped(&figure.label.plain(lang)));
        append(&mut out, &["<span><b>", &value, "</b> ", &label, "</span> "]);
    }
    out
}

/// The inside of a `<dl>`.
pub fn steps(steps: &[Step], lang: Lang) -> String {
    let mut out = String::new();
    for step in steps {
        element("<div><dt>", &step.label, "</dt>", lang, &mut out);
        element("<dd>", &step.working, "</dd></div>", lang, &mut out);
    }
    out
}

/// The inside of a `<table>`, with the rows in `order`. A sortable table's headings are buttons with `data-index`.
pub fn table(table: &Table, order: &[usize], sort: Option<(usize, bool)>, lang: Lang) -> String {
    let mut out = String::from("<thead><tr>");
    let numeric = |column: usize| table.rows.iter().any(|row| row.get(column).and_then(Say::number).is_some());
    let class = |column: usize| {
        let own = table.own_column.is_some_and(|own| own.index == column);
        [" class=\"", if column > 0 && numeric(column) { "figure-cell" } else { "" }, if own { " own\"" } else { "\"" }]
            .concat()
    };
    let classes: Vec<String> = (0..table.header.len()).map(class).collect();
    for (column, heading) in table.header.iter().enumerate() {
        let sorted = match sort {
            Some((sorted, true)) if sorted == column => " aria-sort=\"descending\"",
            Some((sorted, false)) if sorted == column => " aria-sort=\"ascending\"",
            _ => "",
        };
        append(&mut out, &["<th scope=\"col\"", &classes[column], sorted, ">"]);
        if table.sortable {
            let button = format!("<button type=\"button\" id=\"column-{column}\" data-index=\"{column}\">");
            element(&button, heading, "</button>", lang, &mut out);
        } else {
            write(heading, lang, &mut out);
        }
        out.push_str("</th>");
    }
    out.push_str("</tr></thead><tbody>");
    for &index in order {
        out.push_str(if table.own_row.is_some_and(|own| own.index == index) { "<tr class=\"own\">" } else { "<tr>" });
        for (column, (cell, class)) in table.rows[index].iter().zip(&classes).enumerate() {
            append(&mut out, &[if column == 0 { "<th scope=\"row\"" } else { "<td" }, class]);
            if let Some((value, most)) = cell.number().zip(table.shade).filter(|_| column > 0) {
                append(
                    &mut out,
                    &[" data-shade=\"", &((value / most * 8.0).round().min(8.0) as i32).to_string(), "\""],
                );
            }
            out.push('>');
            write(cell, lang, &mut out);
            out.push_str(if column == 0 { "</th>" } else { "</td>" });
        }
        out.push_str("</tr>");
    }
    out + "</tbody>"
}
