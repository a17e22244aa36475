### The puzzles on one row, and their hints.

# $kind (String) - the kind of puzzle
# $level (String) - a number
level-of = { $kind } #{ $level }

play-it = Play it
skip-to-end = Skip to the end

# $pit (String) - a pit’s number
pit-covered = Pit { $pit }: covered

# $stones (String) - “3 stones”
lay-out = Lay out { $stones } so that they clear.

how-to-lay = Tap a pit to put a stone in, and − to take one out.
fill-covered = What lies under each question mark?
how-to-fill = Tap a covered pit to put a stone in, and − to take one out or leave it empty.
which-stone = Which stone is in the wrong pit?
how-to-put-right = Tap its pit, and then the pit where it belongs.

# $stones (String) - “3 stones”
to-place = { $stones } still to place.

all-placed = Every stone is placed.
will-it-clear = Will it clear? Play it and see.

# $pit (String) - a pit’s number
lifted-from = A stone from pit { $pit }. Where does it belong?

where-to = Tap that pit, or this one again to put it back.

# $stones (String) - “3 stones”
solved = Solved: { $stones } in one turn!

stuck-with-none = No pit is ready, so this row cannot start.

# $stored (String) - “3 stones”
stuck-after = Stuck, with { $stored } in the store.

# $pits (String) - “pits 2, 5”
left-overfull = There are too many left in { $pits }.

# $pits (String) - “pits 2, 5”
left-short = There are too few left in { $pits }.

## Hints: a question, and then its reason.

# $pit (String) - a pit’s number
# $left (String) - a number
hint-outwards = Pit { $pit } and those beyond share { $left }. How many stay in pit { $pit }?

# $each (String) - a number
why-outwards = Each move from farther out carries { $each } stones away from there, so those pits need a multiple of { $each }. The remainder stays here.

# $needed (String) - a number
why-all-stay = A pit farther out would need at least { $needed } to be ready, and there are not so many.

# $pit (String) - a pit’s number
# $beyond (String) - a number
hint-inwards = Beyond pit { $pit } the stones add up to { $beyond }. Top that up to a multiple of { $pit }.

# $pit (String) - a pit’s number
why-inwards = Each move from pit { $pit } or beyond carries { $pit } stones out of those pits, and none may be left.

# $pit (String) - a pit’s number
# $beyond (String) - a number
hint-either = Beyond pit { $pit } the stones add up to { $beyond }, so it holds 0 or { $pit }.

why-either = Any pit and those beyond it must add up to a multiple of its number. Test both on the nearer pits.
nothing-to-change = There is nothing left to change.

puzzle-lay = Lay it out
puzzle-hidden = Hidden pits
puzzle-stray = One stone out of place
puzzle-best = Find the best turn

puzzle-intro-lay = Make a winning board from the stones in the store.
puzzle-intro-hidden = Only one winning board fits.
puzzle-intro-stray = Move a single stone, and this row will clear.
puzzle-intro-best = Kalah, captures and all: the fuller store wins.
