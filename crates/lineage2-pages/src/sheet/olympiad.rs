//! Buffs at the Olympiad, where only those of a build's own class count.

use crate::fights::target::OLYMPIAD;
use engine::{Say, formula};
use lineage2::catalogue::SkillRef;

pub fn notice() -> Say {
    Say::list(
        " ",
        vec![formula!("{0}.", OLYMPIAD.label).marked_if(true), OLYMPIAD.hint.map_or(Say::Nothing, Say::Text)],
    )
}

/// The player's buffs with the advised ones added. None is taken off, as they still count outside the Olympiad. The new
/// ones come first, so that they are the first to be pushed out there.
pub fn added_to(mine: &[SkillRef], advised: &[SkillRef]) -> Vec<SkillRef> {
    let mut buffs = mine.to_vec();
    for &buff in advised {
        match buffs.iter_mut().find(|worn| worn.id == buff.id) {
            Some(worn) => worn.level = worn.level.max(buff.level),
            None => buffs.insert(0, buff),
        }
    }
    buffs
}
