### The notes on these messages are in ../en/kalah-setup.ftl.

set-up = 並べる
pits-a-side = 片側の穴の数
both-rows = 2つの列
stores-were-kept = 大穴の石は、自分が{ $near }個、相手が{ $far }個のままです。
empty-the-stores = 大穴を空にする
play-the-computer = コンピューターと対戦
reverse-far-row = 相手の列を左右逆にする
swap-sides = 手前と奥を入れ替える
near-row-to-try = 自分の列を「解く」で開く
row-to-kalah = この並びを「対戦」で開く
rows-to-kalah = 2列とも「対戦」で開く

unequal-rows = 穴の数が、手前は{ $near }個、奥は{ $far }個です。同じ数にしてください。
pits-outside = カラハの穴は、大穴を除いて片側{ $least }個から{ $most }個までです（{ $pits }個あります）。
over-kalah-stones = カラハの石は、全部で{ $limit }個が上限です。
not-two-stores = 手前と奥の大穴の石の数を、2つ指定してください。

game-had-ended = 対戦が終わっている
has-no-pit = { $pit }番の穴がない

store-near = 手前の大穴
store-far = 奥の大穴
