//! A ROSTER.DTA as characters that the pages can use.

use super::gear::GEAR;
use super::stats::{self, SPELL_POINTS, THIEVERY};
use engine::input::Import;
use engine::shelf::NAME;
use engine::{Say, say};
use mm1::items::Item;
use mm1::roster::{self, FILE_BYTES, FileFault, RecordFault};

pub fn import(bytes: &[u8]) -> Result<Import, Say> {
    let slots = roster::read(bytes).map_err(|fault| match fault {
        FileFault::Short => say!(
            "The file is too short for a roster: its size in bytes is {0}, and ROSTER.DTA has {1}.",
            bytes.len(),
            FILE_BYTES
        ),
        FileFault::Long => say!(
            "The file is too large for a roster: its size in bytes is {0}, and ROSTER.DTA has {1}.",
            bytes.len(),
            FILE_BYTES
        ),
        FileFault::Empty => say!("This roster has no characters."),
        FileFault::NotARoster => {
            say!("The file has a roster’s size, but no record in it is a character. Is it ROSTER.DTA?")
        }
    })?;
    let mut import = Import { from_roster: true, ..Import::default() };
    for (slot, record) in slots {
        match record {
            Ok(saved) => {
                // Quest items and the like are not in the tables, and change nothing in a fight.
                let gear: Vec<String> =
                    saved.equipped.iter().filter(|&&index| Item::find(index).is_some()).map(i32::to_string).collect();
                let mut entry =
                    stats::write(&saved.character).with(NAME.name, &saved.name).with(GEAR.name, &gear.join(","));
                entry.put(&SPELL_POINTS, saved.spell_points);
                entry.put(&THIEVERY, saved.thievery);
                import.entries.push(entry);
                if saved.character.hp < saved.full_hp {
                    import.notes.push(say!(
                        "{0} is wounded, and fights with {1} HP of {2}.",
                        saved.name,
                        saved.character.hp,
                        saved.full_hp
                    ));
                }
            }
            Err(fault) => {
                let cause = match fault {
                    RecordFault::Town(town) => {
                        say!("there is no town {0}", i32::from(town))
                    }
                    RecordFault::Name => say!("its name is unreadable"),
                    RecordFault::Class(class) => {
                        say!("there is no class {0}", i32::from(class))
                    }
                    RecordFault::Level => say!("its level is 0"),
                    RecordFault::Hp => say!("it has no HP"),
                };
                import.faults.push(say!("Slot {0} is damaged and was left out: {1}.", slot, cause));
            }
        }
    }
    import.notes.push(say!(
        "Thievery and spell points stay as saved, whatever the level, until you clear them under “Gear and more”."
    ));
    Ok(import)
}
