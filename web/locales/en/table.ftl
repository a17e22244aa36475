### The table of winning boards.

# Stands just after the field that holds the count of stones.
# $plural (Number) - chooses the form for the count
stones-in-table =
    { $plural ->
        [one] stone
       *[other] stones
    }

table-name = Winning boards, one to a row

# The table’s corner: rows are stones, and columns are pits.
stones-by-pit = Stones \ pit

bands = Repetition
no-bands = Not shown

# $pits (String) - “6 pits”
nearest = Nearest { $pits }

first-pit-repeats = The nearest pit repeats every 2 stones

# $pits (String) - “6 pits”
# $period (String) - a number
pits-repeat = The nearest { $pits } repeat every { $period } stones

# $claim (String) - one of the two messages above
# $from (String) - the first
# $to (String) - the last
# $len (String) - a number
rows-repeat = { $claim }: { $from } to { $to } repeat 1 to { $len }.

# $claim (String) - one of the two messages above
# $row (String) - a number
row-repeats = { $claim }: { $row } repeats 1.

legend-tint = The stronger its colour, the nearer a pit is to ready
legend-play = The pit to sow next
legend-opens = The first row to reach a new pit (A002491)

# $limit (String) - the limit, as a number
only-nearest = These boards have more pits than the nearest { $limit } shown.

save-rows = Save or print rows
print = Print

# $from (String) - the first
# $to (String) - the last
handout = The winning boards of { $from } to { $to } stones

# $from (String) - a pit’s number
# $to (String) - a pit’s number
handout-pits = Pits { $from } to { $to }

# $rows (String) - a number
print-limit = A printout holds the first { $rows } rows of this range.
legend-bands = Green and violet take turns each time the nearest pits repeat
