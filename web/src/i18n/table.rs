use tchoukaillon::Pit;
use tchoukaillon_app::solitaire::Repeat;

use super::{Pits, Text};

phrases! {
    stones_in_table { en: "stones", ja: "個の行" }
    stone_in_table { en: "stone", ja: "個の行" }
    table_name { en: "Winning boards, one to a row", ja: "勝ちパターンの一覧（1行に1つ）" }
    stones_by_pit { en: "Stones \\ pit", ja: "石の数＼穴" }
    bands { en: "Repetition", ja: "周期" }
    no_bands { en: "Not shown", ja: "表示しない" }
    nearest(pits: Pits) { en: "Nearest {pits}", ja: "手前の{pits}" }
    first_pit_repeats { en: "The nearest pit repeats every 2 stones", ja: "いちばん手前の穴は、石2個ごとに繰り返します" }
    pits_repeat(pits: Pits, period: u64) { en: "The nearest {pits} repeat every {period} stones", ja: "手前の{pits}は、石{period}個ごとに繰り返します" }
    rows_repeat(from: u64, to: u64, len: u64) { en: ": {from} to {to} repeat 1 to {len}.", ja: "。{from}〜{to}は1〜{len}と同じです。" }
    row_repeats(row: u64) { en: ": {row} repeats 1.", ja: "。{row}は1と同じです。" }
    legend_tint { en: "Stronger tint: fuller pit", ja: "色が濃いほど満杯に近い" }
    legend_play { en: "The pit to sow", ja: "次にまく穴" }
    legend_opens { en: "A new pit opens (A002491)", ja: "新しい穴が開く行（A002491）" }
    only_nearest(limit: u64) { en: "These boards have more pits than the nearest {limit} shown.", ja: "表示しているのは手前の{limit}個の穴で、盤面はこの先も続きます。" }
    save_rows { en: "Save or print rows", ja: "行の保存と印刷" }
    print { en: "Print", ja: "印刷" }
    handout(from: u64, to: u64) { en: "The winning boards of {from} to {to} stones", ja: "石{from}個から{to}個までの勝ちパターン" }
    handout_pits(from: Pit, to: Pit) { en: "Pits {from} to {to}", ja: "{from}〜{to}番の穴" }
    print_limit(rows: u64) { en: "A printout holds the first {rows} rows of this range.", ja: "印刷されるのは、この範囲の最初の{rows}行です。" }
}

impl Text {
    pub fn repetition(
        self,
        farthest: Pit,
        period: u64,
        Repeat { from, to, len }: Repeat,
    ) -> String {
        let claim = match farthest.get() {
            1 => self.first_pit_repeats().into(),
            pits => self.pits_repeat(Pits(pits), period),
        };
        claim + &if len == 1 { self.row_repeats(to) } else { self.rows_repeat(from, to, len) }
    }
}
