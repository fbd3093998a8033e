//! What a player can do to a build.

use super::effects::{self, EffectEdit};
use super::{actives, buffs, dyes, gear};
use engine::thing::Edit;
use engine::{Say, formula, say, text};
use lineage2::catalogue::{Active, Class, ItemId, SkillId, SkillRef};
use lineage2::character::build::Build;
use lineage2::character::gear::EquipmentSlot;
use lineage2::character::outfit::{usual_buffs, usual_shots};
use lineage2::character::shots::Spiritshots;
use lineage2::character::typical_buffs::Buffer;
use lineage2::fights::rotation::MAX_SKILLS;
use lineage2::stats::bonus::BaseStat;

pub enum BuildEdit {
    /// Another class or level. A typical outfit stays typical, and a rotation takes the levels that are known now.
    Become {
        class: &'static Class,
        level: i32,
        buffer: Buffer,
    },
    /// A typical build of that class and level, with only the shots and the hunt of the old one.
    Begin {
        class: &'static Class,
        level: i32,
        buffer: Buffer,
    },
    TypicalOutfit(Buffer),
    /// Everything off, but for who it is, its shots and its hunt.
    Strip,
    Wear {
        slot: EquipmentSlot,
        item: Option<ItemId>,
    },
    WearSet(Vec<ItemId>),
    Enchant {
        slot: EquipmentSlot,
        level: i32,
    },
    EnchantAll {
        jewels: bool,
        level: i32,
    },
    UsualBuffs {
        is_mage: bool,
    },
    NoBuffs,
    /// It goes last, in place of any level of the same buff.
    Cast(SkillRef),
    Dispel(SkillId),
    BuffLevel(SkillRef),
    Dye(BaseStat, i32),
    AddDye([i32; 6]),
    NoDyes,
    Use(Active),
    StopUsing(SkillRef),
    OnlySwing(bool),
    AddEffect,
    /// These two take the effect's index.
    ChangeEffect(usize, EffectEdit),
    RemoveEffect(usize),
}

impl Edit for BuildEdit {
    type Of = Build;

    fn apply(self, build: &mut Build) -> Say {
        let catalogue = build.catalogue;
        match self {
            Self::Become { class, level, buffer } => return grow(build, class, level, buffer),
            Self::Begin { class, level, buffer } => return begin(build, class, level, buffer),
            Self::TypicalOutfit(buffer) => {
                *build = Build { rotation: None, ..build.clone() }.made_typical(buffer);
                return wearing(build);
            }
            Self::Strip => {
                let Build { class, level, chronicle, shots, hunt, .. } = *build;
                *build =
                    Build { name: build.name.clone(), chronicle, shots, hunt, ..Build::bare(catalogue, class, level) };
                return say!("Everything is taken off.");
            }
            Self::Wear { slot, item } => return gear::change(&mut build.gear, slot, item, catalogue),
            Self::WearSet(pieces) => build.gear.put_on_set(&pieces, catalogue),
            Self::Enchant { slot, level } => build.gear.set_enchant(slot, level),
            Self::EnchantAll { jewels, level } => build.gear.enchant_all(jewels, level),
            Self::UsualBuffs { is_mage } => {
                build.buffs = usual_buffs(catalogue, is_mage);
                return say!("Buffs on: {0}", build.buffs.len());
            }
            Self::NoBuffs => {
                build.buffs.clear();
                return say!("Buffs on: {0}", 0);
            }
            Self::Cast(buff) => {
                build.buffs.retain(|cast| cast.id != buff.id);
                if build.buffs.len() >= buffs::MOST {
                    return say!("A build has at most {0} buffs.", buffs::MOST);
                }
                build.buffs.push(buff);
            }
            Self::Dispel(id) => build.buffs.retain(|cast| cast.id != id),
            Self::BuffLevel(buff) => {
                for cast in build.buffs.iter_mut().filter(|cast| cast.id == buff.id) {
                    cast.level = buff.level;
                }
            }
            Self::Dye(stat, change) => *stat.of_mut(&mut build.dyes) = change,
            Self::AddDye(dye) => build.dyes = dyes::sum(build.dyes, dye),
            Self::NoDyes => build.dyes = [0; 6],
            Self::Use(active) => {
                let rotation = build.rotation.get_or_insert_default();
                rotation.retain(|used| used.skill.id != active.skill.id);
                if rotation.len() < MAX_SKILLS {
                    rotation.push(active);
                }
            }
            Self::StopUsing(skill) => {
                if let Some(rotation) = &mut build.rotation {
                    rotation.retain(|used| used.skill != skill);
                    if rotation.is_empty() {
                        build.rotation = None;
                    }
                }
            }
            Self::OnlySwing(true) => build.rotation = Some(Vec::new()),
            Self::OnlySwing(false) => build.rotation = None,
            Self::AddEffect => build.custom_effects.push(effects::blank()),
            Self::ChangeEffect(index, edit) => {
                if let Some(effect) = build.custom_effects.get_mut(index) {
                    return edit.apply(effect);
                }
            }
            Self::RemoveEffect(index) => {
                if index < build.custom_effects.len() {
                    build.custom_effects.remove(index);
                }
            }
        }
        Say::Nothing
    }
}

fn wearing(build: &Build) -> Say {
    say!("Wearing a typical level {0} outfit.", build.level)
}

fn also_changed(label: engine::Text, value: Say) -> Say {
    say!("Also changed: {0}.", formula!("{0} → {1}", label, value))
}

fn begin(build: &mut Build, class: &'static Class, level: i32, buffer: Buffer) -> Say {
    let old_class = build.class;
    *build = Build { shots: build.shots, hunt: build.hunt, ..Build::typical(build.catalogue, class, level, buffer) };
    let shots = follow_with_spiritshots(build, old_class);
    Say::list(" ", vec![wearing(build), shots])
}

fn grow(build: &mut Build, class: &'static Class, level: i32, buffer: Buffer) -> Say {
    let old_class = build.class;
    let has_typical_buffs = build.buffs == build.typical_buffs(buffer);
    let was_typical = build.gear == build.usual_gear()
        && (has_typical_buffs || build.buffs == usual_buffs(build.catalogue, old_class.is_mage()))
        && build.rotation.is_none();
    (build.class, build.level) = (class, level);
    let is_outgrown =
        build.gear != build.usual_gear() || (has_typical_buffs && build.buffs != build.typical_buffs(buffer));
    if was_typical && is_outgrown {
        (build.gear, build.buffs) = (build.usual_gear(), build.typical_buffs(buffer));
        let shots = follow_with_spiritshots(build, old_class);
        return Say::list(" ", vec![wearing(build), shots]);
    }
    let Some(rotation) = &mut build.rotation else { return Say::Nothing };
    let (before, known) = (rotation.clone(), build.catalogue.actives(class, level));
    for used in rotation.iter_mut() {
        if let Some(&learnt) = known.iter().find(|learnt| learnt.skill.id == used.skill.id) {
            *used = learnt;
        }
    }
    also_changed(text!("Skills, by priority"), actives::in_words(rotation)).only_if(*rotation != before)
}

/// A fighter that has turned mage, or the reverse, takes its new class's spiritshots, unless the player chose others.
fn follow_with_spiritshots(build: &mut Build, old_class: &Class) -> Say {
    let (old, new) = (usual_shots(old_class).spiritshots, usual_shots(build.class).spiritshots);
    if old == new || build.shots.spiritshots != old {
        return Say::Nothing;
    }
    build.shots.spiritshots = new;
    also_changed(
        text!("Spiritshots"),
        if new == Spiritshots::Blessed { Say::Text(text!(shots: "Blessed")) } else { say!("None") },
    )
}
