### The words above and below the board of a game.

exploring = Trying a line
following = Following

has-empty-row = A row is empty.
both-need-stones = Each row needs a stone.
text-was-refused = Your text is not on the board yet.

finding-a-hint = Looking for a good pit…

# $pit (String) - a pit’s number
try-pit = Try pit { $pit }.

computer-failed = The computer’s search failed.
search-failed = The search failed before it was finished.
you-lost = You lost

# $who (String) - “You”, “Computer” or “Near side”
player-won = { $who } won
