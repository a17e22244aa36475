### Learn: its controls, and what it says as a lesson is played.

new-to-this = New to this?
learn-it = Learn it in three minutes
puzzles = Puzzles
all-lessons = All lessons
all-puzzles = All puzzles

# $number (String) - a number
# $all (String) - how many there are in all
place-in-list = { $number } of { $all }

# $done (String) - a number
# $all (String) - how many there are in all
done-of = { $done } of { $all } done

show-me-how = Show me
try-again = Try again
restart-task = Restart
restart-lesson = Restart
go-on = Continue
next-lesson = Next lesson
next-puzzle = Next puzzle
to-the-puzzles = First puzzle
choices = Choose an answer
not-known-yet = to be found
one-pit-fewer = Fewer pits
one-pit-more = More pits
ratio-key = pits × pits ÷ stones

# This and the next are added to a lesson’s name, for a screen reader.
done-unaided = , done

done-helped = , done with help
key-unaided = Done
key-helped = Done with help
kept-here = Your progress is kept in this browser, and never leaves it. Safari deletes it after seven days without a visit, and an app on the home screen keeps its own.
start-again = Start again
really-start-again = Forget every finished lesson and puzzle?
forget-progress = Forget my progress
keep-progress = Keep it

# “note” is a Japanese publishing site. The article’s title follows.
path-credit = The one-turn clear follows the path of an article on note:

follow-last-stone = Watch where the last one lands.

# $stones (String) - “3 stones”
# $pit (String) - a pit’s number
# $steps (String) - “3 steps”
missed-store = { $stones }, but pit { $pit } is { $steps } from the store.

# $pit (String) - a pit’s number
ends-short = The last stone stopped in pit { $pit }, and that ends your turn.

ends-past = The last stone ran past the store, and that ends your turn.

# $pit (String) - a pit’s number
now-overfull = Now pit { $pit } has one stone too many.

was-ready = It was ready, but now its last stone would run past the store.

# $board (String) - “17 stones”
grown-to = Yes: that is the winning board of { $board }.

and-the-next = Which pit makes the next one?

# $pit (String) - a pit’s number
# $stones (String) - a number of stones
# $steps (String) - “3 steps”
misfilled = Pit { $pit } now holds { $stones }, and is { $steps } away.

was-not-empty = That is too many. A pit that has just been sown is empty, so choose an empty one.
had-none-to-give = That is too few: an empty pit on the way had no stone to give.

# $board (String) - “17 stones”
# $pits (String) - “6 pits”
board-uses = The winning board of { $board } uses { $pits }.

room-for-more = There is room for more.
needs-more-pits = That is too many pits.

# $pit (String) - a number
not-open-yet = Pit { $pit } has not opened yet.

# $pit (String) - a number
opened-before = Pit { $pit } had opened before that.

# $board (String) - “17 stones”
digits-spell = Those digits make this board, of { $board }.

count-the-stones = The digits add up to the stones. Try another.

# $picked (String) - a pit’s number
not-that-pit = Pit { $picked } is not the next one.

# $next (String) - a pit’s number
next-term-in = The next term is the count in pit { $next }.
