### The terms beside a board.

panel = This board in the OEIS

# $board (String) - “17 stones”
open-board = The board of { $board }

# $row (String) - a number
# $from (String) - the first
# $to (String) - the last
row-and-pits = row { $row }, pits { $from }…{ $to }

working = Working…
# $pit (String) - a pit’s number
read-as-digits = Read the stones in each pit, from pit { $pit } down to pit 1, as one number. Beside it are the boards with fewer stones, and with more.
# $pit (String) - a pit’s number
read-far-first = Each pit gives one term: its stones. Start at pit { $pit }, and go towards the store. Then the next board follows.
# $pit (String) - a pit’s number
read-store-first = Each pit gives one term: its stones. Start beside the store, and go out to pit { $pit }. Then the next board follows.
# $pit (String) - a pit’s number
# $stones (String) - “12 stones”
read-fewest = This board’s farthest stones are in pit { $pit }. The smallest board that reaches so far, and clears, has { $stones }.
# $pit (String) - a pit’s number
read-next-pit = Pit { $pit } is the nearest ready pit, so it is sown next. The terms to its left are the moves that follow.
# $pit (String) - a pit’s number
fewest-for-pit = Fewest stones to reach pit { $pit }
read-empty = The board is empty now. To the right are the terms of the smallest boards.
