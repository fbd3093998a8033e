use lineage2::server::compact::*;
use lineage2::server::rows::*;
use lineage2::server::tables::*;
use lineage2::stats::bonus::{BaseStat, TableKind};
use odds::{Pace, advance, finish};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FILE: &str = "// бонусы\r\nhp_table_begin\r\nx = {1;2}\r\nhp_table_end\r\nlevel_bonus_begin\r\n\tlvl_85 = 1.74 \
                    // c\r\nlevel_bonus_end\r\n\r\nluc_bonus_begin\r\n\tany_name_34 = -1\r\nluc_bonus_end\r\n";

#[test]
fn a_parameter_file_gives_its_sections() {
    // Comments in an old code page come as replacement marks.
    for text in [FILE.to_owned(), FILE.replace(|letter: char| !letter.is_ascii(), "\u{fffd}")] {
        let tables = finish(read_sections(&text, &Pace::default())).unwrap();
        assert_eq!(tables.0, [(TableKind::Level, vec![(85, 1.74)]), (TableKind::Luc, vec![(34, -1.0)])]);
    }
}

#[test]
fn a_long_file_is_read_whole_and_with_pauses() {
    let text = format!("{}{}\n{FILE}", "\n".repeat(50_000), "ё😀".repeat(50_000));
    let pace = Pace::default();
    let mut reading = Box::pin(read_sections(&text, &pace));
    assert!(advance(reading.as_mut()).is_none());
    assert_eq!(finish(reading).unwrap().entries(TableKind::Luc), Some(&vec![(34, -1.0)]));
}

#[test]
fn spreadsheet_spellings_give_the_same_table() {
    for text in [
        "1\t0.9\n2\t0.91",
        "Мой сервер, 2026\n\nУровень;Бонус\r\n1;0,9\r\n;\r\n2;0,91;\r\n",
        "level,bonus\r1,\"0,9\"\r\"2\",\"0.91\"",
        "# note\n2 0,91\n1   0,9 // first\n",
        "lvl_1 = 0.9\nlvl_2 = 0.91",
        "1\t90%\n2\t91 %",
        "1:0.9,0.91",
        "level;bonus;note\n1;0,9;checked\n2;0,91;",
    ] {
        assert_eq!(read_pasted(text, TableKind::Level), Ok(vec![(1, 0.9), (2, 0.91)]), "{text}");
    }
}

#[test]
fn multipliers_become_the_servers_units() {
    assert_eq!(read_pasted("40\t1,20\n1\t0,3", TableKind::Stat(BaseStat::Str)), Ok(vec![(1, -70.0), (40, 20.0)]));
    assert_eq!(read_pasted("50;1.249", TableKind::Luc), Ok(vec![(50, 249.0)]));
    assert_eq!(read_pasted("0;−449\n95;1 068", TableKind::Luc), Ok(vec![(0, -449.0), (95, 1068.0)]));
}

#[test]
fn faults_name_their_line() {
    for (text, line, fault) in [
        ("t\n1\t5\n2\tabc", 3, Fault::NotTwoNumbers),
        ("1\tabc\n2\t5", 1, Fault::NotTwoNumbers),
        ("1\t5\t6", 1, Fault::NotTwoNumbers),
        ("luc,bonus\nn/a,-449\n34,-1", 2, Fault::NotTwoNumbers),
        ("1\t5\r\n\r\n1\t6", 3, Fault::Repeated(1)),
        ("1.5\t5", 1, Fault::BadKey),
        ("1\t-2000", 1, Fault::BadValue),
        ("0\t-449\n95\t1,068", 2, Fault::MixedUnits),
        ("x\nluc_bonus_begin\na_1 = 2", 2, Fault::Unclosed(TableKind::Luc)),
        ("only a title", 1, Fault::NoRows),
    ] {
        let error = read_pasted(text, TableKind::Luc).unwrap_err();
        assert_eq!((error.line, error.fault), (line, fault), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 512,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_bytes_give_an_error_or_a_table_that_survives_a_link(
        bytes in prop::collection::vec(any::<u8>(), 0..200),
        near in "[0-9,.;:\t\n −_=ё%-]{0,24}",
    ) {
        for text in [String::from_utf8_lossy(&bytes).into_owned(), near] {
            match read_pasted(&text, TableKind::Level) {
                Ok(entries) => prop_assert_eq!(read_pasted(&write_compact(&entries), TableKind::Level), Ok(entries)),
                Err(error) => prop_assert!(error.line >= 1),
            }
        }
    }
}
