//! A visit: the values of somebody else's link, and whatever the player does to them. It lasts as long as the tab.

use super::records::{forgotten, part, records_of, whole};
use engine::saved::Store;
use engine::{Calculator, Link};
use std::collections::BTreeMap;

const PREFIX: &str = "lady-luck:visit:";
/// What is left in a visit's place once it has become the player's own.
const KEPT: &str = "kept";
/// Back to an older visit opens its address afresh.
const MOST_VISITS: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    pub id: u64,
    /// Laid over the player's own records of the same names.
    pub records: BTreeMap<String, Link>,
}

/// What a tab remembers of a visit.
pub enum Remembered {
    Open(Visit),
    Kept,
    Forgotten,
}

fn key(id: u64) -> String {
    format!("{PREFIX}{id:020}")
}

impl Visit {
    /// Everything that affects the link's answer, named or left at its default, and whatever else it names.
    pub fn of_link(id: u64, calculator: &Calculator, link: &Link) -> Self {
        let mut values = whole(calculator, &calculator.complete(link));
        let mattering = calculator.mattering(&values);
        let counts = |name: &str| {
            let own = calculator.owner(name).map(|(group, field)| format!("{}{}", group.prefix, field.name));
            own.is_some_and(|own| mattering.contains(&own))
        };
        values.parameters.retain(|(name, _)| counts(name) || (link.get(name).is_some() && calculator.takes(name)));
        // A switch that the player left on must not reach into the link.
        let switches = calculator.groups.iter().flat_map(|group| group.fields).filter_map(|field| field.overridden);
        for switch in switches.flat_map(|by| by.switches).filter(|switch| forgotten(calculator).get(switch).is_some()) {
            values.set(switch, "");
        }
        Self::of_values(id, calculator, &values)
    }

    /// Every input of the page, as its example has it.
    pub fn of_example(id: u64, calculator: &Calculator) -> Self {
        Self::of_values(id, calculator, &whole(calculator, &calculator.example()))
    }

    fn of_values(id: u64, calculator: &Calculator, values: &Link) -> Self {
        let records = records_of(calculator).into_iter().map(|record| (part(calculator, values, &record), record));
        Self {
            id,
            records: records
                .filter(|(part, _)| !part.parameters.is_empty())
                .map(|(part, record)| (record, part))
                .collect(),
        }
    }

    pub fn recall(tab: &dyn Store, id: u64) -> Remembered {
        let stored = tab.get(&key(id)).unwrap_or_default();
        match serde_json::from_str::<BTreeMap<String, String>>(&stored) {
            Ok(queries) => {
                let mut records = BTreeMap::new();
                records.extend(queries.into_iter().map(|(record, query)| (record, Link::from_query(&query))));
                Remembered::Open(Self { id, records })
            }
            Err(_) if stored == KEPT => Remembered::Kept,
            Err(_) => Remembered::Forgotten,
        }
    }

    pub fn remember(&self, tab: &dyn Store) {
        let mut queries = BTreeMap::new();
        queries.extend(self.records.iter().map(|(name, link)| (name.clone(), link.query())));
        tab.set(&key(self.id), &serde_json::to_string(&queries).unwrap_or_default());
    }

    pub fn mark_kept(&self, tab: &dyn Store) {
        tab.set(&key(self.id), KEPT);
    }

    pub fn forget_oldest(tab: &dyn Store) {
        let mut keys = tab.keys();
        keys.retain(|key| key.starts_with(PREFIX));
        odds::sorted_by(keys, String::cmp).iter().rev().skip(MOST_VISITS).for_each(|key| tab.remove(key));
    }
}
