### The course Why, for a reader of about fourteen. Keep the letters M, P and f, which are also in
### its drawings.
###
### A lesson has a title, an intro above its board, and a link onward for when it is finished.
### Each of its questions has these parts. Keep them short, since they share a phone with the board.
###   ask     the question, as a headline
###   how     under it, how to go about it
###   retry   what follows a wrong guess, or a prediction that the slider has yet to settle
###   answer  the headline once it is done
###   point   under that, what to remember

course-why-title = Why

## ?view=learn&lesson=unique

lesson-unique-title = Why only one row?
lesson-unique-intro = Sowing a pit drops its stones one by one towards the store, and the last must land there. A row clears if every stone gets in.
lesson-unique-onward = Undo more moves in Build

ten-rows-ask = Below is every row of three stones in three pits. Which ones clear?
ten-rows-how = Pick a row to see it played.
ten-rows-answer = Only one clears. All the others get stuck.
ten-rows-point = Is that luck? With more stones there are far too many rows to try, so we need a reason.

one-way-back-ask = A move has just left this row. Which pit was sown?
one-way-back-how = Tap a pit to take its stones back. Try all six: is there more than one way?
one-way-back-answer = There is one way back: the nearest empty pit.
one-way-back-point = A move empties its own pit, and drops a stone in every nearer one. So no other pit can have been sown.

rows-of-seventeen-ask = How many rows of 17 stones clear?
rows-of-seventeen-how = Every win ends on this empty board. Guess, and then we will walk back from it.
rows-of-seventeen-retry = Now slide to undo 17 moves. Each row is written with a digit for each pit. Is there ever a choice?
rows-of-seventeen-answer = One. So it is for any count, given enough pits.
rows-of-seventeen-point = Every win ends on the empty board. The way back from there never forks and never stops: there is always one nearest empty pit.

rows-of-eighteen-ask = How many rows of 18 stones clear, if there are only six pits?
rows-of-eighteen-how = Think about undoing one more move.
rows-of-eighteen-retry = The only way to 18 is back from this row of 17. Is any of its six pits empty?
rows-of-eighteen-answer = None: the eighteenth stone needs a seventh pit.
rows-of-eighteen-point = Pits 1 to 6 all held stones, so the nearest empty pit was pit 7.

# A link to this lesson, from where its question arises in other views.
lesson-unique-link = Why only one winning board?
# The whole argument, once the lesson is finished.
lesson-unique-recap = Play a win backwards, from the empty board. The pit just sown is always the nearest empty one, so each step back can be made in exactly one way, and adds one stone. That gives one row for 1 stone, one for 2, and so on for ever.

## ?view=learn&lesson=remainders

lesson-remainders-title = Why remainders?
lesson-remainders-intro = You can lay out any winning board without trying a move. All it takes is division.
lesson-remainders-onward = See the repeat in the Table

lay-out-your-own-ask = Choose a number of stones, up to 100.
lay-out-your-own-how = You will fill the pits one at a time, starting beside the store.
lay-out-your-own-answer = It clears, and all you did was divide.
lay-out-your-own-point = Divide by 2, then by 3, then by 4, and leave each remainder in a pit. But why does that work?

# The fence is a line drawn between two pits. “Behind” it is farther from the store.
over-the-fence-ask = If you sow pit 6, how many stones cross the fence?
over-the-fence-how = We have put a fence between pit 3 and pit 2.
over-the-fence-retry = Count those that landed in front of it, with the one in the store.
over-the-fence-answer = Always three: for pit 2, pit 1 and the store.
over-the-fence-point = Slide to sow another ready pit behind the fence. It makes no difference.

behind-the-fence-ask = This hidden row of 17 stones clears. How many lie behind the fence?
behind-the-fence-how = They can only leave three at a time.
behind-the-fence-retry = What is left over could never leave, so the row would not clear.
behind-the-fence-answer = 15, the only multiple of 3 on offer.
behind-the-fence-point = They leave in threes, and none may stay. So they must start as whole threes. Slide to watch them go.

before-the-fence-ask = Now 20 stones, with none in pit 1. How many go in pit 2?
before-the-fence-how = It holds at most 2, or it would overshoot the store. All the others go behind the fence.
before-the-fence-retry = Those behind must make whole threes, and pit 2 holds at most 2.
before-the-fence-answer = The pit keeps what cannot go behind the fence: the remainder.
before-the-fence-point = Slide the fence. Behind pit 3, stones leave in fours. Behind pit 4, they leave in fives.

repeat-after-ask = How many stones can you add, and leave the nearest three pits the same?
repeat-after-how = Each holds a remainder of what is left. Here 5 ÷ 2 leaves 1, 4 ÷ 3 leaves 1, and 3 ÷ 4 leaves 3.
repeat-after-retry = The added stones must make whole twos, whole threes and whole fours.
repeat-after-answer = 12, which divides by 2, by 3 and by 4.
repeat-after-point = So no remainder changes, and all 12 go farther out. That is why those pits repeat every 12 stones.

# A link to this lesson, from where its question arises in other views.
lesson-remainders-link = Why do the nearest pits repeat?
# The whole argument, once the lesson is finished.
lesson-remainders-recap = Stones leave the pits beyond pit 1 in twos, those beyond pit 2 in threes, and so on. None may stay, so only whole groups can go beyond a pit, and the pit itself keeps the remainder. It could not hold a group more, or it would overshoot the store. Adding 12 stones adds whole twos, threes and fours, so the nearest three pits do not change.

## ?view=learn&lesson=ramps

lesson-ramps-title = Why π? The ramps
lesson-ramps-intro = On a large winning board, pits × pits ÷ stones is nearly π. The reason is in the board's shape.
lesson-ramps-onward = Zoom into the ramps of a million stones

sown-once-ask = As these 17 stones clear, how many pits are sown only once?
sown-once-how = Guess, and then we will count.
sown-once-retry = Now slide to the end of the game. Under each pit is how often it has been sown.
sown-once-answer = Three: the farthest ones.
sown-once-point = The nearer the store, the more often a pit is sown. We will colour each pit by that count.

grow-to-a-million-ask = What shape will a million stones make?
grow-to-a-million-how = This is the same board of 17. Each pit is now a bar, as tall as its stones.
grow-to-a-million-retry = Now slide all the way to a million, and watch the colours.
# This is where the word for a ramp is introduced: a run of bars that falls in a straight line.
grow-to-a-million-answer = Saw teeth: a row of straight ramps.
grow-to-a-million-point = Each ramp has one colour. Ramp 1 is the pits that are sown once, ramp 2 is those sown twice, and so on.

fall-by-two-ask = Why is a ramp straight? Work out what pit 15 starts with.
fall-by-two-how = It is sown once, when it holds 15. By then, each of the three farther pits has dropped a stone in it.
fall-by-two-retry = With the three stones that are dropped in, it must come to exactly 15.
fall-by-two-answer = 12. Ramp 1 falls by 2 with every pit.
fall-by-two-point = The next pit needs one stone fewer, and has one more dropped in. So it starts with 2 fewer. Slide to check.

first-ramp-ask = What share of all the pits does ramp 1 take?
first-ramp-how = It starts as tall as the board is long, and falls by 2 a pit until it reaches zero.
first-ramp-retry = The dashed line is your guess. It has to follow the slope of the ramp.
first-ramp-answer = Half. Falling by 2, it reaches zero halfway.
first-ramp-point = The next pit gets too many for one sowing. It needs its number again for a second, so ramp 2 starts that tall.

second-ramp-ask = What share of the remaining pits does ramp 2 take?
second-ramp-how = These are sown twice. So each needs 2 fewer than the last, and has 2 more dropped in: the ramp falls by 4.
second-ramp-retry = It starts about as tall as the remaining pits are long, and falls by 4 a pit.
second-ramp-answer = A quarter. Falling by 4, it reaches zero a quarter of the way along.
second-ramp-point = Ramp 3 falls by 6, and ramp 4 by 8. In the next lesson, these numbers lead to π.

# A link to this lesson, from where its question arises in other views.
lesson-ramps-link = Why the ramps, and why π?
# The whole argument, once the lesson is finished.
lesson-ramps-recap = Pits that are sown equally often make a straight ramp. The ramps fall by 2, 4, 6, … stones a pit, so they take about 1/2 of the board, then 1/4 of what is left, then 1/6 of what is left after that.

## ?view=learn&lesson=circle

lesson-circle-title = Why π? The circle
lesson-circle-intro = Find the same pit from each end of the board, and π comes out.
lesson-circle-onward = See real boards close in on π

third-ramp-ask = Ramp 1 leaves 1/2 of the pits. Ramp 2 leaves 3/4 of those. What does ramp 3 leave?
third-ramp-how = It falls by 6 a pit.
third-ramp-retry = Falling by 6, it takes a sixth. What is left?
third-ramp-answer = 5/6, and the fractions fit the real board.
third-ramp-point = Call the product of M fractions P. Ramp M ends near pit f, where f is P times the number of pits. Slide to check.

moves-of-pit-two-ask = Now from the store. What share of all moves sow pit 2?
moves-of-pit-two-how = Pit 1 takes every second move. Among the rest, two farther moves fill pit 2, and the third sows it.
moves-of-pit-two-retry = It takes a third of a half. Count the 2s.
moves-of-pit-two-answer = 1 in 2 × 3. A third remain, and pit 3 takes a quarter: 1 in 3 × 4.
moves-of-pit-two-point = Far out, pit f takes about 1 in f × f. Each move stores one stone, so that pit is sown about stones ÷ f² times.

ends-meet-ask = The pits of ramp 25 are sown 25 times. Near which pit is that?
ends-meet-how = Ramp M is sown M times, so M is about stones ÷ f². There are a million stones.
ends-meet-retry = You need the f for which 25 × f² is a million.
ends-meet-answer = Pit 200. Counting from the far end agrees.
# The marked line is a highlighted formula in the drawing.
ends-meet-point = So put pits × P in place of f. Then M × pits² × P² is about the stones. Rearranged, that is the marked line.

run-the-product-ask = As M grows, where does 1 ÷ (M × P²) go?
# “This number” is 1 ÷ (M × P²).
run-the-product-how = We found that pits² ÷ stones is about this number. No board is left in it, only the fractions.
run-the-product-retry = Now slide all the way, to multiply in more fractions.
run-the-product-answer = To π. This is Wallis's product.
run-the-product-point = John Wallis published it in 1656, from his work on the area of a circle. The ramps make the same fractions. So where is the circle?

find-the-circle-ask = What shape will the coloured tiles make?
find-the-circle-how = The square's sides are cut in the lengths that the ramps leave: 1, 1/2, 3/8 and so on. Each ramp adds a band of tiles.
find-the-circle-retry = Now slide all the way, to add ramps.
find-the-circle-answer = A quarter circle, which covers π ÷ 4 of its square.
# Blue and orange are the colours of the first two bands.
find-the-circle-point = Each band has area 1: blue is 1 × 1, and orange 1/2 + 1/2. Their share of the square is a quarter of our number. So that tends to π.

# Shown under every step.
lesson-circle-letters = M counts ramps from the far end. P is the share of the pits that they leave: 1/2 × 3/4 × …. And f is the number of a pit.
# The whole argument, once the lesson is finished.
lesson-circle-recap = The ramps leave 1/2 × 3/4 × 5/6 × … of the pits. That says where a ramp lies, from the number of pits. How often it is sown says the same, from the number of stones. Put together, they make pits² ÷ stones depend on those fractions alone. They are the fractions that measure a circle, and so it tends to π.
# The edge of the coloured tiles.
lesson-circle-aside-title = Why is the edge round?
lesson-circle-aside = The first M lengths add up to 2 × M × P. We saw that M × P² hardly changes, so that sum, squared, grows in step with M. A tile that lies x across and y up therefore has a column number in step with x², and a row number in step with y². It is coloured when the two add up to at most M: when x² + y² is at most the side squared. By Pythagoras, that is a circle.
