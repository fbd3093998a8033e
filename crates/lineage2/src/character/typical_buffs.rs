//! The buffs of a typical build, which depend on the server's buffer.

use super::best_buffs::{self, Buffers, Offer};
use super::build::Build;
use super::setting::BUFF_SLOTS;
use crate::catalogue::{SkillId, SkillRef, WeaponKind};

/// Skill ids, from the one that a hunt gains most by. A class takes only the self-buffs that it has learnt.
const FOR_FIGHTERS: &[i32] = &[
    1086, 1363, 1068, 275, 271, 1268, 1040, 269, 274, 1242, 1077, 282, 1388, 264, 1045, 310, 1062, 82, 317, 410, 1036,
    304, 267, 1240, 1204, 1087, 1259, 349, 272, 364, 266, 1048, 265, 1044, 363,
];
const FOR_ARCHERS: &[i32] = &[
    1086, 1363, 1068, 275, 271, 99, 269, 274, 1242, 1077, 1040, 1388, 1062, 264, 1045, 363, 1048, 1240, 1036, 304, 267,
    1204, 1087, 272, 1259, 349, 364, 266, 265, 1044,
];
const FOR_MAGES: &[i32] = &[
    1085, 1059, 276, 273, 1413, 1047, 1040, 1303, 365, 363, 264, 1045, 1062, 1389, 1048, 349, 1036, 267, 304, 1204,
    1086, 1068, 275, 271, 1078, 1087, 1259, 266, 265, 1044,
];

/// What a server gives every player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Buffer {
    /// False on a server that has none.
    pub exists: bool,
    pub slots: usize,
}

impl Default for Buffer {
    fn default() -> Self {
        Self { exists: true, slots: BUFF_SLOTS }
    }
}

impl Build {
    /// A prophet's or a summoner's spells stop growing, so it gains more by a fighter's buffs.
    fn hunts_with_spells(&self) -> bool {
        /// A spell that is further below its caster's level is outgrown.
        const LEVELS: i32 = 12;
        let mut spells = self.catalogue.actives(self.class, self.level).into_iter().filter_map(|active| active.spell);
        self.class.is_mage() && spells.any(|spell| spell.magic_level + LEVELS >= self.level)
    }

    /// With no buffer, only those that its own class can cast.
    pub fn typical_buffs(&self, buffer: Buffer) -> Vec<SkillRef> {
        let wanted = match self.class.usual_weapon {
            _ if self.hunts_with_spells() => FOR_MAGES,
            WeaponKind::Bow => FOR_ARCHERS,
            _ => FOR_FIGHTERS,
        };
        let buffers = if buffer.exists { Buffers::Everything } else { Buffers::Classes(Vec::new()) };
        let offers = best_buffs::offers(self, &buffers, false);
        let best_like = |id: &i32| {
            let skill = self.catalogue.skill(SkillId(*id))?;
            let wanted = Offer { skill, rank: skill.top_rank() };
            // An orc's chant, or a knight's aura, stands in for the buff that it does not stack with.
            let alike = offers
                .iter()
                .filter(|offer| offer.conflicts(&wanted) && (offer.skill.id == skill.id || !skill.self_only));
            alike.max_by_key(|offer| (offer.skill.id == skill.id, offer.rank.abnormal_level)).map(Offer::id)
        };
        wanted.iter().filter_map(best_like).take(buffer.slots).collect()
    }

    /// Those of its buffs that only another class can give.
    pub fn borrowed_buffs(&self) -> usize {
        let learnt = self.catalogue.learnt(self.class, self.level);
        let is_borrowed =
            |buff: &&SkillRef| self.takes_a_slot(**buff) && learnt.iter().all(|known| known.id != buff.id);
        self.buffs.iter().filter(is_borrowed).count()
    }
}
