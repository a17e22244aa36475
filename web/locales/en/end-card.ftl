### The card at the end of a game.

rematch = Rematch
next-level = Next level

# $stones (String) - a number of stones
best-turn-stored = Your best turn stored { $stones }.

# $stones (String) - “3 stones”
left-in-other-row = The other row still had { $stones }.
