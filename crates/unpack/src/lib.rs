//! LZMA, for `src/platform/download.js`. It leaves the one-file build a quarter smaller than a browser's own gzip.

use std::cell::RefCell;
use std::io::Read;

thread_local! {
    /// A packed file, and then what it held.
    static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Gives where to write a packed file of that length.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *const u8 {
    BYTES.set(vec![0; length]);
    start()
}

/// Gives the length of what the file held, or 0 if it is damaged.
#[unsafe(no_mangle)]
pub extern "C" fn unpack() -> usize {
    let (packed, mut bytes) = (BYTES.take(), Vec::new());
    let length = lzma_rust2::LzmaReader::new_mem_limit(&packed[..], u32::MAX, None)
        .and_then(|mut reader| reader.read_to_end(&mut bytes));
    BYTES.set(bytes);
    length.unwrap_or(0)
}

#[unsafe(no_mangle)]
pub extern "C" fn start() -> *const u8 {
    BYTES.with_borrow(|bytes| bytes.as_ptr())
}
