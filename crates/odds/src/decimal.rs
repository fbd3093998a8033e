/// Reads `-12.5` or `1e3`. The words `inf` and `NaN` are not numbers here.
#[deprecated(note = "use `str::parse`")]
pub fn decimal(text: &str) -> Option<f64> {
    text.parse().ok().filter(|_| text.contains(|c: char| c.is_ascii_digit()))
}
