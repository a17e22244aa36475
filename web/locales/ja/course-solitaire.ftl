### The notes on these messages are in ../en/course-solitaire.ftl.

course-solitaire-title = 1ターンでクリア

## ?view=learn&lesson=sowing

lesson-sowing-title = 石をまく
lesson-sowing-intro = 小さなくぼみが「穴」、右の大きなくぼみが「大穴（ゴール）」。石を大穴に集めるゲームです。
lesson-sowing-onward = 石をまく様子を、最後まで見る

first-sowing-ask = 石の入った穴をタップしましょう。
first-sowing-how = 石はどこへ行くでしょう？
first-sowing-answer = これが「石をまく」です。
first-sowing-point = 穴の石をすべて取り、大穴に向かって1歩ごとに1個ずつ入れます。

## ?view=learn&lesson=again

lesson-again-title = もう1回
lesson-again-intro = ふつうは1回まくと自分の番（ターン）は終わり。でも、最後の石が大穴に入ると、いいことがあります。
lesson-again-onward = 対戦の最初の並びで「もう1回」を探す

reach-the-store-ask = 最後の石が大穴に入るのは、どちらの穴？
reach-the-store-how = 歩数を数えて、タップしましょう。
reach-the-store-answer = 石3個で3歩。もう1回できます！
reach-the-store-point = 「もう1回」（追加アクション）になる穴が、「ぴったり」の穴です。

find-the-ready-pit-ask = 「ぴったり」の穴はひとつだけ。どれ？
find-the-ready-pit-how = 穴の番号は、大穴までの歩数です。
find-the-ready-pit-answer = 4番の穴に石4個。もう1回！
find-the-ready-pit-point = 番号と石の数が同じなら、「ぴったり」です。

## ?view=learn&lesson=order

lesson-order-title = 順番が大事
lesson-order-intro = どちらの穴も「ぴったり」です。でも、石3個をすべて大穴に入れられる順番はひとつだけ。
lesson-order-onward = 次は石4個で遊んでみる

clear-three-ask = どちらが先？ タップしましょう。
clear-three-how = そのまま最後まで続けます。
clear-three-answer = 1ターンで全部入りました。クリア！
clear-three-point = 先に1番を空けたので、2番からの石を受け取れました。ルールはこれで全部です。

## ?view=learn&lesson=nearest

lesson-nearest-title = どの穴から？
lesson-nearest-intro = 石が増えると、迷う場面も増えます。でも、かんたんな決まりがひとつあれば大丈夫。
lesson-nearest-onward = 石11個で、この決まりを試す

clear-five-ask = 石5個をクリアしましょう。
clear-five-how = 「ぴったり」が2つあるとき、先にまくのは？
clear-five-answer = 大穴にいちばん近い「ぴったり」から。
clear-five-point = 奥の穴を先にまくと、手前の穴に石が入って多くなりすぎます。

clear-nine-ask = 次は石9個です。
clear-nine-how = 「ぴったり」の穴が3つもあります。
clear-nine-answer = 1ターンで9個！
clear-nine-point = クリアできる並びを「勝ちパターン」といいます。石の数ごとに、ひとつだけあります。

## ?view=learn&lesson=seventeen

lesson-seventeen-title = 6つの穴で何個まで？
lesson-seventeen-intro = 本物のマンカラでは、自分の穴は6つ。石が増えると穴も多く必要になるので、限りがあります。
lesson-seventeen-onward = 石17個を、1手ずつ見る

most-in-six-pits-ask = 6つの穴でクリアできるのは、最大で何個？
most-in-six-pits-how = 予想してみましょう。
most-in-six-pits-answer = 正解は17個。これがその並びです。
most-in-six-pits-point = あと1個増やすと、7つ目の穴が必要になります。

clear-seventeen-ask = 17個すべてをクリアしましょう。
clear-seventeen-how = 決まりは同じです。あわてずに。
clear-seventeen-answer = たった1ターンで17個！
clear-seventeen-point = 6つの穴では、これが最高です。本物の対戦では、小さな勝ちパターンを探しましょう。

## ?view=learn&lesson=backwards

lesson-backwards-title = 逆向きに作る
lesson-backwards-intro = 勝ちパターンは逆再生で作れます。大穴と途中の穴から石を1個ずつ拾い、ひとつの穴に戻します。
lesson-backwards-onward = 続きを作ってみる

grow-to-four-ask = 大穴の石を、どの穴に戻せばいい？
grow-to-four-how = 戻した穴が「ぴったり」になれば正解です。
grow-to-four-answer = 3番が「ぴったり」。石4個の勝ちパターンです。
grow-to-four-point = この穴をまくと、クリアできる3個の並びに戻ります。

grow-to-six-ask = 続けて5個、6個にしましょう。
grow-to-six-how = 戻すのは、それぞれどの穴でしょう？
grow-to-six-answer = 戻すのは、いちばん近い空の穴。
grow-to-six-point = ほかの穴ではうまくいきません。だから勝ちパターンは、ひとつずつしかないのです。

## ?view=learn&lesson=digits

lesson-digits-title = 盤面を数字で書く
lesson-digits-intro = 穴の石の数を左から順に書くと、盤面が数字の列になります。
lesson-digits-onward = くり返しを表で見る

write-five-ask = 石5個の盤面を数字で書くと？
write-five-how = 左側の空の穴は書きません。
write-five-answer = 3・1・1。石5個が3けたになりました。
write-five-point = 一覧をタップすると、その盤面が見られます。

write-seventeen-ask = 左右を見くらべましょう。17個はどれ？
write-seventeen-how = 下3けたに注目。
write-seventeen-answer = 17個の下3けたは、5個と同じ。
write-seventeen-point = 手前の3つの穴は、石12個ごとに同じ並びをくり返します。

## ?view=learn&lesson=opening

lesson-opening-title = 7つ目の穴
lesson-opening-intro = 穴が6つなら石は17個まで。では、穴をいくらでも増やせるとしたら？
lesson-opening-onward = 石117個のクリアを見る

grow-to-eighteen-ask = 石17個を18個にするには、どの穴に戻す？
grow-to-eighteen-how = また逆向きに作ります。
grow-to-eighteen-answer = 石18個で、7つ目の穴が開きました。
grow-to-eighteen-point = 6つの穴がすべて埋まっていたので、いちばん近い空の穴は新しい穴です。

eighth-pit-ask = 穴が開いた盤面の一覧です。8番は何個で開く？
eighth-pit-how = 予想してみましょう。
eighth-pit-answer = 正解は22個。意外と早く開きます。
eighth-pit-point = 間隔は不規則に広がっていきます。この先は30個、34個、42個です。

most-in-eighteen-pits-ask = 穴6つなら17個。穴18個なら、最大で何個？
most-in-eighteen-pits-how = 穴の数は3倍です。
most-in-eighteen-pits-answer = 1ターンで、なんと117個！
most-in-eighteen-pits-point = 穴は3倍でも、石は7倍近く。奥から18、16、14と、階段のように並びます。

## ?view=learn&lesson=sequences

lesson-sequences-title = 3つの数列
lesson-sequences-intro = 数の並びを数列、ひとつひとつの数を項といいます。数列の事典OEISには、勝ちパターンが3通りで載っています。
lesson-sequences-onward = 数列の続きを見る

read-from-afar-ask = A028931は、盤面ひとつが1項です。
read-from-afar-how = 3番、2番、1番の順にタップして、310をばらしましょう。
read-from-afar-answer = 数字がばらけて、A028932になりました。
read-from-afar-point = 盤面を順にたどり、穴ひとつを1項にした数列です。

read-from-the-store-ask = 反対側から読むと、どうなるでしょう？
read-from-the-store-how = 3つの穴を、大穴の側から順にタップしましょう。
read-from-the-store-answer = 盤面が裏返って、A028933になりました。
read-from-the-store-point = 3つの数列はどれも、いま遊んできたゲームそのものです。

## ?view=learn&lesson=pi

lesson-pi-title = かくれた数
lesson-pi-intro = 新しい穴が開いたばかりの盤面で、穴の数を2回かけて、石の数でわってみましょう。
lesson-pi-onward = 穴10億個までのグラフを見る

slide-to-pi-ask = 答えは、どんな数に近づくでしょう？
slide-to-pi-how = スライダーを穴100万個まで動かしましょう。
slide-to-pi-answer = 円はどこにもないのに、円周率πです。
slide-to-pi-point = πに近づくことは、1958年にエルデシュとジャボチンスキーが証明しました。
