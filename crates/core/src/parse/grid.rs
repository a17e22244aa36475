//! Cutting a text into lines of cells.

use csv::{ReaderBuilder, Trim};

use super::clean::{CLOSERS, OPENERS, fold_marks};
use super::entry::is_count;
use super::label::Label;

/// What may part cells. The first that occurs does, as the later ones occur within cells.
const DELIMITERS: [u8; 5] = *b"\t;|/,";

pub(super) struct Grid {
    /// What parts the cells of a line: a space if nothing else does.
    pub delimiter: u8,
    /// Blank lines are kept, since in a column they are cells.
    pub lines: Vec<Vec<String>>,
}

impl Grid {
    pub fn new(text: &str) -> Self {
        let lines: Vec<&str> = text.lines().filter(|line| !is_markup(line)).collect();
        let filled = || lines.iter().filter(|line| !line.trim().is_empty());
        // The comma of a `1,000` in a column parts nothing.
        let is_column = filled().count() > 1 && filled().all(|line| is_lone_count(line));
        // Among words, a slash belongs to a date or to `n/a`.
        let has_words = text.contains(|c: char| c.is_ascii_alphabetic());
        let occurs = |&delimiter: &u8| {
            !(delimiter == b'/' && has_words)
                && lines.iter().any(|line| line.contains(char::from(delimiter)))
        };
        let found = DELIMITERS.into_iter().find(occurs).filter(|_| !is_column);
        // The reader would skip a line with nothing on it, so each ends in a space.
        let padded: String = lines.iter().flat_map(|line| [without_frame(line), " \n"]).collect();
        let lines = ReaderBuilder::new()
            .delimiter(found.unwrap_or(b'\t'))
            .has_headers(false)
            .flexible(true)
            .trim(Trim::All)
            .from_reader(padded.as_bytes())
            .into_records()
            // Text in memory with lines of any length cannot fail to be read.
            .flatten()
            .map(|record| record.iter().map(str::to_owned).collect())
            .collect();
        Self { delimiter: found.unwrap_or(b' '), lines }
    }

    /// The same with a cell for each word, as in a table that is lined up with spaces.
    pub fn by_words(&self) -> Self {
        fn words(line: &[String]) -> impl Iterator<Item = &str> {
            line.iter().flat_map(|cell| cell.split([' ', ':'])).filter(|word| !word.is_empty())
        }
        let is_pit = |word: &str| Label::of(word) == Label::Numbering;
        // `Pit` heads the numbers if it comes once. Otherwise each belongs to its own number.
        let repeats =
            self.lines.iter().flat_map(|line| words(line)).filter(|word| is_pit(word)).count() > 1;
        let cells = |line: &Vec<String>| {
            let words: Vec<&str> = words(line).collect();
            words.chunk_by(|word, _| repeats && is_pit(word)).map(<[_]>::concat).collect()
        };
        Self { delimiter: b' ', lines: self.lines.iter().map(cells).collect() }
    }

    /// The lines that hold anything.
    pub fn filled(&self) -> Vec<Vec<&str>> {
        let lines = self.lines.iter().filter(|line| line.iter().any(|cell| !cell.is_empty()));
        lines.map(|line| line.iter().map(String::as_str).collect()).collect()
    }

    /// The cells of the only column that holds anything, if there is just one.
    pub fn column(&self) -> Option<Vec<&str>> {
        let mut places = self.lines.iter().flat_map(|line| {
            line.iter().enumerate().filter(|(_, cell)| !cell.is_empty()).map(|(place, _)| place)
        });
        let place = places.next()?;
        let cells = self.lines.iter().map(|line| line.get(place).map_or("", String::as_str));
        places.all(|other| other == place).then(|| cells.collect())
    }
}

fn is_lone_count(line: &str) -> bool {
    !line.contains('\t') && is_count(line)
}

/// Excel's `sep=;`, or the `|---|---|` under a Markdown table's header.
fn is_markup(line: &str) -> bool {
    line.starts_with("sep=") || (line.contains("--") && line.chars().all(|c| "-|+: ".contains(c)))
}

/// A Markdown table's line, without its outer bars.
fn without_frame(line: &str) -> &str {
    line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|')).unwrap_or(line)
}

/// The text inside any quotes or brackets, such as those of `array([6, 4, 2]).`
pub(super) fn unwrapped(text: &str) -> &str {
    let is_wrapped = |text: &str| text.starts_with(OPENERS) || text.ends_with(CLOSERS);
    let trimmed = text.trim();
    let named = trimmed.trim_start_matches(|c: char| c.is_ascii_alphabetic() || ".!".contains(c));
    let call = if named.starts_with(['(', '[']) { named } else { trimmed };
    if !is_wrapped(call) && !call.ends_with('.') {
        // Tabs and line breaks at the ends may be blank cells.
        return text;
    }
    // Several pairs of quotes belong to the cells.
    let wraps_in_quotes = call.matches('"').count() < 2
        || (call.matches('"').count() == 2 && call.starts_with('"') && call.ends_with('"'));
    let is_wrapping = |c: char, brackets: [char; 7]| match c {
        '"' => wraps_in_quotes,
        _ => c.is_whitespace() || brackets.contains(&c),
    };
    let inner = call
        .trim_start_matches(|c| is_wrapping(c, OPENERS))
        .trim_end_matches(|c| c == '.' || is_wrapping(c, CLOSERS));
    if inner == trimmed { text } else { inner }
}

/// Whether the text is a list as a program prints one.
pub(super) fn is_list(text: &str) -> bool {
    fold_marks(text).contains(['[', '{', '('])
}
