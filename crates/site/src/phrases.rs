//! What boot.js says when the app cannot, in every language.

use engine::{Lang, Text, text};
use serde_json::Value;

const PHRASES: [(&str, Text); 5] = [
    (
        "failed",
        text!("Lady Luck could not load. Check the connection and try again; it needs a browser with WebAssembly."),
    ),
    ("crashed", text!("Something went wrong and Lady Luck stopped. What you entered and saved is safe.")),
    ("again", text!("Try again")),
    ("reload", text!("Reload")),
    ("example", text!("Open the example")),
];

pub fn messages() -> Value {
    let by_language = |text: Text| Lang::ALL.into_iter().map(|lang| (lang.code(), text.get(lang))).collect::<Value>();
    PHRASES.into_iter().map(|(name, text)| (name, by_language(text))).collect()
}
