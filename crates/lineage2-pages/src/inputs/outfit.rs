//! Whole outfits in one step, and the words for what does not fit.

use super::build::{CLASS, LEVEL, SHELF};
use super::shots::{SOULSHOTS, SPIRITSHOTS};
use super::{actives, buffs, gear};
use crate::catalogue;
use engine::input::joined;
use engine::shelf::NAME;
use engine::{Link, Say, say};
use lineage2::build::Build;
use lineage2::fight::Spiritshots;
use lineage2::outfit::Misfit;

/// The class, level, gear and buffs of a form that is still being filled in.
pub fn so_far(link: &Link) -> Option<Build> {
    let bare = Build::bare(catalogue::get(), CLASS.peek(link)?, LEVEL.peek(link)?);
    Some(Build {
        gear: gear::ITEMS.peek(link).unwrap_or_default(),
        skills: buffs::SKILLS.peek(link).unwrap_or_default(),
        ..bare
    })
}

/// Everything off, but for the class, level and name.
pub fn strip(link: &mut Link) {
    let kept = [CLASS.name, LEVEL.name, NAME.name, super::build::CHRONICLE.name];
    let fields = SHELF.groups.iter().flat_map(|group| group.fields);
    fields.filter(|field| !kept.contains(&field.name)).for_each(|field| link.set(field.name, field.default));
}

/// The usual gear, buffs and shots of the class at its level.
pub fn dress(link: &mut Link) {
    let Some(build) = so_far(link) else { return };
    link.set(gear::ITEMS.name, &joined(build.usual_items()));
    link.set(buffs::SKILLS.name, &buffs::usual(build.class.is_mage()));
    [&gear::ENCHANT.field, &gear::ARMOR_ENCHANT, &actives::ROTATION]
        .iter()
        .for_each(|field| link.set(field.name, field.default));
    link.set(SOULSHOTS.name, "1");
    if build.class.is_mage() {
        link.set(SPIRITSHOTS.name, SPIRITSHOTS.key_of(Spiritshots::Blessed));
    }
}

/// A remark for an item's own box.
pub fn remark(misfits: &[Misfit], item: &str) -> Say {
    let remark = |misfit: &Misfit| match *misfit {
        Misfit::Kind(id, _) if item.parse() == Ok(id) => Some(say!("Not for this class")),
        Misfit::Grade(id, _) if item.parse() == Ok(id) => Some(say!("Grade too high")),
        _ => None,
    };
    misfits.iter().find_map(remark).unwrap_or_default()
}

pub fn notice(build: &Build) -> Say {
    let (mut kinds, mut grades, mut skills) = (Vec::new(), Vec::new(), Vec::new());
    for misfit in build.misfits() {
        match misfit {
            Misfit::Kind(_, name) => kinds.push(Say::Plain(name.to_owned())),
            Misfit::Grade(_, name) => grades.push(Say::Plain(name.to_owned())),
            Misfit::SelfBuff(skill) => skills.push(Say::Name(skill.name, skill.name_ru)),
        }
    }
    let [kinds, grades, skills] = [kinds, grades, skills].map(|mut names| {
        names.dedup();
        Say::list(", ", names)
    });
    Say::list(
        " ",
        vec![
            say!("Not this class’s kind of gear: {0}.", kinds).only_if(!kinds.is_nothing()),
            say!("Above your level’s grade, and the penalty is not counted: {0}.", grades)
                .only_if(!grades.is_nothing()),
            say!("Self-buffs that this class has not learnt, counted anyway: {0}.", skills)
                .only_if(!skills.is_nothing()),
        ],
    )
}
