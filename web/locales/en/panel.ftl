### The terms beside a board.

panel = This board in the OEIS

# $board (String) - “17 stones”
open-board = The board of { $board }

# $row (String) - a number
# $from (String) - the first
# $to (String) - the last
row-and-pits = row { $row }, pits { $from }…{ $to }

working = Working…
