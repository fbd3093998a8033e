//! The Export and Embed dialogs as data: their controls, and the text that each gives.

use crate::{Format, Source, escaped, svg};
use engine::input::{Control, Widget};
use engine::report::{Block, Table};
use engine::text::ToSay;
use engine::{Calculator, Lang, Link, Report, Say, Text, say, text};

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

/// An address that is safe in every export: http or https, with no hash, spaces or markup.
pub fn public_address(typed: &str) -> Option<String> {
    let address = typed.trim().split(['#', '?']).next()?;
    let rest = address.strip_prefix("https://").or_else(|| address.strip_prefix("http://"))?;
    let safe = |c: char| (!c.is_ascii() && !c.is_whitespace()) || c.is_ascii_alphanumeric() || "-._~/:%@+".contains(c);
    let folder = if address.ends_with('/') || address.ends_with(".html") { "" } else { "/" };
    (!rest.is_empty() && !rest.starts_with('/') && rest.chars().all(safe)).then(|| [address, folder].concat())
}

/// The longest message that Discord sends whole.
const LONGEST_LINK: usize = 2000;

/// A cut link still opens, with other figures.
pub fn length_warning(link: &str) -> Say {
    say!(
        "This link has {0} characters, and some messengers cut one after {1}, which changes the answer. Send it as a \
         file.",
        link.len(),
        LONGEST_LINK
    )
    .only_if(link.len() > LONGEST_LINK)
}

/// Where links point.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Site {
    /// The page's own address, without its hash.
    pub own: String,
    /// Set by whoever built the site.
    pub built_in: String,
    /// Set by the player, and preferred.
    pub typed: String,
}

impl Site {
    fn configured(&self) -> Option<String> {
        public_address(&self.typed).or_else(|| public_address(&self.built_in))
    }

    pub fn address(&self) -> String {
        self.configured().unwrap_or_else(|| self.own.clone())
    }

    /// A calculator's own page, whose preview names it. The one-file build has only itself.
    pub fn page(&self, route: &str, lang: Lang) -> String {
        let address = self.address();
        let page = [lang.code(), route]
            .iter()
            .filter(|part| !part.is_empty())
            .map(|part| format!("{part}/"))
            .collect::<String>();
        match address.strip_suffix("index.html") {
            // Such a host may have no index for a folder.
            Some(folder) => format!("{folder}{page}index.html"),
            None if address.ends_with('/') => address + &page,
            None => address,
        }
    }

    pub fn warning(&self) -> Say {
        let local = public_address(&self.own).is_none()
            || ["//localhost", "//127.", "//192.168."].iter().any(|host| self.own.contains(host));
        say!(
            "No public address is set, so links will work only on this computer. Set one in the Export or Embed \
             window."
        )
        .only_if(local && self.configured().is_none())
    }
}

/// `options` holds what the player chose in the dialog, by control.
pub struct Share<'a> {
    pub calculator: &'a Calculator,
    pub inputs: &'a Link,
    pub report: &'a Report,
    pub site: &'a Site,
    pub options: &'a Link,
}

impl Share<'_> {
    fn lang(&self) -> Lang {
        Lang::from_code(self.options.text("lang")).unwrap_or(Lang::En)
    }

    fn is_plain(&self) -> bool {
        self.options.text("own") == "0"
    }

    fn source(&self) -> Source {
        Source::new(self.calculator, self.inputs, &self.site.address(), self.lang())
    }

    pub fn format(&self) -> Format {
        Format::ALL
            .into_iter()
            .find(|format| format.extension() == self.options.text("format"))
            .unwrap_or(Format::Wikitext)
    }

    fn host(&self) -> Host {
        Host::ALL.into_iter().find(|host| host.key() == self.options.text("host")).unwrap_or(Host::Script)
    }

    /// The chosen table; otherwise the results and every table that is not a chart's.
    fn chosen(&self) -> Vec<Table> {
        let only = self.options.text("only");
        let charted =
            |id: &str| self.report.all_blocks().any(|block| matches!(block, Block::Chart(chart) if chart.id == id));
        let mut tables = crate::tables(self.report);
        tables.retain(|table| if only.is_empty() { !charted(table.id) } else { table.id == only });
        // The results carry the notices, which hold for a table on its own too.
        if let Some(first) = tables.first_mut().filter(|first| first.id != "results") {
            first.note = Say::list(" ", [vec![first.note.clone()], self.report.notices.clone()].concat());
        }
        tables
    }

    fn tables(&self) -> Vec<Table> {
        self.chosen().into_iter().map(|table| if self.is_plain() { table.impersonal() } else { table }).collect()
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
        if self.chosen().iter().any(Table::is_personal) {
            controls.push(Control::new(
                "own",
                &text!("With my own row and column"),
                Widget::Check,
                if self.is_plain() { "0" } else { "1" },
            ));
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

    pub fn advice(&self, embedding: bool) -> Say {
        match self.format() {
            _ if embedding => self.host().advice(),
            Format::Csv => say!("Choose the language of your Excel: it decides the separator and the decimal mark."),
            Format::BbCode => say!("For XenForo. phpBB has no tables: put aligned text in a code block there."),
            _ => Say::Nothing,
        }
    }

    pub fn export(&self) -> String {
        crate::write(self.format(), &self.tables(), &self.source(), self.lang())
    }

    pub fn file_name(&self, extension: &str) -> String {
        format!("lady-luck-{}.{extension}", self.calculator.route.replace('/', "-"))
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
        let mut link = Link::new(self.calculator.route).with("lang", self.lang().code());
        link.merge(&self.calculator.short_address(self.inputs), "");
        for (name, value) in [("only", self.options.text("only")), ("plain", if self.is_plain() { "1" } else { "" })] {
            if !value.is_empty() {
                link.set(name, value);
            }
        }
        link
    }

    /// An iframe of the calculation, served from `site`.
    pub fn frame(&self, site: &str, theme: Option<&str>) -> String {
        let mut link = self.embedded().with("embed", "1");
        theme.into_iter().for_each(|theme| link.set("theme", theme));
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
            Host::Iframe => self.frame(&site, None),
            Host::MediaWiki => with_fallback(Format::Wikitext),
            Host::Script => {
                let folder = escaped(&site[..site.rfind('/').map_or(0, |slash| slash + 1)]);
                format!("{}<script src=\"{folder}embed.js\" defer></script>\n", with_fallback(Format::Html))
            }
        }
    }
}
