### The notes on these messages are in ../en/course-why.ftl.

course-why-title = なぜそうなる？

## ?view=learn&lesson=unique

lesson-unique-title = なぜひとつだけ？
lesson-unique-intro = 穴の石を1個ずつ大穴へ向けてまき、最後の1個は必ず大穴に入れます。そうして全部入ればクリアです。
lesson-unique-onward = もっと大きな盤面を、逆向きに作る

ten-rows-ask = 石3個を穴3つに入れる並びは、これで全部。クリアできるのはどれ？
ten-rows-how = 並びを選ぶと、まいてみせます。
ten-rows-answer = クリアできるのは、ひとつだけ。
ten-rows-point = 偶然でしょうか？ 石が増えると、全部は試せません。理由を考えましょう。

one-way-back-ask = 1手まいたら、この並びになりました。まいたのはどの穴？
one-way-back-how = 穴をタップすると石が戻ります。6つとも試しましょう。
one-way-back-answer = 戻し方はひとつ。いちばん近い空の穴です。
one-way-back-point = まいた穴は空になり、手前の穴にはすべて石が入ります。だから、ほかの穴ではありえません。

rows-of-seventeen-ask = 石17個でクリアできる並びは、何通り？
rows-of-seventeen-how = クリアの最後は、必ずこの空の盤面です。予想してから、さかのぼってみましょう。
rows-of-seventeen-retry = スライダーで17手戻しましょう。数字は1けたが穴ひとつです。迷う場面はあるでしょうか？
rows-of-seventeen-answer = 1通り。穴が足りれば、石が何個でも同じです。
rows-of-seventeen-point = いちばん近い空の穴は、いつでもひとつ。だから空の盤面からさかのぼる道は、分かれることも途切れることもありません。

rows-of-eighteen-ask = 穴が6つだけなら、石18個でクリアできる並びは何通り？
rows-of-eighteen-how = もう1手戻すことを考えましょう。
rows-of-eighteen-retry = 18個の並びは、この17個から戻すしかありません。6つの中に空の穴はありますか？
rows-of-eighteen-answer = 0通り。18個目には、7つ目の穴が必要です。
rows-of-eighteen-point = 1番から6番まですべてに石があったので、いちばん近い空の穴は7番でした。

lesson-unique-link = 勝ちパターンは、なぜひとつだけ？
lesson-unique-recap = クリアした空の盤面から、逆向きにたどります。直前にまいた穴は必ず「いちばん近い空の穴」なので、戻し方は毎回ちょうど1通りで、石は1個ずつ増えます。だから石1個にも、2個にも、その先の何個にも、並びはひとつずつです。

## ?view=learn&lesson=remainders

lesson-remainders-title = なぜ余りでわかる？
lesson-remainders-intro = どんな勝ちパターンも、石をまかずに並べられます。使うのは、わり算だけです。
lesson-remainders-onward = くり返しを表で見る

lay-out-your-own-ask = 石の数を、100までで決めましょう。
lay-out-your-own-how = 大穴のとなりから順に、穴をひとつずつ埋めていきます。
lay-out-your-own-answer = わり算だけで、クリアできました。
lay-out-your-own-point = 2、3、4、…と順にわって、余りを穴に置いただけ。なぜこれでうまくいくのでしょう？

over-the-fence-ask = 6番の穴をまくと、さくを越える石は何個？
over-the-fence-how = 3番と2番の間に、さくを立てました。
over-the-fence-retry = さくの手前に落ちた石を、大穴の分も入れて数えましょう。
over-the-fence-answer = いつでも3個。2番、1番、大穴の分です。
over-the-fence-point = スライダーで、さくの奥のほかの「ぴったり」もまいてみましょう。結果は同じです。

behind-the-fence-ask = 石17個の勝ちパターンです。さくの奥には何個ある？
behind-the-fence-how = 奥の石は、3個ずつしか出られません。
behind-the-fence-retry = 余った石は出られないので、クリアできません。
behind-the-fence-answer = 15個。この中で3の倍数はこれだけです。
behind-the-fence-point = 3個ずつ出ていき、1個も残らないのだから、はじめは3の倍数です。スライダーで確かめましょう。

before-the-fence-ask = 今度は石20個で、1番は空です。2番には何個？
before-the-fence-how = 3個以上では大穴を通り過ぎます。残りはすべて、さくの奥に置きます。
before-the-fence-retry = 奥は3の倍数です。また、2番に3個以上あると大穴を通り過ぎます。
before-the-fence-answer = さくの奥に置けない分、つまり余りが穴に残ります。
before-the-fence-point = さくを動かしましょう。3番の奥からは4個ずつ、4番の奥からは5個ずつ出ていきます。

repeat-after-ask = 石を何個足すと、手前の3つの穴が元と同じになる？
repeat-after-how = どの穴も、残りの石をわった余りです。ここでは5÷2で1、4÷3で1、3÷4で3。
repeat-after-retry = 足す石は、2個ずつにも、3個ずつにも、4個ずつにも分けきれる必要があります。
repeat-after-answer = 12個。2でも3でも4でもわり切れます。
repeat-after-point = 余りはどれも変わらず、12個はすべて奥へ行きます。だから12個ごとにくり返すのです。

lesson-remainders-link = 手前の穴は、なぜくり返す？
lesson-remainders-recap = 1番より奥の石は2個ずつ、2番より奥の石は3個ずつ、というように出ていきます。1個も残せないので、奥に置けるのは組になる分だけで、余りがその穴に残ります。それ以上置くと、大穴を通り過ぎてしまいます。12個は2でも3でも4でもわり切れるので、足しても手前の3つの穴は変わりません。

## ?view=learn&lesson=ramps

lesson-ramps-title = なぜπ？ 坂を探す
lesson-ramps-intro = 大きな勝ちパターンでは、穴の数×穴の数÷石の数がほぼπになります。理由は盤面の形にあります。
lesson-ramps-onward = 石100万個の坂を、拡大して見る

sown-once-ask = この17個をクリアするとき、1回しかまかない穴はいくつ？
sown-once-how = 予想してから、数えてみましょう。
sown-once-retry = スライダーで最後まで進めましょう。穴の下の数が、まいた回数です。
sown-once-answer = 奥の3つです。
sown-once-point = 大穴に近い穴ほど、何度もまきます。この回数で、穴を色分けしてみましょう。

grow-to-a-million-ask = 石100万個では、どんな形になる？
grow-to-a-million-how = 同じ17個の盤面です。穴ごとの石の数を、棒の高さで表しました。
grow-to-a-million-retry = スライダーで100万個まで増やしましょう。色に注目。
grow-to-a-million-answer = のこぎりの歯。まっすぐな坂が並びます。
grow-to-a-million-point = 坂ひとつが1色です。坂1は1回まく穴、坂2は2回まく穴、と続きます。

fall-by-two-ask = 坂はなぜまっすぐ？ 15番の穴は、はじめ何個？
fall-by-two-how = まくのは1回だけで、15個になったとき。それまでに、奥の3つの穴から1個ずつもらいます。
fall-by-two-retry = もらう3個と合わせて、ちょうど15個になるはずです。
fall-by-two-answer = 12個。坂1は、穴ごとに2個ずつ下がります。
fall-by-two-point = ひとつ手前の穴は、必要な石が1個少なく、もらう石が1個多いからです。スライダーで確かめましょう。

first-ramp-ask = 坂1は、穴全体のどれだけを占める？
first-ramp-how = はじめの高さは、穴の数と同じ。そこから2個ずつ、0になるまで下がります。
first-ramp-retry = 点線があなたの予想です。坂の傾きと合うはずです。
first-ramp-answer = 半分。2個ずつ下がると、真ん中で0になります。
first-ramp-point = 次の穴は、もらう石が多すぎて2回まくことになります。2回目の分として穴の番号ほどの石がいるので、坂2はその高さから始まります。

second-ramp-ask = 坂2は、残りの穴のどれだけを占める？
second-ramp-how = 2回まくので、穴ごとに必要な石は2個減り、もらう石は2個増えます。坂は4個ずつ下がります。
second-ramp-retry = はじめの高さは、残りの穴の数とほぼ同じ。そこから4個ずつ下がります。
second-ramp-answer = 4分の1。4個ずつ下がると、そこで0になります。
second-ramp-point = 坂3は6個ずつ、坂4は8個ずつ下がります。次のレッスンで、この数がπにつながります。

lesson-ramps-link = なぜ坂ができる？ なぜπになる？
lesson-ramps-recap = まく回数が同じ穴は、まっすぐな坂になります。坂は穴ごとに2個、4個、6個、…ずつ下がるので、およそ盤面の1/2、残りの1/4、そのまた残りの1/6、…を占めます。

## ?view=learn&lesson=circle

lesson-circle-title = なぜπ？ 円を探す
lesson-circle-intro = 同じ穴の番号を、奥側と大穴側の両方から求めます。2つをくらべると、πが出てきます。
lesson-circle-onward = 本物の盤面がπに近づく様子を見る

third-ramp-ask = 坂1は穴の1/2を残し、坂2はその3/4を残します。坂3が残すのは？
third-ramp-how = 坂3は6個ずつ下がります。
third-ramp-retry = 6個ずつ下がるので、6分の1を使います。残りは？
third-ramp-answer = 5/6。分数が、本物の盤面と合います。
third-ramp-point = 坂の数をM、分数の積をPとします。坂Mが終わる穴の番号fは、およそ「穴の数×P」です。

moves-of-pit-two-ask = 次は大穴の側から。2番をまく手は、全体のどれだけ？
moves-of-pit-two-how = 1番は2手に1回。残りの手では、奥の2手で2番に2個たまり、3手目に2番をまきます。
moves-of-pit-two-retry = 半分の、さらに3分の1です。「2」を数えてみましょう。
moves-of-pit-two-answer = 6手（2×3）に1回。3番なら12手（3×4）に1回。
moves-of-pit-two-point = 奥のf番なら、およそf×f手に1回。手の数は石の数と同じなので、まく回数はおよそ「石の数÷f²」です。

ends-meet-ask = 25回まく穴が坂25です。何番のあたり？
ends-meet-how = 坂MはM回まくので、Mはおよそ「石の数÷f²」。石は100万個です。
ends-meet-retry = 25×f²が100万になるfを探しましょう。
ends-meet-answer = 200番。2通りの答えが、ほぼ一致します。
ends-meet-point = fに「穴の数×P」を代入すると、石の数はおよそM×穴の数²×P²。変形すると、色のついた式になります。

run-the-product-ask = Mを大きくすると、1÷(M×P²)は何に近づく？
run-the-product-how = これが「穴の数²÷石の数」のおよその値でした。式に残ったのは分数だけです。
run-the-product-retry = スライダーを右はしまで動かして、かける分数を増やしましょう。
run-the-product-answer = πです。これを「ウォリスの公式」といいます。
run-the-product-point = ウォリスが円の面積の研究から見つけ、1656年に発表しました。坂からも同じ分数が出てきます。では、円はどこに？

find-the-circle-ask = 色のついたタイルは、どんな形になる？
find-the-circle-how = 正方形の辺を、坂が残す長さ1、1/2、3/8、…の比で区切りました。坂ひとつごとに、帯が1本増えます。
find-the-circle-retry = スライダーを右はしまで動かして、坂を増やしましょう。
find-the-circle-answer = 円の4分の1。面積は正方形のπ/4倍です。
find-the-circle-point = 帯の面積はどれも1（青は1×1、橙は1/2＋1/2）。正方形に占める割合の4倍が1÷(M×P²)なので、この数はπに近づきます。

lesson-circle-letters = Mは奥から数えた坂の数、Pはそれらが残す穴の割合（1/2×3/4×…）、fは穴の番号です。
lesson-circle-recap = 坂は、穴の1/2×3/4×5/6×…を残します。これで、坂の位置が穴の数から決まります。同じ位置は、まく回数を使うと石の数からも決まります。2つを合わせると、「穴の数²÷石の数」はこの分数だけで表せます。それが円の面積を測る分数と同じなので、πに近づくのです。
lesson-circle-aside-title = なぜふちが丸くなる？
lesson-circle-aside = はじめのM個の長さを足すと2×M×Pです。M×P²はほとんど変わらないので、この和の2乗はMにほぼ比例します。つまり、横にx、縦にy進んだタイルの列番号はx²に、行番号はy²に比例します。色がつくのは2つの番号の和がM以下のとき、つまりx²＋y²が1辺の2乗以下のときです。三平方の定理により、これは円です。
