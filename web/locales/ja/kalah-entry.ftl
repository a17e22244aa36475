### The notes on these messages are in ../en/kalah-entry.ftl.

setting-up = 並べる：{ $stones }
ask-your-pit = 自分の{ $pit }番の穴は何個？
ask-their-pit = 相手の{ $pit }番の穴は何個？
ask-your-store = 自分の大穴は何個？
ask-their-store = 相手の大穴は何個？
ask-ones = { $tens }個と、あと何個？
too-many-in-all = 石は全部で{ $limit }個までです。
ask-mover = どちらの番ですか？
tap-to-correct = 穴をタップすると直せます。
usual-total = ふつうは全部で{ $total }個です。
ask-paste = 盤面か手順を貼り付けてください。
keypad = 数字キー
key-back = 1つ戻る
whose-move = どちらの番
my-move = 自分の番
their-move = 相手の番
best-move = 最善手を見る
leave-set-up = 完了
paste-instead = 貼り付ける
keypad-instead = 数字キーに戻る
copy-moves = 手順をコピー

paste-example = 相手の列と自分の列、または C F B などの手順
which-reading = どれですか？下が自分の列です。
is-it-this = これですか？下が自分の列です。
reading-board = 自分の列は{ $near }、大穴は{ $own }。相手の列は{ $far }、大穴は{ $other }。
reading-game = { $moves }（{ $numbering }）
numbered-from-store = 大穴のとなりを{ $first }とする数え方
numbered-towards-store = それぞれの左端を{ $first }とする数え方
numbered-left-to-right = 2列とも、自分の左端を{ $first }とする数え方
numbered-round = { $first }から盤を1周する数え方
numbered-round-with-store = 大穴も含め、{ $first }から盤を1周する数え方

no-numbers = 石の数も手順も見つかりません。
not-a-count = 「{ $word }」は石の数として読めません。
found-in-a-line = 2つの列として読めません。見つかった数は{ $count }個です。
found-by-line = 2つの列として読めません。各行で見つかった数の個数は、{ $counts }です。
fails-as-moves = 手順としては、{ $numbering }がいちばん先まで進みますが、{ $number }手目の「{ $written }」は、{ $reason }ため、使えません。
not-movers-pit = まく側にその穴がない
