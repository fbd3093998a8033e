//! `mm1/locks`: doors, chests, traps and the tavern.

use crate::combat::gauges;
use crate::dice::dice;
use crate::names;
use crate::party::members::{self, and_party_when};
use crate::party::{self, Hero, Party, Who, character, rule_set, specialists, stats};
use crate::rules::comparison::RuleSets;
use engine::input::{Choice, Group, Input, Optional, Spelling};
use engine::report::{Figure, Table};
use engine::text::ToSay;
use engine::{Answer, Calculator, Context, Inputs, Report, Say, Text, fields, formula, paced, row, say, text};
use mm1::attribute::Attribute;
use mm1::character::{Character, Thievery};
use mm1::dungeons::locks::{self, chance};
use mm1::dungeons::map::{MAPS, Map};
use mm1::rules::Rules;
use std::rc::Rc;

/// Stands in for a party that is not given.
const USUAL_MIGHT: i32 = 70;

static TOOLS: Input<bool> = Input::flag("tools", text!("Robber’s Tools (+20)"));
static LOCK: Input<i32> = Input::whole("lock", text!("Lock level"), 0, 20, "1");
static BASH: Input<i32> = Input::whole("bash", text!("Door strength"), 0, 255, "80");
static PARTY_MIGHT: Optional<i32> = Input::whole("party_might", text!("Party’s total Might"), 0, 1530, "")
    .written("0 to 1530; if empty, the members’ total, or 70 with no party")
    .or(|_, inputs| members_might(inputs).to_say());
static CONTAINER: Input<i32> =
    Input::whole("container", text!("Container"), 0, 10, "0").hint(text!("From 0, a sack, to 10, a black box."));
static DRINK: Input<i32> = Input::whole("drink", text!("Drinks in the tavern"), 1, 255, "3");
/// Only fills in the lock and the door's strength.
static MAP: Input<String> = {
    let spelling = Spelling {
        read: |file, _| Ok(file.to_owned()),
        write: String::clone,
        describe: |file, inputs| map_name(file, inputs),
    };
    Input::spelled("map", text!("Doors of a map"), spelling, "")
        .picked(|_| maps())
        .written("form only: fills in `lock` and `bash`")
        .used_on(&[])
        .edited(choose_map)
};

fn members_might(inputs: &Inputs) -> i32 {
    if members::is_given(inputs) { inputs.thing::<Party>().might() } else { USUAL_MIGHT }
}

fn party_counts(group: &Group, inputs: &Inputs) -> bool {
    members::counts_if_given(group, inputs) && inputs.get(&PARTY_MIGHT).is_none()
}

/// A map is named only while the lock and the door's strength are as it has them.
fn map_name(file: &str, inputs: &Inputs) -> Say {
    match Map::find(file) {
        _ if file.is_empty() => Say::Nothing,
        Some(map) if inputs.get(&LOCK) == map.lock_level && inputs.get(&BASH) == map.bash_value => names::map(map),
        _ => say!("Choose…"),
    }
}

fn maps() -> Vec<Choice> {
    let doors = |map: &Map| say!("lock {0}, strength {1}", map.lock_level, map.bash_value);
    MAPS.iter().map(|map| Choice::new(&map.file, &names::map(map), doors(map))).collect()
}

fn choose_map(inputs: &mut Inputs, file: String) -> Say {
    if let Some(map) = Map::find(&file) {
        inputs.set(&LOCK, map.lock_level);
        inputs.set(&BASH, map.bash_value);
    }
    inputs.set(&MAP, file);
    Say::Nothing
}

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/locks",
    title: text!("Locks"),
    blurb: text!("Picking, bashing, traps, and one more drink."),
    things: &[&party::THING],
    groups: and_party_when![party_counts;
        rule_set::GROUP,
        Group::new(
            text!("Door, chest and tavern"),
            fields![MAP, LOCK, BASH, PARTY_MIGHT, DRINK, CONTAINER, TOOLS, specialists::ROBBERS],
        ),
        character::CHOICE,
        character::MAIN,
        character::DEFENCES,
        character::EQUIPMENT,
    ],
    key_inputs: fields![MAP, stats::CLASS, stats::LEVEL, specialists::ROBBERS],
    // The usual example, a knight, picks no locks. This is a typical robber.
    example: "class=robber&level=4&hp=26&armor=4&die=8&gear=11,124&missile_die=0&missile_bonus=0&\
              might=14&accuracy=14&speed=14&endurance=14&intellect=14&personality=14&luck=14",
    run: paced!(run),
};

fn trap_figures(prefix: &str, hero: &Character, tier: i32, rules: Rules) -> Vec<Figure> {
    let damage = locks::trap_damage(hero, tier, rules);
    let (mean, fall) = if prefix == "door" {
        (text!("A door’s trap: mean damage"), text!("A door’s trap brings you down"))
    } else {
        (text!("A chest’s trap: mean damage"), text!("A chest’s trap brings you down"))
    };
    vec![
        Figure::new(&[prefix, "_trap_mean"].concat(), &mean, &damage.mean()),
        Figure::new(&[prefix, "_trap_fall"].concat(), &fall, &damage.at_least(hero.hp as usize)),
    ]
}

struct Question {
    hero: Hero,
    rules: Rules,
    has_tools: bool,
    lock: i32,
    door_strength: i32,
    party_might: i32,
    container: i32,
    drinks: i32,
}

impl Question {
    fn read(inputs: &Inputs) -> Self {
        let party = inputs.thing::<Party>();
        let hero = party.hero(Who::Chosen);
        Self {
            hero: hero.clone(),
            rules: party.rules,
            has_tools: inputs.get(&TOOLS) || hero.has_tools(),
            lock: inputs.get(&LOCK),
            door_strength: inputs.get(&BASH),
            party_might: inputs.get(&PARTY_MIGHT).unwrap_or_else(|| members_might(inputs)),
            container: inputs.get(&CONTAINER),
            drinks: inputs.get(&DRINK),
        }
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let question = Question::read(&inputs);
    if context.gauging {
        return Ok(gauges::against_peers(&question.hero.character(), question.rules, &context.pace).await);
    }
    answer(&question, &context)
}

fn answer(question: &Question, context: &Context) -> Answer {
    let Question { rules, lock, container, drinks, .. } = *question;
    let hero = question.hero.character();
    let mut sets = RuleSets::new(rules, context);
    let mut report = Report::default();
    let terms = Thievery::new(hero.class, hero.level, question.has_tools);
    let by_level = terms.total();
    let thievery = question.hero.thievery.unwrap_or(by_level);
    let endurance = hero.attribute(Attribute::Endurance);
    let bash = |rules: Rules| rules.bash(question.party_might, question.door_strength);
    let door = text!("Pick the door");
    let chest = text!("Pick a chest");
    let bashing = text!("Bash the door");
    let luck = text!("Luck halves a trap");
    let sober = text!("Sober after this drink");

    report.headline = sets.figures(&|rules| {
        vec![
            Figure::new("door", &door, &chance(rules.door(thievery, lock))),
            Figure::new("chest", &chest, &chance(rules.chest(thievery))),
            bash(rules).map_or(
                Figure::new("", &bashing, &"—").noted(say!("the guide gives no formula")),
                |fraction| {
                    Figure::new("bash", &bashing, &chance(fraction))
                        .noted(say!("the party’s Might is {0}", question.party_might))
                },
            ),
        ]
    });
    report.warn(
        say!(
            "Thievery is {0}, as typed or read from the roster, so level and tools do not change it. Clear it under \
             “Gear and more” to use {1}.",
            thievery,
            by_level
        )
        .only_if(thievery != by_level),
    );
    report.figures(
        text!("Thievery and traps"),
        sets.figures(&|rules| {
            let skills = [
                Figure::new("thievery", &text!("Thievery"), &thievery),
                Figure::new("trap_luck", &luck, &chance(locks::trap_luck(&hero, rules))),
            ];
            skills
                .into_iter()
                .chain(trap_figures("door", &hero, lock, rules))
                .chain(trap_figures("chest", &hero, container, rules))
                .collect()
        }),
    );
    for (id, title, tier) in
        [("door_trap", text!("A door’s trap"), lock), ("chest_trap", text!("A chest’s trap"), container)]
    {
        report.chart(sets.chart(id, title, text!("Damage"), &locks::trap_damage(&hero, tier, rules)));
        let base = locks::trap_base(tier) as i32;
        report.step(
            title,
            say!(
                "({0}) ÷ {1}; then Luck, then resistance against {2} of the {3} kinds of trap",
                dice(1, base, base),
                rules.trap_divisor(),
                locks::TYPED_TRAPS.len(),
                locks::TRAPS
            ),
        );
    }
    let evening = text!("Sober all evening");
    report.figures(
        text!("The tavern"),
        sets.figures(&|rules| {
            vec![
                Figure::new("sober", &sober, &chance(rules.sober(endurance, drinks))),
                Figure::new("sober_evening", &evening, &locks::sober_evening(endurance, drinks, rules)),
            ]
        }),
    );
    let mut table = Table::new("tavern", &text!("Drink by drink"), row![text!("Drink"), sober, evening]);
    table.folded = true;
    for drink in 1..=drinks.max(8) {
        let each = chance(rules.sober(endurance, drink));
        table.push(row![drink, each, locks::sober_evening(endurance, drink, rules)]);
        table.mark_row(drink == drinks, false);
    }
    report.table(table);
    sets.explain(&mut report);

    let mut fraction = |label: Text, (part, whole)| {
        report.step(label, formula!("{0} / {1} → {2}", part, whole, chance((part, whole))))
    };
    fraction(door, rules.door(thievery, lock));
    fraction(chest, rules.chest(thievery));
    if let Some(bash) = bash(rules) {
        fraction(bashing, bash);
    }
    fraction(luck, locks::trap_luck(&hero, rules));
    fraction(sober, rules.sober(endurance, drinks));
    let worked_out = say!(
        "{0} for the class + {1} × {2} + {3} for tools = {4}",
        terms.class,
        terms.per_level,
        terms.levels_gained,
        terms.tools,
        by_level
    );
    let typed = say!("{0}, as typed or read from the roster", thievery);
    report.step(text!("Thievery"), if thievery == by_level { worked_out } else { typed });
    Ok(report)
}
