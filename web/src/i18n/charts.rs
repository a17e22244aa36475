//! Plots, and the picture of a whole board.

use tchoukaillon::{Board, Pit};

use super::{Pits, Stones};

phrases! {
    plot_help { en: "Point at it, or use the arrow keys, for exact values.", ja: "グラフを指すか矢印キーを押すと、正確な値が出ます。" }
    profile_help { en: "Drag to move. To zoom, pinch, or click it and then scroll.", ja: "ドラッグで移動します。拡大・縮小はピンチか、クリックしてからホイールで。" }
    still_plotting(percent: u64) { en: "Not complete yet: {percent}% is plotted.", ja: "計算中です。{percent}%まで描きました。" }
    measuring { en: "Measuring the board…", ja: "盤面の長さを計算中…" }
    not_measured { en: "the board is still being measured. This pit comes next.", ja: "盤面の長さを計算中です。終わりしだい、この穴へ移動します。" }
    empty_pit { en: "empty", ja: "空" }
    full_pit { en: "full", ja: "満杯" }

    whole_board { en: "The whole board", ja: "盤面の全体図" }
    whole_board_of(board: Board, pits: Pits) { en: "{board} in {pits}", ja: "{board}・{pits}の全体図" }
    pit_axis { en: "Pit, counted from the store", ja: "穴の番号（大穴から数えて）" }
    drawn_part { en: "drawn as pits →", ja: "上の盤面の範囲 →" }
    zoom_in { en: "Zoom in", ja: "拡大" }
    zoom_out { en: "Zoom out", ja: "縮小" }
    zoom_whole { en: "Show all", ja: "全体を表示" }
    go_to_pit { en: "Go to pit", ja: "穴の番号へ移動" }
    profile_summary(from: u64, to: u64) { en: "Pits {from} to {to}. The counts rise in ramps, and no pit holds more than its distance.", ja: "{from}番から{to}番の穴です。石の数はのこぎりの歯のように増減し、穴の番号を超えません。" }
    pits_holding(from: u64, to: u64, least: u64, most: u64) { en: "Pits {from} to {to}: from {least} to {most} stones", ja: "{from}〜{to}番の穴：石{least}〜{most}個" }

    index_axis { en: "Index", ja: "項の番号" }
    term_axis { en: "Term", ja: "項の値" }
    plot_title(name: &str, from: u64, to: u64) { en: "{name}, terms {from} to {to}", ja: "{name}　第{from}項〜第{to}項" }
    plot_summary(least: u64, most: u64) { en: "The least term here is {least}, and the greatest is {most}.", ja: "この範囲の最小の項は{least}、最大の項は{most}です。" }
    heat_title(name: &str, from: u64, to: u64) { en: "{name}, boards {from} to {to}", ja: "{name}　石{from}〜{to}個の盤面" }
    heat_summary(pits: Pits) { en: "One board to a row, showing the nearest {pits}. A stronger tint is a fuller pit.", ja: "1行が1つの盤面で、手前の{pits}を表示しています。色が濃いほど満杯に近い穴です。" }
    heat_reading(board: Board, pit: Pit, stones: Stones) { en: "The board of {board}, pit {pit}: {stones}", ja: "{board}の盤面、{pit}番の穴：{stones}" }
    no_share { en: "none", ja: "なし" }
    whole_share { en: "all", ja: "全部" }
    totals_summary(pits: Pits) { en: "One board to a row, showing the nearest {pits}. A stronger tint is a larger share of its stones, in that pit and beyond.", ja: "1行が1つの盤面で、手前の{pits}を表示しています。色が濃いほど、その穴から奥にある石の割合が大きくなります。" }
    totals_reading(board: Board, pit: Pit, stones: Stones) { en: "The board of {board}, from pit {pit} on: {stones}", ja: "{board}の盤面、{pit}番の穴から奥：{stones}" }

    every_k(from: u64, to: u64) { en: "Every k from {from} to {to}.", ja: "{from}から{to}までのすべての k です。" }
    sample_of_k(points: u64, from: u64, to: u64) { en: "A sample of {points} values of k from {from} to {to}, spread along the axis.", ja: "{from}から{to}までの k を、軸に沿って{points}個に間引いています。" }
    ratio_title { en: "A002491: k² / a(k) closes in on π", ja: "A002491：k² / a(k) はπに近づく" }
    ratio_summary { en: "The ratio starts at 1 and settles on 3.14159…", ja: "比は1から始まり、3.14159…に落ち着きます。" }
    error_title(from: u64, to: u64) { en: "A002491: the error of k²/π, k = {from} to {to}", ja: "A002491：k²/π との誤差（k = {from}〜{to}）" }
    error_summary(least: &str, most: &str) { en: "The lines are the running extremes of these points, and end at {least} and {most}.", ja: "線はこれらの点の、そこまでの最小と最大で、最後は{least}と{most}です。" }
    band_observed { en: "That the error stays in a band at this scale is observed, not proved.", ja: "この尺度で誤差が一定の幅に収まることは、観察されているだけで証明はされていません。" }
    band_proved { en: "Erdős and Jabotinsky proved that the error stays in a band at this scale.", ja: "この尺度で誤差が一定の幅に収まることは、エルデシュとジャボチンスキーが証明しました。" }
    greatest_so_far { en: "greatest so far", ja: "ここまでの最大" }
    least_so_far { en: "least so far", ja: "ここまでの最小" }
    divide_by { en: "Divide by", ja: "割る数" }
    wide_span { en: "From 1 to 10⁹", ja: "1から10⁹まで" }
    download_points { en: "Download points", ja: "点をダウンロード" }
    log_axis { en: "k, on a log scale", ja: "k（対数目盛）" }
}
