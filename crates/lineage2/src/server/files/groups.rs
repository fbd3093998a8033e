//! Rate groups, the items that they are bound to, and the scrolls that use them.

use super::contents::{Answer, Contents, Doubt, Fate, MAX_NAME, Origin, Remark};
use super::ladders::ITEMS;
use crate::upgrades::ladder::MAX_STEPS;
use crate::upgrades::scroll::Scroll;

/// The ordinary scrolls' ids for weapons and for armor, from grade S down.
const SCROLLS: [(Scroll, [&[u32]; 2]); 3] = [
    (Scroll::Normal, [&[959, 729, 947, 951, 955], &[960, 730, 948, 952, 956]]),
    (Scroll::Blessed, [&[6577, 6569, 6571, 6573, 6575], &[6578, 6570, 6572, 6574, 6576]]),
    (Scroll::Ancient, [&[20519, 22015, 22014], &[20520, 22017, 22016]]),
];
/// What to call a group that is bound to single items, or to none.
const USUAL_NAMES: [(&str, &str); 5] = [
    ("fighter_weapon", "weapon"),
    ("accessories", "jewelry"),
    ("d_c_b_a_accessories", "jewelry"),
    ("jewel", "jewelry"),
    ("rare_accessories", "rare_accessory"),
];

/// The first and last level before the attempt, and the percent.
pub type Row = (usize, usize, f64);

#[derive(Clone, Debug)]
pub struct Group {
    pub name: String,
    /// Nothing after a row that cannot be read.
    pub rows: Option<Vec<Row>>,
    pub origin: Origin,
}

/// Two files agree wherever their groups stand.
impl PartialEq for Group {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.rows == other.rows
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Binding {
    pub scroll_group: u32,
    pub item: &'static str,
    pub group: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RateGroups {
    pub groups: Vec<Group>,
    pub bindings: Vec<Binding>,
    /// Whether its family describes the scrolls in another file.
    pub needs_scrolls: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ScrollData {
    pub id: u32,
    pub scroll_group: u32,
    pub highest: Option<usize>,
    /// Points added to the chance.
    pub bonus: f64,
    /// Where a failure leaves the item, if it spares it.
    pub floor: Option<usize>,
}

pub fn is_read(scroll: u32) -> bool {
    SCROLLS.iter().flat_map(|(_, ids)| ids).any(|ids| ids.contains(&scroll))
}

impl ScrollData {
    fn allows(self, level: usize) -> bool {
        self.highest.is_none_or(|highest| highest == 0 || level < highest)
    }
}

impl Group {
    /// As on the server, the first row that covers a level counts, and a level with none takes the last.
    fn percents(&self, scroll: ScrollData) -> Option<Vec<f64>> {
        let rows = self.rows.as_ref()?;
        let at = |level| {
            let (.., chance) = rows.iter().find(|(first, last, _)| (*first..=*last).contains(&level)).or(rows.last())?;
            Some(if *chance > 0.0 && scroll.allows(level) { (chance + scroll.bonus).min(100.0) } else { 0.0 })
        };
        (0..MAX_STEPS).map(at).collect()
    }

    fn add_to(&self, item: &str, scroll: Scroll, data: ScrollData, contents: &mut Contents) {
        let Some(mut percents) = self.percents(data) else {
            return contents.skip(&self.name, &self.origin, Fate::Unreadable);
        };
        if let Some(normal) = contents.lists.iter_mut().find(|list| list.item == item && list.scroll == Scroll::Normal)
        {
            // The normal scroll's list is the whole ladder, so it has a 0 where only another scroll goes on.
            let steps = percents.iter().rposition(|&percent| percent > 0.0).map_or(0, |last| last + 1);
            normal.percents.resize(normal.percents.len().max(steps), 0.0);
            percents.truncate(normal.percents.len());
            if normal.percents == percents {
                return;
            }
        }
        let fate = contents.add(item, scroll, &percents, &self.origin);
        if fate != Fate::Used {
            contents.skip(&self.name, &self.origin, fate);
        }
    }

    /// A name for a link that no earlier list has.
    fn key(&self, contents: &Contents) -> Option<String> {
        let plain = |c: char| if c.is_alphanumeric() { c } else { '_' };
        let full: String = self.name.to_lowercase().chars().map(plain).take(MAX_NAME).collect();
        let short = full.strip_suffix("_group").unwrap_or(&full);
        let usual = USUAL_NAMES.iter().find(|(name, _)| *name == short).map_or(short, |(_, item)| item);
        [usual, short, &full]
            .into_iter()
            .find(|key| !key.is_empty() && !contents.has(key, Scroll::Normal))
            .map(str::to_owned)
    }
}

/// The groups and the scrolls that count, which may come from two files.
pub struct Groups<'a> {
    pub rates: &'a RateGroups,
    pub scrolls: &'a [ScrollData],
    pub answers: &'a [Answer],
}

impl Groups<'_> {
    /// A later binding replaces an earlier one.
    fn bound(&self, scroll_group: u32, item: &str) -> Option<&Group> {
        let mut bindings = self.rates.bindings.iter();
        let binding = bindings.rfind(|binding| binding.scroll_group == scroll_group && binding.item == item)?;
        self.rates.groups.iter().find(|group| group.name == binding.group)
    }

    /// What the files say of a kind of scroll, from grade S down.
    fn grades(&self, scroll: Scroll, item: &str) -> Vec<ScrollData> {
        let kind = SCROLLS.iter().find(|(known, _)| *known == scroll);
        let ids = kind.map_or(&[][..], |(_, ids)| ids[usize::from(!item.ends_with("weapon"))]);
        ids.iter().filter_map(|id| self.scrolls.iter().rfind(|known| known.id == *id).copied()).collect()
    }

    fn data(&self, scroll: Scroll, item: &str) -> Option<ScrollData> {
        let answered = self.answers.iter().find_map(|answer| match answer {
            Answer::Rates(Doubt::ScrollGroup(id), _, answered) if *answered == scroll => {
                Some(ScrollData { scroll_group: *id, ..ScrollData::default() })
            }
            _ => None,
        });
        self.grades(scroll, item).first().copied().or(answered).or((scroll == Scroll::Normal).then(ScrollData::default))
    }

    pub fn add_lists(&self, contents: &mut Contents) {
        for (scroll, item) in Scroll::KINDS.into_iter().flat_map(|scroll| ITEMS.map(|item| (scroll, item))) {
            let Some(data) = self.data(scroll, item) else { continue };
            let Some(group) = self.bound(data.scroll_group, item) else { continue };
            group.add_to(item, scroll, data, contents);
            let percents = |data: ScrollData| self.bound(data.scroll_group, item)?.percents(data);
            if self.grades(scroll, item).into_iter().any(|grade| percents(grade) != percents(data)) {
                contents.remark(Remark::GradesDiffer);
            }
        }
        let is_unbound = |group: &&Group| self.rates.bindings.iter().all(|binding| binding.group != group.name);
        for group in self.rates.groups.iter().filter(is_unbound) {
            match group.key(contents) {
                Some(key) => group.add_to(&key, Scroll::Normal, ScrollData::default(), contents),
                None => contents.skip(&group.name, &group.origin, Fate::Unreadable),
            }
        }
        let floor = ITEMS.into_iter().find_map(|item| self.data(Scroll::Blessed, item)?.floor);
        contents.blessed_floor = floor.unwrap_or(0).min(MAX_STEPS);
        if self.scrolls.is_empty() {
            self.ask_about_scroll_groups(contents);
        }
    }

    fn ask_about_scroll_groups(&self, contents: &mut Contents) {
        let bindings = &self.rates.bindings;
        // A variation that stands for the normal scrolls needs no question.
        let is_normal = |group: &str| {
            group.starts_with("variation")
                && bindings.iter().any(|other| other.scroll_group == 0 && other.group == group)
        };
        let normal: Vec<u32> =
            bindings.iter().filter(|binding| is_normal(&binding.group)).map(|binding| binding.scroll_group).collect();
        for binding in bindings.iter().filter(|binding| binding.scroll_group != 0) {
            if !normal.contains(&binding.scroll_group) {
                contents.ask(Doubt::ScrollGroup(binding.scroll_group));
            }
        }
    }

    /// Lucera 2 has its rates in properties, and its scrolls' highest levels in XML.
    pub fn limit_other_lists(&self, contents: &mut Contents) {
        if !self.rates.groups.is_empty() {
            return;
        }
        for list in contents.lists.iter_mut().filter(|list| list.scroll == Scroll::Normal) {
            let scrolls: Vec<ScrollData> = [Scroll::Normal, Scroll::Blessed]
                .into_iter()
                .filter_map(|scroll| self.data(scroll, &list.item))
                .collect();
            let steps = (0..list.percents.len()).take_while(|&level| scrolls.iter().any(|data| data.allows(level)));
            list.percents.truncate(steps.count());
        }
    }
}
