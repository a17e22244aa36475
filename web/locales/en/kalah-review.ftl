### A game’s review: what each move cost, and why.

review = Review
close-review = Close the review
try-it-again = Try it again
next-mistake = Next mistake
previous-mistake = Previous mistake
graph-name = Who was ahead at each move. The list of moves has the same.

# $who (String) - “You”, “Computer” or “Near side”
is-ahead = { $who } ahead

# $result (String) - who won
# $margin (String) - a number
result-by = { $result } by { $margin }

reviewing = Reviewing the game…
not-judged = This move has no verdict.
too-deep-to-prove = Nothing is proved this early in the game.
review-was-stopped = The review was stopped.
review-failed = The review failed before it was finished.

## The verdict on a move.

# $whose (String) - “This move”
lost-the-game = { $whose } lost the game.

# $whose (String) - “This move”
seems-to-have-lost = { $whose } seems to have lost the game.

# $whose (String) - “This move”
turned-the-game = { $whose } turned the game.

# $whose (String) - “This move”
# $cost (String) - “4 stones” or “about 4 stones”
cost-the-most = { $whose } cost the most: { $cost }.

# $whose (String) - “This move”
# $cost (String) - “4 stones” or “about 4 stones”
move-cost = { $whose } cost { $cost }.

# $whose (String) - “This move”
threw-away-a-win = { $whose } threw away a win.

# $who (String) - “You”, “Computer” or “Near side”
# $pit (String) - a pit’s number
lost-nothing = { $who } sowed pit { $pit }, and lost nothing.

# $who (String) - “You”, “Computer” or “Near side”
# $pit (String) - a pit’s number
looks-sound = { $who } sowed pit { $pit }, which looks sound.

# $amount (String) - a number, perhaps with its noun
roughly = about { $amount }

## What else is said with it.

# $pit (String) - a pit’s number
was-better = Pit { $pit } was better.

# $who (String) - “You”, “Computer” or “Near side”
won-flawlessly = { $who } won without a mistake.

# $who (String) - “You”, “Computer” or “Near side”
won-with-none-found = { $who } won, with no mistake found.

no-turning-point = No one move decided this game.
none-proved-to-decide = No deciding mistake was found.
step-through = Tap the graph to see any move.

## Try it again.

# $pit (String) - a pit’s number
find-better = Find a better move than pit { $pit }.

# $who (String) - “You”, “Computer” or “Near side”
which-is-best = { $who } to move. Which pit is best?

# $pit (String) - a pit’s number
try-is-right = Yes: pit { $pit } loses nothing.

# $pit (String) - a pit’s number
try-looks-right = Yes: pit { $pit } looks sound.

# $pit (String) - a pit’s number
# $cost (String) - “4 stones” or “about 4 stones”
try-costs = No: pit { $pit } costs { $cost }.

# $pit (String) - a pit’s number
try-loses = No: pit { $pit } throws away the win.

# $line (String) - “pits 4 → 1”
answered-by = They answer with { $line }.

# $pit (String) - a pit’s number
try-unjudged = Pit { $pit } has no verdict yet.

## The summary under the graph.

# $who (String) - “You”, “Computer” or “Near side”
made-none = { $who }: no mistakes.

# $who (String) - “You”, “Computer” or “Near side”
none-found = { $who }: no mistake found.

# $who (String) - “You”, “Computer” or “Near side”
# $mistakes (String) - “2 mistakes”
made-mistakes = { $who }: { $mistakes }.

# $mistakes (String) - “2 mistakes”
# $cost (String) - “4 stones” or “about 4 stones”
mistakes-costing = { $mistakes }, costing { $cost }

# $proved (String) - a number
# $all (String) - how many there are in all
proved-so-far = { $proved } of { $all } moves proved.

all-proved = Every verdict is proved.
dotted-is-estimate = The dotted part is an estimate.
shaded-is-unknown = The grey part is not known.

# $entry (String) - “Move 3: pit 5”
# $cost (String) - “−4”
entry-costing = { $entry } ({ $cost }), a mistake

## Other messages take these as $whose.

move-by-you = This move
move-by-computer = The computer’s move
move-by-friend = Your friend’s move

# A tag in the list of moves. Keep it very short.
win-thrown-away = −win

# $plural (Number) - chooses the form for the count
# $count (String) - a number
mistake-count =
    { $plural ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }

# $plural (Number) - chooses the form for the count
# $count (String) - a number
stones-lost =
    { $plural ->
        [one] { $count } stone
       *[other] { $count } stones
    }

# $pit (String) - the number of a pit
may-be-better = Pit { $pit } may be a little better, but it is too close to call.

# $pit (String) - the number of a pit
try-checking = Checking pit { $pit }…

# $pit (String) - the number of a pit
try-too-close = Pit { $pit } is too close to call.

another-may-be-better = Another pit may be better. An estimate.

looking-for-turning-point = Looking for the move that decided it.
loss-is-estimate = Its cost is an estimate.

# Why a move is taken to have lost the game.
# $mover (String) - who made the move: “near” is the reader
always-behind =
    { $mover ->
        [near] From here on you were always behind.
       *[far] From here on they were always behind.
    }

# $number (String) - a move’s number
deeper-points-to = A deeper search points to move { $number }.

deeper-knows-more = A deeper search knows more about this.
take-offer = See it
