//! The panel, the whole-board picture, Table and Sequences.

use tchoukaillon::{Board, Pit};

use super::{Pits, Stones};

phrases! {
    panel { en: "This board in the OEIS", ja: "この盤面に対応するOEISの数列" }
    open_board(board: Board) { en: "The board of {board}", ja: "{board}の盤面" }
    row_and_pits(row: u64, from: u64, to: u64) { en: "row {row}, pits {from}…{to}", ja: "第{row}行、{from}…{to}番目の穴" }
    working { en: "Working…", ja: "計算中…" }

    whole_board { en: "The whole board", ja: "盤面の全体図" }
    pit_axis { en: "Pit, counted from the store", ja: "大穴から何番目の穴か" }
    drawn_part { en: "← drawn as pits", ja: "← 穴として表示中" }
    zoom_in { en: "Zoom in", ja: "拡大" }
    zoom_out { en: "Zoom out", ja: "縮小" }
    zoom_whole { en: "Show all", ja: "全体を表示" }
    go_to_pit { en: "Go to pit", ja: "穴の番号へ移動" }
    profile_summary(from: u64, to: u64) { en: "Pits {from} to {to}. The counts rise in ramps, and no pit holds more than its distance. Drag, scroll or pinch to explore.", ja: "{from}番目から{to}番目の穴です。石の数は坂のように増え、大穴までの距離を超えることはありません。ドラッグ、ホイール、ピンチで動かせます。" }
    pits_holding(from: u64, to: u64, least: u64, most: u64) { en: "Pits {from} to {to}: from {least} to {most} stones", ja: "{from}〜{to}番目の穴：石{least}〜{most}個" }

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
    legend_play { en: "The pit to play", ja: "次に動かす穴" }
    legend_opens { en: "A new pit opens (A002491)", ja: "新しい穴が開く行（A002491）" }
    only_nearest(limit: u64) { en: "These boards have more pits than the nearest {limit} shown.", ja: "表示しているのは手前の{limit}個の穴で、盤面はこの先も続きます。" }
    take_rows { en: "Take rows away", ja: "行を書き出す" }
    copy_rows { en: "Copy rows", ja: "行をコピー" }
    print { en: "Print", ja: "印刷" }
    handout(from: u64, to: u64) { en: "The winning boards of {from} to {to} stones", ja: "石{from}個から{to}個までの勝ちパターン" }
    print_limit(rows: u64) { en: "A printout holds the first {rows} rows of this range. The CSV holds them all.", ja: "印刷されるのは、この範囲の最初の{rows}行です。CSVにはすべて入ります。" }

    from { en: "From", ja: "開始" }
    to { en: "To", ja: "終了" }
    range { en: "Range", ja: "範囲" }
    download_b_file { en: "Download b-file", ja: "b-fileをダウンロード" }
    download_csv { en: "Download CSV", ja: "CSVをダウンロード" }
    copy_terms { en: "Copy terms", ja: "項をコピー" }
    cancel { en: "Cancel", ja: "キャンセル" }
    rounding { en: "Spreadsheets round numbers over 15 digits. The b-file is exact.", ja: "表計算ソフトは15桁を超える数を丸めます。b-fileの値は正確です。" }
    rounding_rows { en: "Spreadsheets round numbers over 15 digits, such as these stone counts.", ja: "表計算ソフトは、この石の数のような15桁を超える数を丸めます。" }

    sequence_list { en: "Choose a sequence", ja: "数列を選ぶ" }
    in_the_oeis(name: &str) { en: "{name} in the OEIS", ja: "OEISで{name}を見る" }
    terms(from: u64, to: u64) { en: "Terms {from} to {to}", ja: "第{from}項〜第{to}項" }
    terms_lead { en: "Each term opens its board.", ja: "項を選ぶと、その盤面が開きます。" }
    previous_page { en: "Previous page", ja: "前のページ" }
    next_page { en: "Next page", ja: "次のページ" }
    index_axis { en: "Index", ja: "項の番号" }
    term_axis { en: "Term", ja: "項の値" }
    plot_title(name: &str, from: u64, to: u64) { en: "{name}, terms {from} to {to}", ja: "{name}　第{from}項〜第{to}項" }
    plot_summary(least: u64, most: u64) { en: "The least term here is {least}, and the greatest is {most}. Point at the plot, or use the arrow keys, for exact values.", ja: "この範囲の最小の項は{least}、最大の項は{most}です。グラフを指すか矢印キーを押すと、正確な値が出ます。" }
    heat_title(name: &str, from: u64, to: u64) { en: "{name}, boards {from} to {to}", ja: "{name}　石{from}〜{to}個の盤面" }
    heat_summary(pits: Pits) { en: "One board to a row, showing the nearest {pits}. A stronger tint is a fuller pit.", ja: "1行が1つの盤面で、手前の{pits}を表示しています。色が濃いほど満杯に近い穴です。" }
    heat_reading(board: Board, pit: Pit, stones: Stones) { en: "The board of {board}, pit {pit}: {stones}", ja: "{board}の盤面、大穴から{pit}番目の穴：{stones}" }
    ratio_title { en: "A002491: k² / a(k) closes in on π", ja: "A002491：k² / a(k) はπに近づく" }
    ratio_summary { en: "Every k up to 40,000, then a sample up to 10⁹. The ratio starts at 1 and settles on 3.14159…", ja: "k は40,000まではすべて、その先は10⁹まで間引いています。比は1から始まり、3.14159…に落ち着きます。" }
    error_title { en: "A002491: (a(k) − k²/π) / k", ja: "A002491：(a(k) − k²/π) / k" }
    error_summary(least: &str, most: &str) { en: "These points lie between {least} and {most}. That band is observed, not proved: what is proved is that a(k) − k²/π grows no faster than k to the power 4/3.", ja: "点は{least}から{most}の間に収まっています。この幅は観察されたもので、証明はされていません。証明されているのは、a(k) − k²/π が高々 k の4/3乗のオーダーだということです。" }
    log_axis { en: "k, on a log scale", ja: "k（対数目盛）" }
}
