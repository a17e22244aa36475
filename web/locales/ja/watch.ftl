### The notes on these messages are in ../en/watch.ftl.

stones-in-one-turn = 個の石を、1ターンで全部ゴールへ
now-you-try = 自分でやってみる
the-moves = 1手ごとの盤面
save-moves = 手順を画像で保存
move-entry = { $number }手目：{ $pit }番の穴
moves-range = { $title }（{ $from }〜{ $to }手目）
stack-key = 残りの石の数と、奥から順に各穴の石の数。印のついた穴をまきます。

lands-in-store = 最後の石が大穴に入るので、もう1回！
lands-last = 最後の1個を入れればクリアです。
go-again = もう1回！
in-hand = { $dropped }個まいて、手には{ $held }が残っています。
pit-has-none = { $pit }番の穴は空です。
nothing-to-sow = まく石がありません。
holds-too-few = { $pit }番の穴は石が{ $stones }個、でも大穴まで{ $steps }。
would-stop-in = 最後の石が{ $pit }番の穴で止まり、ターン終了です。
reaches-but-later = { $pit }番の穴も「ぴったり」ですが、まくのは後です。
would-overfill = 先にまくと、{ $pit }番の穴が1個多くなってしまいます。
the-rule = 「ぴったり」の穴を、大穴に近い順にまきます。
