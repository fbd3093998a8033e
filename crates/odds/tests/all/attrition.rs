use odds::{Accuracy, Attrition, Chance, Pace, Tries, finish};

fn tries(total: u64, lands: f64, amounts: &[(u64, f64)], undone: f64) -> Tries {
    finish(Attrition { total, lands: Chance::new(lands), amounts, undone: Chance::new(undone) }.tries(&Pace::default()))
}

/// The chance to need exactly `count` tries, by trying every path.
fn enumerate(left: u64, count: u32, amounts: &[(u64, f64)], undone: f64) -> f64 {
    let go_on = |left| if count > 1 { enumerate(left, count - 1, amounts, undone) } else { 0.0 };
    let outcome = |amount: u64| match amount >= left {
        true => undone * go_on(left) + if count == 1 { 1.0 - undone } else { 0.0 },
        false => go_on(left - amount),
    };
    amounts.iter().map(|&(amount, chance)| chance * outcome(amount)).sum()
}

fn swings(least: u64) -> Vec<(u64, f64)> {
    (0..21)
        .flat_map(|step| [(least + step * least / 100, 0.7 / 21.0), (2 * (least + step * least / 100), 0.3 / 21.0)])
        .collect()
}

fn within(tries: &Tries, count: f64) -> f64 {
    tries.counts.iter().filter(|(own, _)| *own <= count).map(|(_, chance)| chance).sum()
}

#[test]
fn exact_tries_agree_with_enumeration() {
    for undone in [0.0, 0.2] {
        let exact = tries(9, 0.8, &[(2, 0.5), (4, 0.25), (30, 0.25)], undone);
        assert_eq!(exact.accuracy, Accuracy::Exact);
        assert!((within(&exact, f64::MAX) - 1.0).abs() < 1e-12);
        for &(count, chance) in &exact.counts[..7] {
            assert!(
                (chance - enumerate(9, count as u32, &[(0, 0.2), (2, 0.4), (4, 0.2), (30, 0.2)], undone)).abs() < 1e-14
            );
        }
    }
}

#[test]
fn a_rounded_answer_is_close_to_the_exact_one() {
    // The same fight at a thousand times the scale, with one amount nudged so that there is no common unit.
    let exact = tries(20_000, 0.9, &swings(200), 0.0);
    let mut large = swings(200_000);
    large[0].0 += 1;
    let rounded = tries(19_999_500, 0.9, &large, 0.0);
    assert!(exact.accuracy == Accuracy::Exact && matches!(rounded.accuracy, Accuracy::Rounded(share) if share < 0.01));
    assert!((60..100).all(|count| (within(&exact, count.into()) - within(&rounded, count.into())).abs() < 0.003));
    assert!((exact.mean - rounded.mean).abs() < 0.02);
}

#[test]
fn the_normal_curve_keeps_within_its_bound() {
    // With one amount, the count is negative binomial: within n tries means at least 100,000 landed.
    let normal = tries(700_000, 0.5, &[(7, 1.0)], 0.0);
    let Accuracy::Normal(bound) = normal.accuracy else { panic!("{:?}", normal.accuracy) };
    for count in [199_000, 200_000, 200_500] {
        let exact = odds::Binomial::new(count, Chance::new(0.5)).at_least(100_000).value();
        assert!((within(&normal, count as f64) - exact).abs() <= bound);
    }
    assert!(bound < 0.005 && (normal.mean / 200_000.0 - 1.0).abs() < 1e-12);
}

#[test]
fn the_long_run_mean_meets_the_exact_one() {
    let (exact, long_run) = (tries(1_000_000, 0.9, &swings(150), 0.0), tries(9_000_000, 0.9, &swings(150), 0.0));
    let per_try: f64 = 0.9 * swings(150).iter().map(|&(amount, chance)| amount as f64 * chance).sum::<f64>();
    assert!(exact.mean_error == 0.0 && long_run.mean_error > 0.0);
    assert!(((exact.mean + 8e6 / per_try) / long_run.mean - 1.0).abs() < 1e-10);
}

#[test]
fn a_tie_goes_to_the_first_side() {
    let (two, three) = (tries(2, 1.0, &[(1, 1.0)], 0.0), tries(3, 1.0, &[(1, 1.0)], 0.0));
    assert!(three.beats(0.2, &two, 0.3).is_certain() && three.beats(0.21, &two, 0.3).is_never());
    let coin = tries(1, 0.5, &[(1, 1.0)], 0.0);
    assert!((coin.beats(1.0, &coin, 1.0).value() - 2.0 / 3.0).abs() < 1e-12);
}

#[test]
fn a_rare_finishing_blow_counts_on_every_try() {
    let exact = tries(1000, 1.0, &[(1, 0.99), (5000, 0.01)], 0.0);
    assert!((exact.mean - (1.0 - 0.99f64.powi(1000)) / 0.01).abs() < 1e-9);
}
