//! The HTML around the app, for each kind of page in a release.

use engine::{Lang, Text, text};

pub struct Document {
    /// Attributes of `<html>`.
    pub root: String,
    /// Its title, and what messengers and search engines read.
    pub about: String,
    /// What it loads.
    pub links: String,
    /// What it shows until the app has started.
    pub body: String,
    /// What follows the notice of loading.
    pub end: String,
}

fn in_every_language(text: Text) -> String {
    Lang::ALL.map(|lang| format!("<p lang=\"{}\">{}</p>", lang.code(), text.get(lang))).concat()
}

impl Document {
    /// A page in no one language, with nothing on it but the app.
    pub fn bare(links: String) -> Self {
        let description = Lang::ALL.map(|lang| calculators::TITLE.get(lang)).join(". ");
        let no_script = text!("Lady Luck works everything out in your browser, so it needs JavaScript.");
        Self {
            root: "lang=\"en\"".to_owned(),
            about: format!("<title>Lady Luck</title>\n<meta name=\"description\" content=\"{description}.\" />\n"),
            links,
            body: format!("<noscript><div class=\"splash\">{}</div></noscript>\n", in_every_language(no_script)),
            end: String::new(),
        }
    }

    /// `release` lets the script see that it was given another release's page.
    pub fn html(&self, release: &str) -> String {
        let Self { root, about, links, body, end } = self;
        let loading = in_every_language(text!("Loading Lady Luck…"));
        format!(
            r##"<!doctype html>
<html {root} data-release="{release}">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content" />
<meta name="theme-color" content="#0d3b2e" />
{about}{links}</head>
<body>
{body}<div id="loading" class="splash" role="status">{loading}</div>
{end}</body>
</html>
"##
        )
    }
}
