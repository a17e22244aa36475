### The view Sequences. What each sequence means is in catalogue.ftl.

sequence-list = Choose a sequence

# $name (String) - a sequence’s A-number
in-the-oeis = { $name } in the OEIS

# $from (String) - the first
# $to (String) - the last
terms = Terms { $from } to { $to }

terms-lead = Each term opens its board.
one-line = As one line
previous-page = Previous page
next-page = Next page

# $first (String) - a number
b-file-start = The OEIS would not take this b-file as it is: it must start at index { $first }.

# $limit (String) - the limit, as a number
b-file-width = The OEIS would not take this b-file as it is: it has lines of over { $limit } characters.

proved = Proved
observed = Only observed
sources = Sources
limits = Limits

# $name (String) - a sequence’s A-number
oeis-entry = The OEIS entry { $name }, whose indices are used here.

# $first (String) - a number
# $last (String) - a number
# $terms (String) - a number
# $megabytes (String) - a number
index-limits = Indices { $first } to { $last }. One range can have { $terms } terms, { $megabytes } MB and about a minute’s work.

# $limit (String) - the limit, as a number
search-limits = A search can reach k = { $limit }. A term is listed once every k before it has been searched in this page.

## The search for small gaps. A gap is the stones between one pit opening and the next.

search-title = Search for small gaps
search-lead = Finds each pit k that opens at most 4 stones after the one before, using all the processor’s cores. The link keeps the progress and the finds.
search-from = Search from
search-to = Search to
search = Search
search-on = Search on

# $time (String) - “about 5 minutes”
search-takes = It will take { $time }.

search-goes-on = Search goes on from there.

# $k (String) - the number of a pit or a term
searching-to = Searching to k = { $k }.

# $time (String) - “about 5 minutes”
time-left = Time left: { $time }.

# $from (String) - the first
# $to (String) - the last
# $finds (String) - a number
found-between = Searched from k = { $from } to { $to }. Gaps of 2 or 4 found: { $finds }.

finds-lead = Latest first. Each links to the boards that open pits k − 1 and k, and is confirmed by working both out in full.

# $k (String) - the number of a pit or a term
# $gap (String) - a number
gap-at = k = { $k }, gap { $gap }

# $name (String) - a sequence’s A-number
listed-in = Listed in { $name }

# $k (String) - the number of a pit or a term
# $name (String) - a sequence’s A-number
beyond-report = Beyond the search to { $k } that { $name } reports

# $k (String) - the number of a pit or a term
# $count (String) - a number
listed-so-far = Searched as far as k = { $k }. Terms found: { $count }. Each opens its board.

# $k (String) - the number of a pit or a term
terms-missing = The rest of this range needs a search, up to k = { $k } at most.

# $count (String) - a number
# $k (String) - the number of a pit or a term
terms-end-at = The list and its downloads end at term { $count }. For more, search from k = { $k }.

# $name (String) - a sequence’s A-number
# $count (String) - a number
# $k (String) - the number of a pit or a term
# $from (String) - the first
no-terms-from = Nothing was saved or copied: { $name } has only { $count } terms up to k = { $k }, and this range starts at term { $from }.

# This and the next three complete search-takes and time-left.
a-moment = a second or two

# $count (String) - a number
about-seconds = about { $count } seconds

# $count (String) - a number
about-minutes = about { $count } minutes

# $count (String) - a number
about-hours = about { $count } hours

## Knuth’s array.

knuths-array = The array
array-grid = The numbers of the array
array-number = Number
array-row = Row
array-column = Column

# $number (String) - a number
# $row (String) - a number
# $column (String) - a number
# $i (String) - a number
# $j (String) - a number
number-at = { $number } is in row { $row }, column { $column }: at ({ $i }, { $j }), if counted from 0.

first-row-is = First row: A002491
first-column-is = First column: the Flavius sieve, A000960

# This and the next follow a field’s name and a colon.
zero-in-array = the array starts at 1.

# $lines (String) - a number
# $number (String) - a number
beyond-array = this lies beyond the limit of { $lines } rows and columns. Every number up to { $number } is within it.

## The groups of sequences, as tabs. All five must share a phone’s width.

tab-boards = Boards
tab-pits = Pits
tab-moves = Moves
tab-gaps = Gaps
tab-array = Array

## Longer names for two of the groups.

group-pits = When a new pit opens
group-array = Knuth’s array
