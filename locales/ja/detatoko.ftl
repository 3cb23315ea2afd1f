game-detatoko = でたとこサーガ
example-detatoko = 3DS7+1>=10
help-detatoko = **でたとこサーガ**
    `/detatoko odds ランク:2 フラグ:4`
    成功率とフラグの危険度。対決（versus）、早見表（chart）も。

choice-add-rank = ランク+1
detatoko-flag-risk = **フラグ{ $flag }以下**になって気力が減る確率は{ $risk }です。
detatoko-risk-name = フラグ以下の確率
detatoko-note-flag = フラグ以下の判定値は振り直せないものとしています。
detatoko-table = 1回の判定値／ちょうど／それ以上
detatoko-caption = グラフ：目標値ごとの成功率。↻は振り直し+1回。
detatoko-chart-title = でたとこサーガ：ランクごとの判定値
detatoko-chart-table = ランク／期待値／8以上の確率
detatoko-chart-caption = グラフ：ランク0（0DS）〜6（6DS）で、判定値2〜12が出る確率（%）。
detatoko-versus-title = 勝ち { $win }／同値 { $draw }／負け { $loss }
detatoko-versus-setup = { $ours } 対 { $theirs }
detatoko-versus-table = 勝率：同値が負けの場合／勝ちの場合
detatoko-versus-now = 現在
detatoko-versus-note = 同値の扱いは卓の裁定に従ってください。
remark-will-lost = フラグ以下：気力{ $figure }点減少
column-rank = ランク

mistake-ds-divided = DSでは割り算できません。JDを使ってください。
mistake-jd-both = JDに指定できるのは、修正値か割り算のどちらか一方です。
limit-rank = ランクは{ $min }〜{ $max }にしてください。
limit-flag = フラグは{ $min }〜{ $max }にしてください。
limit-divisor = 割る数は{ $min }〜{ $max }にしてください。

step-rank = ランク{ $step }
command-detatoko = でたとこサーガ
command-detatoko-odds = 成功率とフラグの危険度、ランク+1と振り直しのどちらが得かを調べます
command-detatoko-chart = ランク0〜6の判定値の分布を表示します
command-detatoko-versus = 対決の勝ち・同値・負けの確率を調べます
option-rank = スキルランク
    .name = ランク
option-flag = 現在のフラグ（省略時は0）
    .name = フラグ
option-detatoko-odds-target = 目標値（省略時は8）
    .name = 目標値
option-detatoko-versus-against = 相手のスキルランク
    .name = 相手のランク
option-against-modifier = 相手の修正値（省略時は0）
    .name = 相手の修正値
