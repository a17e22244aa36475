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
letters-key = Mは奥から数えた坂の数、Pはそれらが残す穴の割合（1/2×3/4×…）、fは穴の番号です。
in-short = まとめ
why-round = なぜふちが丸くなる？
edge-is-round = はじめのM個の長さを足すと2×M×Pです。M×P²はほとんど変わらないので、この和の2乗はMにほぼ比例します。つまり、横にx、縦にy進んだタイルの列番号はx²に、行番号はy²に比例します。色がつくのは2つの番号の和がM以下のとき、つまりx²＋y²が1辺の2乗以下のときです。三平方の定理により、これは円です。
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

why-link-unique = 勝ちパターンは、なぜひとつだけ？
why-link-remainders = 手前の穴は、なぜくり返す？
why-link-ramps = なぜ坂ができる？ なぜπになる？

recap-unique = クリアした空の盤面から、逆向きにたどります。直前にまいた穴は必ず「いちばん近い空の穴」なので、戻し方は毎回ちょうど1通りで、石は1個ずつ増えます。だから石1個にも、2個にも、その先の何個にも、並びはひとつずつです。
recap-remainders = 1番より奥の石は2個ずつ、2番より奥の石は3個ずつ、というように出ていきます。1個も残せないので、奥に置けるのは組になる分だけで、余りがその穴に残ります。それ以上置くと、大穴を通り過ぎてしまいます。12個は2でも3でも4でもわり切れるので、足しても手前の3つの穴は変わりません。
recap-ramps = まく回数が同じ穴は、まっすぐな坂になります。坂は穴ごとに2個、4個、6個、…ずつ下がるので、およそ盤面の1/2、残りの1/4、そのまた残りの1/6、…を占めます。
recap-circle = 坂は、穴の1/2×3/4×5/6×…を残します。これで、坂の位置が穴の数から決まります。同じ位置は、まく回数を使うと石の数からも決まります。2つを合わせると、「穴の数²÷石の数」はこの分数だけで表せます。それが円の面積を測る分数と同じなので、πに近づくのです。
