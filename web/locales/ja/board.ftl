### The notes on these messages are in ../en/board.ftl.

stones = 石の数
pits = 穴の数
one-fewer = 1個少なく
one-more = 1個多く
presets = 石の数の例

board-name = 穴の列と大穴
two-rows-name = 2列の穴と大穴
on-near-side = 手前側の{ $hollow }
on-far-side = 奥側の{ $hollow }
store = 大穴
past = 相手側
pit-label = { $pit }番
pit-holding = { $pit }番の穴：{ $stones }
store-holding = 大穴：{ $stones }
store-endless = 大穴：石はいくらでもあります
past-holding = 大穴の先（相手側）：{ $stones }
gap = 省略した穴

is-ready = 、ぴったり
is-sown-next = 、ぴったり、次にまく穴
would-be-overfilled = 、石が1個多くなってしまう穴
is-target = 、いちばん近い空の穴
starts-best-turn = 、最善の手順の1手目
is-hinted-pit = 、おすすめの穴
is-mistaken-pit = 、ミスの手
is-dangerous-pit = 、要注意
is-worth = 、評価は{ $value }（確定）
may-be-worth = 、評価はおよそ{ $value }（推定）

tag-win = 勝ち
tag-draw = 引分
tag-loss = 負け
in-path = 、手順の{ $numbers }手目
hand-holding = 手の中：{ $stones }
again = もう1回！
again-times = もう1回！ ×{ $chain }
cleared-badge = クリア！

play = 再生
pause = 一時停止
first = 最初へ
last = 最後へ
next-move = 次の手
previous-move = 前の手
next-stone = 次の石
previous-stone = 前の石
timeline = タイムライン
speed = 速さ
move-of = { $number } / { $all }手
sound = 効果音
present = 全画面表示
stop-presenting = 全画面をやめる

holds-its-distance = { $pit }番の穴は「ぴったり」。{ $stones }で、大穴（ゴール）まで{ $steps }。
sowing-pit = { $pit }番の穴の石をまいています。
one-by-one = 1歩ごとに1個ずつ入れます。
taking-back = { $pit }番の穴に石を戻しています。
in-the-store = 最後の石が大穴に入りました。
all-stored = 1ターンで、{ $stones }が全部入りました！
only-stone-stored = 1ターンで、石1個が入りました！
only-row = この数で全部入る並びは、これだけです。
no-stones = 石がないので、まくものがありません。
choose-a-count = 上で石の数を選んでください。

winning-board-of = { $board }の勝ちパターン
row-of = { $board }の並び
after-moves = { $title }（{ $moves }後）
in-mid-move = { $title }（{ $number }手目の途中）
row-goes-on = 穴の列は左へ続きます。
pits-in-all = 全部で{ $pits }です。
