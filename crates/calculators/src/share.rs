//! The Export and Embed dialogs as data: their controls, and the text that each gives.

use crate::export::{self, Format, Source};
use crate::input::{Control, Widget};
use crate::render::{escaped, svg};
use crate::report::{Block, Table};
use crate::text::ToSay;
use crate::{Calculator, Lang, Link, Report, Say, Text, say, text};

pub const SANDBOX: &str = "allow-scripts allow-popups allow-popups-to-escape-sandbox";

/// Each kind of snippet, and what to know about it.
const HOSTS: [(&str, Text, Text); 3] = [
    (
        "script",
        text!("Script tag", "Тег script"),
        text!(
            "The frame fits its content and follows the page’s language and theme. The table shows until it loads.",
            "Фрейм подстраивается под содержимое, язык и тему страницы. Пока он грузится, видна таблица."
        ),
    ),
    (
        "iframe",
        text!("Iframe", "Фрейм (iframe)"),
        text!(
            "Needs no script on the page. The height is fixed, so adjust it.",
            "Скрипт на странице не нужен. Высота фиксирована, подберите её."
        ),
    ),
    (
        "mediawiki",
        Text("MediaWiki"),
        text!(
            "Comes alive once an administrator installs the Lady Luck gadget. Until then, readers see the table.",
            "Оживёт, когда администратор установит гаджет Lady Luck. До тех пор читатели видят таблицу."
        ),
    ),
];

/// An address that is safe in every export: http or https, with no hash, spaces or markup.
pub fn public_address(typed: &str) -> Option<String> {
    let address = typed.trim().split(['#', '?']).next()?;
    let rest = address.strip_prefix("https://").or_else(|| address.strip_prefix("http://"))?;
    let safe = |c: char| (!c.is_ascii() && !c.is_whitespace()) || c.is_ascii_alphanumeric() || "-._~/:%@+".contains(c);
    let folder = if address.ends_with('/') || address.ends_with(".html") { "" } else { "/" };
    (!rest.is_empty() && !rest.starts_with('/') && rest.chars().all(safe)).then(|| [address, folder].concat())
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

    pub fn warning(&self) -> Say {
        let local = public_address(&self.own).is_none()
            || ["//localhost", "//127.", "//192.168."].iter().any(|host| self.own.contains(host));
        say!("No public address is set, so links will work only on this computer. Set one under Export or Embed.", "Публичный адрес не задан, поэтому ссылки откроются только на этом компьютере. Задайте его в окне «Экспорт» или «На сайт».").only_if(local && self.configured().is_none())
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

    fn host(&self) -> (&'static str, Text, Text) {
        HOSTS.into_iter().find(|host| host.0 == self.options.text("host")).unwrap_or(HOSTS[0])
    }

    /// The chosen table; otherwise the results and every table that is not a chart's.
    fn chosen(&self) -> Vec<Table> {
        let only = self.options.text("only");
        let charted =
            |id: &str| self.report.all_blocks().any(|block| matches!(block, Block::Chart(chart) if chart.id == id));
        let mut tables = export::tables(self.report);
        tables.retain(|table| if only.is_empty() { !charted(table.id) } else { table.id == only });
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
        let whole = if embedding {
            say!("The whole calculator", "Весь калькулятор")
        } else {
            say!("The results and every table", "Результаты и все таблицы")
        };
        let parts = export::tables(self.report).into_iter().map(|table| (table.id, table.title));
        let mut controls = vec![
            select(
                "only",
                text!("What", "Что"),
                [("", whole)].into_iter().chain(parts).collect(),
                self.options.text("only"),
            )
            .wide(),
            if embedding {
                select(
                    "host",
                    text!("For", "Куда"),
                    HOSTS.map(|host| (host.0, Say::Text(host.1))).into(),
                    self.host().0,
                )
            } else {
                select(
                    "format",
                    text!("Format", "Формат"),
                    Format::ALL.map(|format| (format.extension(), Say::Text(format.label()))).into(),
                    self.format().extension(),
                )
            },
            select(
                "lang",
                text!("Language", "Язык"),
                vec![("en", "English".to_say()), ("ru", "Русский".to_say())],
                self.lang().code(),
            ),
        ];
        if self.chosen().iter().any(Table::is_personal) {
            controls.push(Control::new(
                "own",
                &text!("With my own row and column", "С моей строкой и столбцом"),
                Widget::Check,
                if self.is_plain() { "0" } else { "1" },
            ));
        }
        let mut site = Control::new(
            "site",
            &text!("Public address of this app", "Публичный адрес приложения"),
            Widget::Line,
            &self.site.typed,
        )
        .wide();
        site.placeholder =
            public_address(&self.site.built_in).unwrap_or_else(|| "https://example.org/lady-luck/".into()).to_say();
        site.error = say!(
            "Public address: it must start with https:// or http:// and have no spaces or brackets.",
            "Публичный адрес: должен начинаться с https:// или http://, без пробелов и скобок."
        )
        .only_if(!self.site.typed.is_empty() && public_address(&self.site.typed).is_none());
        controls.push(site);
        controls
    }

    pub fn advice(&self, embedding: bool) -> Say {
        match self.format() {
            _ if embedding => Say::Text(self.host().2),
            Format::Csv => say!(
                "Choose the language of your Excel: it decides the separator and the decimal mark.",
                "Выберите язык вашего Excel: от него зависят разделитель и десятичный знак."
            ),
            Format::BbCode => say!(
                "For XenForo. phpBB has no tables: put aligned text in a code block there.",
                "Для XenForo. В phpBB таблиц нет: вставьте там формат «Текст» в блок кода."
            ),
            _ => Say::Nothing,
        }
    }

    pub fn export(&self) -> String {
        export::write(self.format(), &self.tables(), &self.source(), self.lang())
    }

    pub fn file_name(&self, extension: &str) -> String {
        ["lady-luck-", &self.calculator.route.replace('/', "-"), ".", extension].concat()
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
        let mut link = self.calculator.address(self.inputs);
        for (name, value) in [("only", self.options.text("only")), ("plain", if self.is_plain() { "1" } else { "" })] {
            if !value.is_empty() {
                link.set(name, value);
            }
        }
        link
    }

    /// An iframe of the calculation, served from `site`.
    pub fn frame(&self, site: &str, theme: Option<&str>) -> String {
        let mut link = self.embedded().with("embed", "1").with("lang", self.lang().code());
        theme.into_iter().for_each(|theme| link.set("theme", theme));
        // The one-file build is its own frame.
        let folder = site.strip_suffix("index.html").or(site.ends_with('/').then_some(site));
        let source =
            escaped(&[folder.unwrap_or(site), folder.map_or("", |_| "frame.html"), "#/", &link.to_string()].concat());
        [
            "<iframe src=\"",
            &source,
            "\" title=\"Lady Luck\" width=\"100%\" height=\"640\" frameborder=\"0\" sandbox=\"",
            SANDBOX,
            "\"></iframe>\n",
        ]
        .concat()
    }

    pub fn snippet(&self) -> String {
        let (site, open) = (
            self.site.address(),
            ["<div class=\"lady-luck\" data-link=\"", &escaped(&self.embedded().to_string()), "\">\n"].concat(),
        );
        let table = |format| export::write(format, &self.tables(), &self.source(), self.lang());
        match self.host().0 {
            "iframe" => self.frame(&site, None),
            "mediawiki" => open + &table(Format::Wikitext) + "</div>\n",
            _ => {
                let folder = escaped(&site[..site.rfind('/').map_or(0, |slash| slash + 1)]);
                [&open, &table(Format::Html), "</div>\n<script src=\"", &folder, "embed.js\" defer></script>\n"]
                    .concat()
            }
        }
    }
}
