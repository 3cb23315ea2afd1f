game-assault = アサルトエンジン
example-assault = AE45
help-assault = **アサルトエンジン**
    `/assault odds 目標値:45`
    成功率と、スワップやリロールの効果がわかります。
    `/assault odds 目標値:45 出目:76`
    失敗した出目が、スワップやリロールで成功になるかを調べます。
    `/fight add エネミー:敵 HP10 攻撃:AE45`
    戦闘の準備。行動順と対象を管理し、ダメージは入力します。

choice-swap = スワップ
assault-reroll = 失敗時リロール
assault-plain-roll = そのまま振る
assault-before-the-roll = 振る前
assault-rerolling = 出目{ $roll }をリロール
assault-summary = そのまま振ると：成功 { $chance }／クリティカル { $critical }／ファンブル { $fumble }
assault-title-passed = 出目{ $roll }は成功です（目標値{ $target }）
assault-title-critical = 出目{ $roll }はクリティカルです
assault-title-fumble = 出目{ $roll }はファンブルなので、リロールできません
assault-title-reroll = リロールして成功する確率は{ $chance }（出目{ $roll }／目標値{ $target }）
assault-title-hopeless = リロールしても成功しません（出目{ $roll }／目標値{ $target }）
assault-title-swap = スワップすれば{ $swapped }で成功（リロールなら成功率{ $chance }）
assault-digits = **リロールの1D10で成功になる目：** { $digits }
assault-anyway = それでもリロールする場合、{ $check } の成功率は{ $chance }です。
assault-no-digit = どちらの桁を置き換えても、目標値以下になりません。
assault-swap-passes = **スワップすれば{ $swapped }で成功です。**
assault-swap-fails = スワップしても{ $swapped }で失敗です。
assault-before = 振る前の成功率は{ $chance }でした。
assault-note = リロールは1D10を振り、出目を見てから好きな桁と置き換えます。
remark-other-reading = 採用しなかった出目：{ $digits }
remark-rerolled-fumble = ⚠ ルール上、ファンブルはリロールできません
remark-rerolled-pass = ⚠ リロール前の出目で、すでに成功していました

mistake-swap-and-reroll = スワップの前に出目は書けません。スワップは AES45、リロールは 76AE45 です。
limit-assault-target = 目標値は{ $min }〜{ $max }にしてください。
limit-assault-roll = 出目は{ $min }〜{ $max }にしてください。

button-roll-swap = スワップありで振る
button-reroll = リロールする
assault-button-reroll = リロールする（成功率{ $chance }）
assault-button-swap = スワップなら{ $swapped }で成功
command-assault = アサルトエンジン
command-assault-odds = 成功率と、スワップやリロールの効果を調べます
option-assault-odds-target = 目標値（これ以下で成功）
option-roll = 失敗した出目（0〜99）
    .name = 出目
