use lineage2::server::files::{
    Answer, Contents, Doubt, Fate, FileError, Multiplier, Origin, Reading, Remark, ladder_of,
};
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

/// Without the lines, which a variant may move, and the values as they were spelled.
fn contents(text: &str) -> Contents {
    let mut contents = Contents { origins: Vec::new(), ..reading(&[text]).unwrap().contents(&[]) };
    for entry in &mut contents.entries {
        (entry.origin, entry.value) = (Origin::default(), String::new());
    }
    contents
}

fn skipped(text: &str) -> Vec<(String, Fate)> {
    let entries = contents(text).entries.into_iter().filter(|entry| entry.fate != Fate::Used);
    entries.map(|entry| (entry.name, entry.fate)).collect()
}

pub fn case(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/files/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn rates(text: &str, item: &str, scroll: Scroll) -> Vec<f64> {
    let ladder = ladder_of(&contents(text).lists, item).unwrap();
    (0..ladder.normal.len()).map(|level| ladder.rate(scroll, level)).collect()
}

#[test]
fn rate_groups_are_read_by_the_level_before_the_attempt() {
    assert_eq!(rates(GROUPS, "weapon", Scroll::Normal), [100.0, 100.0, 100.0, 66.5, 66.5]);
    assert_eq!(rates(GROUPS, "moon_ring", Scroll::Normal), [40.0; 50]);
    assert_eq!((contents(GROUPS).lists.len(), skipped(GROUPS)), (2, vec![("BAD".into(), Fate::Unreadable)]));
}

#[test]
fn stat_bonuses_are_multipliers_but_luc_is_not() {
    let read = contents(BONUSES);
    assert_eq!(read.tables.0, [(TableKind::Stat(BaseStat::Str), vec![(40, 20.0), (41, 24.0)])]);
    assert_eq!(skipped(BONUSES), [("CHA".into(), Fate::AnotherMatter), ("LUC".into(), Fate::NotAMultiplier)]);
}

#[test]
fn properties_are_read_by_the_level_reached_or_flat() {
    assert_eq!(rates(STEPS, "weapon", Scroll::Normal), [100.0, 100.0, 96.0, 92.5]);
    assert_eq!(rates(STEPS, "weapon", Scroll::Blessed), [100.0, 100.0, 97.0, 94.0]);
    assert_eq!(
        skipped(STEPS).iter().map(|(_, reason)| *reason).collect::<Vec<_>>(),
        [Fate::CrystalScroll, Fate::NotModelled]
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
        ("dash-pairs.players.properties", "weapon", &[100.0, 100.0, 100.0, 60.0, 50.0, 40.0, 30.0, 30.0], 50),
        ("per-scroll.enchants.xml", "weapon", &[100.0, 100.0, 100.0, 60.0, 50.0, 40.0], 6),
        ("per-scroll.enchants.xml", "mage_weapon", &[100.0, 100.0, 100.0, 50.0, 40.0, 30.0], 6),
        ("plural.other.properties", "weapon", &[100.0, 100.0, 100.0, 60.0, 50.0, 40.0], 8),
        ("plural.other.properties", "full_armor", &[100.0, 100.0, 100.0, 100.0, 60.0, 50.0], 8),
        ("ranges.enchantment.xml", "weapon", &[100.0, 100.0, 100.0, 50.0, 50.0, 50.0], 16),
        ("enchant_items.xml", "mage_weapon", &[100.0, 100.0, 100.0, 45.0], 50),
    ] {
        let found = rates(&case(file), item, Scroll::Normal);
        assert!(found.starts_with(start) && found.len() == length, "{file}: {found:?}");
        assert_eq!(contents(&case(file)).doubts, [], "{file}");
    }
    assert!(ladder_of(&contents(&case("multiplier-as-percent.properties")).lists, "mage_weapon").is_none());
    let stated = contents(&case("rates.properties")).multipliers.stated;
    let stated: Vec<_> = stated.into_iter().map(|(kind, times, _)| (kind, times)).collect();
    assert_eq!(stated, [(Multiplier::Experience, 3.0), (Multiplier::Adena, 2.0)]);
}

#[test]
fn a_second_scroll_group_is_the_blessed_scrolls_if_a_file_or_the_owner_says_so() {
    let [groups, data] = ["Groups", "Data"].map(|name| case(&format!("second-scroll-group.EnchantItem{name}.xml")));
    let alone = reading(&[&groups]).unwrap();
    assert_eq!(alone.contents(&[]).doubts, [Doubt::ScrollGroup(1)]);
    for found in [
        reading(&[&data, &groups]).unwrap().contents(&[]),
        alone.contents(&[Answer::Rates(Doubt::ScrollGroup(1), "", Scroll::Blessed)]),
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
    let answered = reading(&[file]).unwrap().contents(&[Answer::Rates(doubt, "jewelry", Scroll::Normal)]);
    assert_eq!(ladder_of(&answered.lists, "jewelry").unwrap().normal[2], 40.0);
}

#[test]
fn a_files_only_group_can_be_the_normal_scrolls() {
    let only = GROUPS.replace(r#"id="0""#, r#"id="4""#).replace(r#"itemId="7""#, r#"slot="neck""#);
    let read = reading(&[&only]).unwrap();
    assert_eq!(read.contents(&[]).doubts, [Doubt::ScrollGroup(4)]);
    let answered = read.contents(&[Answer::Rates(Doubt::ScrollGroup(4), "", Scroll::Normal)]);
    assert_eq!(ladder_of(&answered.lists, "jewelry").unwrap().normal, [40.0; 50]);
}

#[test]
fn each_scroll_of_l2scripts_has_its_own_variation() {
    let variation = |id, chance| {
        format!(
            r#"<variation id="{id}"><enchant level="1-3" base_chance="100"/>
               <enchant level="4-99" base_chance="{chance}" magic_weapon_chance="50"/></variation>"#
        )
    };
    let file = format!(
        r#"<list><chance_variations>{}{}</chance_variations><default max_enchant="20"/>
           <enchant_scroll id="959" variation="1"/><enchant_scroll id="22014" variation="3" max_enchant="16"/></list>"#,
        variation(1, 70),
        variation(3, 80)
    );
    let to_8 = |scroll| rates(&file, "weapon", scroll)[..8].iter().map(|percent| percent / 100.0).product::<f64>();
    assert_eq!([Scroll::Normal, Scroll::Ancient].map(|scroll| (1000.0 * to_8(scroll)).round()), [168.0, 328.0]);
    assert_eq!(rates(&file, "weapon", Scroll::Ancient)[15..17], [80.0, 0.0]);
}

#[test]
fn a_blessed_scroll_may_go_higher_than_the_normal_one() {
    let file = r#"<list><scroll id="960" grade="S"><chances rate="100;100;50"/></scroll>
        <scroll id="730" grade="A"><chances rate="100;100;60"/></scroll>
        <scroll id="6578" grade="S"><settings crystalize="false" return="2"/><chances rate="100;100;75;75;75;"/></scroll></list>"#;
    assert_eq!(rates(file, "armor", Scroll::Normal), [100.0, 100.0, 50.0, 0.0, 0.0]);
    assert_eq!(rates(file, "armor", Scroll::Blessed), [100.0, 100.0, 75.0, 75.0, 75.0]);
    assert_eq!(rates(file, "full_armor", Scroll::Normal)[..4], [100.0; 4]);
    assert_eq!((contents(file).blessed_floor, contents(file).remarks), (2, vec![Remark::GradesDiffer]));
}

#[test]
fn l2jorg_binds_its_groups_by_slots() {
    let file = r#"<enchantment><chance-group name="A"><enchant until="1" chance="100"/><enchant from="1" chance="30"/></chance-group>
        <group id="0"><enchant-chance group="A" magic-weapon="true"><slots>
        BELT RIGHT_HAND</slots></enchant-chance></group><scroll id="959" grade="S" max-enchant="4"/></enchantment>"#;
    assert_eq!(rates(file, "mage_weapon", Scroll::Normal), [100.0, 100.0, 30.0, 30.0]);
    assert_eq!(contents(file).lists.len(), 1);
}

#[test]
fn the_highest_level_is_as_each_family_counts_it() {
    let lucera = case("multiplier-as-percent.properties").replace("EnchantMaxWeapon = 0", "EnchantMaxWeapon = 16");
    assert_eq!(rates(&lucera, "weapon", Scroll::Normal).len(), 15);
    let scroll = |id| format!(r#"<scroll id="{id}" grade="S" reset_lvl="3"><levels min="0" max="6"/></scroll>"#);
    let scrolls = format!("<list>{}{}</list>", scroll(959), scroll(6577));
    let found = reading(&[&case("plural.other.properties"), &scrolls]).unwrap().contents(&[]);
    assert_eq!((ladder_of(&found.lists, "weapon").unwrap().normal.len(), found.blessed_floor), (6, 3));
}

#[test]
fn pairs_with_a_dash_may_be_fractions_and_may_not_leave_a_gap() {
    assert_eq!(contents(&case("dash-pairs.players.properties")).blessed_floor, 2);
    assert_eq!(rates("EnchantChanceArmor = 3-0.5,4-0.25", "armor", Scroll::Normal)[2..6], [100.0, 50.0, 25.0, 25.0]);
    for gap in ["3-60,5-50", "9-60,10-50"] {
        assert_eq!(
            skipped(&format!("EnchantChanceWeapon = {gap}")),
            [("EnchantChanceWeapon".into(), Fate::Unreadable)]
        );
    }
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
