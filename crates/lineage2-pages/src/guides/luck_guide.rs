//! `l2/guide/luck`: a guide to luck.

use crate::luck::luck_page;
use crate::upgrades::{enchant_page, streak_page};
use engine::guide::Quoted;
use engine::{Answer, Calculator, Context, Inputs, Report, paced, row, say, text};
use std::rc::Rc;

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/guide/luck",
    title: text!("Guide to luck"),
    blurb: text!("What LUC does, what it saves, and why a bad day proves nothing."),
    things: &[],
    groups: &[],
    key_inputs: &[],
    example: "",
    run: paced!(run),
};

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let quote = async |calculator, query: &str| Quoted::new(inputs.page(), calculator, query, &context.pace).await;
    let mut report = Report::default();
    let usual = quote(&luck_page::CALCULATOR, "level=105&luc=50&rate=60").await;
    let high = quote(&luck_page::CALCULATOR, "level=105&luc=70").await;
    let goal = quote(&enchant_page::CALCULATOR, "level=105&luc=50&to=8&scroll=blessed").await;
    let bad_day =
        quote(&streak_page::CALCULATOR, "luc=none&rates=interlude&kind=blessed&attempts=60&successes=1&to=8").await;
    report.prose(
        text!("Two hidden rolls"),
        row![
            say!(
                "In the late chronicles a character gets a second chance twice: when a blow would kill, and when an \
                 enchant or a craft is tried. Level and LUC set both chances. Interlude and its neighbours have \
                 neither."
            ),
            say!(
                "At level 105, LUC 50 cancels {0} of killing blows, and LUC 70 cancels {1}. The chance is a whole \
                 percent, so it rises in steps, and a point of LUC between two steps gives nothing.",
                usual.figure("death_save"),
                high.figure("death_save")
            ),
            usual.opened_by(say!("Find your own step")),
        ],
    );
    usual.illustrate("death_save", &mut report);
    usual.illustrate("over_luc", &mut report);
    report.prose(
        text!("What it saves on an enchant"),
        row![
            say!(
                "Luck is rolled first, and the scroll only if luck fails. A luck of {0} therefore turns a 60% \
                 scroll into {1}: less than the sum of the two.",
                usual.figure("enchant_luck"),
                usual.figure("final")
            ),
            say!(
                "Small gains multiply over a long run. A +8 weapon takes {0} scrolls on average with that luck, and \
                 {1} without it.",
                goal.figure("scrolls"),
                goal.figure("scrolls@no_luck")
            ),
            goal.opened_by(say!("Work out your own enchant")),
        ],
    );
    goal.illustrate("budget", &mut report);
    report.prose(
        text!("A bad day proves nothing"),
        row![
            say!(
                "On an Interlude server, 60 blessed scrolls make {0} weapons of +8 on average. Yet {1} of players \
                 get one or none. Each scroll forgets those before it, so neither a change of place nor a break \
                 helps.",
                bad_day.figure("expected"),
                bad_day.figure("at_most")
            ),
            bad_day.opened_by(say!("Check your own streak")),
        ],
    );
    bad_day.illustrate("players", &mut report);
    Ok(report)
}
