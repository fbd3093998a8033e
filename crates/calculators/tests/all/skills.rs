//! Interlude's pages as a mage, a dagger and a duellist use them.

use crate::common::*;
use engine::report::Block;
use engine::{Job, Lang, Link};
use lineage2::catalogue::{Catalogue, ClassId, ItemId, SkillRef, TEXT};
use lineage2::character::build::Build;
use lineage2::character::gear::EquipmentSlot;
use lineage2_pages::character::build::BuildEdit;
use lineage2_pages::character::build::gear_choices::{self, List};
use std::collections::BTreeSet;

fn outfitted(link: &str) -> String {
    applied(link, [TYPICAL_OUTFIT])
}

fn words(link: &str) -> String {
    let report = calculate(link).unwrap();
    report.summary.iter().chain(&report.notices).map(|say| say.plain(Lang::En)).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_mage_fights_with_a_spell_and_its_dyes_count() {
    let mage = outfitted("l2/fight?source=sheet&class=94&level=78&monster=21321");
    assert!(words(&mage).contains("Aura Flare") && !words(&mage).contains("Elemental Assault"), "{}", words(&mage));
    assert!(result(&mage, "rotation_win") > 0.9 && result(&mage, "rotation_win") > result(&mage, "win"));
    let seconds = |change: &str| result(&format!("{mage}&{change}"), "rotation_seconds_mean");
    assert!(seconds("dyes=int4,men-4") < seconds("dyes=") && seconds("dyes=wit4,men-4") < seconds("dyes="));
    assert!(seconds("spiritshots=none") > seconds("spiritshots=normal"));
    assert!(seconds("spell=1177-5") > 10.0 * seconds("spell=1230-28"));
    assert_eq!(calculate(&format!("{mage}&rotation=swings")).unwrap().results()[0].0, "win");
}

#[test]
fn focus_death_raises_blows_from_behind() {
    let dagger = outfitted("l2/skill?class=93&level=78&monster=21321&side=behind&skill=30-37");
    let damage = |skills| result(&format!("{dagger}&skills={skills}"), "damage_low");
    assert!(damage("355-1") > 1.2 * damage(""));
}

#[test]
fn a_monsters_resistance_to_bows_lowers_a_swing() {
    let catalogue = Catalogue::read(TEXT).unwrap();
    let halves = |monster: &&lineage2::catalogue::Monster| {
        monster.details.vulnerabilities().any(|own| own == ("bow_wpn_vuln", -50.0))
    };
    let monster = catalogue.monsters.iter().find(halves).unwrap();
    let [_, _, _, pdef, _, _, _, _, evasion, _] = monster.stats;
    let archer = outfitted("l2/fight?source=sheet&class=92&level=78");
    let [resisted, plain] = [format!("monster={}", monster.id), format!("target_pdef={pdef}&target_evasion={evasion}")]
        .map(|target| result(&format!("{archer}&{target}"), "damage_mean"));
    assert!((resisted / plain - 0.5).abs() < 0.001);
}

#[test]
fn swapping_sides_swaps_the_chances_and_loses_nothing() {
    let friend = format!("https://example.org/#/{}", outfitted("l2/sheet?class=94&level=76&name=Bo"));
    let fight = edited(
        &(outfitted("l2/fight?source=sheet&class=88&level=78&monster=21321") + "&rotation=1-37"),
        &[("enemy", &friend)],
    );
    let swapped = edited(&fight, &[("swapped", "1")]);
    assert_eq!(swapped.replace("swapped=1", "swapped=0"), fight);
    assert!((result(&fight, "rotation_win") - result(&swapped, "rotation_lose")).abs() < 1e-9);
    assert_eq!(edited(&swapped, &[("swapped", "0")]), fight);
    assert_eq!(problem("l2/fight?enemy=hello").0, "enemy");
    assert_eq!(problem("l2/fight?rotation=1-1,1-2").0, "rotation");
}

#[test]
fn typed_stats_keep_the_rotation_and_the_enemy_for_later() {
    let start = "l2/fight?source=sheet&class=2&level=60&rotation=1-20&enemy=class%3D5";
    assert!(!edited(start, &[("source", "typed")]).contains("rotation"));
    assert_eq!(edited(start, &[("source", "typed"), ("source", "sheet")]), edited(start, &[]));
}

#[test]
fn the_best_dyes_agree_with_trying_every_set() {
    let catalogue = &*Box::leak(Box::new(Catalogue::read(TEXT).unwrap()));
    for (class, level, goal, route, name) in [
        (7, 36, "kill", "l2/fight", "seconds_mean"),
        (11, 36, "kill", "l2/fight", "rotation_seconds_mean"),
        (4, 36, "live", "l2/fight", "monster_seconds_mean"),
        (12, 60, "cast_spd", "l2/sheet", "cast_spd"),
    ] {
        let build = Build::bare(catalogue, catalogue.class(ClassId(class)).unwrap(), level);
        let mut sets = BTreeSet::from([[0; 6]]);
        for _ in 0..build.dye_slots() {
            let with = |set: &[i32; 6], dye: &[i32; 6]| std::array::from_fn(|stat| set[stat] + dye[stat]);
            let more: Vec<[i32; 6]> =
                build.dyes_on_sale().iter().flat_map(|dye| sets.iter().map(|set| with(set, &dye.changes))).collect();
            sets.extend(more);
        }
        // WIT alone decides casting speed, so one set of each WIT stands for the rest.
        let mut seen = BTreeSet::new();
        sets.retain(|set| goal != "cast_spd" || seen.insert(set[4]));
        let rotation = if class == 11 { "1220-6" } else { "swings" };
        let sheet = format!("l2/sheet?class={class}&level={level}&monster=20083");
        let query = Link::parse(&outfitted(&sheet)).with("rotation", rotation).query();
        let values = sets.iter().map(|set| {
            let dyes: Vec<String> = ["str", "dex", "con", "int", "wit", "men"]
                .iter()
                .zip(set)
                .map(|(stat, change)| format!("{stat}{change}"))
                .collect();
            let inputs = open(&format!("{route}?{query}&source=sheet&dyes={}", dyes.join(",")));
            let results = Job::start(&inputs, true).finish().unwrap().results();
            results.into_iter().find(|(own, _)| own == name).unwrap().1
        });
        let best = values.reduce(if goal == "kill" { f64::min } else { f64::max }).unwrap();
        assert!(
            (result(&format!("l2/sheet?{query}&dye_goal={goal}"), "best_dyes") - best).abs() < 1e-9,
            "{class} {goal}"
        );
    }
}

#[test]
fn the_damage_histogram_is_flat_where_damage_is_even() {
    for patk in [311, 700, 1234, 5000] {
        let report = calculate(&format!("l2/fight?formulas=l2j&patk={patk}&crit=0&spread=20&shots=1")).unwrap();
        let bars = report.blocks.iter().find_map(|block| match block {
            Block::Chart(chart) if chart.id == "damage" => {
                Some(chart.series[0].values.iter().filter_map(|bar| bar.number()).collect::<Vec<_>>())
            }
            _ => None,
        });
        let bars = bars.unwrap();
        assert!((bars.iter().sum::<f64>() - 1.0).abs() < 1e-9);
        assert!(bars[2..bars.len() - 2].windows(2).all(|pair| (pair[0] - pair[1]).abs() < 1e-9), "{patk}");
    }
}

#[test]
fn farming_follows_the_penalties_the_rates_and_the_exact_fight() {
    let farm = edited(&outfitted("l2/farm?class=2&level=12&levels_below=11&pause=7&exp_rate=3&adena_rate=2"), &[]);
    // A level 5 Goblin gives 178 experience and 25 adena, and is two levels past the free five.
    let hunting = lineage2_pages::hunting::question::Hunting::read(&open(&farm)).unwrap();
    let goblin = hunting.build.catalogue.monster(lineage2::catalogue::MonsterId(20003)).unwrap();
    // One pause brings a second kill whenever another goblin joins in.
    let cycle = result(&farm, "seconds@20003") + 7.0 / (1.0 + goblin.habits.helpers);
    assert!((result(&farm, "exp@20003") * cycle / 3600.0 / 370.0 - 1.0).abs() < 0.005);
    assert!((result(&farm, "adena@20003") / result(&farm, "exp@20003") - 50.0 * 0.64 / 370.0).abs() < 1e-9);
    let mage = Link::parse(&outfitted("l2/farm?class=94&level=78")).with("rotation", "1230-28");
    let results = calculate(&mage.to_string()).unwrap().results();
    let is_alone = |name: &str| {
        let monster = hunting.build.catalogue.monster(name.strip_prefix("seconds@")?.parse().ok()?)?;
        (monster.habits.minions.is_empty() && monster.habits.helpers == 0.0).then_some(monster.id)
    };
    let alone: Vec<_> = results.iter().filter_map(|(name, seconds)| Some((is_alone(name)?, seconds))).collect();
    assert!(alone.len() > 5);
    for (id, estimate) in alone {
        let fight = result(&format!("l2/fight?{}&source=sheet&monster={id}", mage.query()), "fight_seconds");
        // The hunt's 120 fights are good to about this.
        assert!((estimate / fight - 1.0).abs() < 0.08, "{id}: {estimate} against {fight}");
    }
}

#[test]
fn a_new_class_flags_what_no_longer_fits_and_abilities_are_named() {
    let dagger = applied(&outfitted("l2/sheet?class=93&level=78"), [BuildEdit::Cast(SkillRef::new(357, 1))]);
    assert!(!words(&dagger).contains("this class"));
    let mage = words(&edited(&dagger, &[("class", "94")]));
    assert!(["Angel Slayer", "Draconic", "Focus Power"].iter().all(|name| mage.contains(name)), "{mage}");
    let slayers = gear_choices::choices(open(&dagger).catalogue(), List::Slot(EquipmentSlot::Weapon), None)
        .into_iter()
        .filter(|choice| choice.label.plain(Lang::En).starts_with("Angel Slayer"));
    assert_eq!(slayers.map(|choice| choice.detail.plain(Lang::En)).collect::<BTreeSet<_>>().len(), 4);
}

#[test]
fn a_gauge_says_what_a_choice_changes() {
    let gauges = |link: &str| Job::gauge(&open(link)).finish().unwrap().gauges;
    for route in ["l2/sheet", "l2/fight", "l2/farm"] {
        let link = outfitted(&format!("{route}?source=sheet&class=94&level=78&monster=21321"));
        let (before, after) = (gauges(&link), gauges(&format!("{link}&dyes=wit4,men-4")));
        let changes: Vec<_> =
            after.iter().zip(&before).filter_map(|(after, before)| after.change_from(before)).collect();
        let changes: Vec<_> =
            changes.iter().map(|(words, tone)| format!("{} {tone:?}", words.plain(Lang::En))).collect();
        assert!(changes[0].starts_with("Seconds to kill\u{a0}−") && changes[0].ends_with("Good"), "{changes:?}");
        assert!(changes.iter().any(|change| change.starts_with("M. Def.") && change.ends_with("Bad")));
    }
}

#[test]
fn a_constant_that_only_l2j_has_implies_its_formulas_and_a_copied_link_names_them() {
    let formulas = |query| open(&format!("l2/fight?{query}")).short_address().text("formulas").to_owned();
    assert_eq!(["hit_base=88", "blow_behind=1,2"].map(formulas), ["l2j"; 2]);
    assert_eq!(["hit_base=80.0", "melee_factor=77", "hit_base=88&formulas=official"].map(formulas), ["official"; 3]);
    assert_eq!(
        ["formulas=retail", "buff_slots=0", "buff_slots=81"].map(|query| problem(&format!("l2/fight?{query}")).0),
        ["formulas", "buff_slots", "buff_slots"]
    );
}

#[test]
fn a_head_start_delays_only_a_monster_and_a_bow_costs_mp() {
    let close = "l2/fight?hp=1500&target_hp=3000";
    assert!(result(&format!("{close}&head_start=4"), "win") > result(close, "win"));
    let pvp = "l2/fight?class=2&level=60&enemy=class%3D2%26level%3D60";
    assert_eq!(result(&format!("{pvp}&head_start=4"), "win"), result(pvp, "win"));
    let archer = "l2/fight?source=sheet&class=9&level=60&items=287&monster=20651&rotation=swings";
    let each = open(archer).catalogue::<lineage2::catalogue::Catalogue>().weapon(ItemId(287)).unwrap().shot_mp;
    assert!((result(archer, "mp_cost") / result(archer, "swings_mean") - f64::from(each)).abs() < 1e-6 && each > 0);
}
