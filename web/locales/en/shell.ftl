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

copy-link = Copy link
copied = Copied
copy-by-hand = The browser would not copy this. It is selected, so you can copy it yourself.
share = Share
address = Address of this moment
snippet = HTML that embeds it in your own page
copy-snippet = Copy HTML
reuse = Pictures and animations saved here may be reused freely. Where sequences’ terms show, credit “The On-Line Encyclopedia of Integer Sequences, oeis.org” and the A-number.
save-picture = Save picture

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
view-kalah = Kalah
view-table = Table
view-sequences = Sequences
