//! Enchant rates and multipliers in `.properties` files.

use super::contents::{Answer, Contents, Doubt, MAX_NAME, Origin, Reason, Remark};
use super::keys::{self, ANY_ITEM, Meaning};
use crate::server::rows::{LINE_BYTES, lines, next, number};
use crate::upgrades::ladder::MAX_STEPS;
use crate::upgrades::scroll::Scroll;
use odds::Pace;

/// The safe steps of an item and of full-body armor, where a file does not state them.
const USUAL_SAFE: [usize; 2] = [3, 4];
/// The level from which a `15Plus` chance counts.
const HIGH_LEVEL: usize = 15;
/// Ten times what the largest server has about enchanting.
const MOST_SETTINGS: usize = 2000;
const MOST_DOUBTS: usize = 30;
const MOST_MULTIPLIER: f64 = 1e6;
const ITEMS: [&str; 5] = ["weapon", "mage_weapon", "armor", "full_armor", "jewelry"];

#[derive(Clone, Debug)]
pub struct Setting {
    key: String,
    value: String,
    origin: Origin,
}

/// Adds the settings that may matter. Returns whether there were any.
pub async fn read(file: &str, text: &str, settings: &mut Vec<Setting>, pace: &Pace) -> bool {
    let (mut lines, mut any) = (lines(text), false);
    while let Some(line) = next(&mut lines, pace).await {
        let mut entry = line.padded.trim_start_matches('\u{feff}').to_owned();
        while entry.trim_end().ends_with('\\')
            && entry.len() < LINE_BYTES
            && let Some(more) = lines.next().filter(|more| !more.padded.trim().is_empty())
        {
            entry = format!("{}\n{}", entry.trim_end(), more.padded);
        }
        // A file is mostly about other things, and one bad line must not lose the rest.
        let start = entry.trim_start();
        let start = start[..start.floor_char_boundary(MAX_NAME)].to_ascii_lowercase();
        let word = start.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or("");
        let may_matter =
            word.contains("enchant") || (word.starts_with(['r', 'c', 'a', 'd', 's']) && keys::meaning(word).is_some());
        if !may_matter || settings.len() == MOST_SETTINGS {
            continue;
        }
        for (key, value) in jprop::parse_str_to_vec(&entry).unwrap_or_default() {
            let origin = Origin { file: file.to_owned(), line: line.number };
            settings.push(Setting { key, value: value.trim().trim_matches('"').to_owned(), origin });
            any = true;
        }
        pace.spend(20 * entry.len()).await;
    }
    any
}

enum Chances {
    Flat(f64),
    /// From +0.
    Steps(Vec<f64>),
}

/// `66`, `100,100,100,66` or, by the level reached, `1,100;2,100;3,96`. Under a key for one chance, `66,5` is that.
fn chances(value: &str, holds_a_list: bool) -> Option<Chances> {
    let percent = |cell: &str| number(cell).filter(|percent| (0.0..=100.0).contains(percent));
    let entries = |separator| value.split(separator).map(str::trim).filter(|entry| !entry.is_empty());
    if !value.contains(';') && value.matches(',').count() < 2 - usize::from(holds_a_list) {
        return percent(value).map(Chances::Flat);
    }
    if !value.contains(';') || !value.contains(',') {
        let separator = if value.contains(';') { ';' } else { ',' };
        return entries(separator).take(MAX_STEPS).map(percent).collect::<Option<_>>().map(Chances::Steps);
    }
    let mut steps = Vec::new();
    for entry in entries(';') {
        let (reached, chance) = entry.split_once(',')?;
        let reached: usize = reached.trim().parse().ok()?;
        // A list may start above the safe steps, but may not skip any later.
        if steps.is_empty() && reached <= USUAL_SAFE[1] + 1 {
            steps.resize(reached.checked_sub(1)?, 100.0);
        }
        (reached == steps.len() + 1).then_some(())?;
        steps.push(percent(chance)?);
    }
    Some(Chances::Steps(steps))
}

fn looks_like_a_rate(key: &str, value: &str) -> bool {
    let is_a_rate = match chances(value, false) {
        Some(Chances::Steps(steps)) => steps.len() > 2,
        Some(Chances::Flat(_)) => key.contains("chance") || key.contains("rate"),
        None => false,
    };
    is_a_rate && !keys::OTHER_MATTERS.iter().any(|matter| key.contains(matter))
}

/// The settings that are in force, with what each means. Of two that mean the same, the last counts.
struct InForce<'a>(Vec<(Meaning, &'a Setting, bool)>);

impl<'a> InForce<'a> {
    fn new(settings: &'a [Setting], answers: &[Answer], contents: &mut Contents) -> Self {
        let is_on = |switch: &str| {
            let setting = settings.iter().rfind(|setting| setting.key.eq_ignore_ascii_case(switch));
            setting.is_some_and(|setting| setting.value.eq_ignore_ascii_case("true"))
        };
        let mut found = Vec::new();
        for setting in settings {
            let (key, doubt) = (setting.key.to_lowercase(), Doubt::Key(setting.key.clone()));
            match keys::meaning(&key) {
                Some((Meaning::Switch, _)) => {}
                Some((Meaning::Crystal, _)) => contents.skip(&setting.key, Reason::CrystalScroll),
                Some((_, Some(switch))) if !is_on(&switch) => contents.skip(&setting.key, Reason::SwitchedOff),
                Some((meaning, switch)) => found.push((meaning, setting, switch.is_some())),
                None if looks_like_a_rate(&key, &setting.value) && contents.doubts.len() < MOST_DOUBTS => {
                    let answer = answers.iter().find(|(asked, ..)| *asked == doubt);
                    found.extend(answer.map(|&(_, item, scroll)| (Meaning::Rate { item, scroll }, setting, true)));
                    contents.doubts.retain(|asked| *asked != doubt);
                    contents.doubts.push(doubt);
                }
                None => contents.skip(&setting.key, Reason::NotModelled),
            }
        }
        Self(odds::sorted_by_key(found, |(.., overrides)| *overrides))
    }

    fn get(&self, meaning: Meaning) -> Option<&'a Setting> {
        self.0.iter().rfind(|(listed, ..)| *listed == meaning).map(|(_, setting, _)| *setting)
    }

    fn level(&self, meaning: Meaning) -> Option<usize> {
        self.get(meaning)?.value.parse().ok()
    }

    fn has(&self, key: &str) -> bool {
        self.0.iter().any(|(_, setting, _)| setting.key.eq_ignore_ascii_case(key))
    }

    fn is_acis(&self) -> bool {
        self.has("EnchantChanceNonMagicWeapon")
    }

    /// The keys for one chance all have that word.
    fn chances(setting: &Setting) -> Option<Chances> {
        chances(&setting.value, !setting.key.to_lowercase().contains("chance"))
    }

    fn are_fractions(&self) -> bool {
        let mut rates = self
            .0
            .iter()
            .filter(|(meaning, ..)| matches!(meaning, Meaning::Rate { .. }))
            .filter_map(|(_, setting, _)| Self::chances(setting))
            .peekable();
        rates.peek().is_some()
            && rates.all(|chances| match chances {
                Chances::Flat(chance) => chance <= 1.0,
                Chances::Steps(steps) => steps.iter().all(|&chance| chance <= 1.0),
            })
    }

    /// The setting that gives an item's rates, and the item that it names.
    fn source(&self, item: &'static str, scroll: Scroll) -> Option<(&'static str, &'a Setting)> {
        let has_factor = self.get(Meaning::MagicFactor).is_some();
        let kin = match item {
            "mage_weapon" if has_factor => "weapon",
            "full_armor" => "armor",
            "jewelry" if self.is_acis() => "armor",
            item => item,
        };
        // A magic weapon is listed apart only where it differs.
        let named = [item, kin].into_iter().chain((item != "mage_weapon" || has_factor).then_some(ANY_ITEM));
        let found = named.filter_map(|item| {
            self.0.iter().rfind(|(found, ..)| *found == Meaning::Rate { item, scroll }).map(|found| (item, found))
        });
        // A list behind a switch overrides even a flat chance that names the item.
        found.rev().max_by_key(|(_, (.., overrides))| *overrides).map(|(item, (_, setting, _))| (item, *setting))
    }

    fn percents(&self, item: &str, named: &'static str, chances: Chances, remarks: &mut Vec<Remark>) -> Vec<f64> {
        let (is_full_armor, are_fractions) = (item == "full_armor", self.are_fractions());
        let kind = ITEMS.into_iter().find(|kind| item.rsplit('_').next() == Some(kind)).unwrap_or(ANY_ITEM);
        let highest = [kind, ANY_ITEM].into_iter().find_map(|kind| self.level(Meaning::Highest(kind)));
        let stated = self.level(Meaning::Safe { is_full_armor });
        let is_flat = matches!(chances, Chances::Flat(_));
        let safe = stated.unwrap_or(if is_flat { USUAL_SAFE[usize::from(is_full_armor)] } else { 0 });
        let has_power = is_flat && are_fractions && self.is_acis() && named == "armor";
        let high = self.get(Meaning::HighRate(named)).and_then(|setting| number(&setting.value));
        let factor = self
            .get(Meaning::MagicFactor)
            .filter(|_| item != named && item == "mage_weapon")
            .and_then(|setting| number(&setting.value));
        let noted = [
            (are_fractions, Remark::Fractions),
            (has_power, Remark::ArmorPower),
            (is_flat && stated.is_none(), Remark::UsualSafeSteps),
        ];
        for (_, remark) in noted.into_iter().filter(|(holds, _)| *holds) {
            remarks.extend((!remarks.contains(&remark)).then_some(remark));
        }
        let at = |level: usize| {
            let chance = match &chances {
                Chances::Steps(steps) => steps.get(level).or(steps.last()).copied().unwrap_or(0.0),
                Chances::Flat(chance) if has_power => chance.powi(level as i32 - 2),
                Chances::Flat(chance) => high.filter(|_| level >= HIGH_LEVEL).unwrap_or(*chance),
            };
            let percent = if level < safe { 100.0 } else { chance * if are_fractions { 100.0 } else { 1.0 } };
            if percent < 100.0 { percent * factor.unwrap_or(1.0) } else { percent }
        };
        (0..highest.filter(|highest| *highest > 0).unwrap_or(MAX_STEPS).min(MAX_STEPS)).map(at).collect()
    }
}

pub fn list(settings: &[Setting], answers: &[Answer], contents: &mut Contents) {
    let in_force = InForce::new(settings, answers, contents);
    for &(meaning, setting, _) in &in_force.0 {
        let is_read = match meaning {
            Meaning::Multiplier(kind) => {
                let times = number(&setting.value).filter(|times| (0.0..=MOST_MULTIPLIER).contains(times));
                contents.multipliers.retain(|(listed, _)| *listed != kind);
                contents.multipliers.extend(times.map(|times| (kind, times)));
                times.is_some()
            }
            Meaning::Safe { .. } | Meaning::Highest(_) | Meaning::BlessedFloor => {
                setting.value.parse::<usize>().is_ok()
            }
            Meaning::MagicFactor | Meaning::HighRate(_) => number(&setting.value).is_some(),
            _ => true,
        };
        if !is_read {
            contents.skip(&setting.key, Reason::Unreadable);
        }
    }
    for (scroll, item) in Scroll::KINDS.into_iter().flat_map(|scroll| ITEMS.map(|item| (scroll, item))) {
        let Some((named, setting)) = in_force.source(item, scroll) else { continue };
        let unclear = in_force.get(Meaning::UnclearList { item: named, scroll });
        match (unclear, InForce::chances(setting)) {
            (Some(list), _) => contents.skip(&list.key, Reason::UnknownLevels),
            (None, None) => contents.skip(&setting.key, Reason::Unreadable),
            (None, Some(chances)) => {
                let percents = in_force.percents(item, named, chances, &mut contents.remarks);
                contents.add(&setting.key, item, scroll, &percents, &setting.origin);
            }
        }
    }
    let falls_to_safe =
        in_force.get(Meaning::FallsToSafe).is_some_and(|setting| setting.value.eq_ignore_ascii_case("true"));
    let safe = in_force.level(Meaning::Safe { is_full_armor: false }).unwrap_or(USUAL_SAFE[0]);
    let floor = in_force.level(Meaning::BlessedFloor).or(in_force.level(Meaning::FallsToSafe));
    contents.blessed_floor = floor.or(falls_to_safe.then_some(safe)).unwrap_or(0).min(MAX_STEPS);
}
