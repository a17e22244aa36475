### The notes on these messages are in ../en/panel.ftl.

panel = この盤面に対応するOEISの数列
open-board = { $board }の盤面
row-and-pits = 第{ $row }行、{ $from }…{ $to }番の穴
working = 計算中…
