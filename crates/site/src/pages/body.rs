//! A page's example: what the app's own components draw, made fit to stand without the app.

use super::Page;
use engine::Lang;
use regex::{Captures, Regex};
use std::sync::LazyLock;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is fixed")
}

/// A link to a page with no inputs, perhaps in another language.
static PAGE_LINK: LazyLock<Regex> = LazyLock::new(|| pattern(r##"href="#/([a-z0-9/]*)(?:\?lang=([a-z]+))?""##));
/// The live page stands beside the example for a moment, and its names must be the only ones.
static NAME: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#" (id|name|for|aria-describedby|aria-labelledby|data-block)="[^"]*""#));
static CONTROL: LazyLock<Regex> = LazyLock::new(|| pattern(r"<(input|select|textarea|button)\b"));

pub fn body(page: &Page) -> String {
    // Leptos marks where a script would take up its views.
    let html = lady_luck::written(page.route, page.shown, page.lang, page.report).replace("<!>", "");
    let html = PAGE_LINK.replace_all(&html, |link: &Captures| {
        let lang = link.get(2).and_then(|code| Lang::from_code(code.as_str())).unwrap_or(page.lang);
        format!(r#"href="{}""#, page.link_to(&link[1], lang))
    });
    let html = NAME.replace_all(&html, "");
    format!("<div id=\"example\">{}</div>\n", CONTROL.replace_all(&html, "<$1 inert"))
}
