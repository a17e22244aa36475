### The printed card of rules, for a child of seven.

card-for-the-table = A card to keep beside the board
print-card = Print the card
show-card = Show the card

# $rules (String) - the name of the rules
card-title = How to play mancala: { $rules }

card-start = Set up
how-to-start = Two players take turns. Put 4 stones in each pit. The near row and the store on your right are yours. A pit’s number is how far it is from its store.
card-habits = Three tips
habits-win = Use the first that fits. They beat someone who picks at random more than nine games in ten.
card-rows = Winning boards
card-lap = In the last row, sow pit 1 first. It goes right round, and leaves the row of 17.

# $stones (String) - a number of stones
card-total = { $stones } in all

card-pit = Pit
before-the-move = Before the move
after-the-move = After the move

# $near (String) - its counts
# $far (String) - its counts
rows-of = Your row: { $near }. Their row: { $far }.

## The rules, one point at a time.

card-sow = On your turn, take all the stones from one of your pits. Drop them one by one, going round to the right. That is sowing.
card-sow-skipping = On your turn, take all the stones from one of your pits. Drop them one by one, going round to the right, but skip their store. That is sowing.
card-again = If the last stone lands in your store, go again.
card-their-store = Their store gets a stone too. If it is the last one, go again.
card-capture = If it lands in an empty pit of yours with stones facing it, capture it and them.
card-capture-alone = Even if nothing faces it, that stone goes to your store.
card-lift = If it lands among stones, in either row, lift them all and sow on. An empty pit ends your turn.
card-empty-row = The first to empty their row wins. The stores do not count.
card-count = When a row is empty, each side stores what is left in its own. The fuller store wins.

card-rows-empty-row = Keep sowing the nearest pit that holds its own number, and you win. Look for these on their side too.
card-rows-most-stones = Keep sowing the nearest pit that holds its own number, and you store them all. That ends the game, so count first.
