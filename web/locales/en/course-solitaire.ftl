### The course The one-turn clear, for a newcomer. No word is used before a lesson has shown what
### it means, so keep the order in which pit, store, sow, ready, clear and winning board appear.
###
### A lesson has a title, an intro above its board, and a link onward for when it is finished.
### Each of its questions has these parts. Keep them short, since they share a phone with the board.
###   ask     the question, as a headline
###   how     under it, how to go about it
###   answer  the headline once it is done
###   point   under that, what to remember

course-solitaire-title = The one-turn clear

## ?view=learn&lesson=sowing

lesson-sowing-title = Sowing
lesson-sowing-intro = The six small hollows are pits. The big one on the right is your store, and you want stones in it.
lesson-sowing-onward = Watch a whole game being sown

first-sowing-ask = Tap the pit with the stones.
first-sowing-how = Where will they go?
first-sowing-answer = That is called sowing.
# A step is one hop from a pit to the next.
first-sowing-point = You lift all of a pit's stones, and drop one at each step towards the store.

## ?view=learn&lesson=again

lesson-again-title = The extra turn
lesson-again-intro = Sowing one pit usually ends your turn. But something good happens if the last stone lands in the store.
lesson-again-onward = Look for extra turns on a real game's first row

reach-the-store-ask = Which pit's last stone will land in the store?
reach-the-store-how = Count the steps, then tap it.
reach-the-store-answer = 3 stones, 3 steps: you go again!
reach-the-store-point = A last stone in the store earns an extra turn. We call such a pit ready.

find-the-ready-pit-ask = Only one of these pits is ready. Which?
find-the-ready-pit-how = A pit's number is its steps to the store.
find-the-ready-pit-answer = 4 stones in pit 4. Again!
find-the-ready-pit-point = A pit is ready when it holds exactly its own number.

## ?view=learn&lesson=order

lesson-order-title = Order matters
lesson-order-intro = Both of these pits are ready. Only one order gets all three stones into the store.
lesson-order-onward = Try the next row, of 4 stones

clear-three-ask = Which goes first? Tap it.
clear-three-how = Then keep going.
clear-three-answer = All three, in one turn: the row is cleared!
clear-three-point = Pit 1 went first, which made room for the stone from pit 2. Now you know the whole game.

## ?view=learn&lesson=nearest

lesson-nearest-title = Which pit?
lesson-nearest-intro = With more stones there are more choices. One simple rule makes every one of them for you.
lesson-nearest-onward = Try the rule on 11 stones

clear-five-ask = Clear all 5 stones.
clear-five-how = When two pits are ready, which should go first?
clear-five-answer = Always sow the ready pit nearest the store.
clear-five-point = A farther one would drop a stone into it, and spoil it.

clear-nine-ask = Now clear 9.
clear-nine-how = Three pits are ready at once.
clear-nine-answer = Nine in one turn!
clear-nine-point = A row that clears is a winning board. Each number of stones has exactly one.

## ?view=learn&lesson=seventeen

lesson-seventeen-title = The most in six pits
lesson-seventeen-intro = A real mancala board has six pits on your side. More stones need more pits, so there is a limit.
lesson-seventeen-onward = Watch all 17, move by move

most-in-six-pits-ask = What is the most that six pits can clear?
most-in-six-pits-how = Take a guess.
most-in-six-pits-answer = 17 stones, and here they are.
most-in-six-pits-point = One more would need a seventh pit.

clear-seventeen-ask = Clear all 17.
clear-seventeen-how = You know the rule. Take your time.
clear-seventeen-answer = 17 stones in a single turn!
clear-seventeen-point = No row of six pits clears more. In a real game, look out for the small winning boards.

## ?view=learn&lesson=backwards

lesson-backwards-title = Building backwards
lesson-backwards-intro = To find a winning board, run a move backwards: a pit takes one stone from the store and one from each pit on the way.
lesson-backwards-onward = Go on building

grow-to-four-ask = Bring the store’s stone back into the row.
grow-to-four-how = Tap the pit that will collect it, and end up ready.
# “The board of 4” is the winning board that has 4 stones.
grow-to-four-answer = Pit 3 is ready: this is the board of 4.
grow-to-four-point = Sow it, and you are back at 3, which you know how to clear.

# 5 stones, and then 6.
grow-to-six-ask = Go on to 5, and then to 6.
grow-to-six-how = Which pit is filled each time?
grow-to-six-answer = Always fill the nearest empty pit.
grow-to-six-point = No other pit works, which is why each count has only one winning board.

## ?view=learn&lesson=digits

lesson-digits-title = Boards as digits
lesson-digits-intro = Write down what each pit holds, from left to right, and a board becomes a few digits.
lesson-digits-onward = See the repeats in the table

write-five-ask = Which digits are the board of 5?
write-five-how = Leave out the empty pits on the left.
write-five-answer = 3, 1, 1: five stones in three digits.
# A line of the list of boards beside it.
write-five-point = Tap any line to see its board.

# The columns list the boards of 1 to 5 stones, and of 13 to 17.
write-seventeen-ask = Compare the two columns. What is 17?
write-seventeen-how = Look at the last three digits.
write-seventeen-answer = 17 ends just as 5 does.
write-seventeen-point = The three nearest pits repeat after every 12 stones, for ever.

## ?view=learn&lesson=opening

lesson-opening-title = A seventh pit
lesson-opening-intro = Six pits stop at 17 stones. Suppose that the board could be as long as you like.
lesson-opening-onward = Watch 117 stones clear

grow-to-eighteen-ask = Which pit turns 17 stones into 18?
grow-to-eighteen-how = You are building backwards again.
grow-to-eighteen-answer = At 18 stones, a seventh pit opens.
grow-to-eighteen-point = None of the six was empty, so the nearest empty pit was a new one.

# A pit opens when a winning board first uses it. The counts are of stones, and are listed beside
# it.
eighth-pit-ask = Pits opened at these counts. When will pit 8?
eighth-pit-how = Take a guess.
eighth-pit-answer = At 22: sooner than you might think.
eighth-pit-point = The gaps grow, but unevenly. Next come 30, 34 and 42.

most-in-eighteen-pits-ask = Six pits clear 17. What is the most for 18 pits?
most-in-eighteen-pits-how = That is three times as many pits.
most-in-eighteen-pits-answer = 117 stones, in one turn!
# 18, 16 and 14 are the stones in the three farthest pits.
most-in-eighteen-pits-point = Three times the pits clear nearly seven times the stones. See the ramp: 18, 16, 14.

## ?view=learn&lesson=sequences

lesson-sequences-title = Three sequences
lesson-sequences-intro = A sequence is a list of numbers, its terms. The OEIS, an encyclopedia of them, lists our boards three ways.
lesson-sequences-onward = List as many terms as you like

# A028931 and the like name sequences in the OEIS, and stay as they are.
read-from-afar-ask = In A028931, each board is one term.
# 310 is the digits 3, 1 and 0, one for each pit.
read-from-afar-how = Take 310 apart: tap pits 3, 2 and 1.
read-from-afar-answer = The digits come apart into A028932.
read-from-afar-point = It has one term for each pit, board after board.

read-from-the-store-ask = What if you read from the other end?
read-from-the-store-how = Tap the three pits, starting beside the store.
read-from-the-store-answer = Each board turns round, into A028933.
read-from-the-store-point = Three sequences, and all of them are the game that you have been playing.

## ?view=learn&lesson=pi

lesson-pi-title = A hidden number
lesson-pi-intro = Take a board that has just opened a pit. Square its number of pits, and divide by its stones.
lesson-pi-onward = See it plotted, to a billion pits

# The answer to pits × pits ÷ stones.
slide-to-pi-ask = Where is the answer heading?
slide-to-pi-how = Slide all the way to a million pits.
slide-to-pi-answer = It is π, with not a circle in sight.
slide-to-pi-point = Erdős and Jabotinsky proved in 1958 that these numbers close in on it.
