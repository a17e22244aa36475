### The notes on these messages are in ../en/counts.ftl.

counted-stones = 石{ $count }個
counted-pits = 穴{ $count }個
counted-moves = { $count }手
counted-steps = { $count }歩
listed-pits = { $numbers }番の穴
nth = { $count }番目

between-sentences = { "" }
between-items = 、
