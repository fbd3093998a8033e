//! The inner loops. The build is optimised for size, which turns the compiler's own vectorising off.

use pair::{add_product, load, unload};

/// Two doubles in one register.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod pair {
    use std::arch::wasm32::{f64x2_add, f64x2_extract_lane, f64x2_mul, f64x2_splat, v128, v128_load};

    #[inline(always)]
    pub fn load(cells: &[f64; 2]) -> v128 {
        // SAFETY: the reference covers sixteen bytes, and this load needs no alignment.
        unsafe { v128_load(cells.as_ptr().cast()) }
    }

    #[inline(always)]
    pub fn add_product(sum: v128, cells: &[f64; 2], factor: f64) -> v128 {
        f64x2_add(sum, f64x2_mul(load(cells), f64x2_splat(factor)))
    }

    #[inline(always)]
    pub fn unload(pair: v128) -> [f64; 2] {
        [f64x2_extract_lane::<0>(pair), f64x2_extract_lane::<1>(pair)]
    }
}

/// The same without SIMD. It rounds alike.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod pair {
    pub fn load(cells: &[f64; 2]) -> [f64; 2] {
        *cells
    }

    pub fn add_product(sum: [f64; 2], cells: &[f64; 2], factor: f64) -> [f64; 2] {
        [sum[0] + cells[0] * factor, sum[1] + cells[1] * factor]
    }

    pub fn unload(pair: [f64; 2]) -> [f64; 2] {
        pair
    }
}

pub fn add_scaled(target: &mut [f64], source: &[f64], factor: f64) {
    let length = target.len().min(source.len());
    let (target_pairs, target_rest) = target[..length].as_chunks_mut();
    let (source_pairs, source_rest) = source[..length].as_chunks();
    for (target, source) in target_pairs.iter_mut().zip(source_pairs) {
        *target = unload(add_product(load(target), source, factor));
    }
    if let ([target], [source]) = (target_rest, source_rest) {
        *target += source * factor;
    }
}

/// Adds the convolution to `target`, cut to its length. A die is a run of equal weights, which costs one pass; so does
/// a run with some cells raised above it, plus a tap for each of those.
pub fn convolve(target: &mut [f64], source: &[f64], kernel: &[f64], factor: f64) {
    const LONG_RUN: usize = 16;
    let kernel = &kernel[..kernel.len().min(target.len())];
    let (mut offset, mut taps) = (0, Vec::with_capacity(kernel.len().min(256)));
    while let Some(&weight) = kernel.get(offset) {
        let rest = &kernel[offset..];
        let level = weight > 0.0 && source.len() >= LONG_RUN && rest.get(1) == Some(&weight);
        // A higher plateau is better taken as a run of its own.
        let goes_on = |at: &usize| rest[*at] == weight || (rest[*at] > weight && rest.get(at + 1) != Some(&rest[*at]));
        let run = if level { (0..rest.len()).take_while(goes_on).count() } else { 0 };
        let (length, floor) = if run >= LONG_RUN { (run, weight) } else { (1, 0.0) };
        if floor > 0.0 {
            add_window_sums(&mut target[offset..], source, length, floor * factor);
        }
        for (at, &cell) in (offset..).zip(&rest[..length]).filter(|(_, cell)| **cell > floor) {
            taps.push((at, (cell - floor) * factor));
        }
        offset += length;
    }
    if taps.len() < 4 {
        taps.into_iter().for_each(|(offset, weight)| add_scaled(&mut target[offset..], source, weight));
    } else {
        add_taps(target, source, &taps);
    }
}

/// Sums sixteen cells at a time over every tap that reaches them, so that the sums stay in registers.
fn add_taps(target: &mut [f64], source: &[f64], mut taps: &[(usize, f64)]) {
    const BLOCK: usize = 16;
    let padded = [&[0.0; BLOCK], source, &[0.0; BLOCK]].concat();
    for (start, cells) in (0..).step_by(BLOCK).zip(target.chunks_mut(BLOCK)) {
        while taps.first().is_some_and(|tap| tap.0 + source.len() <= start) {
            taps = &taps[1..];
        }
        let mut sums = [load(&[0.0; 2]); BLOCK / 2];
        for &(offset, weight) in taps.iter().take_while(|tap| tap.0 < start + BLOCK) {
            let pairs = padded[start + BLOCK - offset..][..BLOCK].as_chunks().0;
            let add = |index: usize| add_product(sums[index], &pairs[index], weight);
            sums = [add(0), add(1), add(2), add(3), add(4), add(5), add(6), add(7)];
        }
        add_scaled(cells, sums.map(unload).as_flattened(), 1.0);
    }
}

/// `target[i] += factor × (source[i − width + 1] + … + source[i])`. Each window is the tail of one block plus the
/// head of the next, because a running sum that subtracts would drown small chances in rounding.
fn add_window_sums(target: &mut [f64], source: &[f64], width: usize, factor: f64) {
    for (start, block) in (0..target.len()).step_by(width).zip(source.chunks(width)) {
        // Each sum waits on its last addition, so where both have room they run side by side.
        if let Some(cells) = target.get_mut(start..start + 2 * width).filter(|_| block.len() == width) {
            let (heads, tails) = cells.split_at_mut(width);
            let (mut head, mut tail) = (0.0, 0.0);
            for index in 0..width {
                head += block[index];
                heads[index] += head * factor;
                tails[width - 1 - index] += tail * factor;
                tail += block[width - 1 - index];
            }
            continue;
        }
        let mut head = 0.0;
        for (index, cell) in target[start..].iter_mut().take(width).enumerate() {
            head += block.get(index).copied().unwrap_or(0.0);
            *cell += head * factor;
        }
        let mut tail = 0.0;
        for index in (1..block.len()).rev() {
            tail += block[index];
            if let Some(cell) = target.get_mut(start + index + width - 1) {
                *cell += tail * factor;
            }
        }
    }
}
