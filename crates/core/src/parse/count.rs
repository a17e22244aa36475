use std::{error, fmt};

use super::clean::clean;
use super::{MAX_TEXT_LEN, kanji};

const LABELS_BEFORE: [&str; 5] = ["n=", "n =", "pit", "石", "穴"];
const LABELS_AFTER: [&str; 9] = ["stones", "stone", "pits", "pit", "個", "こ", "コ", "つ", "番目"];
const GROUP_MARKS: [char; 5] = [',', ' ', '_', '\'', '.'];

/// Reads a whole number from 0 to `u64::MAX`, exactly.
///
/// Accepts grouped digits, full-width digits, Japanese numerals, exponents,
/// powers, and a word such as "stones" after the number.
///
/// ```
/// # use tchoukaillon::{CountError, parse_count};
/// for text in ["1,000,000", "１００万個", "1e6", "10^6"] {
///     assert_eq!(parse_count(text), Ok(1_000_000));
/// }
/// assert_eq!(parse_count("2^64 - 1"), Ok(u64::MAX));
/// assert_eq!(parse_count("2.5"), Err(CountError::NotWhole));
/// ```
///
/// # Errors
///
/// A [`CountError`] that names the cause. Nothing is rounded or guessed.
pub fn parse_count(text: &str) -> Result<u64, CountError> {
    read_clean(&clean(text).ok_or(CountError::TooLong)?)
}

pub(super) fn read_clean(text: &str) -> Result<u64, CountError> {
    if text.is_empty() {
        return Err(CountError::Empty);
    }
    let text = LABELS_BEFORE.iter().find_map(|label| text.strip_prefix(label)).unwrap_or(text);
    let text = LABELS_AFTER.iter().find_map(|label| text.strip_suffix(label)).unwrap_or(text);
    let text = kanji::fold_digits(text.trim()).replace("**", "^");
    let value = match text.strip_prefix('-').map(unsigned) {
        None => unsigned(text.strip_prefix('+').unwrap_or(&text))?,
        Some(Ok(0)) => 0,
        Some(Err(CountError::NotANumber)) => return Err(CountError::NotANumber),
        Some(_) => return Err(CountError::Negative),
    };
    u64::try_from(value).map_err(|_| CountError::TooLarge)
}

/// Values saturate, so whatever is too large stays too large.
fn unsigned(text: &str) -> Result<u128, CountError> {
    if let Some((base, rest)) = text.split_once('^') {
        return power(base.trim(), rest.trim());
    }
    match text.split_once('e') {
        Some((digits, exponent)) => scaled(digits.trim(), signed(exponent)?),
        None => kanji::sum_units(text, scaled),
    }
}

/// `10^18`, `1.5*10^9` or `2^64-1`.
fn power(base: &str, rest: &str) -> Result<u128, CountError> {
    let sign = rest.rfind(['+', '-']).filter(|&at| at > 0);
    let (exponent, offset) = rest.split_at(sign.unwrap_or(rest.len()));
    let exponent = signed(exponent)?;
    let value = match base.split_once(['*', 'x']) {
        Some((digits, ten)) if ten.trim() == "10" => scaled(digits.trim(), exponent)?,
        _ if exponent < 0 => return scaled(base, 0).and(Err(CountError::NotWhole)),
        _ => scaled(base, 0)?.saturating_pow(u32::try_from(exponent).unwrap_or(u32::MAX)),
    };
    let Some((sign, amount)) = offset.split_at_checked(1) else {
        return Ok(value);
    };
    let amount = u64::try_from(scaled(amount.trim(), 0)?).map_err(|_| CountError::TooLarge)?;
    match sign {
        "+" => Ok(value.saturating_add(amount.into())),
        _ => value.checked_sub(amount.into()).ok_or(CountError::Negative),
    }
}

fn signed(text: &str) -> Result<i64, CountError> {
    let text = text.trim();
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    if !is_digits(digits) {
        return Err(CountError::NotANumber);
    }
    let size = i64::from(digits.parse().unwrap_or(u32::MAX));
    Ok(if text.starts_with('-') { -size } else { size })
}

/// A decimal number, perhaps grouped, times 10^`exponent`.
fn scaled(text: &str, exponent: i64) -> Result<u128, CountError> {
    let digits: String = text.chars().filter(|c| !GROUP_MARKS.contains(c)).collect();
    if !is_digits(&digits) {
        return Err(CountError::NotANumber);
    }
    // Two or more points can only be group marks.
    let decimal = text.split_once('.').filter(|(_, fraction)| !fraction.contains('.'));
    let (whole, fraction) = decimal.unwrap_or((text, ""));
    if !is_well_grouped(whole) || fraction.contains(GROUP_MARKS) {
        return Err(CountError::MisplacedSeparator);
    }
    if exponent == 0 && decimal.is_some() && is_digits(whole) && is_well_grouped(text) {
        return Err(CountError::Ambiguous { grouped: digits_value(&digits) as u64 });
    }
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    let shift = exponent + (digits.len() - significant.len()) as i64 - fraction.len() as i64;
    if shift < 0 {
        return Err(CountError::NotWhole);
    }
    let scale = 10_u128.saturating_pow(u32::try_from(shift).unwrap_or(u32::MAX));
    Ok(digits_value(significant).saturating_mul(scale))
}

/// Ungrouped, in threes, or in the Indian twos that end in a three.
fn is_well_grouped(text: &str) -> bool {
    let sizes: Vec<usize> = text.split(GROUP_MARKS).map(str::len).collect();
    match sizes.as_slice() {
        [_] => true,
        _ if text.starts_with('0') => false,
        [first @ 1..=3, middle @ .., 3] => {
            middle.iter().all(|&size| size == 3)
                || (*first < 3 && middle.iter().all(|&size| size == 2))
        }
        _ => false,
    }
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Digits can fail to parse only by being too large.
fn digits_value(digits: &str) -> u128 {
    digits.parse().unwrap_or(u128::MAX)
}

/// Why a text is not a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountError {
    /// There is nothing to read.
    Empty,
    /// It has more than [`MAX_TEXT_LEN`] characters.
    TooLong,
    /// It is not a number in any accepted form.
    NotANumber,
    /// It is below zero.
    Negative,
    /// It has a fractional part.
    NotWhole,
    /// A group mark is out of place, as in `1,5`.
    MisplacedSeparator,
    /// A point may be a decimal point or a group mark, as in `1.000`.
    Ambiguous {
        /// The value if it is a group mark: a thousand times the other.
        grouped: u64,
    },
    /// It is above `u64::MAX`.
    TooLarge,
}

impl fmt::Display for CountError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("empty"),
            Self::TooLong => write!(f, "longer than {MAX_TEXT_LEN} characters"),
            Self::NotANumber => f.write_str("not a number"),
            Self::Negative => f.write_str("negative"),
            Self::NotWhole => f.write_str("not whole"),
            Self::MisplacedSeparator => f.write_str("not whole, or a misplaced separator"),
            Self::Ambiguous { grouped } => write!(f, "ambiguous: a decimal, or {grouped}"),
            Self::TooLarge => write!(f, "over the limit of {}", u64::MAX),
        }
    }
}

impl error::Error for CountError {}
