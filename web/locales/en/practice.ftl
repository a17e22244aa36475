### Your own mistakes, as puzzles.

practice = Practice

your-mistakes = Your own mistakes

no-mistakes-yet = Review a game of yours, and its mistakes come back here as puzzles.

how-practice-works = One that you solve at the first try leaves the list. One that you miss comes back after the others.

# $number (String) - a move’s number
practice-move = Move { $number }: find a better one

missed-before = Missed last time

# $count (String) - a number
more-to-practise = { $count } more will follow.

# $plural (Number) - chooses the form for the count
# $count (String) - a number
practise-mistakes =
    { $plural ->
        [one] Practise your proved mistake
       *[other] Practise your { $count } proved mistakes
    }

practice-done = Play a game
