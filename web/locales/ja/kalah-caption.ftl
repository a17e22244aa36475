### The notes on these messages are in ../en/kalah-caption.ftl.

exploring = 別の手順を検討中
following = 対戦の再現

has-empty-row = 空の列があります。
both-need-stones = 両方の列に石が必要です。
text-was-refused = 入力した内容は、まだ盤面に反映されていません。

finding-a-hint = よい手を探しています…
try-pit = { $pit }番の穴がおすすめです。
computer-failed = コンピューターの計算に失敗しました。
search-failed = 解析が途中で失敗しました。
you-lost = あなたの負け
player-won = { $who }の勝ち
