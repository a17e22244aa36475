### The notes on these messages are in ../en/share.ftl.

copy-link = リンクをコピー
copied = コピーしました
copy-by-hand = 自動でコピーできませんでした。選択されている文字列をコピーしてください。
share = 共有
snippet = 自分のページに埋め込むHTML
copy-snippet = HTMLをコピー
reuse = 保存した画像やアニメーションは自由に使えます。数列の項が写っているときは、「出典：オンライン整数列大辞典（oeis.org）」とA番号を添えてください。
save-picture = 画像を保存
link-opens = リンクで開く盤面
send = アプリで送る
share-file = ファイルを共有
embed = ページに埋め込む
embed-board = 盤面だけ
embed-with-terms = 数列もいっしょに
embed-whole-view = 画面ごと
autoplay = 画面に入ったら自動で再生
