//! Shopping lists and spent scrolls, against seeded dice.

use lineage2::upgrades::enchant::Run;
use lineage2::upgrades::scroll::Scroll;
use lineage2::upgrades::supplies::{Supply, finished, shopping_list};
use odds::{Chance, Dice, Pace, finish};

const RUNS: usize = 40_000;

fn run(scroll: Scroll, from: usize, stone: Option<f64>) -> Run {
    Run::uniform(&[100.0, 100.0, 100.0, 70.0, 65.0, 60.0, 60.0], from, scroll, stone, Chance::percent(5.0))
}

fn is_enough(run: &Run, mut list: Vec<(Supply, f64)>, dice: &mut Dice) -> bool {
    let mut level = run.from;
    while level < run.steps.len() {
        let (step, attempt) = (run.steps[level], run.roll(level, dice));
        for (supply, count) in &mut list {
            *count -= f64::from(match supply {
                Supply::Scroll(scroll) => step.scroll == *scroll,
                Supply::Stone => step.stone.is_some(),
                Supply::Spare => !attempt.succeeded && step.scroll.destroys(),
            });
        }
        level = attempt.level;
    }
    list.iter().all(|(_, count)| *count >= 0.0)
}

#[test]
fn a_whole_list_is_enough_nine_times_in_ten_and_little_more() {
    let mut dice = Dice::new(1);
    for scroll in Scroll::KINDS {
        for run in [run(scroll, 0, None), run(scroll, 4, Some(10.0))] {
            let list = finish(shopping_list(&run, 0.9, &Pace::default()));
            let share = (0..RUNS).filter(|_| is_enough(&run, list.clone(), &mut dice)).count() as f64 / RUNS as f64;
            assert!((0.895..0.96).contains(&share), "{list:?} is enough in {share}");
        }
    }
}

#[test]
fn what_a_stock_of_scrolls_yields_agrees_with_dice() {
    let mut dice = Dice::new(2);
    for scroll in Scroll::KINDS {
        for run in [run(scroll, 0, None), run(scroll, 4, None)] {
            let exact = finish(finished(&run, scroll, 30, 31, &Pace::default()));
            let mut spend = || {
                let (mut level, mut spent, mut made) = (run.from, 0, 0);
                while spent < 30 {
                    spent += usize::from(run.steps[level].scroll == scroll);
                    level = run.roll(level, &mut dice).level;
                    if level >= run.steps.len() {
                        (level, made) = (run.from, made + 1);
                    }
                }
                made
            };
            let rolled: Vec<usize> = (0..RUNS).map(|_| spend()).collect();
            for count in 1..8 {
                let share = rolled.iter().filter(|&&made| made >= count).count() as f64 / RUNS as f64;
                assert!((share - exact.at_least(count).value()).abs() < 0.01, "{scroll:?}, {count}");
            }
        }
    }
}
