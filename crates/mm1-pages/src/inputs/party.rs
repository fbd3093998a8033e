//! Up to six characters, each under a prefix, with what each does in a fight.

use super::spell::spell_input;
use super::stats::{self, *};
use engine::input::{Field, Group, Input};
use engine::shelf::NAME;
use engine::{Inputs, Link, Text, fields, options, text};
use mm1::party::{MAX_MEMBERS, Member, Tactic};
use mm1::rules::Rules;
use mm1::spell::Spell;

const PREFIXES: [&str; MAX_MEMBERS] = ["c1_", "c2_", "c3_", "c4_", "c5_", "c6_"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Melee,
    Shoot,
    Cast,
}

pub static SIZE: Input<usize> = Input::count("size", text!("Characters"), 1, MAX_MEMBERS as i32, "1");
pub static TACTIC: Input<Action> = Input::choice(
    "tactic",
    text!("Tactic"),
    options![
        ("melee", Action::Melee, text!("Melee")),
        ("shoot", Action::Shoot, text!("Shoot")),
        ("cast", Action::Cast, text!("Cast")),
    ],
);
static SPELL: Input<&Spell> = spell_input().when(|link| TACTIC.peek(link) == Some(Action::Cast));

static MEMBER: &[&Field] = fields![
    NAME,
    CLASS,
    TACTIC,
    SPELL,
    LEVEL,
    HP,
    ARMOR,
    SPELL_POINTS,
    DIE,
    BONUS,
    MISSILE_DIE,
    MISSILE_BONUS,
    MIGHT,
    ACCURACY,
    SPEED,
    ENDURANCE,
    INTELLECT,
    PERSONALITY,
    LUCK,
    RES_MAGIC,
    RES_FIRE,
    RES_COLD,
    RES_ELECTRICITY,
    RES_ACID,
    RES_FEAR,
    RES_POISON,
    RES_SLEEP,
];

/// The group of the character at a place, from 1.
pub const fn member(place: usize, title: Text) -> Group {
    let in_party = |group: &Group, link: &Link| place_of(group.prefix) <= SIZE.peek(link);
    Group { prefix: PREFIXES[place - 1], ..Group::new(title, MEMBER).folded().when(in_party) }
}

/// From 1.
fn place_of(prefix: &str) -> Option<usize> {
    PREFIXES.iter().position(|own| *own == prefix).map(|index| index + 1)
}

/// Grows the party to include the place that a character was just put in.
pub fn make_room(link: &mut Link, prefix: &str) {
    if let Some(place) = place_of(prefix).filter(|&place| Some(place) > SIZE.peek(link)) {
        link.put(&SIZE, place as i32);
    }
}

/// The inputs of each character who is in the party.
pub fn members(inputs: &Inputs) -> Vec<Inputs> {
    PREFIXES.into_iter().take(inputs.get(&SIZE)).map(|prefix| inputs.scoped(prefix)).collect()
}

pub fn read_member(own: &Inputs, rules: Rules) -> Member {
    let character = stats::read(own);
    let tactic = match own.get(&TACTIC) {
        Action::Melee => Tactic::Melee,
        Action::Shoot => Tactic::Shoot,
        Action::Cast => Tactic::Cast(own.get(&SPELL)),
    };
    Member { spell_points: stats::spell_points(own, &character, rules), character, tactic }
}
