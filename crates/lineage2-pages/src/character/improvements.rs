//! Changes to a build that may be worth making. A page tries each, and names those that help.

use super::build::{POTIONS, ROTATION, SKILLS, SOULSHOTS, SPIRITSHOTS};
use crate::world::item_link;
use engine::{Link, Say, say};
use lineage2::catalogue::Grade;
use lineage2::character::build::{Build, Hunt};
use lineage2::character::gear::Gear;
use lineage2::character::outfit::usual_shots;
use lineage2::character::shots::{Shots, Spiritshots};
use lineage2::character::typical_buffs::Buffer;

pub struct Improvement {
    /// A link that makes the change, or leads to the item.
    pub name: Say,
    pub build: Build,
}

fn with_shots(name: Say, shots: Shots, build: &Build, route: &str) -> Improvement {
    let link = Link::new(route)
        .with(SOULSHOTS.name, &SOULSHOTS.spell(&shots.soulshots))
        .with(SPIRITSHOTS.name, &SPIRITSHOTS.spell(&shots.spiritshots));
    let shots = Shots { charges: build.shots.charges, ..shots };
    Improvement { name: name.linked(&link.to_string()), build: Build { shots, ..build.clone() } }
}

/// The class's usual weapon of the highest grade that the level allows, if that is not the grade that it has.
fn next_weapon(build: &Build) -> Option<Improvement> {
    let is_due = build.gear.weapon.is_none_or(|weapon| weapon.grade != build.grade());
    let weapon = build.catalogue.usual_weapon(build.class, build.grade()).filter(|_| is_due)?;
    let mut gear = Gear { enchant: 0, ..build.gear.clone() };
    gear.put_on(weapon.id, build.catalogue);
    let name = Say::Names(weapon.name, weapon.name_ru).linked(&item_link(weapon.id, 1.0));
    let name =
        if weapon.grade == Grade::None { name } else { say!("a grade {0} weapon, {1}", weapon.grade.key(), name) };
    Some(Improvement { name, build: Build { gear, ..build.clone() } })
}

pub fn for_a_fight(build: &Build, buffer: Buffer, route: &str) -> Vec<Improvement> {
    let setting =
        |name: Say, parameter: &str, value: String| name.linked(&Link::new(route).with(parameter, &value).to_string());
    let kept = build.buffs.iter().copied().filter(|buff| !build.takes_a_slot(*buff));
    let buffs: Vec<_> = kept.chain(build.typical_buffs(buffer)).collect();
    let whose = if buffer.exists { say!("a buffer’s full set") } else { say!("your class’s own buffs") };
    let usual = usual_shots(build.class);
    let spiritshots = if usual.spiritshots == Spiritshots::None { build.shots.spiritshots } else { usual.spiritshots };
    let mut all = vec![
        Improvement {
            name: setting(whose, SKILLS.name, SKILLS.spell(&buffs)),
            build: Build { buffs, ..build.clone() },
        },
        Improvement {
            name: setting(say!("leaving the choice of skills to the app"), ROTATION.name, String::new()),
            build: Build { rotation: None, ..build.clone() },
        },
        with_shots(say!("using shots"), Shots { spiritshots, ..usual }, build, route),
    ];
    all.extend(next_weapon(build));
    all.retain(|improvement| improvement.build != *build);
    all
}

pub fn for_a_hunt(build: &Build, buffer: Buffer, route: &str) -> Vec<Improvement> {
    let link = Link::new(route).with(POTIONS.name, &POTIONS.spell(&true)).to_string();
    let hunt = Hunt { drinks_potions: true, ..build.hunt };
    let mut all = for_a_fight(build, buffer, route);
    all.push(Improvement { name: say!("healing potions").linked(&link), build: Build { hunt, ..build.clone() } });
    all.push(with_shots(say!("hunting without shots"), Shots::default(), build, route));
    all.retain(|improvement| improvement.build != *build);
    all
}
