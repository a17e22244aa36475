### What the solver has found, and how sure it is. Keep “proved” and “estimated” apart.

analyse = Analyse
best-turn = Best turn
show-me = Show me
every-pit = Every pit
stop-search = Stop
search-again = Search on
searching = Searching…
search-stopped = The search was stopped.
more-about-position = More about this position

# $pit (String) - a pit’s number
pit-wins = Pit { $pit } wins.

# $pit (String) - a pit’s number
# $margin (String) - “4” or “about 4”
pit-wins-by = Pit { $pit } wins by { $margin }.

# $pit (String) - a pit’s number
pit-draws = Pit { $pit } draws.

# $pit (String) - a pit’s number
pit-looks-level = Pit { $pit } looks level.

# $pit (String) - a pit’s number
pit-loses = Even pit { $pit } loses.

# $pit (String) - a pit’s number
# $margin (String) - “4” or “about 4”
pit-loses-by = Pit { $pit } is best, but loses by { $margin }.

wins-outright = This turn wins outright.

# $stored (String) - a number
# $all (String) - how many there are in all
ends-with-stored = It ends with { $stored } of { $all } stored.

nothing-proved = No win is proved for either side.
is-proved = Proved.
is-estimate = An estimate.

## How far the search has come.

reached-the-end = The search reached the end of the game.

# $turns (String) - a number
looked-ahead = Looked { $turns } turns ahead.

looked-at-this-turn = Looked at this turn alone.

# $turns (String) - a number
compared-so-far = Turns compared so far: { $turns }.

# $turns (String) - a number
compared-all = All possible turns were compared: { $turns }.

none-wins-outright = No turn wins outright.
shows-a-guess = Show me plays a guess.
going-deeper = Still searching…
valuing-the-rest = Valuing the other pits…

# $moves (String) - “4 moves”
# $stored (String) - a number
turn-of = { $moves }, { $stored } stored

## More about the position.

# $moves (String) - “4 moves”
# $turn (String) - “pits 4 → 1”
longest-is = Longest chain: { $moves } into a store, by { $turn }.

no-extra-turn = No move earns an extra turn.

# $stones (String) - “3 stones”
# $turn (String) - “pits 4 → 1”
greedy-is = Most stored: { $stones }, by { $turn }.

# $stones (String) - “3 stones”
longest-is-greedy = That turn also stores the most: { $stones }.

# $turn (String) - “pits 4 → 1”
wins-at-once = The row clears in this turn, by { $turn }.

# $margin (String) - a number
greed-costs = That would cost { $margin } in the final margin.

# $margin (String) - a number
greed-may-cost = That would cost about { $margin } in the final margin.

greed-loses = That would turn a win into a loss.
greed-is-close = So far that looks almost as good.

# $turns (String) - a number
first-turns-only = Only the first { $turns } turns were compared.

margins-key = The number by a pit is how far ahead (+) or behind (−) its player ends, with best play. ≈ marks an estimate.
results-key = A pit is marked once it is proved to win or to lose.

# $margin (String) - a number
start-is-solved = This start has been solved elsewhere. As published, the first player wins by { $margin }.

# $board (String) - “17 stones”
your-row-wins = Your row is the winning board of { $board }: it clears in one turn.

# $who (String) - “You”, “Computer” or “Near side”
# $board (String) - “17 stones”
their-row-wins = { $who }’s row is the winning board of { $board }: it clears in one turn.

# $own (String) - a number
# $other (String) - a number
clearing-ends = That would end the game { $own } to { $other }, as the other side keeps its row.

aim-shortest-so-far = Shortest so far
aim-most-so-far = Most so far
aim-shortest = Shortest win
aim-most = Most stones

# $plural (Number) - chooses the form for the count
# $numbers (String) - a list of numbers
pits-in-turn =
    { $plural ->
        [one] pit { $numbers }
       *[other] pits { $numbers }
    }

# A button, once a search has stopped by itself.
go-deeper = Go deeper

search-at-limit = The search has stopped for now.

# Under the board of a saved picture.
# $line (String) - the pits in order, as in “pits 5 → 6 → 3”
best-turn-is = Best turn: { $line }.
