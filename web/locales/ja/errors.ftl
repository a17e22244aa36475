### The notes on these messages are in ../en/errors.ftl.

about-field = { $label }：{ $problem }
is-empty = 空欄です。数を入力してください。
too-long = 上限の{ $limit }文字を超えています。
not-a-number = 数として読めません。
negative = 負の数は使えません。
least = { $least }以上にしてください。
many-cells = 複数のセルが貼り付けられました。数を1つだけ入力してください。
not-whole = 整数ではありません。
misplaced = 整数ではないか、桁区切りの位置が違います。
ambiguous = { $small }とも{ $large }とも読めます。ピリオドなしで入力してください。
over-limit = 上限の{ $limit }を超えています。
no-such-pit = この盤面の穴は1番から{ $pits }番までです。
at-limit = { $board }が上限です。これ以上は増やせません。
too-large-to-try = 「解く」の上限は石{ $limit }個です。「見る」なら、もっと多くても表示できます。
watch-instead = { $board }のクリアを見る

row-is-empty = 空欄です。642311のように、穴ごとの石の数を入力してください。
in-entry = { $ordinal }の値：{ $problem }
in-quoted-entry = { $ordinal }の値「{ $entry }」：{ $problem }
in-total = コロンの前の合計：{ $problem }
blank-cell = { $ordinal }のセルが空欄です。空の穴として読みますか？
may-hold-store = 端の数は大穴かもしれません。どちらの並びですか？
may-hold-total = 端の数は合計かもしれません。どちらの並びですか？
two-rows = 並びが2つあります。どちらを使いますか？
many-rows = 並びが{ $rows }行あります。1行だけ貼り付けてください。
pit-out-of-place = { $pit }番の穴が2回あるか、それより手前の穴が抜けています。
not-a-row = 並びとして読めません。
use-row = { $row }を使う
wrong-total = 並びの合計は{ $actual }で、{ $stated }個ではありません。
too-many-pits = 穴の数が上限の{ $limit }個を超えています。
too-many-stones = 石の数が上限の{ $limit }個を超えています。

outside = 指定できるのは{ $first }から{ $last }までです。
reversed = { $from }から{ $to }では範囲が逆です。終了は開始以上にしてください。
too-many = 一度に扱える上限の{ $limit }件を超えています。
too-big = 上限の{ $limit } MBを超えるおそれがあります。
too-slow = 計算時間が上限の約1分を超えます。
would-fit = { $from }から{ $to }までなら扱えます。

in-link = リンクの「{ $name }={ $value }」：{ $problem }
not-one-of = この値は使えません。使えるのは { $choices } です。
not-between = { $least }から{ $most }までの数にしてください。
row-without-commas = 1つの穴に入れるには多すぎます。リンクでは、穴をカンマで区切ります。
not-a-find = { $k }は探索済みの範囲にある小さな間隔ではないので、最初から探し直します。
repeated = 2回指定されているので、最初の値を使います。
impossible-move = { $reason }ため、{ $number }手目は進められません。直前の盤面を開きました。

pit-is-empty = { $pit }番の穴が空の
turn-had-ended = ターン終了後の
names-no-pit = 穴の番号として読めない
