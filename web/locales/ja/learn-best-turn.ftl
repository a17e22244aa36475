### The notes on these messages are in ../en/learn-best-turn.ftl.

find-the-turn = 勝てる手順はひとつだけ。見つけましょう。
mind-the-reply = 相手は、いっさいミスをしません。
found-the-turn = 正解！ それが最善の手順です。
only-win = あとは最善を尽くせば勝ちです。ほかの手順では負けてしまいます。
turn-loses = その手順では、相手の勝ちになります。
stored-and-reply = 大穴に入ったのは{ $stored }。相手は次のターンで{ $reply }取れます。
analyse-in-kalah = この盤面を「対戦」で解析する

moves-to-go = 最善の手順は、ここからあと{ $moves }です。
seek-extra-turn = まずは「もう1回」です。空の穴ができ、ほかの穴の石の数も変わります。
seek-capture = 最後は横取りです。空の穴の向かいと、相手が次にねらえる石を見ましょう。
seek-safety = 最後は守りの手です。相手が次に横取りできる石を探し、できるだけ減らしましょう。
