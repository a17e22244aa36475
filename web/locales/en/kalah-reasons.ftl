### Why a move was a mistake, and why one is good.

## Why a move was a mistake.

# $pit (String) - a pit’s number
missed-win = Pit { $pit } misses a win on the spot.

# $mover (String) - who made the move: “near” is the reader
# $pit (String) - a pit’s number
allowed-win =
    { $mover ->
        [near] Pit { $pit } lets them win on the spot.
       *[far] Pit { $pit } lets you win on the spot.
    }

# $mover (String) - who made the move: “near” is the reader
# $pit (String) - a pit’s number
allowed-later-win =
    { $mover ->
        [near] After pit { $pit }, they can empty their row first.
       *[far] After pit { $pit }, you can empty your row first.
    }

# $mover (String) - who made the move: “near” is the reader
# $pit (String) - a pit’s number
# $stones (String) - a number of stones
ended-too-soon =
    { $mover ->
        [near] Pit { $pit } ends the game too soon: they keep their { $stones }.
       *[far] Pit { $pit } ends the game too soon: you keep your { $stones }.
    }

# $pit (String) - a pit’s number
missed-extra-turn = Pit { $pit } misses an extra turn.

# $mover (String) - who made the move: “near” is the reader
# $pit (String) - a pit’s number
allowed-extra-turn =
    { $mover ->
        [near] Pit { $pit } gives them an extra turn.
       *[far] Pit { $pit } gives you an extra turn.
    }

# $mover (String) - who made the move: “near” is the reader
# $pit (String) - a pit’s number
# $count (String) - a number
allowed-extra-turns =
    { $mover ->
        [near] Pit { $pit } gives them { $count } extra turns in a row.
       *[far] Pit { $pit } gives you { $count } extra turns in a row.
    }

# $pit (String) - a pit’s number
# $stones (String) - a number of stones
missed-capture = Pit { $pit } misses a capture of { $stones }.

# $pit (String) - a pit’s number
# $stones (String) - a number of stones
missed-later-captures = Pit { $pit } misses the chance to capture { $stones } later on.

# $mover (String) - who made the move: “near” is the reader
# $pit (String) - a pit’s number
# $stones (String) - a number of stones
allowed-capture =
    { $mover ->
        [near] Pit { $pit } lets them capture { $stones }.
       *[far] Pit { $pit } lets you capture { $stones }.
    }

# $mover (String) - who made the move: “near” is the reader
# $pit (String) - a pit’s number
# $stones (String) - a number of stones
allowed-later-captures =
    { $mover ->
        [near] After pit { $pit }, they get to capture { $stones } later on.
       *[far] After pit { $pit }, you get to capture { $stones } later on.
    }

# It follows a sentence on later captures, and names the pit that is ringed.
# $side (String) - whose pit it is: “near” is the reader
# $pit (String) - a pit’s number
taken-first =
    { $side ->
        [near] Your pit { $pit } is taken first.
       *[far] Their pit { $pit } is taken first.
    }

# $mover (String) - who made the move: “near” is the reader
# $pit (String) - a pit’s number
# $stones (String) - a number of stones
# $row (String) - a number of stones
then-captured =
    { $mover ->
        [near] After pit { $pit } they capture { $stones }, and your row is left with { $row }.
       *[far] After pit { $pit } you capture { $stones }, and their row is left with { $row }.
    }

# $mover (String) - who made the move: “near” is the reader
# $pit (String) - a pit’s number
# $instead (String) - a smaller number of stones, perhaps 0
# $stones (String) - a number of stones
missed-sowing =
    { $mover ->
        [near] After pit { $pit } you sow { $instead } into your store, not { $stones }.
       *[far] After pit { $pit } they sow { $instead } into their store, not { $stones }.
    }

# $mover (String) - who made the move: “near” is the reader
# $pit (String) - a pit’s number
# $stones (String) - a number of stones
# $instead (String) - a smaller number of stones, perhaps 0
allowed-sowing =
    { $mover ->
        [near] After pit { $pit } they get to sow { $stones } into their store, not { $instead }.
       *[far] After pit { $pit } you get to sow { $stones } into your store, not { $instead }.
    }

# $mover (String) - who made the move: “near” is the reader
# $pit (String) - a pit’s number
# $stones (String) - a number of stones
missed-row =
    { $mover ->
        [near] Pit { $pit } misses the chance to run their row out, and keep your { $stones }.
       *[far] Pit { $pit } misses their chance to run your row out, and keep their { $stones }.
    }

# $mover (String) - who made the move: “near” is the reader
# $pit (String) - a pit’s number
# $instead (String) - a smaller number of stones, perhaps 0
# $stones (String) - a number of stones
kept-fewer =
    { $mover ->
        [near] After pit { $pit } you keep only { $instead } at the end, not { $stones }.
       *[far] After pit { $pit } they keep only { $instead } at the end, not { $stones }.
    }

# $mover (String) - who made the move: “near” is the reader
# $pit (String) - a pit’s number
# $stones (String) - a number of stones
allowed-row =
    { $mover ->
        [near] After pit { $pit } your row runs out, and they keep their { $stones }.
       *[far] After pit { $pit } their row runs out, and you keep your { $stones }.
    }

# $mover (String) - who made the move: “near” is the reader
# $pit (String) - a pit’s number
# $stones (String) - a number of stones
fed-their-row =
    { $mover ->
        [near] Pit { $pit } hands { $stones } stones to their row.
       *[far] Pit { $pit } hands { $stones } stones to your row.
    }

# $pit (String) - a pit’s number
no-plain-reason = What pit { $pit } loses shows only many turns later.

## Show me why.

show-me-why = Show me why

# $pit (String) - a pit’s number
after-the-mistake = What pit { $pit } leads to…

# $pit (String) - a pit’s number
after-the-better = The better way: pit { $pit }.

both-play-well = From here, both sides play their best.

# $side (String) - whose it is: “near” is the reader
# $stones (String) - a number of stones
moment-captured =
    { $side ->
        [near] You capture { $stones }.
       *[far] They capture { $stones }.
    }

# $side (String) - whose it is: “near” is the reader
# $stones (String) - a number of stones
moment-fewer-captured =
    { $side ->
        [near] You capture only { $stones }.
       *[far] They capture only { $stones }.
    }

# $side (String) - whose it is: “near” is the reader
moment-no-capture =
    { $side ->
        [near] You capture nothing.
       *[far] They capture nothing.
    }

# $side (String) - whose it is: “near” is the reader
# $stones (String) - a number of stones
moment-sown =
    { $side ->
        [near] You have sown { $stones } into your store.
       *[far] They have sown { $stones } into their store.
    }

# $side (String) - whose it is: “near” is the reader
# $stones (String) - a number of stones
moment-left =
    { $side ->
        [near] Their row runs out, and you keep your { $stones }.
       *[far] Your row runs out, and they keep their { $stones }.
    }

# $side (String) - whose it is: “near” is the reader
# $stones (String) - a number of stones
moment-fewer-left =
    { $side ->
        [near] You keep only { $stones } at the end.
       *[far] They keep only { $stones } at the end.
    }

# $side (String) - whose it is: “near” is the reader
moment-none-left =
    { $side ->
        [near] You keep none at the end.
       *[far] They keep none at the end.
    }

# $side (String) - whose it is: “near” is the reader
# $count (String) - a number
moment-extra-turns =
    { $side ->
        [near] Extra turns for you: { $count }.
       *[far] Extra turns for them: { $count }.
    }

# $side (String) - whose it is: “near” is the reader
moment-no-extra-turn =
    { $side ->
        [near] You get no extra turn.
       *[far] They get no extra turn.
    }

# $side (String) - whose it is: “near” is the reader
# $stones (String) - a number of stones
moment-row =
    { $side ->
        [near] Your row has { $stones }.
       *[far] Their row has { $stones }.
    }

# $side (String) - whose it is: “near” is the reader
moment-won =
    { $side ->
        [near] You win.
       *[far] They win.
    }

moment-goes-on = The game goes on.

## Where the stones go, if the game is played out.

where-stones-go = Stones, you : them

# $pit (String) - a pit’s number
as-played = After pit { $pit }

at-best = After the best

way-sown = Sown into the store

way-captured = Captured

way-left = Left at the end

# $title (String) - a lesson’s title
lesson-on-this = Lesson: { $title }

## Why a move is good. Either side may be the one to make it.

merit-wins = It ends the game with a win.

merit-extra-turn = It earns an extra turn.

# $stones (String) - a number of stones
merit-captures = It captures { $stones }.

merit-stops-win = It stops them from emptying their row.

# $stones (String) - a number of stones
merit-stops-capture = It stops a capture of { $stones }.

merit-stops-extra-turn = It spoils their extra turn.

# $stones (String) - a number of stones
merit-threatens = It threatens to capture { $stones }.

# $stones (String) - a number of stones
merit-keeps = It keeps { $stones } on this side for the end.

# $stones (String) - a number of stones
merit-stores = It stores { $stones }.

merit-farthest = It clears the farthest pit.

merit-far-off = Its gain comes some turns later.
