use lineage2::Exact;
use lineage2::items::craft;
use lineage2::luck::blow::{Blow, Check, Victim, strike};
use lineage2::luck::{Confidence, Event, published_chart, roll};
use lineage2::stats::bonus::{TableKind, Tables};
use lineage2::upgrades::enchant::{Run, Step};
use lineage2::upgrades::ladder::preset;
use lineage2::upgrades::plan::Market;
use lineage2::upgrades::scroll::Scroll;
use odds::{Chance, Dice};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn the_formula_gives_all_forty_published_cells() {
    let chart = published_chart();
    assert_eq!(chart.len(), 40);
    for cell in chart {
        let roll = roll(cell.event, cell.level, Some(cell.luc), &Tables::default());
        assert_eq!((roll.percent, roll.confidence), (cell.percent, Confidence::Firm), "{cell:?}");
    }
}

#[test]
fn more_luc_or_level_never_lowers_a_chance() {
    for event in Event::ALL {
        let percent = |level, luc| roll(event, level, Some(luc), &Tables::default()).percent;
        for (level, luc) in (1..130).flat_map(|level| (0..200).map(move |luc| (level, luc))) {
            assert!(percent(level + 1, luc).min(percent(level, luc + 1)) >= percent(level, luc));
        }
    }
}

#[test]
fn floors_are_exact() {
    assert_eq!((Exact::from(300) * Exact::from(1.14)).floor(), 342);
    assert_eq!(Exact::from(-0.5).floor(), -1);
}

#[test]
fn estimates_are_marked_unless_capped_or_from_the_server() {
    let confidence = |luc, tables: &Tables| roll(Event::DeathSave, 85, Some(luc), tables).confidence;
    assert!(matches!(confidence(10, &Tables::default()), Confidence::Between(..)));
    assert_eq!(confidence(71, &Tables::default()), Confidence::Between(17, 18));
    assert_eq!(roll(Event::DeathSave, 1, Some(71), &Tables::default()).confidence, Confidence::Extrapolated);
    assert_eq!(confidence(200, &Tables::default()), Confidence::Firm);
    assert_eq!(confidence(10, &Tables(vec![(TableKind::Luc, vec![(10, -300.0)])])), Confidence::Firm);
}

#[test]
fn the_first_check_that_applies_decides() {
    let victim = Victim { hp: 10, cp: 5, immortal: true, guard: true };
    let blow = Blow { damage: 15, pvp: true, dot: true };
    assert_eq!(strike(victim, Blow { damage: 14, ..blow }), (Check::NotLethal, Victim { hp: 1, cp: 0, ..victim }));
    assert_eq!(strike(victim, blow).0, Check::Immortality);
    let mortal = Victim { immortal: false, ..victim };
    assert_eq!(strike(mortal, blow), (Check::Guard, Victim { hp: 1, cp: 0, guard: false, ..mortal }));
    let bare = Victim { guard: false, ..mortal };
    assert_eq!(strike(bare, blow).0, Check::DamageOverTime);
    assert_eq!(strike(bare, Blow { dot: false, ..blow }), (Check::Luck, bare));
}

#[test]
fn attempts_needed_follow_the_geometric_law() {
    assert_eq!(craft::attempts_for(Chance::percent(90.0), 1, 0.99), 2.0);
    assert_eq!(craft::attempts_for(Chance::percent(1.0), 1, 0.5), 69.0);
    assert_eq!(craft::attempts_for(Chance::ALWAYS, 7, 0.99), 7.0);
    assert_eq!(craft::attempts_for(Chance::NEVER, 1, 0.5), f64::INFINITY);
}

#[test]
fn rolled_enchanting_agrees_with_the_chain() {
    let rates = preset("modern", "armor").unwrap();
    for scroll in Scroll::KINDS {
        let run = Run::uniform(&rates[..6], 2, scroll, Some(5.0), Chance::percent(6.0));
        let (mut dice, mut scrolls) = (Dice::new(7), 0);
        for _ in 0..20_000 {
            let mut level = run.from;
            while level < 6 {
                level = run.roll(level, &mut dice).level;
                scrolls += 1;
            }
        }
        assert!((f64::from(scrolls) / 20_000.0 / run.means().scrolls - 1.0).abs() < 0.03, "{scroll:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn the_planner_agrees_with_trying_every_plan(
        unsafe_rates in prop::collection::vec(0..100i32, 4),
        from in 0..5usize,
        [item, normal, blessed, ancient, giant, stone] in prop::array::uniform6(0..400i32),
    ) {
        let rates: Vec<f64> = [100].iter().chain(&unsafe_rates).map(|&rate| f64::from(rate)).collect();
        let scrolls = [normal / 10, blessed, ancient * 5, giant].map(|price| Some(f64::from(price)));
        let prices = Market { item: item.into(), scrolls: Scroll::KINDS.into_iter().zip(scrolls.into_iter().flatten()).collect(), stone: Some(stone.into()) };
        let plan = prices.cheapest(&lineage2::upgrades::ladder::Ladder::new(&rates), from, 15.0, Chance::percent(4.0), &Scroll::KINDS[..4]);
        let every_plan = (0..8usize.pow(4)).map(|code| {
            let step = |(level, &rate): (usize, &f64)| {
                let choice = code * 8 / 8usize.pow(level as u32) % 8;
                Step::new(rate, Scroll::KINDS[choice / 2], (choice % 2 == 1).then_some(15.0))
            };
            prices.mean(&Run { steps: rates.iter().enumerate().map(step).collect(), ..plan.clone() })
        });
        let least = every_plan.fold(f64::INFINITY, f64::min);
        prop_assert!((prices.mean(&plan) - least).abs() <= 1e-9 * least);
    }
}
