//! Turns the compiled app into the release site, packs it and serves it. `./run` calls this.

mod assemble;
mod document;
mod package;
mod packing;
mod pages;
mod parts;
mod phrases;
mod serve;

use std::path::Path;
use std::process::ExitCode;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["split", linked, parts] => parts::split(Path::new(linked), Path::new(parts)),
        ["assemble", parts, dist] => assemble::assemble(Path::new(parts), Path::new(dist)),
        ["package", dist, release] => package::package(Path::new(dist), Path::new(release)),
        ["serve", dist, port] => serve::serve(Path::new(dist), port),
        _ => Err("usage: site split WASM PARTS | assemble PARTS DIST | package DIST RELEASE | serve DIST PORT".into()),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("site: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
