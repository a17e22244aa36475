//! Japanese numerals: 十七, 1万, 1.5億, 3万5000.

use super::CountError;

const DIGITS: &str = "〇一二三四五六七八九";
const UNITS: [(char, u32); 7] =
    [('京', 16), ('兆', 12), ('億', 8), ('万', 4), ('千', 3), ('百', 2), ('十', 1)];

/// Writes kanji digits as ASCII ones.
pub(super) fn fold_digits(text: &str) -> String {
    let digit = |c: char| DIGITS.chars().zip('0'..='9').find(|&(kanji, _)| kanji == c);
    text.chars().map(|c| digit(c).map_or(c, |(_, ascii)| ascii)).collect()
}

/// Sums the parts between unit signs. `scaled` reads one part, times a power of ten.
pub(super) fn sum_units(
    text: &str,
    scaled: fn(&str, i64) -> Result<u128, CountError>,
) -> Result<u128, CountError> {
    sum_below(&UNITS, text, 0, scaled)
}

fn sum_below(
    units: &[(char, u32)],
    text: &str,
    exponent: i64,
    scaled: fn(&str, i64) -> Result<u128, CountError>,
) -> Result<u128, CountError> {
    let Some((&(sign, power), smaller)) = units.split_first() else {
        return scaled(text.trim(), exponent);
    };
    let Some((high, low)) = text.split_once(sign) else {
        return sum_below(smaller, text, exponent, scaled);
    };
    let high = if high.is_empty() { "1" } else { high };
    let low = if low.is_empty() { "0" } else { low };
    let high = sum_below(smaller, high, exponent + i64::from(power), scaled)?;
    Ok(high.saturating_add(sum_below(smaller, low, exponent, scaled)?))
}
