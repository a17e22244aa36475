//! The words that people put over or beside a row.

use super::clean::fold_text;
use super::entry::is_count;

/// These stand before or after a pit's number.
const PIT_WORDS: &[&str] = &["pit", "hole", "p", "番目の穴", "番の穴", "番目", "番", "穴"];
const NUMBERING_WORDS: &[&str] = &[
    "pit",
    "pits",
    "hole",
    "pitno",
    "pitnumber",
    "distance",
    "stones\\pit",
    "穴",
    "番号",
    "穴番号",
    "穴の番号",
    "石の数\\穴",
];
const STONES_WORDS: &[&str] = &[
    "stones",
    "stone",
    "seeds",
    "count",
    "numberofstones",
    "石",
    "石の数",
    "石数",
    "個数",
    "個",
    "石個",
];
const TOTAL_WORDS: &[&str] = &["total", "sum", "n", "合計"];
/// Folding takes the long-vowel mark of ゴール for a dash.
const STORE_WORDS: &[&str] = &["store", "大穴", "ゴル"];
const ROW_WORDS: &[&str] = &["board", "row", "盤面", "並び"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    Pit(usize),
    /// `Pit`, before the bare numbers of the pits.
    Numbering,
    /// Before several counts it names them, and over a single one it names the total.
    Stones,
    Total,
    Store,
    Row,
    Other,
}

impl Label {
    pub fn of(cell: &str) -> Self {
        let name = fold_text(cell).replace([' ', '_', '-', '#', '.', ':', '=', '"', '第'], "");
        let number =
            |word: &&str| name.strip_prefix(word).or(name.strip_suffix(word))?.parse().ok();
        let words = [
            (NUMBERING_WORDS, Self::Numbering),
            (STONES_WORDS, Self::Stones),
            (TOTAL_WORDS, Self::Total),
            (STORE_WORDS, Self::Store),
            (ROW_WORDS, Self::Row),
        ];
        let word = || words.iter().find(|(words, _)| words.contains(&name.as_str()));
        match PIT_WORDS.iter().find_map(number) {
            Some(pit) => Self::of_pit(pit),
            None => word().map_or(Self::Other, |&(_, label)| label),
        }
    }

    pub fn of_pit(distance: usize) -> Self {
        if distance == 0 { Self::Store } else { Self::Pit(distance) }
    }

    pub fn is_pit(self) -> bool {
        matches!(self, Self::Pit(_))
    }

    /// Whether the counts that follow it are a row.
    pub fn names_row(self) -> bool {
        matches!(self, Self::Stones | Self::Numbering | Self::Row)
    }
}

/// The cells of a line or a column, without a label such as `Stones` at their start.
pub(super) fn unlabelled<'a>(cells: &[&'a str]) -> Vec<&'a str> {
    let start = cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
    let Some((first, rest)) = cells[start..].split_first() else { return Vec::new() };
    let is_title = |label: Label| label.names_row() || (label == Label::Total && rest.len() > 1);
    match first.split_once(' ') {
        _ if !rest.is_empty() && is_title(Label::of(first)) => rest.to_vec(),
        // In `pit 3`, the word belongs to the number.
        Some((word, counts)) if Label::of(word).names_row() && !is_count(first) => {
            [&[counts], rest].concat()
        }
        _ => cells.to_vec(),
    }
}

/// The count in a first line such as `17 stones` or `Total: 17`, and the text under it.
pub(super) fn total_above(text: &str) -> Option<(&str, &str)> {
    let (heading, below) = text.trim_start().split_once('\n')?;
    let below = below.trim_start_matches('\n');
    // Where every line has the word, each is a pit.
    let is_heading = worded_count(below.lines().next()?).is_none();
    worded_count(heading).filter(|_| is_heading).map(|total| (total, below))
}

fn worded_count(line: &str) -> Option<&str> {
    let count = line.trim_matches(|c: char| !c.is_numeric());
    let words = line.replacen(count, "", 1).replace([',', ';', '|'], "");
    let is_worded = matches!(Label::of(&words), Label::Stones | Label::Total);
    (is_worded && is_count(count)).then_some(count)
}
