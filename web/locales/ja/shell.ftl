### The notes on these messages are in ../en/shell.ftl.

brand = ひとりマンカラ
tagline = チョウカリオン
about = ひとりマンカラ（チョウカリオン）は、マンカラの一種カラハから生まれたパズルです。
credit = 数列の出典：OEIS
views = 画面の切り替え
language-name = 日本語
close = 閉じる
full-app = ひとりマンカラで開く
back-to = 「{ $view }」に戻る
messages = お知らせ

keys = キー操作
key-moves = 前の手・次の手（「作る」では石を減らす・増やす）
key-stones = 前の石・次の石
key-play = 再生・一時停止
key-ends = 最初へ・最後へ
key-pits = 盤面に移動して穴を選ぶ。穴の上では ← → で隣の穴へ
key-plot = グラフでは矢印キーで値を読む。盤面の全体図では矢印キーで移動し、このキーで拡大・縮小

view-learn = 学ぶ
view-watch = 見る
view-build = 作る
view-try = 解く
view-kalah = 対戦
view-table = 表
view-sequences = 数列一覧
section-solitaire = ひとり用
section-numbers = 数列
sections = メニュー
more = その他
language = 言語 / Language
furigana = ふりがな
turn-sound-on = 音を出す
