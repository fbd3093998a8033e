//! The spells and curses that are on the whole party.

use super::value::Party;
use engine::input::{Group, Input};
use engine::{fields, home, text};

static BLESS: Input<bool> = Input::flag("bless", text!("Bless: +1 to hit and damage")).at(home!(Party.spells.bless));
static LEATHER_SKIN: Input<bool> =
    Input::flag("leather_skin", text!("Leather Skin: +1 AC")).at(home!(Party.spells.leather_skin));
static INVISIBILITY: Input<bool> =
    Input::flag("invisibility", text!("Invisibility: +3 AC")).at(home!(Party.spells.invisibility));
static POWER_SHIELD: Input<bool> =
    Input::flag("power_shield", text!("Power Shield: half damage")).at(home!(Party.spells.power_shield));
static SHIELD: Input<bool> = Input::flag("shield", text!("Shield: −8 from missiles")).at(home!(Party.spells.shield));
static CURSES: Input<i32> = Input::whole("curses", text!("Curses"), 0, 255, "0").at(home!(Party.spells.curses));

pub const GROUP: Group = Group::of(
    "mm1-spells",
    text!("Party spells and curses"),
    fields![BLESS, LEATHER_SKIN, INVISIBILITY, POWER_SHIELD, SHIELD, CURSES],
);
