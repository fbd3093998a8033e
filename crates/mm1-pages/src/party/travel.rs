//! How the party goes about a map.

use super::value::{Party, Travel};
use engine::input::{Group, Input};
use engine::{Say, fields, home, row, say, text};

static GUARD_DOG: Input<bool> =
    Input::flag("guard_dog", text!("Guard Dog: never surprised")).at(home!(Party.travel.guard_dog));
static OPEN_ROOM: Input<bool> =
    Input::flag("open_room", text!("Indoors, fight in open rooms, not corridors")).at(home!(Party.travel.open_room));

pub const GROUP: Group = Group::of("mm1-travel", text!("On the way"), fields![GUARD_DOG, OPEN_ROOM]);

pub(super) fn in_brief(travel: Travel) -> Say {
    Say::list(
        " · ",
        row![say!("never surprised").only_if(travel.guard_dog), say!("in open rooms").only_if(travel.open_room)],
    )
}
