use crate::common::*;
use lineage2::catalogue::{Catalogue, ClassId, ItemId, SkillRef, TEXT, WeaponKind};
use lineage2::character::buffs::Reason;
use lineage2::character::build::{Build, Chronicle, Posture};
use lineage2::character::gear::{Gear, GearFault};
use lineage2::character::setting::Side;
use lineage2::character::sheet::{Sheet, Term, stat_bonus};
use lineage2::fights::combatant::Combatant;
use lineage2::fights::fight::{Fighter, cast};
use lineage2::fights::skill::Exchange;
use lineage2::stats::bonus::BaseStat;
use lineage2::stats::stat::{Mode, Stat, Target};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

fn build(class: i32, level: i32) -> Build {
    Build { passives: false, ..Build::bare(&CATALOGUE, CATALOGUE.class(ClassId(class)).unwrap(), level) }
}

fn gear(ids: &[i32]) -> Result<Gear, GearFault> {
    let mut gear = Gear::default();
    ids.iter().try_for_each(|&id| gear.wear(ItemId(id), &CATALOGUE)).map(|()| gear)
}

#[test]
fn every_row_loads_and_every_reference_resolves() {
    let all = &*CATALOGUE;
    let counts = [
        all.classes.len(),
        all.regen.len(),
        all.skills.len(),
        all.spells.len(),
        all.weapons.len(),
        all.armor.len(),
        all.sets.len(),
        all.monsters.len(),
    ];
    assert_eq!(counts, [89, 80, 491, 600, 991, 862, 51, 2411]);
    let effects: Vec<_> = all.skills.iter().flat_map(|skill| &skill.ranks).flat_map(|rank| &rank.effects).collect();
    assert_eq!(effects.len(), 4726);
    assert!(
        all.skills.iter().all(|skill| !skill.ranks.is_empty() && skill.ranks.is_sorted_by(|a, b| a.level < b.level))
    );
    assert!(effects.iter().all(|effect| !matches!(effect.target, Target::Base(_)) || effect.mode == Mode::Div));
    for class in &all.classes {
        assert_eq!(all.lineage(class).count() as i32, class.tier + 1);
        assert!((1..=80).all(|level| {
            let vitals = class.vitals(level);
            vitals.hp > 0.0 && vitals.mp > 0.0 && vitals.cp > 0.0
        }));
        // Attack spells are learnt too; the sheet skips them.
        assert!(
            class.learns.iter().all(|lesson| all.rank(lesson.skill).is_some() || all.spell(lesson.skill).is_some())
        );
        assert_eq!(build(class.id.0, 80).dyes_on_sale().is_empty(), class.tier == 0, "{}", class.name);
    }
    let item_skills = all
        .weapons
        .iter()
        .flat_map(|weapon| [weapon.skill, weapon.enchant4_skill])
        .chain(all.armor.iter().map(|piece| piece.skill));
    assert!(item_skills.flatten().all(|skill| all.rank(skill).is_some()));
    for set in &all.sets {
        let pieces: Vec<i32> = set.pieces.iter().map(|piece| piece.0).collect();
        assert!(gear(&pieces).is_ok() && set.shield.is_none_or(|shield| all.armor(shield).is_some()), "{}", set.name);
        assert!(
            [Some(set.skill), set.shield_skill, set.enchant6_skill]
                .into_iter()
                .flatten()
                .all(|id| all.rank(SkillRef { id, level: 1 }).is_some())
        );
    }
}

#[test]
fn a_cut_or_foreign_catalogue_is_refused() {
    assert!(Catalogue::read(&TEXT[..1000]).is_err() && Catalogue::read("<!doctype html>").is_err());
}

#[test]
fn impossible_gear_is_refused() {
    let bow = CATALOGUE.weapons.iter().find(|weapon| weapon.kind == WeaponKind::Bow && !weapon.two_handed).unwrap();
    assert!(matches!(gear(&[18, bow.id.0]), Err(GearFault::ShieldWithTwoHands(..))));
    for ids in [&[1, 2][..], &[356, 381], &[381, 356], &[857, 857, 857]] {
        assert!(matches!(gear(ids), Err(GearFault::Clash(..))), "{ids:?}");
    }
    assert!(gear(&[1, 18, 857, 857]).is_ok());
}

#[test]
fn one_effect_of_a_type_stays() {
    let displaced = |skills: &[(i32, i32)]| {
        let build =
            Build { buffs: skills.iter().map(|&(id, level)| SkillRef::new(id, level)).collect(), ..build(5, 60) };
        Sheet::new(&build, &SETTING).sources.iter().map(|source| source.displaced).collect::<Vec<_>>()
    };
    assert_eq!(displaced(&[(1087, 3), (1252, 2)]), [None, Some((0, Reason::HigherLevel))]);
    assert_eq!(displaced(&[(1087, 3), (1252, 3)]), [Some((1, Reason::CastLater)), None]);
    assert_eq!(displaced(&[(1268, 4), (310, 1)]), [None, None]);
}

#[test]
fn thresholds_hold_on_both_sides() {
    let regen = |load_percent| Sheet::new(&Build { load_percent, ..build(0, 10) }, &SETTING).value(Stat::HpRegen);
    assert!((regen(49.9) / regen(50.0) - 2.0).abs() < 1e-9);
    let dyed = |change| Sheet::new(&Build { dyes: [change, 0, 0, 0, 0, 0], ..build(2, 60) }, &SETTING).base[0];
    assert_eq!([5, 6].map(|change| (dyed(change).value, dyed(change).wasted_dyes)), [(45, 0), (45, 1)]);
    let early = |value| {
        stat_bonus(&Build { chronicle: Chronicle::Early, ..build(0, 1) }, &SETTING.tables, BaseStat::Str, value)
    };
    assert_eq!(
        [25, 40, 42].map(|value| ((early(value).0 * 1e9).round() / 1e9, early(value).1)),
        [(0.95, true), (1.19, false), (1.29, true)]
    );
    let plated = |enchant| {
        let mut gear = gear(&[356, 2414]).unwrap();
        gear.enchant_all(false, enchant);
        Sheet::new(&Build { gear, ..build(2, 60) }, &SETTING).sources.len()
    };
    assert_eq!([plated(5), plated(6)], [1, 2]);
    assert!(Build { dyes: [4, 0, -4, 0, 0, 0], ..build(2, 60) }.dyes_are_possible());
    assert!(!Build { dyes: [5, 0, 0, 0, 0, 0], ..build(2, 60) }.dyes_are_possible());
}

#[test]
fn shields_sides_bows_and_spells_follow_the_formulas() {
    let plain = Fighter::new([1000.0, 100.0, 400.0, 100.0, 91.0, 250.0, 0.0, 50.0, 50.0, 0.0].into());
    let (archer, knight) =
        (Fighter { reuse_ms: 1500.0, ..plain }, Fighter { shield_rate: 25.0, shield_def: 40.0, ..plain });
    let (attacker, target) = (&Combatant::typed(archer), &Combatant::typed(knight));
    let swing = |side| Exchange { attacker, target, side, formulas: &L2J, rules: &Default::default() }.swing().strike;
    let (front, behind) = (swing(Side::Front), swing(Side::Behind));
    assert_eq!((front.damage, front.seconds), (vec![(50, 0.25), (70, 0.75)], 4.07));
    assert_eq!((behind.damage, behind.hit.value()), (vec![(70, 1.0)], 0.88));
    let spell = cast(&plain, &plain, 10.0, 4000.0, 4.0, &L2J);
    assert_eq!((spell.typical, spell.seconds), ([400, 1600], 4.0));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn every_breakdown_multiplies_out_to_its_result(
        [class, weapon] in any::<[Index; 2]>(),
        level in 1..=80,
        enchant in 0..20,
        armor in prop::collection::vec(any::<Index>(), 0..12),
        skills in prop::collection::vec(any::<[Index; 2]>(), 0..25),
    ) {
        let mut build = Build { passives: true, posture: Posture::Run, ..build(class.get(&CATALOGUE.classes).id.0, level) };
        let pieces = armor.iter().map(|piece| piece.get(&CATALOGUE.armor).id);
        for id in [weapon.get(&CATALOGUE.weapons).id].into_iter().chain(pieces) {
            let mut gear = Gear { enchant, ..build.gear.clone() };
            if gear.wear(id, &CATALOGUE).is_ok() {
                build.gear = gear;
            }
        }
        let chosen = skills.iter().map(|[skill, rank]| (skill.get(&CATALOGUE.skills), rank));
        build.buffs = chosen.map(|(skill, rank)| SkillRef { id: skill.id, level: rank.get(&skill.ranks).level }).collect();
        let sheet = Sheet::new(&build, &SETTING);
        let values = |terms: &[Term]| terms.iter().map(|term| term.value.value()).collect::<Vec<f64>>().into_iter();
        for line in Stat::all().map(|stat| sheet.line(stat)) {
            let focus = 1.0 + values(&line.base_percents).sum::<f64>() / 100.0;
            let product = values(&line.base).sum::<f64>() * values(&line.factors).product::<f64>() * focus
                + values(&line.flats).sum::<f64>();
            let short = product - (line.value + line.lost);
            prop_assert!(short > -1e-6 && short < if line.stat.is_whole() { 1.0 } else { 1e-6 }, "{line:?}");
        }
    }
}

#[test]
fn a_damaged_catalogue_says_where() {
    use lineage2::catalogue::{Catalogue, CatalogueError, TEXT};
    let error = |from: &str, to: &str| Catalogue::read(TEXT.replacen(from, to, 1).leak()).unwrap_err();
    assert_eq!(
        error("Длинный Меч\tNG", "Длинный Меч\tZ").to_string(),
        "weapons, line 3, column grade: \"Z\" is not a value of this column"
    );
    assert_eq!(
        error("\tcast_ms\t", "\tcast\t").to_string(),
        "spells, line 2, column cast_ms: the header has no such column"
    );
    assert_eq!(error("#regen", "#other"), CatalogueError::NoTable("regen"));
}
