### Plots, and the picture of a whole board.

plot-help = Point at it, or use the arrow keys, for exact values.
profile-help = Drag to move. To zoom, pinch, or click it and then scroll.

# $percent (String) - a number
still-plotting = Not complete yet: { $percent }% is plotted.

measuring = Measuring the board…

# Follows a field’s name and a colon.
not-measured = the board is still being measured. This pit comes next.

empty-pit = empty
full-pit = full

whole-board = The whole board

# $board (String) - “17 stones”
# $pits (String) - “6 pits”
whole-board-of = { $board } in { $pits }

pit-axis = Pit, counted from the store

# Points from the whole board to the part that is drawn with stones.
drawn-part = drawn as pits →

zoom-in = Zoom in
zoom-out = Zoom out
zoom-whole = Show all
go-to-pit = Go to pit

# $from (String) - the first
# $to (String) - the last
profile-summary = Pits { $from } to { $to }. The counts rise in ramps, and no pit holds more than its distance.

# $from (String) - the first
# $to (String) - the last
# $least (String) - a number
# $most (String) - a number
pits-holding = Pits { $from } to { $to }: from { $least } to { $most } stones

index-axis = Index
term-axis = Term

# $name (String) - a sequence’s A-number
# $from (String) - the first
# $to (String) - the last
plot-title = { $name }, terms { $from } to { $to }

# $least (String) - a number
# $most (String) - a number
plot-summary = The least term here is { $least }, and the greatest is { $most }.

# $name (String) - a sequence’s A-number
# $from (String) - the first
# $to (String) - the last
heat-title = { $name }, boards { $from } to { $to }

# $pits (String) - “6 pits”
heat-summary = One board to a row, showing the nearest { $pits }. A stronger tint is a fuller pit.

# $board (String) - “17 stones”
# $pit (String) - a pit’s number
# $stones (String) - “3 stones”
heat-reading = The board of { $board }, pit { $pit }: { $stones }

no-share = none
whole-share = all

# $pits (String) - “6 pits”
totals-summary = One board to a row, showing the nearest { $pits }. A stronger tint is a larger share of its stones, in that pit and beyond.

# $board (String) - “17 stones”
# $pit (String) - a pit’s number
# $stones (String) - “3 stones”
totals-reading = The board of { $board }, from pit { $pit } on: { $stones }

# $from (String) - the first
# $to (String) - the last
every-k = Every k from { $from } to { $to }.

# $points (String) - a number
# $from (String) - the first
# $to (String) - the last
sample-of-k = A sample of { $points } values of k from { $from } to { $to }, spread along the axis.

ratio-title = A002491: k² / a(k) closes in on π
ratio-summary = The ratio starts at 1 and settles on 3.14159…

# $from (String) - the first
# $to (String) - the last
error-title = A002491: the error of k²/π, k = { $from } to { $to }

# $least (String) - a decimal
# $most (String) - a decimal
error-summary = The lines are the running extremes of these points, and end at { $least } and { $most }.

band-observed = That the error stays in a band at this scale is observed, not proved.
band-proved = Erdős and Jabotinsky proved that the error stays in a band at this scale.
greatest-so-far = greatest so far
least-so-far = least so far
divide-by = Divide by
wide-span = From 1 to 10⁹
download-points = Download points
log-axis = k, on a log scale
