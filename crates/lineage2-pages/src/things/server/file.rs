//! A server's file, as an edit and a note of what was read and skipped.

use super::tables::{complaint, present};
use super::value::ServerEdit;
use super::{pasted_table, rate_lists};
use crate::names::{item_name, scroll_name};
use engine::input::MAX_TEXT;
use engine::{Say, formula, say};
use lineage2::bonus::{TableKind, Tables};
use lineage2::enchant::Scroll;
use lineage2::server_files::{self, Contents, FileError, Format, List, Reason, Remark};
use lineage2::spreadsheet::Spreadsheet;
use odds::Pace;

/// A note names this many things of a kind, and counts the rest.
const MOST_NAMED: usize = 12;

pub enum Loaded {
    Known(ServerEdit),
    /// Two columns that can be read in more than one way, for the paste box.
    Doubtful,
}

fn not_read(cause: Say) -> Say {
    say!("The file was not read: {0}", cause)
}

/// `kind` is the table that two columns are for.
pub async fn load(text: &str, kind: TableKind) -> Result<(Loaded, Say), Say> {
    if text.is_empty() {
        return Err(not_read(say!("it is empty.")));
    }
    // A zip, as .xlsx and .ods are, or an old .xls.
    if text.starts_with("PK\x03\x04") || text.starts_with("\u{fffd}\u{fffd}\x11") {
        return Err(say!("This is a workbook. Save the sheet as CSV and load that, or paste its two columns."));
    }
    read(text, kind).await.map_err(|refusal| {
        let advice = say!("Some of its characters could not be read. Save it as UTF-8 text, and load it again.");
        Say::list(" ", vec![refusal, advice.only_if(text.contains(['\0', '\u{fffd}']))])
    })
}

async fn read(text: &str, kind: TableKind) -> Result<(Loaded, Say), Say> {
    let pace = &Pace::default();
    match server_files::read(text, pace).await {
        Ok(Some(contents)) => known(&contents),
        Ok(None) => spreadsheet(text, kind, pace).await,
        Err(FileError::Table(error)) => Err(not_read(complaint(error))),
        Err(FileError::Xml(line)) => Err(not_read(say!("the XML is broken or cut short at line {0}.", line))),
        Err(FileError::OtherXml) => Err(not_read(say!(
            "this XML has no stat bonuses or enchant rate groups. Look for statBonus.xml or EnchantItemGroups.xml."
        ))),
    }
}

async fn spreadsheet(text: &str, kind: TableKind, pace: &Pace) -> Result<(Loaded, Say), Say> {
    let failed = |error| not_read(complaint(error));
    let sheet = Spreadsheet::new(text, kind, pace).await.map_err(failed)?;
    let (layout, doubt) = sheet.guess();
    if doubt.is_some() && text.len() < MAX_TEXT {
        let note = say!("The file can be read in more than one way. Check how, below.");
        return Ok((Loaded::Doubtful, note));
    }
    let tables = Tables(vec![(kind, sheet.read_sure().map_err(failed)?)]);
    let units = pasted_table::units_name(layout.units, kind);
    let how = say!("Columns {0} and {1}, with × 1.25 written as {2}.", layout.key + 1, layout.bonus + 1, units);
    let unread = say!(
        "Some of its words are not in UTF-8, so a header may have been missed. If it was, save the file as UTF-8."
    );
    let note = Say::list(" ", vec![tables_read(&tables), how, unread.only_if(text.contains('\u{fffd}'))]);
    Ok((Loaded::Known(ServerEdit::File { tables, lists: Vec::new(), luckless: false }), note))
}

fn known(contents: &Contents) -> Result<(Loaded, Say), Say> {
    if contents.is_empty() {
        return Err(not_read(Say::list(
            " ",
            [vec![say!("it has no rates or bonuses that can be used.")], skipped(contents)].concat(),
        )));
    }
    if rate_lists::spell(&contents.lists).len() > MAX_TEXT {
        return Err(not_read(say!("it is longer than {0} characters.", MAX_TEXT)));
    }
    let is_classic = contents.format == Format::Properties;
    let no_luc = contents.format == Format::Parameters && contents.tables.entries(TableKind::Luc).is_none();
    let mut note = vec![
        tables_read(&contents.tables),
        lists_read(&contents.lists),
        say!("The file has no LUC section, so the LUC table is unchanged.").only_if(no_luc),
        say!("Luck is switched off, as servers with such files have none.").only_if(is_classic),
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
    let edit =
        ServerEdit::File { tables: contents.tables.clone(), lists: contents.lists.clone(), luckless: is_classic };
    Ok((Loaded::Known(edit), Say::list(" ", note)))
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
        (Reason::TooMany, say!("there are too many lists")),
    ];
    let sentence = |(reason, why): (Reason, Say)| {
        let names = contents.skipped.iter().filter(|(_, own)| *own == reason).map(|(name, _)| Say::Plain(name.clone()));
        let names = some_of(names.collect());
        say!("Skipped {0}: {1}.", names, why).only_if(!names.is_nothing())
    };
    reasons.into_iter().map(sentence).collect()
}
