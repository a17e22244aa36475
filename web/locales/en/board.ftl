### The board, and the controls that every view with a board shares.

stones = Stones
pits = Pits
one-fewer = One fewer
one-more = One more
presets = Try a count

## Names of the board and its hollows, mostly for a screen reader.

board-name = The row and its store
two-rows-name = Two rows and their stores

# $hollow (String) - the name of a pit or a store
on-near-side = Near side, { $hollow }

# $hollow (String) - the name of a pit or a store
on-far-side = Far side, { $hollow }

store = store

# Labels the space beyond the store, where stones that overshoot lie.
past = past

# $pit (String) - a pit’s number
pit-label = pit { $pit }

# $pit (String) - a pit’s number
# $stones (String) - “3 stones”
pit-holding = Pit { $pit }: { $stones }

# $stones (String) - “3 stones”
store-holding = Store: { $stones }

store-endless = Store: an endless supply

# $stones (String) - “3 stones”
past-holding = Past the store: { $stones }

# Stands for the pits that a long board leaves out.
gap = Pits not drawn

## Each of these is added to the end of a pit’s name, for a screen reader.

is-ready = , ready
is-sown-next = , ready, and sown next
would-be-overfilled = , would get one stone too many
is-target = , the nearest empty pit
starts-best-turn = , starts the best turn
is-hinted-pit = , a good pit
is-mistaken-pit = , a mistake
is-dangerous-pit = , watch out

# $value (String) - “+4” or “win”
is-worth = , worth { $value }, proved

# $value (String) - “+4” or “win”
may-be-worth = , worth about { $value }, estimated

## Labels on the board. They have room for about six letters.

tag-win = win
tag-draw = draw
tag-loss = loss

# $numbers (String) - a list of numbers
in-path = , move { $numbers } of the turn

# $stones (String) - “3 stones”
hand-holding = In hand: { $stones }

# A badge over the store, after a move that earns another.
again = Again!

# $chain (String) - a number
again-times = Again! ×{ $chain }

cleared-badge = Cleared!

## The buttons that play and step the board.

# Starts the animation.
play = Play

pause = Pause

# Goes to the start.
first = First

# Goes to the end.
last = Last

next-move = Next move
previous-move = Previous move
next-stone = Next stone
previous-stone = Previous stone
timeline = Timeline
speed = Speed

# $number (String) - a number
# $all (String) - how many there are in all
move-of = Move { $number } of { $all }

sound = Sound

# A verb: fills the screen for a class.
present = Present

stop-presenting = Leave full screen

## The sentence under the board.

# $pit (String) - a pit’s number
# $stones (String) - “3 stones”
# $steps (String) - “3 steps”
holds-its-distance = Pit { $pit } is ready: { $stones }, { $steps } from the store.

# $pit (String) - a pit’s number
sowing-pit = Sowing pit { $pit }.

one-by-one = One stone falls at each step.

# $pit (String) - a pit’s number
taking-back = Taking back the move from pit { $pit }.

in-the-store = The last stone is in the store.

# $stones (String) - “3 stones”
all-stored = All { $stones } stored in one turn!

only-stone-stored = 1 stone stored in one turn!
only-row = No other arrangement of these stones can.
no-stones = No stones, so nothing to sow.
choose-a-count = Choose a count above.

## The title and the note on a saved picture.

# $board (String) - “17 stones”
winning-board-of = The winning board of { $board }

# $board (String) - “17 stones”
row-of = A row of { $board }

# $title (String) - the rest of the title
# $moves (String) - “4 moves”
after-moves = { $title }, after { $moves }

# $title (String) - the rest of the title
# $number (String) - a number
in-mid-move = { $title }, in the middle of move { $number }

row-goes-on = The row goes on to the left.

# $pits (String) - “6 pits”
pits-in-all = It has { $pits } in all.
