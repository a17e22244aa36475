### The notes on these messages are in ../en/learn-puzzles.ftl.

level-of = { $kind } 第{ $level }問
play-it = まいてみる
skip-to-end = 最後までとばす
pit-covered = { $pit }番の穴：かくれています

lay-out = { $stones }を、クリアできるように並べましょう。
how-to-lay = 穴をタップすると石が入り、− で戻せます。
fill-covered = 「?」の穴には、石が何個入るでしょう？
how-to-fill = タップで石が入ります。減らすときや空にするときは − を押します。
which-stone = まちがった穴にある石は、どれでしょう？
how-to-put-right = その穴をタップしてから、正しい穴をタップします。
to-place = あと{ $stones }です。
all-placed = すべての石を置きました。
will-it-clear = クリアできるか、まいてみましょう。
lifted-from = { $pit }番の穴の石を、どこへ動かしますか？
where-to = 行き先の穴をタップします。同じ穴をタップすると、やめられます。
solved = 正解！ 1ターンで{ $stones }をクリア！
stuck-with-none = 「ぴったり」の穴がなく、始められません。
stuck-after = { $stored }を入れたところで、行きづまりました。
left-overfull = { $pits }は、石が多すぎます。
left-short = { $pits }は、石が足りません。

hint-outwards = { $pit }番とその奥で石は{ $left }個。{ $pit }番には何個？
why-outwards = 奥の穴をまくたびに、奥の石は{ $each }個ずつ減ります。だから奥の合計は{ $each }の倍数で、余りがこの穴に入ります。
why-all-stay = これより奥の穴が「ぴったり」になるには{ $needed }個以上必要で、奥には置けません。
hint-inwards = { $pit }番より奥の石は計{ $beyond }個。足して{ $pit }の倍数にしましょう。
why-inwards = { $pit }番やその奥をまくたびに、そこの石は{ $pit }個ずつ減り、最後は0個になるからです。
hint-either = { $pit }番より奥の石は計{ $beyond }個なので、{ $pit }番は0個か{ $pit }個。
why-either = どの穴も、その奥と合わせると番号の倍数になります。手前の穴で両方を確かめましょう。
nothing-to-change = もう直すところはありません。

puzzle-lay = 並べてみよう
puzzle-hidden = かくれた穴
puzzle-stray = 迷子の石
puzzle-best = 最善の手順を探す

puzzle-intro-lay = 大穴の石を使って、勝ちパターンを作ります。
puzzle-intro-hidden = 当てはまる勝ちパターンは、ひとつだけ。
puzzle-intro-stray = 石を1個動かすだけで、クリアできる並びになります。
puzzle-intro-best = 横取りありのカラハで、大穴の石の数を競います。
