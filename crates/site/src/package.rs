//! The site as a zip, and as an npm tarball for script CDNs.

use crate::Result;
use flate2::{Compression, write::GzEncoder};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Every file under `folder`, by its path from there.
fn files(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut all = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() {
            all.extend(files(&entry.path())?.into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
        } else {
            all.push((name, fs::read(entry.path())?));
        }
    }
    all.sort();
    Ok(all)
}

pub fn package(dist: &Path, release: &Path) -> Result {
    fs::create_dir_all(release)?;
    let files = files(dist)?;
    let stem = release.join("lady-luck").display().to_string();
    let zip_name = format!("{stem}-{VERSION}.zip");
    let tarball_name = format!("{stem}-{VERSION}.tgz");

    let mut zip = zip::ZipWriter::new(File::create(&zip_name)?);
    for (name, bytes) in &files {
        zip.start_file(format!("lady-luck/{name}"), zip::write::SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;

    let manifest = serde_json::to_string_pretty(&serde_json::json!({
        "name": "lady-luck",
        "version": VERSION,
        "description": "Exact odds for Lineage 2 and Might and Magic Book One, embeddable in any page",
        "license": "MIT",
        "jsdelivr": "embed.js",
        "unpkg": "embed.js",
    }))?;
    let mut tarball = tar::Builder::new(GzEncoder::new(File::create(&tarball_name)?, Compression::best()));
    for (name, bytes) in files.iter().chain([&("package.json".to_owned(), manifest.into_bytes())]) {
        let mut header = tar::Header::new_ustar();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        tarball.append_data(&mut header, format!("package/{name}"), bytes.as_slice())?;
    }
    tarball.into_inner()?.finish()?;
    println!("Wrote {zip_name} and {tarball_name}");
    Ok(())
}
