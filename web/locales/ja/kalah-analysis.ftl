### The notes on these messages are in ../en/kalah-analysis.ftl.

analyse = 解析
best-turn = 最善の手順
show-me = 手順を見る
every-pit = 全部の穴
stop-search = 止める
search-again = 再開する
searching = 解析しています…
search-stopped = 解析を止めました。
more-about-position = この盤面をくわしく

pit-wins = { $pit }番なら勝ち。
pit-wins-by = { $pit }番なら{ $margin }個差で勝ち。
pit-draws = { $pit }番なら引き分け。
pit-looks-level = { $pit }番なら互角。
pit-loses = { $pit }番でも負け。
pit-loses-by = 最善の{ $pit }番でも{ $margin }個差で負け。
wins-outright = このターンで勝ちきれます。
ends-with-stored = { $all }個中{ $stored }個が大穴に。
nothing-proved = どちらが勝つか、まだ読み切れていません。
is-proved = 確定です。
is-estimate = 推定です。

reached-the-end = 最後まで読み切りました。
looked-ahead = { $turns }ターン先を読みました。
looked-at-this-turn = このターンだけ読みました。
compared-so-far = ここまでに{ $turns }通りの手順を比べました。
compared-all = 全{ $turns }通りの手順を比べました。
none-wins-outright = このターンでは勝ちきれません。
shows-a-guess = 「手順を見る」で出る手順は、推定です。
going-deeper = 解析中…
valuing-the-rest = ほかの穴を解析中…
turn-of = { $moves }で{ $stored }個

longest-is = 「もう1回」の最長連鎖は{ $moves }です（{ $turn }）。
no-extra-turn = 「もう1回」になる手はありません。
greedy-is = いちばん多く大穴に入るのは{ $turn }で、{ $stones }です。
longest-is-greedy = いちばん多く大穴に入るのもこの手順で、{ $stones }です。
wins-at-once = { $turn }で、このターン中に列が空になります。
greed-costs = ただし、最終的には{ $margin }個の損です。
greed-may-cost = ただし、最終的には{ $margin }個ほど損をしそうです。
greed-loses = ただし、それでは勝ちを逃します。
greed-is-close = 今のところ、最善の手順とほぼ互角です。
first-turns-only = 比べたのは、最初の{ $turns }通りの手順だけです。

margins-key = 穴のそばの数は、そこから互いに最善を尽くしたときの最終的な差です。＋は勝ち、−は負け、≈は推定。
results-key = 勝ち負けを読み切れた穴にだけ、印がつきます。

start-is-solved = この並びは解析済みで、先手が{ $margin }個差で勝つと発表されています。

your-row-wins = あなたの列は{ $board }の勝ちパターンです。1ターンで空にできます。
their-row-wins = { $who }の列は{ $board }の勝ちパターンです。1ターンで空にできます。
clearing-ends = そこで終わりです。相手の列の石は相手のものなので、{ $own }対{ $other }になります。

aim-shortest-so-far = ここまでの最短
aim-most-so-far = ここまでの最多
aim-shortest = 最短の勝ち
aim-most = 石が最多
pits-in-turn = { $numbers }番
go-deeper = さらに読む
search-at-limit = 解析は、いったんここまでです。
best-turn-is = 最善の手順：{ $line }。
