### The notes on these messages are in ../en/learn-why.ftl.

way-back = { $pit }番なら戻せます。まくと、元の並びになります。
second-way = ほかの戻し方はあるでしょうか？ 残りの穴も試しましょう。
not-just-sown = { $pit }番ではありません。石が入っていました。
sown-is-empty = まいた直後の穴は空のはずです。残りの穴も試しましょう。
beyond-gap = { $pit }番ではありません。{ $gap }番が空でした。
gap-would-fill = { $pit }番をまいたのなら、そこにも石が入ったはずです。残りの穴も試しましょう。
remainder-of = { $stones }÷{ $size }の余りは？
remainder-goes-in = 余りを{ $pit }番の穴に置き、残りは奥の穴へ回します。
count-loose = { $size }個の組にならない石を数えましょう。
not-that = { $choice }ではありません。
your-guess = あなたの予想は「{ $choice }」。

begin-dividing = 並べる
another-number = ほかの数で試す
row-clears = （クリアできる）
row-sticks = （クリアできない）
can-be-undone = { $pit }番：戻せる
cannot-be-undone = { $pit }番：戻せない
row-to-undo = まいた後の並び：
ways-to-lie = { $stones }を{ $pits }に入れる並びは{ $ways }通り。
behind-fence = さくの奥
before-fence = 手前
have-crossed = さくを越えた石：{ $stones }個
lie-behind = さくの奥：{ $pile }
lie-from = { $pit }番とその奥：{ $pile }
left-to-lay = まだ置いていないのは{ $stones }
times-sown-key = まく回数
sown-more = それ以上
pit-sown = { $pit }番をまいた回数：{ $times }
board-in-pits = { $board }、{ $pits }
ramps-summary = 穴ごとの棒グラフです。奥から順に、1回まく穴が{ $first }個、2回が{ $second }個、3回が{ $third }個あります。
ramps-covered = 坂{ $ramp }の上の部分です。その先はかくれています。
own-stones = はじめの石
given-stones = もらう石
gifts-summary = 坂1の、{ $pit }番までの穴です。はじめの石ともらう石を足すと、穴の番号になります。
starts-with = 高さは{ $stones }、大穴までの穴は{ $pits }個。
ramp-takes = 実際の坂{ $ramp }は、穴{ $left }個のうち{ $length }個。
really-ends = 実際に坂{ $ramp }が残す穴は{ $pit }個。
first-moves = { $board }の、はじめの{ $moves }でまく穴
really-sown = 実際に{ $pit }番をまくのは{ $times }回。
far-end-finds = 奥から：
store-finds = 大穴から：
pits-word = 穴の数
stones-word = 石の数
real-ratio = 実際の盤面：
coloured-area = 色のついた面積
square-side = 1辺
coloured-share = 色のついた割合
times-four = その4倍
quilt-summary = 正方形のひとつの角から、色のついたタイルの帯が{ $bands }本広がっています。

step-of = ステップ { $step } / { $steps }
in-short = まとめ
pi-credit = きちんとした証明は、エルデシュとジャボチンスキー（1958年）によるものです。分数の積はジョン・ウォリス（1656年）、円の図はヨハン・ヴェストルンド（2005年）によります。

outline-slope = 1本の坂
outline-saw-teeth = のこぎり
outline-jumble = ばらばら
outline-triangle = 三角形
outline-quarter-circle = 円の4分の1
outline-square = 正方形

measure-moves-made = まいた手数
measure-moves-undone = 戻した手数
measure-pit = 穴の番号
measure-ramps = 坂の数 M

rigour-experiment = 実験
rigour-experiment-meaning = このステップは、試した盤面でそうなることを見るだけで、証明ではありません。
rigour-proof = 証明
rigour-proof-meaning = このステップは証明の一部です。同じ理由が、どんな大きさの盤面でも正確に成り立ちます。
rigour-sketch = 概略
rigour-sketch-meaning = このステップは証明の概略です。およその値を使っていて、誤差が小さいことまでは示していません。
