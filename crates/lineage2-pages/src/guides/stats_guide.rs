//! `l2/guide/stats`: a guide to stats and buffs.

use super::myths;
use crate::sheet::sheet_page;
use engine::guide::Quoted;
use engine::{Answer, Calculator, Context, Inputs, Report, paced, row, say, text};
use std::rc::Rc;

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/guide/stats",
    title: text!("Guide to stats and buffs"),
    blurb: text!("Where the numbers in the character window come from, and which buffs stack."),
    things: &[],
    groups: &[],
    key_inputs: &[],
    example: "",
    run: paced!(run),
};

const FIGHTER: &str = "class=2&level=60&items=2626,356,2414,119";

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let quote = async |calculator, query: &str| Quoted::new(inputs.page(), calculator, query, &context.pace).await;
    let mut report = Report::default();
    let fighter = async |change: &str| quote(&sheet_page::CALCULATOR, &[FIGHTER, change].join("&")).await;
    let (plain, dyed) = (fighter("").await, fighter("dyes=str4,con-4").await);
    let (might, both) = (fighter("skills=1068-3").await, fighter("skills=1068-3,271-1").await);
    let clash = fighter("skills=1068-3,271-1,1087-3,1252-2").await;
    report.prose(
        text!("Base stats are multipliers"),
        row![
            say!(
                "A weapon gives the raw attack. STR and the level then each multiply it. The other base stats work \
                 alike: DEX on speed and criticals, CON on HP, INT on M. Atk., WIT on casting, and MEN on M. Def. \
                 and MP."
            ),
            say!(
                "A level 60 gladiator has {0} P. Atk. and {1} HP. A dye of +4 STR and −4 CON makes that {2} and \
                 {3}.",
                plain.figure("patk"),
                plain.figure("hp"),
                dyed.figure("patk"),
                dyed.figure("hp")
            ),
            dyed.opened_by(say!("Try other dyes")),
        ],
    );
    plain.illustrate("bonus_curves", &mut report);
    plain.illustrate("one_more", &mut report);
    report.prose(
        text!("Percents multiply"),
        row![say!(
            "Might takes that gladiator from {0} P. Atk. to {1}, and Dance of the Warrior on top to {2}. Each \
                 percent is taken of the total so far, so a buff is worth more beside other buffs. Flat bonuses \
                 come last, and are never multiplied.",
            plain.figure("patk"),
            might.figure("patk"),
            both.figure("patk")
        ),],
    );
    report.prose(
        text!("Buffs of one kind do not stack"),
        row![
            say!(
                "Every buff has a hidden kind and a strength. Of two with the same kind only the stronger stays, or \
                 the later if they are equal. Songs and dances have kinds of their own, so they add to everything."
            ),
            clash.opened_by(say!("Put on your own buffs")),
        ],
    );
    clash.illustrate("buffs", &mut report);
    report.prose(myths::CALCULATOR.title, row![myths::CALCULATOR.blurb]);
    myths::settle(inputs.page(), &context.pace, &mut report).await;
    Ok(report)
}
