### Try, where the reader chooses the pits.

# Stands just after the field that holds the count of stones.
# $plural (Number) - chooses the form for the count
stones-to-clear =
    { $plural ->
        [one] stone to clear
       *[other] stones to clear
    }

# Stands just after the field that holds the count of stones.
# $plural (Number) - chooses the form for the count
stones-in-your-row =
    { $plural ->
        [one] stone in your row
       *[other] stones in your row
    }

undo = Undo
restart = Restart
hint = Hint
show-answer = Show answer

# $number (String) - a number
go-back-to = Go back to move { $number }

# $board (String) - “17 stones”
try-next = Next: { $board }

## The sentence under the board.

goal-clear = Get every stone into the store in one turn.
goal-chain = How many moves in a row can you make?
rule-of-turn = Choose a pit to sow. If its last stone lands in the store, you go again.

# $stored (String) - a number
# $left (String) - a number
tally = Go again: { $stored } stored, and { $left } left in the pits.

hint-reason = It is the nearest ready pit. Sowing a farther one first would spoil it.
none-ready = No pit is ready.
any-move-ends = None holds as many stones as its steps to the store, so any move ends the turn.
already-lost = This row can no longer be cleared.

# $stored (String) - “3 stones”
turn-over = The turn is over: { $stored } stored.

turn-over-with-none = The turn is over: nothing stored.

# $pit (String) - a pit’s number
stopped-short = The last stone stopped short, in pit { $pit }.

# $stones (String) - “3 stones”
ran-past = { $stones } ran past.

# $pit (String) - a pit’s number
# $number (String) - a number
lost-at = Sowing pit { $pit } on move { $number } lost the game.

# $pit (String) - a pit’s number
# $number (String) - a number
shortened-at = Sowing pit { $pit } on move { $number } cut the chain short.

# $pit (String) - a pit’s number
overfilled = It put one stone too many in pit { $pit }.

# $better (String) - a pit’s number
was-not-ready = The one to sow was pit { $better }.

no-longer-chain = This row cannot be cleared, and no chain is longer than yours.

# $stones (String) - “3 stones”
# $pit (String) - a pit’s number
would-lap = On a real Kalah board, the { $stones } of pit { $pit } would go right round and end in your store, for another move.

## Typing a row of one’s own.

own-row = Your own row
board = Board
store-first = Store first
edit-pits = Edit pit by pit
add-pit = Add a pit
remove-pit = Remove a pit
row-help = Type or paste the stones in each pit, such as 6,4,2,3,1,1.

# $pit (String) - a pit’s number
more-in = More in pit { $pit }

# $pit (String) - a pit’s number
fewer-in = Fewer in pit { $pit }

wins-reversed = Typed from the other end? Read that way, this row is a winning board.
reverse-it = Reverse the row
wins-by-digit = This is one pit. With a pit for each digit, it is a winning board.
wins-without-store = The number at one end may be the store. Without it, the pits make a winning board.
may-be-kalah-row = These seven numbers may be a Kalah row and its store. A store is not one of the pits.
wins-without-total = The number at one end may be the total. Without it, the pits make a winning board.
find-chain = Find its longest chain

answer = Answer

# $board (String) - “17 stones”
it-clears = This row clears: it is the winning board of { $board }.

it-does-not-clear = This row cannot be cleared in one turn.

# $moves (String) - “4 moves”
# $stored (String) - “3 stones”
longest-chain = Its longest chain is { $moves }, and stores { $stored }. The pits to sow:

no-chain = No pit is ready, so there is no extra turn.

# $pits (String) - “pits 2, 5”
stuck-overfull = That leaves too many stones in { $pits }, and an overfull pit never becomes ready.

# $pits (String) - “pits 2, 5”
stuck-short = There are too few in { $pits }, and no farther pit can add more.

one-last-stone = A last move from an overfull pit stores one more, and ends the turn.
watch-chain = Watch the chain
