//! Up to six characters, each under a prefix, with what each does in a fight.

use super::condition::{self, CONDITION};
use super::gear::GEAR;
use super::hero::{Action, Hero};
use super::party_spells;
use super::spell::{self, spell_input};
use super::stats::{self, *};
use super::value::{MAX_BENCH, PREFIXES, Party, PartyEdit};
use crate::names;
use engine::input::number::Range;
use engine::input::{Fields, Group, Home, Input, Optional, Problem};
use engine::{Inputs, Link, Say, Text, fields, formula, home, options, row, say, text};
use mm1::party::{Battle, Ground, MAX_MEMBERS, Member, Tactic};
use mm1::rules::Rules;
use mm1::spell::Spell;
use mm1::training::TOP_LEVEL;

pub const PART: &str = stats::MEMBERS;

pub static SIZE: Input<usize> =
    Input::count("size", text!("Characters"), 1, MAX_MEMBERS as i32, "1").at(home!(Party.size));
/// A player's own party never shows it, so that no slip of a finger replaces that.
pub static TYPICAL: Optional<i32> = Input::whole("party_level", text!("Example party’s level"), 1, TOP_LEVEL, "")
    .written("1 to 200; with no members given, it makes a typical party of that level")
    .when(|inputs| inputs.is_example(PART) || inputs.get(&TYPICAL).is_some())
    .or(|_, _| Say::Number(1.0))
    .at(home!(Party.typical))
    .edited(|inputs, level| inputs.apply(PartyEdit::Typical(level.unwrap_or(1))));

fn names_only_a_level(link: &Link) -> bool {
    link.get(TYPICAL.name).is_some() && link.get(SIZE.name).is_none() && link.scoped(PREFIXES[0]).parameters.is_empty()
}

/// A link's own gold stays.
fn make_typical(inputs: &mut Inputs, level: i32) {
    let gold = inputs.thing::<Party>().gold;
    inputs.apply(PartyEdit::Typical(level));
    inputs.thing_mut::<Party>().gold = gold;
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
    let own_spell = inputs.get(&SPELL).filter(|spell| hero(inputs).class.school() == Some(spell.school));
    inputs.set(&TACTIC, tactic);
    inputs.set(&SPELL, own_spell);
    Say::Nothing
});
pub static SPELL: Optional<&Spell> = spell_input()
    .when(|inputs| inputs.get(&TACTIC) == Action::Cast)
    .or(|_, inputs| names::spell(spell::usual(&stats::read(inputs)).index))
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
                make_typical(inputs, level);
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

/// A page's groups: the party's, and then its own.
macro_rules! with_party {
    ($($own:expr),* $(,)?) => {{
        use $crate::party::members::GROUPS;
        &[GROUPS[0], GROUPS[1], GROUPS[2], GROUPS[3], GROUPS[4], GROUPS[5], GROUPS[6], $($own),*]
    }};
}
pub(crate) use with_party;

/// The group of the character at a place, from 1.
const fn member(place: usize, title: Text) -> Group {
    let in_party = |group: &Group, inputs: &Inputs| PREFIXES[..inputs.get(&SIZE)].contains(&group.prefix);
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
    Group { summary: Some(summary), ..Group::of(PART, title, MEMBER).under(PREFIXES[place - 1]).when(in_party) }
}

/// The first member's parameters, in which a hero on the bench is spelled too.
static FIRST: [Group; 1] = [GROUPS[1]];

/// Each hero's query, with bars between them.
static BENCH_INPUT: Input<String> = Input::text("bench", text!("At the inn")).at(Home {
    get: |inputs| {
        let query = |hero: &Hero| {
            let mut apart = inputs.clone();
            apart.thing_mut::<Party>().places[0] = hero.clone();
            apart.write(&FIRST).scoped(PREFIXES[0]).with(CLASS.name, &CLASS.spell(&hero.class)).query()
        };
        inputs.thing::<Party>().bench.iter().map(query).collect::<Vec<_>>().join("|")
    },
    set: |inputs, text| {
        let hero = |query: &str| {
            let mut link = Link::default();
            link.merge(&Link::from_query(query), PREFIXES[0]);
            inputs.read_apart(&FIRST, &link).map(|apart| apart.thing::<Party>().places[0].clone())
        };
        let bench = text.split_terminator('|').take(MAX_BENCH).map(hero).collect::<Result<_, _>>()?;
        inputs.thing_mut::<Party>().bench = bench;
        Ok(())
    },
});
pub(super) const BENCH: Group = Group::of("mm1-bench", text!("At the inn"), fields![BENCH_INPUT]);

pub static GOLD: Optional<f64> =
    Input::number("gold", text!("My gold"), Range { shorthand: true, ..Range::whole(0, i32::MAX) }, "")
        .or(|_, _| say!("not set"))
        .at(home!(Party.gold));
pub const GOLD_GROUP: Group = Group::of("mm1-gold", text!("My gold"), fields![GOLD]);

/// The inputs of each member who fights: not of the dead, the stoned or the eradicated.
pub fn members(inputs: &Inputs) -> Vec<Inputs> {
    let all = PREFIXES.into_iter().take(inputs.get(&SIZE)).map(|prefix| inputs.scoped(prefix));
    all.filter(|own| !hero(own).ailments.is_lost()).collect()
}

pub fn check(inputs: &Inputs) -> Result<(), Problem> {
    let nobody = CONDITION.problem(say!("nobody in the party is alive."));
    if members(inputs).is_empty() {
        Err(Problem { parameter: [PREFIXES[0], CONDITION.name].concat(), ..nobody })
    } else {
        Ok(())
    }
}

pub fn highest_level(inputs: &Inputs) -> i32 {
    inputs.thing::<Party>().members().iter().map(|hero| hero.level).max().unwrap_or(1)
}

/// Who is left out, and why.
pub fn lost(inputs: &Inputs) -> Say {
    let lost = inputs.thing::<Party>().members().iter().filter(|hero| hero.ailments.is_lost());
    let names = Say::list(", ", lost.map(|hero| hero.title().aside(condition::of(hero))).collect());
    say!("Not fighting, and not counted in an encounter’s size: {0}.", names).only_if(!names.is_nothing())
}

pub fn fighting(hero: &Hero, rules: Rules) -> Member {
    let mut character = hero.rested().character();
    // Only one who is told to shoot borrows the melee weapon's dice for that.
    if hero.tactic != Action::Shoot {
        character.missile.die = hero.missile_die.unwrap_or(0);
    }
    let spell_points = hero.spell_points.unwrap_or_else(|| character.spell_points(rules));
    let tactic = match hero.tactic {
        Action::Melee => Tactic::Melee,
        Action::Shoot => Tactic::Shoot,
        Action::Cast => Tactic::Cast(hero.spell.unwrap_or_else(|| spell::usual(&character))),
        Action::Heal => Tactic::Heal(hero.heal_below),
        Action::Auto => Tactic::suiting(&character, spell_points),
    };
    Member {
        wounds: character.hp - hero.hp,
        ailments: hero.ailments,
        adapts: hero.tactic == Action::Auto,
        ..Member::new(character, tactic, spell_points)
    }
}

/// The party on some ground, as it is now, with no monsters yet.
pub fn read(inputs: &Inputs, ground: Ground, rules: Rules) -> Battle {
    Battle {
        members: members(inputs).iter().map(|own| fighting(hero(own), rules)).collect(),
        monsters: Vec::new(),
        spells: party_spells::read(inputs),
        ground,
        surprised: false,
        rules,
    }
}

/// The same after a rest.
pub fn rested(inputs: &Inputs, ground: Ground, rules: Rules) -> Battle {
    let members = members(inputs).iter().map(|own| fighting(&hero(own).rested(), rules)).collect();
    Battle { members, ..read(inputs, ground, rules) }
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
    hero(own).title()
}

/// Its place in the party, from 1.
pub fn number(own: &Inputs) -> usize {
    PREFIXES.iter().position(|prefix| *prefix == own.scope()).unwrap_or(0) + 1
}

pub fn title(own: &Inputs) -> Say {
    formula!("{0}. {1}", number(own), name(own))
}

/// The columns of the party's table, after the name.
pub const HEADER: [Text; 4] = [text!("Lv"), text!("HP"), text!("AC"), text!("Tactic")];

pub fn cells(hero: &Hero, rules: Rules) -> Vec<Say> {
    let Member { character, tactic, .. } = fighting(hero, rules);
    row![character.level, hero.hp, character.ac(rules), tactic_name(tactic)]
}
