//! Numbers and chances as each language writes them.

use super::Lang;
use crate::text;
use odds::Chance;

/// Grouped, with at most `places` decimals.
pub fn decimal(value: f64, places: usize, lang: Lang) -> String {
    if !value.is_finite() {
        debug_assert!(!value.is_nan(), "a figure is not a number");
        return if value.is_nan() { "?" } else { "∞" }.into();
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
    let whole = (scaled / scale).to_string();
    let fraction = format!("{:0places$}", scaled % scale, places = places.min(6));
    let mut text = String::from(if value < 0.0 && scaled > 0 { "−" } else { "" });
    for (index, digit) in whole.chars().enumerate() {
        if index > 0 && (whole.len() - index).is_multiple_of(3) {
            text.push(lang.locale().group_mark);
        }
        text.push(digit);
    }
    let fraction = fraction.trim_end_matches('0');
    if !fraction.is_empty() {
        text.push(lang.locale().decimal_mark);
        text.push_str(fraction);
    }
    text
}

/// As many decimals as a figure of this size is worth reading.
pub fn places(value: f64) -> usize {
    [1000.0, 100.0, 0.1, 0.01, 0.001].iter().filter(|&&bound| value.abs() < bound).count()
}

/// Three significant digits, which is what a player can use of a mean.
pub fn rounded(value: f64, lang: Lang) -> String {
    if value.abs() < 1.0 || !value.is_finite() {
        return decimal(value, places(value), lang);
    }
    let unit = 10f64.powi(value.abs().log10() as i32 - 2);
    decimal((value / unit).round() * unit, 2, lang)
}

/// In the players' own shorthand: 451kk.
pub fn money(value: f64, lang: Lang) -> String {
    // 999.5 is where three digits round up to the next thousand.
    let thousands = (0..4).find(|&count| value.abs() < 999.5 * 1000f64.powi(count));
    match thousands.or((value.abs() < 1e15).then_some(3)) {
        Some(count) => {
            rounded(value / 1000f64.powi(count), lang) + &text!(thousands: "k").get(lang).repeat(count as usize)
        }
        None => rounded(value, lang),
    }
}

pub fn percent(value: f64, lang: Lang) -> String {
    decimal(value, 2, lang) + lang.locale().percent_sign
}

/// 0% and 100% only when exact, and "1 in N" for rare events.
pub fn chance(chance: Chance, lang: Lang) -> String {
    let value = chance.value();

    if chance.is_never() || chance.is_certain() || (0.001..=0.9999).contains(&value) {
        decimal(value * 100.0, if (0.1..0.99).contains(&value) { 1 } else { 2 }, lang) + lang.locale().percent_sign
    } else if value > 0.5 {
        ">".to_owned() + &percent(99.99, lang)
    } else if value < 1e-300 {
        "<".to_owned() + &percent(0.01, lang)
    } else {
        let unit = 10f64.powi((1.0 / value).log10() as i32 - 2);
        let cases = decimal((1.0 / value / unit).round() * unit, 0, lang);
        text!("1\u{a0}in\u{a0}{0}").get(lang).replace("{0}", &cases)
    }
}

/// A share of so many trials, with no digit finer than its standard error. It is never 0% or 100%, which are exact.
pub fn sampled(share: Chance, trials: usize, lang: Lang) -> String {
    let trials = trials.max(1) as f64;
    let error = 100.0 * (share.value() * (!share).value() / trials).sqrt().max(3.0 / trials);
    let places = if error > 0.1 { 0 } else { 1 + usize::from(error <= 0.01) };
    let (percent, unit) = (100.0 * share.value(), 0.1f64.powi(places as i32));
    let bound = match percent {
        _ if percent < unit / 2.0 => "<",
        _ if percent >= 100.0 - unit / 2.0 => ">",
        _ => "",
    };
    // Where nothing else was seen, the bound is the rule of three's.
    let margin = if bound.is_empty() { unit } else { (error.min(50.0) / unit).ceil() * unit };
    [bound, &decimal(percent.clamp(margin, 100.0 - margin), places, lang), lang.locale().percent_sign].concat()
}

/// Which plural form follows a number, as it is printed.
pub fn plural(printed: &str, lang: Lang) -> usize {
    let locale = lang.locale();
    if printed.contains(['×', '∞']) {
        return locale.plural_forms - 1;
    }
    let (whole, decimals) = printed.split_once(locale.decimal_mark).unwrap_or((printed, ""));
    let digits: String = whole.chars().filter(char::is_ascii_digit).collect();
    (locale.plural)(digits.parse().unwrap_or(0), !decimals.is_empty())
}
