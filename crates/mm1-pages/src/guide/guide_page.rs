//! `mm1/guide`: a guide to combat.

use crate::combat::{attack_page, duel_page, spell_page};
use engine::guide::Quoted;
use engine::{Answer, Calculator, Context, Inputs, Report, paced, row, say, text};
use std::rc::Rc;

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/guide",
    title: text!("Guide to combat"),
    blurb: text!("Who hits whom, why spells fizzle, and what a level is worth."),
    things: &[],
    groups: &[],
    key_inputs: &[],
    example: "",
    run: paced!(run),
};

const KNIGHT: &str = "rules=dos&might=17&accuracy=15&speed=13&armor=6&die=8&bonus=1&monster=52";

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let quote = async |calculator, query: &str| Quoted::new(inputs.page(), calculator, query, &context.pace).await;
    let mut report = Report::default();
    let young = [KNIGHT, "level=5&hp=46"].join("&");
    let (blow, fight) = (quote(&attack_page::CALCULATOR, &young).await, quote(&duel_page::CALCULATOR, &young).await);
    let older = quote(&duel_page::CALCULATOR, &[KNIGHT, "level=8&hp=72"].join("&")).await;
    let cast =
        quote(&spell_page::CALCULATOR, "rules=dos&class=sorcerer&level=7&intellect=17&spell=63&monster=40").await;
    report.prose(
        text!("To hit"),
        row![
            say!(
                "An attack rolls a twenty-sided die against the target’s armor class. Level, Accuracy and the \
                 weapon’s bonus add to the roll, and fighters gain from a level sooner than casters do."
            ),
            say!("A level 5 knight hits a Cyclops {0} of the time.", blow.figure("hit")),
            blow.opened_by(say!("Try your own character")),
        ],
    );
    blow.illustrate("hit_chance", &mut report);
    report.prose(
        text!("A level is worth more than it looks"),
        row![
            say!(
                "HP, the chance to hit and the number of attacks all grow together. Alone against that Cyclops the \
                 knight wins {0} of fights at level 5, and {1} at level 8.",
                fight.figure("win"),
                older.figure("win")
            ),
            fight.opened_by(say!("Open the duel")),
        ],
    );
    older.illustrate("rounds", &mut report);
    report.prose(
        text!("A spell must pass three checks"),
        row![
            say!(
                "Magic resistance can stop a spell outright. A resistance to its element, and then a save by the \
                 monster’s level, can each weaken it. A level 7 sorcerer’s Fireball deals a Dinolizard {0} on \
                 average, and kills it {1} of the time.",
                cast.figure("damage_mean"),
                cast.figure("kill")
            ),
            cast.opened_by(say!("Find the best spell against a monster")),
        ],
    );
    cast.illustrate("checks", &mut report);
    cast.illustrate("funnel", &mut report);
    Ok(report)
}
