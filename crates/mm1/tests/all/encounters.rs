//! The exact figures of encounters and of rolled characters, against the rules' dice.

use mm1::attribute::Attribute;
use mm1::character::Class;
use mm1::character::roll::{self, Race};
use mm1::combat::monster::{BESTIARY, Entry};
use mm1::dungeons::encounter::{self, Escapes, Expedition};
use mm1::dungeons::map::{MAPS, Map};
use mm1::rules::Rules;
use odds::{Dice, Pace};

const RUNS: usize = 40_000;

/// Holds a rolled mean within 4.5 standard errors of the exact one. What is too rare to be rolled once has no error to show.
fn assert_near(what: &str, rolled: &[f64], exact: f64) {
    let mean = rolled.iter().sum::<f64>() / rolled.len() as f64;
    let variance = rolled.iter().map(|value| (value - exact).powi(2)).sum::<f64>() / rolled.len() as f64;
    let error = (variance.max(exact.min(1.0) * (1.0 - exact.min(1.0))) / rolled.len() as f64).sqrt();
    assert!((mean - exact).abs() <= 4.5 * error + 1.0 / rolled.len() as f64, "{what}: rolled {mean}, exact {exact}");
}

/// The rules as written, a monster at a time.
fn monsters_by_the_book(map: &Map, levels: &[i32], dice: &mut Dice) -> Vec<&'static Entry> {
    let (budget, half) = (levels.iter().sum::<i32>().min(255) / 2, levels.iter().max().unwrap() / 2);
    let (mut monsters, mut sum) = (Vec::new(), 0);
    loop {
        let boost = match dice.roll(100) {
            1..=50 => 0,
            51..=70 => 1,
            71..=85 => 2,
            86..=95 => 3,
            _ => 4,
        };
        let level = dice.roll((half + boost).max(1).min(map.max_level)).max(map.min_level);
        let entry = Entry::find(16 * level - 16 + dice.roll(16)).unwrap();
        for _ in 0..dice.roll(entry.max_group_size as i32) {
            if monsters.len() < map.max_monsters {
                monsters.push(entry);
                sum += level;
            }
        }
        if sum >= budget || monsters.len() == map.max_monsters {
            return monsters;
        }
    }
}

/// Whether a retreat, a surrender and a bribe work.
fn escapes_by_the_book(map: &Map, monsters: &[&Entry], characters: usize, dice: &mut Dice) -> [bool; 3] {
    let level = |entry: &Entry| entry.monster(Rules::DOS).level;
    let highest = monsters.iter().map(|entry| level(entry)).max().unwrap();
    let r = monsters.iter().find(|entry| level(entry) == highest).unwrap().retreat_percent;
    let run = dice.roll(110);
    [
        run >= 100 || (run <= map.retreat && (monsters.len() < characters || dice.roll(100) <= r)),
        dice.roll(100) <= map.surrender && dice.roll(100) <= r,
        dice.roll(100) <= r && (dice.roll(7) == 1 || dice.roll(100) <= map.bribe),
    ]
}

fn assert_escapes(what: &str, rolled: &[[bool; 3]], exact: Escapes) {
    for (way, exact) in [exact.retreat, exact.surrender, exact.bribe].into_iter().enumerate() {
        let worked: Vec<f64> = rolled.iter().map(|ways| f64::from(ways[way])).collect();
        assert_near(&format!("{what}, way {way}"), &worked, exact.value());
    }
}

const TRIPS: [(&str, &[i32]); 6] = [
    ("SORPIGAL", &[1]),
    ("CAVE1", &[2, 2, 3, 2, 2, 1]),
    ("AREAA3", &[5; 6]),
    ("DEMON", &[9, 12, 3]),
    ("ALAMAR", &[200; 6]),
    ("AREAE1", &[20, 1, 1, 1]),
];

#[test]
fn the_forecast_agrees_with_the_rules_dice() {
    let mut dice = Dice::new(15);
    for (file, levels) in TRIPS {
        let map = Map::find(file).unwrap();
        let expedition = Expedition::new(map, levels);
        let exact = odds::finish(expedition.forecast(&Pace::default()));
        assert!((expedition.xp_mean() / exact.xp_mean - 1.0).abs() < 1e-12);

        let by_the_book: Vec<_> = (0..RUNS).map(|_| monsters_by_the_book(map, levels, &mut dice)).collect();
        let spread = |packs: Vec<encounter::Pack>| {
            packs.into_iter().flat_map(|(entry, count)| vec![entry; count as usize]).collect()
        };
        let as_simulated: Vec<Vec<&Entry>> = (0..RUNS).map(|_| spread(expedition.roll(&mut dice))).collect();
        for rolled in [by_the_book, as_simulated] {
            let each = |figure: &dyn Fn(&[&Entry]) -> f64| rolled.iter().map(|group| figure(group)).collect::<Vec<_>>();
            assert_near(file, &each(&|group| group.len() as f64), exact.monsters.mean());
            assert_near(file, &each(&|group| group.iter().map(|entry| f64::from(entry.xp)).sum()), exact.xp_mean);
            for seen in &exact.sightings {
                let count =
                    |group: &[&Entry]| group.iter().filter(|entry| entry.index == seen.entry.index).count() as f64;
                assert_near(seen.entry.name, &each(&|group| count(group).min(1.0)), seen.chance.value());
            }
            let listed = |entry: &&Entry| exact.sightings.iter().any(|seen| seen.entry.index == entry.index);
            assert!(rolled.iter().take(2000).flatten().all(listed));
            let escapes: Vec<_> =
                rolled.iter().map(|group| escapes_by_the_book(map, group, levels.len(), &mut dice)).collect();
            assert_escapes(file, &escapes, exact.escapes);
        }
    }
}

#[test]
fn the_ways_out_of_one_group_agree_with_the_dice() {
    let mut dice = Dice::new(16);
    for (file, levels) in TRIPS.into_iter().cycle().take(18) {
        let map = Map::find(file).unwrap();
        let packs: Vec<_> = (0..3).map(|_| (&BESTIARY[dice.roll(195) as usize - 1], dice.roll(2))).collect();
        let monsters: Vec<_> = packs.iter().flat_map(|&(entry, count)| vec![entry; count as usize]).collect();
        let rolled: Vec<_> = (0..5000).map(|_| escapes_by_the_book(map, &monsters, levels.len(), &mut dice)).collect();
        assert_escapes(file, &rolled, Escapes::against(&packs, levels.len(), map, Rules::DOS));
    }
}

#[test]
fn every_map_is_there_and_percents_past_100_count_as_100() {
    assert_eq!(MAPS.len(), 55);
    assert!(
        ('A'..='E')
            .all(|column| (1..=4).all(|row| Map::find(&format!("AREA{column}{row}")).is_some_and(|map| map.outdoors)))
    );
    assert!(encounter::surprised(Map::find("PP3").unwrap(), false).is_never());
    let dusk = Map::find("DUSK").unwrap();
    assert!((encounter::surprised(dusk, false).value() - 0.74 * 0.26).abs() < 1e-15);
    assert!(encounter::surprised(dusk, true).is_never());
}

#[test]
fn a_wanted_character_comes_as_often_as_the_dice_give_one() {
    let mut dice = Dice::new(17);
    let any = std::iter::repeat_with(|| Attribute::ALL.map(|_| dice.roll(6) + dice.roll(6) + dice.roll(6)));
    let shown: Vec<_> = any.filter(|roll| (65..=100).contains(&roll.iter().sum::<i32>())).take(RUNS).collect();
    let wanted = [0, 11, 0, 12, 0, 0, 10];
    for (class, race) in Class::ALL.into_iter().flat_map(|class| Race::ALL.map(|race| (class, race))) {
        let will_do = |roll: &roll::Roll| {
            let raised = Attribute::ALL
                .iter()
                .all(|&attribute| roll[attribute as usize] + race.change(attribute) >= wanted[attribute as usize]);
            f64::from(raised && roll::allows(*roll, class))
        };
        let exact = roll::chance(roll::needed(class, race, wanted));
        assert_near(&format!("{race:?} {class:?}"), &shown.iter().map(will_do).collect::<Vec<_>>(), exact.value());
    }
    assert!(roll::chance([0; 7]).is_certain() && roll::chance([15; 7]).is_never());
}
