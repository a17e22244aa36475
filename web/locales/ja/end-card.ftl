### The notes on these messages are in ../en/end-card.ftl.

rematch = もう一度対戦
next-level = 次のレベル
best-turn-stored = いちばん多いときで、一度に{ $stones }個入れました。
left-in-other-row = もう一つの列には、まだ{ $stones }ありました。
