### What happens on two rows in a lesson, for a child of seven.

play-on-a-board = Play on a real board
review-the-game = Review
take-back = Undo
go-again-badge = Again!

# $pit (String) - a pit’s number
you-sow = You sow pit { $pit }.

# $pit (String) - a pit’s number
they-sow = They sow their pit { $pit }.

you-are-to-move = Your turn.
only-one-pit = Only one of your pits has stones.
they-are-to-move = Now it is their turn.
you-go-again = You go again!
they-go-again = They go again.

# $stones (String) - “3 stones”
you-capture = You capture { $stones }!

# $stones (String) - “3 stones”
they-capture = They capture { $stones }.

a-row-is-empty = A row is empty, so the game is over.
rest-is-kept = Each side keeps the stones in its own row.
not-your-pit = That pit is theirs.
yours-are-near = Yours are in the near row.

# $pit (String) - a pit’s number
nothing-in-pit = Pit { $pit } is empty.

pick-one-with-stones = Choose a pit with stones in it.

again-but-wrong = Close! There is a better pit.

# $pit (String) - a pit’s number
ends-in-yours = The last stone fell in your pit { $pit }.

ends-in-theirs = The last stone fell in their row.
ends-the-game = That ends the game, and you do not win.
they-emptied = They emptied their row, and won.

you-won = You win!
they-won = They win this time.
nobody-won = It is a draw.
you-emptied-first = You emptied your row first.
they-emptied-first = They emptied their row first.

# $near (String) - a number
# $far (String) - a number
stones-each = You have { $near }, and they have { $far }.

try-with-rings = Play again, and a ring will show you each tip.
follow-the-ring = Follow the ring. It is the pit that fits the tips.
ready-for-a-board = You are ready for a real board. Take the card with you!
get-the-card = Get the card
other-rules = Learn other rules:

## Each habit has three lines: the tip on the card, the coach’s word when it applies, and the
## coach’s word after it was missed.

habit-empty-row = If you can empty your row, do it.
habit-empty-row-applies = You can empty your row now!
habit-empty-row-missed = You could have won last time.
habit-spoil = If they could empty theirs, give them a stone that stops it.
habit-spoil-applies = Look out: they could empty their row. Stop them!
habit-spoil-missed = Your last move did not stop them.
habit-farthest = At other times, sow the pit farthest from your store.
habit-farthest-applies = Now try the pit farthest from your store.
habit-farthest-missed = Last time, you did not sow your farthest pit.
habit-ready-pit = Sow the nearest ready pit: one that holds its own number.
habit-ready-pit-applies = There is a ready pit. Can you see it?
habit-ready-pit-missed = Last time, you passed over the nearest ready pit.
habit-capture = If no pit is ready, make the biggest capture.
habit-capture-applies = You can capture now!
habit-capture-missed = Last time, you missed your biggest capture.
habit-nearest = At other times, sow the pit nearest your store.
habit-nearest-applies = Now try the pit nearest your store.
habit-nearest-missed = Last time, you did not sow your nearest pit.
habit-end-in-store = If no pit is ready, count ahead for one that still ends in your store.
habit-end-in-store-applies = A pit can end in your store. Count ahead!
habit-end-in-store-missed = Last time, you could have ended in your store.
habit-store-most = At other times, sow the pit that stores the most.
habit-store-most-applies = Which pit stores the most?
habit-store-most-missed = Last time, another pit stored more.
