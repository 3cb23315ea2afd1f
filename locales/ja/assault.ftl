game-assault = アサルトエンジン
example-assault = AE45
help-assault = **アサルトエンジン**
    `/assault odds 目標値:45`

choice-swap = スワップ
assault-summary = そのまま振ると：成功 { $chance }／クリティカル { $critical }／ファンブル { $fumble }
assault-title-passed = 出目{ $roll }は成功です（目標値{ $target }）
assault-title-critical = 出目{ $roll }はクリティカルです
assault-title-fumble = 出目{ $roll }はファンブルなので、振り直せません
assault-title-reroll = 出目{ $roll }／目標値{ $target }：振り直しで成功する確率 { $chance }
assault-title-swap = スワップすれば{ $swapped }で成功（振り直しなら{ $chance }）
assault-digits = **成功になる出目：** { $digits }
assault-no-digit = どちらの桁を振り直しても成功しません。
assault-swap-passes = **スワップすれば{ $swapped }で成功です。**
assault-swap-fails = スワップしても{ $swapped }で失敗です。
assault-before = 振る前の成功率は{ $chance }でした。
assault-note = 振り直し（リロール）は1D10を振り、出目を見てから好きな桁と置き換えます。
assault-caption = グラフ：目標値ごとの成功率。AEは通常、AESはスワップあり、↻は振り直しあり。
assault-rolled-caption = グラフ：目標値ごとの成功率。AEは振る前、↻はこの出目を振り直した場合。
remark-other-reading = もう一方の読み方：{ $digits }
remark-rerolled-fumble = ⚠ ルール上、ファンブルは振り直せません

mistake-swap-and-reroll = スワップの前に出目は書けません。スワップは AES45、振り直しは 76AE45 です。
limit-assault-target = 目標値は{ $min }〜{ $max }にしてください。
limit-assault-roll = 出目は{ $min }〜{ $max }にしてください。

button-roll-swap = スワップありで振る
button-reroll = 振り直す
command-assault = アサルトエンジン
command-assault-odds = 成功率と、スワップや振り直しの効果を調べます
option-assault-odds-target = 目標値（これ以下で成功）
option-roll = 失敗した出目（0〜99）
    .name = 出目
