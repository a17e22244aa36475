### Ranges, and the files made of them. A b-file is the OEIS’s format for a list of terms.

# The field for the first index of a range.
from = From

# The field for the last.
to = To

range = Range
download-b-file = Download b-file
download-csv = Download CSV
copy-terms = Copy terms
copy-rows = Copy rows
cancel = Cancel
preparing-copy = Preparing the copy
rounding = Spreadsheets round numbers over 15 digits. The b-file is exact.
rounding-rows = Spreadsheets round numbers over 15 digits, such as these stone counts.
save-failed = The browser could not make the file. Nothing was saved.

# $problem (String) - what is wrong
whole-rows = With whole rows, { $problem }

# $pits (String) - a number of pits
nearest-only = Take only the nearest { $pits } pits
work-failed = The calculation failed before it was finished, and has stopped.
work-again = Try again
