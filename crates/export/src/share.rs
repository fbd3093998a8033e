//! The Export and Embed dialogs as data: their controls, and the text that each gives.

use crate::site::{Site, public_address};
use crate::{Format, Source, escaped, markup, svg};
use engine::input::{Control, Widget};
use engine::report::{Block, Table};
use engine::text::ToSay;
use engine::{Inputs, Job, Lang, Link, Report, Say, Text, say, text};

pub const SANDBOX: &str = "allow-scripts allow-popups allow-popups-to-escape-sandbox";

/// A kind of embed snippet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Host {
    Script,
    Iframe,
    MediaWiki,
}

impl Host {
    const ALL: [Self; 3] = [Self::Script, Self::Iframe, Self::MediaWiki];

    fn key(self) -> &'static str {
        match self {
            Self::Script => "script",
            Self::Iframe => "iframe",
            Self::MediaWiki => "mediawiki",
        }
    }

    fn label(self) -> Text {
        match self {
            Self::Script => text!("Script tag"),
            Self::Iframe => text!("Iframe"),
            Self::MediaWiki => Text("MediaWiki"),
        }
    }

    fn advice(self) -> Say {
        match self {
            Self::Script => {
                say!("The frame fits its content and follows the page’s theme. The table shows until it loads.")
            }
            Self::Iframe => say!("Needs no script on the page. The height is fixed, so adjust it."),
            Self::MediaWiki => say!(
                "Comes alive once an administrator installs the Lady Luck gadget. Until then, readers see the table."
            ),
        }
    }
}

/// `options` holds what the player chose in the dialog, by control.
pub struct Share<'a> {
    pub inputs: &'a Inputs,
    pub report: &'a Report,
    pub site: &'a Site,
    pub options: &'a Link,
}

impl Share<'_> {
    fn lang(&self) -> Lang {
        Lang::from_code(self.options.text("lang")).unwrap_or(Lang::En)
    }

    /// If the player's own row and column are to be left out: the only inputs that the chosen tables then need.
    fn subject(&self) -> Option<Inputs> {
        let names: Vec<&str> = self.chosen(self.report).iter().flat_map(|table| table.subject).copied().collect();
        let mut subject = self.inputs.address();
        subject.parameters.retain(|(name, _)| names.contains(&name.as_str()));
        (self.options.text("own") == "0" && !names.is_empty()).then(|| self.inputs.page().read(&subject))
    }

    fn source(&self) -> Source {
        let (site, lang) = (self.site.address(), self.lang());
        let Some(subject) = self.subject() else { return Source::new(self.inputs, &site, lang) };
        let mut source = Source::new(&subject, &site, lang);
        let defaults = self.inputs.page().read(&Link::default()).stated();
        source.inputs.retain(|input| !defaults.contains(input));
        source
    }

    pub fn format(&self) -> Format {
        Format::ALL
            .into_iter()
            .find(|format| format.extension() == self.options.text("format"))
            .unwrap_or(Format::Wikitext)
    }

    fn links_names(&self) -> bool {
        self.format() == Format::Wikitext && self.options.text("wiki_links") == "1"
    }

    fn host(&self) -> Host {
        Host::ALL.into_iter().find(|host| host.key() == self.options.text("host")).unwrap_or(Host::Script)
    }

    /// The chosen table; otherwise the results and every table that is not a chart's.
    fn chosen(&self, report: &Report) -> Vec<Table> {
        let only = self.options.text("only");
        if only.is_empty() && self.inputs.calculator().groups.is_empty() {
            return crate::document(report);
        }
        let charted =
            |id: &str| report.all_blocks().any(|block| matches!(block, Block::Chart(chart) if chart.id == id));
        let mut tables = crate::tables(report);
        tables.retain(|table| if only.is_empty() { !charted(table.id) } else { table.id == only });
        tables
    }

    fn tables(&self) -> Vec<Table> {
        // Worked out anew, so that no note or notice can speak of the player.
        let plain = self.subject().map(|subject| Job::start(&subject, false).finish().unwrap_or_default().facts());
        let report = plain.as_ref().unwrap_or(self.report);
        let mut tables = self.chosen(report);
        if plain.is_some() {
            tables = tables.into_iter().filter(|table| !table.subject.is_empty()).map(Table::impersonal).collect();
        }
        // The results carry the notices, which hold for a table on its own too.
        if let Some(first) = tables.first_mut().filter(|first| first.id != "results" && !first.header.is_empty()) {
            first.note = Say::list(" ", [vec![first.note.clone()], report.small_print()].concat());
        }
        tables
    }

    pub fn controls(&self, embedding: bool) -> Vec<Control> {
        let select = |id: &str, label: Text, options: Vec<(&str, Say)>, chosen: &str| {
            Control::new(
                id,
                &label,
                Widget::Select(options.into_iter().map(|(value, label)| (value.to_owned(), label)).collect()),
                chosen,
            )
        };
        let whole = if embedding { say!("The whole calculator") } else { say!("The results and every table") };
        let parts = crate::tables(self.report).into_iter().map(|table| (table.id, table.title));
        let mut controls = vec![
            select("only", text!("What"), [("", whole)].into_iter().chain(parts).collect(), self.options.text("only"))
                .wide(),
            if embedding {
                select(
                    "host",
                    text!("For"),
                    Host::ALL.map(|host| (host.key(), Say::Text(host.label()))).into(),
                    self.host().key(),
                )
            } else {
                select(
                    "format",
                    text!("Format"),
                    Format::ALL.map(|format| (format.extension(), Say::Text(format.label()))).into(),
                    self.format().extension(),
                )
            },
            select(
                "lang",
                text!("Language"),
                Lang::ALL.map(|lang| (lang.code(), lang.locale().name.to_say())).into(),
                self.lang().code(),
            ),
        ];
        if self.chosen(self.report).iter().any(|table| !table.subject.is_empty()) {
            controls.push(Control::new(
                "own",
                &text!("With my own row and column"),
                Widget::Check,
                if self.subject().is_some() { "0" } else { "1" },
            ));
        }
        if !embedding && self.format() == Format::Wikitext {
            controls.push(Control::check("wiki_links", &text!("Link names as [[Name]]"), self.links_names()));
        }
        let mut site =
            Control::new("site", &text!("Public address of this app"), Widget::Line, &self.site.typed).wide();
        site.placeholder =
            public_address(&self.site.built_in).unwrap_or_else(|| "https://example.org/lady-luck/".into()).to_say();
        site.error = say!("Public address: it must start with https:// or http:// and have no spaces or brackets.")
            .only_if(!self.site.typed.is_empty() && public_address(&self.site.typed).is_none());
        controls.push(site);
        controls
    }

    /// A wiki's gadget knows the address itself.
    fn lacks_address(&self) -> bool {
        self.host() != Host::MediaWiki && self.site.address().is_empty()
    }

    pub fn advice(&self, embedding: bool) -> Say {
        match self.format() {
            _ if embedding && self.lacks_address() => {
                say!("This snippet loads the app from its public address. Enter that first.")
            }
            _ if embedding => self.host().advice(),
            Format::Csv => say!("Choose the language of your Excel: it decides the separator and the decimal mark."),
            Format::BbCode => say!("For XenForo. phpBB has no tables: put aligned text in a code block there."),
            _ => Say::Nothing,
        }
    }

    pub fn export(&self) -> String {
        let mut tables = self.tables();
        if self.links_names() {
            for cell in tables.iter_mut().flat_map(|table| &mut table.rows).flatten() {
                *cell = markup::with_wiki_links(cell);
            }
        }
        crate::write(self.format(), &tables, &self.source(), self.lang())
    }

    pub fn file_name(&self, extension: &str) -> String {
        format!("lady-luck-{}.{extension}", self.inputs.calculator().route.replace('/', "-"))
    }

    /// The chosen chart as a picture.
    pub fn svg(&self) -> Option<String> {
        self.report.all_blocks().find_map(|block| match block {
            Block::Chart(chart) if chart.id == self.options.text("only") => {
                Some(svg::for_download(chart, &self.source().inputs(), &self.source().url, self.lang()))
            }
            _ => None,
        })
    }

    fn embedded(&self) -> Link {
        let mut link = Link::new(self.inputs.calculator().route).with("lang", self.lang().code());
        let subject = self.subject();
        link.merge(&subject.as_ref().unwrap_or(self.inputs).short_address(), "");
        for (name, value) in [("only", self.options.text("only")), ("plain", if subject.is_some() { "1" } else { "" })]
        {
            if !value.is_empty() {
                link.set(name, value);
            }
        }
        link
    }

    /// An iframe of the calculation, served from `site`.
    pub fn frame(&self, site: &str, theme: Option<&str>) -> String {
        let mut link = self.embedded().with("embed", "1");
        if let Some(theme) = theme {
            link.set("theme", theme);
        }
        // The one-file build is its own frame.
        let folder = site.strip_suffix("index.html").or(site.ends_with('/').then_some(site));
        let page = folder.map_or(site.to_owned(), |folder| format!("{folder}frame.html"));
        let source = escaped(&format!("{page}#/{link}"));
        let size = r#"width="100%" height="640" frameborder="0" loading="lazy""#;
        format!("<iframe src=\"{source}\" title=\"Lady Luck\" {size} sandbox=\"{SANDBOX}\"></iframe>\n")
    }

    pub fn snippet(&self) -> String {
        let site = self.site.address();
        let with_fallback = |format| {
            let link = escaped(&self.embedded().to_string());
            let table = crate::write(format, &self.tables(), &self.source(), self.lang());
            format!("<div class=\"lady-luck\" data-link=\"{link}\">\n{table}</div>\n")
        };
        match self.host() {
            _ if self.lacks_address() => String::new(),
            Host::Iframe => self.frame(&site, None),
            Host::MediaWiki => with_fallback(Format::Wikitext),
            Host::Script => {
                let folder = escaped(&site[..site.rfind('/').map_or(0, |slash| slash + 1)]);
                format!("{}<script src=\"{folder}embed.js\" defer></script>\n", with_fallback(Format::Html))
            }
        }
    }
}
