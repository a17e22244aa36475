### The notes on these messages are in ../en/learn-card.ftl.

card-for-the-table = 盤のそばにおくカード
print-card = カードを印刷
show-card = カードを見る
card-title = マンカラのあそびかた：{ $rules }
card-start = じゅんび
how-to-start = ふたりで、かわりばんこにあそびます。穴に石を4個ずつ入れます。手前の列と、右の大穴（ゴール）が自分のものです。穴の番号は、大穴まで何歩かをあらわします。
card-habits = 3つのコツ
habits-win = 上からじゅんにためします。でたらめにまく相手なら、10回のうち9回は勝てます。
card-rows = 勝ちパターン
card-lap = 表の最後のならびは、まず1番の穴をまきます。1周して、17個のならびになります。
card-total = { $stones }こ
card-pit = 穴
before-the-move = まく前
after-the-move = まいたあと
rows-of = 自分の列：{ $near }。相手の列：{ $far }。

card-sow = 自分の穴をひとつえらんで石をぜんぶとり、右へ1個ずつ入れます。これが「まく」です。
card-sow-skipping = 自分の穴をひとつえらんで石をぜんぶとり、右へ1個ずつ入れます。これが「まく」です。相手の大穴はとばします。
card-again = 最後の石が自分の大穴に入ったら、もう1回できます。
card-their-store = 相手の大穴にも入れます。そこで止まっても、もう1回できます。
card-capture = 自分の空の穴で止まり、向かいに石があれば横取りです。どちらも大穴に入れます。
card-capture-alone = 向かいが空でも、その石は大穴に入れます。
card-lift = 石がある穴で止まったら、相手の列でも、ぜんぶとってつづけます。空の穴なら相手の番です。
card-empty-row = 自分の列を先に空にしたら勝ちです。大穴の石は数えません。
card-count = どちらかの列が空になったら、のこった石は、その列の人の大穴に入れます。多いほうが勝ちです。

card-rows-empty-row = 番号と石の数が同じ穴を、大穴に近いほうからまくと勝ちです。相手の列にもないか、見ましょう。
card-rows-most-stones = 番号と石の数が同じ穴を、大穴に近いほうからまくと、ぜんぶ入ります。そこでおわるので、先に数えましょう。
