//! What must hold of every calculator's declaration, and of the catalogue of translations.

use crate::common::{open, pages};
use engine::input::{Input, Place};
use engine::{Link, Text};
use std::path::Path;

#[test]
#[should_panic(expected = "`sides` is read, but l2/craft does not declare it")]
fn reading_an_undeclared_input_fails() {
    static SIDES: Input<i32> = Input::whole("sides", Text(""), 1, 9, "6");
    open("l2/craft?sides=4").get(&SIDES);
}

#[test]
fn defaults_and_examples_are_valid_and_no_parameter_is_declared_twice() {
    for page in pages() {
        let (calculator, defaults) = (page.calculator, page.read(&Link::default()));
        assert!(defaults.problems().is_empty() && page.example().problems().is_empty(), "{}", calculator.route);
        assert!(calculator.ignored(&Link::from_query(calculator.example)).is_nothing(), "{}", calculator.route);
        let names: Vec<String> = defaults.slots().into_iter().map(|slot| slot.parameter).collect();
        assert!(names.iter().enumerate().all(|(place, name)| !names[..place].contains(name)), "{names:?}");
        assert!(calculator.key_inputs.iter().all(|key| names.iter().any(|name| name == key.name)));
        assert!(defaults.slots().iter().all(|slot| slot.value() == slot.input.default), "{}", calculator.route);
    }
}

#[test]
fn an_example_question_sets_only_what_is_in_plain_view() {
    for page in pages() {
        for (parameter, _) in Link::from_query(page.calculator.example).parameters {
            let (group, _) = page.calculator.owner(&parameter).unwrap();
            let is_of_thing = page.calculator.thing_with(group.part).is_some();
            let is_open = group.place == Place::Open;
            assert!(
                is_of_thing || is_open || page.calculator.is_key(&parameter),
                "{parameter} of {}",
                page.calculator.route
            );
        }
    }
}

/// Every Rust source under `folder`, with each continued string on one line.
fn sources(folder: &Path) -> String {
    let read = |entry: std::io::Result<std::fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => sources(&path),
        path if path.extension().is_some_and(|end| end == "rs") => std::fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    let text: String = std::fs::read_dir(folder).unwrap().map(read).collect();
    text.split("\\\n").map(str::trim_start).collect::<String>().replace("\\u{a0}", "\u{a0}")
}

#[test]
fn no_translation_outlives_its_phrase() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let code = sources(&root.join("crates")) + &sources(&root.join("src"));
    let quoted: std::collections::HashSet<&str> = code.split('"').collect();
    for entry in std::fs::read_dir(root.join("locales")).unwrap() {
        let catalogue = polib::po_file::parse(&entry.unwrap().path()).unwrap();
        let unused: Vec<&str> =
            catalogue.messages().map(|message| message.msgid()).filter(|english| !quoted.contains(english)).collect();
        assert!(unused.is_empty(), "no longer in the code: {unused:?}");
    }
}

#[test]
fn a_question_has_at_most_four_inputs_and_its_fold_states_every_number_that_counts() {
    for page in pages() {
        let inputs = page.example();
        let form = inputs.form(&[]);
        assert!(form.key_controls.len() <= 4, "{}", page.calculator.route);
        let stated: String = form.folds.iter().map(|fold| fold.values.plain(engine::Lang::En)).collect();
        for slot in inputs.slots().into_iter().filter(|slot| slot.group.place == Place::Open && slot.matters()) {
            let is_stated = page.calculator.is_key(&slot.parameter)
                || stated.contains(slot.input.label.get(engine::Lang::En).split(", ").next().unwrap());
            assert!(
                is_stated || slot.group.title.0.is_empty() || matches!(slot.value().as_str(), "" | "0"),
                "{}",
                slot.parameter
            );
        }
    }
}
