//! The item and its enchant rates, which the enchant and streak pages share.

use super::lucky::{LUC, NO_LUCK};
use crate::input::number::Range;
use crate::input::{Editor, Field, Kind, Problem, entries};
use crate::{Link, Say, Text, say, text};
use lineage2::enchant::preset;

const MAX_STEPS: i32 = 50;
/// Fifty steps at this rate still fit in a double.
const LEAST_RATE: f64 = 0.001;

pub static RATES: Field = Field::choice(
    "rates",
    text!("Rates", "Шансы"),
    &[
        ("modern", text!("Late chronicles", "Поздние хроники")),
        ("high_five", Text("High Five")),
        ("c4", Text("Chronicle 4")),
        ("custom", text!("My server’s own", "Свои, как на моём сервере")),
    ],
)
.then(follow_chronicle);

pub static ITEM: Field = Field::choice(
    "item",
    text!("Item", "Предмет"),
    &[
        ("weapon", text!("Weapon", "Оружие")),
        ("mage_weapon", text!("Magic weapon", "Магическое оружие")),
        ("r_weapon", text!("R-grade weapon", "Оружие ранга R")),
        ("r_mage_weapon", text!("R-grade magic weapon", "Магическое оружие ранга R")),
        ("armor", text!("Armor", "Броня")),
        ("full_armor", text!("Full-body armor", "Цельная броня")),
        ("jewelry", text!("Jewellery", "Бижутерия")),
    ],
)
.when(|link| !link.is(&RATES, "custom"));

pub static CUSTOM: Field = Field::new(
    "custom",
    text!("Percents from +0", "Проценты, начиная с +0"),
    Kind::Custom(Editor { check: check_rates, ..Editor::PLAIN }),
    "",
)
.hint(text!(
    "With commas, and a point for decimals: 100,100,100,66.7",
    "Через запятую, дробные — с точкой: 100,100,100,66.7"
))
.when(|link| link.is(&RATES, "custom"));
pub static FROM: Field = Field::whole("from", text!("Enchant now", "Заточка сейчас"), 0, MAX_STEPS - 1, "0");
pub static TO: Field = Field::whole("to", text!("Target", "Цель"), 1, MAX_STEPS, "6");
pub static STONE: Field = Field::percent("stone", text!("Lucky stone, +%", "Камень удачи, +%"), "0");

/// The classic presets have no luck, and not every preset has every item.
fn follow_chronicle(link: &mut Link) {
    if link.is(&RATES, "c4") || link.is(&RATES, "high_five") {
        link.set(LUC.name, NO_LUCK);
    }
    if link.is(&RATES, "custom") && link.is(&CUSTOM, "") {
        link.set(CUSTOM.name, &["100,100,100", &",66".repeat(13)].concat());
    } else if !link.is(&RATES, "custom") && preset(link.value(&RATES), link.value(&ITEM)).is_none() {
        link.set(ITEM.name, if link.value(&ITEM).ends_with("weapon") { "weapon" } else { "armor" });
    }
}

fn check_rates(text: &str) -> Result<String, Say> {
    // With semicolons, or a spreadsheet's cells, a comma is a decimal mark.
    let separators: &[char] = if text.contains([';', '\t', '\n']) { &[';', '\t', '\n'] } else { &[','] };
    let typed: Vec<&str> = text.trim().trim_end_matches(separators).split(separators).collect();
    if typed.len() > MAX_STEPS as usize {
        return Err(say!("list at most {0} steps.", "не больше {0} ступеней.", MAX_STEPS));
    }
    let mut rates = Vec::new();
    for (level, entry) in typed.into_iter().enumerate() {
        let at_step = |cause| say!("at +{0}, {1}", "на +{0}: {1}", level, cause);
        let rate = Range::decimal(0.0, 100.0).read(entry).map_err(at_step)?;
        if rate > 0.0 && rate < LEAST_RATE {
            return Err(at_step(say!(
                "a rate is 0, or from {0} to 100.",
                "шанс — либо 0, либо от {0} до 100.",
                Say::Precise(LEAST_RATE)
            )));
        }
        rates.push(rate.to_string());
    }
    Ok(rates.join(","))
}

/// The percent of each step from +0 up to the target.
pub fn read(inputs: &Link) -> Result<Vec<f64>, Problem> {
    let mut rates = if inputs.is(&RATES, "custom") {
        entries(inputs.value(&CUSTOM)).into_iter().filter_map(odds::decimal).collect()
    } else {
        preset(inputs.value(&RATES), inputs.value(&ITEM)).ok_or_else(|| {
            ITEM.problem(say!(
                "“{0}” has no rates for “{1}”. Choose another item, or type your own rates.",
                "в наборе «{0}» нет шансов для предмета «{1}». Выберите другой или введите свои шансы.",
                inputs.described(&RATES),
                inputs.described(&ITEM)
            ))
        })?
    };
    let (from, to) = (inputs.count(&FROM), inputs.count(&TO));
    if rates.is_empty() {
        return Err(CUSTOM.problem(say!(
            "it is empty. List a percent from 0 to 100 for each step.",
            "поле пустое. Перечислите проценты от 0 до 100 для каждой ступени."
        )));
    }
    if from >= rates.len() {
        return Err(FROM.problem(say!(
            "these rates end at +{0}. Enter a whole number from 0 to {1}.",
            "эти шансы заканчиваются на +{0}. Введите целое число от 0 до {1}.",
            rates.len(),
            rates.len() - 1
        )));
    }
    if to <= from || to > rates.len() {
        return Err(TO.problem(say!(
            "the target must be above the start and within these rates. Enter a whole number from {0} to {1}.",
            "цель должна быть выше начала и в пределах этих шансов. Введите целое число от {0} до {1}.",
            from + 1,
            rates.len()
        )));
    }
    rates.truncate(to);
    Ok(rates)
}
