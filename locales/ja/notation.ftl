## 複数のゲームで使う書式とダイスロール

mistake-only-at-most = このシステムは指定した値以下で成功なので、<= を使ってください。
mistake-count-not-allowed = このコマンドの前に数値は書けません。3回振るなら、先頭に x3 とスペースを入れてください。
roll-numbered = #{ $number } **{ $result }**
roll-successes = 成功数{ $count }
column-fumble = ファンブル
risk-fumble = ファンブル率
