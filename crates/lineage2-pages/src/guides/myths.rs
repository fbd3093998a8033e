//! `l2/myths`: common beliefs, settled by running the other calculators. They end the guide to stats, and this
//! page shows them alone.

use crate::sheet::sheet_page;
use crate::upgrades::players::thousand_players;
use crate::upgrades::streak_page;
use engine::{Answer, Calculator, Context, Inputs, Job, Link, Page, Report, Say, Text, paced, row, say, text};
use odds::{Binomial, Chance, Pace};
use std::rc::Rc;

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/myths",
    title: text!("Myths"),
    blurb: text!("Seven things that everybody knows, checked against the formulas."),
    things: &[],
    groups: &[],
    key_inputs: &[],
    example: "",
    run: paced!(run),
};

const MAGE: &str = "class=12&level=60&passives=none&items=206";
const KNIGHT: &str = "class=5&level=60&passives=none&items=79,356,2414,119,857,857,888,888";

/// Each named result of a calculation, as a link to it.
fn ask<const N: usize>(page: Page, query: &[&str], names: [&str; N]) -> [Say; N] {
    let inputs = page.read(&Link::from_query(&query.join("&")));
    let results = Job::start(&inputs, true).finish().map(|report| report.results()).unwrap_or_default();
    names.map(|name| {
        Say::Number(results.iter().find(|(result, _)| result == name).map_or(0.0, |(_, value)| *value))
            .linked(&inputs.address().to_string())
    })
}

fn growth(from: &Say, to: &Say) -> Say {
    Say::Percent((to.number().zip(from.number()).map_or(0.0, |(to, from)| to / from - 1.0) * 1000.0).round() / 10.0)
}

fn myth(report: &mut Report, claim: Text, verdict: Say, evidence: Say) {
    report.prose(claim, row![verdict.marked_if(true), evidence]);
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let mut report = Report::default();
    settle(inputs.page(), &context.pace, &mut report).await;
    Ok(report)
}

pub async fn settle(page: Page, pace: &Pace, report: &mut Report) {
    for myth in [hidden_luck, mage_weapon, con_defence, weapon_casting, percent_buffs, demon_wind, hidden_penalties] {
        pace.pause().await;
        myth(page, report);
    }
}

fn sheet<const N: usize>(page: Page, base: &str, change: &str, names: [&str; N]) -> [Say; N] {
    ask(Page { calculator: &sheet_page::CALCULATOR, ..page }, &[base, change], names)
}

fn mage_weapon(page: Page, report: &mut Report) {
    let [matk] = sheet(page, MAGE, "", ["matk"]);
    let [clever] = sheet(page, MAGE, "base_int=46", ["matk"]);
    let [armed] = sheet(page, MAGE, "weapon_matk=122", ["matk"]);
    myth(
        report,
        text!("“A mage’s weapon matters as much as INT”"),
        say!("The INT bonus counts twice, and the weapon once."),
        say!(
            "A sorcerer has {0} M. Atk. Five more INT raise its bonus by a tenth and give {1}, up {2}. A weapon \
             stronger by a tenth gives {3}, up {4}.",
            matk,
            clever,
            growth(&matk, &clever),
            armed,
            growth(&matk, &armed)
        ),
    );
}

fn con_defence(page: Page, report: &mut Report) {
    let [pdef, hp] = sheet(page, KNIGHT, "", ["pdef", "hp"]);
    let [tough_pdef, tough_hp] = sheet(page, KNIGHT, "dyes=con4,str-4", ["pdef", "hp"]);
    myth(
        report,
        text!("“CON raises P. Def.”"),
        say!("No base stat enters P. Def."),
        say!(
            "With 4 more CON, a paladin’s HP goes from {0} to {1}. P. Def. was {2} and is {3}.",
            hp,
            tough_hp,
            pdef,
            tough_pdef
        ),
    );
}

fn weapon_casting(page: Page, report: &mut Report) {
    let [cast] = sheet(page, MAGE, "", ["cast_spd"]);
    let [quick_cast, quick] = sheet(page, MAGE, "weapon_atk_spd=433", ["cast_spd", "atk_spd"]);
    myth(
        report,
        text!("“A fast weapon speeds up casting”"),
        say!("Casting depends on WIT and effects alone."),
        say!(
            "A weapon as fast as a dagger lifts a sorcerer’s Atk. Spd. to {0}. Cast. Spd. was {1} and is {2}.",
            quick,
            cast,
            quick_cast
        ),
    );
}

fn percent_buffs(page: Page, report: &mut Report) {
    let buffs = ["", "skills=1036-2", "skills=267-1", "skills=1036-2,267-1"];
    let [[bare], [barrier], [song], [both]] = buffs.map(|skills| sheet(page, KNIGHT, skills, ["mdef"]));
    myth(
        report,
        text!("“Percent buffs add up”"),
        say!("They multiply."),
        say!(
            "On {0} M. Def., Magic Barrier adds {1} and Song of Warding {2}. Together they give {3}, up {4}.",
            bare,
            growth(&bare, &barrier),
            growth(&bare, &song),
            both,
            growth(&bare, &both)
        ),
    );
}

fn demon_wind(page: Page, report: &mut Report) {
    let [healing, regen] = sheet(page, KNIGHT, "", ["heal_received", "hp_regen"]);
    let [cursed_healing, cursed_regen] = sheet(page, KNIGHT, "skills=1291-1", ["heal_received", "hp_regen"]);
    myth(
        report,
        text!("“Demon Wind slows a raid boss’s recovery”"),
        say!("It cuts healing and leaves regeneration alone, so a boss recovers as fast as ever."),
        say!(
            "Healing received falls from × {0} to × {1}. HP per tick was {2} and is {3}.",
            healing,
            cursed_healing,
            regen,
            cursed_regen
        ),
    );
}

fn hidden_penalties(_: Page, report: &mut Report) {
    let late = say!("a late-chronicle sheet")
        .linked(&["l2/sheet?", KNIGHT, "&chronicle=late&effects=stun_vuln:per:10"].concat());
    myth(
        report,
        text!("“Passives secretly weaken you to stun on C4”"),
        say!("Hidden trait penalties came after C4."),
        say!(
            "Classic chronicles have none. No numbers are published for the later ones, so you enter them yourself: \
             see {0} with an example of 10%.",
            late
        ),
    );
}

fn hidden_luck(page: Page, report: &mut Report) {
    const ARMORS: i32 = 55;
    let query =
        ["luc=none&kind=run&rates=high_five&item=armor&to=6&successes=0&attempts=", &ARMORS.to_string()].concat();
    let [unlucky, chance] =
        ask(Page { calculator: &streak_page::CALCULATOR, ..page }, &[&query], ["per_thousand", "final"]);
    let results = Binomial::new(ARMORS as u64, Chance::new(chance.number().unwrap_or(0.0)));
    let checker = say!("Check your own streak").linked(&["l2/streak?", &query].concat());
    myth(
        report,
        text!("“Some characters are born lucky”"),
        say!("Classic chronicles have no hidden luck: not for enchanting, not for drops, not for anything else."),
        say!(
            "Let 1,000 identical characters each take {0} armors to +6. About {1} get none, and about {2} get seven \
             or more. The lucky ones tell everybody (survivorship bias), and from then on we notice only what fits \
             the story (confirmation bias). {3}.",
            ARMORS,
            unlucky.number().unwrap_or(0.0).round(),
            (results.at_least(7).value() * 1000.0).round(),
            checker
        ),
    );
    report.chart(thousand_players(&results.successes));
}
