### Build, which grows a winning board one stone at a time.

# Stands just after the field that holds the count of stones.
# $plural (Number) - chooses the form for the count
stones-built =
    { $plural ->
        [one] stone, added
       *[other] stones, added one by one
    }

add-stone = Add a stone
remove-stone = Remove a stone
watch-it-clear = Watch it clear
ask-first = Ask first
boards-so-far = The boards so far

## The sentence under the board.

which-pit-next = Which pit does the next stone fill?
pick-to-find-out = Pick one to find out.

# $pit (String) - a pit’s number
nearest-empty = The nearest empty pit is pit { $pit }.

# $pit (String) - a pit’s number
none-empty = No pit is empty, so pit { $pit } opens.

fill-first = It gets one stone from the store.

# $pit (String) - a pit’s number
fill = It gets { $pit }: one from the store, and one from each pit between.

# $pit (String) - a pit’s number
filling = Filling pit { $pit }.

sowing-backwards = This is a move, played backwards.
gives-one-back = That gives one stone back to the store.

# $pit (String) - a pit’s number
right-pit = Right: pit { $pit }. Now add a stone.

it-is-nearest-empty = It is the nearest empty pit, so each pit before it has a stone to give.

# $guess (String) - a pit’s number
# $pit (String) - a pit’s number
wrong-pit = Not pit { $guess }, but pit { $pit }.

must-be-empty = A pit that was just sown is empty, so only an empty one can be filled.

# $pit (String) - a pit’s number
none-to-give = Each pit on the way must give a stone, and pit { $pit } has none.

largest-board = This is the largest board there is room for.
