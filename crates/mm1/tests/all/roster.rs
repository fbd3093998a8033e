use mm1::character::{Class, Weapon};
use mm1::party::roster::{FILE_BYTES, FileFault, RecordFault, read};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Two characters, in the first and third slots.
fn roster() -> Vec<u8> {
    let mut bytes = vec![0; FILE_BYTES];
    for slot in [0, 2] {
        let record = &mut bytes[slot * 127..];
        record[..5].copy_from_slice(b"ALDIS");
        record[0x14] = 5;
        record[0x15..0x25].copy_from_slice(&[1, 11, 2, 12, 3, 13, 4, 14, 5, 15, 6, 16, 7, 17, 8, 9]);
        record[0x2B] = 21;
        record[0x33..0x39].copy_from_slice(&[44, 1, 50, 1, 60, 1]);
        (record[0x3C], record[0x41], record[0x5F], record[0x6C]) = (4, 121, 35, 17);
        record[0x68..0x6C].copy_from_slice(&[6, 1, 0, 0]);
        bytes[18 * 127 + slot] = 1;
    }
    bytes
}

#[test]
fn a_record_gives_its_current_values() {
    let slots = read(&roster()).unwrap();
    let saved = slots[1].1.as_ref().unwrap();
    let hero = &saved.character;
    assert_eq!(
        (slots.len(), slots[1].0, saved.name.as_str(), saved.spell_points, saved.thievery),
        (2, 3, "ALDIS", 21, 17)
    );
    assert_eq!(
        (hero.class, hero.level, hero.hp, hero.armor, hero.melee),
        (Class::Sorcerer, 9, 300, 4, Weapon { die: 6, bonus: 1 })
    );
    assert_eq!(
        (hero.attributes, hero.resistances, &saved.equipped),
        ([11, 12, 13, 14, 15, 16, 17], [0, 0, 0, 35, 0, 0, 0, 0], &vec![121])
    );
}

#[test]
fn files_are_refused_by_cause_and_scummvms_is_not() {
    assert_eq!(read(&[roster(), b"MAPS\x37...".to_vec()].concat()), read(&roster()));
    assert_eq!(read(&roster()[1..]), Err(FileFault::Short));
    assert_eq!(read(&[roster(), vec![0]].concat()), Err(FileFault::Long));
    assert_eq!(read(&[0; FILE_BYTES]), Err(FileFault::Empty));
    assert_eq!(read(&[b'x'; FILE_BYTES]), Err(FileFault::NotARoster));
}

#[test]
fn a_damaged_record_leaves_the_rest() {
    let mut bytes = roster();
    bytes[0x14] = 9;
    let slots = read(&bytes).unwrap();
    assert_eq!((&slots[0].1, slots[1].1.is_ok()), (&Err(RecordFault::Class(9)), true));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_bytes_give_a_fault_or_sound_characters(
        noise in prop::collection::vec(any::<u8>(), 2290..2320),
        kept in 0..2304usize,
    ) {
        for bytes in [noise.clone(), [&noise[..kept.min(2290)], &roster()[kept.min(2290)..]].concat()] {
            for saved in read(&bytes).into_iter().flatten().filter_map(|slot| slot.1.ok()) {
                prop_assert!(saved.name.is_ascii() && saved.character.level > 0 && saved.character.hp > 0);
            }
        }
    }
}
