## 複数のゲームで使う書式とダイスロール

mistake-only-at-most = このシステムは指定した値以下で成功なので、<= を使ってください。
mistake-count-not-allowed = このコマンドの前に数値は書けません。3回振るなら、先頭に x3 とスペースを入れてください。
roll-numbered = #{ $number } **{ $result }**
roll-successes = 成功数{ $count }
risk-fumble = ファンブル率
title-successes = { $check }　成功数の期待値 { $mean }
compare-entry-skill = **{ $letter }** { $name }／成功率 { $chance }
refused-no-odds = { $check } には、計算できる成功率や期待値がありません。/roll で使ってください。

## ほかのボットのコマンド

mistake-book-table = ルールブックの表は収録していません。/table add でこの名前の表を登録するか、ボットにBCDice-APIが設定されていれば、このコマンドを入力して振れます。
mistake-tally = 集計ロール（TY、TZ）には対応していません。5B6 で出目の一覧、5B6=1 で1の個数が出ます。

## バラバラダイス、個数振り足し、上方無限

limit-listed-dice = 出目を並べるだけのダイスは{ $min }〜{ $max }個にしてください。
limit-exploding-throws = 振り足しを含めると、平均で{ $max }個を超えます。ダイスか、振り足す出目を減らしてください。
mistake-exploding-for-ever = すべての出目で振り足しになるため、ロールが終わりません。
mistake-exploding-never = その出目はこのダイスにありません。3D6!5 のように、面の数以下にしてください。
mistake-wide-exclamation = 全角の「！」は振り足しの記号になりません。振り足すなら 3D6! と半角で、振り足さないなら「！」の前にスペースを入れてください。
mistake-max-needs-two = MAX と MIN には、MAX(1D8,1D6) のように2つ以上をカンマで区切って書いてください。
mistake-added-goal-missing = 個数振り足しロール（R）には、3R6>=5 のように成功する出目が必要です。6だけ振り足すなら 3R6[6]>=4 です。
mistake-summed-face-missing = 上方無限ロール（U）には、3U6[6] のように振り足す出目が必要です。
remark-highest = 最大：{ $figure }
exploding-highest = 一番大きいダイスの期待値は**{ $mean }**です。
exploding-any = **1個以上成功する確率は{ $chance }です。**
exploding-caption = グラフ：結果がその値以上になる確率。

## choice

limit-choice-items = 選択肢は{ $min }〜{ $max }個にしてください（例：choice[a,b,c]、choice[1-6]）。
limit-choice-length = 選んだ結果は{ $max }文字までです。選択肢を短くするか、選ぶ数を減らしてください。
mistake-choice-picks = 選ぶ数は1以上、選択肢の数以下にしてください。
mistake-choice-brackets = 選択肢の中では、丸カッコと角カッコのどちらか一方だけ使えます。
choice-title-even = { $check }　選ばれる確率はどれも { $chance }
choice-title-uneven = { $check }　それぞれが選ばれる確率
