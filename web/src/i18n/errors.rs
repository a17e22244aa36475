//! What went wrong, and what is allowed.

use tchoukaillon::{
    Board, CountError, MAX_TEXT_LEN, ParseRowError, PasteError, Pit, Row, RowError, SowError,
};
use tchoukaillon_app::Notice;
use tchoukaillon_app::route::{Cause, Fault};
use tchoukaillon_jobs::range::{Limit, MAX_LEN, MAX_MEGABYTES, RangeError};

use super::{Stones, Text};

phrases! {
    about_field(label: &str, problem: &str) { en: "{label}: {problem}", ja: "{label}：{problem}" }
    is_empty { en: "this is empty. Type a number.", ja: "空欄です。数を入力してください。" }
    too_long(limit: u64) { en: "this is over the limit of {limit} characters.", ja: "上限の{limit}文字を超えています。" }
    not_a_number { en: "this is not a number.", ja: "数として読めません。" }
    negative { en: "this is negative.", ja: "負の数は使えません。" }
    least(least: u64) { en: "The least is {least}.", ja: "{least}以上にしてください。" }
    many_cells { en: "this is several cells. Paste just one number.", ja: "複数のセルが貼り付けられました。数を1つだけ入力してください。" }
    not_whole { en: "this is not a whole number.", ja: "整数ではありません。" }
    misplaced { en: "this is not a whole number, or a separator is misplaced.", ja: "整数ではないか、桁区切りの位置が違います。" }
    ambiguous(small: &str, large: &str) { en: "this is ambiguous: {small} or {large}? Type it without the point.", ja: "{small}とも{large}とも読めます。ピリオドなしで入力してください。" }
    over_limit(limit: u64) { en: "this is over the limit of {limit}.", ja: "上限の{limit}を超えています。" }
    no_such_pit(pits: u64) { en: "this board has pits 1 to {pits}.", ja: "この盤面の穴は1番から{pits}番までです。" }
    at_limit(board: Board) { en: "{board} is the limit: there is no room for another.", ja: "{board}が上限です。これ以上は増やせません。" }
    too_large_to_try(limit: u64) { en: "Try has a limit of {limit} stones, but Watch can show any count.", ja: "「解く」の上限は石{limit}個です。「見る」なら、もっと多くても表示できます。" }
    watch_instead(board: Board) { en: "Watch {board}", ja: "{board}のクリアを見る" }

    row_is_empty { en: "this is empty. Type the stones in each pit, such as 642311.", ja: "空欄です。642311のように、穴ごとの石の数を入力してください。" }
    in_entry(ordinal: &str, problem: &str) { en: "in the {ordinal} entry, {problem}", ja: "{ordinal}の値：{problem}" }
    in_quoted_entry(ordinal: &str, entry: &str, problem: &str) { en: "in the {ordinal} entry, “{entry}”, {problem}", ja: "{ordinal}の値「{entry}」：{problem}" }
    in_total(problem: &str) { en: "before the colon, {problem}", ja: "コロンの前の合計：{problem}" }
    blank_cell(ordinal: &str) { en: "the {ordinal} cell is blank. Is it an empty pit?", ja: "{ordinal}のセルが空欄です。空の穴として読みますか？" }
    may_hold_store { en: "the number at one end may be the store. Which row did you mean?", ja: "端の数は大穴かもしれません。どちらの並びですか？" }
    may_hold_total { en: "the number at one end may be the total. Which row did you mean?", ja: "端の数は合計かもしれません。どちらの並びですか？" }
    two_rows { en: "there are two rows. Which did you mean?", ja: "並びが2つあります。どちらを使いますか？" }
    many_rows(rows: u64) { en: "there are {rows} rows. Paste just one.", ja: "並びが{rows}行あります。1行だけ貼り付けてください。" }
    pit_out_of_place(pit: u64) { en: "pit {pit} is named twice, or a nearer pit is missing.", ja: "{pit}番の穴が2回あるか、それより手前の穴が抜けています。" }
    not_a_row { en: "this cannot be read as a row.", ja: "並びとして読めません。" }
    use_row(row: &Row) { en: "Use {row}", ja: "{row}を使う" }
    wrong_total(actual: Stones, stated: u64) { en: "the row holds {actual}, not {stated}.", ja: "並びの合計は{actual}で、{stated}個ではありません。" }
    too_many_pits(limit: u64) { en: "the row is over the limit of {limit} pits.", ja: "穴の数が上限の{limit}個を超えています。" }
    too_many_stones(limit: u64) { en: "the row is over the limit of {limit} stones.", ja: "石の数が上限の{limit}個を超えています。" }

    outside(first: u64, last: u64) { en: "the first index is {first}, and the last is {last}.", ja: "指定できるのは{first}から{last}までです。" }
    reversed(from: u64, to: u64) { en: "the range {from} to {to} is reversed. To must be at least From.", ja: "{from}から{to}では範囲が逆です。終了は開始以上にしてください。" }
    too_many(limit: u64) { en: "this is over the limit of {limit} in one range.", ja: "一度に扱える上限の{limit}件を超えています。" }
    too_big(limit: u64) { en: "this could pass the limit of {limit} MB.", ja: "上限の{limit} MBを超えるおそれがあります。" }
    too_slow { en: "this is over the limit of about a minute’s work.", ja: "計算時間が上限の約1分を超えます。" }
    would_fit(from: u64, to: u64) { en: "{from} to {to} would fit.", ja: "{from}から{to}までなら扱えます。" }

    in_link(name: &str, value: &str, problem: &str) { en: "In the link, “{name}={value}”: {problem}", ja: "リンクの「{name}={value}」：{problem}" }
    not_one_of(choices: &str) { en: "this is unknown. The choices are {choices}.", ja: "この値は使えません。使えるのは {choices} です。" }
    not_between(least: u64, most: u64) { en: "this must be from {least} to {most}.", ja: "{least}から{most}までの数にしてください。" }
    row_without_commas { en: "this is too many stones for one pit. In a link, commas separate the pits.", ja: "1つの穴に入れるには多すぎます。リンクでは、穴をカンマで区切ります。" }
    not_a_find(k: u64) { en: "{k} is no small gap in the range that was searched, so the search starts again.", ja: "{k}は探索済みの範囲にある小さな間隔ではないので、最初から探し直します。" }
    repeated { en: "this is given twice, so the first value is used.", ja: "2回指定されているので、最初の値を使います。" }
    impossible_move(number: u64, reason: &str) { en: "move {number} is impossible, since {reason}. The game opens just before it.", ja: "{reason}ため、{number}手目は動かせません。その直前の場面を開きました。" }
    pit_is_empty(pit: Pit) { en: "pit {pit} is empty", ja: "{pit}番の穴が空の" }
    turn_had_ended { en: "the turn is over", ja: "手番が終わっている" }
    names_no_pit { en: "it names no pit", ja: "穴の番号として読めない" }
}

impl Text {
    /// What is wrong with a count that may be 0.
    pub fn count_error(self, error: CountError) -> String {
        self.count_error_from(error, 0)
    }

    pub fn count_error_from(self, error: CountError, least: u64) -> String {
        match error {
            CountError::Empty => self.is_empty().into(),
            CountError::TooLong => self.too_long(MAX_TEXT_LEN as u64),
            CountError::NotANumber => self.not_a_number().into(),
            CountError::Negative => self.join(&[self.negative(), &self.least(least)]),
            CountError::NotWhole => self.not_whole().into(),
            CountError::MisplacedSeparator => self.misplaced().into(),
            CountError::Ambiguous { grouped } => {
                let decimal = format!("{}.{:03}", grouped / 1000, grouped % 1000);
                self.ambiguous(
                    decimal.trim_end_matches('0').trim_end_matches('.'),
                    &grouped.to_string(),
                )
            }
            CountError::TooLarge => self.over_limit(u64::MAX),
        }
    }

    pub fn parse_row_error(self, error: ParseRowError) -> String {
        match error {
            ParseRowError::Empty => self.row_is_empty().into(),
            ParseRowError::TooLong => self.count_error(CountError::TooLong),
            ParseRowError::BadEntry { position, cause } => {
                self.in_entry(&self.ordinal(position), &self.count_error(cause))
            }
            ParseRowError::BadTotal(cause) => self.in_total(&self.count_error(cause)),
            ParseRowError::WrongTotal { stated, actual } => {
                self.wrong_total(Stones(actual), stated)
            }
            ParseRowError::TooLarge(RowError::TooManyPits) => {
                self.too_many_pits(Row::MAX_PITS as u64)
            }
            ParseRowError::TooLarge(RowError::TooManyStones) => {
                self.too_many_stones(Row::MAX_STONES)
            }
        }
    }

    pub fn paste_error(self, error: &PasteError) -> String {
        match *error {
            PasteError::Row(error) => self.parse_row_error(error),
            PasteError::BadEntry { position, cause: cause @ CountError::Empty, .. } => {
                self.in_entry(&self.ordinal(position), &self.count_error(cause))
            }
            PasteError::BadEntry { position, ref entry, cause } => {
                self.in_quoted_entry(&self.ordinal(position), entry, &self.count_error(cause))
            }
            PasteError::BlankCell { position, .. } => self.blank_cell(&self.ordinal(position)),
            PasteError::MayHoldStore { .. } => self.may_hold_store().into(),
            PasteError::MayHoldTotal { .. } => self.may_hold_total().into(),
            PasteError::TwoRows(..) => self.two_rows().into(),
            PasteError::ManyRows(rows) => self.many_rows(rows as u64),
            PasteError::PitOutOfPlace { pit, .. } => self.pit_out_of_place(pit as u64),
            _ => self.not_a_row().into(),
        }
    }

    pub fn range_error(self, error: RangeError) -> String {
        match error {
            RangeError::Outside(whole) => self.outside(whole.from, whole.to),
            RangeError::Reversed { from, to } => self.reversed(from, to),
            RangeError::TooMuch(limit, fits) => {
                let limit = match limit {
                    Limit::Length => self.too_many(MAX_LEN),
                    Limit::Size => self.too_big(MAX_MEGABYTES),
                    Limit::Time => self.too_slow().into(),
                };
                match fits {
                    Some(fits) => self.join(&[&limit, &self.would_fit(fits.from, fits.to)]),
                    None => limit,
                }
            }
        }
    }

    pub fn notice(self, notice: &Notice) -> String {
        match *notice {
            Notice::Link(ref fault) => self.link_fault(fault),
            Notice::Setup(error) => self.about_field(self.board(), &self.setup_error(error)),
            Notice::NotKept(trouble) => self.not_kept(trouble).into(),
            Notice::AtLimit => self.at_limit(Board::MAX),
            Notice::Edit(error) => {
                self.about_field(self.board(), &self.parse_row_error(error.into()))
            }
        }
    }

    fn link_fault(self, fault: &Fault) -> String {
        let problem = match fault.cause {
            // The least value differs from one parameter to another.
            Cause::Count(CountError::Negative) => self.negative().into(),
            Cause::Count(error) => self.count_error(error),
            Cause::Row(error) => self.parse_row_error(error),
            Cause::Clues(ref error) => self.clues_error(error),
            Cause::NotAFind(k) => self.not_a_find(k),
            Cause::Range(error) => self.range_error(error),
            Cause::NotOneOf(ref choices) => self.not_one_of(choices),
            Cause::NotBetween(least, most) => self.not_between(least, most),
            Cause::RowWithoutCommas(_) => self.row_without_commas().into(),
            Cause::Repeated => self.repeated().into(),
            Cause::Setup(error) => self.setup_error(error),
            Cause::NotTwoStores => self.not_two_stores().into(),
            Cause::ImpossibleKalahMove(number, error) => {
                self.impossible_move(number, &self.play_error(error))
            }
            Cause::ImpossibleMove(number, error) => {
                let reason = match error {
                    Some(SowError::EmptyPit(pit)) => self.pit_is_empty(pit),
                    Some(SowError::TurnOver) => self.turn_had_ended().into(),
                    None => self.names_no_pit().into(),
                };
                self.impossible_move(number, &reason)
            }
        };
        self.in_link(fault.name, &fault.value, &problem)
    }

    pub(super) fn ordinal(self, number: usize) -> String {
        let english = match (number % 100, number % 10) {
            (11..=13, _) => "th",
            (_, 1) => "st",
            (_, 2) => "nd",
            (_, 3) => "rd",
            _ => "th",
        };
        number.to_string() + self.pick(english, "番目")
    }
}

#[cfg(test)]
mod tests {
    use tchoukaillon_app::settings::Lang;

    use super::*;

    #[test]
    fn english_ordinals() {
        let ordinals = [1, 2, 3, 4, 11, 21, 112].map(|number| Text(Lang::En).ordinal(number));
        assert_eq!(ordinals, ["1st", "2nd", "3rd", "4th", "11th", "21st", "112th"]);
    }
}
