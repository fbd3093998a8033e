//! Rate groups, the items that they are bound to, and the scrolls that use them.

use super::contents::{Answer, Contents, Doubt, MAX_NAME, Origin, Reason};
use crate::upgrades::ladder::MAX_STEPS;
use crate::upgrades::scroll::Scroll;

/// The ordinary scrolls' ids for weapons and for armor, from grade S down.
const SCROLLS: [(Scroll, [[u32; 5]; 2]); 2] = [
    (Scroll::Normal, [[959, 729, 947, 951, 955], [960, 730, 948, 952, 956]]),
    (Scroll::Blessed, [[6577, 6569, 6571, 6573, 6575], [6578, 6570, 6572, 6574, 6576]]),
];
const ITEMS: [&str; 5] = ["weapon", "mage_weapon", "armor", "full_armor", "jewelry"];
/// What to call a group that is bound to single items, or to none.
const USUAL_NAMES: [(&str, &str); 5] = [
    ("fighter_weapon", "weapon"),
    ("accessories", "jewelry"),
    ("d_c_b_a_accessories", "jewelry"),
    ("jewel", "jewelry"),
    ("rare_accessories", "rare_accessory"),
];

#[derive(Clone, Debug)]
pub struct Group {
    pub name: String,
    /// The first and last level before the attempt, and the percent. Nothing after a row that cannot be read.
    pub rows: Option<Vec<(usize, usize, f64)>>,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub scroll_group: u32,
    pub item: &'static str,
    pub group: String,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ScrollData {
    pub id: u32,
    pub scroll_group: u32,
    pub highest: Option<usize>,
    pub bonus: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Groups {
    pub groups: Vec<Group>,
    pub bindings: Vec<Binding>,
    pub scrolls: Vec<ScrollData>,
}

impl Group {
    /// As on the server, the first row that covers a level counts, and a level with none takes the last.
    fn percents(&self, scroll: ScrollData) -> Option<Vec<f64>> {
        let rows = self.rows.as_ref()?;
        let at = |level| {
            let (.., chance) = rows.iter().find(|(first, last, _)| (*first..=*last).contains(&level)).or(rows.last())?;
            let is_allowed = *chance > 0.0 && scroll.highest.is_none_or(|highest| highest == 0 || level < highest);
            Some(if is_allowed { chance + scroll.bonus } else { 0.0 })
        };
        (0..MAX_STEPS).map(at).collect()
    }

    fn add_to(&self, item: &str, scroll: Scroll, data: ScrollData, contents: &mut Contents) {
        let normal = contents.lists.iter().find(|list| list.item == item && list.scroll == Scroll::Normal);
        match self.percents(data) {
            Some(mut percents) => {
                percents.truncate(normal.map_or(MAX_STEPS, |normal| normal.percents.len()));
                if normal.is_none_or(|normal| normal.percents != percents) {
                    contents.add(&self.name, item, scroll, &percents, &self.origin);
                }
            }
            None => contents.skip(&self.name, Reason::Unreadable),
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

impl Groups {
    pub fn has_only_scrolls(&self) -> bool {
        self.groups.is_empty() && !self.scrolls.is_empty()
    }

    /// A later binding replaces an earlier one.
    fn bound(&self, scroll_group: u32, item: &str) -> Option<&Group> {
        let binding =
            self.bindings.iter().rfind(|binding| binding.scroll_group == scroll_group && binding.item == item)?;
        self.groups.iter().find(|group| group.name == binding.group)
    }

    fn data(&self, scroll: Scroll, item: &str, answers: &[Answer]) -> Option<ScrollData> {
        let ids = SCROLLS
            .iter()
            .find(|(known, _)| *known == scroll)
            .map(|(_, ids)| ids[usize::from(!item.ends_with("weapon"))]);
        let listed =
            ids.into_iter().flatten().find_map(|id| self.scrolls.iter().rfind(|known| known.id == id).copied());
        let answered = answers.iter().find_map(|answer| match answer {
            (Doubt::ScrollGroup(id), _, answered) if *answered == scroll => {
                Some(ScrollData { scroll_group: *id, ..ScrollData::default() })
            }
            _ => None,
        });
        listed.or(answered).or((scroll == Scroll::Normal).then(ScrollData::default))
    }

    pub fn list(&self, answers: &[Answer], contents: &mut Contents) {
        for (scroll, item) in Scroll::KINDS.into_iter().flat_map(|scroll| ITEMS.map(|item| (scroll, item))) {
            let data = self.data(scroll, item, answers);
            if let Some((data, group)) = data.and_then(|data| Some((data, self.bound(data.scroll_group, item)?))) {
                group.add_to(item, scroll, data, contents);
            }
        }
        for group in self.groups.iter().filter(|group| self.bindings.iter().all(|binding| binding.group != group.name))
        {
            match group.key(contents) {
                Some(key) => group.add_to(&key, Scroll::Normal, ScrollData::default(), contents),
                None => contents.skip(&group.name, Reason::Unreadable),
            }
        }
        // A variation that stands for the normal scrolls needs no question.
        let is_default = |other: &Binding| {
            let mut alike = self.bindings.iter().filter(|binding| binding.scroll_group == other.scroll_group);
            alike.any(|binding| {
                self.bindings.iter().any(|first| {
                    first.scroll_group == 0 && first.group == binding.group && binding.group.starts_with("variation")
                })
            })
        };
        for binding in self
            .bindings
            .iter()
            .filter(|binding| binding.scroll_group != 0 && self.scrolls.is_empty() && !is_default(binding))
        {
            let doubt = Doubt::ScrollGroup(binding.scroll_group);
            contents.doubts.extend((!contents.doubts.contains(&doubt)).then_some(doubt));
        }
    }
}
