//! Characters and builds kept under a name, and the files that carry them.

use crate::input::{Field, Kind};
use crate::saved::{self, Record, Store};
use crate::{Calculator, Link, Say, Text, say, text};

pub const MAX_FILE_BYTES: usize = 2 * 1024 * 1024;
const MAX_ENTRIES: usize = 500;

pub static NAME: Field = Field::new("name", text!("Name", "Имя"), Kind::Name, "");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Characters,
    Builds,
}

/// What a file held.
#[derive(Debug, Default)]
pub struct Import {
    pub entries: Vec<Link>,
    /// One for each record that was left out.
    pub faults: Vec<Say>,
    pub from_roster: bool,
}

impl Shelf {
    pub fn key(self) -> &'static str {
        ["character", "build"][self as usize]
    }

    pub fn title(self) -> Text {
        [text!("Saved characters and rosters", "Мои персонажи и ростер"), text!("Saved builds", "Мои билды")]
            [self as usize]
    }

    /// The calculator that has all of an entry's inputs, and the family that they form.
    fn home(self) -> (&'static Calculator, &'static str) {
        match self {
            Self::Characters => (&crate::mm1::character::CALCULATOR, crate::mm1::hero::FAMILY),
            Self::Builds => (&crate::l2::sheet::CALCULATOR, crate::l2::build::FAMILY),
        }
    }

    /// The character or build in `link`, with every input present.
    pub fn entry(self, link: &Link) -> Link {
        let (calculator, family) = self.home();
        calculator.family(&calculator.complete(link), family)
    }

    /// Where a calculator can take an entry: each place's prefix and title. A party has six.
    pub fn places(calculator: &Calculator) -> Vec<(&'static str, Text)> {
        let named =
            calculator.groups.iter().filter(|group| group.fields.iter().any(|field| std::ptr::eq(*field, &NAME)));
        named.map(|group| (group.prefix, group.title)).collect()
    }

    /// Puts an entry into a calculator's inputs.
    pub fn apply(self, entry: &Link, link: &mut Link, prefix: &str) {
        link.merge(&self.entry(entry), prefix);
        crate::mm1::party::make_room(link, prefix);
    }

    pub fn describe(self, entry: &Link) -> Say {
        let class = match self {
            Self::Characters => entry.described(&crate::mm1::hero::CLASS),
            Self::Builds => entry.described(&crate::l2::build::CLASS),
        };
        say!("{0}, level {1}", "{0}, {1} ур.", class, entry.text("level"))
    }

    pub fn list(self, store: &dyn Store) -> Vec<Link> {
        saved::all(store, self.key())
    }

    fn slot(self, name: &str) -> String {
        [self.key(), ":", name.trim()].concat()
    }

    /// Saves under the entry's name. Another entry of that name is kept, and this one gets a number, unless `replace`.
    /// Returns the name used.
    pub fn save(self, store: &dyn Store, entry: &Link, replace: bool) -> Result<String, Say> {
        let wanted = NAME.check(entry.value(&NAME)).map_err(|cause| NAME.problem(cause).message)?;
        if wanted.is_empty() {
            return Err(say!(
                "Name: it is empty. Type a name to save under.",
                "Имя: поле пустое. Введите имя, чтобы сохранить."
            ));
        }
        let mut entry = self.entry(entry).with(NAME.name, &wanted);
        for copy in 2..MAX_ENTRIES {
            let taken = saved::load(store, &self.slot(entry.value(&NAME)));
            if replace || taken.is_none_or(|taken| self.entry(&taken) == entry) {
                break;
            }
            entry.set(NAME.name, &format!("{} ({copy})", wanted.chars().take(50).collect::<String>()));
        }
        if saved::save(store, &self.slot(entry.value(&NAME)), &entry) {
            Ok(entry.value(&NAME).to_owned())
        } else {
            Err(say!(
                "Not saved: this browser’s storage is blocked or full. Export to a file or copy the link.",
                "Не сохранено: хранилище браузера закрыто или заполнено. Выгрузите в файл или скопируйте ссылку."
            ))
        }
    }

    pub fn delete(self, store: &dyn Store, entry: &Link) {
        saved::delete(store, &self.slot(entry.value(&NAME)));
    }

    pub fn export(self, entries: &[Link]) -> String {
        let record = |entry| serde_json::to_string(&Record::new(self.key(), entry)).unwrap_or_default();
        ["[\n", &entries.iter().map(record).collect::<Vec<_>>().join(",\n"), "\n]\n"].concat()
    }

    pub fn too_large(self) -> Say {
        let roster =
            say!(" A roster is 2,304 bytes.", " Размер ростера — 2 304 байта.").only_if(self == Self::Characters);
        say!("The file is too large: the limit is 2 MB.{0}", "Файл слишком большой: предел — 2 МБ.{0}", roster)
    }

    /// Reads an exported file or, for characters, a ROSTER.DTA.
    pub fn import(self, bytes: &[u8]) -> Result<Import, Say> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(self.too_large());
        }
        let text = odds::finish(lineage2::encoding::decode(bytes, &odds::Pace::default()));
        let text = text.trim_start_matches('\u{feff}').trim();
        if self == Self::Characters && !text.starts_with(['[', '{']) {
            return crate::mm1::roster::import(bytes);
        }
        let records: Vec<Record> = serde_json::from_str(text).map_err(|error| {
            say!(
                "This is not a file exported from Lady Luck, or it is damaged at line {0}.",
                "Это не файл, выгруженный из Lady Luck, либо он повреждён в строке {0}.",
                error.line()
            )
        })?;
        if records.is_empty() || records.len() > MAX_ENTRIES {
            return Err(say!(
                "The file has {0} entries. It must have from 1 to {1}.",
                "Записей в файле: {0}. Должно быть от 1 до {1}.",
                records.len(),
                MAX_ENTRIES
            ));
        }
        let mut import = Import::default();
        for (number, record) in (1..).zip(&records) {
            if record.version != saved::VERSION {
                import.faults.push(say!(
                    "Entry {0} is in format {1}, which this release cannot read.",
                    "Запись {0} сохранена в формате {1}, который эта версия не читает.",
                    number,
                    record.version as usize
                ));
            } else if record.kind != self.key() {
                import.faults.push(say!(
                    "Entry {0} is not for this game.",
                    "Запись {0} не относится к этой игре.",
                    number
                ));
            } else {
                import.entries.push(self.entry(&record.link()));
            }
        }
        Ok(import)
    }
}
