### The notes on these messages are in ../en/try.ftl.

stones-to-clear = 個の石を、全部入れよう
stones-in-your-row = 個の石を、自分で並べました
undo = 1手戻す
restart = 最初から
hint = ヒント
show-answer = 答えを見る
go-back-to = { $number }手目に戻る
try-next = 次は{ $board }

goal-clear = 1ターンで、すべての石を大穴（ゴール）へ。
goal-chain = 何手続けられるでしょう？
rule-of-turn = まく穴を選びましょう。最後の石が大穴に入れば、もう1回。
tally = もう1回！ 大穴に{ $stored }個、残りは{ $left }個。
hint-reason = 大穴にいちばん近い「ぴったり」の穴です。先に奥の穴をまくと、石が多くなりすぎます。
none-ready = 「ぴったり」の穴がありません。
any-move-ends = どの穴をまいても最後の石が大穴に入らず、ターン終了です。
already-lost = ここからは、もうクリアできません。
turn-over = { $stored }を大穴に入れて、ターン終了です。
turn-over-with-none = 大穴に石が入らないまま、ターン終了です。
stopped-short = 最後の石は{ $pit }番の穴で止まりました。
ran-past = { $stones }が大穴を通り過ぎました。
lost-at = 原因は{ $number }手目の{ $pit }番の穴です。
shortened-at = { $number }手目の{ $pit }番の穴で、連鎖が短くなりました。
overfilled = 「ぴったり」だった{ $pit }番の穴の石が、多くなりすぎました。
was-not-ready = 正しくは{ $better }番の穴です。
no-longer-chain = この並びはクリアできず、これが最長の連鎖です。
would-lap = 本物のカラハなら、{ $pit }番の穴の{ $stones }は盤を回って自分の大穴に入り、もう1回できます。

own-row = 自分で並べる
board = 盤面
store-first = 大穴側から
edit-pits = 穴ごとに編集
add-pit = 穴を増やす
remove-pit = 穴を減らす
row-help = 6,4,2,3,1,1 のように、穴ごとの石の数を入力するか貼り付けてください。
more-in = { $pit }番の穴の石を増やす
fewer-in = { $pit }番の穴の石を減らす
wins-reversed = 逆の端から入力しましたか？ 逆向きに読むと勝ちパターンになります。
reverse-it = 逆向きにする
wins-by-digit = これは1つの穴です。1桁ずつ別の穴として読むと、勝ちパターンになります。
wins-without-store = 端の数は大穴かもしれません。それを除くと勝ちパターンになります。
may-be-kalah-row = この7つの数は、カラハの1列と大穴かもしれません。大穴は並びに含めません。
wins-without-total = 端の数は合計かもしれません。それを除くと勝ちパターンになります。
find-chain = 最長の連鎖を調べる

answer = 答え
it-clears = クリアできます。{ $board }の勝ちパターンです。
it-does-not-clear = この並びは、1ターンではクリアできません。
longest-chain = 最長の連鎖は{ $moves }で、{ $stored }が大穴に入ります。まく穴の順番：
no-chain = 「ぴったり」の穴がないので、「もう1回」にはなりません。
stuck-overfull = { $pits }は石が多すぎて、もう「ぴったり」にはなりません。
stuck-short = { $pits }は石が足りず、奥から足すこともできません。
one-last-stone = 最後に多すぎる穴をまくと、あと1個入ってターン終了です。
watch-chain = 連鎖を見る
