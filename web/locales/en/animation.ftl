### Saved animations: their choices, their captions and their limits.

save-animation = Save animation
animation-options = Animation options
moves-to-animate = Moves
animation-speed = Animation speed
nothing-to-animate = There is no move to animate yet.

# $seconds (String) - a number
lasts-at-most = An animation can last { $seconds } seconds at most.

# $megabytes (String) - a number
takes-at-most = An animation can take { $megabytes } MB at most.

try-faster = Not one move fits at this speed.

# $from (String) - the first
# $to (String) - the last
save-range = Save moves { $from } to { $to }

# $number (String) - a number
save-one-move = Save move { $number }

## The title and the captions inside an animation.

# $title (String) - the rest of the title
# $number (String) - a number
at-move = { $title }, move { $number }

# $board (String) - “17 stones”
building-up = Building the winning board of { $board }

# $pit (String) - a pit’s number
# $stones (String) - “3 stones”
# $steps (String) - “3 steps”
sow-ready = Sow pit { $pit }: { $stones }, { $steps } from the store.

# $pit (String) - a pit’s number
fill-nearest = Fill the nearest empty pit: pit { $pit }.

# $board (String) - “17 stones”
built-up = This is the winning board of { $board }.

# $rules (String) - the name of the rules
proved-turn = { $rules }: the best turn

# $rules (String) - the name of the rules
estimated-turn = { $rules }: the best turn found, not proved

# $rules (String) - the name of the rules
winning-turn = { $rules }: a winning turn

## Which moves to animate.

clip-all = All moves
clip-up-to-here = Up to here
clip-from-here = From here on
clip-next-move = The next move
clip-last-move = The move just made
clip-turn = This turn
clip-longest-chain = The longest chain

## How fast an animation runs.

pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
# $moves (String) - “4 moves”
# $seconds (String) - a number
gif-of-moves = A GIF of { $moves }, { $seconds } seconds long.
# $from (String) - the first
# $to (String) - the last
# $seconds (String) - a number
gif-of-range = A GIF of moves { $from } to { $to }, { $seconds } seconds long.
# X is the social network.
save-for-x = Save for X
# $frames (String) - a number
x-advises = It has fewer frames, since X advises { $frames } at most.
