//! The late-chronicle character that the luck pages share.

use super::server;
use crate::input::number::Range;
use crate::input::{Editor, Field, Group, Kind, Widget, fields};
use crate::text::{ToSay, formula};
use crate::{Link, Report, Say, Text, say, text};
use lineage2::bonus::Tables;
use lineage2::luck::{self, Confidence, Event, MAX_LEVEL, MAX_LUC, Roll};
use odds::Chance;

pub const NO_LUCK: &str = "none";
pub const LUC_RANGE: Range = Range::whole(0, MAX_LUC);

/// A number, with a box to tick for a chronicle that has no luck.
pub const fn luc_field(default: &'static str) -> Field {
    let editor = Editor {
        check: |text| match text.trim() {
            "нет" => Ok(NO_LUCK.to_owned()),
            text if text.eq_ignore_ascii_case(NO_LUCK) => Ok(NO_LUCK.to_owned()),
            text => LUC_RANGE.read(text).map(|luc| luc.to_string()),
        },
        controls: |field, link| {
            let none = link.is(field, NO_LUCK);
            let mut number = field.control(link, Widget::Number(LUC_RANGE));
            if none {
                (number.text, number.placeholder) = (String::new(), say!("none", "нет"));
            }
            vec![
                number,
                field.part(
                    "none",
                    &text!("This chronicle has no luck", "В этой хронике удачи нет"),
                    Widget::Check,
                    if none { "1" } else { "0" },
                ),
            ]
        },
        edit: |field, link, _, ticked| link.set(field.name, if ticked == "1" { NO_LUCK } else { "50" }),
        describe: |text| if text == NO_LUCK { say!("none", "нет") } else { text.to_say() },
        ..Editor::PLAIN
    };
    Field::new("luc", Text("LUC"), Kind::Custom(editor), default)
}

pub static LEVEL: Field = Field::whole("level", text!("Level", "Уровень"), 1, MAX_LEVEL, "105");
pub static LUC: Field = luc_field("50");
pub const GROUP: Group = Group::new(text!("Character", "Персонаж"), fields![LEVEL, LUC]).family("l2-luck");

pub fn event_name(event: Event) -> Text {
    [text!("Death save", "Спасение от смерти"), text!("Enchant and craft luck", "Удача в заточке и крафте")]
        [event as usize]
}

pub struct Lucky {
    pub level: i32,
    pub luc: Option<i32>,
    pub tables: Tables,
}

impl Lucky {
    pub fn read(inputs: &Link) -> Self {
        Self::read_at(inputs, &LEVEL)
    }

    pub fn read_at(inputs: &Link, level: &Field) -> Self {
        Self {
            level: inputs.whole(level),
            luc: inputs.optional(&LUC).map(|luc| luc as i32),
            tables: server::read(inputs),
        }
    }

    pub fn roll(&self, event: Event) -> Roll {
        luck::roll(event, self.level, self.luc, &self.tables)
    }

    /// Shows how the roll is worked out, warns if it is an estimate, and returns its chance.
    pub fn explain(&self, event: Event, report: &mut Report) -> Chance {
        let roll = self.roll(event);
        let Some(luc) = self.luc else {
            report
                .step(event_name(event), say!("0%: this chronicle has no luck", "0\u{a0}%: в этой хронике удачи нет"));
            return roll.chance();
        };
        let (level_bonus, luc_bonus) = (Say::Precise(roll.level_bonus), Say::Precise(roll.luc_bonus));
        let bonuses = say!(
            "level {0} gives {1}; LUC {2} gives {3}",
            "уровень {0} даёт {1}; LUC {2} даёт {3}",
            self.level,
            level_bonus,
            luc,
            luc_bonus
        );
        if report.steps.first().is_none_or(|step| step.working != bonuses) {
            report.step(text!("Bonuses", "Бонусы"), bonuses);
            report.warn(server::notice(&self.tables));
        }
        let product = formula!(
            "{0}^{1} × {2}^{3} × {4} = {5}",
            level_bonus,
            1.5,
            luc_bonus,
            event.luc_power(),
            event.factor(),
            Say::Precise(roll.raw)
        );
        report.step(
            event_name(event),
            say!(
                "{0}; rounded down and at most {1}, that is {2}",
                "{0}; округляем вниз, не больше {1}: выходит {2}",
                product,
                event.cap(),
                roll.chance()
            ),
        );
        let doubt = estimate(&roll);
        report.warn(
            say!(
                "{0} of {1} — {2}. The LUC table is fitted to a published chart of LUC 34 to 70.",
                "{0} {1} — {2}. Таблица LUC подобрана по опубликованным данным для LUC от 34 до 70.",
                event_name(event),
                roll.chance(),
                doubt
            )
            .only_if(!doubt.is_nothing()),
        );
        roll.chance()
    }
}

pub fn estimate(roll: &Roll) -> Say {
    match roll.confidence {
        Confidence::Firm => Say::Nothing,
        Confidence::Between(low, high) => {
            say!("an estimate: {0}–{1}", "оценка: {0}–{1}", low, Say::Percent(high.into()))
        }
        Confidence::Extrapolated => say!("an estimate", "оценка"),
    }
}

/// Shows luck and a rate combining into the final chance.
pub fn explain_attempt(luck: Chance, rate: Chance, report: &mut Report) -> Chance {
    let success = luck::attempt(luck, rate);
    report.step(
        text!("Final chance", "Итоговый шанс"),
        formula!("{0} + ({1} − {0}) × {2} = {3}", luck, Chance::ALWAYS, rate, success),
    );
    success
}
