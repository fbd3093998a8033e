//! The luck roll in words.

use super::character::Luck;
use crate::server;
use engine::{Report, Say, Text, formula, say, text};
use lineage2::luck::{self, Confidence, Event, LEVEL_POWER, Roll};
use odds::Chance;

pub fn event_name(event: Event) -> Text {
    match event {
        Event::DeathSave => text!("Death save"),
        Event::Enchant => text!("Enchant and craft luck"),
    }
}

pub fn estimate(roll: &Roll) -> Say {
    match roll.confidence {
        Confidence::Firm => Say::Nothing,
        Confidence::Between(low, high) => {
            say!("an estimate: {0}–{1}", low, Say::Percent(high.into()))
        }
        Confidence::Extrapolated => say!("an estimate"),
    }
}

/// Shows luck and a rate combining into the final chance.
pub fn explain_attempt(luck: Chance, rate: Chance, report: &mut Report) -> Chance {
    let success = luck::attempt(luck, rate);
    report.step(text!("Final chance"), formula!("{0} + ({1} − {0}) × {2} = {3}", luck, Chance::ALWAYS, rate, success));
    success
}

/// Shows how the roll is worked out, warns if it is an estimate, and returns its chance.
pub fn explain_luck(character: &Luck, event: Event, report: &mut Report) -> Chance {
    let roll = character.roll(event);
    let name = event_name(event);
    let Some(luc) = character.luc else {
        report.step(name, say!("0%: this chronicle has no luck"));
        return roll.chance();
    };
    let [level_bonus, luc_bonus, raw] = [roll.level_bonus, roll.luc_bonus, roll.raw].map(Say::Precise);
    let bonuses = say!("level {0} gives {1}; LUC {2} gives {3}", character.level, level_bonus, luc, luc_bonus);
    if report.steps.first().is_none_or(|step| step.working != bonuses) {
        report.step(text!("Bonuses"), bonuses);
        report.warn(server::tables::notice(&character.tables));
    }
    let product = formula!(
        "{0}^{1} × {2}^{3} × {4} = {5}",
        level_bonus,
        LEVEL_POWER,
        luc_bonus,
        event.luc_power(),
        event.factor(),
        raw
    );
    report.step(name, say!("{0}; rounded down and at most {1}, that is {2}", product, event.cap(), roll.chance()));
    let doubt = estimate(&roll);
    if !doubt.is_nothing() {
        report.warn(say!(
            "{0} of {1} — {2}. The LUC table is fitted to a published chart of LUC 34 to 70.",
            name,
            roll.chance(),
            doubt
        ));
    }
    roll.chance()
}
