### The notes on these messages are in ../en/kalah-caption.ftl.

setting-up = 盤面を並べる
exploring = 別の手順を検討中
following = 対戦を追う

copy-your-board = ＋と−で、手もとの盤面のとおりに並べます。
a-tap-plays = 盤の穴をタップすると、その穴をまきます。
game-is-kept = 元の対戦は、「1手戻す」で戻せます。
has-empty-row = 空の列があります。
both-need-stones = 対戦を続けるには、両方の列に石が必要です。
text-was-refused = 入力した内容は、盤面に反映されていません。
correct-it-first = 先に入力を直してください。

finding-a-hint = よい手を探しています…
try-pit = { $pit }番の穴がおすすめです。
computer-failed = コンピューターの探索に失敗しました。
search-failed = 探索が、途中で失敗しました。
you-lost = あなたの負け
player-won = { $who }の勝ち
