use crate::common::{CATALOGUE, SETTING};
use lineage2::catalogue::{ClassId, SkillRef};
use lineage2::character::best_buffs::{Buffers, Offer, Search, offers};
use lineage2::character::build::Build;
use lineage2::character::sheet::Sheet;
use lineage2::stats::stat::Stat::*;
use odds::{Dice, Pace, finish};

fn gladiator() -> Build {
    let mut build = Build::bare(&CATALOGUE, CATALOGUE.class(ClassId(2)).unwrap(), 60);
    build.usual_items().into_iter().for_each(|id| build.gear.wear(id, &CATALOGUE).unwrap());
    build
}

#[test]
fn the_search_finds_what_enumeration_does_on_small_pools() {
    let (build, pace, mut dice) = (gladiator(), Pace::default(), Dice::new(4));
    let all = offers(&build, &Buffers::Everything, false);
    let merit = async |buffs| {
        let build = Build { buffs, ..build.clone() };
        let [patk, speed, crit, more, hp, pdef] = {
            let sheet = Sheet::new(&build, &SETTING);
            [PAtk, AtkSpd, Crit, CritDamage, Hp, PDef].map(|stat| sheet.value(stat))
        };
        (patk * speed * (1.0 + crit / 1000.0 * (2.0 * more - 1.0)) * hp * pdef).ln()
    };
    let bare = finish(merit(Vec::new()));
    let useful: Vec<Offer> = all.into_iter().filter(|offer| finish(merit(vec![offer.id()])) != bare).collect();
    for _ in 0..25 {
        let pool: Vec<Offer> = (0..9).map(|_| useful[dice.roll(useful.len() as i32) as usize - 1]).collect();
        let mut search = Search::new(&pool, 1 + dice.roll(5) as usize, merit);
        let [found, best] = [finish(search.searched(&pace)), finish(search.enumerated(&pace))];
        assert!((finish(search.merit(&found)) - finish(search.merit(&best))).abs() < 1e-8, "{found:?} {best:?}");
    }
}

#[test]
fn a_self_buff_comes_only_from_the_own_class_and_short_ones_only_on_request() {
    let has = |buffers: &Buffers, rare, name: &str| {
        offers(&gladiator(), buffers, rare).iter().any(|offer| offer.skill.name == name)
    };
    let prophet = Buffers::Classes(vec![CATALOGUE.class(ClassId(17)).unwrap()]);
    assert!(has(&prophet, false, "Haste") && !has(&prophet, false, "Dance of Fire"));
    assert!(has(&Buffers::Everything, false, "Dance of Fire") && !has(&Buffers::Everything, true, "Frenzy"));
    assert!(has(&prophet, true, "War Cry") && !has(&prophet, false, "War Cry"));
}

#[test]
fn the_olympiad_leaves_own_buffs_and_gives_two() {
    let (might, war_cry) = (SkillRef::new(1068, 3), SkillRef::new(78, 2));
    let fighter = Build { buffs: vec![might, war_cry], ..gladiator() }.at_olympiad();
    assert_eq!(fighter.buffs, [SkillRef::new(1204, 2), SkillRef::new(1086, 1), war_cry]);
    let prophet =
        Build { buffs: vec![might, war_cry], ..Build::bare(&CATALOGUE, CATALOGUE.class(ClassId(17)).unwrap(), 60) };
    assert_eq!(prophet.at_olympiad().buffs, [SkillRef::new(1204, 2), might]);
}
