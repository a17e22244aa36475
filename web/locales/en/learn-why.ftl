### The course Why: its replies, its controls, the words in its pictures, and each lesson in short.

# $pit (String) - a pit’s number
way-back = Pit { $pit } works: sowing it gives the row back.

second-way = Is there a second way? Try the other pits.

# $pit (String) - a pit’s number
not-just-sown = Not pit { $pit }: it had stones in it.

sown-is-empty = A pit that has just been sown is empty. Try the other pits.

# $pit (String) - a pit’s number
# $gap (String) - a pit’s number
beyond-gap = Not pit { $pit }: pit { $gap } was empty.

# $pit (String) - a pit’s number
gap-would-fill = Sowing pit { $pit } would have dropped a stone there. Try the other pits.

# $stones (String) - a number of stones
# $size (String) - a number
remainder-of = What is the remainder of { $stones } ÷ { $size }?

# $pit (String) - a pit’s number
remainder-goes-in = It stays in pit { $pit }. The rest go on to the farther pits.

# $size (String) - a number
count-loose = Count the stones that do not make a group of { $size }.

# $choice (String) - the answer that was chosen
not-that = Not { $choice }.

# $choice (String) - the answer that was chosen
your-guess = Your guess: { $choice }.

begin-dividing = Lay them out
another-number = Try another number

# This and the next are added to a row, for a screen reader.
row-clears = , clears

row-sticks = , gets stuck

# $pit (String) - a pit’s number
can-be-undone = Pit { $pit }: a way back

# $pit (String) - a pit’s number
cannot-be-undone = Pit { $pit }: no way back

row-to-undo = The row after the move:

# $stones (String) - “3 stones”
# $pits (String) - “6 pits”
# $ways (String) - a number
ways-to-lie = { $stones } can lie in { $pits } in { $ways } ways.

fence = fence

# $stones (String) - a number of stones
have-crossed = Stones over the fence: { $stones }

# $pile (String) - “7 = 2 × 3 + 1”
lie-behind = Behind the fence: { $pile }

# $pit (String) - a pit’s number
# $pile (String) - “7 = 2 × 3 + 1”
lie-from = Pit { $pit } and beyond: { $pile }

# $stones (String) - “3 stones”
left-to-lay = Still to lay out: { $stones }

times-sown-key = Times sown
sown-more = more

# $pit (String) - a pit’s number
# $times (String) - a number
pit-sown = Pit { $pit }, times sown: { $times }

# $board (String) - “17 stones”
# $pits (String) - “6 pits”
board-in-pits = { $board } in { $pits }

# $first (String) - a number
# $second (String) - a number
# $third (String) - a number
ramps-summary = A bar for each pit. From the far end, { $first } are sown once, { $second } twice and { $third } three times.

# $ramp (String) - a number
ramps-covered = The top of ramp { $ramp }. The rest of the board is covered.

own-stones = there at the start
given-stones = arrive
# $pit (String) - a number
cups-summary = Each pit’s sowings as cups, from the far end to pit { $pit }.

# $stones (String) - a number of stones
# $pits (String) - a number of pits
starts-with = Height: { $stones }. Pits to the store: { $pits }.

# $ramp (String) - a number
# $length (String) - a number
# $left (String) - a number
ramp-takes = Ramp { $ramp } really takes { $length } of { $left } pits.

# $ramp (String) - a number
# $pit (String) - a number
really-ends = Ramp { $ramp } really leaves { $pit } pits.

# $board (String) - “17 stones”
# $moves (String) - “4 moves”
first-moves = { $board }: the first { $moves }, by pit

# $pit (String) - a pit’s number
# $times (String) - a number
really-sown = Pit { $pit } is really sown { $times } times.

far-end-finds = From the far end
store-finds = From the store
lines-joined = Together
line-inverted = Upside down
line-sorted = Sorted
line-worked = That is
# This and the next five label the numbers in a line of working.
term-pits = pits
term-share = share left
term-pit = pit
term-stones = stones
term-ramp = ramp
term-times = sowings
# $ramp (String) - a number
ramp-named = ramp { $ramp }

real-ratio = A real board:
coloured-area = Coloured area
square-side = Side
coloured-share = Coloured share
times-four = Four times that
# $moved (String) - a number
sides-summary = The lengths of the first ramps, of which { $moved } lie along the sides of a square.
newest-band = The newest band:

# $bands (String) - a number
quilt-summary = A square with { $bands } bands of coloured tiles, spreading from one corner.

in-short = In short
read-it-all = Read it all
print-lesson = Print this lesson
answer-afresh = Answer again

## Shapes to choose between, on buttons.

outline-slope = One slope
outline-saw-teeth = Saw teeth
outline-jumble = A jumble
outline-triangle = Triangle
outline-quarter-circle = Quarter circle
outline-square = Square

## Names of sliders.

measure-moves-made = Moves made
measure-moves-undone = Moves undone
measure-pit = Pit
measure-ramps = Ramps
