### The notes on these messages are in ../en/making.ftl.

how-it-is-made = 作り方
term-to-make = 項の番号 k
staircase = ここまでの合計を表す階段。1段が1つの穴にあたります
board-being-filled = 奥の穴から埋まっていく盤面
start-from = { $k }から始めて、順に倍数へ切り上げます。
lines-are-multiples = 目盛りは、その穴の番号の倍数です。
first-stair = { $pit }から始めます。
round-up = { $from }を{ $pit }の倍数に切り上げて{ $total }。
already-multiple = { $total }はすでに{ $pit }の倍数です。
pit-gets = { $pit }番の穴に{ $stones }が入ります。
pit-stays-empty = { $pit }番の穴は空のままです。
term-is = 第{ $k }項は{ $total }です。
fewest-to-reach = これが、{ $k }番の穴まで届く最小の勝ちパターンです。

sieve-key = 数を選ぶと、その盤面が開きます。
counts-to = 石の数を1から{ $last }まで並べました。
sieve-rule = 毎回、残っている最初の数を項にして、ほかの数をいくつか消します。
round-keeps = { $round }回目は{ $term }が項になります。
round-strikes = そこから残りを数えて、{ $ordinal }ごとに消します。どれも{ $pit }番の穴からまく盤面です。
round-strikes-none = { $pit }番の穴からまく盤面は、この中ではこれだけです。
terms-are-left = 残ったのは項だけです。
each-opens-a-pit = どれも、その穴から初めてまくことになる石の数です。
kept-in = { $board }：第{ $round }項
struck-in = { $board }：{ $round }回目に消えました

method-rounding = 切り上げ
method-sieve = ふるい
