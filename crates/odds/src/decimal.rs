/// Reads `-12.5` or `1e3`, to 15 significant digits and 20 decimals.
///
/// Within those limits one division rounds correctly, and the standard parser's table would add 15 KB to the download.
#[inline(never)]
pub fn decimal(text: &str) -> Option<f64> {
    let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let digits = number.strip_prefix(['-', '+']).unwrap_or(number);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    // The power of ten of the last digit taken.
    let (mut mantissa, mut power) =
        (0.0, exponent.parse::<i32>().ok()?.clamp(-9999, 9999) + whole.len().min(9999) as i32);
    for byte in whole.bytes().chain(fraction.bytes()) {
        let digit = char::from(byte).to_digit(10)?;
        if mantissa < 1e14 && power > -20 {
            (mantissa, power) = (mantissa * 10.0 + f64::from(digit), power - 1);
        }
    }
    let scale = 10f64.powi(power.abs());
    let size = if power < 0 || mantissa == 0.0 { mantissa / scale } else { mantissa * scale };
    (whole.len() + fraction.len() > 0).then_some(if number.starts_with('-') { -size } else { size })
}
