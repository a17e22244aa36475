### The notes on these messages are in ../en/panel.ftl.

panel = この盤面に対応するOEISの数列
open-board = { $board }の盤面
row-and-pits = 第{ $row }行、{ $from }…{ $to }番の穴
working = 計算中…
read-as-digits = { $pit }番の穴から1番の穴まで、石の数をつなげて読みます。左右は、石が少ない盤面と多い盤面です。
read-far-first = 穴ひとつの石の数が、項ひとつです。{ $pit }番の穴から大穴に向かって読み、次の盤面に続きます。
read-store-first = 穴ひとつの石の数が、項ひとつです。大穴のとなりから{ $pit }番の穴まで読み、次の盤面に続きます。
read-fewest = この盤面は{ $pit }番の穴まで使います。そこまで届く勝ちパターンで、いちばん小さいのは{ $stones }です。
read-next-pit = 大穴にいちばん近い「ぴったり」の穴は{ $pit }番なので、次にまきます。左に並ぶ項が、そのあとの手順です。
fewest-for-pit = { $pit }番の穴を初めて使う石の数
read-empty = いま盤面は空です。右には、小さい盤面から順に項が並びます。
