//! A server's files as they are read, with a note of what was found in them and what was skipped.

use super::tables::{complaint, present};
use super::{pasted_table, rate_lists};
use crate::names::{item_name, scroll_name};
use engine::input::MAX_TEXT;
use engine::{Say, formula, say};
use lineage2::server::files::{Contents, FileError, List, Multiplier, Origin, Reading, Reason, Remark};
use lineage2::server::spreadsheet::Spreadsheet;
use lineage2::stats::bonus::{TableKind, Tables};
use lineage2::upgrades::scroll::Scroll;
use odds::Pace;

/// A note names this many things of a kind, and counts the rest.
const MOST_NAMED: usize = 12;

pub enum Loaded {
    /// Files of a server, and a word on each that was left unread.
    Server(Box<Reading>, Vec<Say>),
    /// Two columns, and how they were read.
    Table(Tables, Say),
    /// Two columns that can be read in more than one way, for the paste box.
    Doubtful(String),
}

fn not_read(cause: Say) -> Say {
    say!("The file was not read: {0}", cause)
}

/// Takes each file's name and text. `kind` is the table that two columns are for.
pub async fn load(mut files: Vec<(String, String)>, kind: TableKind) -> Result<Loaded, Say> {
    let (pace, mut reading, mut unread) = (&Pace::default(), Box::<Reading>::default(), Vec::new());
    if files.len() == 1 {
        let (name, text) = files.remove(0);
        let advice = say!("Some of its characters could not be read. Save it as UTF-8 text, and load it again.");
        let refused = |cause| {
            Say::list(
                " ",
                vec![not_read(cause), advice.clone().only_if(text.contains('\0') || text.contains('\u{fffd}'))],
            )
        };
        // A zip, as .xlsx and .ods are, or an old .xls.
        if text.starts_with("PK\x03\x04") || text.starts_with("\u{fffd}\u{fffd}\x11") {
            return Err(say!("This is a workbook. Save the sheet as CSV and load that, or paste its two columns."));
        } else if text.is_empty() {
            return Err(refused(say!("it is empty.")));
        } else if !reading.add(&name, &text, pace).await.map_err(cause).map_err(refused)? {
            return spreadsheet(&text, kind, pace).await.map_err(refused);
        }
    }
    let mut unrelated = Vec::new();
    for (name, text) in files {
        match reading.add(&name, &text, pace).await {
            Ok(true) => {}
            Ok(false) | Err(FileError::OtherXml) => unrelated.push(Say::Plain(name)),
            Err(error) => unread.push(say!("{0} was not read: {1}", name, cause(error))),
        }
    }
    let unrelated = some_of(unrelated);
    unread.push(say!("With no rates in them: {0}.", unrelated).only_if(!unrelated.is_nothing()));
    Ok(Loaded::Server(reading, unread))
}

fn cause(error: FileError) -> Say {
    match error {
        FileError::Table(error) => complaint(error),
        FileError::Xml(line) => say!("the XML is broken or cut short at line {0}.", line),
        FileError::OtherXml => {
            say!(
                "this XML has no stat bonuses or enchant rate groups. Look for statBonus.xml or EnchantItemGroups.xml."
            )
        }
    }
}

async fn spreadsheet(text: &str, kind: TableKind, pace: &Pace) -> Result<Loaded, Say> {
    let sheet = Spreadsheet::new(text, kind, pace).await.map_err(complaint)?;
    let (layout, doubt) = sheet.guess();
    if doubt.is_some() && text.len() < MAX_TEXT {
        return Ok(Loaded::Doubtful(text.to_owned()));
    }
    let tables = Tables(vec![(kind, sheet.read_sure().map_err(complaint)?)]);
    let units = pasted_table::units_name(layout.units, kind);
    let how = say!("Columns {0} and {1}, with × 1.25 written as {2}.", layout.key + 1, layout.bonus + 1, units);
    let unread = say!(
        "Some of its words are not in UTF-8, so a header may have been missed. If it was, save the file as UTF-8."
    );
    let note = Say::list(" ", vec![tables_read(&tables), how, unread.only_if(text.contains('\u{fffd}'))]);
    Ok(Loaded::Table(tables, note))
}

/// What was found, a sentence at a time; or why the files give nothing.
pub fn summary(contents: &Contents) -> Result<Vec<Say>, Say> {
    if contents.is_empty() {
        return Err(not_read(Say::list(
            " ",
            [vec![say!("it has no rates or bonuses that can be used.")], skipped(contents)].concat(),
        )));
    }
    if rate_lists::spell(&contents.lists).len() > MAX_TEXT {
        return Err(not_read(say!("it is longer than {0} characters.", MAX_TEXT)));
    }
    let no_luc =
        contents.tables.entries(TableKind::Level).is_some() && contents.tables.entries(TableKind::Luc).is_none();
    let times = Say::list(
        ", ",
        contents
            .multipliers
            .iter()
            .map(|&(kind, times)| formula!("{0}\u{a0}×{1}", multiplier_name(kind), times))
            .collect(),
    );
    let mut note = vec![
        tables_read(&contents.tables),
        lists_read(&contents.lists),
        say!("Multipliers: {0}.", times).only_if(!times.is_nothing()),
        say!("The file has no LUC section, so the LUC table is unchanged.").only_if(no_luc),
        say!("On this server a failed blessed scroll leaves +{0}.", contents.blessed_floor)
            .only_if(contents.blessed_floor > 0),
    ];
    note.extend(contents.remarks.iter().map(|remark| match remark {
        Remark::Fractions => say!("Chances are fractions: 0.7 is 70%."),
        Remark::ArmorPower => {
            say!("For armor and jewellery the chance is raised to the power of level − 2, as aCis does.")
        }
        Remark::UsualSafeSteps => {
            say!("The file names no safe level, so it is taken as +3, and +4 for full-body armor.")
        }
    }));
    note.extend(skipped(contents));
    Ok(note)
}

fn multiplier_name(kind: Multiplier) -> Say {
    match kind {
        Multiplier::Experience => say!("experience"),
        Multiplier::Sp => Say::Plain("SP".to_owned()),
        Multiplier::Adena => say!("adena"),
        Multiplier::Drop => say!("drops"),
        Multiplier::Spoil => say!("spoil"),
        Multiplier::SealStones => say!("seal stones"),
    }
}

pub fn origin(origin: &Origin) -> Say {
    say!("{0}, line {1}", origin.file, Say::Plain(origin.line.to_string()))
}

fn some_of(mut names: Vec<Say>) -> Say {
    let more = names.len().saturating_sub(MOST_NAMED);
    names.truncate(MOST_NAMED);
    names.push(say!("and {0} more", more).only_if(more > 0));
    Say::list(", ", names)
}

fn tables_read(tables: &Tables) -> Say {
    let read = present(tables).map(|(_, field, entries)| formula!("{0} ({1})", field.label, entries.len())).collect();
    say!("Read, with their rows: {0}.", Say::list(", ", read)).only_if(!tables.0.is_empty())
}

pub fn list_name(list: &List) -> Say {
    item_name(&list.item).aside(Say::Text(scroll_name(list.scroll)).only_if(list.scroll != Scroll::Normal))
}

fn lists_read(lists: &[List]) -> Say {
    let names = some_of(lists.iter().map(list_name).collect());
    say!("Enchant rates read and in use: {0}.", names).only_if(!lists.is_empty())
}

fn skipped(contents: &Contents) -> Vec<Say> {
    let reasons = [
        (Reason::Unreadable, say!("the values cannot be read")),
        (Reason::NotAMultiplier, say!("it is that server’s own luck chance, not a multiplier")),
        (Reason::NoNormalRates, say!("the item has no rates for the normal scroll")),
        (Reason::CrystalScroll, say!("servers differ on what a crystal scroll’s failure does")),
        (Reason::NotModelled, say!("not used here")),
        (Reason::NoFirstStep, say!("its rates do not start at +0")),
        (Reason::SwitchedOff, say!("the file switches it off")),
        (
            Reason::UnknownLevels,
            say!("it is switched on, but its levels can be counted in two ways; type these rates yourself"),
        ),
        (Reason::TooMany, say!("there are too many lists")),
    ];
    let sentence = |(reason, why): (Reason, Say)| {
        let names =
            contents.skipped.iter().filter(|(_, given)| *given == reason).map(|(name, _)| Say::Plain(name.clone()));
        let names = some_of(names.collect());
        say!("Skipped {0}: {1}.", names, why).only_if(!names.is_nothing())
    };
    reasons.into_iter().map(sentence).collect()
}
