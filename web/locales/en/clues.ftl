### Finding the winning boards that fit a row with hidden pits.

clues = The clues
clues-answer = Boards that fit the clues
clues-help = Type ? to hide a pit, and … at the far end if the board may go on.
misplaced-ellipsis = “…” belongs at the far end of the row: first, or last with Store first.

# $limit (String) - the limit, as a number
too-many-open-pits = with “…”, clues can cover only the nearest { $limit } pits.

unreadable-clues = this cannot be read as clues.

## The answer: a heading, and then its reason.

one-fits = One winning board fits

# $count (String) - a number
many-fit = { $count } winning boards fit

endless-fit = Endlessly many winning boards fit
all-fit = Every winning board fits
none-fits = No winning board fits

# $pits (String) - “6 pits”
within-pits = The row has only { $pits }, so no larger count can fit.

# $period (String) - “3 stones”
# $count (String) - a number
fits-repeat = They repeat every { $period }, and each repeat has { $count }.

the-least = The smallest are:

# $pit (String) - a pit’s number
clue-overfull = Pit { $pit } never holds more than { $pit }: its last stone would run past the store.

# $near (String) - a pit’s number
# $far (String) - a pit’s number
# $stones (String) - “3 stones”
# $divisor (String) - a number
# $next (String) - a number
clue-sum = Pits { $near } to { $far } hold { $stones }, but must hold a multiple of { $divisor }. The stones from pit { $near } on are always a multiple of { $near }, and those from pit { $next } on a multiple of { $next }.

# $given (String) - given-length or given-both, or “pits 2, 5”
# $pit (String) - a pit’s number
# $possible (String) - a number, or one-of
clue-ruled-out = Given only { $given }, pit { $pit } must hold { $possible }. Any pit and those beyond it add up to a multiple of its number.

# $pits (String) - “6 pits”
given-length = a row of { $pits }

# $pits (String) - “pits 2, 5”
# $length (String) - given-length
given-both = { $pits } in { $length }

# $others (String) - a list of numbers
# $last (String) - a number
one-of = { $others } or { $last }
