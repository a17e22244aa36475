//! How it works.

phrases! {
    guide { en: "How it works", ja: "しくみ" }

    turn_title { en: "The extra turn", ja: "追加アクション" }
    turn_body { en: "In Kalah you lift all the stones of one pit and drop them one by one towards the store. If the last one lands in the store, you move again. A pit that holds exactly its distance from the store is ready for that.", ja: "カラハでは、1つの穴の石をすべて取り、大穴（ゴール）に向かって1個ずつまきます。最後の石が大穴に入ると追加アクションで、もう一度動かせます。そうなるのは、大穴までの距離と石の数が同じ「ぴったり」の穴です。" }
    turn_link { en: "Sow two stones", ja: "石2個をまいてみる" }

    order_title { en: "Order matters", ja: "順番が大切" }
    order_body { en: "On the row 21 both pits are ready, and pits 1, 2, 1 clear it. Sow pit 2 first, and pit 1 is left with two stones. One of them will run past the store, and the turn ends.", ja: "「21」の並びはどちらの穴もぴったりで、1、2、1番目の順にまけばすべて入ります。先に2番目からまくと、1番目の穴が2個になります。すると1個が大穴を通り過ぎて、手番が終わります。" }
    order_link { en: "Make the mistake", ja: "失敗してみる" }

    rule_title { en: "Which pit?", ja: "どの穴を動かす？" }
    rule_body { en: "Start beside the store and look outwards for the first ready pit. Always sow that one. Any farther pit would drop a stone into it, and an overfull pit is never ready again.", ja: "大穴の隣から順に見て、最初に見つかったぴったりの穴を動かします。それより奥からまくと、その穴に石が1個増えてしまいます。多くなりすぎた穴は、二度とぴったりには戻りません。" }
    rule_link { en: "See the rule choose", ja: "穴の選び方を見る" }

    six_title { en: "17 stones in six pits", ja: "穴6個に石17個" }
    six_body { en: "Kalah has six pits a side, and the most they can clear is 17 stones, laid out as 642311. That holds for one row alone. On a two-row board a large pile can also lap round into the store.", ja: "カラハの穴は片側6個で、入れきれる石は最大17個、並びは「642311」です。これは1列だけで考えた場合の話です。2列の盤では、たくさんの石が一周して大穴に入ることもあります。" }
    six_link { en: "Clear it yourself", ja: "自分で解いてみる" }

    back_title { en: "Building backwards", ja: "逆向きに作る" }
    back_body { en: "Find the nearest empty pit, and fill it with one stone from the store and one from each pit between. That undoes a move, and turns 21 into 310. There is never a choice, so each count has exactly one winning board.", ja: "いちばん近い空の穴に、大穴と間の穴から石を1個ずつ集めます。1手を巻き戻したことになり、「21」は「310」になります。ほかのやり方はないので、勝ちパターンは石の数ごとに1つだけです。" }
    back_link { en: "Grow 3 into 4", ja: "3個から4個にする" }

    repeat_title { en: "It repeats after 12", ja: "12個ごとの繰り返し" }
    repeat_body { en: "With 12 stones the nearest three pits are empty, just as they are with none. So from 13 to 17 those pits repeat what they did from 1 to 5. Any number of near pits has a period of its own.", ja: "石12個のとき、手前の3つの穴は0個のときと同じく空になります。そのため13〜17個では、その3つの穴が1〜5個のときと同じ並びになります。手前の穴をいくつ選んでも、それぞれに周期があります。" }
    repeat_link { en: "See the bands", ja: "周期を表で見る" }

    seventh_title { en: "A seventh pit at 18", ja: "18個で7番目の穴" }
    seventh_body { en: "The board of 17 has no empty pit. To add a stone, the row has to grow: a seventh pit opens and takes seven stones.", ja: "石17個の盤面には、空の穴がありません。石を増やすには列を伸ばすしかなく、7番目の穴が開いて石が7個入ります。" }
    seventh_link { en: "Open the seventh pit", ja: "7番目の穴を開ける" }

    reading_title { en: "Boards as sequences", ja: "盤面を数列として読む" }
    reading_body { en: "Write the boards down in order and you have A028931 in the OEIS, the online encyclopedia of integer sequences: 1, 20, 21, 310 and so on. Give each pit a term of its own and you have A028932. Read each board from the store instead, and it is A028933.", ja: "盤面を順に書き並べると、1、20、21、310…となり、これがオンライン整数列大辞典（OEIS）のA028931です。穴ごとに1つの項とするとA028932になります。それを大穴の側から読んだものがA028933です。" }
    reading_link { en: "Read the terms", ja: "項を読む" }

    opening_title { en: "117 stones in 18 pits", ja: "穴18個に石117個" }
    opening_body { en: "New pits open at 1, 2, 4, 6, 10, 12 and 18 stones: that is A002491. Its 19th term is 118, so 18 pits hold up to 117 stones, and one turn still clears them all.", ja: "新しい穴が開くのは石が1、2、4、6、10、12、18個のときで、これがA002491です。第19項は118なので、穴18個には117個まで入ります。それでも1回の手番ですべて片づきます。" }
    opening_link { en: "Sow all 117", ja: "117個をまいてみる" }

    pi_title { en: "And then π", ja: "そしてπ" }
    pi_body { en: "Square the number of pits, and divide by the stones that it takes to open the last. Pit 10 opens at 34 stones, which gives 2.94, and pit 1,000 gives 3.139. The ratio closes in on π.", ja: "穴の数を2乗して、最後の穴が開くときの石の数で割ってみましょう。10番目の穴は34個で開くので2.94、1,000番目の穴では3.139です。この比は円周率πに近づいていきます。" }
    pi_link { en: "Follow it to π", ja: "πに近づく様子を見る" }
}
