//! Numbers, which are written alike in every language, as the fields read them.

pub fn grouped(number: impl Into<u64>) -> String {
    match number.into() {
        number @ 0..1000 => number.to_string(),
        number => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A number that a float holds exactly, and that takes the same plural form as `count`.
/// No language's rule looks past the last six digits of a large number.
pub fn plural(count: u64) -> u64 {
    const MILLION: u64 = 1_000_000;
    if count < MILLION { count } else { MILLION + count % MILLION }
}

/// A round number of a million or more as a power of ten; any other in full.
pub fn compact(number: u64) -> String {
    let digits = number.to_string();
    let significant = digits.trim_end_matches('0');
    if digits.len() < 7 || significant.len() > 3 {
        return grouped(number);
    }
    let power = power_of_ten(digits.len() - 1);
    match significant.split_at(1) {
        ("1", "") => power,
        (first, "") => format!("{first}×{power}"),
        (first, rest) => format!("{first}.{rest}×{power}"),
    }
}

/// The nearest power of ten below a number, for where even its digits do not fit.
pub fn rounded(number: u64) -> String {
    let exponent = number.checked_ilog10().unwrap_or(0);
    let sign = if number == 10_u64.pow(exponent) { "" } else { ">" };
    format!("{sign}{}", power_of_ten(exponent as usize))
}

/// To a fixed number of places, with a true minus sign.
pub fn decimal(value: f64, places: usize) -> String {
    format!("{value:.places$}").replace('-', "−")
}

fn power_of_ten(exponent: usize) -> String {
    let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    "10".chars().chain(exponent.to_string().chars().filter_map(raised)).collect()
}
