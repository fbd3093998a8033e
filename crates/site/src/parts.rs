//! The hosted site's WASM: a main file, and parts that pages download when they first need them.
//!
//! Trunk cannot split, so this takes the steps that it takes for the whole app, with Leptos's splitter before them.

use crate::Result;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use wasm_split_cli_support::{Options, transform};

/// The module that the WASM imports its loaders from. The release's id is put in its name later.
pub const LOADERS: &str = "./loaders.js";

pub struct Parts {
    /// wasm-bindgen's module for `main`.
    pub glue: String,
    pub main: Vec<u8>,
    /// The other files, by stem.
    pub files: BTreeMap<String, Vec<u8>>,
    /// The stems that each part needs, in the order to start them.
    pub needs: BTreeMap<String, Vec<String>>,
}

fn run(command: &mut Command) -> Result {
    let program = command.get_program().display().to_string();
    let status = command.status().map_err(|error| format!("{program}: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("{program} failed: {status}").into()) }
}

fn optimised(path: &Path, options: &str) -> Result<Vec<u8>> {
    run(Command::new("wasm-opt").arg("-Oz").args(options.split(' ')).arg(path).arg("-o").arg(path))?;
    Ok(fs::read(path)?)
}

/// `linked` is the linker's output, with its relocations. `options` are for wasm-opt.
pub fn split(linked: &Path, folder: &Path, options: &str) -> Result<Parts> {
    let (wasm, main) = (fs::read(linked)?, folder.join("main.wasm"));
    let mut splitting = Options::new(&wasm);
    (splitting.output_dir, splitting.main_out_path, splitting.link_name) = (folder, &main, LOADERS);
    let split = transform(splitting)?;
    let flags = ["--target=web", "--no-typescript", "--no-demangle", "--keep-lld-exports", "--out-dir"];
    run(Command::new("wasm-bindgen").args(flags).arg(folder).arg(&main))?;
    let file =
        |path: &PathBuf| Ok((path.file_stem().unwrap_or_default().display().to_string(), optimised(path, options)?));
    Ok(Parts {
        glue: fs::read_to_string(folder.join("main.js"))?,
        main: optimised(&folder.join("main_bg.wasm"), options)?,
        files: split.split_modules.iter().map(file).collect::<Result<_>>()?,
        needs: split.prefetch_map.into_iter().collect(),
    })
}

impl Parts {
    /// In place of the splitter's own loaders, which need the host to send the right MIME type.
    pub fn loaders(&self) -> String {
        let loader = |part| {
            format!(
                "export const __wasm_split_load_{part} = (...done) => ladyLuckHost.loadPart(\"{part}\", ...done);\n"
            )
        };
        self.needs.keys().map(loader).collect()
    }
}
