//! Reports as markup.

pub use ::export::{escape, escaped, svg};

/// The inside of a report's elements.
pub mod html {
    use ::export::escaped;
    use ::export::html::element;
    pub use ::export::html::{data_value, figure, inline, paragraphs, steps, table};
    use engine::input::Choice;
    use engine::report::Figure;
    use engine::{Lang, Say};

    /// The lines of a picker's list box. Line `n` has the id `choice-n`.
    #[deprecated(note = "the app draws its own pickers")]
    pub fn choices(choices: &[Choice], active: usize, lang: Lang) -> String {
        let line = |(index, choice): (usize, &Choice)| {
            let inside = inline(&choice.label, lang) + &element(" <small>", &choice.detail, "</small>", lang);
            let selected = index == active;
            format!(
                r#"<li role="option" id="choice-{index}" data-index="{index}" aria-selected="{selected}">{inside}</li>"#
            )
        };
        choices.iter().enumerate().map(line).collect()
    }

    /// The inside of a `<select>`.
    #[deprecated(note = "the app draws its own controls")]
    pub fn options(options: &[(String, Say)], chosen: &str, lang: Lang) -> String {
        let blank =
            if options.iter().any(|(value, _)| value == chosen) { "" } else { r#"<option value="" hidden></option>"# };
        options.iter().fold(blank.to_owned(), |all, (value, label)| {
            let selected = if value == chosen { " selected" } else { "" };
            all + &format!(r#"<option value="{}"{selected}>{}</option>"#, escaped(value), escaped(&label.plain(lang)))
        })
    }

    /// The headline in one line, without result names.
    #[deprecated(note = "the app keeps the headline itself in view")]
    pub fn glance(headline: &[Figure], lang: Lang) -> String {
        let plain = |say: &Say| escaped(&say.plain(lang));
        let span = |figure: &Figure| format!("<span><b>{}</b> {}</span> ", plain(&figure.value), plain(&figure.label));
        headline.iter().take(2).map(span).collect()
    }
}
