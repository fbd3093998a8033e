//! A ROSTER.DTA as characters that the pages can use.

use super::condition;
use super::hero::{Hero, MAX_HP, MAX_THIEVERY};
use engine::{Say, formula, say};
use mm1::character::items::Item;
use mm1::dungeons::way::Town;
use mm1::party::roster::{self, FILE_BYTES, FileFault, RecordFault};
use std::cmp::Reverse;

pub struct Import {
    pub heroes: Vec<Hero>,
    /// That of the character who has most experience.
    pub town: Town,
}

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
    let veteran = slots.iter().filter_map(|(_, record)| record.as_ref().ok()).min_by_key(|saved| Reverse(saved.xp));
    let (mut import, mut faults) =
        (Import { town: veteran.map(|saved| saved.town).unwrap_or_default(), heroes: Vec::new() }, Vec::new());
    for (slot, record) in slots {
        match record {
            Ok(saved) => {
                // Quest items and the like are not in the tables, and change nothing in a fight.
                import.heroes.push(Hero {
                    name: saved.name.trim().to_owned(),
                    hp: saved.character.hp.min(MAX_HP),
                    gear: saved.equipped.iter().filter_map(|&index| Item::find(index)).collect(),
                    spell_points: Some(saved.spell_points),
                    max_hp: (saved.full_hp > saved.character.hp).then_some(saved.full_hp.min(MAX_HP)),
                    max_spell_points: (saved.full_spell_points > saved.spell_points).then_some(saved.full_spell_points),
                    thievery: Some(saved.thievery.min(MAX_THIEVERY)),
                    xp: Some(saved.xp.into()),
                    purse: saved.gold.into(),
                    ailments: saved.ailments,
                    ..Hero::of(&saved.character)
                });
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
                faults.push(say!("Slot {0} is damaged: {1}.", slot, cause));
            }
        }
    }
    if !faults.is_empty() {
        return Err(Say::list(" ", [faults, vec![say!("Your party stays as it was.")]].concat()));
    }
    Ok(import)
}

/// What keeps a saved hero from fighting at full strength, if anything.
pub fn weakness(hero: &Hero) -> Say {
    if hero.ailments != Default::default() {
        return formula!("{0}: {1}.", hero.name, condition::in_words(hero.ailments));
    }
    let wounded = |full| say!("{0} is wounded, and fights with {1} HP of {2}.", hero.name, hero.hp, full);
    hero.max_hp.map_or(Say::Nothing, wounded)
}
