### The notes on these messages are in ../en/course-board.ftl.

course-board-title = 本物のマンカラであそぶ

## The links onward.

onward-avalanche = アバランチで対戦する
onward-no-tips = コツを見ないで対戦する

## ?view=learn&lesson=rules

lesson-rules-title = おうちのルール
lesson-rules-intro = マンカラには、いろいろなルールがあります。おうちのルールでおぼえましょう。

how-is-it-won-ask = どうなったら勝ちですか？
how-is-it-won-how = 絵をタップしましょう。
won-by-empty-row = 自分の列を先に空にする
won-by-fuller-store = 大穴（ゴール）の石を多くする
not-sure = わからない
you-will-learn = 「{ $rules }」をおぼえましょう。
others-afterwards = ほかのルールは、あとでためせます。
branch-title = { $rules }：{ $goal }

## ?view=learn&lesson=board, and lesson=side under Kalah’s rules

lesson-board-title = 自分の穴
lesson-board-intro = ふたりで、かわりばんこにあそびます。小さい穴には石が4個ずつ。大きい穴は、大穴（ゴール）です。

own-pits-ask = 自分の穴は、どれかな？
own-pits-how = ひとつタップしてみましょう。
own-pits-answer = 手前の列と、右の大穴が自分のものです。
own-pits-point = 石をぜんぶとり、右へ1個ずつ入れます。これが「まく」です。

go-round-ask = 相手の列までとどく穴は、どれ？
go-round-how = 数えてから、タップしましょう。
go-round-retry = もっと石が多い穴をさがしましょう。
go-round-answer = 石は、ぐるっとまわります。
go-round-point = 相手の列では、左へすすみます。つぎは相手の番です。

## ?view=learn&lesson=extra

lesson-extra-title = もう1回
lesson-extra-intro = 1回まいたら、相手の番です。でも、最後の石をよく見てください。

land-in-your-store-ask = 最後の石を、自分の大穴に入れましょう。
land-in-your-store-how = どうなるかな？
land-in-your-store-retry = 穴の番号と、石の数をくらべましょう。
land-in-your-store-answer = もう1回できます！
land-in-your-store-point = 3番の穴に石が3個。これが「ぴったり」の穴です。

land-in-their-store-ask = こんどは、相手の大穴に入れましょう。
land-in-their-store-how = 左の大穴です。
land-in-their-store-retry = 遠いので、石がたくさんいります。
land-in-their-store-answer = これも、もう1回できます！
land-in-their-store-point = ベーシックでは、どちらの大穴でも、もう1回。

## ?view=learn&lesson=empty

lesson-empty-title = どうしたら勝ち？
lesson-empty-intro = もうすぐおわりです。大穴の石は、相手のほうが多いです。

sow-the-last-pit-ask = のこりの石をまきましょう。
sow-the-last-pit-how = どちらが勝つと思いますか？
sow-the-last-pit-answer = あなたの勝ち！ 列が空になりました。
sow-the-last-pit-point = 先に空にしたら勝ちです。大穴の石は数えません。

## ?view=learn&lesson=spot

lesson-spot-title = 勝ちパターン
lesson-spot-intro = つづけてまくだけで、列が空になることがあります。そのならびを「勝ちパターン」といいます。

win-with-three-ask = つづけてまいて、列を空にしましょう。
win-with-three-how = 「ぴったり」の穴は2つ。どちらも空にできるかな？
win-with-three-retry = 大穴に近い「ぴったり」の穴から、まきましょう。
win-with-three-answer = 勝ち！ 大穴に近いほうからまくと、あんしんです。
win-with-three-point = 「2・1」のならびを、おぼえましょう。

win-with-four-ask = これも勝ちパターンです。
win-with-four-how = 空にできるかな？
win-with-four-retry = 大穴に近い「ぴったり」の穴から、まきましょう。
win-with-four-answer = 勝ち！「3・1・0」は「2・1」になります。
win-with-four-point = コツ1：空にできるときは、空にしましょう。

## ?view=learn&lesson=basic

lesson-basic-title = いっきに勝つ
lesson-basic-intro = ベーシックでは、自分の列を先に空にしたら勝ちです。石が多くても、できます。

win-with-nine-ask = 相手の番になる前に、勝ちましょう。
win-with-nine-how = 大穴に近い「ぴったり」の穴からです。
win-with-nine-retry = 大穴に近い「ぴったり」の穴から、まきましょう。
win-with-nine-answer = あなたの勝ち！
win-with-nine-point = 勝ちパターンができたら、そのまま勝てます。

win-by-their-store-ask = つづけてまいて、勝ちましょう。
win-by-their-store-how = 相手の大穴で止まっても、もう1回です。
win-by-their-store-retry = はじめは3番の穴です。相手の大穴まで数えましょう。
win-by-their-store-answer = 相手の大穴をつかって、勝ちました！
win-by-their-store-point = どちらの大穴も、ねらってみましょう。

## ?view=learn&lesson=spoil

lesson-spoil-title = じゃまをする
lesson-spoil-intro = 相手にも、勝ちパターンができます。まく前に、相手の列を見ましょう。

spoil-three-ask = つぎに相手が勝ちそうです。止めましょう！
spoil-three-how = 相手のならび、おぼえてる？
spoil-three-retry = 相手の列に、石を入れましょう。
spoil-three-answer = 相手から見た「2・1」をくずしました！
spoil-three-point = 石が1個ふえたので、もう空にできません。

spoil-four-ask = また、相手に勝ちパターンがあります。
spoil-four-how = どの穴なら止められるかな？
spoil-four-retry = 相手の列まで、数えてみましょう。
spoil-four-answer = くずしました！
spoil-four-point = コツ2：相手が空にできそうなら、石を入れましょう。

## ?view=learn&lesson=farthest

lesson-farthest-title = ふだんは、どの穴？
lesson-farthest-intro = すぐには勝てないときのコツです。

sow-otherwise-ask = 勝ちにつながる穴は、ひとつだけ。
sow-otherwise-how = どれだと思いますか？
sow-otherwise-retry = ここでは、それだと勝てません。遠くの石を見ましょう。
sow-otherwise-answer = 大穴からいちばん遠い穴です。
sow-otherwise-point = コツ3：ふだんは、いちばん遠い穴をまきましょう。

## ?view=learn&lesson=game

lesson-game-title = はじめての対戦
lesson-game-intro = 小さな盤で、コンピューターと対戦です。自分の列を先に空にしたら勝ちです。

play-basic-ask = あなたからです。自分の穴をタップしましょう。
play-basic-how = 3つのコツを思い出しましょう。

## ?view=learn&lesson=race

lesson-race-title = 本物と同じ盤で
lesson-race-intro = こんどは、穴が6つの盤で対戦です。自分の列を先に空にしたら勝ちです。

## ?view=learn&lesson=kalah

lesson-kalah-title = 大穴にあつめる
lesson-kalah-intro = カラハは、大穴の石が多いほうが勝ちです。

skip-their-store-ask = 石が8個ある穴をまきましょう。
skip-their-store-how = 相手の大穴には、入るかな？
skip-their-store-retry = 石が8個の穴をタップしましょう。
skip-their-store-answer = 相手の大穴は、とばします。
skip-their-store-point = カラハでは、自分の大穴にだけ入れます。

store-two-ask = つづけてまいて、大穴に石を2個入れましょう。
store-two-how = もう1回できる穴は、どれ？
store-two-retry = はじめは「ぴったり」の穴です。つぎも大穴に入れましょう。
store-two-answer = 2個も入りました！
store-two-point = コツ1：まず「ぴったり」の穴をまきましょう。

## ?view=learn&lesson=capture

lesson-capture-title = 横取り
lesson-capture-intro = 一度に、たくさんの石をとる方法があります。

cross-over-ask = 相手の列までとどく穴は、どれ？
cross-over-how = 大穴の先まで数えましょう。
cross-over-retry = もっと石が多い穴をさがしましょう。
cross-over-answer = 相手の列に入った石は、相手のものです。
cross-over-point = つぎは、相手の石をもらいましょう。

first-capture-ask = 最後の石を、自分の空の穴に入れましょう。
first-capture-how = どうなるかな？
first-capture-retry = 空の穴は2番です。そこまで数えましょう。
first-capture-answer = 横取り！ 一度に7個です。
first-capture-point = その石と、向かいの石を、ぜんぶもらえます。

prepare-a-capture-ask = 相手の7個を、横取りしましょう。
prepare-a-capture-how = 自分の空の穴は、まだありません。
prepare-a-capture-retry = まず1番の穴を空にして、そこをねらいましょう。
prepare-a-capture-answer = 8個を横取り！
prepare-a-capture-point = コツ2：「ぴったり」がなければ、横取りです。

lap-ask = 長くつづきますよ。石が14個の穴をまきましょう。
lap-how = 最後の石は、どこに入るかな？
lap-retry = 石が14個の穴をタップしましょう。
lap-answer = 1周して、自分の大穴に入りました！
lap-point = もう1回できます。自分の列を見てください。

sow-five-ask = 5回つづけて、まきましょう。
sow-five-how = いつも、大穴に近い「ぴったり」の穴からです。
sow-on-retry = 大穴に近い「ぴったり」の穴から、まきましょう。
sow-five-answer = 石が5個ふえました！
sow-five-point = まだ、あなたの番です。

sow-six-ask = こんどは、6回つづけましょう。
sow-six-how = 「ぴったり」の穴は、ひとつだけ。どれかな？
sow-six-answer = また6個ふえました！
sow-six-point = のこりは、あと6個です。

sow-the-rest-ask = ぜんぶ大穴に入れられるかな？
sow-the-rest-how = 近い「ぴったり」から、つづけましょう。
sow-the-rest-answer = あわせて18回もつづきました！
sow-the-rest-point = こうしてぜんぶ入るならびを、「勝ちパターン」といいます。

## ?view=learn&lesson=guard

lesson-guard-title = 石をまもる
lesson-guard-intro = 相手も横取りができます。まく前に、相手の空の穴を見ましょう。

save-five-ask = つぎに、相手に横取りされそうです。
save-five-how = どの穴をまくといいかな？
save-five-retry = 相手の空の穴の、向かいの石をにがしましょう。
save-five-answer = 5個の石が、にげました！
save-five-point = 向かいの空の穴に、相手の石がとどくところでした。

## ?view=learn&lesson=count

lesson-count-title = おわりと数えかた
lesson-count-intro = どちらかの列が空になったら、おわりです。それから石を数えます。

end-and-count-ask = 列を空にして、おわらせましょう。
end-and-count-how = 相手の列の石は、だれのものかな？
end-and-count-retry = 大穴に近い「ぴったり」の穴から、まきましょう。
end-and-count-answer = 25対23で、あなたの勝ち！
end-and-count-point = 相手の列の石は、相手のものです。勝てるか数えてから、空にしましょう。

## ?view=learn&lesson=keep

lesson-keep-title = 自分の列にのこす
lesson-keep-intro = 相手の列が空になったら、自分の列の石はぜんぶもらえます。

give-none-ask = 相手の石はあと1個。わたさないでね。
give-none-how = 石が自分の列にのこる穴は、どれかな？
give-none-retry = 石がわたりましたね。石がすくない穴をさがしましょう。
give-none-answer = 10個ぜんぶ、のこりました！
give-none-point = 相手もまきました。相手がまくのは、あと1回です。

run-them-out-ask = 相手の列を、空にさせましょう。
run-them-out-how = こんども、石をわたさないでね。
run-them-out-answer = 10個もらって、27対21で勝ち！
run-them-out-point = おわりが近づいたら、石がすくない穴からまきましょう。

## ?view=learn&lesson=match

lesson-match-title = カラハで対戦
lesson-match-intro = 本物と同じ盤で、コンピューターと対戦です。大穴の石が多いほうが勝ちです。

play-kalah-ask = あなたからです。「ぴったり」はあるかな？
play-kalah-how = コツ3：「ぴったり」も横取りもなければ、大穴に近い穴です。

## ?view=learn&lesson=avalanche

lesson-avalanche-title = アバランチ
lesson-avalanche-intro = 大穴の石が多いほうが勝ちです。横取りはなく、石がどんどんすすみます。

lift-once-ask = 最後の石を、石がある穴に入れましょう。
lift-once-how = どうなるかな？
lift-once-retry = 空の穴だとおわりです。石がある穴をねらいましょう。
lift-once-answer = その穴の石をぜんぶとって、つづけてまきます！
lift-once-point = 空の穴ならおわり。自分の大穴なら、もう1回です。

lift-twice-ask = 「ぴったり」はありません。大穴で止まれるかな？
lift-twice-how = 石のうごきを、考えてみましょう。
lift-twice-retry = 最後の石が、石のある穴に入るのはどれかな？
lift-twice-answer = どんどんすすんで、もう1回！
lift-twice-point = 先を数えるのがコツです。本物の盤であそびましょう。
