//! The plan for an item on small made-up worlds: against enumeration, and by following it.

use lineage2::catalogue::ItemId;
use lineage2::hunting::Haul;
use lineage2::items::plan::{Economy, HuntingHour, Means, Plan, Trade, Unsolved};
use lineage2::items::world::ADENA;
use odds::{Dice, Pace, finish};
use std::collections::BTreeMap;

/// The wanted item is made of a part and of ore, and the part of ore and of thread.
const ITEMS: [ItemId; 4] = [ItemId(1), ItemId(2), ItemId(3), ItemId(4)];
const WORLDS: u64 = 300;

fn purchase(item: ItemId, price: f64) -> Trade {
    Trade::sure(Means::OwnPrice, item, 1.0, vec![(ADENA, price)])
}

/// With two hunts, of which the first earns.
fn world(seed: u64) -> Economy {
    let mut dice = Dice::new(seed);
    let mut roll = |sides| f64::from(dice.roll(sides));
    let [sword, part, ore, thread] = ITEMS;
    let mut trades = vec![
        Trade {
            chance: roll(5) / 5.0,
            ..Trade::sure(Means::Crystallising, sword, 1.0, vec![(part, roll(4)), (ore, roll(9))])
        },
        Trade::sure(Means::Crystallising, part, roll(2), vec![(ore, roll(5)), (thread, roll(5)), (ADENA, roll(50))]),
    ];
    for &item in &ITEMS[1..] {
        if roll(3) == 1.0 {
            trades.push(purchase(item, 10.0 + roll(200)));
        }
    }
    let mut hunt = |spot, adena: f64, items: [ItemId; 2]| {
        let hauls = items.map(|item| Haul { item, pieces: roll(10), drops: 1.0 });
        HuntingHour { spot, adena: adena + roll(100), hauls: hauls.to_vec() }
    };
    let hunts = vec![hunt(0, 0.0, [ore, part]), hunt(1, -60.0, [thread, ore])];
    let sale_prices = ITEMS.map(|item| (item, roll(10))).into();
    Economy { wanted: vec![(sword, roll(4))], owned: vec![(thread, roll(8) - 1.0)], hunts, trades, sale_prices }
}

fn hours(economy: &Economy) -> f64 {
    economy.plan().unwrap().hours
}

/// Whether so many hours of each hunt are enough, with so many parts crafted.
fn is_enough(economy: &Economy, hours: [f64; 2], crafts: f64) -> bool {
    let mut demand: BTreeMap<ItemId, f64> = BTreeMap::new();
    for (trade, attempts) in economy.trades.iter().zip([economy.wanted[0].1 / economy.trades[0].chance, crafts]) {
        trade.materials.iter().for_each(|(item, count)| *demand.entry(*item).or_default() += count * attempts);
    }
    *demand.entry(ITEMS[1]).or_default() -= crafts * economy.trades[1].count;
    let mut adena = economy.hunts[0].adena * hours[0] + economy.hunts[1].adena * hours[1] - demand[&ADENA];
    for item in ITEMS[1..].iter().copied() {
        let gathered = economy.hunts[0].pieces(item) * hours[0] + economy.hunts[1].pieces(item) * hours[1];
        let spare = gathered - (demand[&item] - economy.owns(item)).max(0.0);
        let offer = economy.trades.iter().find(|trade| trade.is_purchase() && trade.product == item);
        adena += spare
            * if spare >= 0.0 { economy.sale_prices[&item] } else { offer.map_or(1e12, |offer| offer.materials[0].1) };
    }
    adena >= -1e-9
}

#[test]
fn the_plan_agrees_with_trying_every_mix() {
    const STEPS: usize = 60;
    for seed in 0..40 {
        let economy = world(seed);
        let most_crafts = economy.wanted[0].1 / economy.trades[0].chance * economy.trades[0].materials[0].1;
        let can_be_done_in = |total: f64| {
            let shares = || (0..=STEPS).map(|step| step as f64 / STEPS as f64);
            let crafts = |share: f64| share * most_crafts / economy.trades[1].count;
            shares().any(|first| {
                shares().any(|made| is_enough(&economy, [total * first, total * (1.0 - first)], crafts(made)))
            })
        };
        let planned = hours(&economy);
        assert!(can_be_done_in(planned * 1.04) && !can_be_done_in(planned * 0.999), "world {seed}: {planned}");
    }
}

/// What is left after the plan, at its means.
fn followed(economy: &Economy, plan: &Plan) -> BTreeMap<ItemId, f64> {
    let mut bag: BTreeMap<ItemId, f64> = economy.owned.iter().copied().collect();
    let mut add = |item, count: f64| *bag.entry(item).or_default() += count;
    plan.hunts.iter().for_each(|&(place, hours)| add(ADENA, hours * economy.worth(&economy.hunts[place])));
    for &(item, kept) in &plan.kept {
        assert!(kept <= economy.gathers(plan, item) + 1e-6);
        add(item, kept);
        add(ADENA, -kept * economy.sale_prices[&item]);
    }
    for &(place, attempts) in &plan.trades {
        let trade = &economy.trades[place];
        add(trade.product, attempts * trade.mean());
        trade.materials.iter().for_each(|&(item, count)| add(item, -count * attempts));
    }
    bag
}

#[test]
fn following_the_plan_or_its_list_in_order_ends_with_the_item_in_hand() {
    for seed in 0..WORLDS {
        let economy = world(seed);
        let (plan, (sword, wanted)) = (economy.plan().unwrap(), economy.wanted[0]);
        let left = followed(&economy, &plan);
        assert!(left[&sword] >= wanted - 1e-6 && left.values().all(|count| *count > -1e-6), "world {seed}: {left:?}");

        let list = economy.list(&plan);
        let mut bag: BTreeMap<ItemId, f64> = [(ADENA, list.adena)].into();
        economy.owned.iter().chain(&list.gathered).for_each(|(item, count)| *bag.entry(*item).or_default() += count);
        for &(place, attempts) in &list.trades {
            let trade = &economy.trades[place];
            assert!((attempts * trade.chance - (attempts * trade.chance).round()).abs() < 1e-9);
            trade.materials.iter().for_each(|(item, count)| *bag.entry(*item).or_default() -= count * attempts);
            assert!(bag.values().all(|count| *count > -1e-6), "world {seed}: {bag:?}");
            *bag.entry(trade.product).or_default() += attempts * trade.mean();
        }
        assert!(bag[&sword] >= wanted - 1e-6, "world {seed}");
    }
}

#[test]
fn more_stock_a_new_offer_or_a_higher_rate_never_lengthens_it() {
    for seed in 0..WORLDS {
        let (economy, item) = (world(seed), ITEMS[seed as usize % 4]);
        let [mut stocked, mut offered, mut richer] = [(); 3].map(|()| economy.clone());
        stocked.owned.push((item, economy.owns(item) + 2.0));
        offered.trades.push(purchase(item, 1e-3 + seed as f64));
        richer.hunts.iter_mut().flat_map(|hunt| &mut hunt.hauls).for_each(|haul| *haul = haul.times(1.5));
        assert!(
            [stocked, offered, richer].iter().all(|better| hours(better) <= hours(&economy) + 1e-7),
            "world {seed}"
        );
    }
}

#[test]
fn only_owning_everything_takes_no_time() {
    for seed in 0..WORLDS {
        let mut economy = world(seed);
        // Buying for less than it sells for must not print money.
        economy.trades.extend(ITEMS.map(|item| purchase(item, 0.5)));
        economy.sale_prices.values_mut().for_each(|price| *price *= 100.0);
        assert!(hours(&economy) > 0.0, "world {seed}");
        economy.owned = economy.wanted.clone();
        assert_eq!(hours(&economy), 0.0);
    }
}

#[test]
fn things_are_left_to_find_only_where_there_is_no_other_way_and_as_few_as_can_be() {
    let [sword, part, ore, thread] = ITEMS;
    let finding = |item| Trade::sure(Means::Finding, item, 1.0, Vec::new());
    let making = |material, count| Trade::sure(Means::Crystallising, sword, 1.0, vec![(material, count)]);
    let mut economy = Economy {
        wanted: vec![(sword, 2.0)],
        trades: vec![Trade { chance: 0.5, ..making(part, 2.0) }],
        ..Economy::default()
    };
    assert_eq!(economy.plan().unwrap_err(), Unsolved::NoWay);
    economy.trades.extend([making(thread, 3.0), finding(part), finding(thread), making(ore, 1000.0)]);
    assert!((economy.plan().unwrap().to_find - 2.0).abs() < 1e-9);
    economy.hunts.push(HuntingHour { spot: 0, adena: 1.0, hauls: vec![Haul { item: ore, pieces: 0.5, drops: 0.5 }] });
    economy.sale_prices.insert(ore, 0.0);
    let plan = economy.plan().unwrap();
    assert!(plan.to_find == 0.0 && (plan.hours - 4000.0).abs() < 1e-6);
}

#[test]
fn one_rare_drop_takes_2_3_times_its_mean_one_time_in_ten_and_a_purchase_never_more() {
    let hunts =
        vec![HuntingHour { spot: 0, adena: 100.0, hauls: vec![Haul { item: ITEMS[0], pieces: 0.01, drops: 0.01 }] }];
    let mut economy =
        Economy { wanted: vec![(ITEMS[0], 1.0)], hunts, sale_prices: [(ITEMS[0], 0.0)].into(), ..Economy::default() };
    let enough = |economy: &Economy| finish(economy.enough_hours(&economy.plan().unwrap(), &Pace::default()));
    assert!((enough(&economy) / 100.0 / 10f64.ln() - 1.0).abs() < 0.1);
    economy.hunts[0].hauls.clear();
    economy.trades.push(purchase(ITEMS[0], 700.0));
    assert!((enough(&economy) - 7.0).abs() < 1e-9);
}

#[test]
fn two_kinds_of_scrap_are_one_heap_of_crystals() {
    let [crystal, shield, ring, _] = ITEMS;
    let breaking = |gear, count| Trade::sure(Means::Crystallising, crystal, count, vec![(gear, 1.0)]);
    let hauls = [shield, ring].map(|item| Haul { item, pieces: 0.5, drops: 0.5 }).to_vec();
    let mut economy = Economy {
        wanted: vec![(crystal, 50.0)],
        hunts: vec![HuntingHour { spot: 0, adena: 1.0, hauls }],
        trades: vec![breaking(shield, 60.0), breaking(ring, 40.0)],
        sale_prices: [(shield, 600.0), (ring, 100.0)].into(),
        ..Economy::default()
    };
    let (mut plan, income) = (economy.plan().unwrap(), economy.income());
    economy.count_scrap_as_crystals(&mut plan);
    let list = economy.list(&plan);
    assert!((plan.hours - 1.0).abs() < 1e-9 && economy.income() == income);
    assert!(list.gathered == [(crystal, 50.0)] && list.trades.is_empty() && plan.scrap.len() == 2);
}
