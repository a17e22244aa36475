### The two animations of how A002491 is made.

how-it-is-made = How it is made
term-to-make = Term k
staircase = A staircase of the totals so far, with one stair over each pit
board-being-filled = The board, filling from its far end

# $k (String) - the number of a pit or a term
start-from = Start from { $k }, and keep rounding up.

lines-are-multiples = The lines over each pit are the multiples of its number.

# $pit (String) - a pit’s number
first-stair = Start with { $pit }.

# $from (String) - the first
# $total (String) - a number
# $pit (String) - a pit’s number
round-up = { $from } rounds up to { $total }, a multiple of { $pit }.

# $total (String) - a number
# $pit (String) - a pit’s number
already-multiple = { $total } is already a multiple of { $pit }.

# $pit (String) - a pit’s number
# $stones (String) - “3 stones”
pit-gets = Pit { $pit } gets { $stones }.

# $pit (String) - a pit’s number
pit-stays-empty = Pit { $pit } stays empty.

# $k (String) - the number of a pit or a term
# $total (String) - a number
term-is = Term { $k } is { $total }.

# $k (String) - the number of a pit or a term
fewest-to-reach = This is the smallest winning board that reaches pit { $k }.

sieve-key = Each number opens its board.

# $last (String) - a number
counts-to = Here are the counts from 1 to { $last }.

sieve-rule = Each round keeps the first one left as a term, and strikes out others.

# $round (String) - a pit’s number
# $term (String) - a number
round-keeps = Round { $round } keeps { $term }.

# $ordinal (String) - “3rd”
# $pit (String) - a pit’s number
round-strikes = It strikes every { $ordinal } count left after that: the boards played from pit { $pit }.

# $pit (String) - a pit’s number
round-strikes-none = No other board here is played from pit { $pit }.

terms-are-left = Only the terms are left.
each-opens-a-pit = Each is the first count to be played from its pit.

# $board (String) - “17 stones”
# $round (String) - a pit’s number
kept-in = { $board }: term { $round }

# $board (String) - “17 stones”
# $round (String) - a pit’s number
struck-in = { $board }: struck out in round { $round }

method-rounding = Rounding up
method-sieve = The sieve
