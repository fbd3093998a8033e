//! `mm1/locks`: doors, chests, traps and the tavern.

use super::hero::{self, THIEVERY};
use super::rulesets::{self, Both};
use super::{WORDS, gear};
use crate::input::{Choice, Editor, Field, Group, Kind, Widget, fields};
use crate::job::{Answer, Desk, Run};
use crate::report::{Figure, Table};
use crate::text::{formula, row, word};
use crate::{Calculator, Link, Report, Say, Text, say, text};
use mm1::character::{Attribute, Character};
use mm1::locks::{self, Map, chance};
use mm1::rules::{Rule, Rules};

static TOOLS: Field = Field::flag("tools", text!("Robber’s Tools (+20)", "Отмычки (+20)"));
static LOCK: Field = Field::whole("lock", text!("Lock level", "Уровень замка"), 0, 20, "1");
static BASH: Field = Field::whole("bash", text!("Door strength", "Прочность двери"), 0, 255, "80");
static PARTY_MIGHT: Field =
    Field::whole("party_might", text!("Party’s total Might", "Сила всего отряда"), 0, 1530, "70");
static CONTAINER: Field = Field::whole("container", text!("Container", "Тип сундука"), 0, 10, "0")
    .hint(text!("From 0, a sack, to 10, a black box.", "От 0 (мешок) до 10 (чёрный ящик)."));
static DRINK: Field = Field::whole("drink", text!("Drinks in the tavern", "Кружек в трактире"), 1, 255, "3");
/// Only fills in the two inputs after it.
static MAP: Field = Field::new(
    "map",
    text!("Doors of a map", "Двери локации"),
    Kind::Custom(Editor {
        check: |_| Ok(String::new()),
        controls: |field, link| {
            let chosen = find_map(link.value(field))
                .filter(|map| (map.lock_level, map.bash_value) == (link.whole(&LOCK), link.whole(&BASH)));
            vec![field.part(
                "pick",
                &field.label,
                Widget::Pick(chosen.map_or(say!("Choose…", "Выберите…"), |map| map_name(&map))),
                "",
            )]
        },
        choices: |_, _| {
            locks::maps()
                .map(|map| {
                    Choice::new(
                        &map.file,
                        &map_name(&map),
                        say!("lock {0}, strength {1}", "замок {0}, прочность {1}", map.lock_level, map.bash_value),
                    )
                })
                .collect()
        },
        edit: |field, link, _, file| {
            if let Some(map) = find_map(file) {
                link.set(field.name, file);
                link.put(&LOCK, map.lock_level);
                link.put(&BASH, map.bash_value);
            }
        },
        ..Editor::PLAIN
    }),
    "",
);

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/locks",
    title: text!("Locks", "Замки"),
    blurb: text!("Picking, bashing, traps, and one more drink.", "Взлом, выбивание дверей, ловушки и ещё одна кружка."),
    groups: &[
        rulesets::GROUP,
        Group::new(
            text!("Door, chest and tavern", "Дверь, сундук и трактир"),
            fields![MAP, LOCK, BASH, PARTY_MIGHT, DRINK, CONTAINER, TOOLS],
        ),
        hero::MAIN,
        hero::DEFENCES,
        hero::EQUIPMENT,
    ],
    example: "class=robber&level=4&endurance=16&luck=15&hp=26&armor=4&die=6&lock=2&bash=96&drink=4&container=3",
    needs_catalogue: false,
    run: Run::Quick(run),
};

fn find_map(file: &str) -> Option<Map> {
    locks::maps().find(|map| map.file == file)
}

/// File names end in a number, or outdoors in a square such as `A1`.
fn map_name(map: &Map) -> Say {
    let stem = if map.outdoors { "AREA" } else { map.file.trim_end_matches(|c: char| c.is_ascii_digit()) };
    formula!("{0} {1}", word(WORDS, stem), &map.file[stem.len()..])
}

fn trap_figures(prefix: &str, hero: &Character, tier: i32, rules: Rules) -> Vec<Figure> {
    let damage = locks::trap_damage(hero, tier, rules);
    let (mean, fall) = if prefix == "door" {
        (
            text!("A door’s trap: mean damage", "Ловушка двери: средний урон"),
            text!("A door’s trap brings you down", "Ловушка двери свалит вас"),
        )
    } else {
        (
            text!("A chest’s trap: mean damage", "Ловушка сундука: средний урон"),
            text!("A chest’s trap brings you down", "Ловушка сундука свалит вас"),
        )
    };
    vec![
        Figure::new(&[prefix, "_trap_mean"].concat(), &mean, &damage.mean()),
        Figure::new(&[prefix, "_trap_fall"].concat(), &fall, &damage.at_least(hero.hp as usize)),
    ]
}

fn run(inputs: &Link, desk: &Desk) -> Answer {
    let (hero, mut both, mut report) = (hero::read(inputs), Both::new(inputs, desk), Report::default());
    let (rules, lock, container, drinks) =
        (both.rules, inputs.whole(&LOCK), inputs.whole(&CONTAINER), inputs.whole(&DRINK));
    let by_level = hero.class.thievery(hero.level, inputs.flag(&TOOLS) || gear::has_tools(inputs));
    let thievery = inputs.optional(&THIEVERY).map_or(by_level, |typed| typed as i32);
    let (endurance, bash) = (hero.attribute(Attribute::Endurance), |rules: Rules| {
        rules.bash(inputs.whole(&PARTY_MIGHT), inputs.whole(&BASH))
    });
    let (door, chest, bashing) = (
        text!("Pick the door", "Взломать дверь"),
        text!("Pick a chest", "Взломать сундук"),
        text!("Bash the door", "Выбить дверь"),
    );
    let (luck, sober) = (
        text!("Luck halves a trap", "Удача делит урон ловушки"),
        text!("Sober after this drink", "Трезв после этой кружки"),
    );

    report.headline = both.figures(&[Rule::Door, Rule::Chest, Rule::Bash], &|rules| {
        vec![
            Figure::new("door", &door, &chance(rules.door(thievery, lock))),
            Figure::new("chest", &chest, &chance(rules.chest(thievery))),
            bash(rules).map_or(
                Figure::new("", &bashing, &"—").noted(say!("the guide gives no formula", "в гайде нет формулы")),
                |fraction| Figure::new("bash", &bashing, &chance(fraction)),
            ),
        ]
    });
    report.warn(say!("Thievery is {0}, as typed or read from the roster, so level and tools do not change it. Clear it under “Gear and more” to use {1}.", "Взлом равен {0} — так введено или записано в ростере, поэтому уровень и отмычки его не меняют. Очистите поле в «Снаряжение и прочее», чтобы взять {1}.", thievery, by_level).only_if(thievery != by_level));
    report.figures(
        text!("Thievery and traps", "Взлом и ловушки"),
        both.figures(&[Rule::TrapLuck, Rule::TrapResistance, Rule::TrapHalving, Rule::Resistance], &|rules| {
            let own = [
                Figure::new("thievery", &text!("Thievery", "Взлом"), &thievery),
                Figure::new("trap_luck", &luck, &chance(locks::trap_luck(&hero, rules))),
            ];
            own.into_iter()
                .chain(trap_figures("door", &hero, lock, rules))
                .chain(trap_figures("chest", &hero, container, rules))
                .collect()
        }),
    );
    for (id, title, tier) in [
        ("door_trap", text!("A door’s trap", "Ловушка двери"), lock),
        ("chest_trap", text!("A chest’s trap", "Ловушка сундука"), container),
    ] {
        let [own, other] = [rules, rules.other()].map(|rules| locks::trap_damage(&hero, tier, rules));
        report.chart(both.chart(id, title, text!("Damage", "Урон"), &own, &other));
        let base = locks::trap_base(tier) as i32;
        report.step(
            title,
            say!(
                "({0}) ÷ {1}; then Luck, then resistance against 5 of the 11 kinds of trap",
                "({0}) ÷ {1}; затем удача, затем сопротивление против 5 из 11 видов ловушек",
                hero::dice(1, base, base),
                rules.trap_divisor()
            ),
        );
    }
    let evening = text!("Sober all evening", "Трезв весь вечер");
    report.figures(
        text!("The tavern", "Трактир"),
        both.figures(&[Rule::Sober], &|rules| {
            vec![
                Figure::new("sober", &sober, &chance(rules.sober(endurance, drinks))),
                Figure::new("sober_evening", &evening, &locks::sober_evening(endurance, drinks, rules)),
            ]
        }),
    );
    let mut table = Table::new(
        "tavern",
        &text!("Drink by drink", "Кружка за кружкой"),
        row![text!("Drink", "Кружка"), sober, evening],
    );
    table.note = both.legend();
    for drink in 1..=drinks.max(8) {
        let each = both.cell(&|rules| Say::Chance(chance(rules.sober(endurance, drink))));
        table.push(row![drink, each, both.cell(&|rules| Say::Chance(locks::sober_evening(endurance, drink, rules)))]);
        table.mark_row(drink == drinks, false);
    }
    report.table(table);
    both.explain(&mut report);

    let mut fraction = |label: Text, (part, whole)| {
        report.step(label, formula!("{0} / {1} → {2}", part, whole, chance((part, whole))))
    };
    fraction(door, rules.door(thievery, lock));
    fraction(chest, rules.chest(thievery));
    bash(rules).into_iter().for_each(|bash| fraction(bashing, bash));
    fraction(luck, locks::trap_luck(&hero, rules));
    fraction(sober, rules.sober(endurance, drinks));
    report.step(
        text!("Thievery", "Взлом"),
        say!(
            "{0} for the class + 2 × {1} {2} for tools = {3}",
            "{0} за класс + 2 × {1} {2} за отмычки = {3}",
            hero.class.thievery(1, false),
            hero.level - 1,
            super::character::plus(by_level - hero.class.thievery(hero.level, false)),
            by_level
        ),
    );
    Ok(report)
}
