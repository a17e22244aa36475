//! The readings of the kanji that a child meets, in the course for a real board and on its card.

use std::iter;

/// A whole run of kanji and its reading. Where it has two, the kana after it tell them apart.
const READINGS: &[(&str, &str)] = &[
    ("一度", "いちど"),
    ("一覧", "いちらん"),
    ("上", "うえ"),
    ("下", "した"),
    ("人", "ひと"),
    ("何歩", "なんぽ"),
    ("個", "こ"),
    ("先", "さき"),
    ("入", "はい"),
    ("入れ", "い"),
    ("出", "だ"),
    ("列", "れつ"),
    ("前", "まえ"),
    ("勝", "か"),
    ("印刷", "いんさつ"),
    ("右", "みぎ"),
    ("同", "おな"),
    ("向", "む"),
    ("周", "しゅう"),
    ("問題", "もんだい"),
    ("回", "かい"),
    ("多", "おお"),
    ("大", "おお"),
    ("大穴", "おおあな"),
    ("対", "たい"),
    ("対戦", "たいせん"),
    ("小", "ちい"),
    ("左", "ひだり"),
    ("思", "おも"),
    ("手前", "てまえ"),
    ("手戻", "てもど"),
    ("手本", "てほん"),
    ("数", "かず"),
    ("数え", "かぞ"),
    ("方法", "ほうほう"),
    ("最後", "さいご"),
    ("本物", "ほんもの"),
    ("横取", "よこど"),
    ("次", "つぎ"),
    ("止", "と"),
    ("番", "ばん"),
    ("番号", "ばんごう"),
    ("盤", "ばん"),
    ("相手", "あいて"),
    ("石", "いし"),
    ("穴", "あな"),
    ("空", "から"),
    ("考", "かんが"),
    ("自分", "じぶん"),
    ("見", "み"),
    ("負", "ま"),
    ("近", "ちか"),
    ("遠", "とお"),
];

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kanji_of_the_course_and_its_card_has_a_reading() {
        let wording = [
            include_str!("learn/courses/board.rs"),
            include_str!("learn/two_rows.rs"),
            include_str!("learn/card.rs"),
        ];
        let unread = wording
            .into_iter()
            .flat_map(pieces)
            .filter(|(piece, reading)| piece.starts_with(is_kanji) && reading.is_none());
        assert_eq!(unread.collect::<Vec<_>>(), []);
    }

    #[test]
    fn a_reading_is_of_a_whole_word_and_follows_the_kana_after_it() {
        let read = |text| {
            pieces(text).map(|(piece, reading)| reading.unwrap_or(piece)).collect::<String>()
        };
        assert_eq!(read("大穴に入れる石の数を数える"), "おおあなにいれるいしのかずをかぞえる");
        assert_eq!(read("石が入る"), "いしがはいる");
        assert_eq!(read("石盤"), "石盤");
    }
}
