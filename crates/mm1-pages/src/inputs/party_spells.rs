//! The spells and curses that are on the whole party.

use engine::input::{Group, Input};
use engine::{Inputs, fields, text};
use mm1::attack::PartySpells;

static BLESS: Input<bool> = Input::flag("bless", text!("Bless: +1 to hit and damage"));
static LEATHER_SKIN: Input<bool> = Input::flag("leather_skin", text!("Leather Skin: +1 AC"));
static INVISIBILITY: Input<bool> = Input::flag("invisibility", text!("Invisibility: +3 AC"));
static POWER_SHIELD: Input<bool> = Input::flag("power_shield", text!("Power Shield: half damage"));
static SHIELD: Input<bool> = Input::flag("shield", text!("Shield: −8 from missiles"));
static CURSES: Input<i32> = Input::whole("curses", text!("Curses"), 0, 255, "0");

pub const GROUP: Group = Group::new(
    text!("Party spells and curses"),
    fields![BLESS, LEATHER_SKIN, INVISIBILITY, POWER_SHIELD, SHIELD, CURSES],
)
.family("mm1-spells")
.folded();

pub fn read(inputs: &Inputs) -> PartySpells {
    PartySpells {
        bless: inputs.get(&BLESS),
        leather_skin: inputs.get(&LEATHER_SKIN),
        invisibility: inputs.get(&INVISIBILITY),
        power_shield: inputs.get(&POWER_SHIELD),
        shield: inputs.get(&SHIELD),
        curses: inputs.get(&CURSES),
    }
}
