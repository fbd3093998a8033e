//! A table of any result, and the pin.

use crate::browser::newcomer;
use crate::common::*;
use crate::player::Player;
use engine::report::{Block, Table};
use engine::tabulate::Direction;
use engine::{Inputs, Job, Lang, Link};
use engine::{pin, tabulate};

fn table(link: &str) -> Table {
    let report = calculate(link).unwrap();
    export::tables(&report).into_iter().find(|table| table.id == "table").unwrap()
}

fn headings(link: &str) -> Vec<String> {
    table(link).rows.iter().map(|row| row[0].plain(Lang::En)).collect()
}

#[test]
fn each_cell_is_what_entering_its_row_and_column_gives() {
    for (link, name, rows, columns) in [
        ("l2/enchant?scroll=blessed", "scrolls", "to:5..7", "luc:none,70"),
        ("l2/enchant?scroll=cheapest&price_item=5kk&price_normal=1k", "items", "to:5,9", "luc:34"),
        ("l2/enchant?to=7", "scrolls_p90@no_luck", "scroll:normal,blessed", "from:0,4"),
        ("mm1/duel?monster=20&hp=30", "win", "level:2..6/2", "rules:guide,dos"),
        ("mm1/party?size=2&fights=50", "falls@2", "c2_level:1,9", "surprised:0,1"),
    ] {
        let tabulated = format!("{link}&table={name}&rows={rows}&columns={columns}");
        let cells = calculate(&tabulated).unwrap().results();
        let cells: Vec<_> =
            cells.iter().filter_map(|(name, value)| Some((name.strip_prefix("table@")?, *value))).collect();
        assert!(cells.len() >= 2, "{tabulated}");
        for (place, value) in cells {
            let ((row, column), parameter) =
                (place.split_once(',').unwrap(), |axis: &str| axis.split(':').next().unwrap().to_owned());
            let entered = edited(link, &[(&parameter(rows), row), (&parameter(columns), column)]);
            assert_eq!(value, result(&entered, name), "{entered}");
        }
    }
}

/// Nothing if the inputs are refused, or give no such result.
fn answer(inputs: &Inputs, result: &str) -> Option<f64> {
    Job::start(inputs, true).finish().ok()?.result(result)?.number()
}

/// Checks a table of `result` over two values of a parameter, in a tab that has had these edits.
fn assert_cells_are_the_forms(
    route: &str,
    edits: &[(String, String)],
    result: &str,
    parameter: &str,
    values: [&str; 2],
) {
    let edited = || {
        let (_, mut tab) = newcomer(route);
        edits.iter().for_each(|(parameter, text)| tab.edit(parameter, text));
        tab
    };
    let mut tabulated = edited();
    tabulated.edit("table", result);
    tabulated.edit("rows", &format!("{parameter}:{}", values.join(",")));
    let copied = tabulated.inputs().short_address().to_string();
    let [mine, theirs] = [tabulated.inputs(), &open(&copied)].map(|inputs| Job::start(inputs, true).finish().unwrap());
    for value in values {
        let mut typed = edited();
        typed.type_in(parameter, value);
        let cell = |report: &engine::Report| report.result(&format!("table@{value}"))?.number();
        let expected = answer(typed.inputs(), result);
        assert_eq!([cell(&mine), cell(&theirs)], [expected; 2], "{value} in {copied}");
    }
}

#[test]
fn each_cell_is_what_the_form_gives() {
    assert_cells_are_the_forms("l2/enchant", &[], "scrolls", "rates", ["interlude", "main"]);
    assert_cells_are_the_forms("mm1/duel", &[], "win", "level", ["2", "9"]);
    assert_cells_are_the_forms("l2/sheet", &[], "patk", "level", ["40", "76"]);
    let mut player = Player::new(5);
    for page in all_pages() {
        let route = page.calculator.route;
        let few = [("fights", "5"), ("trips", "2")].map(|(name, text)| (name.to_owned(), text.to_owned()));
        let (_, mut tab) = newcomer(route);
        few.iter().for_each(|(parameter, text)| tab.edit(parameter, text));
        let report = Job::start(tab.inputs(), true).finish().unwrap();
        let Some(result) = report.all_figures().into_iter().find_map(|figure| figure.name()) else { continue };
        // These rank every zone, map or monster for each cell.
        let is_slow = ["l2/farm", "l2/level", "l2/item", "mm1/maps", "mm1/bestiary"].contains(&route);
        for _ in 0..if is_slow { 1 } else { 6 } {
            let mut inputs = tab.inputs().clone();
            let parameter = player.any(&Direction::Rows.choices(&inputs));
            Direction::Rows.vary(&mut inputs, &parameter);
            let (_, proposed) = Direction::Rows.get(&inputs);
            let values: Vec<&str> =
                proposed.split('/').next().unwrap().split([',']).flat_map(|it| it.split("..")).collect();
            let first = player.below(values.len());
            assert_cells_are_the_forms(
                route,
                &few,
                result,
                &parameter,
                [values[first], values[(first + 1) % values.len()]],
            );
        }
    }
}

#[test]
fn values_are_lists_and_ranges() {
    let rates = |values: &str| headings(&format!("l2/craft?table=final&rows=rate:{values}"));
    assert_eq!(rates("5, 40..70/10,5"), ["5", "40", "50", "60", "70"]);
    assert_eq!(rates("0.1..0.4/0.1"), ["0.1", "0.2", "0.3", "0.4"]);
    assert_eq!(rates("8..6"), ["8", "7", "6"]);
    assert_eq!(rates("1..30").len(), 30);
}

#[test]
fn a_mistake_names_its_parameter() {
    for (query, parameter, words) in [
        ("table=final&rows=rate:1..31", "rows", "more than 30"),
        ("table=final&rows=rate:0..1e18/1e-300", "rows", "more than 30"),
        ("table=final&rows=rate:1..5/0", "rows", "not a range"),
        ("table=final&rows=rate:nan..inf", "rows", "not a range"),
        ("table=final&rows=rate:", "rows", "list some values"),
        ("table=final&rows=rate:x,y", "rows", "not a number"),
        ("table=final&rows=colour:1", "rows", "no input “colour”"),
        ("table=final&rows=rows:1", "rows", "no input “rows”"),
        ("table=final&rows=_no_luck:1", "rows", "no input"),
        ("table=final", "rows", "name an input"),
        ("table=final&rows=rate:1&columns=rate:2", "columns", "already vary"),
        ("rows=rate:1", "table", "name the result"),
        ("table=nothing&rows=rate:1", "table", "no result “nothing”"),
    ] {
        let (own, message) = problem(&format!("l2/craft?{query}&luc=50"));
        assert!(own == parameter && message.contains(words), "{query}: {own}, {message}");
    }
}

#[test]
fn a_refused_cell_says_why_and_a_title_claims_no_cell_s_numbers() {
    let table = table("l2/enchant?from=4&to=6&budget=40&table=within_budget&rows=to:4..6,999");
    let cells: Vec<String> = table.rows.iter().map(|row| row[1].plain(Lang::En)).collect();
    assert!(cells[0] == "invalid" && cells[1].ends_with('%') && cells[3] == "invalid", "{cells:?}");
    assert!(table.note.plain(Lang::En).contains("999 is out of range"));
    assert!(table.title.plain(Lang::En).starts_with("To +N within 40 scrolls"));
    assert_eq!(table.own_row.map(|own| own.index), Some(2));
}

#[test]
fn one_numeric_input_gives_a_line() {
    let has_line = |rows: &str| {
        let report = calculate(&format!("l2/enchant?table=scrolls&rows={rows}")).unwrap();
        matches!(&report.blocks[0], Block::Chart(chart) if chart.id == "table_chart" && chart.points == [5.0, 6.0, 7.0])
    };
    assert!(has_line("to:7,5,6") && !has_line("scroll:normal,blessed") && !has_line("to:5..7&columns=luc:50"));
}

#[test]
fn every_proposal_is_a_valid_axis_with_the_player_s_value_on_it() {
    for page in all_pages().into_iter().filter(|page| !page.calculator.key_inputs.is_empty()) {
        let mut inputs = page.example();
        tabulate::start(&mut inputs, "anything");
        for parameter in Direction::Rows.choices(&inputs) {
            Direction::Rows.vary(&mut inputs, &parameter);
            let link = inputs.address();
            assert!(link.text("rows").starts_with(&format!("{parameter}:")), "{link}");
            let mut job = engine::Job::start(&inputs, false);
            let refused = job.step().and_then(Result::err).unwrap_or_default();
            assert!(refused.iter().all(|problem| problem.parameter != "rows"), "{link}: {refused:?}");
        }
    }
    let mut inputs = open("l2/enchant?to=8&luc=52");
    tabulate::start(&mut inputs, "scrolls");
    Direction::Columns.vary(&mut inputs, "luc");
    let link = inputs.address();
    assert_eq!([link.text("rows"), link.text("columns")], ["to:4..12", "luc:32..72/10"]);
}

#[test]
fn a_pin_gives_each_figure_its_difference_and_changes_no_result() {
    let mut inputs = open("l2/craft?level=105&luc=50&rate=60&attempts=10");
    pin::toggle(&mut inputs);
    let mut link = inputs.address();
    assert!(calculate(&link.to_string()).unwrap().all_figures().iter().all(|figure| figure.change.is_nothing()));
    link.set("rate", "70");
    let report = calculate(&link.to_string()).unwrap();
    let change =
        |name| report.all_figures().iter().find(|figure| figure.name() == Some(name)).unwrap().change.plain(Lang::En);
    assert_eq!(change("final"), "+9.4 points (was 62.4%)");
    assert!(report.summary[0].plain(Lang::En).contains("60\u{a0}→\u{a0}70"));
    assert_eq!(report.results(), calculate(&link.clone().with("pinned", "").to_string()).unwrap().results());

    let wrong = calculate(&link.with("pinned", "rate=200").to_string()).unwrap();
    assert!(wrong.notices.iter().any(|notice| notice.plain(Lang::En).contains("pinned inputs give no answer")));
}

#[test]
fn a_links_pin_is_the_same_question_pinned_for_another_build() {
    let link = Link::parse("l2/sheet?class=2&level=60&monster=20651").with("pin", "class=2&level=20");
    let address = open(&link.to_string()).address();
    let pinned = Link::from_query(address.text("pinned"));
    assert_eq!([pinned.text("level"), pinned.text("monster"), address.text("pin")], ["20", "20651", ""]);
    assert!(export::tables(&calculate(&link.to_string()).unwrap()).iter().any(|table| table.id == "compare"));
    assert!(calculate(&format!("l2/sheet?{}", "pin=pinned=".repeat(3000))).is_ok());
    let (parameter, message) = problem("l2/sheet?pin=level%3D99");
    assert!(parameter == "pin" && message.contains("from 1 to 80"), "{message}");
}
