### The notes on these messages are in ../en/export.ftl.

from = 開始
to = 終了
range = 範囲
download-b-file = b-fileをダウンロード
download-csv = CSVをダウンロード
copy-terms = 項をコピー
copy-rows = 行をコピー
cancel = キャンセル
preparing-copy = コピーを準備中
rounding = 表計算ソフトは15桁を超える数を丸めます。b-fileの値は正確です。
rounding-rows = 表計算ソフトは、この石の数のような15桁を超える数を丸めます。
save-failed = ファイルを作成できませんでした。何も保存されていません。
whole-rows = 行全体を書き出す場合：{ $problem }
nearest-only = 手前の{ $pits }個の穴だけ書き出す
work-failed = 計算が途中で失敗したため、止まっています。
work-again = 再試行
