### The course Play on a real board, in words that a child of seven can read.
### “They” are the other player.
###
### A lesson has a title, an intro above its board, and a link onward for when it is finished.
### Each of its questions has these parts. Keep them short, since they share a phone with the board.
###   ask     the question, as a headline
###   how     under it, how to go about it
###   retry   help after a wrong move, below a sentence that says what went wrong
###   answer  the headline once it is done
###   point   under that, what to remember

course-board-title = Play on a real board

## The links onward.

onward-avalanche = Play Avalanche
onward-no-tips = Play again, with no tips

## ?view=learn&lesson=rules

lesson-rules-title = Your own game
lesson-rules-intro = Mancala has more than one set of rules. Let’s learn the ones that you play.

how-is-it-won-ask = How do you win in your game?
how-is-it-won-how = Tap a picture, or ask someone.
# This and the next stand under the two pictures, and head their lessons in the list.
won-by-empty-row = Empty your row first
won-by-fuller-store = Get more in your store
not-sure = I don’t know
# $rules (String) - the name of the rules
you-will-learn = You will learn “{ $rules }”.
others-afterwards = You can try other rules afterwards.
# $rules (String) - the name of the rules
# $goal (String) - one of the two ways to win, above
branch-title = { $rules }: { $goal }

## ?view=learn&lesson=board, and lesson=side under Kalah’s rules

lesson-board-title = Your side
lesson-board-intro = Two players take turns. Each small pit starts with 4 stones. The big ones are stores.

own-pits-ask = Which pits are yours? Tap one.
own-pits-how = Where will its stones go?
own-pits-answer = The near row is yours, and so is the store on the right.
# This is where the word for sowing is introduced.
own-pits-point = Take them all, and drop one in each hole to the right. That is sowing.

go-round-ask = Which pit’s stones will reach their row?
go-round-how = Count, and then tap it.
go-round-retry = Find a pit with more stones.
go-round-answer = The stones go on round the board.
go-round-point = In their row they go to the left. Then it is their turn.

## ?view=learn&lesson=extra

lesson-extra-title = Go again
lesson-extra-intro = You sow one pit, and then it is their turn. But watch your last stone.

land-in-your-store-ask = Make your last stone land in your store.
land-in-your-store-how = What will happen?
land-in-your-store-retry = Find a pit with as many stones as its number.
land-in-your-store-answer = You go again!
# This is where the word for a ready pit is introduced.
land-in-your-store-point = Pit 3 had 3 stones. We call such a pit ready.

land-in-their-store-ask = Now make it land in their store.
land-in-their-store-how = That is the one on the left.
land-in-their-store-retry = It is a long way. Find a pit with many stones.
land-in-their-store-answer = You go again here too!
land-in-their-store-point = Under Basic rules, both stores work.

## ?view=learn&lesson=empty

lesson-empty-title = How to win
lesson-empty-intro = The game is nearly over. Their store has more stones than yours.

sow-the-last-pit-ask = Sow your last stones.
sow-the-last-pit-how = Who do you think will win?
sow-the-last-pit-answer = You win! Your row is empty.
sow-the-last-pit-point = The first to empty their row wins. The stores do not count.

## ?view=learn&lesson=spot

lesson-spot-title = A row that wins
lesson-spot-intro = Some rows can be emptied in one turn. They are called winning boards.

win-with-three-ask = Empty your row in this turn.
win-with-three-how = Two pits are ready. Can you empty both?
win-with-three-retry = Sow the ready pit nearest your store first.
win-with-three-answer = You win! It is safest to start nearest your store.
# The stones in the last two pits, from left to right.
win-with-three-point = Remember this row: 2, 1.

win-with-four-ask = This row wins too.
win-with-four-how = Can you empty it?
win-with-four-retry = Sow the ready pit nearest your store first.
# The stones in the last pits, from left to right, before and after one move.
win-with-four-answer = You win! 3, 1, 0 turns into 2, 1.
win-with-four-point = Tip 1: if you can empty your row, do it.

## ?view=learn&lesson=basic

lesson-basic-title = Win in one turn
lesson-basic-intro = Under Basic rules, the first to empty their row wins. Bigger rows can do it too.

win-with-nine-ask = Win before they get a move.
win-with-nine-how = Sow the nearest ready pit each time.
win-with-nine-retry = Sow the ready pit nearest your store first.
win-with-nine-answer = You win!
win-with-nine-point = Under these rules, every winning board wins the game.

win-by-their-store-ask = Win in this turn.
win-by-their-store-how = A last stone in their store lets you go again too.
win-by-their-store-retry = Start with pit 3. Then count the way to their store.
win-by-their-store-answer = You win, by way of their store!
win-by-their-store-point = So count the way to both stores.

## ?view=learn&lesson=spoil

lesson-spoil-title = Stop them
lesson-spoil-intro = They can have a winning board too. Look at their row before you sow.

spoil-three-ask = They are about to win. Stop them!
spoil-three-how = Have you seen their row before?
spoil-three-retry = Drop a stone into their row.
# 2, 1 is the row that the child was told to remember, now seen upside down.
spoil-three-answer = From their side it was 2, 1. You spoiled it!
spoil-three-point = One more stone, and their row no longer wins.

spoil-four-ask = They have a winning board again.
spoil-four-how = Which pit will stop them?
spoil-four-retry = Count the way to their row.
spoil-four-answer = You spoiled it!
spoil-four-point = Tip 2: if they could empty their row, give them a stone.

## ?view=learn&lesson=farthest

lesson-farthest-title = Any other time
lesson-farthest-intro = Most of the time, nobody can win just yet.

sow-otherwise-ask = Only one pit leads to a win. Which?
sow-otherwise-how = Take a guess.
sow-otherwise-retry = That does not help here. Which stones have the longest way to go?
sow-otherwise-answer = The pit farthest from your store.
sow-otherwise-point = Tip 3: at other times, sow the farthest pit.

## ?view=learn&lesson=game

lesson-game-title = Your first game
lesson-game-intro = Play the computer on a small board. Empty your row first to win.

play-basic-ask = You go first. Tap one of your pits.
# The tips are those numbered 1 to 3 in the lessons before.
play-basic-how = Remember the three tips.

## ?view=learn&lesson=race

lesson-race-title = The whole board
lesson-race-intro = Now play on six pits, like a real board. Empty your row first to win.

## ?view=learn&lesson=kalah

lesson-kalah-title = Fill your store
lesson-kalah-intro = In Kalah, the one with more stones in their store wins.

skip-their-store-ask = Sow the pit with 8 stones.
skip-their-store-how = Will their store get one?
skip-their-store-retry = Tap the pit with 8 stones.
skip-their-store-answer = The stones skip their store.
skip-their-store-point = In Kalah, you never put a stone in their store.

store-two-ask = Get 2 stones into your store in this turn.
store-two-how = Can you go again?
store-two-retry = Start with a ready pit. Then reach your store again.
store-two-answer = 2 stones in one turn!
store-two-point = Tip 1: sow a ready pit first, and go again.

## ?view=learn&lesson=capture

lesson-capture-title = Capturing
lesson-capture-intro = There is a way to get many stones at once.

cross-over-ask = Which of your pits reaches their row?
cross-over-how = Count past your store, and tap it.
cross-over-retry = Find a pit with more stones.
cross-over-answer = Stones that land in their row are theirs now.
cross-over-point = Next, you will take some of theirs.

first-capture-ask = Make your last stone land in an empty pit of yours.
first-capture-how = What will happen?
first-capture-retry = Your pit 2 is empty. Count the way to it.
first-capture-answer = A capture: 7 stones at once!
first-capture-point = That stone and all those facing it go to your store.

# Their pit that holds 7 stones, and not a pit numbered 7.
prepare-a-capture-ask = Now capture their pit of 7.
prepare-a-capture-how = You have no empty pit yet.
prepare-a-capture-retry = Empty pit 1 first. Then land in it.
# 8 stones.
prepare-a-capture-answer = You captured 8!
prepare-a-capture-point = Tip 2: with no ready pit, look for a capture.

# The 14 stones in one pit. This question and the next three are one turn.
lap-ask = Here is one very long turn. Sow the 14.
lap-how = Where will the last stone land?
lap-retry = Tap the pit with 14 stones.
lap-answer = Right round, and into your store!
lap-point = So you go again. Now look at your row.

sow-five-ask = Go again 5 times.
sow-five-how = Always sow the ready pit nearest your store.
sow-on-retry = Sow the ready pit nearest your store.
sow-five-answer = 5 more stones in your store!
sow-five-point = And it is still your turn.

sow-six-ask = Now go again 6 times.
sow-six-how = Only one pit is ready. Which?
sow-six-answer = 6 more!
sow-six-point = Only 6 stones are left in your row.

sow-the-rest-ask = Can you store them all?
sow-the-rest-how = Keep sowing the nearest ready pit.
sow-the-rest-answer = That was 18 moves in one turn!
sow-the-rest-point = A row that all goes in like this is called a winning board.

## ?view=learn&lesson=guard

lesson-guard-title = Keep your stones safe
lesson-guard-intro = They can capture too. Look at their empty pits before you sow.

save-five-ask = They can capture some of your stones next.
save-five-how = Which pit should you sow?
save-five-retry = Move the stones that face their empty pit.
save-five-answer = Your 5 stones got away!
save-five-point = They were facing an empty pit that one stone could reach.

## ?view=learn&lesson=count

lesson-count-title = The end
lesson-count-intro = Kalah ends when one row is empty. Then you count.

end-and-count-ask = Empty your row to end the game.
end-and-count-how = Who will get the stones in their row?
end-and-count-retry = Sow the ready pit nearest your store first.
end-and-count-answer = You win, 25 to 23!
end-and-count-point = They keep what is left in their row. So count before you empty yours.

## ?view=learn&lesson=keep

lesson-keep-title = Keep them on your side
lesson-keep-intro = When their row runs out, all the stones in your row are yours.

give-none-ask = They have one stone left. Give them no more.
give-none-how = Which pit’s stones stay in your row?
give-none-retry = That gave them more moves. Find a pit with few stones.
give-none-answer = You still have all 10!
give-none-point = They had to move too. Now they have just one move left.

run-them-out-ask = Make their row run out.
run-them-out-how = Keep all your stones once more.
run-them-out-answer = You keep your 10, and win 27 to 21!
run-them-out-point = Near the end, sow small pits, and keep the big ones.

## ?view=learn&lesson=match

lesson-match-title = A game of Kalah
lesson-match-intro = Play the computer on a full board. The fuller store wins.

play-kalah-ask = You go first. Is a pit ready?
play-kalah-how = Tip 3: with no ready pit and no capture, sow the pit nearest your store.

## ?view=learn&lesson=avalanche

lesson-avalanche-title = Avalanche
lesson-avalanche-intro = The fuller store wins. There is no capture, and stones can keep going.

lift-once-ask = Make your last stone land in a pit that has stones.
lift-once-how = What will happen?
lift-once-retry = An empty pit ends your turn. Aim for stones.
# In Avalanche, the stones of the pit where the last one lands are picked up and sown too.
lift-once-answer = You lift them all, and sow on!
lift-once-point = You stop in an empty pit. In your store, you go again.

lift-twice-ask = No pit is ready. Can you still end in your store?
lift-twice-how = Follow the stones in your head.
lift-twice-retry = Find a pit whose last stone lands among others.
lift-twice-answer = Two more lifts, and you go again!
lift-twice-point = In Avalanche, count ahead. Now get out your board!
