### The notes on these messages are in ../en/clues.ftl.

clues = 手がかり
clues-answer = 手がかりに合う盤面
clues-help = わからない穴は「?」にします。奥に穴がいくつあるかわからないときは、奥の端に「…」を付けます。
misplaced-ellipsis = 「…」は奥の端に付けてください。ふつうは先頭、大穴側から書くときは末尾です。
too-many-open-pits = 「…」を付けるときは、手前の{ $limit }個の穴までしか指定できません。
unreadable-clues = 手がかりとして読めません。

one-fits = 合う勝ちパターンは1つです
many-fit = 合う勝ちパターンは{ $count }通りです
endless-fit = 合う勝ちパターンは無限にあります
all-fit = どの勝ちパターンも合います
none-fits = 合う勝ちパターンはありません
within-pits = この並びは{ $pits }だけなので、ほかに合うものはありません。
fits-repeat = { $period }ごとにくり返し、1周期に{ $count }通りあります。
the-least = 少ない順に：
clue-overfull = { $pit }番の穴には{ $pit }個までしか入りません。それより多いと、最後の石が大穴を通り過ぎます。
clue-sum = { $near }番から{ $far }番の穴の合計は{ $stones }ですが、{ $divisor }の倍数でなければなりません。{ $near }番から奥の合計は必ず{ $near }の倍数、{ $next }番から奥の合計は必ず{ $next }の倍数になるからです。
clue-ruled-out = { $given }だけから見ても、{ $pit }番の穴の石は{ $possible }個に限られます。どの穴でも、そこから奥の合計は穴の番号の倍数になるからです。
given-length = 並びの長さ（{ $pits }）
given-both = { $length }と{ $pits }
one-of = { $others }か{ $last }
