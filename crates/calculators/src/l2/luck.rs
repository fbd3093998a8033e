//! `l2/luck`: the two luck percents and the luck chart.

use super::lucky::{self, LUC_RANGE, Lucky, estimate, event_name, explain_attempt};
use super::server;
use crate::input::number::Range;
use crate::input::{Editor, Field, Group, Kind, entries, fields};
use crate::job::{Answer, Desk, Run};
use crate::report::{Chart, Figure, Style, Table, add_to_axis};
use crate::text::{formula, row};
use crate::{Calculator, Link, Report, Say, Text, say, text};
use lineage2::luck::{self, Confidence, Event, MAX_LEVEL};
use odds::Chance;

static RATE: Field = Field::percent("rate", text!("Scroll or recipe, %", "Свиток, рецепт, %"), "60");
static LEVELS: Field = Field::new(
    "levels",
    text!("Levels, with commas", "Уровни, через запятую"),
    Kind::Custom(Editor { check: |text| check_axis(text, Range::whole(1, MAX_LEVEL)), ..Editor::PLAIN }),
    "85,99,105,110",
);
static LUCS: Field = Field::new(
    "lucs",
    text!("LUC values, with commas", "Значения LUC, через запятую"),
    Kind::Custom(Editor { check: |text| check_axis(text, LUC_RANGE), ..Editor::PLAIN }),
    "34,40,50,60,70",
);

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/luck",
    title: text!("Luck", "Удача"),
    blurb: text!(
        "What your level and LUC give against death, in enchanting and in crafting.",
        "Что дают ваш уровень и LUC против смерти, в заточке и в крафте."
    ),
    groups: &[
        lucky::GROUP,
        Group::new(text!("Attempt", "Попытка"), fields![RATE]),
        Group::new(text!("More: the chart’s axes", "Ещё: оси таблицы"), fields![LEVELS, LUCS]).folded(),
        server::GROUP,
    ],
    example: "",
    needs_catalogue: false,
    run: Run::Quick(run),
};

/// Sorted, with no repeats.
fn check_axis(text: &str, range: Range) -> Result<String, Say> {
    const MOST: usize = 30;
    let typed: Vec<&str> = text.split([',', ';', ' ']).filter(|entry| !entry.is_empty()).collect();
    if typed.is_empty() || typed.len() > MOST {
        return Err(say!(
            "list 1 to {0} numbers, each from {1} to {2}.",
            "перечислите от 1 до {0} чисел, каждое от {1} до {2}.",
            MOST,
            range.min,
            range.max
        ));
    }
    let mut values = Vec::new();
    for entry in typed {
        add_to_axis(&mut values, range.read(entry)? as i32);
    }
    Ok(values.iter().map(i32::to_string).collect::<Vec<_>>().join(","))
}

fn run(inputs: &Link, _: &Desk) -> Answer {
    let (lucky, mut report) = (Lucky::read(inputs), Report::default());
    let [save, luck] = Event::ALL.map(|event| lucky.explain(event, &mut report));
    let rate = Chance::percent(inputs.number(&RATE));
    let success = explain_attempt(luck, rate, &mut report);
    report.lead(
        Figure::new("death_save", &text!("Survive a killing blow", "Пережить смертельный удар"), &save)
            .noted(estimate(&lucky.roll(Event::DeathSave))),
    );
    report.lead(
        Figure::new(
            "enchant_luck",
            &text!("Forced enchant or craft success", "Гарантированная заточка или крафт"),
            &luck,
        )
        .noted(estimate(&lucky.roll(Event::Enchant))),
    );
    report.lead(Figure::new(
        "final",
        &say!("Final chance at a rate of {0}", "Итоговый шанс при базовых {0}", rate),
        &success,
    ));
    match lucky.luc {
        Some(luc) => {
            report.tell(say!("Luck is insurance, not armor: {0} of killing blows still land. Even at the cap, four in five do.", "Удача — страховка, а не броня: {0} смертельных ударов всё равно убивают. Даже на потолке убивают четыре из пяти.", !save));
            for event in Event::ALL {
                report.tell(next_steps(&lucky, event, luc));
            }
        }
        None => report.tell(say!(
            "Classic chronicles have no luck stat, open or hidden. The charts show the late ones.",
            "В классических хрониках удачи нет — ни явной, ни скрытой. Таблицы ниже относятся к поздним."
        )),
    }
    for event in Event::ALL {
        report.table(chart(&lucky, event, inputs));
    }
    graphs(&lucky, &mut report);
    Ok(report)
}

fn next_steps(lucky: &Lucky, event: Event, luc: i32) -> Say {
    let (level, tables, cap) = (lucky.level, &lucky.tables, Chance::ratio(event.cap(), 100));
    let by_luc = luck::next_luc(event, level, luc, tables)
        .map(|(luc, percent)| say!("{0} at LUC {1}", "{0} при LUC {1}", Chance::ratio(percent, 100), luc));
    let by_level = luck::next_level(event, level, luc, tables)
        .map(|(level, percent)| say!("{0} at level {1}", "{0} на уровне {1}", Chance::ratio(percent, 100), level));
    let next = match (by_luc, by_level) {
        (Some(by_luc), Some(by_level)) => say!("{0}, or {1}", "{0} или {1}", by_luc, by_level),
        (by_luc, by_level) => by_luc.or(by_level).unwrap_or_default(),
    };
    let next = say!("Next step: {0}.", "Следующая ступень: {0}.", next).only_if(!next.is_nothing());
    let capped = match luck::capping_luc(event, level, tables) {
        Some(least) if luc > least => say!(
            "The cap of {0} comes at LUC {1}, so {2} LUC {2|is|are} wasted.",
            "Потолок {0} достигается при LUC {1}, так что {2} {2|единица пропадает|единицы пропадают|единиц пропадает} зря.",
            cap,
            least,
            luc - least
        ),
        Some(least) => say!("Cap of {0} from LUC {1}.", "Потолок {0} — с LUC {1}.", cap, least),
        None => say!("No LUC reaches the cap of {0} at this level.", "На этом уровне потолок {0} недостижим.", cap),
    };
    Say::list(" ", row![formula!("{0}.", event_name(event)).marked_if(true), next, capped])
}

fn chart(lucky: &Lucky, event: Event, inputs: &Link) -> Table {
    let axis = |field| entries(inputs.value(field)).iter().filter_map(|entry| entry.parse().ok()).collect::<Vec<i32>>();
    let (mut levels, mut lucs) = (axis(&LEVELS), axis(&LUCS));
    let added_row = add_to_axis(&mut levels, lucky.level);
    let added_column = lucky.luc.is_some_and(|luc| add_to_axis(&mut lucs, luc));
    let id = ["death_save", "enchant_luck"][event as usize];
    let mut table = Table::new(id, &event_name(event), row![text!("Level", "Уровень")]);
    table.header.extend(lucs.iter().map(|luc| formula!("LUC {0}", *luc)));
    table.mark_column(lucs.iter().position(|&luc| Some(luc) == lucky.luc).map(|index| index + 1), added_column);
    (table.shade, table.narrow) = (Some(f64::from(event.cap()) / 100.0), lucs.len() <= 6);
    for level in levels {
        let mut row = row![level];
        for &luc in &lucs {
            let roll = luck::roll(event, level, Some(luc), &lucky.tables);
            let cell = Say::result(&format!("{id}@{level},{luc}"), &roll.chance());
            if roll.confidence == Confidence::Firm {
                row.push(cell);
            } else {
                row.push(Say::list("", row![cell, "*"]));
                table.note = say!("An asterisk marks an estimate.", "Звёздочкой отмечены оценки.");
            }
        }
        table.push(row);
        table.mark_row(level == lucky.level, added_row);
    }
    table
}

fn graphs(lucky: &Lucky, report: &mut Report) {
    let luc = lucky.luc.unwrap_or(50);
    let title = say!("By LUC, at level {0}", "По LUC, на уровне {0}", lucky.level);
    let mut over_luc = Chart::over("over_luc", &title, Text("LUC"), 0, (luc + 10).clamp(100, luck::MAX_LUC));
    over_luc.marker = lucky.luc.map(f64::from);
    let title = say!(
        "By level, at LUC {0}: the bonus grows five times faster after 99",
        "По уровню, при LUC {0}: после 99 бонус растёт впятеро быстрее",
        luc
    );
    let mut over_level = Chart::over("over_level", &title, text!("Level", "Уровень"), 1, MAX_LEVEL);
    over_level.marker = Some(lucky.level.into());
    for event in Event::ALL {
        let chance = |level, luc| Say::Chance(luck::roll(event, level, Some(luc), &lucky.tables).chance());
        over_luc.add(&event_name(event), Style::Steps, &|luc| chance(lucky.level, luc as i32));
        over_level.add(&event_name(event), Style::Steps, &|level| chance(level as i32, luc));
    }
    report.chart(over_luc);
    report.chart(over_level);
}
