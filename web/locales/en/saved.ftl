### What is saved: Your games, the file that moves it all, and the ways back to work.

your-games = Your games
no-games = Every game that you play is kept here, from its first move.

# $count (String) - how many games the list has room for
games-listed = The last { $count } games are listed. Save my data keeps them all.

# $moves (String) - “4 moves”
game-unfinished = Unfinished: { $moves }.

game-not-begun = Set up, not played.

# $rules (String) - the name of a set of rules
# $opponent (String) - “A friend” or “Computer, easy”
rules-and-opponent = { $rules } · { $opponent }

delete-game = Delete

# In the place of a game’s result, beside the button below.
game-deleted = Deleted.

restore-game = Restore

## The file.

save-my-data = Save my data
load-my-data = Load my data

# $games (String) - how many games the file has
# $finished (String) - how many finished lessons and puzzles it has
file-loaded = Loaded, and added to what was here. Games in the file: { $games }. Lessons and puzzles finished: { $finished }.

file-unread = The browser could not read that file. Nothing was changed.

# $megabytes (String) - the limit
file-too-large = That file is larger than { $megabytes } MB, the most that can be loaded. Nothing was changed.

file-empty = That file is empty. Nothing was changed.
file-foreign = That file was not made by Save my data. Nothing was changed.
file-damaged = That file is damaged: it is cut short, or has been altered. Nothing was changed.
file-later = That file is from a later version of this app. Reload the page while online, and load it again. Nothing was changed.

## When nothing can be saved.

storage-refused = Progress is not kept: this browser’s storage is off or full. Save my data keeps it in a file.
storage-unreadable = Progress is not kept: the saved data is damaged, or from a later version. It is left as it is. Start again, in Learn, sets it aside.

# At the foot of the app, when it is embedded in another site’s page.
may-not-last = Progress may not last in this frame.

## One line for a returning visitor, with the two buttons that follow it.

# The line’s name, for a screen reader.
unfinished-work = Unfinished work

# $moves (String) - “4 moves”
saved-game = You left a game after { $moves }.

saved-position = You left a position set up.

# $title (String) - the title of a lesson or a puzzle
saved-exercise = You left “{ $title }” half done.

saved-search = You left a search for gaps.
continue-saved = Continue
not-now = Not now

## Something has taken the place of work that is not saved.

replaced-game = Your game was replaced.
replaced-clues = Your clues were replaced.
replaced-row = Your row was replaced.
replaced-moves = Your moves were replaced.
bring-back = Bring it back

## In the search for small gaps.

searched-before = You have searched this range before, so Search shows its finds at once.

# $from (String) - the first k
# $to (String) - the last k
searched-range = { $from } to { $to }

# $ranges (String) - one or more of the message above
searched-ranges = Searched and kept in this browser: k = { $ranges }.
