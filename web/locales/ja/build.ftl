### The notes on these messages are in ../en/build.ftl.

stones-built = 個の石を、1個ずつ増やして作る
add-stone = 石を増やす
remove-stone = 石を減らす
watch-it-clear = クリアまで再生
ask-first = 先に予想する
boards-so-far = ここまでの盤面

which-pit-next = 石を1個増やすと、どの穴が埋まるでしょう？
pick-to-find-out = 穴を選んでみましょう。
nearest-empty = 大穴にいちばん近い空の穴は、{ $pit }番です。
none-empty = 空の穴がないので、{ $pit }番の穴を開けます。
fill-first = 大穴から石を1個戻します。
fill = 大穴と途中の穴から1個ずつ取って、{ $pit }個入れます。
filling = { $pit }番の穴に石を集めています。
sowing-backwards = 石をまく動きの逆再生です。
gives-one-back = 石が1個、大穴に戻ります。
right-pit = 正解！ 石を増やすと{ $pit }番が埋まります。
it-is-nearest-empty = いちばん近い空の穴なので、途中のどの穴からも石を取れます。
wrong-pit = { $guess }番ではなく、{ $pit }番の穴です。
must-be-empty = まいた直後の穴は空なので、戻せるのは空の穴だけです。
none-to-give = 途中の穴から1個ずつ取りますが、{ $pit }番の穴には石がありません。
largest-board = これが、扱えるいちばん大きな盤面です。
