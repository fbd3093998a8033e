//! The app's WASM in parts: a main file, and those that pages download when they first need them.
//!
//! Trunk cannot split, so this takes trunk's steps, with Leptos's splitter before them.

use crate::Result;
use regex::Regex;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use wasm_split_cli_support::{Options, transform};

/// The module that the WASM imports its loaders from.
const LOADERS: &str = "./loaders.js";
/// Functions with like names have like code, which gzip packs better side by side.
const WASM_OPT: &str = "-Oz --reorder-functions-by-name --enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-sign-ext --enable-mutable-globals --enable-reference-types --enable-multivalue --enable-simd";
/// The stem of the file that starts the app.
pub const MAIN: &str = "app";

pub struct Parts {
    /// A script that defines `wasm_bindgen`, as trunk's does.
    pub glue: String,
    /// By stem.
    pub files: BTreeMap<String, Vec<u8>>,
    /// The stems that each part needs, in the order to start them.
    pub needs: BTreeMap<String, Vec<String>>,
}

fn run(command: &mut Command) -> Result {
    let program = command.get_program().display().to_string();
    let status = command.status().map_err(|error| format!("{program}: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("{program} failed: {status}").into()) }
}

fn optimised(path: &Path) -> Result<Vec<u8>> {
    run(Command::new("wasm-opt").args(WASM_OPT.split(' ')).arg(path).arg("-o").arg(path))?;
    Ok(fs::read(path)?)
}

fn short(stem: &str) -> String {
    stem.trim_start_matches("split_").to_owned()
}

/// wasm-bindgen links split code only as a module, which a file on disk or a sandboxed frame may not load.
fn as_script<'a>(module: &str, parts: impl Iterator<Item = &'a String>) -> Result<String> {
    // In place of the splitter's own loaders, which need the host to send the right MIME type.
    let loader = |part| format!("__wasm_split_load_{part}: (...done) => ladyLuckHost.loadPart(\"{part}\", ...done),\n");
    let loaders: String = parts.map(loader).collect();
    let imports = Regex::new(r#"(?m)^import (?:\* as )?(.+) from ["']\./loaders\.js["'];?$"#)?;
    let code = imports.replace_all(module, "const $1 = loaders;");
    let code =
        Regex::new(r"(?m)^export (\{.*\};?$)?")?.replace_all(&code, "").replace("import.meta.url", "location.href");
    Ok(format!(
        "const wasm_bindgen = (() => {{\nconst loaders = {{\n{loaders}}};\n{code}\n\
         return Object.assign(__wbg_init, {{ show, calculate }});\n}})();\n"
    ))
}

/// `linked` is the linker's output, with its relocations.
pub fn split(linked: &Path) -> Result<Parts> {
    let folder = linked.with_extension("parts");
    let (wasm, main) = (fs::read(linked)?, folder.join("main.wasm"));
    let mut splitting = Options::new(&wasm);
    (splitting.output_dir, splitting.main_out_path, splitting.link_name) = (&folder, &main, LOADERS);
    let split = transform(splitting)?;
    let flags = ["--target=web", "--no-typescript", "--no-demangle", "--keep-lld-exports", "--out-dir"];
    run(Command::new("wasm-bindgen").args(flags).arg(&folder).arg(&main))?;
    let file = |path: &PathBuf| Ok((short(&path.file_stem().unwrap_or_default().to_string_lossy()), optimised(path)?));
    let mut files = split.split_modules.iter().map(file).collect::<Result<BTreeMap<_, _>>>()?;
    files.insert(MAIN.to_owned(), optimised(&folder.join("main_bg.wasm"))?);
    let needs: BTreeMap<String, Vec<String>> = split
        .prefetch_map
        .into_iter()
        .map(|(part, stems)| (part, stems.iter().map(|stem| short(stem)).collect()))
        .collect();
    Ok(Parts { glue: as_script(&fs::read_to_string(folder.join("main.js"))?, needs.keys())?, files, needs })
}
