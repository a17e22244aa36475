### Counts and lists. Other messages take these as values. A number arrives as text, since it may
### have 20 digits; use $plural to choose its form.

# $plural (Number) - chooses the form for the count
# $count (String) - a number
counted-stones =
    { $plural ->
        [one] { $count } stone
       *[other] { $count } stones
    }

# $plural (Number) - chooses the form for the count
# $count (String) - a number
counted-pits =
    { $plural ->
        [one] { $count } pit
       *[other] { $count } pits
    }

# $plural (Number) - chooses the form for the count
# $count (String) - a number
counted-moves =
    { $plural ->
        [one] { $count } move
       *[other] { $count } moves
    }

# Hops from one pit to the next.
# $plural (Number) - chooses the form for the count
# $count (String) - a number
counted-steps =
    { $plural ->
        [one] { $count } step
       *[other] { $count } steps
    }

# $plural (Number) - chooses the form for the count
# $numbers (String) - a list of numbers
listed-pits =
    { $plural ->
        [one] pit { $numbers }
       *[other] pits { $numbers }
    }

# $plural (Number) - chooses the form for the count
# $count (String) - a number
nth =
    { NUMBER($plural, type: "ordinal") ->
        [one] { $count }st
        [two] { $count }nd
        [few] { $count }rd
       *[other] { $count }th
    }

# What stands between two sentences.
between-sentences = { " " }

# What stands between the items of a list.
between-items = { ", " }
