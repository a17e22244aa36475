//! The readings of the kanji in the Japanese wording.

use std::iter;
use std::sync::LazyLock;

static READINGS: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let lines = include_str!("../../../web/locales/ja/furigana.tsv").lines();
    lines.filter_map(|line| line.split_once('\t')).collect()
});

pub fn is_kanji(letter: char) -> bool {
    matches!(letter, '\u{4E00}'..='\u{9FFF}' | '々')
}

/// The text as runs of kanji, each with its reading if that is known, and what lies between.
pub fn pieces(mut text: &str) -> impl Iterator<Item = (&str, Option<&'static str>)> {
    iter::from_fn(move || {
        let is_run = is_kanji(text.chars().next()?);
        let end = text.find(|letter| is_kanji(letter) != is_run).unwrap_or(text.len());
        let fits = |(word, _): &&(&str, &str)| word.len() >= end && text.starts_with(word);
        let reading = READINGS.iter().filter(fits).max_by_key(|(word, _)| word.len());
        let piece;
        (piece, text) = text.split_at(end);
        Some((piece, reading.map(|&(_, reading)| reading)))
    })
}
