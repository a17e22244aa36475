### The notes on these messages are in ../en/kalah-review.ftl.

review = ふりかえり
close-review = ふりかえりを閉じる
try-it-again = もう一度考える
next-mistake = 次のミス
previous-mistake = 前のミス
graph-name = 1手ごとの形勢のグラフ。同じ内容が、手の一覧にもあります。
is-ahead = { $who }がリード
result-by = { $margin }個差で{ $result }

reviewing = 対戦をふりかえっています…
not-judged = この手は判定できていません。
too-deep-to-prove = この盤面は、まだ読み切れていません。
review-was-stopped = ふりかえりを止めました。
review-failed = ふりかえりが途中で失敗しました。

lost-the-game = { $whose }が、勝負の分かれ目でした。
seems-to-have-lost = { $whose }が、勝負の分かれ目のようです。
turned-the-game = { $whose }で流れが変わりました。
cost-the-most = いちばんの損は{ $whose }で、{ $cost }です。
move-cost = { $whose }は、{ $cost }の損でした。
threw-away-a-win = { $whose }で、勝ちを逃しました。
lost-nothing = { $who }の{ $pit }番は、損のない手でした。
looks-sound = { $who }の{ $pit }番は、問題なさそうです。
roughly = 約{ $amount }

was-better = { $pit }番がよい手でした。

won-flawlessly = { $who }はミスなしで勝ちました。
won-with-none-found = { $who }の勝ち。ミスは見つかりません。
no-turning-point = 勝負の分かれ目は、ありませんでした。
none-proved-to-decide = 勝負の分かれ目は、見つかりませんでした。
step-through = グラフを押すと、その手を見られます。

find-better = { $pit }番よりよい手を探しましょう。
which-is-best = { $who }の番です。いちばんよい手は？
try-is-right = 正解です。{ $pit }番なら損をしません。
try-looks-right = 正解です。{ $pit }番なら問題なさそうです。
try-costs = 残念。{ $pit }番は{ $cost }の損です。
try-loses = 残念。{ $pit }番では勝ちを逃します。
answered-by = 相手は{ $line }とまきます。
try-unjudged = { $pit }番は、まだ判定できていません。

made-none = { $who }：ミスなし。
none-found = { $who }：ミスは見つからず。
made-mistakes = { $who }：{ $mistakes }。
mistakes-costing = { $mistakes }で{ $cost }の損
proved-so-far = { $all }手のうち{ $proved }手が確定です。
all-proved = すべての判定が確定しています。
dotted-is-estimate = 点線の部分は推定です。
shaded-is-unknown = 灰色の部分は不明です。
entry-costing = { $entry }（{ $cost }）、ミス

move-by-you = この手
move-by-computer = 相手のこの手
move-by-friend = 相手のこの手

win-thrown-away = 勝ち逃し
mistake-count = ミス{ $count }回
stones-lost = { $count }個
may-be-better = { $pit }番のほうが少しよさそうですが、差が小さく判定できません。
try-checking = { $pit }番を調べています…
try-too-close = { $pit }番は、差が小さく判定できません。
another-may-be-better = もっとよい手があるかもしれません。推定です。

looking-for-turning-point = 勝負の分かれ目を探しています。
loss-is-estimate = 損の大きさは推定です。
always-behind =
    { $mover ->
        [near] ここからずっと、あなたが不利でした。
       *[far] ここからずっと、相手が不利でした。
    }
deeper-points-to = さらに読むと、{ $number }手目が大事だとわかりました。
deeper-knows-more = さらに読んで、新しいことがわかりました。
take-offer = 見てみる
