//! An edition's file, alone or with a copy of the app.

use super::EDITION;
use crate::server;
use engine::edition::{self, Edition};
use engine::{Inputs, Link, Say, say};
use session::edition::FILE_NAME;
use std::io::{Cursor, Write};
use std::pin::Pin;
use ui::platform;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const ONE_FILE: &str = "lady-luck.html";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    File,
    OneFile,
    Site,
}

pub type Publish = fn(Inputs, String, Shape) -> Pin<Box<dyn Future<Output = Result<(), Say>>>>;

/// The server as it is now, under a name.
pub fn file(inputs: &Inputs, name: &str, made: u64) -> Result<String, Say> {
    let mut values = Link::default();
    for part in server::THING.parts {
        values.merge(&inputs.record(part.key), "");
    }
    values.remove(EDITION.name);
    let tables = edition::named(&inputs.get(&EDITION)).and_then(|present| present.tables.get().cloned());
    let edition = Edition { name: name.to_owned(), made, values, ..Edition::default() };
    Ok(session::edition::write(&edition, &tables.transpose()?.unwrap_or_default()))
}

fn not_downloaded() -> Say {
    say!("A file of the site could not be downloaded. Check the connection and try again.")
}

async fn one_file(edition: &str) -> Result<String, Say> {
    platform::one_file_with(edition).await.ok_or_else(not_downloaded)
}

async fn site(edition: &str) -> Result<Vec<u8>, Say> {
    let list = platform::site_file("files.txt").await.and_then(|bytes| String::from_utf8(bytes).ok());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    // Packing would hold the page up for seconds, and the zip is only uploaded once.
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for name in list.ok_or_else(not_downloaded)?.lines().chain([FILE_NAME]) {
        let bytes = match name {
            FILE_NAME => edition.as_bytes().to_vec(),
            ONE_FILE => one_file(edition).await?.into_bytes(),
            _ => platform::site_file(name).await.ok_or_else(not_downloaded)?,
        };
        zip.start_file(name, options).map_err(|_| not_downloaded())?;
        zip.write_all(&bytes).map_err(|_| not_downloaded())?;
    }
    Ok(zip.finish().map_err(|_| not_downloaded())?.into_inner())
}

pub async fn download(inputs: Inputs, name: String, shape: Shape) -> Result<(), Say> {
    if !ui::fetch_edition_tables().await {
        return Err(not_downloaded());
    }
    let edition = file(&inputs, &name, platform::time())?;
    match shape {
        Shape::File => platform::download(FILE_NAME, &edition),
        Shape::OneFile => platform::download(ONE_FILE, &one_file(&edition).await?),
        Shape::Site => platform::download_bytes("lady-luck.zip", &site(&edition).await?),
    }
    Ok(())
}
