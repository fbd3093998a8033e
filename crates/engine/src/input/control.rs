//! The form as data: what to show for each input.

use super::number::{Range, quoted};
use super::{Field, Kind, Place, Shelf};
use crate::text::{Match, Query, ToSay};
use crate::{Lang, Link, Say, Text, formula, say, text};

#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    Number(Range),
    Line,
    Area,
    Check,
    /// A button that stays pressed.
    Toggle,
    Select(Vec<(String, Say)>),
    /// A searchable list, with the name of what is chosen.
    Pick(Say),
    /// Sends its text.
    Button,
    /// A button that sends a fresh random seed.
    Roll,
    /// A list entry, with the levels or counts that it can take. Removing it sends empty text.
    Entry(Vec<i32>),
    /// Loads a file through its group's reader.
    File,
    /// Only its label, as a line of words.
    Caption,
    /// A table of boxes, each of which sends its text under [`Grid::cell_id`].
    Grid(Grid),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid {
    /// The first is over the rows' headings.
    pub header: Vec<Say>,
    pub rows: Vec<(Say, Vec<Cell>)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub text: String,
    /// What counts while it is empty.
    pub placeholder: String,
    pub wrong: bool,
}

impl Grid {
    pub fn cell_id(control: &str, row: usize, column: usize) -> String {
        format!("{control}.{row}.{column}")
    }

    /// The row and column in an editor's key.
    pub fn place(key: &str) -> Option<(usize, usize)> {
        let (row, column) = key.split_once('.')?.1.split_once('.')?;
        row.parse().ok().zip(column.parse().ok())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// The parameter, or `parameter/key` for one of an editor's controls.
    pub id: String,
    pub label: Say,
    pub widget: Widget,
    pub text: String,
    pub placeholder: Say,
    pub hint: Say,
    pub error: Say,
    /// Width, in sixths of the form.
    pub span: u8,
    /// Its value is kept but does not count at the moment.
    pub idle: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub title: Text,
    pub place: Place,
    pub shelf: Option<&'static Shelf>,
    pub controls: Vec<Control>,
}

/// One line of a picker.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub value: String,
    pub label: Say,
    pub detail: Say,
    /// In the money of the game's [purse](crate::Game::purse).
    pub price: Option<i32>,
}

impl Choice {
    pub fn new(value: &dyn ToString, label: &dyn ToSay, detail: Say) -> Self {
        Self { value: value.to_string(), label: label.to_say(), detail, price: None }
    }

    pub fn priced(self, price: i32) -> Self {
        Self { price: Some(price), ..self }
    }
    fn best_match(&self, query: &Query, lang: Lang) -> Option<Match> {
        let mut names = Lang::ALL.map(|lang| self.label.plain(lang)).to_vec();
        names.dedup();
        let by_name = names.iter().filter_map(|name| query.name_match(name)).min();
        by_name.or_else(|| query.detail_match(&format!("{} {}", names.join(" "), self.detail.plain(lang))))
    }

    /// Names match in any language.
    pub fn matches(&self, query: &str, lang: Lang) -> bool {
        self.best_match(&Query::new(query), lang).is_some()
    }

    /// The choices that a query finds, best match first and otherwise in their own order.
    pub fn found<'a>(choices: &'a [Self], query: &str, lang: Lang) -> Vec<&'a Self> {
        if query.trim().is_empty() {
            return choices.iter().collect();
        }
        let query = Query::new(query);
        let found = choices.iter().filter_map(|choice| Some((choice.best_match(&query, lang)?, choice))).collect();
        odds::sorted_by_key(found, |(quality, _)| *quality).into_iter().map(|(_, choice)| choice).collect()
    }
}

impl Control {
    pub fn new(id: &str, label: &dyn ToSay, widget: Widget, text: &str) -> Self {
        Self {
            id: id.to_owned(),
            label: label.to_say(),
            span: if matches!(widget, Widget::Area | Widget::Pick(_) | Widget::Entry(_) | Widget::File | Widget::Check)
            {
                6
            } else {
                3
            },
            widget,
            text: text.to_owned(),
            placeholder: Say::Nothing,
            hint: Say::Nothing,
            error: Say::Nothing,
            idle: false,
        }
    }

    /// The parameter that it edits.
    pub fn parameter(&self) -> &str {
        self.id.split_once('/').map_or(&self.id, |(parameter, _)| parameter)
    }

    /// Its value in words.
    pub fn shown(&self) -> Say {
        match &self.widget {
            Widget::Pick(name) => name.clone(),
            Widget::Check if self.text == "1" => say!("yes"),
            Widget::Check => say!("no"),
            Widget::Select(options) => {
                options.iter().find(|(value, _)| *value == self.text).map_or(Say::Nothing, |(_, label)| label.clone())
            }
            _ if self.text.is_empty() && self.placeholder.is_nothing() => Say::Plain("—".to_owned()),
            _ if self.text.is_empty() => self.placeholder.clone(),
            _ => Say::Plain(quoted(&self.text)),
        }
    }

    pub fn wide(self) -> Self {
        self.spanning(6)
    }

    pub fn spanning(self, span: u8) -> Self {
        Self { span, ..self }
    }

    pub fn hinted(self, hint: Say) -> Self {
        Self { hint, ..self }
    }

    /// Whether a number has room for − and +, and a use for them.
    pub fn has_steps(&self) -> bool {
        /// A step of 1 means nothing to a price or a seed.
        const LARGEST_STEPPED: f64 = 2e9;
        /// A narrow box has room for its buttons only beside three digits.
        const LARGEST_IN_NARROW: f64 = 999.0;
        matches!(self.widget, Widget::Number(range) if range.max <= if self.span <= 2 { LARGEST_IN_NARROW } else { LARGEST_STEPPED })
    }

    /// The text after a press of − or +, if the box holds a number or stands for one.
    pub fn stepped(&self, by: f64) -> Option<String> {
        let Widget::Number(range) = &self.widget else { return None };
        let value = if self.text.is_empty() {
            self.placeholder.number().unwrap_or(0.0)
        } else {
            range.read(&self.text).ok()?
        };
        Some((((value + by) * 1e6).round() / 1e6).clamp(range.min, range.max).to_string())
    }
}

impl Field {
    /// One of an editor's controls.
    pub fn part(&self, key: &str, label: &dyn ToSay, widget: Widget, text: &str) -> Control {
        Control::new(
            &if key.is_empty() { self.name.to_owned() } else { [self.name, key].join("/") },
            label,
            widget,
            text,
        )
    }

    /// The control that edits the parameter's own text.
    pub fn control(&self, link: &Link, widget: Widget) -> Control {
        Control {
            placeholder: self.fallback.map_or(Say::Nothing, |fallback| fallback(self, link)),
            hint: self.hint.map_or(Say::Nothing, Say::Text),
            ..self.part("", &self.label, widget, link.value(self))
        }
    }

    pub fn controls(&self, link: &Link) -> Vec<Control> {
        let mut control = self.control(link, Widget::Line);
        // An optional flag or choice needs a third state: whatever it stands for.
        let unset = self.fallback.map(|_| {
            let stands_for = self.describe(&control.placeholder.plain(Lang::En));
            (
                String::new(),
                if stands_for.is_nothing() { Say::Plain("—".to_owned()) } else { formula!("({0})", stands_for) },
            )
        });
        let select = |choices: &[(&str, Text)]| {
            let choices = choices.iter().map(|(value, label)| ((*value).to_owned(), Say::Text(*label)));
            Widget::Select(unset.clone().into_iter().chain(choices).collect())
        };
        control.widget = match &self.kind {
            Kind::Custom(editor) => return (editor.controls)(self, link),
            Kind::Number(range) => Widget::Number(*range),
            Kind::Flag if unset.is_some() => select(&[("1", text!("yes")), ("0", text!("no"))]),
            Kind::Flag => Widget::Check,
            Kind::Choice(choices) => select(choices),
            Kind::Pick(picker) => Widget::Pick(match (picker.describe)(control.text.trim()) {
                Ok(name) => name,
                Err(_) if control.text.is_empty() => unset.map_or(say!("Choose…"), |unset| unset.1),
                Err(_) => control.text.to_say(),
            }),
            Kind::Name => Widget::Line,
        };
        let wide = match &self.kind {
            Kind::Number(_) => self.hint.is_some(),
            Kind::Flag => control.widget == Widget::Check,
            Kind::Choice(choices) => {
                control.text = self.check(&control.text).unwrap_or_default();
                let is_long = |label: Text| Lang::ALL.iter().any(|&lang| label.get(lang).chars().count() > 13);
                self.hint.is_some() || choices.iter().any(|(_, label)| is_long(*label))
            }
            _ => true,
        };
        vec![control.spanning(if wide { 6 } else { 3 })]
    }
}
