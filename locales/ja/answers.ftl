## 各ゲーム共通

list-separator = 、
span = { $low }〜{ $high }
span-endless = 上限も下限もなし
span-all = すべての目標値
span-up-to = { $high }以下
span-from = { $low }以上
title-chance = { $check }　成功率 { $chance }
title-average = { $check }　期待値 { $mean }
with-rerolls = 振り直し{ $count }回込みの確率です。
choice-add-dice = ダイス+{ $count }個
choice-reroll = 振り直し
choice-with-chance = { $choice }で成功率{ $chance }
as-you-are = そのまま
hint-best = **おすすめは{ $choice }。** 成功率が{ $chance }になります。
hint-toss-up = **上げるなら、効果はほぼ同じです：** { $choices }。使うならコストの軽いものを。
hint-certain = **必ず成功します。** リソースは温存しましょう。
hint-nothing-helps = **どれを使っても成功率は変わりません。**
hint-nothing-raises-average = 1段階の強化では期待値は上がりません。
out-of-reach-above = **このままでは届きません。** 最大でも{ $highest }なので、修正値があと+{ $short }必要です。
summary-spread = 期待値 { $mean }／標準偏差 { $sd }
plot-caption = グラフ：目標値ごとの成功率。
with-legend = { $caption }{ $legend }
legend-entry = { $square }{ $name }
with-mark = { $caption } 点線：{ $axis }{ $mark }
note-one-roll = { $repeats }回振るうちの、1回あたりの確率です。

column-target = 目標値
column-difficulty = 難易度
column-chance = 成功率
column-result = 結果
column-exactly = ちょうど
column-or-more = それ以上
column-or-less = それ以下
column-dice = ダイス数
column-rerolls = 振り直し回数
column-win = 勝ち
column-draw = 引き分け
column-loss = 負け
column-any = 誰かが成功
column-all = 全員成功
column-roll = 何回目
column-verdict = 成否
column-name = 名前
column-check = 判定式
column-mean = 期待値

## 汎用ダイス

game-plain = 汎用ダイス
example-plain = 2D6+3>=8
plain-out-of-reach = **成功できません。** このダイスで出るのは{ $range }です。
plain-one-better = **出目に{ $bonus }なら**成功率{ $chance }（{ $gain }ポイント）。
plain-roll-changed = 出目に{ $bonus }
plain-deviation = 標準偏差 { $sd }
plain-summary = { $spread }／範囲 { $range }

## ダイスロール

roll-title = { $check } → { $total } { $verdict }
roll-title-passes = { $check } ×{ $count } → { $passed }回成功
roll-title-repeats = { $check } ×{ $count }
roll-chance = 成功率はそれぞれ{ $chance }
roll-note-too-heavy = 計算量が多すぎるため、確率は省略しました。
roll-rounds = { $count }回転
roll-shortened = 長いので出目を省略しました。結果はすべて表示しています。
luck-top = 上位{ $share }
luck-bottom = 下位{ $share }
verdict-success = 成功
verdict-failure = 失敗
verdict-fumble = ファンブル
verdict-critical = クリティカル
verdict-critical-success = 成功（クリティカル）
remark-modifier = 修正値 { $signed }

## 比較

compare-name = { $letter }（{ $name }）
compare-title-likeliest = 成功率が一番高いのは{ $name }：{ $chance }
compare-title-level = どれも成功率は{ $chance }
compare-title-toss-up = { $letters }はほぼ互角（成功率は約{ $chance }）
compare-title-same = どの目標値でも差はありません
compare-title-always = どの目標値でも{ $name }が互角以上
compare-title-average = { $average }が一番高いのは{ $name }：{ $mean }
compare-title-close-averages = { $letters }はほぼ互角（{ $average }は約{ $mean }）
compare-entry = **{ $letter }** { $name }／期待値 { $mean }
compare-entry-chance = **{ $letter }** { $name }／成功率 { $chance }／期待値 { $mean }
compare-entry-risk = { $entry }／{ $name } { $risk }
compare-safest = { $name }が一番低いのは**{ $letters }**です。
compare-same-target = 目標値をそろえた場合：
compare-leads = **{ $letter }**が有利な目標値：{ $targets }（最大{ $points }ポイント差）
compare-leads-often = **{ $letter }**が有利な目標値：{ $span }のうち{ $count }通り（最大{ $points }ポイント差）
compare-of-result = 期待値
compare-of-damage = ダメージ期待値
compare-entry-damage = **{ $letter }** { $name }／ダメージ期待値 { $mean }
compare-table-damage = そのダメージ以上になる確率（%）
compare-note-damage = 外れはダメージ0。装甲値は含みません。
compare-note-some-attacks = すべての判定式に攻撃力があるときだけ、ダメージで比べます。
compare-table = 目標値ごとの成功率（%）

## チャットパレット

palette-title = 判定{ $checks }件／変数{ $variables }件
palette-entry = { $name }：{ $odds }
palette-skipped = **読み取れなかった行：{ $count }件**
palette-skipped-line = { $number }行目 { $line }：{ $cause }
hint-likely-enough = **このままで十分です。** 振る前には何も使わず、温存しましょう。
hint-out-of-reach = **まず届きません。** { $choice }でも{ $chance }なので、温存しましょう。
hint-not-worth-it = **このまま振りましょう。** コストに見合う手段はありません。
hint-what-if = **もし使えるなら、**{ $choice }で成功率{ $chance }になります。
hint-what-if-average = **もし使えるなら、**{ $choice }で期待値{ $mean }になります。
hint-gains-nothing = { $choices }でも、成功率は上がりません。
roll-headline = { $check } → { $result }
roll-worded-result = { $result }：{ $verdict }
roll-introduced = { $name }：{ $roll }
roll-with-chance = { $result }（成功率{ $chance }）
