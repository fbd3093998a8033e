//! Up to six characters, each under a prefix, with what each does in a fight.

use super::gear::GEAR;
use super::outfitter::OFFER;
use super::spell::{self, spell_input};
use super::stats::{self, *};
use super::{character, party_spells, rule_set};
use crate::names;
use engine::input::{Field, Group, Input, Optional};
use engine::shelf::NAME;
use engine::team::{Row, Team};
use engine::{Inputs, Link, Say, Text, fields, formula, options, row, say, text};
use mm1::character::Character;
use mm1::party::{Battle, Ground, MAX_MEMBERS, Member, Tactic};
use mm1::rules::Rules;
use mm1::spell::Spell;

pub const FAMILY: &str = "mm1-party";
const PREFIXES: [&str; MAX_MEMBERS] = ["c1_", "c2_", "c3_", "c4_", "c5_", "c6_"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Melee,
    Shoot,
    Cast,
    Heal,
    /// Whichever suits the class.
    Auto,
}

pub static SIZE: Input<usize> = Input::count("size", text!("Characters"), 1, MAX_MEMBERS as i32, "1");
pub static TACTIC: Input<Action> = Input::choice(
    "tactic",
    text!("Tactic"),
    options![
        ("melee", Action::Melee, text!("Melee")),
        ("shoot", Action::Shoot, text!("Shoot")),
        ("cast", Action::Cast, text!("Cast")),
        ("heal", Action::Heal, text!("Heal")),
        ("auto", Action::Auto, text!("By class")),
    ],
)
.then(drop_foreign_spell);
static SPELL: Optional<&Spell> = spell_input()
    .when(|link| TACTIC.peek(link) == Some(Action::Cast))
    .or(|_, link| formula!("{0}", spell::usual(&caster(link)).index));
static HEAL_BELOW: Input<i32> = Input::whole("heal_below", text!("Heal below, % of HP"), 1, 100, "40")
    .when(|link| TACTIC.peek(link) == Some(Action::Heal));

fn caster(link: &Link) -> Character {
    stats::read(&Inputs::so_far(&[Group::new(Text(""), MEMBER)], link))
}

/// A spell that is left from another class would only be refused.
fn drop_foreign_spell(link: &mut Link) {
    let foreign =
        SPELL.peek(link).zip(CLASS.peek(link)).is_some_and(|(spell, class)| class.school() != Some(spell.school));
    if foreign && TACTIC.peek(link) == Some(Action::Cast) {
        link.set(SPELL.name, "");
    }
}

pub static TEAM: Team = Team {
    title: text!("My party"),
    route: "mm1/party",
    size: &SIZE,
    prefixes: &PREFIXES,
    header: &[text!("Lv"), HP.field.label, text!("AC"), TACTIC.field.label],
    row: table_row,
};

/// One of each class at level 1, with clubs, and more of a query after them.
macro_rules! example {
    ($rest:literal) => {
        concat!(
            "size=6&c1_might=16&c1_hp=13&c1_die=3&c1_armor=1&c2_class=paladin&c2_might=15&c2_hp=11&c2_die=3&\
             c3_class=archer&c3_accuracy=16&c3_hp=10&c3_die=3&c4_class=robber&c4_speed=15&c4_hp=8&c4_die=3&\
             c5_class=cleric&c5_personality=15&c5_hp=8&c5_die=3&c6_class=sorcerer&c6_intellect=17&c6_hp=6&c6_die=3&\
             c1_missile_die=0&c2_missile_die=0&c3_missile_die=4&c4_missile_die=0&c5_missile_die=0&c6_missile_die=0&\
             c1_tactic=auto&c2_tactic=auto&c3_tactic=auto&c4_tactic=auto&c5_tactic=auto&c6_tactic=auto&",
            $rest
        )
    };
}
pub(crate) use example;

static MEMBER: &[&Field] = fields![
    NAME,
    CLASS,
    LEVEL,
    OFFER,
    HP,
    ARMOR,
    TACTIC,
    SPELL_POINTS,
    SPELL,
    HEAL_BELOW,
    GEAR,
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
    THIEVERY,
    RES_MAGIC,
    RES_FIRE,
    RES_COLD,
    RES_ELECTRICITY,
    RES_ACID,
    RES_FEAR,
    RES_POISON,
    RES_SLEEP,
];

pub const GROUP: Group = Group::new(TEAM.title, fields![SIZE]).family(FAMILY).shelf(&character::SHELF);
pub const MEMBERS: [Group; MAX_MEMBERS] = [
    member(1, text!("Character 1")),
    member(2, text!("Character 2")),
    member(3, text!("Character 3")),
    member(4, text!("Character 4")),
    member(5, text!("Character 5")),
    member(6, text!("Character 6")),
];

/// A page's groups: the party's, and then its own.
macro_rules! with_party {
    ($($own:expr),* $(,)?) => {{
        use $crate::inputs::party::{GROUP, MEMBERS};
        &[GROUP, MEMBERS[0], MEMBERS[1], MEMBERS[2], MEMBERS[3], MEMBERS[4], MEMBERS[5], $($own),*]
    }};
}
pub(crate) use with_party;

/// The group of the character at a place, from 1.
const fn member(place: usize, title: Text) -> Group {
    let in_party = |group: &Group, link: &Link| place_of(group.prefix) <= SIZE.peek(link);
    Group { prefix: PREFIXES[place - 1], ..Group::new(title, MEMBER).family(FAMILY).folded().when(in_party) }
}

/// From 1.
fn place_of(prefix: &str) -> Option<usize> {
    PREFIXES.iter().position(|own| *own == prefix).map(|index| index + 1)
}

/// Grows the party to include the place that a character was just put in, and drops the last one's tactic there.
pub fn make_room(link: &mut Link, prefix: &str) {
    let Some(place) = place_of(prefix) else { return };
    if Some(place) > SIZE.peek(link) {
        link.put(&SIZE, place as i32);
    }
    let tactic = Link::default().with(TACTIC.name, TACTIC.key_of(Action::Auto)).with(SPELL.name, "");
    link.merge(&tactic.with(HEAL_BELOW.name, HEAL_BELOW.default), prefix);
}

/// The inputs of each character who is in the party.
pub fn members(inputs: &Inputs) -> Vec<Inputs> {
    PREFIXES.into_iter().take(inputs.get(&SIZE)).map(|prefix| inputs.scoped(prefix)).collect()
}

pub fn read_member(own: &Inputs, rules: Rules) -> Member {
    let character = stats::read(own);
    let spell_points = stats::spell_points(own, &character, rules);
    let tactic = match own.get(&TACTIC) {
        Action::Melee => Tactic::Melee,
        Action::Shoot => Tactic::Shoot,
        Action::Cast => Tactic::Cast(own.get(&SPELL).unwrap_or_else(|| spell::usual(&character))),
        Action::Heal => Tactic::Heal(own.get(&HEAL_BELOW)),
        Action::Auto => {
            let mut armed = character.clone();
            // Only a missile weapon that was given is one to choose.
            armed.missile.die = own.get(&MISSILE_DIE).unwrap_or(0);
            Tactic::suiting(&armed, spell_points)
        }
    };
    Member { spell_points, character, tactic }
}

/// The party on some ground, with no monsters yet.
pub fn read(inputs: &Inputs, ground: Ground, rules: Rules) -> Battle {
    Battle {
        members: members(inputs).iter().map(|own| read_member(own, rules)).collect(),
        monsters: Vec::new(),
        spells: party_spells::read(inputs),
        ground,
        surprised: false,
        rules,
    }
}

pub fn tactic_name(tactic: Tactic) -> Say {
    match tactic {
        Tactic::Melee => Say::Text(TACTIC.label_of(Action::Melee)),
        Tactic::Shoot => Say::Text(TACTIC.label_of(Action::Shoot)),
        Tactic::Cast(spell) => names::spell(spell.index),
        Tactic::Heal(below) => say!("Heal below {0}", Say::Percent(below.into())),
    }
}

/// The name, or else the class.
pub fn name(own: &Inputs) -> Say {
    own.described(if own.get(&NAME).is_empty() { &CLASS } else { &NAME })
}

pub fn title(own: &Inputs, place: usize) -> Say {
    formula!("{0}. {1}", place + 1, name(own))
}

fn table_row(link: &Link, prefix: &str) -> Row {
    let rules = rule_set::chosen(link);
    let own = Inputs::so_far(&[Group::new(Text(""), MEMBER)], &link.scoped(prefix));
    let Member { character, tactic, .. } = read_member(&own, rules);
    Row {
        kind: own.described(&CLASS),
        cells: row![character.level, character.hp, character.ac(rules), tactic_name(tactic)],
    }
}
