//! Numbers and chances as each language writes them.

use super::Lang;
use odds::Chance;

/// Grouped, with at most `places` decimals.
pub fn decimal(value: f64, places: usize, lang: Lang) -> String {
    if !value.is_finite() {
        return "∞".into();
    }
    let size = value.abs();
    if size >= 1e13 {
        let power = size.log10().floor();
        let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
        let exponent: String = (power as u32).to_string().bytes().filter_map(raised).collect();
        return decimal(value / 10f64.powi(power as i32), 2, lang) + "×10" + &exponent;
    }
    let scale = 10u64.pow(places.min(6) as u32);
    let scaled = (size * scale as f64).round() as u64;
    let (whole, fraction) = ((scaled / scale).to_string(), (scale + scaled % scale).to_string());
    let mut text = String::from(if value < 0.0 && scaled > 0 { "−" } else { "" });
    for (index, digit) in whole.chars().enumerate() {
        if index > 0 && (whole.len() - index) % 3 == 0 {
            text.push([',', '\u{a0}'][lang as usize]);
        }
        text.push(digit);
    }
    let fraction = fraction[1..].trim_end_matches('0');
    if !fraction.is_empty() {
        text.push(['.', ','][lang as usize]);
        text.push_str(fraction);
    }
    text
}

/// As many decimals as a figure of this size is worth reading.
pub fn places(value: f64) -> usize {
    [1000.0, 100.0, 0.1, 0.01, 0.001].iter().filter(|&&bound| value.abs() < bound).count()
}

pub fn percent(value: f64, lang: Lang) -> String {
    decimal(value, 2, lang) + ["%", "\u{a0}%"][lang as usize]
}

/// 0% and 100% only when exact, and "1 in N" for rare events.
pub fn chance(chance: Chance, lang: Lang) -> String {
    let value = chance.value();
    let one_in = ["1\u{a0}in\u{a0}", "1\u{a0}из\u{a0}"][lang as usize];
    if chance.is_never() || chance.is_certain() || (0.001..=0.9999).contains(&value) {
        percent(value * 100.0, lang)
    } else if value > 0.5 {
        ">".to_owned() + &percent(99.99, lang)
    } else if value < 1e-300 {
        "<".to_owned() + &percent(0.01, lang)
    } else {
        let unit = 10f64.powi((1.0 / value).log10() as i32 - 2);
        one_in.to_owned() + &decimal((1.0 / value / unit).round() * unit, 0, lang)
    }
}

/// Which plural form follows a printed number: one or other in English; one, few or many in Russian.
pub fn plural(printed: &str, lang: Lang) -> usize {
    if lang == Lang::En {
        return usize::from(printed != "1");
    }
    match printed.as_bytes() {
        _ if printed.contains(['×', '∞']) => 2,
        _ if printed.contains(',') => 1,
        [.., b'1', _] => 2,
        [.., b'1'] => 0,
        [.., b'2'..=b'4'] => 1,
        _ => 2,
    }
}
