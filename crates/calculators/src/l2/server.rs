//! A server's own bonus tables: the inputs that carry them, and `l2/tables`, which shows what was read.

use super::lucky::event_name;
use crate::input::{Editor, Field, Group, Kind, Widget, fields};
use crate::job::{Answer, Desk, Run};
use crate::report::{Figure, Table};
use crate::text::{ToSay, formula, row};
use crate::{Calculator, Link, Report, Say, Text, say, text};
use lineage2::bonus::{Entries, TableKind, Tables};
use lineage2::luck::{self, Event};
use lineage2::server::{self, Fault, MAX_KEY, MAX_MULTIPLIER, TableError};
use odds::Pace;

pub use lineage2::server::MAX_FILE_BYTES;

pub const FAMILY: &str = "l2-server";
pub const FILE_CONTROL: &str = "luc_table/file";
/// Which table the paste box and a two-column file are for. Never written to a link.
const TARGET: &str = "_table";

const fn table_field<const INDEX: usize>(name: &'static str, label: Text) -> Field {
    let editor = Editor {
        check: |text| check(text, INDEX),
        controls,
        edit: |field, link, key, text| match key {
            "target" => link.set(TARGET, text),
            _ => link.set(field.name, ""),
        },
        describe: |text| {
            say!(
                "the server’s own, {0} {0|row|rows}",
                "серверная, {0} {0|строка|строки|строк}",
                text.split(',').count()
            )
        },
        ..Editor::PLAIN
    };
    Field::new(name, label, Kind::Custom(editor), "")
}

/// In the order of `TableKind::ALL`.
static FIELDS: [Field; 8] = [
    table_field::<0>("luc_table", text!("LUC bonus", "Бонус LUC")),
    table_field::<1>("level_table", text!("Level bonus", "Бонус уровня")),
    table_field::<2>("str_table", text!("STR bonus", "Бонус STR")),
    table_field::<3>("dex_table", text!("DEX bonus", "Бонус DEX")),
    table_field::<4>("con_table", text!("CON bonus", "Бонус CON")),
    table_field::<5>("int_table", text!("INT bonus", "Бонус INT")),
    table_field::<6>("wit_table", text!("WIT bonus", "Бонус WIT")),
    table_field::<7>("men_table", text!("MEN bonus", "Бонус MEN")),
];

const OPEN: Group = Group::new(
    text!("A server’s own tables", "Таблицы своего сервера"),
    fields![FIELDS[0], FIELDS[1], FIELDS[2], FIELDS[3], FIELDS[4], FIELDS[5], FIELDS[6], FIELDS[7]],
)
.family(FAMILY);
pub const GROUP: Group = OPEN.folded();

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/tables",
    title: text!("Server tables", "Свой сервер"),
    blurb: text!(
        "Own a server? Load its real bonus tables in place of ours.",
        "У вас свой сервер? Загрузите его настоящие таблицы бонусов вместо наших."
    ),
    groups: &[OPEN],
    example: "",
    needs_catalogue: false,
    run: Run::Quick(run),
};

fn check(text: &str, index: usize) -> Result<String, Say> {
    server::read_pasted(text, TableKind::ALL[index]).map(|entries| server::write_compact(&entries)).map_err(complaint)
}

fn target(link: &Link) -> usize {
    FIELDS.iter().position(|field| field.name == link.text(TARGET)).unwrap_or(0)
}

/// The first field brings the file button and the choice of table; only the chosen table has a paste box.
fn controls(field: &Field, link: &Link) -> Vec<crate::input::Control> {
    let (target, mut controls) = (&FIELDS[target(link)], Vec::new());
    if std::ptr::eq(field, &FIELDS[0]) {
        let hint = say!(
            "pc_parameter.txt, or two columns from a spreadsheet. The file stays in your browser.",
            "pc_parameter.txt или две колонки из таблицы. Файл не покидает браузер."
        );
        controls.push(field.part("file", &text!("Load a file", "Загрузить файл"), Widget::File, "").hinted(hint));
        let tables = FIELDS.iter().map(|field| (field.name.to_owned(), field.label.to_say())).collect();
        controls.push(
            field
                .part("target", &text!("Two columns are for", "Две колонки — это"), Widget::Select(tables), target.name)
                .wide(),
        );
    }
    if std::ptr::eq(field, target) || field.check(link.value(field)).is_err() {
        controls.push(
            field.control(link, Widget::Area).hinted(say!(
                "Paste two columns: a value and its bonus.",
                "Вставьте две колонки: значение и его бонус."
            )),
        );
    } else if !link.is(field, "") {
        controls.push(field.part("clear", &field.label, Widget::Entry(Vec::new()), ""));
    }
    controls
}

fn complaint(error: TableError) -> Say {
    let cause = match error.fault {
        Fault::NotTwoNumbers => {
            say!("two numbers are expected, a value and its bonus", "ожидаются два числа: значение и его бонус")
        }
        Fault::BadKey => say!(
            "the first column takes whole numbers from 0 to {0}, each once",
            "в первой колонке нужны целые числа от 0 до {0}, без повторов",
            MAX_KEY
        ),
        Fault::BadValue => say!(
            "the bonus must come to a multiplier from 0 to {0}",
            "бонус должен давать множитель от 0 до {0}",
            MAX_MULTIPLIER
        ),
        Fault::Repeated(key) => say!("{0} came before with another bonus", "{0} уже встречалось с другим бонусом", key),
        Fault::MixedUnits => say!(
            "write every LUC bonus in whole thousandths (249), or every one as a multiplier (1.249)",
            "запишите все бонусы LUC либо в целых тысячных (249), либо множителями (1,249)"
        ),
        Fault::Unclosed(kind) => {
            say!("the section has no {0}_bonus_end", "у раздела нет строки {0}_bonus_end", kind.key())
        }
        Fault::NoRows => say!(
            "no bonus section or rows of two numbers follow",
            "дальше нет ни раздела бонусов, ни строк из двух чисел"
        ),
    };
    say!("line {0}, “{1}”: {2}.", "строка {0}, «{1}»: {2}.", error.line, error.text, cause)
}

pub fn too_large() -> Say {
    say!("The file is too large: the limit is 20 MB.", "Файл слишком большой: предел — 20 МБ.")
}

/// The inputs that carry a file's tables, and a note of what was read. `inputs` says which table two columns are for.
pub async fn load(inputs: &Link, bytes: &[u8]) -> Result<(Link, Say), Say> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(too_large());
    }
    let pace = &Pace::default();
    let text = &lineage2::encoding::decode(bytes, pace).await;
    let failed = |error| say!("The file was not read: {0}", "Файл не прочитан: {0}", complaint(error));
    let mut tables = server::read_sections(text, pace).await.map_err(failed)?;
    let no_luc = !tables.0.is_empty() && tables.entries(TableKind::Luc).is_none();
    if tables.0.is_empty() {
        let kind = TableKind::ALL[target(inputs)];
        tables.0.push((kind, server::read_columns(text, kind, pace).await.map_err(failed)?));
    }
    let read = present(&tables).map(|(field, entries)| formula!("{0} ({1})", field.label, entries.len())).collect();
    let no_luc = say!(
        " The file has no LUC section, so the LUC table is unchanged.",
        " Раздела LUC в файле нет, поэтому таблица LUC осталась прежней."
    )
    .only_if(no_luc);
    let note = say!(
        "Read, with their rows: {0}.{1}",
        "Прочитано (в скобках число строк): {0}.{1}",
        Say::list(", ", read),
        no_luc
    );
    Ok((link_to(&tables), note))
}

fn link_to(tables: &Tables) -> Link {
    let mut link = Link::new(CALCULATOR.route);
    present(tables).for_each(|(field, entries)| link.set(field.name, &server::write_compact(entries)));
    link
}

fn present(tables: &Tables) -> impl Iterator<Item = (&'static Field, &Entries)> {
    FIELDS.iter().zip(TableKind::ALL).filter_map(|(field, kind)| Some((field, tables.entries(kind)?)))
}

pub fn read(inputs: &Link) -> Tables {
    let given = FIELDS.iter().zip(TableKind::ALL).filter(|(field, _)| !inputs.is(field, ""));
    Tables(
        given.filter_map(|(field, kind)| Some((kind, server::read_compact(inputs.value(field), kind).ok()?))).collect(),
    )
}

pub fn notice(tables: &Tables) -> Say {
    let names = Say::list(", ", present(tables).map(|(field, _)| field.label.to_say()).collect())
        .linked(&link_to(tables).to_string());
    say!(
        "A server’s own tables are in use: {0}. Values that they lack come from ours.",
        "Используются таблицы сервера: {0}. Недостающие значения берутся из наших.",
        names
    )
    .only_if(!tables.0.is_empty())
}

fn run(inputs: &Link, _: &Desk) -> Answer {
    let (tables, mut report) = (read(inputs), Report::default());
    let chart = luck::published_chart();
    let header = row![
        text!("Roll", "Проверка"),
        text!("Level", "Уровень"),
        Text("LUC"),
        text!("Published", "Опубликовано"),
        text!("These tables", "По этим таблицам")
    ];
    let mut differing = Table::new("differences", &text!("Cells that differ", "Несовпавшие клетки"), header);
    for cell in &chart {
        let roll = luck::roll(cell.event, cell.level, Some(cell.luc), &tables);
        if roll.percent != cell.percent {
            differing.push(row![
                event_name(cell.event),
                cell.level,
                cell.luc,
                Say::Percent(cell.percent.into()),
                roll.chance()
            ]);
        }
    }
    report.lead(Figure::new(
        "cells_matched",
        &say!("Of the {0} chart cells match", "Из {0} клеток таблицы удачи совпало", chart.len()),
        &(chart.len() - differing.rows.len()),
    ));
    report.lead(Figure::new("tables", &text!("Tables loaded", "Загружено таблиц"), &tables.0.len()));
    report.tell(if tables.entries(TableKind::Luc).is_some() {
        say!("Results at the LUC values of your table are no longer marked as estimates.", "Результаты для значений LUC из вашей таблицы больше не помечаются как оценка.")
    } else {
        say!("There is no LUC table here, so ours is used. It is fitted to the chart, which is why it matches.", "Таблицы LUC здесь нет, поэтому используется наша. Она подобрана под опубликованные данные, потому и совпадает.")
    });
    report.tell(say!(
        "Loaded tables follow you to every Lineage 2 page, and go into its links and embeds.",
        "Загруженные таблицы действуют на всех страницах Lineage 2 и попадают в их ссылки и вставки."
    ));
    if !differing.rows.is_empty() {
        report.table(differing);
    }
    for (field, kind) in FIELDS.iter().zip(TableKind::ALL) {
        let Some(entries) = tables.entries(kind) else { continue };
        let title = say!("{0}: {1} {1|row|rows} read", "{0}: прочитано строк — {1}", field.label, entries.len());
        let mut table = Table::new(
            field.name,
            &title,
            row![text!("Value", "Значение"), text!("Your multiplier", "Ваш множитель"), text!("Ours", "Наш")],
        );
        table.folded = true;
        for &(key, value) in entries {
            table.push(row![
                key,
                Say::Precise(kind.multiplier(value)),
                Say::Precise(Tables::default().bonus(kind, key))
            ]);
        }
        report.table(table);
    }
    report.step(text!("Units", "Единицы"), say!("LUC: (1,000 + bonus) / 1,000. Base stats: (100 + bonus) / 100. Level: the multiplier itself", "LUC: (1\u{a0}000 + бонус) / 1\u{a0}000. Базовые характеристики: (100 + бонус) / 100. Уровень: сам множитель"));
    report.step(
        text!("The check", "Проверка"),
        say!(
            "“{0}” and “{1}” are worked out for every cell and compared with the published percent",
            "«{0}» и «{1}» вычисляются для каждой клетки и сравниваются с опубликованным процентом",
            event_name(Event::DeathSave),
            event_name(Event::Enchant)
        ),
    );
    Ok(report)
}
