//! The numbers that the game knows things by. Each has its own type, so that one cannot be passed for another.

use odds::table::{Record, TableError};
use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub i32);

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}

ids!(ClassId, ItemId, MonsterId, RecipeId, SkillId, ZoneId);

/// One level of a skill. Tables and links write it as `id-level`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SkillRef {
    pub id: SkillId,
    pub level: i32,
}

impl SkillRef {
    pub const fn new(id: i32, level: i32) -> Self {
        Self { id: SkillId(id), level }
    }

    /// From a table's `skill_id` and `level`.
    pub(crate) fn of(record: &Record) -> Result<Self, TableError> {
        Ok(Self::new(record.whole("skill_id")?, record.whole("level")?))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (id, level) = text.split_once('-')?;
        Some(Self { id: id.parse().ok()?, level: level.parse().ok()? })
    }
}

impl fmt::Display for SkillRef {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{}", self.id, self.level)
    }
}
