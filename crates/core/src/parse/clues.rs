use std::str::FromStr;
use std::{error, fmt};

use super::clean::{CLOSERS, OPENERS, fold_marks, fold_text, is_too_long};
use super::entry::{self, SEPARATORS};
use super::{ParseRowError, PasteError, kanji};
use crate::{Clues, Order};

/// As they are once folded, which turns `×` into `*`.
const HIDDEN: [char; 5] = ['?', 'x', '*', '_', '□'];
const ELLIPSES: [char; 3] = ['…', '‥', '⋯'];
/// Two or more of these make an ellipsis. A Japanese keyboard types `。。。` or `・・・`.
const DOTS: [char; 6] = ['.', '．', '。', '｡', '・', '･'];

/// Whether a text is meant as [`Clues`], not as a row: it hides a pit, or has an ellipsis.
/// A text that is too long to read is neither.
///
/// ```
/// # use tchoukaillon::has_clues;
/// assert!(has_clues("6,?,2") && has_clues("…311") && !has_clues("6,4,six"));
/// ```
pub fn has_clues(text: &str) -> bool {
    if is_too_long(text) {
        return false;
    }
    let text = marks_folded(text);
    let hides = |entry: &str| {
        let folded = unquoted(entry);
        // `1_000` is a count.
        is_joined(&folded) && folded.contains(HIDDEN) && !entry::is_count(entry)
    };
    text.contains('…') || entry::split(inner(&text)).into_iter().any(hides)
}

/// Reads clues written in the given order.
///
/// `?` or `x` hides a pit, and `…` or `...` at the far end lets the board go on. Entries are
/// parted as in [`parse_row`](crate::parse_row), and with no separator each character is a pit.
///
/// ```
/// # use tchoukaillon::{Order, parse_clues};
/// for text in ["…,2,?,1", "... 2 x 1", "。。。２？１"] {
///     assert_eq!(parse_clues(text, Order::FarFirst)?.to_string(), "...,2,x,1");
/// }
/// # Ok::<(), tchoukaillon::ParseCluesError>(())
/// ```
///
/// # Errors
///
/// A [`ParseCluesError`] that names the cause.
pub fn parse_clues(text: &str, order: Order) -> Result<Clues, ParseCluesError> {
    if is_too_long(text) {
        return Err(PasteError::Row(ParseRowError::TooLong).into());
    }
    let text = marks_folded(text);
    let text = inner(&text);
    let beside_ellipsis = match order {
        Order::FarFirst => text.strip_prefix('…'),
        Order::StoreFirst => text.trim_end_matches(SEPARATORS).strip_suffix('…'),
    };
    let goes_on = beside_ellipsis.is_some();
    let pits = beside_ellipsis.unwrap_or(text).trim();
    if pits.contains('…') {
        return Err(ParseCluesError::MisplacedEllipsis);
    }
    let counts = read_counts(pits, goes_on)?;
    let too_many = ParseCluesError::TooManyPits { goes_on };
    Clues::new(counts, order, goes_on).ok_or(too_many)
}

fn read_counts(pits: &str, goes_on: bool) -> Result<Vec<Option<u64>>, PasteError> {
    let bare = pits.strip_prefix(SEPARATORS).filter(|_| goes_on).unwrap_or(pits);
    let joined = kanji::fold_digits(&fold_text(bare.trim_end_matches(SEPARATORS).trim()));
    if joined.is_empty() {
        return Err(ParseRowError::Empty.into());
    }
    // A comma makes digits one pit, as in `...,12`.
    if is_joined(&joined) && (joined.contains(HIDDEN) || !pits.contains(SEPARATORS)) {
        return Ok(joined.chars().map(|c| c.to_digit(10).map(u64::from)).collect());
    }
    let count = |(position, entry): (usize, &str)| {
        let is_hidden = unquoted(entry).strip_prefix(HIDDEN) == Some("");
        (!is_hidden).then(|| entry::count_at(position, entry)).transpose()
    };
    // Splitting at white space would skip a spreadsheet's blank cell.
    (1..).zip(entry::split(&bare.replace(",\t", ",").replace('\t', ","))).map(count).collect()
}

/// An entry folded, and without the quotes that a program or a CSV file puts around text.
fn unquoted(entry: &str) -> String {
    kanji::fold_digits(fold_text(entry).trim_matches(['"', '\'']))
}

/// Whether folded text is all digits and hidden pits.
fn is_joined(folded: &str) -> bool {
    folded.chars().all(|c| c.is_ascii_digit() || HIDDEN.contains(&c))
}

/// Folds the marks, and every way to write an ellipsis into one `…`.
fn marks_folded(text: &str) -> String {
    let is_dot = |c: &char| DOTS.contains(c) || ELLIPSES.contains(c);
    let chars: Vec<char> = text.chars().collect();
    let folded = chars.chunk_by(|a, b| is_dot(a) && is_dot(b)).map(|run| match run {
        [c] if !ELLIPSES.contains(c) => *c,
        _ => '…',
    });
    fold_marks(&folded.collect::<String>())
}

/// The text inside any quotes or brackets.
fn inner(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || OPENERS.contains(&c))
        .trim_end_matches(|c: char| c.is_whitespace() || c == '.' || CLOSERS.contains(&c))
}

impl FromStr for Clues {
    type Err = ParseCluesError;

    /// Reads far-first clues, as [`parse_clues`] does.
    fn from_str(text: &str) -> Result<Self, ParseCluesError> {
        parse_clues(text, Order::FarFirst)
    }
}

/// Why a text is not [`Clues`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseCluesError {
    /// A fault that a row could have too: [`PasteError::Row`] or [`PasteError::BadEntry`].
    /// An ellipsis does not count as an entry.
    Text(PasteError),
    /// An ellipsis stands elsewhere than at the far end.
    MisplacedEllipsis,
    /// There are more than [`Clues::max_pits`].
    TooManyPits {
        /// Whether the board may go on, which decides the limit.
        goes_on: bool,
    },
}

impl From<PasteError> for ParseCluesError {
    fn from(error: PasteError) -> Self {
        Self::Text(error)
    }
}

impl fmt::Display for ParseCluesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(error) => error.fmt(f),
            Self::MisplacedEllipsis => f.write_str("an ellipsis belongs at the far end"),
            Self::TooManyPits { goes_on } => {
                write!(f, "these clues can have at most {} pits", Clues::max_pits(*goes_on))
            }
        }
    }
}

impl error::Error for ParseCluesError {}
