//! Up to six characters, each under a prefix, with what each does in a fight.

use super::edit::PartyEdit;
use super::gear::GEAR;
use super::hero::{Action, Hero};
use super::lineup::{HEADER, cells};
use super::spell::{self, spell_input};
use super::stats::*;
use super::value::{MAX_BENCH, PREFIXES, Party};
use crate::names;
use engine::input::number::Range;
use engine::input::{Fields, Group, Home, Input, Optional};
use engine::{Inputs, Link, Say, Text, fields, formula, home, options, say, text};
use mm1::character::training::TOP_LEVEL;
use mm1::combat::spell::Spell;
use mm1::party::MAX_MEMBERS;

pub const PART: &str = "mm1-members";

pub static SIZE: Input<usize> =
    Input::count("size", text!("Characters"), 1, MAX_MEMBERS as i32, "1").at(home!(Party.size));
/// It is gone once the player has changed a member, so that no key input replaces what they made.
pub static TYPICAL: Optional<i32> = Input::whole("party_level", text!("Example party’s level"), 1, TOP_LEVEL, "")
    .written("1 to 200; with no members given, it makes a typical party of that level")
    .when(|inputs| inputs.is_example(PART) || inputs.thing::<Party>().typical_level().is_some())
    .or(|_, _| Say::Number(1.0))
    .at(home!(Party.typical))
    .edited(|inputs, level| inputs.apply(PartyEdit::Typical(level.unwrap_or(1))));

fn names_only_a_level(link: &Link) -> bool {
    link.get(TYPICAL.name).is_some() && link.get(SIZE.name).is_none() && link.scoped(PREFIXES[0]).parameters.is_empty()
}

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
.at(of_hero!(tactic))
.edited(|inputs, tactic| {
    let castable = inputs.get(&SPELL).filter(|spell| hero(inputs).class.school() == Some(spell.school));
    inputs.set(&TACTIC, tactic);
    inputs.set(&SPELL, castable);
    Say::Nothing
});
pub static SPELL: Optional<&Spell> = spell_input()
    .when(|inputs| inputs.get(&TACTIC) == Action::Cast)
    .or(|_, inputs| names::spell(spell::usual(&hero(inputs).character()).index))
    .at(of_hero!(spell));
pub static HEAL_BELOW: Input<i32> = Input::whole("heal_below", text!("Heal below, % of HP"), 1, 100, "40")
    .when(|inputs| inputs.get(&TACTIC) == Action::Heal)
    .at(of_hero!(heal_below));

static MEMBER: Fields = fields![
    NAME,
    CLASS,
    LEVEL,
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
    FULL_HP,
    FULL_SPELL_POINTS,
    XP,
    CONDITION,
    PURSE,
    RES_MAGIC,
    RES_FIRE,
    RES_COLD,
    RES_ELECTRICITY,
    RES_ACID,
    RES_FEAR,
    RES_POISON,
    RES_SLEEP,
];

pub const GROUPS: [Group; 1 + MAX_MEMBERS] = [
    Group { summary: Some(|_| Say::Nothing), ..Group::of(PART, text!("My party"), fields![SIZE, TYPICAL]) }.implied(
        |inputs, link| {
            if let Some(level) = inputs.get(&TYPICAL).filter(|_| names_only_a_level(link)) {
                inputs.apply(PartyEdit::Typical(level));
            }
        },
    ),
    member(1, text!("Character 1")),
    member(2, text!("Character 2")),
    member(3, text!("Character 3")),
    member(4, text!("Character 4")),
    member(5, text!("Character 5")),
    member(6, text!("Character 6")),
];

/// A page's groups: the party's, and then the rest.
macro_rules! with_party {
    ($($group:expr),* $(,)?) => {{
        use $crate::party::members::GROUPS;
        &[GROUPS[0], GROUPS[1], GROUPS[2], GROUPS[3], GROUPS[4], GROUPS[5], GROUPS[6], $($group),*]
    }};
}
pub(crate) use with_party;

/// Whether the player, or a link, has given a party. A link that names none leaves one blank member.
pub fn is_given(inputs: &Inputs) -> bool {
    !inputs.is_example(PART) && inputs.thing::<Party>().members() != [Hero::default()]
}

/// Whether a group of the party counts on a page about one character, which does without it unless it is given.
pub fn counts_if_given(group: &Group, inputs: &Inputs) -> bool {
    is_given(inputs) && (group.prefix.is_empty() || is_in_party(group, inputs))
}

/// A page's groups, and then the party's for when `$counts` holds.
macro_rules! and_party_when {
    ($counts:expr; $($group:expr),* $(,)?) => {{
        use $crate::party::members::GROUPS;
        &[
            $($group),*,
            GROUPS[0].when($counts),
            GROUPS[1].when($counts),
            GROUPS[2].when($counts),
            GROUPS[3].when($counts),
            GROUPS[4].when($counts),
            GROUPS[5].when($counts),
            GROUPS[6].when($counts),
        ]
    }};
}
pub(crate) use and_party_when;

fn is_in_party(group: &Group, inputs: &Inputs) -> bool {
    PREFIXES[..inputs.get(&SIZE)].contains(&group.prefix)
}

/// The group of the character at a place, from 1.
const fn member(place: usize, title: Text) -> Group {
    let summary = |inputs: &Inputs| {
        let cells = HEADER.into_iter().zip(cells(hero(inputs), inputs.thing::<Party>().rules));
        Say::list(
            " · ",
            [hero(inputs).title()]
                .into_iter()
                .chain(cells.map(|(title, cell)| formula!("{0}:\u{a0}{1}", title, cell)))
                .collect(),
        )
    };
    Group { summary: Some(summary), ..Group::of(PART, title, MEMBER).under(PREFIXES[place - 1]).when(is_in_party) }
}

/// The first member's parameters, in which a hero on the bench is spelled too.
static FIRST: [Group; 1] = [GROUPS[1]];

/// A hero who has no parameters in the page's link, as a query.
pub(super) fn spell_hero(hero: &Hero, inputs: &Inputs) -> String {
    let mut apart = inputs.clone();
    apart.thing_mut::<Party>().places[0] = hero.clone();
    // The class is always named, so that no query is empty.
    apart.write(&FIRST).scoped(PREFIXES[0]).with(CLASS.name, &CLASS.spell(&hero.class)).query()
}

pub(super) fn read_hero(query: &str, inputs: &Inputs) -> Result<Hero, Say> {
    let mut link = Link::default();
    link.merge(&Link::from_query(query), PREFIXES[0]);
    inputs.read_apart(&FIRST, &link).map(|apart| apart.thing::<Party>().places[0].clone())
}

/// Each hero's query, with bars between them.
static BENCH_INPUT: Input<String> = Input::text("bench", text!("At the inn")).at(Home {
    get: |inputs| {
        inputs.thing::<Party>().bench.iter().map(|hero| spell_hero(hero, inputs)).collect::<Vec<_>>().join("|")
    },
    set: |inputs, text| {
        let queries = text.split_terminator('|').take(MAX_BENCH);
        let bench = queries.map(|query| read_hero(query, inputs)).collect::<Result<_, _>>()?;
        inputs.thing_mut::<Party>().bench = bench;
        Ok(())
    },
});
pub(super) const BENCH: Group = Group::of("mm1-bench", text!("At the inn"), fields![BENCH_INPUT]);

pub static GOLD: Optional<f64> =
    Input::number("gold", text!("My gold"), Range { shorthand: true, ..Range::whole(0, i32::MAX) }, "")
        .or(|_, _| say!("not set"))
        .at(home!(Party.gold));
pub const GOLD_GROUP: Group = Group::of("mm1-gold", text!("The purse"), fields![GOLD]);
