use odds::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn close(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-9 * a.abs().max(b.abs()) + 1e-15
}

/// Rows of weights; the last column, always positive, is the end.
fn chains() -> impl Strategy<Value = Vec<Vec<f64>>> {
    (1..5usize).prop_flat_map(|size| prop::collection::vec(prop::collection::vec(0..4u8, size + 1), size)).prop_map(
        |rows| {
            let row = |mut row: Vec<u8>| {
                *row.last_mut().unwrap() += 1;
                let total: u8 = row.iter().sum();
                row.iter().map(|&weight| f64::from(weight) / f64::from(total)).collect()
            };
            rows.into_iter().map(row).collect()
        },
    )
}

fn chain(rows: &[Vec<f64>]) -> Chain {
    let mut chain = Chain::new(rows.len());
    for (from, row) in rows.iter().enumerate() {
        row.iter().enumerate().for_each(|(to, &chance)| chain.add(from, to, chance));
    }
    chain
}

/// The chance to end within `budget`, by trying every path.
fn enumerate(rows: &[Vec<f64>], prices: &[usize], state: usize, budget: usize) -> f64 {
    if state == rows.len() {
        return 1.0;
    }
    let Some(left) = budget.checked_sub(prices[state]) else { return 0.0 };
    rows[state].iter().enumerate().map(|(to, chance)| chance * enumerate(rows, prices, to, left)).sum()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn distributions_sum_to_one(
        sides in 0..40usize,
        count in 0..12usize,
        percent in 0.0..=100.0,
        attempts in 0..3000u64,
    ) {
        let chance = Chance::percent(percent);
        let attack = Distribution::either(chance, &Distribution::die(sides), &Distribution::constant(0));
        prop_assert!(close(attack.times(count).map(&|sum| sum / 2).mass().total(), 1.0));
        let successes = Binomial::new(attempts, chance).successes;
        prop_assert!(close(successes.mass().total(), 1.0));
        prop_assert!(close(successes.mean(), attempts as f64 * percent / 100.0));
    }

    #[test]
    fn moving_mass_agrees_with_enumeration(a in 1..30usize, b in 1..30usize, limit in 0..100usize) {
        let (source, steps) = (Distribution::die(a).times(2), Distribution::die(b));
        let mut moved = Mass::default();
        let reached = moved.add_moved(source.mass(), steps.mass(), 0.5, limit);
        let mut expected = [0.0; 100];
        for (x, p) in source.iter() {
            steps.iter().for_each(|(y, q)| expected[x + y] += 0.5 * p * q);
        }
        prop_assert!(close(reached, expected[limit..].iter().sum()));
        prop_assert!(moved.end() <= limit);
        prop_assert!((0..limit).all(|value| close(moved.get(value), expected[value])));
    }

    #[test]
    fn uneven_dice_add_as_enumeration_says(
        weights in prop::collection::vec(prop::sample::select(vec![1, 1, 1, 1, 1, 1, 1, 1, 2, 3]), 1..90),
        sides in 1..60usize,
    ) {
        let mut uneven = Mass::default();
        (0..).zip(&weights).for_each(|(value, &weight)| uneven.add_at(value, f64::from(weight)));
        let (uneven, die) = (uneven.normalised().unwrap(), Distribution::die(sides));
        let sum = die.plus(&uneven);
        for total in 0..150 {
            let rolls = die.iter().filter(|(roll, _)| *roll <= total);
            let expected: f64 = rolls.map(|(roll, chance)| chance * uneven.mass().get(total - roll)).sum();
            prop_assert!(close(sum.mass().get(total), expected));
        }
    }

    #[test]
    fn chain_solver_agrees_with_enumeration(rows in chains(), moves in 0..7usize) {
        let waiting = finish(Waiting::new(chain(&rows), 0, 2000.0, &Pace::default()));
        prop_assert!(close(waiting.within(moves as f64).value(), enumerate(&rows, &[1; 4], 0, moves)));
        let mean: f64 = (0..2000).map(|moves| (!waiting.within(f64::from(moves))).value()).sum();
        prop_assert!(close(chain(&rows).totals(vec![vec![1.0; rows.len()]])[0][0], mean));
        let p90 = waiting.percentile(0.9);
        prop_assert!(waiting.within(p90).value() >= 0.9 - 1e-12 && waiting.within(p90 - 1.0).value() < 0.9);
    }

    #[test]
    fn spend_percentile_agrees_with_enumeration(rows in chains(), prices in prop::collection::vec(2..5usize, 4)) {
        let moves: Vec<_> = (0..rows.len())
            .flat_map(|from| (0..=rows.len()).map(move |to| (from, to)))
            .map(|(from, to)| Purchase { from, to, chance: rows[from][to], price: prices[from] as f64 })
            .collect();
        let mean = chain(&rows).totals(vec![prices[..rows.len()].iter().map(|&price| price as f64).collect()])[0][0];
        let budget = finish(spend_percentile(rows.len(), &moves, 0, mean, 0.4, &Pace::default()));
        let expected = (0..).find(|&budget| enumerate(&rows, &prices, 0, budget) >= 0.4 - 1e-13).unwrap();
        prop_assert_eq!(budget, Budget { amount: expected as f64, rounded_to: None });
    }
}

#[test]
fn a_rounded_budget_is_within_half_a_percent() {
    let moves = [(0, 1.0 - 1e-9), (1, 1e-9)].map(|(to, chance)| Purchase { from: 0, to, chance, price: 3.0 });
    let budget = finish(spend_percentile(1, &moves, 0, 3e9, 0.9, &Pace::default()));
    assert!(budget.rounded_to.is_some());
    assert!((budget.amount / (3e9 * 10f64.ln()) - 1.0).abs() < 0.005);
}

#[test]
fn a_trap_makes_only_its_own_rewards_infinite() {
    let trap = chain(&[vec![0.0, 0.5, 0.5], vec![0.0, 1.0, 0.0]]);
    let totals = trap.clone().totals(vec![vec![1.0, 1.0], trap.exits()]);
    assert_eq!((totals[0][0], totals[1][0]), (f64::INFINITY, 0.5));
    let waiting = finish(Waiting::new(trap, 0, 1.0, &Pace::default()));
    assert_eq!((waiting.percentile(0.5), waiting.percentile(0.9)), (1.0, f64::INFINITY));
}

#[test]
fn near_certainty_is_not_certainty() {
    let coins = Binomial::new(100_000, Chance::new(0.5));
    assert!(!coins.at_least(1).is_certain() && !coins.at_least(100_000).is_never());
    assert!(coins.at_least(0).is_certain() && coins.at_least(100_001).is_never());
}

#[test]
fn intervals_match_their_closed_forms() {
    let (low, high) = plausible_rates(55, 0);
    assert!(low.is_never() && close(high.value(), 1.0 - 0.025f64.powf(1.0 / 55.0)));
    let (low, high) = wilson_interval(100, 50);
    assert!((low.value() - 0.4038).abs() < 1e-4 && (high.value() - 0.5962).abs() < 1e-4);
}

#[test]
fn seed_zero_follows_the_reference_xoshiro256_plus_plus() {
    let mut dice = Dice::new(0);
    for word in [5987356902031041503u64, 7051070477665621255, 6633766593972829180] {
        assert_eq!(dice.roll(1 << 20), 1 + (word >> 44) as i32);
    }
}

#[test]
fn a_weight_that_is_not_a_number_stays_one() {
    let mut added = Mass::at(1, 0.5);
    added.add_at(2, f64::NAN);
    let mut scaled = Mass::at(1, 0.5);
    scaled.add(&Mass::at(2, 1.0), f64::NAN);
    for mass in [added, scaled, Mass::from_cells(0, vec![f64::NAN, 1.0])] {
        assert!(mass.normalised().unwrap().mean().is_nan());
    }
}

#[test]
#[should_panic(expected = "not a number")]
fn a_chance_that_is_not_a_number_fails_the_test_that_meets_it() {
    Chance::new(f64::NAN);
}
