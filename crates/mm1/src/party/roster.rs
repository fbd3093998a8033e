//! Reads ROSTER.DTA, the game's list of characters.

use crate::character::ailment::{Ailment, Ailments};
use crate::character::{Character, Class, Weapon};
use crate::dungeons::way::Town;

const SLOTS: usize = 18;
const RECORD: usize = 127;
pub const FILE_BYTES: usize = SLOTS * RECORD + SLOTS;

/// A character as the game saved it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub name: String,
    pub town: Town,
    /// With the current values, gear bonuses included. One at 0 HP has its present maximum.
    pub character: Character,
    /// What a rest gives back, which a wounded character is below.
    pub full_hp: i32,
    pub spell_points: i32,
    pub full_spell_points: i32,
    pub thievery: i32,
    pub xp: u32,
    pub gold: i32,
    pub ailments: Ailments,
    pub equipped: Vec<i32>,
}

/// Why a file is not a roster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFault {
    Short,
    /// Longer than a roster, and not by ScummVM's chunk.
    Long,
    Empty,
    NotARoster,
}

/// What is impossible in one record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordFault {
    Town(u8),
    Name,
    Class(u8),
    Level,
    Hp,
}

/// An occupied slot's number, from 1, and what it holds.
pub type Slot = (usize, Result<Saved, RecordFault>);

pub fn read(bytes: &[u8]) -> Result<Vec<Slot>, FileFault> {
    let (roster, rest) = bytes.split_at_checked(FILE_BYTES).ok_or(FileFault::Short)?;
    if !rest.is_empty() && !rest.starts_with(b"MAPS") {
        return Err(FileFault::Long);
    }
    let (records, towns) = roster.split_at(SLOTS * RECORD);
    let occupied = (1..).zip(records.chunks(RECORD).zip(towns)).filter(|(_, (_, town))| **town != 0);
    let slots: Vec<Slot> = occupied.map(|(number, (bytes, &town))| (number, record(bytes, town))).collect();
    if slots.is_empty() {
        Err(FileFault::Empty)
    } else if slots.iter().all(|(_, saved)| saved.is_err()) {
        Err(FileFault::NotARoster)
    } else {
        Ok(slots)
    }
}

fn record(bytes: &[u8], town: u8) -> Result<Saved, RecordFault> {
    let byte = |offset: usize| i32::from(bytes[offset]);
    let word = |offset: usize| byte(offset) + 256 * byte(offset + 1);
    let current = |offset: usize, pair: usize| byte(offset + 2 * pair + 1);
    if town > 5 {
        return Err(RecordFault::Town(town));
    }
    let name: String = bytes[..16].iter().take_while(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect();
    if name.trim().is_empty() || !name.chars().all(|c| (' '..='~').contains(&c)) {
        return Err(RecordFault::Name);
    }
    let class = *Class::ALL.get(usize::from(bytes[0x14]).wrapping_sub(1)).ok_or(RecordFault::Class(bytes[0x14]))?;
    let level = Some(current(0x23, 0)).filter(|&level| level > 0).ok_or(RecordFault::Level)?;
    let hp = [0x33, 0x37, 0x35].map(word).into_iter().find(|&hp| hp > 0).ok_or(RecordFault::Hp)?;
    let character = Character {
        class,
        level,
        attributes: std::array::from_fn(|pair| current(0x15, pair)),
        hp,
        armor: byte(0x3C),
        melee: Weapon { die: if byte(0x68) == 0 { Weapon::BARE_HANDS.die } else { byte(0x68) }, bonus: byte(0x69) },
        missile: Weapon { die: byte(0x6A), bonus: byte(0x6B) },
        resistances: std::array::from_fn(|pair| current(0x58, pair)),
    };
    let equipped = (0x40..0x46).map(byte).filter(|&item| item != 0).collect();
    let ailments = Ailments::from_roster(bytes[0x3F]);
    Ok(Saved {
        full_hp: word(0x37).max(if ailments.has(Ailment::Poisoned) { 0 } else { word(0x35) }).max(hp),
        xp: u32::from_le_bytes([0x27, 0x28, 0x29, 0x2A].map(|offset| bytes[offset])),
        gold: word(0x39) + 65536 * byte(0x3B),
        ailments,
        town: Town::ALL[usize::from(town) - 1],
        name: name.trim().to_owned(),
        character,
        spell_points: word(0x2B),
        full_spell_points: word(0x2D).max(word(0x2B)),
        thievery: byte(0x6C),
        equipped,
    })
}
