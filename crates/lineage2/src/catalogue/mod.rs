//! Classes, skills, items and monsters of the classic chronicles. Too large for the program, so it is loaded as text.

mod active;
mod class;
mod equipment;
mod habits;
mod ids;
mod monster;
mod read;
mod read_active;
mod read_monsters;
mod servitor;
mod skill;
mod tables;

pub use active::{Active, Debuff, Needs, PhysicalSkill, Reach, Technique, Usage};
pub use class::{Class, Dye, Lesson, Vitals};
pub use equipment::{Armor, ArmorKind, ArmorSet, Grade, JewelSet, Slot, Weapon, WeaponKind, WeaponStats};
pub use habits::{Distance, Habits, MonsterSkill, MonsterSkillKind, SkillUse, Style, Trigger};
pub use ids::{ClassId, ItemId, MonsterId, RecipeId, SkillId, SkillRef, ZoneId};
pub use monster::{Access, CombatStats, Details, Monster};
pub use read::{CatalogueError, TEXT};
pub(crate) use read::{counts, parsed};
pub use servitor::Servitor;
pub use skill::{Rank, Skill, SkillKind, Spell};
pub use tables::Catalogue;
pub(crate) use tables::find_sorted;
