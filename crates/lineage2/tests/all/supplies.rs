//! Shopping lists and spent scrolls, against seeded dice.

use lineage2::upgrades::enchant::Run;
use lineage2::upgrades::scroll::Scroll;
use lineage2::upgrades::shopping::shopping_list;
use lineage2::upgrades::supplies::{Supply, finished};
use odds::{Chance, Dice, Pace, finish};
use std::collections::HashMap;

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

/// The chance that the list is enough from a level, by trying every way that the run can go.
fn chance_of(run: &Run, level: usize, list: &[(Supply, i32)], known: &mut HashMap<(usize, Vec<i32>), f64>) -> f64 {
    if list.iter().any(|(_, count)| *count < 0) {
        return 0.0;
    }
    let Some(step) = run.steps.get(level) else { return 1.0 };
    let state = (level, list.iter().map(|(_, count)| *count).collect());
    if let Some(&chance) = known.get(&state) {
        return chance;
    }
    let left = |is_broken: bool| -> Vec<(Supply, i32)> {
        let is_used = |supply| match supply {
            Supply::Scroll(scroll) => step.scroll == scroll,
            Supply::Stone => step.stone.is_some(),
            Supply::Spare => is_broken,
        };
        list.iter().map(|&(supply, count)| (supply, count - i32::from(is_used(supply)))).collect()
    };
    let success = step.success(run.luck).value();
    let mut chance = 0.0;
    for (gain, share) in step.scroll.gains() {
        chance += success * share * chance_of(run, level + gain, &left(false), known);
    }
    if success < 1.0 {
        let fallen = step.scroll.level_after_failure(level, step.floor);
        chance += (1.0 - success) * chance_of(run, fallen, &left(step.scroll.destroys()), known);
    }
    known.insert(state, chance);
    chance
}

#[test]
fn a_list_is_enough_and_has_nothing_to_spare() {
    let mut mixed = run(Scroll::Normal, 0, None);
    (mixed.steps[4].scroll, mixed.steps[5].stone, mixed.steps[6].scroll) =
        (Scroll::Blessed, Some(5.0), Scroll::Ancient);
    let uniform = Scroll::KINDS.into_iter().flat_map(|scroll| [run(scroll, 0, None), run(scroll, 4, Some(10.0))]);
    for run in uniform.chain([mixed]) {
        let list = finish(shopping_list(&run, 0.9, &Pace::default()));
        let list: Vec<(Supply, i32)> = list.into_iter().map(|(supply, count)| (supply, count as i32)).collect();
        let known = &mut HashMap::new();
        assert!(chance_of(&run, run.from, &list, known) >= 0.9, "{list:?}");
        for kind in 0..list.len() {
            let mut shorter = list.clone();
            shorter[kind].1 -= 1;
            assert!(chance_of(&run, run.from, &shorter, known) < 0.9, "{shorter:?}");
        }
    }
}

#[test]
fn a_list_of_hundreds_or_thousands_is_tight_too() {
    let mut dice = Dice::new(3);
    for (scroll, stone, target) in [
        (Scroll::Blessed, None, 14),
        (Scroll::Blessed, None, 18),
        (Scroll::Normal, Some(2.0), 15),
        (Scroll::Giant, Some(2.0), 20),
    ] {
        let rates: Vec<f64> = (0..target).map(|level| if level < 3 { 100.0 } else { 70.0 }).collect();
        let run = Run::uniform(&rates, 0, scroll, stone, Chance::NEVER);
        let list = finish(shopping_list(&run, 0.9, &Pace::default()));
        let share = (0..RUNS).filter(|_| is_enough(&run, list.clone(), &mut dice)).count() as f64 / RUNS as f64;
        assert!((0.896..0.915).contains(&share), "{list:?} is enough in {share}");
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
