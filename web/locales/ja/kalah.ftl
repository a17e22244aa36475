### The notes on these messages are in ../en/kalah.ftl.

new-game = 新規対戦
new-game-with = 1つの穴の石の数を選んで、新しく始める
small-board = 穴{ $pits }つに石{ $stones }個ずつ
random-start = ランダムな並び
first-player-wins = この並びでは、先手が1ターンで勝ちを決められます。
fair-start = 公平なランダムの並びにする
never-played = はじめてですか？
upright-board = 盤を縦にする
game-settings = 相手とルール
opponent = 相手
rules = ルール
let-computer-move = コンピューターの手を進める
record-key = 各手をまく前の盤面です（下が手前側）。印のついた穴をまきます。
back-to-game = 対戦に戻る

kalah-rules = 最後の石が自分の大穴に入ればもう1回（追加アクション）。自分の空の穴に入れば向かいの石を横取りです。どちらかの列が空になったら残りの石をそれぞれの大穴に入れ、多いほうが勝ちです。
empty-rules = カラハと同じく、最後の石が自分の大穴に入ればもう1回でき、大穴の石が多いほうが勝ちです。ただし、自分の空の穴に入った最後の石は、向かいが空でも大穴に入ります。
basic-rules = 石は両方の大穴にまき、最後の石がどちらかの大穴に入ればもう1回できます（横取りはありません）。自分の列を先に空にしたほうが勝ちです。
avalanche-rules = 最後の石が石のある穴に入ったら、どちらの列でも、その穴の石をすべて取ってまき続けます。自分の大穴に入ればもう1回、空の穴に入れば相手の番です。どちらかの列が空になったとき、石の多いほうが勝ちです。

how-to-move = 石は反時計回りにまきます。
goes-right-round = 石が多いので、盤を1周します。
lifts-them-all = 最後の石が石のある穴に入ると、全部取って続けます。
tap-to-hurry = タップで早送り。
lifted-times = { $lifts }回続けてまきました。
went-right-round = 石が盤を1周しました。
sowing-own-pit = { $who }が{ $pit }番の穴をまいています。
sowed-pit = { $who }が{ $pit }番の穴をまきました。
moves-again = 最後の石が大穴に入ったので、もう1回！
a-capture = 横取り！
takes-facing = 空の穴に入り、向かいの{ $stones }を取ります。
takes-itself = 最後の石が空の穴に入ったので、大穴に移します。
captured-stones = { $who }が{ $stones }を横取りしました。
row-ran-out = 片方の列が空になって、終わりです。
sweeps-up = もう片方の列に残った{ $stones }は、その側の大穴に入ります。
final-score = { $most }対{ $least }で、{ $result }です。
cleared-first = { $result }です。もう片方の列には{ $stones }が残りました。
score-counts-rows = 列に残った石は、その列の人のものになります。
first-to-clear = 列を先に空にしたほうが勝ちで、大穴の石は数えません。
has-over-half = { $who }が半分を超え、勝ちが決まりました。
a-draw = 引き分け
full-stop = { $words }です。
other-sides-pit = それは相手側の穴です。
pick-your-pit = 自分の列の穴を選んでください。
pick-friends-pit = 友だちの列の穴を選んでください。

rules-kalah = カラハ
rules-empty = 向かいが空でも横取り
rules-basic = ベーシック
rules-avalanche = アバランチ

kalah-in-a-line = 横取りのある定番のマンカラ。別名は「キャプチャー」。
empty-in-a-line = 向かいの穴が空でも、最後の石を大穴に入れられるカラハ。
basic-in-a-line = 横取りはなし。自分の列を先に空にしたら勝ち。
avalanche-in-a-line = 最後の石が入った穴の石を取って、まき続けるルール。

opponent-gentle = とてもやさしい
opponent-easy = やさしい
opponent-medium = ふつう
opponent-hard = つよい
opponent-best = 最強

side-near = 手前側
side-far = 奥側

player-you = あなた
player-computer = コンピューター
player-friend = 友だち
computer-at = コンピューター（{ $level }）
your-turn = あなたの番
players-turn = { $who }の番
you-win = あなたの勝ち
player-wins = { $who }の勝ち

ways-in = 遊び方
play-a-friend = 友だちと対戦
get-best-move = 手もとの盤の最善手を調べる

moves-button = 手順
rules-in-full = このルールのくわしい説明
in-a-row = もう1回！{ $count }連続
