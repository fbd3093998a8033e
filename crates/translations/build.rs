//! Compiles `locales/*.po` into the table that `text!` looks phrases up in.

#[path = "build/catalogue.rs"]
mod catalogue;
#[expect(dead_code, reason = "the build needs only each language's code and plural forms")]
#[path = "../engine/src/text/lang.rs"]
mod lang;

use std::path::Path;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=../../locales");
    let mut catalogues = Vec::new();
    for lang in lang::Lang::ALL.into_iter().skip(1) {
        let path = format!("../../locales/{}.po", lang.code());
        let parsed = polib::po_file::parse(Path::new(&path)).map_err(|error| format!("{path}: {error}"))?;
        let forms = lang.locale().plural_forms;
        catalogues.push(catalogue::translations(&parsed, forms).map_err(|error| format!("{path}: {error}"))?);
    }
    let table = format!("&{:#?}", catalogue::joined(&catalogues));
    Ok(std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("phrases.rs"), table)?)
}
