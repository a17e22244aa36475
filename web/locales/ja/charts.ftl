### The notes on these messages are in ../en/charts.ftl.

plot-help = グラフに触れるか矢印キーを押すと、正確な値が出ます。
profile-help = ドラッグで移動します。拡大・縮小はピンチか、クリックしてからホイールで。
still-plotting = 計算中です。{ $percent }%まで描きました。
measuring = 盤面の長さを計算中…
not-measured = 盤面の長さを計算中です。終わりしだい、この穴へ移動します。
empty-pit = 空
full-pit = 満杯

whole-board = 盤面の全体図
whole-board-of = { $board }・{ $pits }の全体図
pit-axis = 穴の番号（大穴から数えて）
drawn-part = 上の盤面の範囲 →
zoom-in = 拡大
zoom-out = 縮小
zoom-whole = 全体を表示
go-to-pit = 穴の番号へ移動
profile-summary = { $from }番から{ $to }番の穴です。石の数はのこぎりの歯のように増減し、穴の番号を超えません。
pits-holding = { $from }〜{ $to }番の穴：石{ $least }〜{ $most }個

index-axis = 項の番号
term-axis = 項の値
plot-title = { $name }　第{ $from }項〜第{ $to }項
plot-summary = この範囲の最小の項は{ $least }、最大の項は{ $most }です。
heat-title = { $name }　石{ $from }〜{ $to }個の盤面
heat-summary = 1行が1つの盤面で、手前の{ $pits }を表示しています。色が濃いほど満杯に近い穴です。
heat-reading = { $board }の盤面、{ $pit }番の穴：{ $stones }
no-share = なし
whole-share = 全部
totals-summary = 1行が1つの盤面で、手前の{ $pits }を表示しています。色が濃いほど、その穴から奥にある石の割合が大きくなります。
totals-reading = { $board }の盤面、{ $pit }番の穴から奥：{ $stones }

every-k = { $from }から{ $to }までのすべての k です。
sample-of-k = { $from }から{ $to }までの k を、軸に沿って{ $points }個に間引いています。
ratio-title = A002491：k² / a(k) はπに近づく
ratio-summary = 比は1から始まり、3.14159…に落ち着きます。
error-title = A002491：k²/π との誤差（k = { $from }〜{ $to }）
error-summary = 線はこれらの点の、そこまでの最小と最大で、最後は{ $least }と{ $most }です。
band-observed = この尺度で誤差が一定の幅に収まることは、観察されているだけで証明はされていません。
band-proved = この尺度で誤差が一定の幅に収まることは、エルデシュとジャボチンスキーが証明しました。
greatest-so-far = ここまでの最大
least-so-far = ここまでの最小
divide-by = 割る数
wide-span = 1から10⁹まで
download-points = 点をダウンロード
log-axis = k（対数目盛）
