//! The enchant rates that a server's settings come to.

use super::contents::{Contents, Fate, Remark};
use super::keys::{ANY_ITEM, Meaning};
use super::properties::Setting;
use super::settings::InForce;
use crate::server::rows::number;
use crate::upgrades::ladder::MAX_STEPS;
use crate::upgrades::scroll::Scroll;

/// The safe steps of an item and of full-body armor, where a file does not state them.
const USUAL_SAFE: [usize; 2] = [3, 4];
/// The level from which a `15Plus` chance counts.
const HIGH_LEVEL: usize = 15;
pub const ITEMS: [&str; 5] = ["weapon", "mage_weapon", "armor", "full_armor", "jewelry"];

enum Chances {
    Flat(f64),
    /// From the step `first` up. Those below it are safe.
    Steps {
        first: usize,
        steps: Vec<f64>,
    },
}

fn percent(cell: &str) -> Option<f64> {
    number(cell).filter(|percent| (0.0..=100.0).contains(percent))
}

fn entries<'a>(value: &'a str, separators: &'a [char]) -> impl Iterator<Item = &'a str> {
    value.split(separators).map(str::trim).filter(|entry| !entry.is_empty())
}

impl Chances {
    /// `66`; `100,100,100,66`; by the level reached, `1,100;2,100;3,96`; or by the level before, `3-60,4-50`.
    fn read(value: &str, holds_a_list: bool) -> Option<Self> {
        if value.contains('-') {
            return Self::of_pairs(entries(value, &[',', ';']), '-', 0);
        } else if value.contains(';') && value.contains(',') {
            return Self::of_pairs(entries(value, &[';']), ',', 1);
        }
        // Under a key for one chance, `66,5` is that.
        let commas_in_a_number = usize::from(!holds_a_list);
        if !value.contains(';') && value.matches(',').count() <= commas_in_a_number {
            return percent(value).map(Self::Flat);
        }
        let steps = entries(value, &[',', ';']).take(MAX_STEPS).map(percent).collect::<Option<_>>()?;
        Some(Self::Steps { first: 0, steps })
    }

    /// A list may start above the safe steps, but may not skip any later. `lowest` is the level of the step from +0.
    fn of_pairs<'a>(pairs: impl Iterator<Item = &'a str>, mark: char, lowest: usize) -> Option<Self> {
        let (mut first, mut steps) = (None, Vec::new());
        for pair in pairs {
            let (level, chance) = pair.split_once(mark)?;
            let step = level.trim().parse::<usize>().ok()?.checked_sub(lowest)?;
            if step != *first.get_or_insert(step) + steps.len() || step > 1000 {
                return None;
            }
            steps.push(percent(chance)?);
        }
        Some(Self::Steps { first: first?, steps })
    }

    /// The keys for one chance all have that word, in the singular.
    fn of(setting: &Setting) -> Option<Self> {
        let key = setting.key.to_lowercase();
        Self::read(setting.text(), !key.contains("chance") || key.contains("chances"))
    }

    fn are_at_most_one(&self) -> bool {
        match self {
            Self::Flat(chance) => *chance <= 1.0,
            Self::Steps { steps, .. } => steps.iter().all(|&chance| chance <= 1.0),
        }
    }
}

/// Whether an unknown key looks like enchant rates.
pub fn may_be_chances(setting: &Setting) -> bool {
    let key = setting.key.to_lowercase();
    key.contains("enchant")
        && match Chances::read(setting.text(), false) {
            Some(Chances::Steps { steps, .. }) => steps.len() > 2,
            Some(Chances::Flat(_)) => key.contains("chance") || key.contains("rate"),
            None => false,
        }
}

/// The settings about enchanting.
struct Ladders<'a>(&'a InForce<'a>);

impl<'a> Ladders<'a> {
    fn level(&self, meaning: Meaning) -> Option<usize> {
        self.0.get(meaning)?.text().parse().ok()
    }

    fn is_acis(&self) -> bool {
        self.0.named("EnchantChanceNonMagicWeapon").is_some()
    }

    fn are_fractions(&self) -> bool {
        let rates = self.0.known.iter().filter(|known| matches!(known.meaning, Meaning::Chances { .. }));
        let rates: Vec<Chances> = rates.filter_map(|known| Chances::of(known.setting)).collect();
        !rates.is_empty() && rates.iter().all(Chances::are_at_most_one)
    }

    /// The setting that gives an item's rates, and the item that it names.
    fn source(&self, item: &'static str, scroll: Scroll) -> Option<(&'static str, &'a Setting)> {
        let has_factor = self.0.get(Meaning::MagicFactor).is_some();
        let kin = match item {
            "mage_weapon" if has_factor => "weapon",
            "full_armor" => "armor",
            "jewelry" if self.is_acis() || self.0.named("EnchantFailedValue").is_some() => "armor",
            item => item,
        };
        // A magic weapon is listed apart only where it differs.
        let named = [item, kin].into_iter().chain((item != "mage_weapon" || has_factor).then_some(ANY_ITEM));
        let found = named.filter_map(|item| Some((item, self.0.find(Meaning::Chances { item, scroll })?)));
        // A list behind a switch overrides even a flat chance that names the item.
        found.rev().max_by_key(|(_, known)| known.overrides).map(|(item, known)| (item, known.setting))
    }

    /// The number of steps that an item has.
    fn steps(&self, item: &str, contents: &mut Contents) -> usize {
        let kind = ITEMS.into_iter().find(|kind| item.rsplit('_').next() == Some(kind)).unwrap_or(ANY_ITEM);
        let highest = [kind, ANY_ITEM].into_iter().find_map(|kind| self.level(Meaning::Highest(kind)));
        let Some(highest) = highest.filter(|highest| *highest > 0) else { return MAX_STEPS };
        let is_lucera =
            ["EnchantMagicWeaponEnabled", "EnchantMagicWeaponChance"].iter().any(|key| self.0.named(key).is_some());
        if is_lucera {
            contents.remark(Remark::StopsOneShort);
        }
        (highest - usize::from(is_lucera)).min(MAX_STEPS)
    }

    /// `named` is the item that the chances were given for.
    fn percents(
        &self,
        item: &str,
        named: &'static str,
        chances: &Chances,
        contents: &mut Contents,
    ) -> Option<Vec<f64>> {
        let (is_full_armor, are_fractions) = (item == "full_armor", self.are_fractions());
        let stated = self.level(Meaning::Safe { is_full_armor });
        let (safe, is_flat) = match *chances {
            Chances::Flat(_) => (stated.unwrap_or(USUAL_SAFE[usize::from(is_full_armor)]), true),
            // Steps that are neither listed nor safe have no known chance.
            Chances::Steps { first, .. } if first > stated.unwrap_or(0).max(USUAL_SAFE[1]) => return None,
            Chances::Steps { first, .. } => (stated.unwrap_or(0).max(first), false),
        };
        let has_power = is_flat && are_fractions && self.is_acis() && named == "armor";
        let high = self.0.get(Meaning::ChanceFrom15(named)).and_then(Setting::number);
        let factor = self.0.get(Meaning::MagicFactor).filter(|_| item != named && item == "mage_weapon");
        let factor = factor.and_then(Setting::number).unwrap_or(1.0);
        for (holds, remark) in [
            (are_fractions, Remark::Fractions),
            (has_power, Remark::ArmorPower),
            (is_flat && stated.is_none(), Remark::UsualSafeSteps),
        ] {
            if holds {
                contents.remark(remark);
            }
        }
        let at = |level: usize| {
            let chance = match chances {
                _ if level < safe => return 100.0,
                Chances::Steps { first, steps } => steps.get(level - first).or(steps.last()).copied().unwrap_or(0.0),
                Chances::Flat(chance) if has_power => chance.powi(level as i32 - 2),
                Chances::Flat(chance) => high.filter(|_| level >= HIGH_LEVEL).unwrap_or(*chance),
            };
            let percent = if are_fractions { 100.0 * chance } else { chance };
            if percent < 100.0 { percent * factor } else { percent }
        };
        Some((0..self.steps(item, contents)).map(at).collect())
    }

    /// Adds the lists, and gives the fate of each key that one was tried from.
    fn add_lists(&self, contents: &mut Contents) -> Vec<(&'a Setting, Fate)> {
        let mut tried = Vec::new();
        for (scroll, item) in Scroll::KINDS.into_iter().flat_map(|scroll| ITEMS.map(|item| (scroll, item))) {
            let Some((named, setting)) = self.source(item, scroll) else { continue };
            if self.0.get(Meaning::UnclearList { item: named, scroll }).is_some() {
                continue;
            }
            let fate = match Chances::of(setting).and_then(|chances| self.percents(item, named, &chances, contents)) {
                Some(percents) => contents.add(item, scroll, &percents, &setting.origin),
                None => Fate::Unreadable,
            };
            tried.push((setting, fate));
        }
        tried
    }

    fn blessed_floor(&self) -> Option<usize> {
        let falls_to_safe = self.0.get(Meaning::FallsToSafe).is_some_and(Setting::is_on);
        let safe = self.level(Meaning::Safe { is_full_armor: false }).unwrap_or(USUAL_SAFE[0]);
        self.level(Meaning::BlessedFloor).or(self.level(Meaning::FallsToSafe)).or(falls_to_safe.then_some(safe))
    }
}

/// Lists that `contents` has already, from XML, stay.
pub fn read(in_force: &InForce, contents: &mut Contents) {
    let ladders = Ladders(in_force);
    let tried = ladders.add_lists(contents);
    if let Some(floor) = ladders.blessed_floor() {
        contents.blessed_floor = floor.min(MAX_STEPS);
    }
    let is_any_used = tried.iter().any(|(_, fate)| *fate == Fate::Used);
    let shaping = |is_read: bool| match is_read {
        false => Fate::Unreadable,
        true if is_any_used => Fate::Used,
        true if contents.lists.is_empty() => Fate::NoNormalRates,
        true => Fate::Overridden,
    };
    let mut entries = Vec::new();
    for known in &in_force.known {
        let setting = known.setting;
        let fate = match known.meaning {
            Meaning::Chances { .. } => {
                let mut fates = tried.iter().filter(|(tried, _)| tried.origin == setting.origin).map(|(_, fate)| *fate);
                fates.clone().find(|fate| *fate == Fate::Used).or(fates.next()).unwrap_or(Fate::Overridden)
            }
            Meaning::UnclearList { .. } => Fate::UnknownLevels,
            Meaning::Safe { .. } | Meaning::Highest(_) => shaping(setting.text().parse::<usize>().is_ok()),
            Meaning::MagicFactor | Meaning::ChanceFrom15(_) => shaping(setting.number().is_some()),
            Meaning::BlessedFloor if setting.text().parse::<usize>().is_err() => Fate::Unreadable,
            Meaning::BlessedFloor | Meaning::FallsToSafe => Fate::Used,
            _ => continue,
        };
        entries.push(setting.with(fate));
    }
    contents.entries.extend(entries);
}
