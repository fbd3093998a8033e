//! The multipliers of rewards and loot that a server's settings come to.

use super::contents::{Contents, Entry, Fate, Remark};
use super::keys::Meaning;
use super::properties::Setting;
use super::settings::InForce;
use crate::catalogue::ItemId;
use crate::items::drops::RateRule;
use crate::items::loot_rates::ItemRate;
use crate::server::rows::number;
use std::collections::BTreeMap;

pub const MOST_MULTIPLIER: f64 = 1e6;
pub const MOST_ITEM_RATES: usize = 2000;
const ADENA: [i32; 1] = [57];
const SEAL_STONES: [i32; 3] = [6360, 6361, 6362];
/// Adena drops with this chance, which a cap at 100% leaves little room to raise.
const ADENA_CHANCE: f64 = 0.7;
/// What only the grand bosses drop: their jewellery.
const EPIC_JEWELS: [i32; 8] = [6656, 6657, 6658, 6659, 6660, 6661, 6662, 8191];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Multiplier {
    Experience,
    Sp,
    Adena,
    SealStones,
    Drop,
    DropAmount,
    Spoil,
    SpoilAmount,
    Raid,
    RaidAmount,
}

impl Multiplier {
    pub const ALL: [Self; 10] = [
        Self::Experience,
        Self::Sp,
        Self::Adena,
        Self::SealStones,
        Self::Drop,
        Self::DropAmount,
        Self::Spoil,
        Self::SpoilAmount,
        Self::Raid,
        Self::RaidAmount,
    ];
    /// All but the amounts, which most servers have no key for.
    pub const RATES: [Self; 7] =
        [Self::Experience, Self::Sp, Self::Adena, Self::SealStones, Self::Drop, Self::Spoil, Self::Raid];
}

/// Each value comes with the lines that give it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Multipliers {
    pub stated: Vec<(Multiplier, f64, Vec<Entry>)>,
    pub rule: Option<(RateRule, Entry)>,
    pub items: Vec<ItemRate>,
    pub items_from: Vec<Entry>,
}

impl Multipliers {
    pub fn is_empty(&self) -> bool {
        self.stated.is_empty() && self.items.is_empty()
    }

    pub fn get(&self, kind: Multiplier) -> Option<f64> {
        self.stated.iter().find(|(stated, ..)| *stated == kind).map(|(_, times, _)| *times)
    }
}

fn legal(times: Option<f64>) -> Option<f64> {
    times.filter(|times| (0.0..=MOST_MULTIPLIER).contains(times))
}

/// `57,15;6656,1`.
fn by_item(setting: &Setting) -> Option<Vec<(i32, f64)>> {
    let pair = |entry: &str| {
        let (id, times) = entry.split_once(',')?;
        id.trim().parse().ok().zip(legal(number(times)))
    };
    setting.text().split(';').filter(|entry| !entry.trim().is_empty()).map(pair).collect()
}

/// `6660,6662`, each at ×1.
fn unrated(setting: &Setting) -> Option<Vec<(i32, f64)>> {
    let ids = setting.text().split([',', ';']).map(str::trim).filter(|id| !id.is_empty());
    ids.map(|id| Some((id.parse().ok()?, 1.0))).collect()
}

fn for_epic_jewels(setting: &Setting) -> Option<Vec<(i32, f64)>> {
    legal(setting.number()).map(|times| EPIC_JEWELS.map(|id| (id, times)).to_vec())
}

/// A number, and the line that gives it.
type Stated<'a> = (f64, &'a Setting);

/// The settings as numbers.
struct Numbers<'a> {
    general: Vec<(Meaning, Stated<'a>)>,
    chances: BTreeMap<i32, Stated<'a>>,
    amounts: BTreeMap<i32, Stated<'a>>,
}

impl<'a> Numbers<'a> {
    fn read(in_force: &InForce<'a>, contents: &mut Contents) -> Self {
        let mut numbers = Self { general: Vec::new(), chances: BTreeMap::new(), amounts: BTreeMap::new() };
        for known in &in_force.known {
            let (meaning, setting) = (known.meaning, known.setting);
            let listed = |list: Option<Vec<(i32, f64)>>, into: &mut BTreeMap<i32, Stated<'a>>| {
                into.extend(list?.into_iter().map(|(id, times)| (id, (times, setting))));
                Some(())
            };
            let read = match meaning {
                Meaning::Multiplier(_) | Meaning::Currency => {
                    legal(setting.number()).map(|times| numbers.general.push((meaning, (times, setting))))
                }
                Meaning::ItemChances => listed(by_item(setting), &mut numbers.chances),
                Meaning::ItemAmounts => listed(by_item(setting), &mut numbers.amounts),
                Meaning::UnratedItems => listed(unrated(setting), &mut numbers.chances),
                Meaning::GrandBosses => {
                    contents.remark(Remark::GrandBosses);
                    listed(for_epic_jewels(setting), &mut numbers.chances)
                }
                _ => continue,
            };
            contents.entries.push(setting.with(if read.is_some() { Fate::Used } else { Fate::Unreadable }));
        }
        numbers
    }

    fn general(&self, meaning: Meaning) -> Option<Stated<'a>> {
        self.general.iter().find(|(listed, _)| *listed == meaning).map(|(_, stated)| *stated)
    }

    /// Of adena or seal stones, where they are dropped like any item: the growth of their mean.
    fn as_items(&self, ids: &[i32], is_capped: bool) -> Option<(f64, Vec<&'a Setting>)> {
        let general = |kind| self.general(Meaning::Multiplier(kind)).filter(|_| is_capped);
        let (mut sum, mut sources) = (0.0, Vec::new());
        for id in ids {
            let chance = self.chances.get(id).copied().or(general(Multiplier::Drop));
            let amount = self.amounts.get(id).copied().or(general(Multiplier::DropAmount));
            sources.extend([amount, chance].into_iter().flatten().map(|(_, setting)| setting));
            let [chance, amount] = [chance, amount].map(|stated| stated.map_or(1.0, |(times, _)| times));
            sum += amount * if is_capped { chance.min(1.0 / ADENA_CHANCE) } else { chance };
        }
        let times = (sum / ids.len() as f64 * 1e4).round() / 1e4;
        (!sources.is_empty()).then_some((times.min(MOST_MULTIPLIER), sources))
    }

    fn multiplier(&self, kind: Multiplier, is_capped: bool) -> Option<(f64, Vec<&'a Setting>)> {
        let stated = |meaning| self.general(meaning).map(|(times, setting)| (times, vec![setting]));
        let ids: &[i32] = match kind {
            Multiplier::Adena => &ADENA,
            Multiplier::SealStones => &SEAL_STONES,
            _ => return stated(Meaning::Multiplier(kind)),
        };
        stated(Meaning::Multiplier(kind)).or(stated(Meaning::Currency)).or(self.as_items(ids, is_capped))
    }
}

fn lines<'a>(settings: impl IntoIterator<Item = &'a Setting>) -> Vec<Entry> {
    let mut entries = Vec::new();
    for entry in settings.into_iter().map(|setting| setting.with(Fate::Used)) {
        if !entries.contains(&entry) {
            entries.push(entry);
        }
    }
    entries
}

pub fn read(in_force: &InForce, contents: &mut Contents) {
    let numbers = Numbers::read(in_force, contents);
    let rule = in_force.rule();
    let is_capped = matches!(rule, Some((RateRule::Capped, _)));
    let stated = |kind| numbers.multiplier(kind, is_capped).map(|(times, sources)| (kind, times, lines(sources)));

    let is_an_item = |id: &i32| !ADENA.contains(id) && !SEAL_STONES.contains(id);
    let mut ids: Vec<i32> = numbers.chances.keys().chain(numbers.amounts.keys()).copied().filter(is_an_item).collect();
    ids.sort_unstable();
    ids.dedup();
    if ids.len() > MOST_ITEM_RATES {
        ids.truncate(MOST_ITEM_RATES);
        contents.remark(Remark::TooManyItems);
    }
    let own = |id: &i32| [numbers.chances.get(id), numbers.amounts.get(id)];
    let item_rate = |id: &i32| {
        let [chance, amount] = own(id).map(|stated| stated.map(|(times, _)| *times));
        ItemRate { item: ItemId(*id), chance, amount }
    };
    contents.multipliers = Multipliers {
        stated: Multiplier::ALL.into_iter().filter_map(stated).collect(),
        rule: rule.map(|(rule, setting)| (rule, setting.with(Fate::Used))),
        items: ids.iter().map(item_rate).collect(),
        items_from: lines(ids.iter().flat_map(own).flatten().map(|(_, setting)| *setting)),
    };
}
