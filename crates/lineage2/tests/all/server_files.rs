use lineage2::server::files::{Contents, Doubt, FileError, Multiplier, Reading, Reason, Remark, ladder_of};
use lineage2::stats::bonus::{BaseStat, TableKind};
use lineage2::upgrades::ladder::preset;
use lineage2::upgrades::scroll::Scroll;
use odds::{Pace, finish};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const GROUPS: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<list>
  <!-- <enchantRateGroup name="OLD"><current enchant="0" chance="1"/></enchantRateGroup> -->
  <enchantRateGroup name="FIGHTER_WEAPON_GROUP">
    <current enchant="0-2" chance="100" />
    <current enchant="3-4" chance="66.5" />
    <current enchant="5-65535" chance="0" />
  </enchantRateGroup>
  <enchantRateGroup name="MOON_RING"><current enchant="0-65535" chance="40" /></enchantRateGroup>
  <enchantRateGroup name="BAD"><current enchant="x-4" chance="5" /></enchantRateGroup>
  <enchantScrollGroup id="0"><enchantRate group="MOON_RING"><item itemId="7" /></enchantRate></enchantScrollGroup>
</list>"#;
const BONUSES: &str = r#"<list>
  <STR><stat value="0" bonus="0" /><stat value="40" bonus="1.2" /><stat value="41" bonus="1.24" /></STR>
  <CHA><stat value="40" bonus="1.0" /></CHA>
  <LUC><stat value="50" bonus="4.684" /></LUC>
</list>"#;
const STEPS: &str = "# NormalWeaponEnchantLevel = 1,1;2,1;
NormalWeaponEnchantLevel = 1,100;2,100;3,96;4,92.5;
BlessWeaponEnchantLevel = 1,100;2,100;3,97;4,94;
CrystalWeaponEnchantLevel = 1,100;2,100;3,98;4,96;
EnchantKick = 0
EnchantWeaponMax = 4
";
const FLAT: &str = "EnchantChanceWeapon = 66.5\nEnchantChanceWeaponBlessed = 85\nEnchantChanceArmor = 52
EnchantSafeMax = 2\nEnchantSafeMaxFull = 3\nEnchantMaxWeapon = 4\nEnchantMaxArmor = 4\n";

fn reading(texts: &[&str]) -> Result<Reading, FileError> {
    let mut reading = Reading::default();
    texts.iter().try_for_each(|text| finish(reading.add("file", text, &Pace::default())).map(drop))?;
    Ok(reading)
}

/// Without the lines, which a variant may move.
fn contents(text: &str) -> Contents {
    Contents { origins: Vec::new(), ..reading(&[text]).unwrap().contents(&[]) }
}

fn case(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/files/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn rates(text: &str, item: &str, scroll: Scroll) -> Vec<f64> {
    let ladder = ladder_of(&contents(text).lists, item).unwrap();
    (0..ladder.normal.len()).map(|level| ladder.rate(scroll, level)).collect()
}

#[test]
fn rate_groups_are_read_by_the_level_before_the_attempt() {
    assert_eq!(rates(GROUPS, "weapon", Scroll::Normal), [100.0, 100.0, 100.0, 66.5, 66.5]);
    assert_eq!(rates(GROUPS, "moon_ring", Scroll::Normal), [40.0; 50]);
    assert_eq!((contents(GROUPS).lists.len(), contents(GROUPS).skipped), (2, vec![("BAD".into(), Reason::Unreadable)]));
}

#[test]
fn stat_bonuses_are_multipliers_but_luc_is_not() {
    let read = contents(BONUSES);
    assert_eq!(read.tables.0, [(TableKind::Stat(BaseStat::Str), vec![(40, 20.0), (41, 24.0)])]);
    assert_eq!(read.skipped, [("CHA".into(), Reason::NotModelled), ("LUC".into(), Reason::NotAMultiplier)]);
}

#[test]
fn properties_are_read_by_the_level_reached_or_flat() {
    assert_eq!(rates(STEPS, "weapon", Scroll::Normal), [100.0, 100.0, 96.0, 92.5]);
    assert_eq!(rates(STEPS, "weapon", Scroll::Blessed), [100.0, 100.0, 97.0, 94.0]);
    assert_eq!(
        contents(STEPS).skipped.iter().map(|(_, reason)| *reason).collect::<Vec<_>>(),
        [Reason::CrystalScroll, Reason::NotModelled]
    );
    assert_eq!(rates(FLAT, "weapon", Scroll::Blessed), [100.0, 100.0, 85.0, 85.0]);
    assert_eq!(rates(FLAT, "full_armor", Scroll::Normal), [100.0, 100.0, 100.0, 52.0]);
    let other_family = "EnchantChance = 66.5\nBlessedEnchantChanceWeapon = 85\nEnchantChanceArmor = \
                        52\nSafeEnchantCommon = 2\nSafeEnchantFullBody = 3\nSafeEnchant = 0\nEnchantMax = 4";
    assert!(contents(FLAT).lists.iter().all(|list| contents(other_family).lists.contains(list)));
}

#[test]
fn acis_fractions_give_the_interlude_preset() {
    let file = "EnchantChanceMagicWeapon = 0.4\nEnchantChanceMagicWeapon15Plus = 0.2\nEnchantChanceNonMagicWeapon = \
                0.7\nEnchantChanceNonMagicWeapon15Plus = 0.35\nEnchantChanceArmor = 0.66\nEnchantMaxWeapon = \
                0\nEnchantSafeMax = 3\nEnchantSafeMaxFull = 4";
    assert_eq!(contents(file).remarks, [Remark::Fractions, Remark::ArmorPower]);
    for item in ["weapon", "mage_weapon", "armor", "full_armor", "jewelry"] {
        assert!(rates(file, item, Scroll::Normal).starts_with(&preset("interlude", item).unwrap()), "{item}");
    }
}

#[test]
fn a_late_parameter_file_is_in_thousandths() {
    let file = |rows: &str, luck: &str| format!("str_bonus_begin\n{rows}\nstr_bonus_end\n{luck}");
    let luck = "luc_bonus_begin\nattribute_50 = 249\nluc_bonus_end";
    for text in [
        file("attribute_1 = -700\nattribute_40 = 200", luck),
        file("attribute_1 = -70\nattribute_40 = 20", ""),
        file("attribute_1 = -70\nattribute_40 = 20", luck),
    ] {
        assert_eq!(contents(&text).tables.entries(TableKind::Stat(BaseStat::Str)), Some(&vec![(1, -70.0), (40, 20.0)]));
    }
}

#[test]
fn variants_of_each_format_read_alike() {
    let any: [fn(&str) -> String; 5] = [
        |text| text.replace('\n', "\r\n"),
        |text| format!("\u{feff}\n\n  {text}\n\n"),
        |text| text.replace(" = ", "=").replace(" />", "/>"),
        |text| text.replace('"', "'").replace(" = ", " :\t"),
        |text| text.replace("66.5", "66,5").replace("6;4,", "6; \\\n   4,"),
    ];
    for (text, variant) in
        [GROUPS, BONUSES, STEPS, FLAT].into_iter().flat_map(|text| any.map(|variant| (text, variant(text))))
    {
        assert_eq!(contents(&variant), contents(text), "{variant}");
    }
    assert_eq!(contents(&STEPS.replace("= 1,", "= \"1,").replace(";\n", ";\"\n")), contents(STEPS));
    assert_eq!(contents(&FLAT.to_lowercase()).lists, contents(FLAT).lists);
    assert_eq!(contents(&BONUSES.to_lowercase()).tables, contents(BONUSES).tables);
}

#[test]
fn broken_or_foreign_xml_is_refused() {
    let error = |text: &str| reading(&[text]).unwrap_err();
    assert_eq!(error(&GROUPS[..GROUPS.find("<current enchant=\"3").unwrap()]), FileError::Xml(6));
    assert_eq!(error("<html><body>Not found</body></html>"), FileError::OtherXml);
}

#[test]
fn each_made_up_file_is_read_as_its_server_reads_it() {
    for (file, item, start, length) in [
        ("level-as-chance.properties", "weapon", &[100.0, 100.0, 100.0, 60.0, 60.0, 60.0, 60.0][..], 50),
        ("max-cuts-list.properties", "weapon", &[100.0, 100.0, 100.0, 80.0, 70.0], 5),
        ("multiplier-as-percent.properties", "weapon", &[100.0, 100.0, 100.0, 80.0, 70.0, 60.0, 60.0], 50),
        ("one-chance-for-all.ini", "jewelry", &[100.0, 100.0, 100.0, 60.0], 50),
        ("one-chance-for-all.ini", "full_armor", &[100.0, 100.0, 100.0, 100.0, 60.0], 50),
        ("repeated-group.EnchantItemGroups.xml", "moon_ring", &[80.0], 50),
        ("enchant_items.xml", "weapon", &[100.0, 100.0, 100.0, 60.0], 50),
        ("enchant_items.xml", "mage_weapon", &[100.0, 100.0, 100.0, 45.0], 50),
    ] {
        let found = rates(&case(file), item, Scroll::Normal);
        assert!(found.starts_with(start) && found.len() == length, "{file}: {found:?}");
        assert_eq!(contents(&case(file)).doubts, [], "{file}");
    }
    assert!(ladder_of(&contents(&case("multiplier-as-percent.properties")).lists, "mage_weapon").is_none());
    assert_eq!(
        contents(&case("rates.properties")).multipliers,
        [(Multiplier::Experience, 3.0), (Multiplier::Adena, 2.0)]
    );
}

#[test]
fn a_second_scroll_group_is_the_blessed_scrolls_if_a_file_or_the_owner_says_so() {
    let [groups, data] = ["Groups", "Data"].map(|name| case(&format!("second-scroll-group.EnchantItem{name}.xml")));
    let alone = reading(&[&groups]).unwrap();
    assert_eq!(alone.contents(&[]).doubts, [Doubt::ScrollGroup(1)]);
    for found in [
        reading(&[&data, &groups]).unwrap().contents(&[]),
        alone.contents(&[(Doubt::ScrollGroup(1), "", Scroll::Blessed)]),
    ] {
        let ladder = ladder_of(&found.lists, "weapon").unwrap();
        // The gap at +3 takes the last row.
        assert_eq!([Scroll::Normal, Scroll::Blessed].map(|scroll| ladder.rate(scroll, 3)), [50.0, 90.0]);
        assert_eq!(found.origins.iter().map(|origin| origin.line).max(), Some(2));
    }
}

#[test]
fn switches_factors_and_unknown_keys_are_never_guessed() {
    let file = "EnchantChance = 66\nEnchantSafeMax 2\nEnchantArmor = 70,50\nBreakEnchant = 2\nMyEnchantChanceRing = 40\n\
                EnchantMagicWeaponEnabled = True\nEnchantMagicWeaponChance = 0.5\nUseAltEnchant = ";
    assert_eq!(rates(&format!("{file}False"), "armor", Scroll::Normal)[..4], [100.0, 100.0, 66.0, 66.0]);
    assert_eq!(rates(&format!("{file}True"), "armor", Scroll::Normal)[..4], [100.0, 100.0, 50.0, 50.0]);
    assert_eq!(rates(file, "mage_weapon", Scroll::Normal)[..3], [100.0, 100.0, 33.0]);
    let doubt = Doubt::Key("MyEnchantChanceRing".into());
    assert_eq!((contents(file).blessed_floor, contents(file).doubts), (2, vec![doubt.clone()]));
    let answered = reading(&[file]).unwrap().contents(&[(doubt, "jewelry", Scroll::Normal)]);
    assert_eq!(ladder_of(&answered.lists, "jewelry").unwrap().normal[2], 40.0);
}

#[test]
fn a_backslash_may_end_the_file() {
    assert_eq!(rates("EnchantChanceWeapon = 50\nOther = \\", "weapon", Scroll::Normal)[3], 50.0);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(14),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn damaged_files_give_legal_rates_or_none(
        text in prop::sample::select(vec![GROUPS, BONUSES, STEPS, FLAT]),
        damage in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![any::<u8>(), b'+'..b'?']), 1..6),
    ) {
        let mut bytes = text.as_bytes().to_vec();
        damage.into_iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = byte);
        let outcome = reading(&[&String::from_utf8_lossy(&bytes)]);
        for list in outcome.into_iter().flat_map(|reading| reading.contents(&[]).lists) {
            prop_assert!((1..=50).contains(&list.percents.len()) && !list.item.is_empty());
            prop_assert!(list.percents.iter().all(|percent| (0.001..=100.0).contains(percent) || (*percent == 0.0 && list.scroll != Scroll::Normal)));
        }
    }
}
