//! Turns a text file's bytes into text, whichever of the players' encodings it has.

use crate::Pace;
use std::borrow::Cow;

/// UTF-16 of either order, with or without a mark; else UTF-8; else Windows-1251.
pub async fn decode<'a>(bytes: &'a [u8], pace: &Pace) -> Cow<'a, str> {
    const PIECE: usize = 1 << 15;
    let zeros = |parity: usize| bytes.iter().take(4096).skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let often = |count: usize| count * 8 > bytes.len().min(4096);
    let big_endian = bytes.starts_with(&[0xFE, 0xFF]) || (often(zeros(0)) && zeros(0) > zeros(1));
    let unit = move |pair: &[u8; 2]| if big_endian { u16::from_be_bytes(*pair) } else { u16::from_le_bytes(*pair) };
    let mut letters: Box<dyn Iterator<Item = char>> =
        if big_endian || bytes.starts_with(&[0xFF, 0xFE]) || often(zeros(1)) {
            Box::new(char::decode_utf16(bytes.as_chunks().0.iter().map(unit)).map(|unit| unit.unwrap_or('?')))
        } else if let Ok(text) = std::str::from_utf8(bytes) {
            pace.spend(bytes.len()).await;
            return Cow::Borrowed(text);
        } else {
            Box::new(bytes.iter().copied().map(windows_1251))
        };
    let mut text = String::with_capacity(bytes.len());
    for _ in 0..bytes.len().div_ceil(PIECE) {
        for letter in letters.by_ref().take(PIECE) {
            text.push(letter);
        }
        pace.spend(10 * PIECE).await;
    }
    Cow::Owned(text)
}

/// Only digits, signs and Latin names matter; Cyrillic is decoded so that messages can quote the line.
fn windows_1251(byte: u8) -> char {
    match byte {
        0..=0x7F | 0xA0 => char::from(byte),
        0x96 => '–',
        0xA8 => 'Ё',
        0xB8 => 'ё',
        0xC0.. => char::from_u32(0x350 + u32::from(byte)).unwrap_or('?'),
        _ => '?',
    }
}
