### The notes on these messages are in ../en/end-card.ftl.

rematch = もう一度対戦
next-level = 次のレベル
best-turn-stored = 1ターンの最高記録は{ $stones }個です。
left-in-other-row = もう片方の列には、{ $stones }がのこりました。
