### The puzzles that ask for the best turn of Kalah.

find-the-turn = Only one choice leads to a win.
mind-the-reply = The other side will make no mistakes.
found-the-turn = Solved: that is the best turn!
only-win = With best play from here you win, and after any other turn you lose.
turn-loses = After that turn, the other side can win.

# $stored (String) - “3 stones”
# $reply (String) - “3 stones”
stored-and-reply = It stores { $stored }, and their next turn can store { $reply }.

analyse-in-kalah = Analyse it, or play on, in Kalah

# $moves (String) - “4 moves”
moves-to-go = From here, the best turn has { $moves }.

seek-extra-turn = First take an extra turn. It empties a pit, and may bring others into range.
seek-capture = End with a capture. See what faces each empty pit, and what they take in reply.
seek-safety = End quietly. Look at what they could capture next, and leave them the least.
