use std::path::Path;

use tchoukaillon_wording::furigana::{is_kanji, pieces};

use crate::messages::text_of;

#[test]
fn every_kanji_has_a_reading() {
    let wording = text_of(Path::new("web/locales/ja"), "ftl");
    assert!(wording.contains(is_kanji));
    let unread = pieces(&wording)
        .filter(|(piece, reading)| piece.starts_with(is_kanji) && reading.is_none());
    assert_eq!(unread.collect::<Vec<_>>(), []);
}

#[test]
fn a_reading_is_of_a_whole_word_and_follows_the_kana_after_it() {
    let read =
        |text| pieces(text).map(|(piece, reading)| reading.unwrap_or(piece)).collect::<String>();
    assert_eq!(read("大穴に入れる石の数を数える"), "おおあなにいれるいしのかずをかぞえる");
    assert_eq!(read("石が入る"), "いしがはいる");
    assert_eq!(read("穴に入れば"), "あなにはいれば");
    assert_eq!(read("石盤"), "石盤");
}
