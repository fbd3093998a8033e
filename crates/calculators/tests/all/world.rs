//! Zones, items and levels: against dice, and against each other's pages.

use crate::browser::{Tab, newcomer};
use crate::common::*;
use crate::following::{followed, link_in, table};
use engine::Lang;
use lineage2::catalogue::{Catalogue, ItemId, MonsterId, WeaponKind, ZoneId};
use lineage2::items::world::World;
use lineage2::server::version::Version;
use lineage2_pages::character::build::BuildEdit;
use lineage2_pages::server::ServerEdit;
use odds::{Chance, Dice};

const GLADIATOR: &str = "class=2&level=60&items=2626,356,2414,119&shots=1";

fn results(link: &str, prefix: &str) -> Vec<(i32, f64)> {
    let own = |(name, value): (String, f64)| Some((name.strip_prefix(prefix)?.parse().ok()?, value));
    calculate(link).unwrap().results().into_iter().filter_map(own).collect()
}

/// Rolls kills swing by swing, from the sheet's and the rules' plain numbers.
struct Roller {
    stat: std::collections::HashMap<String, f64>,
    sitting: f64,
    dice: Dice,
}

impl Roller {
    fn new() -> Self {
        Self {
            stat: calculate(&format!("l2/sheet?{GLADIATOR}")).unwrap().results().into_iter().collect(),
            sitting: result(&format!("l2/sheet?{GLADIATOR}&posture=sit"), "hp_regen") / 3.0,
            dice: Dice::new(3),
        }
    }

    fn swing(&mut self, attack: f64, defence: f64, advantage: f64, crit: f64, spread: i32) -> f64 {
        let hit =
            (((advantage + 0.8006559766763849 * 29.0).max(0.0) * 857375.0 / 29.0).cbrt() + 2.63).clamp(30.0, 98.0);
        let factor = if self.dice.passes(Chance::percent((crit * 0.11).max(3.0))) { 2.0 } else { 1.0 };
        let spread = 1.0 + f64::from(self.dice.roll(2 * spread + 1) - 1 - spread) / 100.0;
        if self.dice.passes(Chance::percent(hit)) { (70.0 * attack * factor * spread / defence).floor() } else { 0.0 }
    }

    /// The mean cycle in seconds, and the mean swings.
    fn cycle(&mut self, monster: &lineage2::catalogue::Monster) -> (f64, f64) {
        const KILLS: f64 = 400.0;
        let its = lineage2::fights::combatant::Combatant::monster(monster);
        let (weakness, its, own) = (its.weakness_to(Some(WeaponKind::Dual)).value(), its.fighter, self.stat.clone());
        let (mut swings, mut wounds) = (0.0, 0.0);
        for _ in 0..KILLS as usize {
            let (mut hp, mut count) = (its.hp, 0.0);
            while hp > 0.0 {
                hp -=
                    self.swing(2.0 * own["patk"] * weakness, its.pdef, own["accuracy"] - its.evasion, own["crit"], 10);
                count += 1.0;
            }
            for _ in (1..).take_while(|nth| f64::from(*nth) / its.atk_spd < count / own["atk_spd"]) {
                wounds += self.swing(its.patk, own["pdef"], its.accuracy - own["evasion"], its.crit, its.spread);
            }
            swings += count;
        }
        let (busy, standing) = (swings / KILLS * 500.0 / own["atk_spd"] + 10.0, own["hp_regen"] / 3.0);
        (busy + (wounds / KILLS - standing * busy).max(0.0) / self.sitting, swings / KILLS)
    }
}

fn assert_near(found: f64, rolled: f64, share: f64) {
    assert!((found / rolled - 1.0).abs() < share, "{found} against {rolled}");
}

#[test]
fn a_zone_its_level_and_an_items_hours_agree_with_dice() {
    let (farm, mut roller) = (format!("l2/farm?{GLADIATOR}"), Roller::new());
    let (catalogue, world) = (open(&farm).catalogue::<Catalogue>(), open(&farm).catalogue::<World>());
    for (place, (zone, hourly)) in results(&farm, "zone_exp@").into_iter().take(4).enumerate() {
        let (mut exp, mut adena, mut seconds) = (0.0, 0.0, 0.0);
        for (id, _) in results(&format!("{farm}&zone={zone}"), "win@").into_iter().filter(|(_, win)| *win >= 0.99) {
            let monster = catalogue.monster(MonsterId(id)).unwrap();
            let count =
                f64::from(world.zone(ZoneId(zone)).unwrap().spawns.iter().find(|own| own.0 == monster.id).unwrap().1);
            let ((cycle, swings), gap) = (roller.cycle(monster), (55 - monster.level).max(0));
            let shots = swings
                * f64::from(catalogue.weapon(ItemId(2626)).unwrap().soulshots)
                * world.item(ItemId(1465)).unwrap().price;
            exp += count * monster.details.exp * (5.0f64 / 6.0).powi(gap);
            adena += count
                * ((monster.details.adena + monster.details.ancient_adena) * (1.0 - 0.18 * f64::from(gap)).max(0.1)
                    - shots);
            seconds += count * cycle;
        }
        assert_near(hourly, 3600.0 * exp / seconds, 0.02);
        assert!((result(&farm, &format!("zone_adena@{zone}")) - 3600.0 * adena / seconds).abs() < 1000.0);
        if place == 0 {
            let level = format!("l2/level?{GLADIATOR}&to=61");
            assert_near(result(&level, "hours"), result(&level, "exp_needed") * seconds / exp / 3600.0, 0.02);
        }
    }
    // Silver Nuggets, from the first monster that the page names.
    let item = format!("l2/item?{GLADIATOR}&item=1873&count=3");
    let (id, mean) = results(&item, "drop@")[0];
    let mut kills = |_| (1..).filter(|_| roller.dice.passes(Chance::new(mean))).nth(2).map_or(0.0, f64::from);
    let kills = (0..4000).map(&mut kills).sum::<f64>() / 4000.0;
    assert_near(
        result(&item, "hours@farm"),
        kills * roller.cycle(catalogue.monster(MonsterId(id)).unwrap()).0 / 3600.0,
        0.04,
    );
}

#[test]
fn the_plan_and_the_item_find_the_zone_that_the_full_ranking_does() {
    for build in [
        "class=2&level=45",
        "class=12&level=58",
        "class=9&level=52&head_start=4",
        "class=93&level=78&rotation=344-1,263-37",
        "class=16&level=44&rest=0",
        "class=0&level=9",
    ] {
        let page = |route| applied(&format!("l2/{route}?{build}"), [BuildEdit::TypicalOutfit]);
        let level: i32 = value(&open(&page("farm")), "level").parse().unwrap();
        let plan = format!("{}&to={}", page("level"), level + 1);
        assert_near(result(&plan, "exp_needed") / result(&plan, "hours"), result(&page("farm"), "zone_exp"), 1e-9);
        let income = result(&format!("{}&rank_by=adena", page("farm")), "zone_adena");
        let buying = calculate(&format!("{}&prices=79:1000000", page("item"))).unwrap().result("hours@buy");
        assert_eq!(buying.is_some(), income > 0.0, "{build}");
        buying.into_iter().for_each(|hours| assert_near(1e6 / hours.number().unwrap(), income, 1e-9));
    }
}

#[test]
fn ticking_off_the_shopping_list_empties_it_and_a_material_can_be_made() {
    let mut link = "l2/item?item=80&recipe=605".to_owned();
    let made = table(&link, "recipe").rows.into_iter().find(|row| link_in(&row[3]).is_some()).unwrap();
    assert!(results(&followed(&link, &made[3]), "need@").len() > results(&link, "need@").len());
    for left in (0..results(&link, "need@").len()).rev() {
        let rows = table(&link, "shopping").rows;
        link = followed(&link, &rows.iter().find(|row| row[1].number().is_some()).unwrap()[3]);
        assert_eq!(results(&link, "need@").len(), left);
    }
}

#[test]
fn an_item_is_enchanted_without_luck_and_with_its_own_scroll_unless_i_have_said_otherwise() {
    let enchant = |tab: &mut Tab, item: &str| {
        tab.click(&format!("l2/item?item={item}"));
        let summary = engine::Job::start(tab.inputs(), false).finish().unwrap().summary;
        let onward = summary.iter().filter_map(link_in).find(|link| link.route == "l2/enchant").unwrap();
        tab.click(&onward.to_string());
        ["rates", "luc", "item", "price_normal"].map(|name| tab.value(name))
    };
    let (_, mut visitor) = newcomer("l2/item?item=80&count=2");
    assert_eq!(enchant(&mut visitor, "79"), ["interlude", "none", "weapon", "500000"]);
    let (_, mut tab) = newcomer("l2/luck");
    tab.edit("luc", "61");
    assert_eq!(enchant(&mut tab, "79"), ["interlude", "none", "weapon", "500000"]);
    assert_eq!(enchant(&mut tab, "356"), ["interlude", "none", "full_armor", "15000"]);
    tab.edit("price_normal", "77k");
    tab.apply(ServerEdit::Version { version: Version::Main, item: "weapon".into() });
    assert_eq!(enchant(&mut tab, "79"), ["main", "61", "weapon", "77000"]);
}

#[test]
fn a_drop_opens_the_calculator_with_its_own_chance_at_either_rate() {
    for id in ["drops", "spoil"] {
        let rows = table("l2/monster?monster=20006&drop_rate=2&spoil_rate=3", id).rows;
        assert_near(
            result(&followed("l2/drop?multiplier=2", &rows[0][1]), "final"),
            rows[0][1].number().unwrap(),
            1e-6,
        );
    }
}

#[test]
fn what_cannot_be_answered_is_said_plainly() {
    let notices = |link: &str| {
        let report = calculate(link).unwrap();
        [report.summary, report.notices].concat().iter().map(|line| line.plain(Lang::En)).collect::<String>()
    };
    let helpless = "class=0&level=5&effects=patk:per:-99,pdef:per:-99";
    for route in ["farm", "level", "item"] {
        assert!(notices(&format!("l2/{route}?{helpless}")).contains("No zone is safe for this build"), "{route}");
    }
    let unpriced = "l2/item?item=80&recipe=605&prices=5548:0";
    assert!(notices(unpriced).contains("no cost until these have a price: Tallum Blade Edge"));
    assert!(calculate(unpriced).unwrap().result("make_cost").is_none());
    assert_eq!(["prices=80", "own=999999:1"].map(|query| problem(&format!("l2/item?{query}")).0), ["prices", "own"]);
    assert_eq!(problem("l2/level?level=80").0, "to");
}
