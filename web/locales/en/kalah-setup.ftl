### Setting up a position, and what can be wrong with one.

set-up = Set up
pits-a-side = Pits a side
both-rows = Rows

# $near (String) - a number
# $far (String) - a number
stores-were-kept = The stores still hold { $near } (yours) and { $far } (theirs).

empty-the-stores = Empty the stores
play-the-computer = Play the computer
reverse-far-row = Reverse their row
swap-sides = Swap sides
near-row-to-try = Open your row in Try
row-to-kalah = Play it in Kalah
rows-to-kalah = Open both in Kalah

## Each of these follows a field’s name and a colon.

# $near (String) - a number
# $far (String) - a number
unequal-rows = the rows are unequal: the near one has { $near } and the far one { $far }. They need the same number of pits.

# $least (String) - a number
# $most (String) - a number
# $pits (String) - a number of pits
pits-outside = a row in Kalah has { $least } to { $most } pits, not { $pits }. The store is not one of them.

# $limit (String) - the limit, as a number
over-kalah-stones = this is over Kalah’s limit of { $limit } stones in all.

not-two-stores = this must be two counts: the near store and the far one.

## Each of these completes impossible-move, in errors.ftl.

game-had-ended = the game is over

# $pit (String) - a pit’s number
has-no-pit = there is no pit { $pit }

store-near = Near store
store-far = Far store

