use lineage2::items::drops::{Gathering, Pieces, RateRule, Yield};
use odds::{Chance, Distribution, Pace, finish};

/// The pieces of one kill, from the rule as its servers' code has it.
fn one_kill(percent: f64, rate: f64, rule: RateRule, Pieces { least, most }: Pieces) -> Distribution {
    let drop = Distribution::die(most - least + 1).map(&|face| face + least - 1);
    let roll = |percent: f64| Distribution::either(Chance::percent(percent), &drop, &Distribution::constant(0));
    let raised = percent * rate;
    match rule {
        RateRule::Overflow => drop.times((raised / 100.0) as usize).plus(&roll(raised % 100.0)),
        RateRule::Capped => roll(raised.min(100.0)),
        RateRule::Rolls => roll(percent).times(rate.ceil() as usize),
    }
}

#[test]
fn every_rule_agrees_with_adding_up_kills() {
    let pace = &Pace::default();
    for rule in [RateRule::Overflow, RateRule::Capped, RateRule::Rolls] {
        for (percent, rate) in [(20.0, 5.0), (19.0, 2.5), (45.0, 5.0), (30.0, 1.0)] {
            for (least, most, wanted) in [(1, 1, 4), (3, 9, 20), (2, 2, 5), (1, 30, 7), (5, 6, 0)] {
                let (pieces, case) = (Pieces { least, most }, format!("{rule:?} {percent} {rate} {least} {wanted}"));
                let haul = finish(Gathering::of_pieces(Yield::new(percent, rate, rule), pieces, wanted, pace));
                let kill = one_kill(percent, rate, rule, pieces);
                let (mut total, mut mean, mut nine_in_ten) = (Distribution::constant(0), 0.0, None);
                for kills in 0..200 {
                    let (expected, found) = (total.at_least(wanted), haul.within(kills.into()));
                    assert!((expected.value() - found.value()).abs() < 1e-12, "{case}, {kills} kills");
                    assert_eq!(
                        [expected.is_never(), expected.is_certain()],
                        [found.is_never(), found.is_certain()],
                        "{case}"
                    );
                    mean += (!expected).value();
                    nine_in_ten = nine_in_ten.or((expected.value() >= 0.9).then_some(f64::from(kills)));
                    total = total.plus(&kill).map(&|pieces| pieces.min(wanted));
                }
                assert!((finish(haul.mean_kills(pace)) - mean).abs() < 1e-9, "{case}");
                assert_eq!(Some(haul.kills_for(0.9)), nine_in_ten, "{case}");
            }
        }
    }
}

#[test]
fn a_fifth_at_five_times_is_sure_unless_it_is_rolled() {
    let any = [RateRule::Overflow, RateRule::Capped, RateRule::Rolls].map(|rule| Yield::new(20.0, 5.0, rule).any());
    assert!(any[0].is_certain() && any[1].is_certain() && (any[2].value() - 0.67232).abs() < 1e-12);
}
