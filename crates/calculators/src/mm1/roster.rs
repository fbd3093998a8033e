//! A ROSTER.DTA as characters that the pages can use.

use super::gear::GEAR;
use super::hero::{self, SPELL_POINTS, THIEVERY};
use crate::shelf::{Import, NAME};
use crate::{Say, say};
use mm1::items::Item;
use mm1::roster::{self, FILE_BYTES, FileFault, RecordFault};

pub fn import(bytes: &[u8]) -> Result<Import, Say> {
    let slots = roster::read(bytes).map_err(|fault| match fault {
        FileFault::Short => say!(
            "The file is too short for a roster: its size in bytes is {0}, and ROSTER.DTA has {1}.",
            "Файл слишком короткий для ростера: его размер в байтах — {0}, а у ROSTER.DTA — {1}.",
            bytes.len(),
            FILE_BYTES
        ),
        FileFault::Long => say!(
            "The file is too large for a roster: its size in bytes is {0}, and ROSTER.DTA has {1}.",
            "Файл слишком большой для ростера: его размер в байтах — {0}, а у ROSTER.DTA — {1}.",
            bytes.len(),
            FILE_BYTES
        ),
        FileFault::Empty => say!("This roster has no characters.", "В этом ростере нет персонажей."),
        FileFault::NotARoster => say!(
            "The file has a roster’s size, but no record in it is a character. Is it ROSTER.DTA?",
            "Размер файла как у ростера, но ни одна запись не похожа на персонажа. Это точно ROSTER.DTA?"
        ),
    })?;
    let mut import = Import { from_roster: true, ..Import::default() };
    for (slot, record) in slots {
        match record {
            Ok(saved) => {
                // Quest items and the like are not in the tables, and change nothing in a fight.
                let gear: Vec<String> =
                    saved.equipped.iter().filter(|&&index| Item::find(index).is_some()).map(i32::to_string).collect();
                let mut entry =
                    hero::write(&saved.character).with(NAME.name, &saved.name).with(GEAR.name, &gear.join(","));
                entry.put(&SPELL_POINTS, saved.spell_points);
                entry.put(&THIEVERY, saved.thievery);
                import.entries.push(entry);
            }
            Err(fault) => {
                let cause = match fault {
                    RecordFault::Town(town) => {
                        say!("there is no town {0}", "города {0} не существует", i32::from(town))
                    }
                    RecordFault::Name => say!("its name is unreadable", "имя не читается"),
                    RecordFault::Class(class) => {
                        say!("there is no class {0}", "класса {0} не существует", i32::from(class))
                    }
                    RecordFault::Level => say!("its level is 0", "уровень равен 0"),
                    RecordFault::Hp => say!("it has no HP", "нет хитов"),
                };
                import.faults.push(say!(
                    "Slot {0} is damaged and was left out: {1}.",
                    "Слот {0} повреждён и пропущен: {1}.",
                    slot,
                    cause
                ));
            }
        }
    }
    Ok(import)
}
