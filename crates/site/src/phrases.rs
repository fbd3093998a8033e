//! What the page says before the app has started, or instead of it, in every language.

use engine::{Lang, Text, text};
use serde_json::{Value, json};

/// Each placeholder in index.html, and its words.
const IN_PAGE: [(&str, Text); 2] = [
    ("needs-script", text!("Lady Luck works everything out in your browser, so it needs JavaScript.")),
    ("loading", text!("Loading Lady Luck…")),
];

pub fn fill(page: &str) -> String {
    IN_PAGE.iter().fold(page.to_owned(), |page, (name, text)| {
        let paragraphs = Lang::ALL.map(|lang| format!("<p lang=\"{}\">{}</p>", lang.code(), text.get(lang)));
        page.replace(&format!("<p data-phrase=\"{name}\"></p>"), &paragraphs.concat())
    })
}

/// For boot.js.
pub fn messages() -> Value {
    let by_language = |text: Text| Lang::ALL.into_iter().map(|lang| (lang.code(), text.get(lang))).collect::<Value>();
    let failed =
        text!("Lady Luck could not load. Check the connection and reload; it needs a browser with WebAssembly.");
    let crashed = text!("Something went wrong and Lady Luck stopped. Reload the page; what you saved is safe.");
    json!({ "FAILED_TO_LOAD": by_language(failed), "CRASHED": by_language(crashed) })
}
