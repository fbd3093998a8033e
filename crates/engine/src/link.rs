//! A calculation's address: a route and its parameters as text.

use std::fmt;

/// Parameters that every route takes. They change how a page looks, never its answer.
pub const VIEW_PARAMETERS: [&str; 8] = ["lang", "theme", "embed", "only", "plain", LINE, BEGIN, END];
/// A link with it opens the boxes of one line of the answer. See [`Listing::line_editor`](crate::Listing::line_editor).
pub const LINE: &str = "line";
/// A long link stands between these, so that it shows whether a messenger has cut it short.
const BEGIN: &str = "begin";
const END: &str = "end";
/// No messenger cuts a shorter query.
const SHORT: usize = 300;
/// Over twice what the largest calculator has.
const MAX_PARAMETERS: usize = 400;

/// How the parameters start that messengers and search engines add to a link.
const TRACKING: [&str; 9] = ["utm_", "fbclid", "gclid", "yclid", "ysclid", "msclkid", "igsh", "mc_eid", "_openstat"];
/// What the sentence around a link leaves at its end.
const PUNCTUATION: [char; 13] = ['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', '»', '…'];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub route: String,
    pub parameters: Vec<(String, String)>,
}

impl Link {
    pub fn new(route: &str) -> Self {
        Self { route: route.to_owned(), parameters: Vec::new() }
    }

    /// Reads a whole address, a hash, or only `route?query`. The last of a repeated parameter counts.
    ///
    /// It undoes what messengers do: tracking parameters, punctuation at the end, an encoded `?` and changed case.
    pub fn parse(address: &str) -> Self {
        let mut address = address.split_once('#').map_or(address, |(_, hash)| hash).trim().to_owned();
        for start in TRACKING {
            address = address.replace(&format!("?{start}"), &format!("&{start}"));
        }
        if !address.contains('?') && address.to_ascii_uppercase().contains("%3F") {
            address = decoded_once(&address);
        }
        let (route, query) = address.split_once(['?', '&']).unwrap_or((&address, ""));
        let mut link = Self::new(&without_punctuation(route).trim_matches('/').to_lowercase());
        // A player's name may well end in punctuation.
        let ends_in_name = query.rsplit('&').next().is_some_and(|last| last.to_lowercase().contains("name="));
        for (name, value) in Self::from_query(if ends_in_name { query } else { without_punctuation(query) }).parameters
        {
            let name = name.to_lowercase();
            if VIEW_PARAMETERS.contains(&name.as_str()) {
                link.set(&name, &value.to_lowercase());
            } else if !TRACKING.iter().any(|start| name.starts_with(start)) {
                link.set(&name, &value);
            }
        }
        link
    }

    /// Only parameters, with no route.
    pub fn from_query(query: &str) -> Self {
        let mut link = Self::default();
        for (name, value) in form_urlencoded::parse(query.as_bytes()).take(MAX_PARAMETERS) {
            // Forums turn & into &amp;.
            link.set(name.strip_prefix("amp;").unwrap_or(&name), &value);
        }
        link
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// The parameter's text; empty if it is absent.
    pub fn text(&self, name: &str) -> &str {
        self.get(name).unwrap_or("")
    }

    pub fn set(&mut self, name: &str, value: &str) {
        match self.parameters.iter_mut().find(|(key, _)| key == name) {
            Some((_, old)) => value.clone_into(old),
            None => self.parameters.push((name.to_owned(), value.to_owned())),
        }
    }

    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.set(name, value);
        self
    }

    pub fn remove(&mut self, name: &str) {
        self.parameters.retain(|(key, _)| key != name);
    }

    /// Copies in every parameter of `other`, with `prefix` before its name.
    pub fn merge(&mut self, other: &Self, prefix: &str) {
        for (name, value) in &other.parameters {
            self.set(&[prefix, name].concat(), value);
        }
    }

    /// Only the parameters that start with `prefix`, without it.
    pub fn scoped(&self, prefix: &str) -> Self {
        let unprefixed =
            |(name, value): &(String, String)| Some((name.strip_prefix(prefix)?.to_owned(), value.clone()));
        Self { route: self.route.clone(), parameters: self.parameters.iter().filter_map(unprefixed).collect() }
    }

    /// For somebody else: if it is long, it says where it begins and ends.
    pub fn sealed(mut self) -> Self {
        if self.query().len() > SHORT {
            self.parameters.insert(0, (BEGIN.to_owned(), "1".to_owned()));
            self.set(END, "1");
        }
        self
    }

    pub fn is_cut_short(&self) -> bool {
        self.get(BEGIN).is_some() && self.get(END).is_none()
    }

    pub fn has_inputs(&self) -> bool {
        self.parameters.iter().any(|(name, _)| !VIEW_PARAMETERS.contains(&name.as_str()))
    }

    /// Commas and colons stay readable. Everything that a wiki or forum treats as markup is encoded.
    pub fn query(&self) -> String {
        let mut query = String::new();
        for (name, value) in &self.parameters {
            for (separator, text) in [(if query.is_empty() { "" } else { "&" }, name), ("=", value)] {
                query.push_str(separator);
                for piece in form_urlencoded::byte_serialize(text.as_bytes()) {
                    query.push_str(match piece {
                        "%2C" => ",",
                        "%3A" => ":",
                        piece => piece,
                    });
                }
            }
        }
        // A wiki obeys __NOTOC__ even in a link, and a mark at the very end would be taken for the sentence's.
        query = query.replace("__", "%5F%5F");
        match query.strip_suffix(PUNCTUATION) {
            Some(rest) => format!("{rest}%{:02X}", query.as_bytes()[rest.len()]),
            None => query,
        }
    }
}

/// `(…)` in a value, as in `Orc (2)`, keeps its bracket.
fn without_punctuation(text: &str) -> &str {
    text.trim_end_matches(|c| PUNCTUATION.contains(&c) && !(c == ')' && text.contains('(')))
}

/// An address whose `?` was encoded. If its `=` was too, then all of it was.
fn decoded_once(address: &str) -> String {
    if address.split('&').next().is_some_and(|first| first.contains('=')) {
        return address.replacen("%3F", "?", 1).replacen("%3f", "?", 1);
    }
    percent_encoding::percent_decode_str(address).decode_utf8_lossy().into_owned()
}

impl FromIterator<(String, String)> for Link {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(parameters: I) -> Self {
        Self { route: String::new(), parameters: parameters.into_iter().collect() }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.route)?;
        if self.parameters.is_empty() { Ok(()) } else { write!(out, "?{}", self.query()) }
    }
}
