### The notes on these messages are in ../en/sequences.ftl.

sequence-list = 数列を選ぶ
in-the-oeis = OEISで{ $name }を見る
terms = 第{ $from }項〜第{ $to }項
terms-lead = 項を選ぶと、その盤面が開きます。
one-line = カンマ区切り
previous-page = 前のページ
next-page = 次のページ
b-file-start = このb-fileは、そのままではOEISに登録できません。第{ $first }項から始める必要があります。
b-file-width = このb-fileは{ $limit }文字を超える行があるため、そのままではOEISに登録できません。

proved = 証明済み
observed = 観察のみ
sources = 出典
limits = 上限
oeis-entry = OEISの{ $name }（項の番号もこれに合わせています）。
index-limits = 第{ $first }項から第{ $last }項まで。一度に扱えるのは{ $terms }項、{ $megabytes } MB、計算時間およそ1分までです。
search-limits = 探索は k = { $limit }まで。項として並ぶのは、それより前の k をこのページですべて調べ終えたものだけです。

search-title = 小さな間隔を探す
search-lead = ひとつ手前の穴から石4個以内で開く穴 k を、CPUのすべてのコアで探します。進み具合と結果はリンクに残ります。
search-from = 探索の開始
search-to = 探索の終了
search = 探す
search-on = 続きを探す
search-takes = 所要時間は{ $time }です。
search-goes-on = 「探す」を押すと続きから再開します。
searching-to = k = { $k }まで探しています。
time-left = 残りは{ $time }です。
found-between = k = { $from }から{ $to }まで調べて、2か4の間隔が{ $finds }件見つかりました。
finds-lead = 新しい順です。どれも2つの盤面を最後まで計算して確かめてあります。リンクは k − 1番と k 番の穴が開く盤面です。
gap-at = k = { $k }、間隔{ $gap }
listed-in = { $name }に掲載
beyond-report = { $name }が報告している探索範囲（{ $k }まで）の外
listed-so-far = k = { $k }まで調べて、{ $count }項が見つかっています。項を選ぶと、その盤面が開きます。
terms-missing = この範囲の残りの項には、最大で k = { $k }までの探索が必要です。
terms-end-at = 一覧とダウンロードは第{ $count }項までです。続きは k = { $k }から探してください。
no-terms-from = 保存もコピーもしていません。{ $name }は k = { $k }までに{ $count }項しかなく、この範囲は第{ $from }項からです。
a-moment = 1〜2秒
about-seconds = 約{ $count }秒
about-minutes = 約{ $count }分
about-hours = 約{ $count }時間

knuths-array = 配列
array-grid = 配列の数の表
array-number = 数
array-row = 行
array-column = 列
number-at = { $number }は第{ $row }行、第{ $column }列にあります（0から数えると ({ $i }, { $j })）。
first-row-is = 第1行：A002491
first-column-is = 第1列：ヨセフスのふるい、A000960
zero-in-array = 配列の数は1から始まります。
beyond-array = 上限の{ $lines }行・{ $lines }列の外にあります。{ $number }までの数なら必ず見つかります。

tab-boards = 盤面
tab-pits = 穴
tab-moves = 手順
tab-gaps = 間隔
tab-array = 配列

group-pits = 穴と石の数
group-array = クヌースの配列
