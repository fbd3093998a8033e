//! What makes the build refuse a language's catalogue.

#[path = "../build/catalogue.rs"]
mod catalogue;

use catalogue::{Translations, joined, translations};

fn read(english: &str, translated: &str) -> Result<Translations, String> {
    let (header, _) = include_str!("../../../locales/ru.po").split_once("\n\n").unwrap();
    let file = format!("{header}\n\nmsgid \"{english}\"\nmsgstr \"{translated}\"\n");
    translations(&polib::po_file::parse_from_reader(file.as_bytes()).unwrap(), 3)
}

#[test]
fn a_lost_slot_or_plural_form_is_refused() {
    assert_eq!(read("{0} {0|hit|hits}", "{0} {0|удар|удара|ударов}").unwrap().len(), 1);
    for (english, translated, cause) in [
        ("{0} of {1}", "{0} из", "does not have the slots"),
        ("{0}", "{0} {1}", "does not have the slots"),
        ("{0|hit|hits}", "{0|удар|удара}", "needs 3 plural forms"),
        ("{0|hit|hits}", "{0|удар||ударов}", "needs 3 plural forms"),
        ("{0|hit}", "{0|удар|удара|ударов}", "needs 2 plural forms"),
        ("{0}", "{0", "does not close"),
        ("{0}", "{имя}", "not a digit"),
    ] {
        assert!(read(english, translated).unwrap_err().contains(cause), "{translated}");
    }
}

#[test]
fn a_phrase_is_offered_only_when_every_language_has_it() {
    let [russian, german, empty] = ["Удача", "Glück", ""].map(|translated| read("Luck", translated).unwrap());
    assert_eq!(joined(&[russian.clone(), german]), [("\u{4}Luck".to_owned(), "Luck\u{1}Удача\u{1}Glück".to_owned())]);
    assert_eq!(joined(&[russian, empty]), []);
}
