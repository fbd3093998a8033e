//! `mm1/roll`: how long to roll for a character, and how good a roll is.

use crate::party::stats::{self, class_input};
use engine::input::{Group, Input, Optional};
use engine::report::{Chart, Figure, Style, Table};
use engine::text::ToSay;
use engine::{Answer, Calculator, Context, Inputs, Report, Say, fields, formula, options, row, say, text};
use mm1::attribute::Attribute;
use mm1::character::Class;
use mm1::character::roll::{self, PRIME, Race, Roll, SHOWN_TOTALS};
use odds::{Chance, TIE};

static CLASS: Input<Class> = class_input();
static RACE: Input<Race> = Input::choice(
    "race",
    text!("Race"),
    options![
        ("human", Race::Human, text!(mm1: "Human")),
        ("elf", Race::Elf, text!(mm1: "Elf")),
        ("dwarf", Race::Dwarf, text!(mm1: "Dwarf")),
        ("gnome", Race::Gnome, text!(mm1: "Gnome")),
        ("half_orc", Race::HalfOrc, text!(mm1: "Half-orc")),
    ],
);

const fn wanted(name: &'static str, like: &Input<i32>) -> Input<i32> {
    Input::whole(name, like.field.label, 0, 255, "0")
}

const fn rolled(name: &'static str, like: &Input<i32>) -> Optional<i32> {
    Input::whole(name, like.field.label, 3, 18, "").optional()
}

/// Both in the order of [`Attribute`], which is the game's.
static WANTED: [Input<i32>; 7] = [
    wanted("min_intellect", &stats::INTELLECT),
    wanted("min_might", &stats::MIGHT),
    wanted("min_personality", &stats::PERSONALITY),
    wanted("min_endurance", &stats::ENDURANCE),
    wanted("min_speed", &stats::SPEED),
    wanted("min_accuracy", &stats::ACCURACY),
    wanted("min_luck", &stats::LUCK),
];
static ROLLED: [Optional<i32>; 7] = [
    rolled("rolled_intellect", &stats::INTELLECT),
    rolled("rolled_might", &stats::MIGHT),
    rolled("rolled_personality", &stats::PERSONALITY),
    rolled("rolled_endurance", &stats::ENDURANCE),
    rolled("rolled_speed", &stats::SPEED),
    rolled("rolled_accuracy", &stats::ACCURACY),
    rolled("rolled_luck", &stats::LUCK),
];

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/roll",
    title: text!("Rolling a character"),
    blurb: text!("How many rolls the hero you want will take, and how rare your roll is."),
    things: &[],
    groups: &[
        Group::new(text!("Character"), fields![CLASS, RACE]),
        Group::new(
            text!("I want at least, with the race’s changes"),
            fields![WANTED[0], WANTED[1], WANTED[2], WANTED[3], WANTED[4], WANTED[5], WANTED[6]],
        ),
        Group::new(
            text!("A roll that I got, before choosing a race"),
            fields![ROLLED[0], ROLLED[1], ROLLED[2], ROLLED[3], ROLLED[4], ROLLED[5], ROLLED[6]],
        ),
    ],
    key_inputs: fields![CLASS, RACE],
    example: "race=half_orc&min_might=17&min_endurance=15",
    run: engine::Run::Quick(run),
};

struct Question {
    class: Class,
    race: Race,
    wanted: Roll,
    rolled: [Option<i32>; 7],
}

impl Question {
    fn read(inputs: &Inputs) -> Self {
        Self {
            class: inputs.get(&CLASS),
            race: inputs.get(&RACE),
            wanted: WANTED.each_ref().map(|input| inputs.get(input)),
            rolled: ROLLED.each_ref().map(|input| inputs.get(input)),
        }
    }
}

/// The fewest rolls that give a chance at least once, so surely.
fn rolls_for(chance: Chance, share: f64) -> f64 {
    ((TIE - share).ln_1p() / (-chance.value()).ln_1p()).abs().ceil().max(1.0)
}

fn run(inputs: &Inputs, _: &Context) -> Answer {
    let Question { class, race, wanted, rolled } = Question::read(inputs);
    let needed = roll::needed(class, race, wanted);
    let chance = roll::chance(needed);
    let mut report = Report::default();

    report.lead(Figure::new("chance", &text!("Chance of each roll"), &chance));
    report.lead(Figure::new("rolls_mean", &text!("Rolls on average"), &(1.0 / chance.value())));
    report.lead(Figure::new("rolls_p90", &text!("Rolls to be 90% sure"), &rolls_for(chance, 0.9)));
    let bounds = Attribute::ALL.into_iter().zip(needed).filter(|(_, least)| *least > 3);
    let bounds = Say::list(
        ", ",
        bounds.map(|(attribute, least)| formula!("{0}\u{a0}{1}", stats::attribute(attribute).label, least)).collect(),
    );
    report.tell(if bounds.is_nothing() {
        say!("Any roll will do.")
    } else {
        say!("On the screen of rolls, look for at least: {0}.", bounds)
    });
    report.warn(match needed.iter().max() {
        _ if !chance.is_never() => Say::Nothing,
        Some(19..) => say!("No roll gives that: three dice show 18 at most."),
        _ => say!("No roll gives that: the game never shows a total above {0}.", *SHOWN_TOTALS.end()),
    });
    judge(rolled, needed, &mut report);
    report.table(by_race(class, race, wanted));
    report.figures(
        text!("Rolls"),
        vec![Figure::new("rolls_p50", &text!("Rolls for an even chance"), &rolls_for(chance, 0.5))],
    );
    if !chance.is_never() && !chance.is_certain() {
        let last = rolls_for(chance, 0.99).max(4.0);
        let mut chart = Chart::spanning("rolls", text!("Chance within so many rolls"), text!("Rolls"), 0.0, last);
        chart.add(&text!("Chance"), Style::Line, &|rolls| {
            Chance::new(-(rolls * (-chance.value()).ln_1p()).exp_m1()).to_say()
        });
        report.chart(chart);
    }
    report.step(
        text!("One roll"),
        say!(
            "each of the seven attributes is 3d6, and the game shows only totals from {0} to {1}. A class needs {2} \
             in its prime attributes before the race’s changes. Both rule sets agree",
            *SHOWN_TOTALS.start(),
            *SHOWN_TOTALS.end(),
            PRIME
        ),
    );
    report.step(
        text!("Rolls to be 90% sure"),
        formula!("ln(1 − {0}) / ln(1 − {1}) → {2}", 0.9, Say::Precise(chance.value()), rolls_for(chance, 0.9)),
    );
    Ok(report)
}

fn by_race(class: Class, chosen: Race, wanted: Roll) -> Table {
    let header = row![RACE.label, text!("Chance"), text!("Rolls on average")];
    let mut table = Table::new("races", &text!("The same hero of another race"), header).narrow();
    for race in Race::ALL {
        let changed = Attribute::ALL.into_iter().filter(|&attribute| race.change(attribute) != 0);
        let changes = changed.map(|attribute| {
            formula!("{0}\u{a0}{1}", stats::attribute(attribute).label, Say::signed(race.change(attribute)))
        });
        let chance = roll::chance(roll::needed(class, race, wanted));
        let name = RACE.label_of(race).to_say().aside(Say::list(", ", changes.collect()));
        table.push(row![name, chance, Say::Rounded(1.0 / chance.value())]);
        table.mark_row(race == chosen, false);
    }
    table
}

/// What the player's roll allows, and how rare it is.
fn judge(typed: [Option<i32>; 7], needed: Roll, report: &mut Report) {
    if typed.contains(&None) {
        let missing =
            ROLLED.iter().zip(typed).filter(|(_, value)| value.is_none()).map(|(input, _)| Say::Text(input.label));
        let notice = say!("To judge your roll, also enter: {0}.", Say::list(", ", missing.collect()));
        return report.warn(notice.only_if(typed.iter().any(Option::is_some)));
    }
    let roll: Roll = typed.map(Option::unwrap_or_default);
    let total = roll.iter().sum::<i32>() as usize;
    let classes = Class::ALL.into_iter().filter(|&class| roll::allows(roll, class));
    let classes: Vec<Say> = classes.map(|class| Say::Text(CLASS.label_of(class))).collect();
    let verdict = if roll.iter().zip(needed).all(|(value, least)| *value >= least) {
        say!("It gives the hero that you want.")
    } else {
        say!("It does not give the hero that you want.")
    };
    let allowed = Say::list(", ", classes.clone());
    report.tell(say!("Your roll allows: {0}. {1}", allowed.clone().marked_if(true), verdict));
    report.warn(
        say!(
            "Your roll sums to {0}, and the game shows only totals from {1} to {2}. Check the numbers.",
            total,
            *SHOWN_TOTALS.start(),
            *SHOWN_TOTALS.end()
        )
        .only_if(!SHOWN_TOTALS.contains(&total)),
    );
    let rarity = |name, label, chance: Chance| {
        let note = say!("one roll in {0}", Say::Rounded(1.0 / chance.value())).only_if(!chance.is_never());
        Figure::new(name, &label, &chance).noted(note)
    };
    report.figures(
        text!("Your roll"),
        vec![
            Figure::new("classes", &text!("Classes allowed"), &classes.len()).noted(allowed),
            Figure::new("total", &text!("Total"), &total),
            rarity("total_or_more", text!("Rolls with that total or more"), roll::totals().at_least(total)),
            rarity("as_good", text!("Rolls as good in every attribute"), roll::chance(roll)),
        ],
    );
}
