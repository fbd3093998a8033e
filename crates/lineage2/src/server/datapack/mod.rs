//! A server's own monsters: their drops and rewards, read from its datapack and laid over our tables.

mod differences;
mod overlay;
mod xml;

pub use differences::{Change, Difference, differences};
pub use xml::{DatapackError, Held};

use crate::catalogue::{ItemId, MonsterId};
use crate::items::reward::Reward;
use crate::items::world::{Loot, read_loot};
use odds::table::{Table, TableError};
use std::collections::BTreeMap;
use std::fmt::Write;

const LONGEST_NAME: usize = 100;
/// A chance may pass 100%, and a raid boss gives millions.
const LARGEST_NUMBER: f64 = 1e12;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Npc {
    pub name: String,
    pub level: i32,
    pub reward: Reward,
    pub loot: Vec<Loot>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Datapack {
    pub monsters: BTreeMap<MonsterId, Npc>,
    pub item_names: BTreeMap<ItemId, String>,
}

impl Npc {
    fn is_sound(&self) -> bool {
        let Reward { exp, sp, adena, ancient_adena } = self.reward;
        let rows = self.loot.iter().flat_map(|loot| [loot.percent, loot.least, loot.most]);
        let mut numbers = [exp, sp, adena, ancient_adena].into_iter().chain(rows);
        (1..=255).contains(&self.level) && numbers.all(|number| (0.0..=LARGEST_NUMBER).contains(&number))
    }
}

/// To six digits, which is more than any datapack has.
fn short(number: f64) -> f64 {
    format!("{number:.5e}").parse().unwrap_or(number)
}

fn entries(loot: &[Loot], is_spoil: bool) -> String {
    let entry = |loot: &Loot| {
        let counts = if loot.most == 1.0 && loot.least == 1.0 {
            String::new()
        } else {
            format!(":{}:{}", loot.least, loot.most)
        };
        format!("{}:{}{counts}", loot.item, short(loot.percent))
    };
    loot.iter().filter(|loot| loot.is_spoil == is_spoil).map(entry).collect::<Vec<_>>().join(" ")
}

impl Datapack {
    /// Two tables, with an empty line between them. Only the items that are dropped are named.
    pub fn write(&self) -> String {
        let mut text = "npc_id\tname\tlevel\texp\tsp\tadena\tancient_adena\tdrop\tspoil\n".to_owned();
        let mut names = BTreeMap::new();
        for (id, Npc { name, level, reward, loot }) in &self.monsters {
            let (Reward { exp, sp, adena, ancient_adena }, [drop, spoil]) =
                (reward, [false, true].map(|kind| entries(loot, kind)));
            _ = writeln!(text, "{id}\t{name}\t{level}\t{exp}\t{sp}\t{adena}\t{ancient_adena}\t{drop}\t{spoil}");
            names.extend(loot.iter().filter_map(|loot| self.item_names.get_key_value(&loot.item)));
        }
        text += "\nitem_id\tname\n";
        for (id, name) in names {
            _ = writeln!(text, "{id}\t{name}");
        }
        text
    }

    /// What [`Self::write`] gave.
    pub fn read(text: &str) -> Result<Self, TableError> {
        let (monsters, items) = text.split_once("\n\n").unwrap_or((text, ""));
        let name = |name: &str| (name.chars().count() <= LONGEST_NAME).then(|| name.to_owned());
        let monsters = Table::new("monsters", monsters).read(|record| {
            let npc = Npc {
                name: record.with("name", name)?,
                level: record.whole("level")?,
                reward: Reward {
                    exp: record.decimal("exp")?,
                    sp: record.decimal("sp")?,
                    adena: record.decimal("adena")?,
                    ancient_adena: record.decimal("ancient_adena")?,
                },
                loot: read_loot(record)?,
            };
            Ok((MonsterId(record.whole("npc_id")?), record.with("npc_id", |_| npc.is_sound().then_some(npc))?))
        })?;
        let items = Table::new("items", items)
            .read(|record| Ok((ItemId(record.whole("item_id")?), record.with("name", name)?)))?;
        Ok(Self { monsters: monsters.into_iter().collect(), item_names: items.into_iter().collect() })
    }
}
