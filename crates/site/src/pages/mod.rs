//! A page for each calculator and language, which reads without JavaScript and which the app then takes over.

mod body;
mod preview;

use crate::Result;
use crate::document::Document;
use engine::{Job, Lang, Report, Text};
use export::escaped;
use export::site::page_folder;

/// The front page's route.
const FRONT: &str = "";

/// One page, in one language.
pub struct Page<'a> {
    route: &'static str,
    /// Whose example it shows.
    shown: engine::Page,
    report: &'a Report,
    lang: Lang,
}

/// The folder that the public address is in; empty if it is not known.
fn public_folder(site: &str) -> String {
    let address = export::site::public_address(site).unwrap_or_default();
    address[..address.rfind('/').map_or(0, |slash| slash + 1)].to_owned()
}

fn routes() -> impl Iterator<Item = &'static str> {
    calculators::all().map(|calculator| calculator.route)
}

impl Page<'_> {
    fn folder(&self) -> String {
        page_folder(self.route, self.lang)
    }

    /// The way back to the site's folder.
    fn up(&self) -> String {
        "../".repeat(self.folder().matches('/').count())
    }

    fn link_to(&self, route: &str, lang: Lang) -> String {
        self.up() + &page_folder(route, lang)
    }

    fn words(&self, text: Text) -> String {
        escaped(text.get(self.lang))
    }

    /// Its heading, and the sentence under it.
    fn headings(&self) -> (Text, Text) {
        if self.route == FRONT {
            (calculators::MOTTO, calculators::TAGLINE)
        } else {
            (self.shown.calculator.title, self.shown.calculator.blurb)
        }
    }

    fn game(&self) -> Option<&'static engine::Game> {
        calculators::game_of(self.route)
    }

    /// A preview shows under any link to the page, so it has none of the example's figures.
    fn tags(&self, public: &str) -> String {
        let (title, description) = self.headings();
        let game = self.game().map_or(String::new(), |game| format!(" — {}", self.words(game.name)));
        let (title, description) = (format!("{}{game} · Lady Luck", self.words(title)), self.words(description));
        let root = if public.is_empty() { self.up() } else { public.to_owned() };
        let address = format!("{root}{}", self.folder());
        let mut tags = format!("<title>{title}</title>\n<meta name=\"description\" content=\"{description}\" />\n");
        for (property, content) in [
            ("type", "website"),
            ("site_name", "Lady Luck"),
            ("title", &title),
            ("description", &description),
            ("image", &format!("{address}preview.png")),
            ("image:width", &preview::WIDTH.to_string()),
            ("image:height", &preview::HEIGHT.to_string()),
            ("image:alt", &title),
        ] {
            tags += &format!("<meta property=\"og:{property}\" content=\"{content}\" />\n");
        }
        tags += "<meta name=\"twitter:card\" content=\"summary_large_image\" />\n";
        if !public.is_empty() {
            tags += &format!(
                "<link rel=\"canonical\" href=\"{address}\" />\n<meta property=\"og:url\" content=\"{address}\" />\n"
            );
        }
        for (name, lang) in Lang::ALL.map(|lang| (lang.code(), lang)).into_iter().chain([("x-default", Lang::En)]) {
            tags += &format!(
                "<link rel=\"alternate\" hreflang=\"{name}\" href=\"{root}{}\" />\n",
                page_folder(self.route, lang)
            );
        }
        // The answer stands above inputs that are written before it, so a half-read page would shift.
        tags + "<link rel=\"expect\" href=\"#loading\" blocking=\"render\" />\n"
    }

    fn document(&self, links: String, public: &str) -> Document {
        let (lang, game) = (self.lang.code(), self.game().map_or("", |game| game.key));
        let records = session::storage::keys_of(self.shown.calculator).join(" ");
        Document {
            root: format!("lang=\"{lang}\" data-game=\"{game}\" data-records=\"{}\"", records),
            about: self.tags(public),
            links,
            body: body::body(self),
            end: String::new(),
        }
    }
}

fn sitemap(public: &str) -> String {
    let entry = |route| {
        let alternates = Lang::ALL.map(|lang| {
            format!(
                "<xhtml:link rel=\"alternate\" hreflang=\"{}\" href=\"{public}{}\"/>",
                lang.code(),
                page_folder(route, lang)
            )
        });
        Lang::ALL
            .map(|lang| format!("<url><loc>{public}{}</loc>{}</url>\n", page_folder(route, lang), alternates.concat()))
            .concat()
    };
    let spaces = r#"xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml""#;
    let entries: String = [FRONT].into_iter().chain(routes()).map(entry).collect();
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<urlset {spaces}>\n{entries}</urlset>\n")
}

/// What the app's own page tells a messenger or a search engine that runs no script.
pub fn front_tags(site: &str) -> String {
    let public = public_folder(site);
    let alternates = Lang::ALL.map(|lang| {
        format!(
            "<link rel=\"alternate\" hreflang=\"{}\" href=\"{public}{}\" />\n",
            lang.code(),
            page_folder(FRONT, lang)
        )
    });
    let image =
        format!("<meta property=\"og:image\" content=\"{public}{}preview.png\" />\n", page_folder(FRONT, Lang::En));
    format!("<meta property=\"og:title\" content=\"Lady Luck\" />\n{image}{}", alternates.concat())
}

/// Every page with its preview, and the sitemap if `site` is known. `links` gives what a page loads, from the way up
/// to the site's folder.
pub fn files(site: &str, release: &str, links: impl Fn(&str) -> String) -> Result<Vec<(String, Vec<u8>)>> {
    let public = public_folder(site);
    let mut files = Vec::new();
    for route in [FRONT].into_iter().chain(routes()) {
        let shown = calculators::shown_at(route).at_hand().ok_or("the builder lacks a page")?;
        let report = Job::start(&shown.example(), false).finish();
        let report = report.map_err(|problems| format!("the example of {route} is refused: {problems:?}"))?;
        for lang in Lang::ALL {
            let page = Page { route, shown, report: &report, lang };
            let html = page.document(links(&page.up()), &public).html(release);
            files.push((page.folder() + "index.html", html.into_bytes()));
            files.push((page.folder() + "preview.png", preview::png(&page)?));
        }
    }
    for lang in Lang::ALL {
        let folder = page_folder(calculators::FORMER_ROUTE, lang);
        let html = Document::bare(links(&"../".repeat(folder.matches('/').count()))).html(release);
        files.push((folder + "index.html", html.into_bytes()));
    }
    files.extend((!public.is_empty()).then(|| ("sitemap.xml".to_owned(), sitemap(&public).into_bytes())));
    Ok(files)
}
