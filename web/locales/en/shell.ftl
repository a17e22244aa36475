### The frame around the views: navigation, sharing and the list of keys.

brand = Tchoukaillon

# In small type beside the app’s name.
tagline = solitaire mancala

about = Tchoukaillon is the solitaire inside Kalah, a game of mancala.
credit = Sequences as catalogued by the OEIS
views = Views

# This language’s own name, on the button that chooses it.
language-name = English

close = Close
full-app = Open in Tchoukaillon

# $view (String) - a view’s name
back-to = Back to { $view }

messages = Messages

## The list of keys. Each line stands beside the keys that it explains.

keys = Keys
key-moves = Previous and next move; in Build, a stone fewer and a stone more
key-stones = Previous and next stone
key-play = Play or pause
key-ends = First and last
key-pits = Reach the board and choose a pit. On a pit, ← and → go to its neighbours
key-plot = On a plot: arrows read the values. On the whole board they pan, and these zoom

## The links to the views.

view-learn = Learn
view-watch = Watch
view-build = Build
view-try = Try
view-kalah = Play
view-table = Table
view-sequences = Sequences
section-solitaire = Solitaire
section-numbers = Numbers
sections = Sections
# The button, and the title of the sheet that it opens.
more = More
language = Language
# The setting that puts readings over kanji. It is shown only in Japanese.
furigana = Furigana
# Offered once, in the place of the app’s name. It has room for about ten letters.
turn-sound-on = Sound on?
