//! The example's form as it first looks. It takes the room that the live one will, and does nothing.

use super::Page;
use engine::input::{Control, Group, Look, Place, Shelf, Widget};
use engine::layout::Fold;
use engine::team::Team;
use engine::{Lang, Link, Say};
use export::escaped;
use export::html::{element, inline};

fn control(control: &Control, lang: Lang) -> String {
    let words = inline(&control.label, lang);
    let label = format!("<label>{words}</label>");
    let placeholder = escaped(&control.placeholder.plain(lang));
    let text_box = format!(r#"<input value="{}" placeholder="{placeholder}" />"#, escaped(&control.text));
    let select = |shown: &str| format!("<select><option>{}</option></select>", escaped(shown));
    let is_on = control.text == "1";
    let widget = match &control.widget {
        _ if control.look == Look::Toggle => {
            format!(r#"<button class="toggle" aria-pressed="{is_on}">{words}</button>"#)
        }
        _ if control.look == Look::Caption => format!(r#"<p class="caption">{words}</p>"#),
        Widget::Number(_) if control.has_steps() => {
            format!(
                r#"{label}<div class="stepper"><button class="down"></button>{text_box}<button class="up"></button></div>"#
            )
        }
        Widget::Number(_) => format!(r#"{label}<div class="stepper">{text_box}</div>"#),
        Widget::Line => label + &text_box,
        Widget::Area => format!(r#"{label}<textarea rows="4">{}</textarea>"#, escaped(&control.text)),
        Widget::Select(_) => label + &select(&control.shown().plain(lang)),
        Widget::Pick(name) => format!(r#"{label}<button class="pick">{}</button>"#, inline(name, lang)),
        Widget::Check => format!(
            r#"<div class="check"><input type="checkbox"{} />{label}</div>"#,
            if is_on { " checked" } else { "" }
        ),

        Widget::Button => format!("<button>{words}</button>"),
        Widget::Roll => format!(r#"<button class="primary">{words}</button>"#),
        Widget::Entry(levels) => {
            let level = if levels.len() > 1 { select(&control.text) } else { String::new() };
            format!(r#"<div class="entry"><span>{words}</span>{level}<button class="remove"></button></div>"#)
        }
        Widget::File => format!(r#"<div class="file">{label}</div><div class="done"></div>"#),
    };
    let (idle, hint) = (if control.idle { " idle" } else { "" }, element("<p>", &control.hint, "</p>", lang));
    format!(r#"<div class="control{idle}" data-span="{}">{widget}<div class="help">{hint}</div></div>"#, control.span)
}

pub fn controls(all: &[Control], lang: Lang) -> String {
    format!(r#"<div class="controls">{}</div>"#, all.iter().map(|own| control(own, lang)).collect::<String>())
}

pub fn key_inputs(page: &Page) -> String {
    match &page.calculator.layout(&page.calculator.example(), &[]).key_controls[..] {
        [] => r#"<section class="key-inputs" hidden></section>"#.to_owned(),
        all => format!(r#"<section class="key-inputs" inert>{}</section>"#, controls(all, page.lang)),
    }
}

fn fold(page: &Page, group: &Group, fold: &Fold) -> String {
    let (title, values) = (page.words(group.title), inline(&fold.values, page.lang));
    let summary =
        format!(r#"<summary><span class="title">{title}</span> <span class="values">{values}</span></summary>"#);
    let spare = if fold.is_untouched { " spare" } else { "" };
    let closed = |class: &str| format!(r#"<details class="group{spare}{class}">{summary}</details>"#);
    let open = |class: &str| {
        format!(r#"<details class="group{class}" open>{summary}{}</details>"#, controls(&fold.controls, page.lang))
    };
    match group.place {
        _ if fold.controls.is_empty() => String::new(),
        Place::Open if group.open_on_phones => open(""),
        Place::Open => closed(" on-phones") + &open(" on-desks"),
        Place::Folded | Place::Play => closed(""),
    }
}

fn team_table(page: &Page, shelf: &Shelf, team: &Team, fold: &Fold, inputs: &Link) -> String {
    let spans =
        |cells: Vec<Say>| cells.iter().map(|cell| element("<span>", cell, "</span>", page.lang)).collect::<String>();
    let row = |place: usize| {
        let (name, cells) =
            (inline(&team.name(inputs, place), page.lang), spans((team.row)(inputs, team.prefixes[place]).cells));
        format!(r#"<div class="member"><div class="member-row"><b>{name}</b>{cells}</div></div>"#)
    };
    let header = spans(team.header.iter().copied().map(Say::Text).collect());
    let heading = format!(r#"<div class="member-row heading-row"><h2>{}</h2>{header}</div>"#, page.words(team.title));
    let rows: String = (0..team.count(inputs)).map(row).collect();
    let file = format!(r#"<div class="file">{}</div><div class="done"></div>"#, page.words(shelf.file_label));
    format!(
        r#"<section class="team">{heading}{rows}<div class="stack">{file}{}</div></section>"#,
        controls(&fold.controls, page.lang)
    )
}

fn teammates(page: &Page, team: &Team) -> String {
    let inputs = calculators::find(team.route).map(|own| own.example()).unwrap_or_default();
    let chip = |place| format!(r#"<button class="toggle">{}</button>"#, inline(&team.name(&inputs, place), page.lang));
    let chips: String = (0..team.count(&inputs)).map(chip).collect();
    format!(r#"<section class="teammates"><a href="">{}</a><div>{chips}</div></section>"#, page.words(team.title))
}

pub fn groups(page: &Page) -> String {
    let (calculator, inputs) = (page.calculator, page.calculator.example());
    let folds = calculator.groups.iter().zip(calculator.layout(&inputs, &[]).folds);
    let mut html = String::new();
    for (group, own) in folds.filter(|(group, _)| group.place != Place::Play && group.prefix.is_empty()) {
        match group.shelf.and_then(|shelf| Some((shelf, shelf.team?))) {
            Some((shelf, team)) if team.is_on(calculator) => html += &team_table(page, shelf, team, &own, &inputs),
            Some((_, team)) => html = teammates(page, team) + &html + &fold(page, group, &own),
            None => html += &fold(page, group, &own),
        }
        if let Some(shelf) = group.shelf.filter(|_| own.in_use) {
            html += &format!(
                r#"<details class="group shelf spare"><summary>{}</summary></details>"#,
                page.words(shelf.title)
            );
        }
    }
    format!(r#"<div class="groups" inert>{html}</div>"#)
}
