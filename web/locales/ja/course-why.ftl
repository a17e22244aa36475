### The notes on these messages are in ../en/course-why.ftl.

course-why-title = なぜそうなる？

## ?view=learn&lesson=unique

lesson-unique-title = なぜひとつだけ？
lesson-unique-intro = 穴の石を1個ずつ大穴（ゴール）へ向けてまき、最後の1個は必ず大穴に入れます。そうして全部入る並びが「勝ちパターン」です。
lesson-unique-onward = もっと大きな盤面を、逆向きに作る

ten-rows-how = 石{ $stones }個を穴{ $pits }つに入れる並びは、これで全部です。
ten-rows-ask = クリアできるのは？ 選んで確かめましょう。
ten-rows-answer = クリアできるのは、ひとつだけ。
ten-rows-point = 偶然でしょうか？ 石が増えると、全部は試せません。理由を考えましょう。

one-way-back-how = そこで、逆向きに考えます。1手まいたら、この並びになりました。穴をタップすると石が戻ります。すべての穴で試しましょう。
one-way-back-ask = まいたのはどの穴？ 戻し方は何通り？
one-way-back-answer = 戻し方はひとつ。いちばん近い空の穴です。
one-way-back-point = まいた穴は空になり、手前の穴にはすべて石が入ります。だから、ほかの穴ではありえません。

rows-of-seventeen-how = クリアの最後は、必ずこの空の盤面です。予想してから、さかのぼってみましょう。
rows-of-seventeen-ask = 石{ $stones }個でクリアできる並びは、何通り？
rows-of-seventeen-retry = スライダーで{ $moves }手戻しましょう。数字は1けたが穴ひとつです。迷う場面はあるでしょうか？
rows-of-seventeen-answer = 1通り。穴が足りれば、石が何個でも同じです。
rows-of-seventeen-point = いちばん近い空の穴は、いつでもひとつ。だから空の盤面からさかのぼる道は、分かれることも途切れることもありません。

rows-of-eighteen-how = これが石{ $stones }個の並びです。もう1手戻すことを考えましょう。
rows-of-eighteen-ask = 穴が{ $pits }つだけなら、石{ $stones }個でクリアできる並びは何通り？
rows-of-eighteen-retry = この並びから戻すしかありません。空の穴はありますか？
rows-of-eighteen-answer = 0通り。石{ $stones }個には、穴が{ $pits }つ必要です。
rows-of-eighteen-point = 1番から{ $last }番まですべてに石があったので、いちばん近い空の穴は{ $empty }番でした。

lesson-unique-link = 勝ちパターンは、なぜひとつだけ？
lesson-unique-recap = クリアした空の盤面から、逆向きにたどります。直前にまいた穴は必ず「いちばん近い空の穴」なので、戻し方は毎回ちょうど1通りで、石は1個ずつ増えます。だから石1個にも、2個にも、その先の何個にも、並びはひとつずつです。これで証明できました。

## ?view=learn&lesson=remainders

lesson-remainders-title = なぜ余りでわかる？
lesson-remainders-intro = 1ターンで全部の石が大穴（ゴール）に入る並びを「勝ちパターン」といいます。これは、石をまかずに並べられます。
lesson-remainders-onward = くり返しを表で見る

lay-out-your-own-how = 使うのはわり算だけ。穴をひとつずつ埋めます。
lay-out-your-own-ask = 石の数を、{ $most }までで決めましょう。
lay-out-your-own-answer = わり算だけで、クリアできました。
lay-out-your-own-point = 2、3、4、…と順にわって、余りを穴に置いただけ。なぜこれでうまくいくのでしょう？

over-the-fence-how = まけるのは「ぴったり」の穴、つまり番号と同じ数の石があって、最後の石が大穴に入る穴だけです。ここで、{ $pit }番の穴のすぐ奥に、さくを立てます。左側が「さくの奥」です。
over-the-fence-ask = { $pit }番の穴をまくと、さくを越える石は何個？
over-the-fence-retry = さくの手前に落ちた石を、大穴の分も入れて数えましょう。
over-the-fence-answer = いつでも{ $stones }個。手前の穴と大穴に、1個ずつです。
over-the-fence-point = スライダーで、さくの奥のほかの「ぴったり」もまいてみましょう。結果は同じです。

behind-the-fence-how = かくれているのは、石{ $stones }個の勝ちパターンです。さくの奥の石は、{ $group }個ずつしか出られません。
behind-the-fence-ask = さくの奥には何個ある？
behind-the-fence-retry = 余った石は出られないので、クリアできません。
behind-the-fence-answer = { $stones }個。この中で{ $group }の倍数はこれだけです。
behind-the-fence-point = 3個ずつ出ていき、1個も残らないのだから、はじめは3の倍数です。スライダーで確かめましょう。

before-the-fence-how = 今度は石{ $stones }個で、1番は空です。{ $pit }番に番号より多く置くと、大穴を通り過ぎてしまいます。残りはすべて、さくの奥に置きます。
before-the-fence-ask = { $pit }番には何個置く？
before-the-fence-retry = 奥は{ $group }の倍数です。また、この穴には{ $most }個までしか置けません。
before-the-fence-answer = さくの奥に置けない分、つまり余りが穴に残ります。
before-the-fence-point = さくを動かしましょう。3番の奥からは4個ずつ、4番の奥からは5個ずつ出ていきます。

repeat-after-how = どの穴の石も、残りの石をわった余りです。ここでは1番が{ $first }÷2の余り、2番が{ $second }÷3の余り、3番が{ $third }÷4の余りです。
repeat-after-ask = 石を何個足すと、手前の3つの穴が元と同じになる？
repeat-after-retry = 足す石は、2個ずつにも、3個ずつにも、4個ずつにも分けきれる必要があります。
repeat-after-answer = 12個。2でも3でも4でもわり切れます。
repeat-after-point = 余りはどれも変わらず、12個はすべて奥へ行きます。だから12個ごとにくり返すのです。

lesson-remainders-link = 手前の穴は、なぜくり返す？
lesson-remainders-recap = 1番より奥の石は2個ずつ、2番より奥の石は3個ずつ、というように出ていきます。1個も残せないので、奥に置けるのは組になる分だけで、余りがその穴に残ります。それ以上置くと、大穴を通り過ぎてしまいます。12個は2でも3でも4でもわり切れるので、足しても手前の3つの穴は変わりません。これで証明できました。

## ?view=learn&lesson=ramps

lesson-ramps-title = なぜπ？ 坂を探す
lesson-ramps-intro = 1ターンで全部の石が大穴（ゴール）に入る並びを「勝ちパターン」といいます。石が多いと、穴の数×穴の数÷石の数がほぼπになります。理由はその形にあります。
lesson-ramps-onward = 石100万個の坂を、拡大して見る

sown-once-how = まず、石{ $stones }個の盤面から。
sown-once-ask = クリアまでに1回しかまかない穴は、いくつ？
sown-once-retry = スライダーで最後まで進めましょう。穴の下の数が、まいた回数です。
sown-once-answer = 奥の{ $pits }つです。
sown-once-point = 大穴に近い穴ほど、何度もまきます。この回数で、穴を色分けしてみましょう。

grow-to-a-million-how = 同じ盤面を、棒グラフにしました。棒の高さが、その穴の石の数です。
grow-to-a-million-ask = 石{ $stones }個では、どんな形になる？
grow-to-a-million-retry = スライダーを右はしまで動かしましょう。色に注目。
grow-to-a-million-answer = のこぎりの歯。まっすぐな坂が並びます。
grow-to-a-million-point = 坂ひとつが1色です。坂1は1回まく穴、坂2は2回まく穴、と続きます。

fall-by-two-how = 坂はなぜまっすぐなのでしょう。石{ $stones }個の盤面を、奥から見ていきます。穴をまくのは、石が番号と同じ数になったとき。そこで、穴をその大きさのコップで表します。奥の穴をまくたびに、石を1個もらいます。はじめの石は、コップをちょうどいっぱいにする数のはずです。
fall-by-two-ask = { $pit }番は{ $arriving }個もらいます。はじめは何個？
fall-by-two-retry = もらう石と合わせて、ちょうど{ $size }個になるはずです。
fall-by-two-answer = { $stones }個。坂1は、穴ごとに2個ずつ下がります。
fall-by-two-point = ひとつ手前の穴は、コップが1個分小さく、もらう石が1個多いからです。

overflow-how = コップは小さくなり、もらう石は増え続けます。{ $last }番では、はじめの石はたった{ $own }個。次の{ $pit }番では{ $arriving }個もらうので、あふれて2つ目のコップに入ります。
overflow-ask = { $pit }番も最後は空になります。はじめは何個？
overflow-retry = まけるのは、いっぱいのコップだけ。2つ目をいっぱいにするには？
overflow-answer = { $stones }個。だから坂2は、高いところから始まります。
overflow-point = 2つ目のコップはほとんど空なので、残りをすべて、はじめの石で埋めることになります。そのため高さは穴の番号とほぼ同じになり、まく回数は2回になります。

fall-by-four-how = { $last }番は2回まくので、手前の穴に石を2個わたします。{ $pit }番がもらう石は{ $arriving }個になり、コップは2つとも1個分小さくなります。
fall-by-four-ask = { $pit }番は、はじめ何個？
fall-by-four-retry = コップ2つで{ $room }個入り、もらう石は{ $arriving }個です。
fall-by-four-answer = { $stones }個。坂2は、穴ごとに4個ずつ下がります。
fall-by-four-point = 入る石が2個減り、もらう石が2個増えるからです。スライダーを進めると、3つ目のコップが現れて坂3が始まります。コップが3つなら、6個ずつ下がります。

first-ramp-how = 石{ $stones }個、穴{ $pits }個の盤面に戻ります。ここからはおよその値を使うので、証明ではなく概略です。坂1のはじめの高さは穴の数と同じで、そこから2個ずつ、0になるまで下がります。
first-ramp-ask = 坂1は、穴全体のどれだけを占める？
first-ramp-retry = 点線があなたの予想です。坂の傾きと合うはずです。
first-ramp-answer = 半分。2個ずつ下がると、真ん中で0になります。
first-ramp-point = つまり坂1は、穴の1/2を残します。そこでコップがあふれて、坂2が始まります。

second-ramp-how = 残った{ $pits }個の穴だけを見ます。新しいコップはほとんど空なので、坂2のはじめの高さは残りの穴の数とほぼ同じ。そこから4個ずつ下がります。
second-ramp-ask = 坂2は、残りの穴のどれだけを占める？
second-ramp-retry = 点線が坂と合うはずです。傾きは坂1の2倍です。
second-ramp-answer = 4分の1。4個ずつ下がると、そこで0になります。
second-ramp-point = つまり坂2は、その3/4を残します。次のレッスンで、この分数がπにつながります。

lesson-ramps-link = なぜ坂ができる？ なぜπになる？
lesson-ramps-recap = まく回数が同じ穴は、まっすぐな坂になります。坂が0に着くと、もらう石があふれて、ほとんど空のコップがひとつ増えます。だから次の坂は高いところから始まります。坂は穴ごとに2個、4個、6個、…ずつ下がるので、残っていた穴のおよそ1/2、3/4、5/6、…を順に残します。

## ?view=learn&lesson=circle

lesson-circle-title = なぜπ？ 両はしから
lesson-circle-intro = 1ターンでクリアできる並び「勝ちパターン」は、坂でできています。同じ穴を両はしから調べると、πが出てきます。
lesson-circle-onward = もとになる数列を見る

third-ramp-how = 坂1は2個ずつ下がり、穴の1/2を残します。坂2は4個ずつ下がり、その3/4を残します。
third-ramp-ask = 6個ずつ下がる坂3が残すのは？
third-ramp-retry = 6個ずつ下がるので、6分の1を使います。残りは？
third-ramp-answer = 5/6。分数が、本物の盤面と合います。
third-ramp-point = 分数をかけていけば、どの坂の終わりもわかります。およその値を使うので、これは証明ではなく概略です。

from-the-far-end-how = まず、奥のはしから。どの坂でもよいので、坂{ $ramps }を使います。はじめの{ $ramps }個の分数1/2×3/4×5/6×…をかけると、{ $share }になります。この盤面の穴{ $pits }個のうち、残る割合です。
from-the-far-end-ask = 坂{ $ramp }が終わるのは、何番の穴のあたり？
from-the-far-end-retry = 点線があなたの予想です。穴の数に割合をかけましょう。
from-the-far-end-answer = { $pit }番のあたりです。
from-the-far-end-point = 実際に残る穴は{ $pits }個です。穴の数だけから場所がわかりました。この式は、あとで使います。

moves-of-pit-two-how = 次は大穴のはしから、手数を数えます。1番をまくのは2手に1回。残りの手では、奥の2手で2番に2個たまり、3手目に2番をまきます。
moves-of-pit-two-ask = 2番をまく手は、全体のどれだけ？
moves-of-pit-two-retry = 半分の、さらに3分の1です。「2」を数えてみましょう。
moves-of-pit-two-answer = 6手（2×3）に1回です。
moves-of-pit-two-point = 残る手は1/3で、3番はその1/4、つまり3×4手に1回。4番は4×5手に1回。ずっと奥の穴なら、およそ「番号の2乗」手に1回です。

from-the-store-how = 1手で石が1個入るので、この盤面は全部で{ $moves }手です。さっきの{ $pit }番をまくのは、およそその2乗の{ $square }手に1回です。
from-the-store-ask = { $pit }番をまくのは、およそ何回？
from-the-store-retry = { $moves }を{ $square }でわってみましょう。
from-the-store-answer = { $times }回。坂の番号と同じです。
from-the-store-point = 偶然ではありません。坂{ $ramp }とは、その回数だけまく穴のことだからです。両はしからの計算が、ここで出会いました。スライダーでほかの坂も試しましょう。

ends-meet-how = { $pit }は、どちらの式にもあります。1つ目の式を2つ目に入れれば、消すことができます。
ends-meet-ask = 「?」に入る数は？
ends-meet-retry = 1つ目の式では、{ $pit }は{ $pits }に何をかけた数でしたか？
ends-meet-answer = { $share }。分数の積です。
ends-meet-point = これで、石の数と穴の数が1つの式でつながりました。

sort-the-line-how = この式を整理して、穴の数と石の数だけを左辺に残します。両辺の逆数をとってから、両辺を{ $share }²でわります。
sort-the-line-ask = 右辺は、およそいくつ？
sort-the-line-retry = 左辺に近い値になるはずです。
sort-the-line-answer = { $value }。分数だけから出てきた数です。
sort-the-line-point = 左辺は「穴の数×穴の数÷石の数」、知りたかった数そのものです。右辺は、この盤面と関係がありません。だから、大きな盤面ならどれでも、ほぼ同じ値になります。

run-the-product-how = 坂{ $ramp }でなくてもかまいません。坂の番号をM、そこまでのM個の分数の積をPとすると、「穴の数²÷石の数」はおよそ1÷(M×P²)です。盤面が大きいほど多くの坂を使えて、誤差は小さくなります。
run-the-product-ask = Mを大きくすると、1÷(M×P²)は何に近づく？
run-the-product-retry = スライダーを右はしまで動かして、かける分数を増やしましょう。
run-the-product-answer = πです。これが「なぜπ？」の答えです。
run-the-product-point = M＝3で書き出してみます。P²でわると、分数の逆数が2回ずつ並んで、2/1×2/1×4/3×4/3×6/5×6/5。さらに3でわると、最後の6が2になります。分子と分母の順番を変えれば、2×2/1×2/3×4/3×4/5×6/5。坂が1つ増えるごとに、分数が2つ増えます。これは「ウォリスの公式」で、πになることをジョン・ウォリスが1656年に示しました。

cut-the-square-how = それぞれの坂の頂上から大穴までの長さは、盤面の1、1/2、3/8、5/16、…です。これを正方形の2辺に順に並べると、正方形がタイルに区切られます。長さを1つ足すごとに、タイルの帯がななめに1本増えます。
cut-the-square-ask = はじめの2本の帯は、どちらも面積が1。次の帯は？
cut-the-square-retry = スライダーで、残りの長さも辺に移しましょう。
cut-the-square-answer = また1です。どの帯も、面積は1になります。
cut-the-square-point = つまり坂がM個なら、色のつく面積はMです。また、1辺の長さは2×M×Pになります。M＝2ならPは3/8で、2×2×3/8は確かに1＋1/2です。

find-the-circle-how = すると、正方形のうち色のつく割合はM÷(2×M×P)²で、さっきの数の4分の1です。正方形を縮めながら、坂をもっと増やしてみます。
find-the-circle-ask = 色のついたタイルは、どんな形になる？
find-the-circle-retry = スライダーを右はしまで動かして、坂を増やしましょう。
find-the-circle-answer = 円の4分の1。面積は正方形のπ/4倍です。
find-the-circle-point = だから、さっきの数の4分の1はπ/4に、その数自体はπに近づきます。この図はヨハン・ヴェストルンド（2005年）によります。

lesson-circle-recap = 坂は、穴の1/2×3/4×5/6×…を残します。これで、坂の位置が穴の数から決まります。同じ位置は、まく回数を使うと石の数からも決まります。2つを合わせると、「穴の数²÷石の数」はこの分数だけで表せます。それがウォリスの公式なので、πに近づくのです。証明は、エルデシュとジャボチンスキー（1958年）によります。
lesson-circle-aside-title = もっと知りたい人へ：円はどこに？
round-edge-title = なぜふちが丸くなる？
round-edge = はじめのM個の長さを足すと2×M×Pです。M×P²はほとんど変わらないので、この和の2乗はMにほぼ比例します。2倍進むには、4倍の数の長さがいります。つまり、横にx、縦にy進んだタイルの列番号はx²に、行番号はy²に比例します。色がつくのは2つの番号の和がM以下のとき、つまりx²＋y²が1辺の2乗以下のときです。三平方の定理により、これは円です。
