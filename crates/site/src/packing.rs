//! Files as text in a script. `src/platform/download.js` reads them back.

use crate::Result;
use base64::Engine;
use flate2::{Compression, write::GzEncoder};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::io::Write;

pub fn base64(bytes: &[u8]) -> String {
    base64::engine::general_purpose::STANDARD.encode(bytes)
}

/// Five letters for four bytes, where base64 takes five and a third.
pub fn base85(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.chunks(4) {
        let mut word = [0; 4];
        word[..chunk.len()].copy_from_slice(chunk);
        let digits = [4, 3, 2, 1, 0].map(|place| (u32::from_be_bytes(word) / 85_u32.pow(place) % 85) as u8);
        // These two would need an escape in a script.
        text.extend(digits[..=chunk.len()].iter().map(|digit| match b'(' + digit {
            b'<' => '!',
            b'\\' => '#',
            letter => char::from(letter),
        }));
    }
    text
}

/// A script that hands one file to a page that may not fetch it.
pub fn carrier(name: &str, bytes: &[u8]) -> Result<String> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(format!("ladyLuckFile(\"{name}\", \"{}\");\n", base85(&encoder.finish()?)))
}

/// For a bundle, which carries `crates/unpack`.
pub fn tightest(bytes: &[u8]) -> Result<String> {
    /// The reader sets this much memory aside.
    const WINDOW: u32 = 4 << 20;
    let options = LzmaOptions { dict_size: WINDOW, pb: 0, ..LzmaOptions::with_preset(9) };
    let mut encoder = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    encoder.write_all(bytes)?;
    Ok(base85(&encoder.finish()?))
}
