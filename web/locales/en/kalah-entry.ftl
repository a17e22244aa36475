### Entering a position on the board, or from pasted text.

# Above the board.
# $stones (String) - “48 stones”
setting-up = Set up: { $stones }

# $pit (String) - a pit’s number
ask-your-pit = How many in your pit { $pit }?

# $pit (String) - a pit’s number
ask-their-pit = How many in their pit { $pit }?

ask-your-store = How many in your store?
ask-their-store = How many in their store?

# $tens (String) - 10, 20, 30…
ask-ones = { $tens }, and how many more?

# $limit (String) - a number
too-many-in-all = A board holds at most { $limit } stones.

ask-mover = Whose move is it?
tap-to-correct = Tap any count to correct it.

# $total (String) - a number
usual-total = Check: a usual game has { $total } stones.

ask-paste = Paste a board, or a game’s moves.
keypad = Keypad
key-back = Back one
whose-move = Whose move
my-move = My move
their-move = Their move
best-move = Best move
leave-set-up = Done
paste-instead = Paste instead
keypad-instead = Use the keypad
copy-moves = Copy moves

## Pasted text.

paste-example = Their row over yours, or moves such as C F B
which-reading = Which is yours? Your row is the lower one.
is-it-this = Is this it? Your row is the lower one.

# A screen reader’s name for a board to choose.
# $near (String) - counts from left to right
# $own (String) - a number
# $far (String) - counts from left to right
# $other (String) - a number
reading-board = Your row { $near }, store { $own }. Their row { $far }, store { $other }.

# $moves (String) - “12 moves”
# $numbering (String) - one of the next five
reading-game = { $moves }, { $numbering }

# $first (String) - 0, 1 or A
numbered-from-store = counting from { $first } beside each store

# $first (String) - 0, 1 or A
numbered-towards-store = counting from { $first } on each player’s left

# $first (String) - 0, 1 or A
numbered-left-to-right = counting both rows from { $first } on your left

# $first (String) - 0, 1 or A
numbered-round = counting from { $first } round the board

# $first (String) - 0, 1 or A
numbered-round-with-store = counting from { $first } round the board, stores too

## Each of these follows a field’s name and a colon.

no-numbers = no counts or moves were found.

# $word (String) - as it was written
not-a-count = “{ $word }” is not a count of stones.

# $count (String) - a number
found-in-a-line = this is not two rows. Numbers found: { $count }.

# $counts (String) - a list of numbers
found-by-line = this is not two rows. Numbers found, line by line: { $counts }.

# $numbering (String) - “counting from 1 beside each store”
# $number (String) - the number of the move
# $written (String) - the move, as it was written
# $reason (String) - “pit 3 is empty”
fails-as-moves = As moves, it gets farthest { $numbering }. Move { $number }, “{ $written }”, cannot be made: { $reason }.

not-movers-pit = the player to move has no such pit
