//! A zipped folder.

use super::load::{self, Listed};
use engine::{Say, say};
use odds::Pace;
use std::io::{Cursor, Read};
use zip::ZipArchive;

/// A whole server has about 30,000 files, most of them HTML.
const MOST_ENTRIES: usize = 100_000;
/// About a millisecond's unpacking.
const CHUNK: u64 = 64 * 1024;

pub struct Archive(ZipArchive<Cursor<Vec<u8>>>);

fn damaged() -> Say {
    say!("The zip is damaged or has a password. Unpack it, and load the folder.")
}

impl Archive {
    pub fn open(bytes: Vec<u8>) -> Result<Self, Say> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
        // .xlsx and .ods are zips too.
        if zip.file_names().any(|name| name == "xl/workbook.xml" || name == "mimetype") {
            return Err(load::workbook());
        } else if zip.len() > MOST_ENTRIES {
            return Err(load::too_much());
        }
        Ok(Self(zip))
    }

    /// With the sizes that the zip states, so that nothing is unpacked to learn them.
    pub fn list(&mut self) -> Result<Vec<Listed>, Say> {
        let count = self.0.len();
        let listed = |place| {
            let entry = self.0.by_index_raw(place).map_err(|_| damaged())?;
            Ok(Listed { path: entry.name().replace('\\', "/"), size: entry.size() })
        };
        (0..count).map(listed).collect()
    }

    /// Stops as soon as an entry is longer than it was listed.
    pub async fn unpack(&mut self, place: usize, pace: &Pace) -> Result<Vec<u8>, Say> {
        let mut entry = self.0.by_index(place).map_err(|_| damaged())?;
        let (size, mut bytes) = (entry.size(), Vec::new());
        while entry.by_ref().take(CHUNK).read_to_end(&mut bytes).map_err(|_| damaged())? > 0 {
            if bytes.len() as u64 > size {
                return Err(damaged());
            }
            pace.pause().await;
        }
        Ok(bytes)
    }
}
