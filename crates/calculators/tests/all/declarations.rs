//! What must hold of every calculator's declaration, and of the catalogue of translations.

use engine::input::Group;
use engine::input::Input;
use engine::{Inputs, fields};
use engine::{Link, Text};
use std::path::Path;

#[test]
#[should_panic(expected = "`sides` is read, but no group declares it")]
fn reading_an_undeclared_input_fails() {
    static COUNT: Input<i32> = Input::whole("count", Text(""), 1, 9, "1");
    static SIDES: Input<i32> = Input::whole("sides", Text(""), 1, 9, "6");
    let inputs = Inputs::check(&[Group::new(Text(""), fields![COUNT])], &Link::from_query("sides=4")).unwrap();
    inputs.get(&SIDES);
}

#[test]
fn defaults_and_examples_are_valid_and_no_parameter_is_declared_twice() {
    for calculator in calculators::all() {
        let (_, defaults) = crate::common::open(calculator.route);
        assert!(calculator.check(&defaults).is_ok() && calculator.check(&calculator.example()).is_ok(), "{defaults}");
        assert!(calculator.ignored(&Link::from_query(calculator.example)).is_nothing(), "{}", calculator.route);
        assert_eq!(Link::from_query(&defaults.query()).parameters, defaults.parameters);
        let declared = || calculator.groups.iter().flat_map(|group| group.fields);
        assert!(calculator.key_inputs.iter().all(|key| declared().any(|field| std::ptr::eq(*field, *key))));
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
