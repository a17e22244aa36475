### The notes on these messages are in ../en/learn-two-rows.ftl.

play-on-a-board = 本物のマンカラであそぶ
review-the-game = ふりかえり
take-back = 1手戻す
go-again-badge = もう1かい！

you-sow = { $pit }番の穴をまきます。
they-sow = 相手が{ $pit }番の穴をまきます。
you-are-to-move = あなたの番です。
only-one-pit = 石がある自分の穴は、ひとつだけです。
they-are-to-move = つぎは相手の番です。
you-go-again = もう1回できます！
they-go-again = 相手がもう1回まきます。
you-capture = { $stones }を横取り！
they-capture = { $stones }を横取りされました。
a-row-is-empty = 列が空になったので、おわりです。
rest-is-kept = のこった石は、その列の人のものです。
not-your-pit = それは相手の穴です。
yours-are-near = 自分の穴は、手前の列です。
nothing-in-pit = { $pit }番の穴は空です。
pick-one-with-stones = 石がある穴をえらびましょう。

again-but-wrong = おしい！ もっといい穴があります。
ends-in-yours = 最後の石は、自分の{ $pit }番の穴でした。
ends-in-theirs = 最後の石は、相手の列でした。
ends-the-game = これでおわりですが、勝てません。
they-emptied = 相手の列が空になって、負けました。

you-won = あなたの勝ち！
they-won = ざんねん、相手の勝ちです。
nobody-won = ひきわけです。
you-emptied-first = 自分の列を、先に空にできました。
they-emptied-first = 相手の列が、先に空になりました。
stones-each = あなたは{ $near }個、相手は{ $far }個です。

try-with-rings = こんどは、おすすめの穴にしるしが出ます。
follow-the-ring = しるしのある穴が、コツどおりの穴です。
ready-for-a-board = つぎは本物の盤であそびましょう。カードをそばにおいてね。
get-the-card = カードをもらう
other-rules = ほかのルールもおぼえる：

habit-empty-row = 自分の列を空にできるときは、空にする。
habit-empty-row-applies = いま、列を空にできます！
habit-empty-row-missed = さっきは、勝つチャンスでした。
habit-spoil = 相手が空にできそうなら、石を入れて止める。
habit-spoil-applies = 相手が空にできそうです。止めましょう！
habit-spoil-missed = さっきは、相手を止めるチャンスでした。
habit-farthest = ふだんは、大穴からいちばん遠い穴をまく。
habit-farthest-applies = いちばん遠い穴をまいてみましょう。
habit-farthest-missed = さっきは、もっと遠い穴がありました。
habit-ready-pit = 大穴に近い「ぴったり」の穴をまく。番号と石の数が同じ穴のこと。
habit-ready-pit-applies = 「ぴったり」の穴があります。どれかな？
habit-ready-pit-missed = さっきは、近い「ぴったり」を見のがしました。
habit-capture = 「ぴったり」がなければ、いちばん多く横取りする。
habit-capture-applies = いま、横取りができます！
habit-capture-missed = さっきは、もっと横取りできました。
habit-nearest = ふだんは、大穴にいちばん近い穴をまく。
habit-nearest-applies = 大穴にいちばん近い穴をまいてみましょう。
habit-nearest-missed = さっきは、もっと近い穴がありました。
habit-end-in-store = 「ぴったり」がなければ、先を数えて、大穴で止まる穴をさがす。
habit-end-in-store-applies = 大穴で止まれる穴があります。
habit-end-in-store-missed = さっきは、大穴で止まれました。
habit-store-most = ふだんは、大穴にいちばん多く入る穴をまく。
habit-store-most-applies = 大穴にいちばん多く入るのは、どれかな？
habit-store-most-missed = さっきは、もっと多く入れられました。
