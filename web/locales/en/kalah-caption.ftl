### The words above and below the board of a game.

setting-up = Setting up
exploring = Trying a line
following = Following a game

copy-your-board = Copy your board with + and −.
a-tap-plays = A tap on a pit plays it.
game-is-kept = Undo brings your game back.
has-empty-row = A row is empty.
both-need-stones = Both rows need a stone for the game to go on.
text-was-refused = What you typed is not on the board.
correct-it-first = Correct it first, or press Escape to drop it.

finding-a-hint = Looking for a good pit…

# $pit (String) - a pit’s number
try-pit = Try pit { $pit }.

computer-failed = The computer’s search failed.
search-failed = The search failed before it was finished.
you-lost = You lost

# $who (String) - “You”, “Computer” or “Near side”
player-won = { $who } won
