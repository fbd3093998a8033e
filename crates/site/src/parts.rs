//! The app's WASM in parts: a main file, and those that pages download when they first need them.
//!
//! Trunk cannot split, so this takes trunk's steps, with Leptos's splitter before them.

use crate::Result;
use regex::Regex;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;
use wasm_split_cli_support::{Options, transform};

/// The module that the WASM imports its loaders from.
const LOADERS: &str = "./loaders.js";
/// Functions with like names have like code, which gzip packs better side by side.
const WASM_OPT: &str = "-Oz --reorder-functions-by-name --enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-sign-ext --enable-mutable-globals --enable-reference-types --enable-multivalue --enable-simd";
/// The stem of the file that starts the app.
pub const MAIN: &str = "app";
/// The splitter makes two hundred small modules. Each goes into a pack for the first of these parts that needs it, so that
/// the pages that are most often opened first download little of the others'.
const PACKED_APART: [&str; 5] = ["embeds", "upgrades", "sheet", "catalogue", "build_editor"];
const SMALL_BYTES: usize = 8 * 1024;
/// What `crates/unpack` is compiled to, beside the app.
const UNPACKER: &str = "unpack.wasm";
const GLUE: &str = "glue.js";
/// Written last, so `./run` takes its age for that of the whole folder.
const NEEDS: &str = "needs.json";

pub struct Parts {
    /// A script that defines `wasm_bindgen`, as trunk's does.
    pub glue: String,
    pub unpacker: Vec<u8>,
    /// By stem.
    pub files: BTreeMap<String, Vec<u8>>,
    /// By a module's stem: the stem of its pack, and where in that it starts and ends.
    pub packed: BTreeMap<String, (String, usize, usize)>,
    /// The stems that each part needs, in the order to start them.
    pub needs: BTreeMap<String, Vec<String>>,
}

/// What it prints is shown only if it fails: wasm-opt warns of every name section that it drops.
fn run(command: &mut Command) -> Result {
    let program = command.get_program().display().to_string();
    let output = command.output().map_err(|error| format!("{program}: {error}"))?;
    let failure = || format!("{program} failed: {}", String::from_utf8_lossy(&output.stderr)).into();
    if output.status.success() { Ok(()) } else { Err(failure()) }
}

fn optimise(from: &Path, to: &Path) -> Result {
    run(Command::new("wasm-opt").args(WASM_OPT.split(' ')).arg(from).arg("-o").arg(to))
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

/// Writes the parts into `folder`. `linked` is the linker's output, with its relocations.
pub fn split(linked: &Path, folder: &Path) -> Result {
    let raw = folder.join("raw");
    let (wasm, main) = (fs::read(linked)?, raw.join("main.wasm"));
    fs::create_dir_all(&raw)?;
    let mut splitting = Options::new(&wasm);
    (splitting.output_dir, splitting.main_out_path, splitting.link_name) = (&raw, &main, LOADERS);
    let split = transform(splitting)?;
    let flags = ["--target=web", "--no-typescript", "--no-demangle", "--keep-lld-exports", "--out-dir"];
    run(Command::new("wasm-bindgen").args(flags).arg(&raw).arg(&main))?;
    optimise(&raw.join("main_bg.wasm"), &folder.join(format!("{MAIN}.wasm")))?;
    optimise(&linked.with_file_name(UNPACKER), &folder.join(UNPACKER))?;
    for path in &split.split_modules {
        optimise(path, &folder.join(short(&path.file_name().unwrap_or_default().to_string_lossy())))?;
    }
    let shortened = |(part, stems): (String, Vec<String>)| (part, stems.iter().map(|stem| short(stem)).collect());
    let needs: BTreeMap<String, Vec<String>> = split.prefetch_map.into_iter().map(shortened).collect();
    fs::write(folder.join(GLUE), as_script(&fs::read_to_string(raw.join("main.js"))?, needs.keys())?)?;
    Ok(fs::write(folder.join(NEEDS), serde_json::to_vec(&needs)?)?)
}

impl Parts {
    /// What [`split`] wrote.
    pub fn read(folder: &Path) -> Result<Self> {
        let needs: BTreeMap<String, Vec<String>> = serde_json::from_slice(&fs::read(folder.join(NEEDS))?)?;
        let file = |stem: &str| Ok((stem.to_owned(), fs::read(folder.join(format!("{stem}.wasm")))?));
        let modules: BTreeMap<String, Vec<u8>> =
            needs.values().flatten().map(String::as_str).chain([MAIN]).map(file).collect::<Result<_>>()?;
        let (small, mut files): (BTreeMap<_, _>, _) =
            modules.into_iter().partition(|(_, bytes)| bytes.len() < SMALL_BYTES);
        let mut packed = BTreeMap::new();
        for (stem, bytes) in small {
            let first = PACKED_APART.into_iter().find(|part| needs[*part].contains(&stem));
            let name = format!("small_{}", first.unwrap_or("rest"));
            let pack = files.entry(name.clone()).or_default();
            packed.insert(stem, (name, pack.len(), pack.len() + bytes.len()));
            pack.extend(bytes);
        }
        Ok(Self {
            glue: fs::read_to_string(folder.join(GLUE))?,
            unpacker: fs::read(folder.join(UNPACKER))?,
            files,
            packed,
            needs,
        })
    }
}
