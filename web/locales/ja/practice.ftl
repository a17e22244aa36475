### The notes on these messages are in ../en/practice.ftl.
practice = 練習
your-mistakes = 自分のミスで練習
no-mistakes-yet = 自分の対戦をふりかえると、ミスした場面が、ここに問題として出ます。
how-practice-works = 一度で解けた問題は、一覧から消えます。まちがえた問題は、あとでまた出ます。
practice-move = { $number }手目：もっとよい手は？
missed-before = 前にまちがえた問題
more-to-practise = あと{ $count }問あります。
practise-mistakes = ミスを練習する（{ $count }問）
practice-done = 対戦する
