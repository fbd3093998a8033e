use super::{Lang, Text, number};
use odds::Chance;

/// Something to show, not yet in any language. Pages, exports and `calculate` all read the same one.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Say {
    #[default]
    Nothing,
    /// The same in both languages. May be what a player typed.
    Plain(String),
    /// A name as the game's English and Russian clients have it. The Russian may be empty.
    Name(&'static str, &'static str),
    /// The same, with the English after the Russian, as servers and databases use both.
    Names(&'static str, &'static str),
    Text(Text),
    Number(f64),
    /// With all the decimals that a formula needs.
    Precise(f64),
    /// A mean, to the digits that are worth reading.
    Rounded(f64),
    /// A price, as players write one.
    Money(f64),
    Signed(f64),
    /// A percent that is not a chance.
    Percent(f64),
    Chance(Chance),
    /// A chance that was found by so many trials.
    Sampled(Chance, usize),
    /// An input's value after its label. A unit that ends the label, as in "Pause, s", goes after the value.
    Labelled(Text, Box<Say>),
    Phrase(Text, Vec<Say>),
    List(&'static str, Vec<Say>),
    /// A public result name on a number or chance.
    Result(String, Box<Say>),
    /// A link to another calculation.
    Link(String, Box<Say>),
    /// A remark beside a value, in brackets.
    Aside(Box<Say>),
    /// The entry that applies to the player.
    Marked(Box<Say>),
    /// A control or a prompt, which whatever is shared leaves out.
    OnPage(Box<Say>),
}

/// A part of a [`Say`] in some language.
pub enum Piece<'a> {
    Words(&'a str),
    /// A result, link, remark or marked entry, which a page may dress, and what is inside it.
    Wrapped {
        wrapper: &'a Say,
        inner: &'a Say,
    },
}

pub trait ToSay {
    fn to_say(&self) -> Say;
}

macro_rules! to_say {
    ($($kind:ty: $value:ident => $say:expr;)*) => {$(
        impl ToSay for $kind {
            fn to_say(&self) -> Say {
                let $value = self;
                $say
            }
        }
    )*};
}

to_say! {
    Say: say => say.clone();
    Text: text => Say::Text(*text);
    &str: text => Say::Plain((*text).to_owned());
    String: text => Say::Plain(text.clone());
    i32: value => Say::Number(f64::from(*value));
    usize: value => Say::Number(*value as f64);
    f64: value => Say::Number(*value);
    Chance: chance => Say::Chance(*chance);
}

pub fn cells(values: &[&dyn ToSay]) -> Vec<Say> {
    values.iter().map(|value| value.to_say()).collect()
}

impl Say {
    pub fn phrase(template: Text, values: &[&dyn ToSay]) -> Self {
        Self::Phrase(template, cells(values))
    }

    pub fn result(name: &str, value: &dyn ToSay) -> Self {
        Self::Result(name.to_owned(), Box::new(value.to_say()))
    }

    /// The value without its public name.
    pub fn unnamed(self) -> Self {
        if let Self::Result(_, value) = self { *value } else { self }
    }

    pub fn signed(value: i32) -> Self {
        Self::Signed(value.into())
    }

    pub fn linked(self, link: &str) -> Self {
        Self::Link(link.to_owned(), Box::new(self))
    }

    pub fn on_page_only(self) -> Self {
        if self.is_nothing() { self } else { Self::OnPage(Box::new(self)) }
    }

    pub fn marked_if(self, marked: bool) -> Self {
        if marked { Self::Marked(Box::new(self)) } else { self }
    }

    /// Followed by a remark, unless that is empty.
    pub fn aside(self, remark: Self) -> Self {
        if remark.is_nothing() {
            self
        } else {
            Self::List(" ", vec![self, Self::Aside(Box::new(Self::Phrase(Text("({0})"), vec![remark])))])
        }
    }

    /// Empty unless `shown`.
    pub fn only_if(self, shown: bool) -> Self {
        if shown { self } else { Self::Nothing }
    }

    /// Joins the items that are not empty.
    pub fn list(separator: &'static str, mut items: Vec<Self>) -> Self {
        items.retain(|item| !item.is_nothing());
        if items.is_empty() { Self::Nothing } else { Self::List(separator, items) }
    }

    pub fn or_dash(self) -> Self {
        if self.is_nothing() { Self::Plain("—".to_owned()) } else { self }
    }

    pub fn is_nothing(&self) -> bool {
        matches!(self, Self::Nothing)
    }

    /// The figure that this shows or starts with, for sorting and shading.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(value) | Self::Precise(value) | Self::Signed(value) | Self::Percent(value) => Some(*value),
            Self::Rounded(value) | Self::Money(value) => Some(*value),
            Self::Chance(chance) | Self::Sampled(chance, _) => Some(chance.value()),
            Self::Result(_, inner) | Self::Link(_, inner) | Self::Marked(inner) => inner.number(),
            Self::List(_, items) => items.first()?.number(),
            _ => None,
        }
    }

    pub fn has_nan(&self) -> bool {
        match self {
            Self::Result(_, inner) | Self::Link(_, inner) | Self::Aside(inner) | Self::Marked(inner) => inner.has_nan(),
            Self::Phrase(_, items) | Self::List(_, items) => items.iter().any(Self::has_nan),
            figure => figure.number().is_some_and(f64::is_nan),
        }
    }

    pub fn each_result(&self, visit: &mut dyn FnMut(&str, &Self)) {
        match self {
            Self::Result(name, inner) => visit(name, inner),
            Self::Link(_, inner) | Self::Aside(inner) | Self::Marked(inner) => inner.each_result(visit),
            Self::Phrase(_, items) | Self::List(_, items) => items.iter().for_each(|item| item.each_result(visit)),
            _ => {}
        }
    }

    /// With each part for which `replace` gives something replaced by that.
    pub fn rewritten(&self, replace: &dyn Fn(&Self) -> Option<Self>) -> Self {
        let all = |parts: &[Self]| parts.iter().map(|part| part.rewritten(replace)).collect();
        let inside = |inner: &Self| Box::new(inner.rewritten(replace));
        replace(self).unwrap_or_else(|| match self {
            Self::Phrase(text, parts) => Self::Phrase(*text, all(parts)),
            Self::List(separator, parts) => Self::list(separator, all(parts)),
            Self::Link(link, inner) => Self::Link(link.clone(), inside(inner)),
            Self::Aside(inner) => Self::Aside(inside(inner)),
            Self::Marked(inner) => Self::Marked(inside(inner)),
            _ => self.clone(),
        })
    }

    /// What two wordings of one thing share. A value in which they differ becomes N.
    pub fn in_common(&self, other: &Self) -> Self {
        let each = |ones: &[Self], others: &[Self]| {
            ones.iter().zip(others).map(|(ones, other)| ones.in_common(other)).collect()
        };
        match (self, other) {
            (Self::Phrase(text, ones), Self::Phrase(same, others)) if text == same => {
                Self::Phrase(*text, each(ones, others))
            }
            _ if self == other => self.clone(),
            _ => Self::Plain("N".to_owned()),
        }
    }

    pub fn plain(&self, lang: Lang) -> String {
        let mut text = String::new();
        self.pieces(lang, &mut |piece| match piece {
            Piece::Words(words) => text.push_str(words),
            Piece::Wrapped { inner, .. } => text.push_str(&inner.plain(lang)),
        });
        text
    }

    /// Hands each piece to `take`, in reading order.
    pub fn pieces(&self, lang: Lang, take: &mut dyn FnMut(Piece)) {
        let mut words = |text: &str| take(Piece::Words(text));
        match self {
            Self::Nothing => {}
            Self::OnPage(inner) => inner.pieces(lang, take),
            Self::Plain(text) => words(text),
            Self::Name(english, russian) => {
                words(if lang == Lang::Ru && !russian.is_empty() { russian } else { english })
            }
            Self::Names(english, russian) => {
                let is_translated = lang == Lang::Ru && !russian.is_empty() && russian != english;
                Self::Name(english, russian).aside(english.to_say().only_if(is_translated)).pieces(lang, take);
            }
            Self::Text(text) => words(text.get(lang)),
            Self::Number(value) => words(&number::decimal(*value, number::places(*value), lang)),
            Self::Precise(value) => words(&number::decimal(*value, 5, lang)),
            Self::Rounded(value) => words(&number::rounded(*value, lang)),
            Self::Money(value) => words(&number::money(*value, lang)),
            Self::Signed(value) => {
                words(if *value > 0.0 { "+" } else { "" });
                Self::Number(*value).pieces(lang, take);
            }
            Self::Percent(value) => words(&number::percent(*value, lang)),
            Self::Chance(chance) => words(&number::chance(*chance, lang)),
            Self::Sampled(share, trials) => words(&number::sampled(*share, *trials, lang)),
            Self::Labelled(label, value) => {
                let label = label.get(lang);
                let split =
                    label.rsplit_once(", ").filter(|(_, unit)| unit.chars().count() <= 2 && value.number().is_some());
                let (name, unit) = split.unwrap_or((label, ""));
                words(&format!("{name}:\u{a0}"));
                value.pieces(lang, take);
                let unit = unit.trim_start_matches('+');
                let space = if unit.is_empty() || unit == "%" { "" } else { "\u{a0}" };
                take(Piece::Words(&[space, if unit == "%" { lang.locale().percent_sign } else { unit }].concat()));
            }
            Self::Phrase(template, values) => fill(template.get(lang), values, lang, take),
            Self::List(separator, items) => {
                for (index, item) in items.iter().enumerate() {
                    take(Piece::Words(if index > 0 { separator } else { "" }));
                    item.pieces(lang, take);
                }
            }
            Self::Result(_, inner) | Self::Link(_, inner) | Self::Aside(inner) | Self::Marked(inner) => {
                take(Piece::Wrapped { wrapper: self, inner });
            }
        }
    }
}

fn fill(template: &str, values: &[Say], lang: Lang, take: &mut dyn FnMut(Piece)) {
    let mut parts = template.split('{');
    take(Piece::Words(parts.next().unwrap_or("")));
    for (slot, after) in parts.filter_map(|part| part.split_once('}')) {
        let value = &values[usize::from(slot.as_bytes()[0] - b'0')];
        match slot.split_once('|') {
            None => value.pieces(lang, take),
            Some((_, forms)) => {
                take(Piece::Words(forms.split('|').nth(number::plural(&value.plain(lang), lang)).unwrap_or("")));
            }
        }
        take(Piece::Words(after));
    }
}
