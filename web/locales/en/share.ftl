### The sheet Share.

copy-link = Copy link
copied = Copied
copy-by-hand = The browser would not copy this. It is selected, so you can copy it yourself.
share = Share
snippet = HTML that embeds it in your own page
copy-snippet = Copy HTML
reuse = Pictures and animations saved here may be reused freely. Where sequences’ terms show, credit “The On-Line Encyclopedia of Integer Sequences, oeis.org” and the A-number.
save-picture = Save picture
link-opens = What the link opens
# Opens the system’s own list of apps to share with.
send = Send…
share-file = Share the file
embed = Embed
embed-board = The board alone
embed-with-terms = With its sequences
embed-whole-view = The whole view
autoplay = Play when it comes into sight
