//! The best set of buffs for so many slots.

use super::build::{Build, MAX_LEVEL};
use crate::catalogue::{Class, Rank, Skill, SkillId, SkillRef};
use odds::Pace;
use std::collections::BTreeMap;

/// A buff that ends sooner than this is no part of a standing set.
pub const SHORT_SECONDS: i32 = 120;
/// With no more sets than this, every one is tried.
pub const MOST_ENUMERATED: f64 = 600.0;
/// About how many exchanges one round of the search tries.
const EXCHANGES: usize = 240;
const MOST_ROUNDS: usize = 6;
/// A smaller gain is rounding.
const NOISE: f64 = 1e-9;

/// Who can buff a build, besides its own class.
#[derive(Clone, Debug, PartialEq)]
pub enum Buffers {
    Classes(Vec<&'static Class>),
    /// A server's buffer.
    Everything,
}

/// A buff that is to be had, at its best level.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    pub skill: &'static Skill,
    pub rank: &'static Rank,
}

impl Offer {
    pub fn id(&self) -> SkillRef {
        SkillRef { id: self.skill.id, level: self.rank.level }
    }

    pub fn conflicts(&self, other: &Self) -> bool {
        let kind = self.rank.abnormal_type;
        self.skill.id == other.skill.id || (!kind.is_empty() && kind == other.rank.abnormal_type)
    }
}

/// `with_rare` adds short buffs, and those that no class learns.
pub fn offers(build: &Build, buffers: &Buffers, with_rare: bool) -> Vec<Offer> {
    let catalogue = build.catalogue;
    let self_cast = catalogue.learnt(build.class, build.level);
    let from_party: Vec<SkillRef> = match buffers {
        Buffers::Classes(classes) => classes.iter().flat_map(|class| catalogue.learnt(class, MAX_LEVEL)).collect(),
        Buffers::Everything => Vec::new(),
    };
    let lessons = catalogue.classes.iter().flat_map(|class| &class.learns);
    let mut learnable: Vec<SkillId> = lessons.map(|lesson| lesson.skill.id).collect();
    learnable.dedup();
    let offer = |skill: &'static Skill| {
        let highest_in = |list: &[SkillRef]| list.iter().copied().filter(|known| known.id == skill.id).max();
        let from_others = if !learnable.contains(&skill.id) {
            with_rare.then(|| skill.at_top_level())
        } else if skill.self_only {
            None
        } else if *buffers == Buffers::Everything {
            Some(skill.at_top_level())
        } else {
            highest_in(&from_party)
        };
        let (_, rank) = catalogue.rank(from_others.max(highest_in(&self_cast))?)?;
        (with_rare || rank.seconds >= SHORT_SECONDS).then_some(Offer { skill, rank })
    };
    catalogue.skills.iter().filter(|skill| skill.takes_a_slot()).filter_map(offer).collect()
}

/// Sets are sorted indices into the offers. More merit is better.
pub struct Search<'a, F> {
    offers: &'a [Offer],
    slots: usize,
    judge: F,
    known: BTreeMap<Vec<usize>, f64>,
}

impl<'a, F: AsyncFn(Vec<SkillRef>) -> f64> Search<'a, F> {
    pub fn new(offers: &'a [Offer], slots: usize, judge: F) -> Self {
        Self { offers, slots, judge, known: BTreeMap::new() }
    }

    pub fn buffs(&self, set: &[usize]) -> Vec<SkillRef> {
        set.iter().map(|&index| self.offers[index].id()).collect()
    }

    pub async fn merit(&mut self, set: &[usize]) -> f64 {
        if let Some(&merit) = self.known.get(set) {
            return merit;
        }
        let merit = (self.judge)(self.buffs(set)).await;
        self.known.insert(set.to_vec(), merit);
        merit
    }

    /// The set with one more, in place of any that it does not stack with.
    fn with(&self, set: &[usize], added: usize) -> Vec<usize> {
        let mut set: Vec<usize> =
            set.iter().copied().filter(|&index| !self.offers[index].conflicts(&self.offers[added])).collect();
        set.insert(set.partition_point(|&index| index < added), added);
        set
    }

    /// Whether [`Self::best`] tries every set.
    pub fn is_proof(&self) -> bool {
        // The ways to take so many buffs, one kind at a time.
        let mut ways = vec![1.0];
        for (index, offer) in self.offers.iter().enumerate() {
            if !self.offers[..index].iter().any(|earlier| earlier.conflicts(offer)) {
                let of_kind = self.offers.iter().filter(|other| other.conflicts(offer)).count() as f64;
                ways.push(0.0);
                for count in (1..ways.len()).rev() {
                    ways[count] += ways[count - 1] * of_kind;
                }
            }
        }
        ways.iter().take(self.slots + 1).sum::<f64>() <= MOST_ENUMERATED
    }

    pub async fn best(&mut self, pace: &Pace) -> Vec<usize> {
        if self.is_proof() { self.enumerated(pace).await } else { self.searched(pace).await }
    }

    /// The set that was `found`, with the buffs that are `worn` wherever they do as well.
    pub async fn or_worn(&mut self, found: Vec<usize>, worn: &[SkillRef]) -> Vec<usize> {
        let place = |buff: &SkillRef| self.offers.iter().position(|offer| offer.skill.id == buff.id);
        let worn: Vec<usize> = worn.iter().filter_map(place).collect();
        let mut best = Vec::new();
        for &index in &worn {
            let grown = self.with(&best, index);
            self.keep_better(&mut best, grown).await;
        }
        self.drop_idle(&mut best).await;
        self.keep_better(&mut best, found).await;
        for &index in &worn {
            let exchanged = self.with(&best, index);
            if exchanged.len() == best.len() && self.merit(&exchanged).await + NOISE >= self.merit(&best).await {
                best = exchanged;
            }
        }
        best
    }

    /// A set comes after its subsets, so a buff that adds nothing is left out.
    pub async fn enumerated(&mut self, pace: &Pace) -> Vec<usize> {
        let mut sets = vec![Vec::new()];
        for added in 0..self.offers.len() {
            let grown = |set: &Vec<usize>| Some(self.with(set, added)).filter(|grown| grown.len() > set.len());
            let more: Vec<_> = sets.iter().filter(|set| set.len() < self.slots).filter_map(grown).collect();
            sets.extend(more);
        }
        let mut best = Vec::new();
        for (index, set) in sets.iter().enumerate() {
            pace.stage(index, sets.len());
            self.keep_better(&mut best, set.clone()).await;
        }
        best
    }

    async fn keep_better(&mut self, best: &mut Vec<usize>, rival: Vec<usize>) -> bool {
        let is_better = rival.len() <= self.slots && self.merit(&rival).await > self.merit(best).await + NOISE;
        if is_better {
            *best = rival;
        }
        is_better
    }

    /// Takes the buffs in the order of what each adds alone, then exchanges them while that helps.
    pub async fn searched(&mut self, pace: &Pace) -> Vec<usize> {
        let mut alone = Vec::new();
        for index in 0..self.offers.len() {
            pace.stage(index, self.offers.len() * MOST_ROUNDS);
            alone.push((self.merit(&[index]).await, index));
        }
        let order = odds::sorted_by(alone, |one, other| other.0.total_cmp(&one.0));
        let mut best = Vec::new();
        for &(_, index) in &order {
            let grown = self.with(&best, index);
            self.keep_better(&mut best, grown).await;
        }
        for round in 1..MOST_ROUNDS {
            pace.stage(round, MOST_ROUNDS);
            let mut weakest = self.weakest_first(&best).await;
            weakest.truncate((EXCHANGES / self.offers.len()).max(2));
            let mut has_changed = self.drop_idle(&mut best).await;
            for (place, &(_, added)) in order.iter().enumerate() {
                pace.reach(place as f64 / order.len() as f64);
                let grown = self.with(&best, added);
                has_changed |= self.keep_better(&mut best, grown.clone()).await;
                if grown.len() > self.slots {
                    for &dropped in &weakest {
                        has_changed |= self.keep_better(&mut best, without(&grown, dropped)).await;
                    }
                }
            }
            if !has_changed {
                break;
            }
        }
        best
    }

    async fn weakest_first(&mut self, set: &[usize]) -> Vec<usize> {
        let mut left = Vec::new();
        for &index in set {
            left.push((self.merit(&without(set, index)).await, index));
        }
        odds::sorted_by(left, |one, other| other.0.total_cmp(&one.0)).into_iter().map(|(_, index)| index).collect()
    }

    async fn drop_idle(&mut self, set: &mut Vec<usize>) -> bool {
        let before = set.clone();
        for &index in &before {
            let fewer = without(set, index);
            if self.merit(&fewer).await >= self.merit(set).await {
                *set = fewer;
            }
        }
        *set != before
    }

    /// The buff that one more slot would best be spent on.
    pub async fn next_slot(&mut self, set: &[usize]) -> Option<usize> {
        let mut best = (self.merit(set).await + NOISE, None);
        for added in 0..self.offers.len() {
            let grown = self.with(set, added);
            if grown.len() > set.len() && self.merit(&grown).await > best.0 {
                best = (self.merit(&grown).await, Some(added));
            }
        }
        best.1
    }
}

fn without(set: &[usize], dropped: usize) -> Vec<usize> {
    set.iter().copied().filter(|&index| index != dropped).collect()
}
