### Watch, which clears a winning board.

# Stands just after the field that holds the count of stones.
# $plural (Number) - chooses the form for the count
stones-in-one-turn =
    { $plural ->
        [one] stone clears in one turn
       *[other] stones clear in one turn
    }

now-you-try = Now you try
the-moves = Move by move
save-moves = Save the moves

# $number (String) - a number
# $pit (String) - a pit’s number
move-entry = Move { $number }: pit { $pit }

# $title (String) - the rest of the title
# $from (String) - the first
# $to (String) - the last
moves-range = { $title }, moves { $from } to { $to }

stack-key = Stones left, then each pit from the far end. The marked pit is sown.

## The sentence under the board.

lands-in-store = The last stone lands in the store, so go again!
lands-last = That stone lands in the store, and you win.
go-again = Go again!

# $dropped (String) - a number
# $held (String) - “3 stones”
in-hand = { $dropped } dropped, and { $held } still in hand.

# $pit (String) - a pit’s number
pit-has-none = Pit { $pit } is empty.

nothing-to-sow = There is nothing to sow.

# $pit (String) - a pit’s number
# $stones (String) - a number of stones
# $steps (String) - “3 steps”
holds-too-few = Pit { $pit } holds { $stones }, but is { $steps } away.

# $pit (String) - a pit’s number
would-stop-in = Its last stone would stop in pit { $pit }, and end the turn.

# $pit (String) - a pit’s number
reaches-but-later = Pit { $pit } is ready too, but must wait.

# $pit (String) - a pit’s number
would-overfill = It would spoil pit { $pit }, with one stone too many.
# It stays under the board, on one line of a phone.
the-rule = Always sow the nearest ready pit first.
