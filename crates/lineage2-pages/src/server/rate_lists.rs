//! The lists of enchant rates from a server's files, as a link carries them: `weapon:100x3,70x12,weapon.blessed:…`.

use super::custom_rates::{MAX_STEPS, rate};
use crate::names::item_name;
use engine::input::number::quoted;
use engine::input::{Spelling, entries, joined};
use engine::{Say, formula, say};
use lineage2::server::files::{List, MAX_LISTS, MAX_NAME};
use lineage2::upgrades::scroll::Scroll;

pub const SPELLING: Spelling<Vec<List>> = Spelling {
    read: |text, _| parse(text),
    write: |lists| spell(lists),
    describe: |lists, _| say!("{0} {0|list|lists}", lists.len()).only_if(!lists.is_empty()),
};

pub fn is_item_key(key: &str) -> bool {
    (1..=MAX_NAME).contains(&key.chars().count()) && key.chars().all(|c| c.is_alphanumeric() || c == '_')
}

fn started(name: &str) -> Option<List> {
    let name = name.trim().to_lowercase();
    let (item, scroll) = name.split_once('.').unwrap_or((&name, Scroll::Normal.key()));
    let scroll = Scroll::KINDS.into_iter().find(|known| known.key() == scroll)?;
    if is_item_key(item) { Some(List { item: item.to_owned(), scroll, percents: Vec::new() }) } else { None }
}

pub fn parse(text: &str) -> Result<Vec<List>, Say> {
    let mut lists: Vec<List> = Vec::new();
    for entry in entries(text) {
        let unreadable = || say!("“{0}” is not like weapon:100x3 or 70. Load the file again.", quoted(entry));
        let (name, run) = entry.split_once(':').map_or((None, entry), |(name, run)| (Some(name), run));
        if let Some(name) = name {
            lists.push(started(name).ok_or_else(unreadable)?);
        }
        if lists.len() > MAX_LISTS {
            return Err(say!("there are more than {0} lists.", MAX_LISTS));
        }
        let (percent, count) = run.split_once('x').unwrap_or((run, "1"));
        let count: u8 = count.parse().ok().filter(|&count| count > 0).ok_or_else(unreadable)?;
        let list = lists.last_mut().ok_or_else(unreadable)?;
        let percent = rate(percent).map_err(|cause| formula!("{0}: {1}", item_name(&list.item), cause))?;
        list.percents.extend((0..count).map(|_| percent));
        if list.percents.len() > MAX_STEPS as usize {
            return Err(say!("list at most {0} steps.", MAX_STEPS));
        }
    }
    Ok(lists)
}

pub fn spell(lists: &[List]) -> String {
    let spelled = |list: &List| {
        let scroll = if list.scroll == Scroll::Normal { String::new() } else { format!(".{}", list.scroll.key()) };
        let run = |run: &[f64]| if run.len() > 1 { format!("{}x{}", run[0], run.len()) } else { run[0].to_string() };
        format!("{}{scroll}:{}", list.item, joined(list.percents.chunk_by(f64::eq).map(run)))
    };
    joined(lists.iter().map(spelled))
}
