//! No input panics, and no answer is impossible.

use crate::common::*;
use engine::input::{Kind, Widget};
use engine::report::Block;
use engine::{Answer, Calculator, Context, Inputs, Job, Lang, Link, Report, Run, Say};
use export::svg;
use odds::{Chance, Dice};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// About this many milliseconds of work are allowed for one link.
const MOST_STEPS: usize = 150;

/// How much of a calculation was checked.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Seen {
    Refusal,
    Answer,
    /// It outlasted `MOST_STEPS`, so only its partial report was.
    Draft,
    /// It outlasted `MOST_STEPS` with nothing to show, so only its progress was.
    Progress,
}

/// A link that is too slow to check is brought back towards the example, a value at a time, until it can be.
fn exercise_nearest(calculator: &Calculator, link: &Link) -> Seen {
    let example = calculator.example();
    let mut link = link.clone();
    let mut changed: Vec<_> = example.parameters.iter().filter(|(name, value)| link.text(name) != value).collect();
    changed.sort_by_key(|(name, _)| link.text(name).len());
    loop {
        match exercise(calculator, &link) {
            Seen::Progress => {
                let (name, value) = changed.pop().expect("the example itself shows nothing in time");
                link.set(name, value);
            }
            seen => return seen,
        }
    }
}

/// Refusals check little, so they may not crowd out the answers.
fn assert_covered(route: &str, seen: &[Seen]) {
    let answers = seen.iter().filter(|own| **own != Seen::Refusal).count();
    assert!(answers * 4 >= seen.len(), "{route} gave only {answers} answers to {} links", seen.len());
}

/// Runs a calculation and draws all of it.
fn exercise(calculator: &Calculator, link: &Link) -> Seen {
    let mut job = Job::start(calculator, link, false);
    let (seen, outcome) = match ((0..MOST_STEPS).find_map(|_| job.step()), job.take_draft()) {
        (Some(Ok(report)), _) => (Seen::Answer, Some(Ok(report))),
        (Some(Err(problems)), _) => (Seen::Refusal, Some(Err(problems))),
        (None, Some(draft)) => (Seen::Draft, Some(Ok(draft))),
        (None, None) => (Seen::Progress, None),
    };
    assert!((0.0..=1.0).contains(&job.progress()), "{link}");
    let problems = outcome.clone().and_then(Result::err).unwrap_or_default();
    let controls: Vec<_> = calculator.form(link, &problems).into_iter().flat_map(|section| section.controls).collect();
    for problem in &problems {
        assert_eq!(
            controls.iter().filter(|control| control.id == problem.parameter && !control.error.is_nothing()).count(),
            1,
            "{link}"
        );
    }
    let Some(Ok(report)) = outcome else { return seen };
    let results = report.results();
    for (index, (name, value)) in results.iter().enumerate() {
        assert!(!value.is_nan() && results[..index].iter().all(|(other, _)| other != name), "{name} of {link}");
    }
    for table in export::tables(&report) {
        assert!(table.rows.iter().all(|row| row.len() == table.header.len()), "{} of {link}", table.id);
        assert!(
            table.rows.iter().flatten().all(|cell| !cell.plain(Lang::Ru).contains('{') || link.query().contains("%7B"))
        );
        assert!(
            table.rows.iter().flatten().filter_map(|cell| cell.number()).all(|value| !value.is_nan()),
            "{} of {link}",
            table.id
        );
    }
    for block in report.all_blocks() {
        if let Block::Chart(chart) = block {
            let picture = svg::for_page(chart, Some(0), Lang::Ru);
            let drawn = (0..chart.series.len()).all(|index| picture.contains(&format!("series-{index}")));
            assert!(drawn && !picture.contains("NaN") && !picture.contains("inf"), "{} of {link}", chart.id);
            assert!(chart.points.len() <= 300 && chart.points.is_sorted(), "{} of {link}", chart.id);
        }
    }
    seen
}

#[test]
fn every_number_may_be_at_either_end_of_its_range() {
    let mut dice = Dice::new(11);
    for calculator in pages() {
        let mut seen = Vec::new();
        for round in 0..40 {
            let mut link = calculator.example();
            for (group, field) in
                calculator.groups.iter().flat_map(|group| group.fields.iter().map(move |field| (group, field)))
            {
                let value = match &field.kind {
                    _ if dice.roll(4) > 1 + round % 4 => continue,
                    Kind::Number(range) => [range.min, range.max][dice.roll(2) as usize - 1].to_string(),
                    Kind::Flag => (dice.roll(2) - 1).to_string(),
                    Kind::Choice(choices) => choices[dice.roll(choices.len() as i32) as usize - 1].0.to_owned(),
                    _ => continue,
                };
                link.set(&[group.prefix, field.name].concat(), &value);
            }
            seen.push(exercise_nearest(calculator, &link));
        }
        assert_covered(calculator.route, &seen);
    }
}

#[test]
fn a_value_next_to_nothing_or_to_certainty_is_answered_or_refused() {
    for calculator in pages() {
        let example = calculator.example();
        for parameter in calculator.mattering(&example) {
            let is_whole = matches!(calculator.owner(&parameter).unwrap().1.kind, Kind::Number(range) if range.whole);
            for text in ["3e-80", "5e-324", "99.99999999999999"].into_iter().filter(|_| !is_whole) {
                let link = example.clone().with(&parameter, text);
                exercise(calculator, &link);
                // What the address bar then holds is what a reload reads.
                let reloaded = calculator.complete(&calculator.address(&link));
                assert_eq!(calculator.check(&reloaded).is_ok(), calculator.check(&link).is_ok(), "{link}");
            }
        }
    }
    assert!((result("l2/drop?chance=3e-80&kills=10", "at_least") / 3e-81 - 1.0).abs() < 1e-9);
}

fn with_a_planted_nan(_: &Inputs, _: &Context) -> Answer {
    let mut report = Report::default();
    report.summary.push(Say::result("chance", &Say::Number(f64::NAN)));
    Ok(report)
}

#[test]
#[should_panic(expected = "not a number")]
fn a_planted_nan_fails_any_test_that_meets_it() {
    let (luck, link) = open("l2/luck");
    _ = Job::start(&Calculator { run: Run::Quick(with_a_planted_nan), ..*luck }, &link, false).finish();
}

#[test]
#[should_panic(expected = "not a number")]
fn a_nan_cannot_become_a_chance() {
    _ = Chance::weighed(f64::NAN, 1.0);
}

#[test]
fn a_nan_is_refused_in_every_kind_of_figure() {
    let kinds = [Say::Number, Say::Percent, Say::Money, Say::Rounded];
    for figure in kinds.map(|kind| kind(f64::NAN)) {
        let report = Report { notices: vec![Say::result("x", &figure)], ..Report::default() };
        assert_eq!(report.sound().unwrap_err().parameter, "result");
    }
}

#[test]
fn any_sequence_of_edits_leaves_a_working_form_in_lineage_2() {
    edit_at_random("l2");
}

#[test]
fn any_sequence_of_edits_leaves_a_working_form_in_might_and_magic() {
    edit_at_random("mm1");
}

fn edit_at_random(game: &str) {
    const TYPED: [&str; 10] = ["", "0", "1", "7", "-1", "99", "1,5", "abc", "ё:,/x", "1e999"];
    let mut dice = Dice::new(12);
    let mut any = |count: usize| dice.roll(count as i32).max(1) as usize - 1;
    for calculator in pages().filter(|calculator| calculator.route.starts_with(game) && !calculator.groups.is_empty()) {
        let mut link = calculator.example();
        let mut last_good = link.clone();
        let mut seen = Vec::new();
        for _ in 0..150 {
            let controls: Vec<_> =
                calculator.form(&link, &[]).into_iter().flat_map(|section| section.controls).collect();
            let control = &controls[any(controls.len())];
            let text = match &control.widget {
                Widget::Pick(_) => {
                    let choices = calculator.choices(&link, &control.id);
                    choices[any(choices.len())].value.clone()
                }
                Widget::Select(options) => options[any(options.len())].0.clone(),
                Widget::Entry(levels) => levels.get(any(levels.len() + 1)).map_or(String::new(), i32::to_string),
                Widget::Grid(_) => TYPED[any(TYPED.len())].to_owned(),
                Widget::Check | Widget::Toggle | Widget::Roll => any(2).to_string(),
                Widget::Button | Widget::Caption | Widget::File => String::new(),
                Widget::Number(_) | Widget::Line | Widget::Area => TYPED[any(TYPED.len())].to_owned(),
            };
            let id = match &control.widget {
                Widget::Grid(grid) => {
                    engine::input::Grid::cell_id(&control.id, any(grid.rows.len()), any(grid.header.len() - 1))
                }
                _ => control.id.clone(),
            };
            calculator.edit(&mut link, &id, &text);
            seen.push(exercise_nearest(calculator, &link));
            if seen.last() != Some(&Seen::Refusal) {
                last_good = link.clone();
            } else if any(10) > 0 {
                link = last_good.clone();
            }
        }
        assert_covered(calculator.route, &seen);
    }
}

#[test]
fn every_catalogue_name_is_translated() {
    let (sheet, link) = open("l2/sheet");
    let pickers =
        (0..13).map(|place| format!("items/{place}")).chain(["class", "items/set", "monster"].map(str::to_owned));
    assert!(pickers.into_iter().all(|picker| sheet.choices(&link, &picker).len() > 1));
    assert!(sheet.choices(&link, "class").iter().all(|class| !class.label.plain(Lang::Ru).is_ascii()));
    // A missing word fails an assertion in debug builds.
    for skills in sheet.choices(&link, "skills/add").chunks(80) {
        let skills: Vec<&str> = skills.iter().map(|skill| skill.value.as_str()).collect();
        assert!(calculate(&format!("l2/sheet?skills={}", skills.join(","))).is_ok());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn the_link_reader_takes_any_bytes(
        calculator in 0..pages().count(),
        parameter in any::<prop::sample::Index>(),
        bytes in prop::collection::vec(any::<u8>(), 0..40),
        near in "[0-9a-z,:=x%. ё-]{0,16}",
    ) {
        let (calculator, defaults) = open(pages().nth(calculator).unwrap().route);
        let noise = String::from_utf8_lossy(&bytes).into_owned();
        let read = Link::parse(&format!("#/?{noise}"));
        prop_assert_eq!(Link::from_query(&read.query()).parameters, read.parameters);
        for text in [noise, near].into_iter().filter(|_| !defaults.parameters.is_empty()) {
            exercise(calculator, &calculator.example().with(&parameter.get(&defaults.parameters).0, &text));
        }
    }

    #[test]
    fn the_file_readers_take_any_bytes(bytes in prop::collection::vec(any::<u8>(), 0..3000), start in "\\[?\\{?") {
        let bytes = [start.as_bytes(), &bytes].concat();
        let text = String::from_utf8_lossy(&bytes);
        calculators::load();
        match odds::finish(lineage2_pages::inputs::server_file::load(&Link::default(), &text)) {
            Ok((tables, _)) => prop_assert!(!tables.parameters.is_empty()),
            Err(message) => prop_assert!(!message.plain(Lang::Ru).is_empty()),
        }
        for shelf in [mm1_pages::GAME.shelf, lineage2_pages::GAME.shelf] {
            prop_assert!(shelf.import(&bytes, &text).is_err_and(|message| !message.plain(Lang::Ru).is_empty()));
        }
    }
}
