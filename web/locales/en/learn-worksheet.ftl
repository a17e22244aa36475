### The printed worksheets, and their answers.

print-worksheet = Print a worksheet
worksheet-title = Solitaire mancala: clear the board in one turn
pupils-name = Name
worksheet-rules = Lift all the stones of one pit, and drop one at each step towards the store. If the last one lands in the store, go again; if not, your turn is over. A row is a winning board if one turn puts every stone in the store.
fill-the-table = Use counters to find the winning board of each number of stones
worksheet-answers = Answers
table-answer = To find the next row, fill the empty pit nearest the store with one new stone and one from each pit between. To clear a row, always sow the nearest pit that holds its own number.
write-hidden = This is a winning board. Fill in the empty boxes.
draw-stray = Move one stone so that the row clears. Show it with an arrow.

why-sheet-title = Three questions: why?
why-sheet-answers = Answers to the three questions
ring-the-row = Here is every row of three stones in three pits, with the store on the right. Ring those that clear.
explain-unique = After a move, how can you tell which pit was sown? Why does that leave one winning board for each number?

# $board (String) - “17 stones”
divide-on-paper = Lay out { $board }. Each pit keeps the remainder, and the rest go on to the next. Then play your board.

explain-remainders = Why must the stones beyond pit 2 be a multiple of 3? Why does adding 12 leave pits 1 to 3 the same?

## Headings of the rows of a table to fill in.

pit-row = Pit
stones-left-row = Stones left
divide-by-row = Divide by
remainder-row = Remainder
why-pi = Why π?

# $board (String) - “102 stones in 17 pits”
ramps-on-paper = This is the winning board of { $board }. Its ramps fall by 2, 4, 6, … stones a pit, so each takes 1/2, 1/4, 1/6, … of the pits that are left. Fill in the table.

## Headings of the rows of the table of ramps.

ramp-row = Ramp, M
leaves-row = It leaves
product-row = Product so far, P
really-left-row = Pits really left
explain-pi = Ramp M ends near pit number pits × P, and M times that number squared is about the stones. What is pits² ÷ stones, and where is it heading?
pi-on-paper = It is about 1 ÷ (M × P²), the last line of the table. That is Wallis's product (1656), which tends to π. The first two answers are proofs. This one is a sketch, since it rounds; Erdős and Jabotinsky proved it in 1958.
