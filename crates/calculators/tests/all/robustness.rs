//! No input panics, and no answer is impossible.

use crate::common::*;
use crate::player::Player;
use engine::input::Kind;
use engine::report::Block;
use engine::tabulate;
use engine::{Answer, Calculator, Context, Inputs, Job, Lang, Link, Page, Report, Run, Say};
use export::svg;
use lineage2::character::gear::EquipmentSlot;
use lineage2::stats::bonus::TableKind;
use lineage2_pages::character::build::gear_choices::{self, List};
use lineage2_pages::character::build::{self, buffs};
use lineage2_pages::server::files::load::Loaded;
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
fn exercise_nearest(inputs: &Inputs) -> Seen {
    let mut inputs = inputs.clone();
    let mut changed: Vec<_> = inputs.page().example().slots();
    changed.retain(|slot| value(&inputs, &slot.parameter) != slot.value());
    changed.sort_by_key(|slot| value(&inputs, &slot.parameter).len());
    loop {
        match exercise(&inputs) {
            Seen::Progress => {
                let slot = changed.pop().unwrap_or_else(|| panic!("{} shows nothing in time", inputs.address()));
                inputs.put(&slot.parameter, &slot.value());
            }
            seen => return seen,
        }
    }
}

fn example_with(page: Page, parameter: &str, text: &str) -> Inputs {
    page.read(&page.example().address().with(parameter, text))
}

/// Refusals check little, so they may not crowd out the answers.
fn assert_covered(route: &str, seen: &[Seen]) {
    let answers = seen.iter().filter(|own| **own != Seen::Refusal).count();
    assert!(answers * 4 >= seen.len(), "{route} gave only {answers} answers to {} links", seen.len());
}

/// Runs a calculation and draws all of it.
fn exercise(inputs: &Inputs) -> Seen {
    let (mut job, link) = (Job::start(inputs, false), inputs.address());
    let (seen, outcome) = match ((0..MOST_STEPS).find_map(|_| job.step()), job.take_partial()) {
        (Some(Ok(report)), _) => (Seen::Answer, Some(Ok(report))),
        (Some(Err(problems)), _) => (Seen::Refusal, Some(Err(problems))),
        (None, Some(draft)) => (Seen::Draft, Some(Ok(draft))),
        (None, None) => (Seen::Progress, None),
    };
    assert!((0.0..=1.0).contains(&job.progress()), "{link}");
    let problems = outcome.clone().and_then(Result::err).unwrap_or_default();
    let controls: Vec<_> = inputs.form(&problems).controls().cloned().collect();
    assert!(inputs.things_in_use().iter().all(|kind| !(kind.summary)(inputs).plain(Lang::Ru).is_empty()), "{link}");
    for problem in &problems {
        // A table's controls have a card of their own, which shows while one is asked for.
        if [&tabulate::RESULT, &tabulate::ROWS, &tabulate::COLUMNS].iter().any(|input| input.name == problem.parameter)
        {
            assert!(tabulate::is_asked(inputs), "{link}");
            continue;
        }
        // A cut link is put right by a button under its message.
        if problem.parameter == engine::IS_CUT.name {
            let mut accepted = inputs.clone();
            accepted.put(engine::IS_CUT.name, "0");
            assert!(accepted.problems().iter().all(|left| left.parameter != problem.parameter), "{link}");
            continue;
        }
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
    for page in pages() {
        let calculator = page.calculator;
        let mut seen = Vec::new();
        for round in 0..40 {
            let mut link = page.example().address();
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
            let mut inputs = page.read(&link);
            let mut outcome = exercise_nearest(&inputs);
            // Two extremes often contradict each other. With the refused one put back, the others are still tried.
            if outcome == Seen::Refusal {
                for problem in Job::start(&inputs, true).step().and_then(Result::err).unwrap_or_default() {
                    inputs.put(&problem.parameter, &value(&page.example(), &problem.parameter));
                }
                outcome = exercise_nearest(&inputs);
            }
            seen.push(outcome);
        }
        assert_covered(calculator.route, &seen);
    }
}

#[test]
fn a_value_next_to_nothing_or_to_certainty_is_answered_or_refused() {
    for page in pages() {
        for slot in page.example().slots().into_iter().filter(|slot| slot.matters() && !slot.group.title.0.is_empty()) {
            let is_whole = matches!(slot.input.kind, Kind::Number(range) if range.whole);
            for text in ["3e-80", "5e-324", "99.99999999999999"].into_iter().filter(|_| !is_whole) {
                let inputs = example_with(page, &slot.parameter, text);
                exercise(&inputs);
                // What the address bar then holds is what a reload reads.
                assert_eq!(page.read(&inputs.address()).problems(), inputs.problems(), "{}", inputs.address());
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
    let planted = Calculator { run: Run::Quick(with_a_planted_nan), ..*page("l2/luck").calculator };
    _ = Job::start(&Page { calculator: Box::leak(Box::new(planted)), catalogues: Default::default() }.example(), false)
        .finish();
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
    let mut player = Player::new(12);
    for page in pages().filter(|page| page.calculator.route.starts_with(game) && !page.calculator.groups.is_empty()) {
        let mut inputs = page.example();
        let mut last_good = inputs.clone();
        let mut seen = Vec::new();
        for _ in 0..150 {
            player.edit(&mut inputs);
            seen.push(exercise_nearest(&inputs));
            if seen.last() != Some(&Seen::Refusal) {
                last_good = inputs.clone();
            } else if player.below(10) > 0 {
                inputs = last_good.clone();
            }
        }
        assert_covered(page.calculator.route, &seen);
    }
}

#[test]
fn every_catalogue_name_is_translated() {
    let sheet = open("l2/sheet");
    let mut lists = EquipmentSlot::ALL.map(List::Slot).into_iter().chain([List::ArmorSets, List::JewelSets]);
    assert!(lists.all(|list| gear_choices::choices(sheet.catalogue(), list, None).len() > 1));
    assert!(choices(&sheet, "monster").len() > 1);
    assert!(labels(&choices(&sheet, "class"), Lang::Ru).iter().all(|class| !class.is_ascii()));
    // A missing word fails an assertion in debug builds.
    for skills in buffs::choices(sheet.catalogue()).chunks(80) {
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
        page in 0..pages().count(),
        parameter in any::<prop::sample::Index>(),
        bytes in prop::collection::vec(any::<u8>(), 0..40),
        near in "[0-9a-z,:=x%. ё-]{0,16}",
    ) {
        let page = pages().nth(page).unwrap();
        let slots = page.example().slots();
        let noise = String::from_utf8_lossy(&bytes).into_owned();
        let read = Link::parse(&format!("#/?{noise}"));
        prop_assert_eq!(Link::from_query(&read.query()).parameters, read.parameters);
        for text in [noise, near].into_iter().filter(|_| !slots.is_empty()) {
            exercise(&example_with(page, &parameter.get(&slots).parameter, &text));
        }
    }

    #[test]
    fn the_file_readers_take_any_bytes(bytes in prop::collection::vec(any::<u8>(), 0..3000), start in "\\[?\\{?") {
        let bytes = [start.as_bytes(), &bytes].concat();
        let text = String::from_utf8_lossy(&bytes);
        let mut tab = crate::browser::Tab::new(&Default::default(), "l2/sheet");
        let note = odds::finish(Loaded::one("", &text, TableKind::Luc, &Default::default())).err().unwrap_or(Say::Number(0.0));
        let roster = mm1_pages::party::roster::import(&bytes).err();
        let refusals = [roster, tab.session.import(&build::SHELF, &text).err(), tab.session.restore(&text, calculators::upgraded).err(), Some(note)];
        prop_assert!(refusals.into_iter().all(|message| message.is_some_and(|own| !own.plain(Lang::Ru).is_empty())));
    }
}
