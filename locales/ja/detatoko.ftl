game-detatoko = でたとこサーガ
example-detatoko = 3DS7+1>=10
help-detatoko = **でたとこサーガ**
    `/roll 判定式:2JD4+1>=8`
    ランク2、フラグ4、修正値+1、目標値8の判定です。JDは出目だけを、DSは修正後の判定値をフラグと比べます。
    `/detatoko odds ランク:2 フラグ:4`
    成功率とフラグ以下になる確率、ランク+1や振り直しの効果がわかります。
    `/detatoko versus ランク:2 相手のランク:1`
    対決の勝率です。
    `/detatoko chart`
    ランクごとの判定値の早見表です。
    `/fight add エネミー:鬼 体力12 気力8 怪力2JD`
    戦闘の準備。対決に勝った側が、体力か気力を削ります。

choice-add-rank = ランク+1
detatoko-flag-risk = { $compared }が**フラグ（{ $flag }）以下**になり、気力が{ $will }点減る確率は{ $risk }です。
detatoko-the-dice = 出目
detatoko-the-result = 判定値
detatoko-risk-name = フラグ以下の確率
detatoko-note-flag = フラグ以下になると、判定値の変更も振り直しもできません。
detatoko-note-flat-loss = フラグ10以上の気力減少は、BCDiceと同じく6点固定としています（異説あり）。
detatoko-table = 1回振ったときの判定値
detatoko-chart-title = でたとこサーガ：ランクごとの判定値
detatoko-chart-caption = グラフ：その判定値が出る確率（%）。縦はランク、横は判定値。
detatoko-versus-title = 勝ち { $win }／同値 { $draw }／負け { $loss }
detatoko-versus-setup = 自分は{ $ours }、相手は{ $theirs }
detatoko-rank = ランク{ $rank }
detatoko-rank-modified = { $rank }（修正値{ $modifier }）
detatoko-versus-note = 同値の扱いは卓の裁定に従ってください。
detatoko-flagged = （フラグ以下）
detatoko-flagged-success = 成功（フラグ以下）
detatoko-flagged-failure = 失敗（フラグ以下）
detatoko-will-gone = ⚠ **気力が尽きました。**
    .brief = ⚠**気力0**
detatoko-lacks-will = このキャラクターには気力がありません。/roll に `:気力=10` のように現在値を入力すると、自動で減らします。
detatoko-note-other-flag = フラグ{ $rolled }として振りました（{ $name }のフラグは{ $flag }）。
detatoko-risks = 出目がフラグ（{ $flag }）以下になる確率：{ $risks }
detatoko-risk-at-rank = ランク{ $rank }で{ $risk }
detatoko-how-to-keep-flag = フラグ以下になると、気力が自動で減ります。フラグを増やすには /roll に `:フラグ+1` と入力します。
remark-will-lost = **フラグ以下：気力{ $figure }点減少、判定値変更不可**
    .brief = **フラグ：気力−{ $figure }**
column-rank = ランク

mistake-ds-divided = DSでは割り算できません。JDを使ってください。
mistake-jd-both = JDに指定できるのは、修正値か割り算のどちらか一方です。
limit-rank = ランクは{ $min }〜{ $max }にしてください。
limit-flag = フラグは{ $min }〜{ $max }にしてください。
limit-divisor = 割る数は{ $min }〜{ $max }にしてください。

step-rank = ランク{ $step }
detatoko-button-roll-stronger = ランク+1と仮定して振る
detatoko-button-lose-will = 気力を{ $lost }点減らす
command-detatoko = でたとこサーガ
command-detatoko-odds = 成功率とフラグの危険度、ランク+1と振り直しのどちらが得かを調べます
command-detatoko-chart = ランク0〜6の判定値の分布を表示します
command-detatoko-versus = 対決の勝ち・同値・負けの確率を調べます
option-rank = スキルランク
    .name = ランク
option-flag = 現在のフラグ。修正値を足す前の出目と比べます（省略時はキャラクターの値、なければ0）
    .name = フラグ
option-detatoko-odds-target = 目標値（省略時は8）
    .name = 目標値
option-detatoko-versus-against = 相手のスキルランク
    .name = 相手のランク
option-against-modifier = 相手の修正値（省略時は0）
    .name = 相手の修正値
detatoko-stamina-gone = **体力が0になりました。** 烙印の処理を忘れずに。
    .brief = **烙印**
detatoko-as-jd = DSは修正後の判定値をフラグと比べます。出目だけを比べる { $check } なら{ $risk }です。
detatoko-button-brand = 烙印を受ける
detatoko-form-brand = 烙印の名前（烙印表の結果）
