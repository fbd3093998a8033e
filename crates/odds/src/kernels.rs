//! The inner loops. The build is optimised for size, which turns the compiler's own vectorising off.

/// `sum + value × factor` in four lanes. Both versions round alike.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(always)]
fn add_product(sum: [f64; 4], value: &[f64; 4], factor: f64) -> [f64; 4] {
    use std::arch::wasm32::{f64x2, f64x2_add, f64x2_extract_lane as lane, f64x2_mul, f64x2_splat};
    let low = f64x2_add(f64x2(sum[0], sum[1]), f64x2_mul(f64x2(value[0], value[1]), f64x2_splat(factor)));
    let high = f64x2_add(f64x2(sum[2], sum[3]), f64x2_mul(f64x2(value[2], value[3]), f64x2_splat(factor)));
    [lane::<0>(low), lane::<1>(low), lane::<0>(high), lane::<1>(high)]
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
fn add_product(sum: [f64; 4], value: &[f64; 4], factor: f64) -> [f64; 4] {
    std::array::from_fn(|lane| sum[lane] + value[lane] * factor)
}

#[inline(never)]
pub fn add_scaled(target: &mut [f64], source: &[f64], factor: f64) {
    let length = target.len().min(source.len());
    let (target_fours, target_rest) = target[..length].as_chunks_mut::<4>();
    let (source_fours, source_rest) = source[..length].as_chunks::<4>();
    for (target, source) in target_fours.iter_mut().zip(source_fours) {
        *target = add_product(*target, source, factor);
    }
    for (target, source) in target_rest.iter_mut().zip(source_rest) {
        *target += source * factor;
    }
}

/// Adds the convolution to `target`, cut to its length. A die is a run of equal weights, which costs one pass.
pub fn convolve(target: &mut [f64], source: &[f64], kernel: &[f64], factor: f64) {
    const LONG_RUN: usize = 16;
    let (mut offset, mut taps) = (0, Vec::with_capacity(kernel.len().min(256)));
    for run in kernel[..kernel.len().min(target.len())].chunk_by(|one, next| one == next) {
        if run[0] > 0.0 && run.len() >= LONG_RUN && source.len() >= LONG_RUN {
            add_window_sums(&mut target[offset..], source, run.len(), run[0] * factor);
        } else if run[0] > 0.0 {
            taps.extend((offset..offset + run.len()).map(|offset| (offset, run[0] * factor)));
        }
        offset += run.len();
    }
    if taps.len() < 4 {
        taps.into_iter().for_each(|(offset, weight)| add_scaled(&mut target[offset..], source, weight));
    } else {
        add_taps(target, source, &taps);
    }
}

/// Sums sixteen cells at a time over every tap that reaches them, so that the sums stay in registers.
#[inline(never)]
fn add_taps(target: &mut [f64], source: &[f64], mut taps: &[(usize, f64)]) {
    const BLOCK: usize = 16;
    let padded = [&[0.0; BLOCK], source, &[0.0; BLOCK]].concat();
    for (start, cells) in (0..).step_by(BLOCK).zip(target.chunks_mut(BLOCK)) {
        while taps.first().is_some_and(|tap| tap.0 + source.len() <= start) {
            taps = &taps[1..];
        }
        let [mut a, mut b, mut c, mut d] = [[0.0; 4]; 4];
        for &(offset, weight) in taps {
            let Some([one, two, three, four]) =
                (start + BLOCK).checked_sub(offset).map(|from| padded[from..from + BLOCK].as_chunks().0)
            else {
                break;
            };
            (a, b, c, d) = (
                add_product(a, one, weight),
                add_product(b, two, weight),
                add_product(c, three, weight),
                add_product(d, four, weight),
            );
        }
        cells.iter_mut().zip([a, b, c, d].as_flattened()).for_each(|(cell, sum)| *cell += sum);
    }
}

/// `target[i] += factor × (source[i − width + 1] + … + source[i])`. Each window is the tail of one block plus the
/// head of the next, because a running sum that subtracts would drown small chances in rounding.
fn add_window_sums(target: &mut [f64], source: &[f64], width: usize, factor: f64) {
    for (start, block) in (0..target.len()).step_by(width).zip(source.chunks(width)) {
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
