//! What a server's files gave, and what they did not, a sentence at a time.

use crate::names::{list_name, multiplier_name};
use crate::server::rate_lists;
use crate::server::tables::present;
use engine::input::MAX_TEXT;
use engine::{Say, formula, say};
use lineage2::items::drops::RateRule;
use lineage2::server::files::{Contents, Entry, Fate, MOST_ITEM_RATES, Multiplier, Multipliers, Needed, Remark};
use lineage2::stats::bonus::TableKind;

/// A note names this many things of a kind, and counts the rest.
const MOST_NAMED: usize = 12;

pub fn not_read(cause: Say) -> Say {
    say!("The file was not read: {0}", cause)
}

pub fn some_of(mut names: Vec<Say>) -> Say {
    let more = names.len().saturating_sub(MOST_NAMED);
    names.truncate(MOST_NAMED);
    names.push(say!("and {0} more", more).only_if(more > 0));
    Say::list(", ", names)
}

/// Or why the files give nothing.
pub fn of(contents: &Contents) -> Result<Vec<Say>, Say> {
    let needed = contents.needed.iter().copied().map(needed_file);
    if contents.is_empty() {
        let nothing = say!("it has no rates or bonuses that can be used.");
        return Err(not_read(Say::list(" ", [nothing].into_iter().chain(needed).chain(skipped(contents)).collect())));
    }
    if rate_lists::spell(&contents.lists).len() > MAX_TEXT {
        return Err(not_read(say!("it is longer than {0} characters.", MAX_TEXT)));
    }
    let Contents { tables, lists, blessed_floor, .. } = contents;
    let read = present(tables).map(|(_, field, entries)| formula!("{0} ({1})", field.label, entries.len())).collect();
    let no_luc = tables.entries(TableKind::Level).is_some() && tables.entries(TableKind::Luc).is_none();
    let mut note = multipliers(&contents.multipliers);
    note.extend([
        say!("Enchant rates read and in use: {0}.", some_of(lists.iter().map(list_name).collect()))
            .only_if(!lists.is_empty()),
        say!("On this server a failed blessed scroll leaves +{0}.", *blessed_floor).only_if(*blessed_floor > 0),
        say!("Read, with their rows: {0}.", Say::list(", ", read)).only_if(!tables.0.is_empty()),
        say!("The file has no LUC section, so the LUC table is unchanged.").only_if(no_luc),
    ]);
    note.extend(needed);
    note.extend(contents.remarks.iter().copied().map(remark));
    let passed_over = contents.passed_over.iter().map(|(path, opened)| say!("{0}, not {1}", *opened, *path));
    let passed_over = some_of(passed_over.collect());
    note.push(say!("Of two files, the server is taken to open {0}.", passed_over).only_if(!passed_over.is_nothing()));
    note.extend(skipped(contents));
    Ok(note)
}

fn multipliers(multipliers: &Multipliers) -> Vec<Say> {
    if multipliers.is_empty() {
        return Vec::new();
    }
    let is_worth_naming = |kind: Multiplier, times: f64| times != 1.0 || Multiplier::RATES.contains(&kind);
    let stated = multipliers.stated.iter().filter(|(kind, times, _)| is_worth_naming(*kind, *times));
    let stated = stated.map(|(kind, times, _)| formula!("{0}\u{a0}×{1}", multiplier_name(*kind), *times));
    let stated = Say::list(", ", stated.collect());
    let unstated = Multiplier::RATES.into_iter().filter(|&kind| multipliers.get(kind).is_none());
    let unstated = Say::list(", ", unstated.map(multiplier_name).collect());
    let rule = multipliers.rule.as_ref().map(|(rule, _)| formula!("{0}.", rule_in_words(*rule)));
    let own = say!("Items with rates of their own: {0}.", multipliers.items.len());
    vec![
        Say::list(
            " ",
            vec![
                say!("Multipliers: {0}.", stated).only_if(!stated.is_nothing()),
                rule.unwrap_or_default(),
                own.only_if(!multipliers.items.is_empty()),
            ],
        ),
        say!("Not found in the files, and so at ×1: {0}.", unstated).only_if(!unstated.is_nothing()),
    ]
}

pub fn rule_in_words(rule: RateRule) -> Say {
    Say::Text(crate::server::multipliers::RULE.label_of(rule))
}

fn needed_file(needed: Needed) -> Say {
    match needed {
        Needed::Ladders(files) => say!(
            "The enchant rates are in another file. Load it too: {0}.",
            Say::list(" / ", files.iter().map(|file| Say::Plain((*file).to_owned())).collect())
        ),
        Needed::Scrolls => say!("Load EnchantItemData.xml too: it has the scrolls’ highest levels and bonuses."),
        Needed::Multipliers => {
            say!(
                "The multipliers are in another file, and are unchanged: Rates.ini / rates.properties / server.properties."
            )
        }
    }
}

fn remark(remark: Remark) -> Say {
    match remark {
        Remark::Fractions => say!("Chances are fractions: 0.7 is 70%."),
        Remark::ArmorPower => {
            say!("For armor and jewellery the chance is raised to the power of level − 2, as aCis does.")
        }
        Remark::UsualSafeSteps => {
            say!("The file names no safe level, so it is taken as +3, and +4 for full-body armor.")
        }
        Remark::StopsOneShort => say!("Lucera stops one short of the highest level that the file names: 16 is +15."),
        Remark::GradesDiffer => say!("The scrolls’ rates differ by grade. Those of the highest grade are used."),
        Remark::GrandBosses => {
            say!("The grand bosses’ rate counts for their jewellery. Their other drops have the raid rate.")
        }
        Remark::TooManyItems => say!("Only the first {0} items with rates of their own are kept.", MOST_ITEM_RATES),
    }
}

pub fn fate_in_words(fate: Fate) -> Say {
    match fate {
        Fate::Used => Say::Nothing,
        Fate::AnotherMatter => say!("about things that no page counts"),
        Fate::Neutral => say!("not known here, but at 1, off or empty"),
        Fate::Overridden => say!("another line or file counts instead"),
        Fate::Disputed => say!("two files disagree; choose one below"),
        Fate::Unreadable => say!("the values cannot be read"),
        Fate::NotAMultiplier => say!("it is that server’s own luck chance, not a multiplier"),
        Fate::NoNormalRates => say!("the item has no rates for the normal scroll"),
        Fate::CrystalScroll => say!("servers differ on what a crystal scroll’s failure does"),
        Fate::NotModelled => say!("not counted here, so the server’s odds may differ"),
        Fate::NoFirstStep => say!("its rates do not start at +0"),
        Fate::SwitchedOff => say!("the file switches it off"),
        Fate::UnknownLevels => {
            say!("it is switched on, but its levels can be counted in two ways; type these rates yourself")
        }
        Fate::TooMany => say!("there are too many lists"),
    }
}

pub fn key_and_value(entry: &Entry) -> Say {
    Say::Plain(if entry.value.is_empty() { entry.name.clone() } else { format!("{} = {}", entry.name, entry.value) })
}

/// Only what may make our odds differ from the server's, unless there is nothing else to tell.
fn skipped(contents: &Contents) -> Vec<Say> {
    let sentence = |fate: Fate| {
        let mut names: Vec<Say> = Vec::new();
        for entry in contents.entries.iter().filter(|entry| entry.fate == fate) {
            let name = Say::Plain(entry.name.clone());
            if !names.contains(&name) {
                names.push(name);
            }
        }
        say!("Skipped {0}: {1}.", some_of(names.clone()), fate_in_words(fate)).only_if(!names.is_empty())
    };
    let harmless = Fate::HARMLESS.into_iter().filter(|_| contents.is_empty());
    Fate::WORTH_TELLING.into_iter().chain(harmless).map(sentence).collect()
}
