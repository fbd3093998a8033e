//! Starts the WASM. boot.js then calls `show`.

fn main() {
    lady_luck::start();
}
