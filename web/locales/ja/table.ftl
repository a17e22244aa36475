### The notes on these messages are in ../en/table.ftl.

stones-in-table = 個の石の並び
table-name = 勝ちパターンの一覧（1行に1つ）
stones-by-pit = 石の数＼穴
bands = くり返し
no-bands = 表示しない
nearest = 手前の{ $pits }
first-pit-repeats = いちばん手前の穴は、石2個ごとにくり返します
pits-repeat = 手前の{ $pits }は、石{ $period }個ごとにくり返します
rows-repeat = { $claim }。{ $from }〜{ $to }は1〜{ $len }と同じです。
row-repeats = { $claim }。{ $row }は1と同じです。
legend-tint = 色が濃いほど「ぴったり」に近い穴
legend-play = 次にまく穴
legend-opens = 新しい穴を初めて使う行（A002491）
only-nearest = 表示しているのは手前の{ $limit }個の穴で、盤面はこの先も続きます。
save-rows = 行の保存と印刷
print = 印刷
handout = 石{ $from }個から{ $to }個までの勝ちパターン
handout-pits = { $from }〜{ $to }番の穴
print-limit = 印刷されるのは、この範囲の最初の{ $rows }行です。
legend-bands = 緑と紫は、手前の穴がひと回りするごとに入れ替わります
