### The notes on these messages are in ../en/animation.ftl.

save-animation = アニメーションを保存
animation-options = アニメーションの設定
moves-to-animate = 手順
animation-speed = アニメーションの速さ
nothing-to-animate = アニメーションにする手が、まだありません。
lasts-at-most = アニメーションは{ $seconds }秒までです。
takes-at-most = アニメーションの大きさは{ $megabytes } MBまでです。
try-faster = この速さでは、1手も収まりません。
save-range = { $from }〜{ $to }手目を保存
save-one-move = { $number }手目を保存

at-move = { $title }（{ $number }手目）
building-up = { $board }の勝ちパターンを作る
sow-ready = { $pit }番の穴をまきます（{ $stones }、大穴まで{ $steps }）。
fill-nearest = いちばん近い空の穴（{ $pit }番）を埋めます。
built-up = { $board }の勝ちパターンができました。
proved-turn = { $rules }：最善の手順
estimated-turn = { $rules }：見つかった最善の手順（推定）
winning-turn = { $rules }：勝ちを決める手順

clip-all = すべての手
clip-up-to-here = 最初からここまで
clip-from-here = ここから最後まで
clip-next-move = 次の1手
clip-last-move = 直前の1手
clip-turn = 1ターン
clip-longest-chain = 最長の連鎖

pace-slow = ゆっくり
pace-normal = ふつう
pace-fast = 速い
gif-of-moves = { $moves }、{ $seconds }秒のGIFです。
gif-of-range = { $from }〜{ $to }手目、{ $seconds }秒のGIFです。
save-for-x = X用に保存
x-advises = Xの目安（{ $frames }コマまで）に合わせて、コマ数を減らします。
