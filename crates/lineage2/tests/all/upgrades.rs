//! The bag, the planner and compounding, against trying everything and against dice.

use lineage2::upgrades::bag::{Bag, Goal, Move, Search};
use lineage2::upgrades::compound::{Compounding, Way};
use lineage2::upgrades::enchant::{Run, Step};
use lineage2::upgrades::ladder::{Ladder, preset};
use lineage2::upgrades::plan::Market;
use lineage2::upgrades::scroll::Scroll;
use odds::{Chance, Dice, Pace, finish};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Every move from every state, with nothing remembered.
fn best_by_trying(goal: &Goal, bag: &Bag) -> f64 {
    if bag.copies.iter().any(|&level| level >= goal.target()) {
        return 1.0;
    }
    let mut best = 0.0f64;
    for (copy, &level) in bag.copies.iter().enumerate() {
        for (kind, scroll) in Scroll::KINDS.into_iter().enumerate().filter(|(kind, _)| bag.scrolls[*kind] > 0) {
            for stones in 0..=bag.stones.min(1) {
                let after = |level: Option<usize>| {
                    let mut bag = bag.clone();
                    bag.scrolls[kind] -= 1;
                    bag.stones -= stones;
                    bag.copies.remove(copy);
                    bag.copies.extend(level);
                    best_by_trying(goal, &bag)
                };
                let rate = ((goal.ladder.rate(scroll, level) + goal.stone * stones as f64) / 100.0).min(1.0);
                let success = goal.luck.value() + (1.0 - goal.luck.value()) * rate;
                let won = match scroll {
                    Scroll::Giant => [(1, 0.57), (2, 0.29), (3, 0.14)]
                        .map(|(gain, share)| share * after(Some(level + gain)))
                        .iter()
                        .sum(),
                    _ => after(Some(level + 1)),
                };
                let lost = after([None, Some(0), Some(level), None, Some(level.saturating_sub(1))][kind]);
                best = best.max(success * won + (1.0 - success) * lost);
            }
        }
    }
    best
}

fn weapon_to(target: usize) -> Goal {
    Goal { ladder: Ladder::new(&preset("main", "weapon").unwrap()[..target]), stone: 10.0, luck: Chance::percent(6.0) }
}

fn is_near(count: usize, runs: usize, chance: f64) -> bool {
    (count as f64 / runs as f64 - chance).abs() <= 4.0 * (chance * (1.0 - chance) / runs as f64).sqrt()
}

#[test]
fn following_the_advice_reaches_its_chance() {
    let (goal, start) = (weapon_to(7), Bag { copies: vec![3, 5, 4], scrolls: [5, 2, 1, 1, 1], stones: 1 });
    let advise = |bag: &Bag| finish(goal.advise(bag, &Pace::default()));
    let (mut dice, mut advised) = (Dice::new(3), std::collections::HashMap::new());
    let mut play = || {
        let mut bag = start.clone();
        loop {
            let key = (bag.copies.clone(), bag.scrolls, bag.stones);
            let Some((made, _)) = *advised.entry(key).or_insert_with(|| advise(&bag).moves.first().copied()) else {
                return bag.copies.iter().any(|&level| level >= 7);
            };
            let rate = goal.ladder.normal[made.level] + if made.stone { 10.0 } else { 0.0 };
            let jump = if made.scroll == Scroll::Giant { dice.roll(100) } else { 1 };
            let succeeds = dice.roll(100) <= 6 || f64::from(dice.roll(100)) <= rate;
            bag = bag.after(made, succeeds.then_some(1 + usize::from(jump > 57) + usize::from(jump > 86)));
        }
    };
    assert!(is_near((0..40_000).filter(|_| play()).count(), 40_000, advise(&start).best.value()));
}

#[test]
fn only_a_sure_thing_is_certain_and_safe_steps_get_the_plain_scroll() {
    let advise = |target, copies: &[usize], scrolls| {
        finish(weapon_to(target).advise(&Bag { copies: copies.to_vec(), scrolls, stones: 1 }, &Pace::default()))
    };
    let safe = advise(3, &[0], [3, 3, 0, 0, 0]);
    assert!(safe.best.is_certain());
    assert_eq!(safe.moves[0].0, Move { level: 0, scroll: Scroll::Normal, stone: false, floor: 0 });
    assert!(!advise(4, &[3], [0, 0, 500, 0, 0]).best.is_certain());
    let short = advise(8, &[3], [2, 2, 0, 0, 0]);
    assert!(short.best.is_never() && short.moves.is_empty());
}

#[test]
fn a_bag_past_the_limit_gets_a_lower_bound() {
    let advise = |copies: usize, scrolls| {
        finish(weapon_to(12).advise(&Bag { copies: vec![3; copies], scrolls, stones: 0 }, &Pace::default()))
    };
    let [small, many, huge] =
        [advise(3, [40, 0, 0, 0, 0]), advise(12, [120, 0, 0, 0, 0]), advise(2, [100_000, 100_000, 0, 0, 0])];
    assert_eq!([small.search, many.search, huge.search], [Search::Every, Search::HighestFirst, Search::Part]);
    let one = Run::up(&weapon_to(12).ladder, 3, Scroll::Normal, None, Chance::percent(6.0)).unbroken(12).value();
    assert!((many.best.value() - (1.0 - (1.0 - one).powi(12))).abs() < 1e-12);
    assert!(huge.best.value() > 2.0 * one);
}

#[test]
fn compounding_agrees_with_dice() {
    let mut dice = Dice::new(5);
    for (lose_both, have) in [(false, 41), (true, 90)] {
        let mut jewels = Compounding::new(&[60.0, 50.0, 40.0], if lose_both { Way::LoseBoth } else { Way::LoseOne });
        let mut makes_one = || {
            [60, 50, 40].into_iter().fold(have, |mut left, rate| {
                let mut made = 0;
                while left >= 2 {
                    let success = dice.roll(100) <= rate;
                    left -= if success || lose_both { 2 } else { 1 };
                    made += usize::from(success);
                }
                made
            }) > 0
        };
        let mut within = |count| finish(jewels.within(count, &Pace::default())).value();
        assert!(is_near((0..40_000).filter(|_| makes_one()).count(), 40_000, within(have)));
        let mean: f64 = (0..3000).map(|count| 1.0 - within(count)).sum();
        let p90 = (0..).find(|&count| within(count) >= 0.9).unwrap();
        assert!((mean - jewels.mean()).abs() < 1e-8);
        assert_eq!(finish(jewels.enough(0.9, &Pace::default())), p90 as f64);
    }
}

#[test]
fn ten_thousand_jewels_agree_with_a_plain_recurrence() {
    let percents = [60.0, 50.0, 40.0, 30.0, 25.0, 20.0, 15.0];
    let mut counts = [vec![0.0; 10_000], vec![1.0]].concat();
    for rate in percents.map(|percent| percent / 100.0) {
        // Row n is what n items make.
        let (mut two_fewer, mut one_fewer) = (vec![1.0], vec![1.0]);
        let mut made = vec![0.0; counts.len() / 2 + 2];
        made[0] = counts[0] + counts[1];
        for weight in &counts[2..] {
            let mut row = [vec![0.0], two_fewer.iter().map(|chance| chance * rate).collect()].concat();
            row.iter_mut().zip(&one_fewer).for_each(|(cell, chance)| *cell += chance * (1.0 - rate));
            row.iter_mut().filter(|cell| **cell < 1e-200).for_each(|cell| *cell = 0.0);
            made.iter_mut().zip(&row).for_each(|(sum, chance)| *sum += weight * chance);
            (two_fewer, one_fewer) = (one_fewer, row);
        }
        counts = made;
    }
    let within = finish(Compounding::new(&percents, Way::LoseOne).within(10_000, &Pace::default())).value();
    assert!((within / counts[1..].iter().sum::<f64>() - 1.0).abs() < 1e-10);
}

#[test]
fn the_chance_that_making_costs_more_agrees_with_dice() {
    let market = Market { item: 40.0, scrolls: vec![(Scroll::Normal, 3.0), (Scroll::DropOne, 17.0)], stone: Some(2.0) };
    let goal = weapon_to(7);
    let plan = market.cheapest(&goal.ladder, 3, 10.0, goal.luck, &[Scroll::Normal, Scroll::DropOne]);
    let mut dice = Dice::new(8);
    let mut spend = || {
        let (mut level, mut spent) = (3, 0.0);
        while level < 7 {
            let (step, attempt) = (plan.steps[level], plan.roll(level, &mut dice));
            spent +=
                market.attempt(&step) + if !attempt.succeeded && step.scroll == Scroll::Normal { 40.0 } else { 0.0 };
            level = attempt.level;
        }
        spent
    };
    let within = finish(market.spending(&plan, 300.0).within(300.0, &Pace::default()));
    assert!(plan.steps.iter().any(|step| step.scroll == Scroll::DropOne));
    assert!(is_near((0..40_000).filter(|_| spend() <= 300.0).count(), 40_000, within.value()));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn the_bag_agrees_with_trying_every_move(
        rates in prop::collection::vec(prop::sample::select(vec![0.0, 20.0, 50.0, 66.0, 95.0, 100.0]), 4),
        blessed in prop::collection::vec(prop::option::of(1.0..100.0), 3),
        copies in prop::collection::vec(0..4usize, 0..4),
        kinds in prop::collection::vec(0..5usize, 0..6),
        stones in 0..3usize,
    ) {
        let goal = Goal { ladder: Ladder { normal: rates, other_scrolls: vec![(Scroll::Blessed, blessed)], blessed_floor: 0 }, ..weapon_to(4) };
        let mut bag = Bag { copies, scrolls: [0; 5], stones };
        kinds.into_iter().for_each(|kind| bag.scrolls[kind] += 1);
        let advice = finish(goal.advise(&bag, &Pace::default()));
        prop_assert!((advice.best.value() - best_by_trying(&goal, &bag)).abs() < 1e-12);
    }

    #[test]
    fn the_planner_agrees_with_trying_every_plan_of_five_scrolls(
        normal in prop::collection::vec(prop::sample::select(vec![0.01, 5.0, 30.0, 66.0, 100.0]), 4),
        blessed in prop::collection::vec(prop::option::of(1.0..100.0), 4),
        prices in prop::array::uniform5(prop::option::weighted(0.8, 0.0..200.0)),
        (item, from) in (0.0..500.0, 0..4usize),
    ) {
        let ladder = Ladder { normal, other_scrolls: vec![(Scroll::Blessed, blessed)], blessed_floor: 0 };
        let mut scrolls: Vec<_> = Scroll::KINDS.into_iter().zip(prices).filter_map(|(scroll, price)| Some((scroll, price?))).collect();
        scrolls.push((Scroll::Normal, 4.0));
        let sold: Vec<Scroll> = scrolls.iter().map(|(scroll, _)| *scroll).collect();
        let market = Market { item, scrolls, stone: None };
        let plan = market.cheapest(&ladder, from, 0.0, Chance::NEVER, &sold);
        let every_plan = (0..sold.len().pow(4)).map(|code| {
            let step = |level: usize| Step::on(&ladder, level, sold[code / sold.len().pow(level as u32) % sold.len()], None);
            market.mean(&Run { steps: (0..4).map(step).collect(), ..plan.clone() })
        });
        let least = every_plan.fold(f64::INFINITY, f64::min);
        prop_assert!(market.mean(&plan) - least <= 1e-9 * least, "{} against {least}", market.mean(&plan));
    }
}
