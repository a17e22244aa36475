use tchoukaillon_wording::furigana::{is_kanji, pieces};

#[test]
fn every_kanji_of_the_course_and_its_card_has_a_reading() {
    let wording = [
        include_str!("../../../../web/locales/ja/course-board.ftl"),
        include_str!("../../../../web/locales/ja/learn-two-rows.ftl"),
        include_str!("../../../../web/locales/ja/learn-card.ftl"),
    ];
    let unread = wording
        .into_iter()
        .flat_map(pieces)
        .filter(|(piece, reading)| piece.starts_with(is_kanji) && reading.is_none());
    assert_eq!(unread.collect::<Vec<_>>(), []);
}

#[test]
fn a_reading_is_of_a_whole_word_and_follows_the_kana_after_it() {
    let read =
        |text| pieces(text).map(|(piece, reading)| reading.unwrap_or(piece)).collect::<String>();
    assert_eq!(read("大穴に入れる石の数を数える"), "おおあなにいれるいしのかずをかぞえる");
    assert_eq!(read("石が入る"), "いしがはいる");
    assert_eq!(read("石盤"), "石盤");
}
