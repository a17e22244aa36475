### A game on two rows: its players, its rules, and what happens on its board.

new-game = New game
new-game-with = New game, with this many stones a pit

# A small starting position, on a button.
# $pits (String) - a number of pits
# $stones (String) - a number of stones
small-board = { $pits } pits of { $stones }

random-start = Random start
first-player-wins = From this start, the first player can force a win in a single turn.
fair-start = Use a fair random start
never-played = Never played?
upright-board = Upright board
game-settings = Opponent and rules
opponent = Opponent
rules = Rules
let-computer-move = Let the computer move
record-key = The board before each move, with the near side below. The marked pit is sown.
back-to-game = Back to the game

## Each set of rules, in short.

kalah-rules = A last stone in your store earns another move, and one in an empty pit of yours captures any stones that face it. When a row is empty, each side keeps what is left in its own, and the fuller store wins.
empty-rules = As in Kalah, a last stone in your store earns another move, and the fuller store wins. But a last stone in an empty pit of yours is stored even when nothing faces it.
basic-rules = Both stores take stones, a last stone in either earns another move, and nothing is captured. The first to empty their own row wins.
avalanche-rules = A last stone that lands among others, on either side, lifts them all, and the sowing goes on. In your store it earns another move, and in an empty pit it ends your turn. When a row is empty, the side with more stones wins.

## The sentence under the board.

how-to-move = Its stones go round anticlockwise.
goes-right-round = There are enough stones to go right round the board.
lifts-them-all = A last stone that lands among others lifts them all.
tap-to-hurry = Tap to hurry.

# $lifts (String) - a number
lifted-times = The move lifted { $lifts } times.

went-right-round = The stones went right round.

# $who (String) - “You”, “Computer” or “Near side”
# $pit (String) - a pit’s number
sowing-own-pit = { $who }: sowing pit { $pit }.

# $who (String) - “You”, “Computer” or “Near side”
# $pit (String) - a pit’s number
sowed-pit = { $who } sowed pit { $pit }.

moves-again = It ended in a store: another move.
a-capture = A capture!

# $stones (String) - “3 stones”
takes-facing = It takes the { $stones } facing the empty pit.

takes-itself = The last stone fell in an empty pit, so it goes to the store.

# $who (String) - “You”, “Computer” or “Near side”
# $stones (String) - “3 stones”
captured-stones = { $who } captured { $stones }.

row-ran-out = A row is empty, so the game ends.

# $stones (String) - “3 stones”
sweeps-up = The other side stores what is left in its row: { $stones }.

# $result (String) - who won
# $most (String) - a number
# $least (String) - a number
final-score = { $result }, { $most } to { $least }.

# $result (String) - who won
# $stones (String) - “3 stones”
cleared-first = { $result }, with { $stones } left in the other row.

score-counts-rows = Stones left in a row count for its owner.
first-to-clear = The first empty row wins, and the stores do not count.

# $who (String) - “You”, “Computer” or “Near side”
has-over-half = { $who } stored over half: the game is won.

a-draw = A draw

# Makes a headline into a sentence.
# $words (String) - a headline
full-stop = { $words }.

other-sides-pit = That pit is the other side’s.
pick-your-pit = Pick a pit in your row.
pick-friends-pit = Pick a pit in your friend’s row.

rules-kalah = Kalah
rules-empty = Empty capture
rules-basic = Basic
rules-avalanche = Avalanche

## A line by which people know each set of rules.

kalah-in-a-line = The usual mancala, called Capture in messaging apps.
empty-in-a-line = Kalah, but a last stone in your empty pit always scores.
basic-in-a-line = No captures: the first to empty their row wins.
avalanche-in-a-line = A last stone picks up its pit, and the sowing goes on.

## Who plays the far side.

opponent-gentle = Gentle
opponent-easy = Easy
opponent-medium = Medium
opponent-hard = Hard
opponent-best = Best

## The players. Other messages take these as $who.

side-near = Near side
side-far = Far side

player-you = You
player-computer = Computer
player-friend = Friend

# A level among the choices, where it must be plain that it is the computer’s.
# $level (String) - the name of the level
computer-at = Computer ({ $level })

your-turn = Your turn

# $who (String) - “You”, “Computer” or “Near side”
players-turn = { $who }’s turn

you-win = You win

# $who (String) - “You”, “Computer” or “Near side”
player-wins = { $who } wins

## The ways in. Each has a third of a phone’s width, and two lines.

ways-in = What to play
play-a-friend = Play a friend
get-best-move = Best move for a game elsewhere

## Around the board.

moves-button = Moves
rules-in-full = These rules in full

# On the board, for a chain of extra turns.
# $count (String) - a number
in-a-row = Again! { $count } in a row
