### The course Why, for a reader of about fourteen. Keep the letters M and P, which are also in
### its drawings. The spaces inside a formula are no-break ones.
###
### A lesson is an essay, with a title, an intro and a link onward. Each of its steps has these parts,
### which stay on the page.
###   how     the paragraph above its picture
###   ask     the question, under the picture
###   retry   what follows a wrong guess, or a prediction that the slider has yet to settle
###   answer  the headline once it is done
###   point   under that, what to remember

course-why-title = Why

## ?view=learn&lesson=unique

lesson-unique-title = Why only one row?
lesson-unique-intro = Sow a pit by dropping its stones one by one towards the store. The last must land there. A row that can be cleared like this is a winning board.
lesson-unique-onward = Undo more moves in Build

# $stones (String) - a number
# $pits (String) - a number
ten-rows-how = Here is every row of { $stones } stones in { $pits } pits.
ten-rows-ask = Which clear? Pick one to see it played.
ten-rows-answer = Only one clears. All the others get stuck.
ten-rows-point = Is that luck? With more stones there are far too many rows to try, so we need a reason.

one-way-back-how = So think backwards. A move has just left this row. Tap a pit to take its stones back, and try them all.
one-way-back-ask = Which pit was sown? Is there more than one way?
one-way-back-answer = There is one way back: the nearest empty pit.
one-way-back-point = A move empties its own pit, and drops a stone in every nearer one. So no other pit can have been sown.

rows-of-seventeen-how = Every win ends on this empty board. Guess, and then we will walk back from it.
# $stones (String) - a number
rows-of-seventeen-ask = How many rows of { $stones } stones clear?
# $moves (String) - a number
rows-of-seventeen-retry = Now slide to undo { $moves } moves. Each row is written with a digit for each pit. Is there ever a choice?
rows-of-seventeen-answer = One. So it is for any count, given enough pits.
rows-of-seventeen-point = Every win ends on the empty board. The way back from there never forks and never stops: there is always one nearest empty pit.

# $stones (String) - a number
rows-of-eighteen-how = Here is the row of { $stones }. Think about undoing one more move.
# $stones (String) - a number
# $pits (String) - a number
rows-of-eighteen-ask = How many rows of { $stones } stones clear, if there are only { $pits } pits?
rows-of-eighteen-retry = The only way there is back from this row. Is any of its pits empty?
# $stones (String) - a number
# $pits (String) - a number
rows-of-eighteen-answer = None: { $stones } stones need { $pits } pits.
# $last (String) - a number
# $empty (String) - a number
rows-of-eighteen-point = Pits 1 to { $last } all held stones, so the nearest empty pit was pit { $empty }.

# A link to this lesson, from where its question arises in other views.
lesson-unique-link = Why only one winning board?
# The whole argument, once the lesson is finished.
lesson-unique-recap = Play a win backwards, from the empty board. The pit just sown is always the nearest empty one, so each step back can be made in exactly one way, and adds one stone. That gives one row for 1 stone, one for 2, and so on for ever. This is a proof.

## ?view=learn&lesson=remainders

lesson-remainders-title = Why remainders?
lesson-remainders-intro = A winning board is a row that one turn can clear into the store. You can lay one out without trying a move.
lesson-remainders-onward = See the repeat in the Table

lay-out-your-own-how = All it takes is division, one pit at a time.
# $most (String) - a number
lay-out-your-own-ask = Choose a number of stones, up to { $most }.
lay-out-your-own-answer = It clears, and all you did was divide.
lay-out-your-own-point = Divide by 2, then by 3, then by 4, and leave each remainder in a pit. But why does that work?

# $pit (String) - a number
over-the-fence-how = Only a ready pit can be sown: one that holds its own number of stones, so that the last lands in the store. Now put a fence across the row, just beyond pit { $pit }. The pits on its left are behind it.
# The fence is a line drawn between two pits. “Behind” it is farther from the store.
# $pit (String) - a number
over-the-fence-ask = If you sow pit { $pit }, how many stones cross the fence?
over-the-fence-retry = Count those that landed in front of it, with the one in the store.
# $stones (String) - a number
over-the-fence-answer = Always { $stones }: one for each pit in front, and one for the store.
over-the-fence-point = Slide to sow another ready pit behind the fence. It makes no difference.

# $stones (String) - a number
# $group (String) - a number
behind-the-fence-how = This hidden row is the winning board of { $stones } stones. Those behind the fence can only leave { $group } at a time.
behind-the-fence-ask = How many lie behind the fence?
behind-the-fence-retry = What is left over could never leave, so the row would not clear.
# $stones (String) - a number
# $group (String) - a number
behind-the-fence-answer = { $stones }, the only multiple of { $group } on offer.
behind-the-fence-point = They leave in threes, and none may stay. So they must start as whole threes. Slide to watch them go.

# $stones (String) - a number
# $pit (String) - a number
before-the-fence-how = Now take { $stones } stones, with none in pit 1. Pit { $pit } can hold at most its own number, or it would overshoot the store. All the others go behind the fence.
# $pit (String) - a number
before-the-fence-ask = How many go in pit { $pit }?
# $group (String) - a number
# $most (String) - a number
before-the-fence-retry = Those behind must make whole groups of { $group }, and this pit holds at most { $most }.
before-the-fence-answer = The pit keeps what cannot go behind the fence: the remainder.
before-the-fence-point = Slide the fence. Behind pit 3, stones leave in fours. Behind pit 4, they leave in fives.

# $first (String) - a number
# $second (String) - a number
# $third (String) - a number
repeat-after-how = So each pit holds a remainder of what is left. Here pit 1 has the remainder of { $first } ÷ 2, pit 2 that of { $second } ÷ 3, and pit 3 that of { $third } ÷ 4.
repeat-after-ask = How many stones can you add, and leave the nearest three pits the same?
repeat-after-retry = The added stones must make whole twos, whole threes and whole fours.
repeat-after-answer = 12, which divides by 2, by 3 and by 4.
repeat-after-point = So no remainder changes, and all 12 go farther out. That is why those pits repeat every 12 stones.

# A link to this lesson, from where its question arises in other views.
lesson-remainders-link = Why do the nearest pits repeat?
# The whole argument, once the lesson is finished.
lesson-remainders-recap = Stones leave the pits beyond pit 1 in twos, those beyond pit 2 in threes, and so on. None may stay, so only whole groups can go beyond a pit, and the pit itself keeps the remainder. It could not hold a group more, or it would overshoot the store. Adding 12 stones adds whole twos, threes and fours, so the nearest three pits do not change. This is a proof.

## ?view=learn&lesson=ramps

lesson-ramps-title = Why π? The ramps
lesson-ramps-intro = A winning board is a row that one turn can clear into the store. On a large one, pits × pits ÷ stones is nearly π. The reason is in its shape.
lesson-ramps-onward = Zoom into the ramps of a million stones

# $stones (String) - a number
sown-once-how = Start small, with the board of { $stones } stones.
sown-once-ask = As it clears, how many pits are sown only once?
sown-once-retry = Now slide to the end of the game. Under each pit is how often it has been sown.
# $pits (String) - a number
sown-once-answer = The farthest { $pits }.
sown-once-point = The nearer the store, the more often a pit is sown. We will colour each pit by that count.

grow-to-a-million-how = Here is the same board again. Each pit is now a bar, as tall as its stones.
# $stones (String) - a number
grow-to-a-million-ask = What shape will { $stones } stones make?
grow-to-a-million-retry = Now slide all the way, and watch the colours.
# This is where the word for a ramp is introduced: a run of bars that falls in a straight line.
grow-to-a-million-answer = Saw teeth: a row of straight ramps.
grow-to-a-million-point = Each ramp has one colour. Ramp 1 is the pits that are sown once, ramp 2 is those sown twice, and so on.

# “Cup” is introduced here: one sowing of a pit, drawn as a tube that holds the pit’s number of stones.
# $stones (String) - a number
fall-by-two-how = Why is a ramp straight? Take the board of { $stones } stones, from its far end. A pit is sown when it holds exactly its own number, so draw it as a cup of that size. One stone arrives in it each time a farther pit is sown. It must start with just enough to top the cup up.
# $arriving (String) - a number
# $pit (String) - a number
fall-by-two-ask = { $arriving } stones arrive in pit { $pit }. How many does it start with?
# $size (String) - a number
fall-by-two-retry = With those that arrive, it must fill a cup of exactly { $size }.
# $stones (String) - a number
fall-by-two-answer = It starts with { $stones }. Ramp 1 falls by 2 with every pit.
fall-by-two-point = Each cup is one smaller than the last, and one more stone arrives. So its pit starts with 2 fewer.

# $last (String) - a number
# $own (String) - a number
# $pit (String) - a number
# $arriving (String) - a number
overflow-how = The cups keep shrinking, and more keeps arriving. Pit { $last } has room for just { $own } of its own. Pit { $pit } gets { $arriving } stones, which overflow into a second cup.
# $pit (String) - a number
overflow-ask = Pit { $pit } must end up empty. How many does it start with?
overflow-retry = Only a full cup can be sown. What would fill the second one?
# $stones (String) - a number
overflow-answer = It starts with { $stones }. That is why ramp 2 starts tall.
overflow-point = The second cup opens nearly empty, and the pit’s own stones must fill all the rest. So it starts almost as tall as its number, and is sown twice.

# $last (String) - a number
# $pit (String) - a number
# $arriving (String) - a number
fall-by-four-how = Pit { $last } is sown twice, so it passes two stones on. At pit { $pit } there are { $arriving } arriving, and both cups are one smaller.
# $pit (String) - a number
fall-by-four-ask = How many does pit { $pit } start with?
# $room (String) - a number
# $arriving (String) - a number
fall-by-four-retry = The two cups hold { $room }, and { $arriving } arrive.
# $stones (String) - a number
fall-by-four-answer = It starts with { $stones }. Ramp 2 falls by 4 with every pit.
fall-by-four-point = There is room for 2 fewer, and 2 more arrive. Slide on: a third cup opens, and ramp 3 begins. With three cups, it falls by 6.

# $stones (String) - a number
# $pits (String) - a number
first-ramp-how = Back to { $stones } stones, in { $pits } pits. From here we round, so this is a sketch and not a proof. Ramp 1 starts as tall as the board is long, and falls by 2 a pit until it reaches zero.
first-ramp-ask = What share of all the pits does ramp 1 take?
first-ramp-retry = The dashed line is your guess. It has to follow the slope of the ramp.
first-ramp-answer = Half. Falling by 2, it reaches zero halfway.
first-ramp-point = So ramp 1 leaves 1/2 of the pits. There the cup overflows, and ramp 2 begins.

# $pits (String) - a number
second-ramp-how = Now look only at the { $pits } pits that are left. With its new cup nearly empty, ramp 2 starts about as tall as they are long. It falls by 4 a pit.
second-ramp-ask = What share of the remaining pits does ramp 2 take?
second-ramp-retry = The dashed line has to follow the ramp, which is twice as steep as the first.
second-ramp-answer = A quarter. Falling by 4, it reaches zero a quarter of the way along.
second-ramp-point = So it leaves 3/4 of them. In the next lesson, these fractions lead to π.

# A link to this lesson, from where its question arises in other views.
lesson-ramps-link = Why the ramps, and why π?
# The whole argument, once the lesson is finished.
lesson-ramps-recap = Pits that are sown equally often make a straight ramp. When a ramp reaches zero, the arriving stones overflow into a new cup, which is nearly empty, so the next ramp starts tall. The ramps fall by 2, 4, 6, … stones a pit, so each leaves about 1/2, 3/4, 5/6, … of the pits that were left to it.

## ?view=learn&lesson=circle

lesson-circle-title = Why π? Two ends meet
lesson-circle-intro = A large winning board, a row that clears in one turn, is made of ramps. Locate one pit from each end of the row, and π comes out.
lesson-circle-onward = See the sequence behind it

third-ramp-how = Ramp 1 falls by 2, and leaves 1/2 of the pits. Ramp 2 falls by 4, and leaves 3/4 of those.
third-ramp-ask = Ramp 3 falls by 6. What does it leave?
third-ramp-retry = Falling by 6, it takes a sixth. What is left?
third-ramp-answer = 5/6, and the fractions fit the real board.
third-ramp-point = Multiply them, and you know where any ramp ends. We round as we go, so this is a sketch and not a proof.

# $ramps (String) - a number
# $share (String) - a number
# $pits (String) - a number
from-the-far-end-how = First, from the far end. Any ramp will do, so take ramp { $ramps }. The first { $ramps } fractions, 1/2 × 3/4 × 5/6 × …, multiply to { $share }. That is the share left of this board’s { $pits } pits.
# $ramp (String) - a number
from-the-far-end-ask = Near which pit does ramp { $ramp } end?
from-the-far-end-retry = The dashed line is your guess. Multiply the pits by the share.
# $pit (String) - a number
from-the-far-end-answer = Near pit { $pit }.
# $pits (String) - a number
from-the-far-end-point = The real ramp leaves { $pits } pits. Keep this line: we found the pit from the number of pits alone.

moves-of-pit-two-how = Now from the store’s end, where we count moves. Pit 1 takes every second move. Among the other moves, two from farther out fill pit 2, and the third sows it.
moves-of-pit-two-ask = What share of all moves sow pit 2?
moves-of-pit-two-retry = It takes a third of a half. Count the 2s.
moves-of-pit-two-answer = 1/6, which is 1 in 2 × 3.
moves-of-pit-two-point = A third of the moves remain, and pit 3 takes a quarter of those: 1 in 3 × 4. Pit 4 takes 1 in 4 × 5. Far out, that is about 1 in the pit’s number squared.

# $moves (String) - a number
# $pit (String) - a number
# $square (String) - a number
from-the-store-how = Each move stores one stone, so this board takes { $moves } moves. Our pit is number { $pit }, and that squared is { $square }. So it takes about 1 move in { $square }.
# $pit (String) - a number
from-the-store-ask = About how often is pit { $pit } sown?
# $square (String) - a number
# $moves (String) - a number
from-the-store-retry = How many times does { $square } go into { $moves }?
# $times (String) - a number
from-the-store-answer = { $times } times: the number of its ramp.
# $ramp (String) - a number
from-the-store-point = That is no accident, since ramp { $ramp } is the pits that are sown that often. The two ends have met. Slide to try other ramps.

# $pit (String) - a number
ends-meet-how = Pit { $pit } is in both lines. So we can put the first line into the second, and be rid of it.
ends-meet-ask = What goes in the gap?
# $pit (String) - a number
# $pits (String) - a number
ends-meet-retry = The first line says that { $pit } is { $pits } times something.
# $share (String) - a number
ends-meet-answer = { $share }, the product of the fractions.
ends-meet-point = Now one line ties the stones to the pits.

# $share (String) - a number
sort-the-line-how = Rearrange that line, so that the board’s own two numbers stand alone. Turn both sides upside down, and then divide both by { $share }².
sort-the-line-ask = About what does the right side come to?
sort-the-line-retry = It has to be close to the left side.
# $value (String) - a number
sort-the-line-answer = { $value }, and it comes from the fractions alone.
sort-the-line-point = On the left is pits × pits ÷ stones, the number we set out to explain. The right side knows nothing of this board. So every large board gives about the same.

# $ramp (String) - a number
run-the-product-how = There was nothing special about ramp { $ramp }. Take any ramp M, and call the product of its M fractions P. Then pits² ÷ stones is about 1 ÷ (M × P²). The larger the board, the more ramps we can use, and the less the rounding matters.
run-the-product-ask = As M grows, where does 1 ÷ (M × P²) go?
run-the-product-retry = Now slide all the way, to multiply in more fractions.
run-the-product-answer = To π. That is the answer.
run-the-product-point = Write it out for M = 3. Dividing by P² turns each fraction over, twice: 2/1 × 2/1 × 4/3 × 4/3 × 6/5 × 6/5. Dividing by 3 turns the last 6 into a 2. The same tops and bottoms, in another order, are 2 × 2/1 × 2/3 × 4/3 × 4/5 × 6/5. Each further ramp adds two more fractions. This is Wallis’s product, which John Wallis showed in 1656 to come to π.

cut-the-square-how = Measure from the top of each ramp to the store. The lengths are 1, 1/2, 3/8, 5/16, … of the board. Lay them end to end along two sides of a square, and they cut it into tiles. Each new length adds a slanting band of them.
cut-the-square-ask = The first two bands each have area 1. What will the next have?
cut-the-square-retry = Now slide, to move the other lengths into the sides.
cut-the-square-answer = Every band has area 1.
cut-the-square-point = So M ramps colour an area of M. The lengths add up to a side of 2 × M × P. For M = 2, P is 3/8, and 2 × 2 × 3/8 is indeed 1 + 1/2.

find-the-circle-how = So the coloured share of the square is M ÷ (2 × M × P)², which is a quarter of our number. Now add more ramps, and shrink the square to keep it in sight.
find-the-circle-ask = What shape will the coloured tiles make?
find-the-circle-retry = Now slide all the way, to add ramps.
find-the-circle-answer = A quarter circle, which covers π ÷ 4 of its square.
find-the-circle-point = So a quarter of our number tends to π ÷ 4, and the number itself to π. This picture follows Johan Wästlund (2005).

# The whole argument, once the lesson is finished.
lesson-circle-recap = The ramps leave 1/2 × 3/4 × 5/6 × … of the pits. That places a ramp by the number of pits. How often it is sown places it by the number of stones. Put together, they make pits² ÷ stones depend on those fractions alone. They are Wallis’s product, so it tends to π. Erdős and Jabotinsky gave the proof in 1958.
lesson-circle-aside-title = For the curious: where is the circle?
# The edge of the coloured tiles.
round-edge-title = Why is the edge round?
round-edge = The first M lengths add up to 2 × M × P. We saw that M × P² hardly changes, so that sum, squared, grows in step with M. To go twice as far takes four times as many lengths. So at x across, a tile’s column number is in step with x². At y up, its row number is in step with y². It is coloured when the two add up to at most M: when x² + y² is at most the side squared. By Pythagoras, that is a circle.
