### What went wrong, and what is allowed. Most of these follow a field’s name and a colon, so
### English starts them in lower case.

# $label (String) - a field’s name
# $problem (String) - what is wrong
about-field = { $label }: { $problem }

is-empty = this is empty. Type a number.

# $limit (String) - the limit, as a number
too-long = this is over the limit of { $limit } characters.

not-a-number = this is not a number.
negative = this is negative.

# $least (String) - a number
least = The least is { $least }.

many-cells = this is several cells. Paste just one number.
not-whole = this is not a whole number.
misplaced = this is not a whole number, or a separator is misplaced.

# $small (String) - the number as a decimal
# $large (String) - the number as thousands
ambiguous = this is ambiguous: { $small } or { $large }? Type it without the point.

# $limit (String) - the limit, as a number
over-limit = this is over the limit of { $limit }.

# $pits (String) - a number of pits
no-such-pit = this board has pits 1 to { $pits }.

# $board (String) - “17 stones”
at-limit = { $board } is the limit: there is no room for another.

# $limit (String) - the limit, as a number
too-large-to-try = Try has a limit of { $limit } stones, but Watch can show any count.

# $board (String) - “17 stones”
watch-instead = Watch { $board }

## A row that was typed or pasted.

row-is-empty = this is empty. Type the stones in each pit, such as 642311.

# $ordinal (String) - “3rd”
# $problem (String) - what is wrong
in-entry = in the { $ordinal } entry, { $problem }

# $ordinal (String) - “3rd”
# $entry (String) - the entry, as it was given
# $problem (String) - what is wrong
in-quoted-entry = in the { $ordinal } entry, “{ $entry }”, { $problem }

# $problem (String) - what is wrong
in-total = before the colon, { $problem }

# $ordinal (String) - “3rd”
blank-cell = the { $ordinal } cell is blank. Is it an empty pit?

may-hold-store = the number at one end may be the store. Which row did you mean?
may-hold-total = the number at one end may be the total. Which row did you mean?
two-rows = there are two rows. Which did you mean?

# $rows (String) - a number
many-rows = there are { $rows } rows. Paste just one.

# $pit (String) - a number
pit-out-of-place = pit { $pit } is named twice, or a nearer pit is missing.

not-a-row = this cannot be read as a row.

# $row (String) - “[3, 1, 1]”
use-row = Use { $row }

# $actual (String) - “3 stones”
# $stated (String) - a number
wrong-total = the row holds { $actual }, not { $stated }.

# $limit (String) - the limit, as a number
too-many-pits = the row is over the limit of { $limit } pits.

# $limit (String) - the limit, as a number
too-many-stones = the row is over the limit of { $limit } stones.

## A range of terms or rows.

# $first (String) - a number
# $last (String) - a number
outside = the first index is { $first }, and the last is { $last }.

# $from (String) - the first
# $to (String) - the last
reversed = the range { $from } to { $to } is reversed. To must be at least From.

# $limit (String) - the limit, as a number
too-many = this is over the limit of { $limit } in one range.

# $limit (String) - the limit, as a number
too-big = this could pass the limit of { $limit } MB.

too-slow = this is over the limit of about a minute’s work.

# $from (String) - the first
# $to (String) - the last
would-fit = { $from } to { $to } would fit.

## A link.

# $name (String) - a parameter’s name
# $value (String) - what the link gives for it
# $problem (String) - what is wrong
in-link = In the link, “{ $name }={ $value }”: { $problem }

# $choices (String) - a list of allowed values
not-one-of = this is unknown. The choices are { $choices }.

# $least (String) - a number
# $most (String) - a number
not-between = this must be from { $least } to { $most }.

row-without-commas = this is too many stones for one pit. In a link, commas separate the pits.

# $k (String) - the number of a pit or a term
not-a-find = { $k } is no small gap in the range that was searched, so the search starts again.

repeated = this is given twice, so the first value is used.

# $number (String) - a number
# $reason (String) - “pit 3 is empty”
impossible-move = move { $number } is impossible, since { $reason }. The game opens just before it.

## Each of these completes impossible-move.

# $pit (String) - a pit’s number
pit-is-empty = pit { $pit } is empty

turn-had-ended = the turn is over
names-no-pit = it names no pit
