//! The target as links and storage spell it.

use super::enemy::Enemy;
use super::monster::{self, CUSTOM_NAME, TargetMonster};
use super::value::{Target, TargetEdit};
use crate::catalogue;
use crate::character::build;
use crate::fights::stat_inputs::STATS;
use engine::input::{Choice, Group, Home, Input, Optional, Spelling};
use engine::text::ToSay;
use engine::{Inputs, Say, Text, fields, home, options, say, text};
use lineage2::catalogue::{Catalogue, Monster};
use lineage2::character::build::Build;
use lineage2::character::setting::Side;

pub const PART: &str = "l2-target";
pub const SIDE_PART: &str = "l2-side";
pub const TITLE: Text = text!(l2: "Target");

const CUSTOM: &str = "custom";
const USUAL_MONSTER: &str = "20651";
pub(super) const EXAMPLE: &str = "monster=20651";

/// Only a build can fight a player. Elsewhere the enemy is kept for later, and the monster counts.
pub fn faces_player(inputs: &Inputs) -> bool {
    inputs.thing::<Target>().enemy.is_some() && inputs.uses(build::PART)
}

pub fn is_olympiad(inputs: &Inputs) -> bool {
    inputs.uses(PART) && inputs.thing::<Target>().at_olympiad && faces_player(inputs)
}

/// The other player's build, if it counts.
pub fn enemy(inputs: &Inputs) -> Option<Build> {
    inputs.get(&ENEMY).filter(|_| faces_player(inputs)).map(|enemy| enemy.build)
}

fn monster(inputs: &Inputs) -> &TargetMonster {
    &inputs.thing::<Target>().monster
}

fn set_monster(inputs: &mut Inputs, listed: Option<&'static Monster>) -> Result<(), Say> {
    inputs.apply(TargetEdit::Monster(listed));
    Ok(())
}

/// `None` is a target that the player has made up.
pub static MONSTER: Input<Option<&Monster>> = {
    let spelling = Spelling {
        read: |id, inputs| if id == CUSTOM { Ok(None) } else { find_monster(id, inputs).map(Some) },
        write: |listed| listed.map_or(CUSTOM.to_owned(), |monster| monster.id.to_string()),
        describe: |listed, _| TargetMonster::new(*listed).name(),
    };
    Input::spelled("monster", text!("Monster"), spelling, CUSTOM)
        .picked(|inputs| {
            [vec![Choice::new(&CUSTOM, &CUSTOM_NAME, Say::Nothing)], monster::choices(inputs.catalogue())].concat()
        })
        .written("monster id, or `custom`")
        .when(|inputs| !faces_player(inputs))
        .at(Home { get: |inputs| monster(inputs).listed, set: set_monster })
        .edited(|inputs, listed| inputs.apply(TargetEdit::Monster(listed)))
};

/// The same monster, for a page that needs one from the tables. The example stands in for a made-up one.
pub static LISTED_MONSTER: Input<&Monster> = {
    let spelling = Spelling {
        read: find_monster,
        write: |monster| monster.id.to_string(),
        describe: |monster, _| monster::with_level(monster),
    };
    Input::spelled("monster", text!("Monster"), spelling, USUAL_MONSTER)
        .picked(|inputs| monster::choices(inputs.catalogue()))
        .written("monster id")
        .at(Home { get: listed_monster, set: |inputs, monster| set_monster(inputs, Some(monster)) })
        .edited(|inputs, monster| inputs.apply(TargetEdit::Monster(Some(monster))))
};

fn find_monster(id: &str, inputs: &Inputs) -> Result<&'static Monster, Say> {
    catalogue::by_id(id, inputs, Catalogue::monster)
}

fn listed_monster(inputs: &Inputs) -> &'static Monster {
    monster(inputs).listed.unwrap_or_else(|| find_monster(USUAL_MONSTER, inputs).expect("it is in the tables"))
}

/// A box that shows the monster's usual stat while it is empty.
macro_rules! stat {
    ($name:literal, $stat:ident) => {
        STATS
            .$stat
            .input($name, "")
            .or(|_, inputs| monster(inputs).usual_stats().$stat.to_say())
            .at(home!(Target.monster.edited_stats.$stat))
    };
}

static HP: Optional<i32> = stat!("target_hp", hp);
static PATK: Optional<i32> = stat!("target_patk", patk);
static MATK: Optional<i32> = stat!("target_matk", matk);
static PDEF: Optional<i32> = stat!("target_pdef", pdef);
static MDEF: Optional<i32> = stat!("target_mdef", mdef);
static ATK_SPD: Optional<i32> = stat!("target_atk_spd", atk_spd);
static CRIT: Optional<i32> = stat!("target_crit", crit);
static ACCURACY: Optional<i32> = stat!("target_accuracy", accuracy);
static EVASION: Optional<i32> = stat!("target_evasion", evasion);
static SPREAD: Optional<i32> = stat!("target_spread", spread);
static LEVEL: Optional<i32> = Input::whole("target_level", text!("Level"), 1, 130, "")
    .or(|_, inputs| monster(inputs).listed.map_or(say!("unknown"), |monster| monster.level.to_say()))
    .at(home!(Target.monster.edited_level));

/// A link spells the whole build, even a saved one: whoever opens the link has not saved it.
pub static ENEMY: Optional<Enemy> = {
    let spelling = Spelling {
        read: Enemy::read,
        write: |enemy| enemy.query.clone(),
        describe: |enemy, _| build::introduce(&enemy.build),
    };
    Input::spelled("enemy", text!("Link to another player’s build"), spelling, "")
        .written("another build’s query, percent-encoded, with its `rotation` and [shots](#l2-shots)")
        .optional()
        .when(|inputs| inputs.uses(build::PART))
        .at(Home {
            get: |inputs| inputs.thing::<Target>().enemy.as_ref().map(|enemy| enemy.up_to_date(inputs)),
            set: |inputs, enemy| {
                inputs.thing_mut::<Target>().enemy = enemy;
                Ok(())
            },
        })
};

static ENEMY_IS_SAVED: Input<bool> = Input::flag("enemy_is_saved", Text("")).at(Home {
    get: |inputs| inputs.thing::<Target>().enemy.as_ref().is_some_and(|enemy| enemy.is_saved),
    set: |inputs, is_saved| {
        if let Some(enemy) = &mut inputs.thing_mut::<Target>().enemy {
            enemy.is_saved = is_saved;
        }
        Ok(())
    },
});

pub static OLYMPIAD: Input<bool> = Input::flag("olympiad", text!("Olympiad"))
    .hint(text!("Each side keeps its own class’s buffs, and gets Wind Walk 2 and, unless a mage, Haste 1."))
    .when(faces_player)
    .at(home!(Target.at_olympiad));

pub static SIDE: Input<Side> = Input::choice(
    "side",
    text!("You stand"),
    options![
        ("front", Side::Front, text!("In front")),
        ("side", Side::Flank, text!("At the side")),
        ("behind", Side::Behind, text!("Behind")),
    ],
)
.at(home!(Target.side));

/// A page with a whole target has `WHOM`, `SIDE_GROUP` and `EDITED_STATS`. A hunt has only `SIDE_GROUP`.
pub const WHOM: Group = Group::of(PART, TITLE, fields![MONSTER, ENEMY, OLYMPIAD]);
pub const SIDE_GROUP: Group = Group::of(SIDE_PART, TITLE, fields![SIDE]);
pub const EDITED_STATS: Group = Group::of(
    PART,
    text!("The target’s stats"),
    fields![HP, PDEF, EVASION, MDEF, PATK, ACCURACY, CRIT, ATK_SPD, SPREAD, MATK, LEVEL],
)
.when(|_, inputs| !faces_player(inputs));
/// For a page about the monster itself.
pub const ONLY_MONSTER: Group = Group::of(PART, TITLE, fields![LISTED_MONSTER]);
pub(super) const ONLY_STORED: Group = Group::of(PART, TITLE, fields![ENEMY_IS_SAVED]);
