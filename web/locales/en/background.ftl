### Where each sequence comes from, and how much of it is proved.

boards-proved = Each stone count has exactly one winning board, and it is cleared by always sowing the nearest ready pit. The terms follow from that exactly.
boards-sources = Broline and Loeb (1995) and Jones, Taalman and Tongen (2013), for the winning boards.
pi-proved = The fewest stones that reach pit k are k²/π, with an error that grows no faster than k to the power 4/3.
pi-observed = That the error grows no faster than k. Broline and Loeb claimed it, and Knuth has pointed to a gap in their proof.
pi-sources = Erdős and Jabotinsky (1958); Broline and Loeb (1995); Knuth’s comment on A002491 (2021).
queue-observed = That these are the terms of the queue by which the OEIS defines the sequence. Its entry calls that apparent.
gaps-proved = Each term is confirmed by two full walks, and the search passes over no k.
gaps-observed = That small gaps become rare. No search can show that there is a last one.
gaps-sources = It is defined there by Fagan’s basins, A204539, which Dukes (2021) ties to this game. The range of its search is taken from a copy that may not be the latest.
array-proved = The array holds each positive integer exactly once, and its first row is A002491.
array-sources = Knuth, The Art of Computer Programming, pre-fascicle 14A (2021).
