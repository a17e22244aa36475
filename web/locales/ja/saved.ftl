your-games = 対戦の記録
no-games = 対戦は、最初の1手からここに記録されます。
games-listed = 最近の{ $count }件を表示します。「データを保存」なら、すべての対戦を残せます。
game-unfinished = 対戦の途中（{ $moves }）
game-not-begun = 自分で並べた盤面
rules-and-opponent = { $rules }・{ $opponent }
delete-game = 削除
game-deleted = 削除しました。
restore-game = 元に戻す

save-my-data = データを保存
load-my-data = データを読み込む
file-loaded = ファイルを読み込み、今のデータに追加しました（対戦{ $games }件、終えたレッスンとパズル{ $finished }件）。
file-unread = ブラウザがこのファイルを読めませんでした。今のデータはそのままです。
file-too-large = 読み込めるファイルは{ $megabytes } MBまでです。今のデータはそのままです。
file-empty = このファイルは空です。今のデータはそのままです。
file-foreign = 「データを保存」で作ったファイルではありません。今のデータはそのままです。
file-damaged = このファイルは、途中で切れているか書き換えられていて、読み込めません。今のデータはそのままです。
file-later = このアプリの新しい版で作られたファイルです。オンラインでページを開き直してから、もう一度読み込んでください。今のデータはそのままです。

storage-refused = ブラウザの保存領域が無効かいっぱいのため、進み具合は保存されません。「データを保存」でファイルに残せます。
storage-unreadable = 保存データが壊れているか新しい版のもののため、進み具合は保存されません。そのデータは消さずに残してあります。「学ぶ」の「はじめからやり直す」で、新しく保存を始められます。
may-not-last = 埋め込み表示では、進み具合が残らないことがあります。

unfinished-work = 前回の続き
saved-game = 途中の対戦があります（{ $moves }）。
saved-position = 前に並べた盤面があります。
saved-exercise = 「{ $title }」がまだ途中です。
saved-search = 途中の探索があります。
continue-saved = 続きから
not-now = あとで

replaced-game = 前の対戦が置き換わりました。
replaced-clues = 前の手がかりが置き換わりました。
replaced-row = 前の並びが置き換わりました。
replaced-moves = 前の手順が置き換わりました。
bring-back = 取り戻す

searched-before = この範囲は探索済みなので、結果はすぐに表示されます。
searched-range = { $from }〜{ $to }
searched-ranges = このブラウザに保存されている探索済みの範囲：k = { $ranges }
