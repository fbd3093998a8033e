//! What must hold for any build's fights and hunts.

use crate::common::*;
use lineage2::catalogue::{Catalogue, Monster};
use lineage2::character::build::Build;
use lineage2::character::typical_buffs::Buffer;
use lineage2::fights::combatant::Combatant;
use lineage2::fights::encounter::{Company, Encounter};
use lineage2::hunting::zones::{LEAST_SAFE, MOST_DANGEROUS, Verdict};
use lineage2::hunting::{Aim, Fight, Hunter, SAFE};
use lineage2_pages::character::build::BuildEdit;
use lineage2_pages::hunting::question::Hunting;
use odds::{Dice, Pace, finish};
use std::rc::Rc;

/// What the dice of a hunt may be out by, for one monster.
const NOISE: f64 = 0.06;

fn pick<T: Copy>(all: &[T], dice: &mut Dice) -> T {
    all[dice.roll(all.len() as i32) as usize - 1]
}

/// Typical builds of any class, with the link of each and a monster a little below its level.
fn hunts(count: usize, seed: u64) -> Vec<(String, Hunting, &'static Monster)> {
    let (catalogue, mut dice) = (open("l2/farm").catalogue::<Catalogue>(), Dice::new(seed));
    let classes: Vec<_> = catalogue.classes.iter().collect();
    let one = |_| {
        let class = pick(&classes, &mut dice);
        let level = (class.min_level + dice.roll(19)).min(80);
        let link = applied(&format!("l2/farm?class={}&level={level}", class.id), [TYPICAL_OUTFIT]);
        let near = |monster: &&Monster| monster.is_farmed() && (level - 5..=level).contains(&monster.level);
        let monsters: Vec<_> = catalogue.monsters.iter().filter(near).collect();
        (open(&link).short_address().to_string(), Hunting::read(&open(&link)).unwrap(), pick(&monsters, &mut dice))
    };
    (0..count).map(one).collect()
}

fn fought(build: Build, hunting: &Hunting, monster: &'static Monster) -> Rc<Fight> {
    finish(Hunter::new(build, hunting.conditions.clone(), Aim::Experience).fight(monster, &Pace::default()))
}

/// Of experience a second. Nothing, unless the monster is surely safe.
fn sure_rate(fight: &Fight) -> f64 {
    if fight.is_safe() && fight.win.value() == 1.0 { rate(fight) } else { 0.0 }
}

fn rate(fight: &Fight) -> f64 {
    if fight.is_safe() { fight.gain.exp / fight.cycle() } else { 0.0 }
}

#[test]
fn the_automatic_way_is_never_clearly_worse_than_a_fixed_one() {
    let mut dice = Dice::new(2);
    for (link, hunting, monster) in hunts(60, 1) {
        let build = &hunting.build;
        let automatic = rate(&fought(build.clone(), &hunting, monster));
        let mut attacks = build.catalogue.actives(build.class, build.level);
        attacks.retain(|active| active.is_attack() && build.is_armed_for(active));
        let mut rotations: Vec<_> = attacks.iter().map(|attack| vec![*attack]).chain([Vec::new()]).collect();
        if attacks.len() > 1 {
            rotations.extend((0..4).map(|_| vec![pick(&attacks, &mut dice), pick(&attacks, &mut dice)]));
        }
        for rotation in rotations.into_iter().filter(|skills| skills.len() < 2 || skills[0] != skills[1]) {
            let names: Vec<_> = rotation.iter().map(|active| active.skill).collect();
            let fixed = sure_rate(&fought(Build { rotation: Some(rotation), ..build.clone() }, &hunting, monster));
            assert!(automatic >= fixed * (1.0 - NOISE), "{link} on {}: {automatic}, {fixed} by {names:?}", monster.id);
        }
    }
}

#[test]
fn potions_buffs_and_a_better_weapon_never_lower_the_experience() {
    for (link, hunting, monster) in hunts(100, 3) {
        let own = hunting.build.typical_buffs(Buffer { exists: false, ..hunting.server.buffer() });
        let plain = Build { buffs: own, ..hunting.build.clone() };
        let before = sure_rate(&fought(plain.clone(), &hunting, monster));
        let mut drinking = plain.clone();
        drinking.hunt.drinks_potions = true;
        let mut enchanted = plain.clone();
        enchanted.gear.enchant = 10;
        for (change, build) in [("potions", drinking), ("buffs", hunting.build.clone()), ("weapon", enchanted)] {
            let after = rate(&fought(build, &hunting, monster));
            assert!(after >= before * (1.0 - NOISE), "{link} on {}: {before}, and {after} with {change}", monster.id);
        }
    }
}

#[test]
fn a_zones_verdict_agrees_with_the_fights_that_it_links_to() {
    for (link, hunting, _) in hunts(4, 4) {
        let grounds = finish(hunting.hunter(Aim::Experience).grounds(|_| {}, &Pace::default()));
        for verdict in [Verdict::Advised, Verdict::Dangerous] {
            let Some(ground) = grounds.iter().find(|ground| ground.verdict == verdict) else { continue };
            assert!(ground.safe_share >= LEAST_SAFE - 1e-9);
            assert_eq!(ground.dangerous_share <= MOST_DANGEROUS + 1e-9, verdict == Verdict::Advised);
            let safe = ground.prey.iter().map(|quarry| (quarry.fight.monster, true)).take(2);
            for (monster, is_safe) in safe.chain(ground.dangers.iter().map(|monster| (*monster, false)).take(2)) {
                let fight = format!("{}&source=sheet&monster={}", link.replace("l2/farm", "l2/fight"), monster.id);
                let report = calculate(&fight).unwrap();
                let win = ["company_win", "rotation_win", "win"].iter().find_map(|name| report.result(name)?.number());
                let lacks_mp = finish(hunting.hunter(Aim::Experience).fight(monster, &Pace::default())).lacks_mp;
                let agrees = if is_safe { win.unwrap() > SAFE - 0.02 } else { win.unwrap() < 0.999 || lacks_mp };
                assert!(agrees, "{fight} is won with {win:?}");
            }
        }
    }
}

#[test]
fn the_played_fight_agrees_with_the_exact_one_on_a_monster_that_only_swings() {
    let catalogue = open("l2/farm").catalogue::<Catalogue>();
    let mut doubtful = 0;
    for (build, rotation) in [
        ("class=0&level=9", "swings"),
        ("class=18&level=10", "swings&items=14"),
        ("class=10&level=8", "1177-3"),
        ("class=0&level=10", "3-6"),
    ] {
        let link = applied(&format!("l2/fight?source=sheet&{build}"), [TYPICAL_OUTFIT, BuildEdit::NoBuffs]);
        let link = format!("{link}&rotation={rotation}");
        let hunting = Hunting::read(&open(&link.replace("l2/fight", "l2/farm"))).unwrap();
        let conditions = &hunting.conditions;
        let arsenal =
            lineage2::fights::arsenal::Arsenal::new(&hunting.sheet(), conditions.formulas, conditions.rules, false);
        let played = |monster: &'static Monster, fights| {
            let encounter =
                Encounter::with_monster(&arsenal, Combatant::monster(monster), Some(monster), Company::Alone, None);
            let mut tally = encounter.tally();
            finish(encounter.play(encounter.ways()[0], fights, &mut tally, &Pace::default()));
            tally
        };
        let is_in_doubt = |monster: &&'static Monster| {
            let tally = played(monster, 50);
            (5..=45).contains(&tally.wins) && tally.per_win(tally.seconds) < Some(150.0)
        };
        let swinging = catalogue.monsters.iter().filter(|monster| monster.is_farmed() && monster.habits.only_swings());
        for monster in swinging.filter(is_in_doubt).take(3) {
            let report = calculate(&link.replace("monster=custom", &format!("monster={}", monster.id))).unwrap();
            let exact = ["rotation_win", "win"].iter().find_map(|name| report.result(name)).unwrap();
            assert!(matches!(exact, engine::Say::Chance(_)), "{build} on {}", monster.id);
            let (exact, played) = (exact.number().unwrap(), played(monster, 20_000).win().value());
            assert!((exact - played).abs() < 0.012, "{build} on {}: {exact} against {played}", monster.id);
            doubtful += 1;
        }
    }
    assert!(doubtful >= 8, "only {doubtful} of the fights are in doubt");
}

#[test]
fn every_third_class_has_a_zone_on_either_kind_of_server() {
    let catalogue = open("l2/farm").catalogue::<Catalogue>();
    for server in ["buffer=none", "buffer=full&mana_potion=1000&mana_potion_price=200"] {
        let mut rates = Vec::new();
        for class in catalogue.classes.iter().filter(|class| class.min_level == 76) {
            let hunting = Hunting::read(&open(&format!("l2/farm?class={}&level=78&{server}", class.id))).unwrap();
            let hunter =
                Hunter::new(hunting.build.made_typical(hunting.server.buffer()), hunting.conditions, Aim::Experience);
            let ground = finish(hunter.best_ground(0.0, &Pace::default())).unwrap();
            let way = lineage2_pages::hunting::account::way(ground.usual_fight().unwrap()).plain(engine::Lang::En);
            let (exp, income) = (ground.gives(Aim::Experience), ground.gives(Aim::Income));
            println!(
                "{server} | {} | {way} | {} | {:.0}k | {:.0}k",
                class.name,
                ground.zone.name,
                exp / 1e3,
                income / 1e3
            );
            rates.push((exp, class.name));
        }
        rates.sort_by(|one, other| one.0.total_cmp(&other.0));
        assert_eq!(rates.len(), 31);
        // A healer has only the undead to cast at, and no zone has enough of those.
        let healers = ["Cardinal", "Eva's Saint", "Shillien Saint"];
        let slow = rates.iter().filter(|(exp, _)| *exp < rates[15].0 / 3.0).map(|(_, name)| *name);
        assert_eq!(slow.filter(|name| !healers.contains(name)).collect::<Vec<_>>(), [""; 0]);
    }
}
