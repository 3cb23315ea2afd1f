game-dx = ダブルクロス
example-dx = 10DX8+4>=30
help-dx = **ダブルクロス**
    `/dx odds ダイス数:10 クリティカル値:8 目標値:30`
    C値を下げるか、ダイスを増やすか。タイタス（titus）、判定後の救済（rescue）、攻撃（attack）、バックトラック（backtrack）、早見表（chart）も。

## 成功率

choice-lower-crit = C値−1
dx-best-reroll = **振り直せるなら振り直しが一番**（{ $chance }）。できなければ{ $other }（{ $otherwise }）。
dx-crit-worth = ここでのC値−1は、ダイス{ $count }個分の価値です。
dx-crit-worth-millions = ダイスを100万個足しても、C値−1には及びません。
dx-crit-at-floor = C値は2より下がりません。
dx-no-dice = **ダイス0個は自動失敗です。** 最低1個必要です。
dx-out-of-reach = **このままでは届きません。** C値11では最大{ $highest }です。C値を10以下にするか、修正値をあと+{ $short }してください。
dx-encroachment = 侵蝕率{ $rate }%：ダイス{ $dice }個＋ボーナス{ $bonus }個
dx-too-many-with-bonus = 侵蝕率ボーナスの{ $bonus }個を足すと、ダイスが上限の{ $max }個を超えます。
dx-summary = 期待値 { $mean }／50%ライン { $median }
dx-summary-rerolls = 1回の期待値 { $mean }／振り直し込みの50%ライン { $median }
dx-plateau = 目標値{ $targets }は、どれも同じ成功率です。
dx-note-reroll = 振り直しは、エフェクトなどで失敗後に判定をやり直せる場合の値です。
dx-odds-caption = グラフ：目標値ごとの成功率。↻は振り直し+1回。

## 早見表

dx-chart-title = C値{ $crit }の成功率早見表
dx-chart-table = ダイス数ごとの、成功率90%・50%・10%の目標値
dx-chart-caption = グラフ：目標値ごとの成功率。線の数字はダイス数（1〜10、15、20、30、40、50個）。
dx-grid-caption = 表：ダイス数と目標値ごとの成功率（%）。
dx-median-title = ダイス数とC値ごとの50%ライン
dx-median-caption = グラフ：五分五分で届く達成値（対数目盛）。横軸はダイス数、@7はC値7。
column-crit = C値{ $crit }

## タイタス

choice-keep-titus = 判定後に+1D10
titus-title = タイタスのおすすめは{ $choice }　成功率 { $chance }
titus-title-wait = タイタスは判定後まで温存　成功率 { $kept }（{ $choice }でも{ $chance }で大差なし）
titus-title-useless = タイタスは温存：昇華しても結果は変わりません
titus-without = 昇華しない場合、{ $check } は{ $chance }です。
titus-out-of-reach = +1D10しても最大で{ $highest }です。
titus-flips = おすすめが変わる目標値
titus-no-flip = 目標値を{ $last }まで上げても、おすすめは変わりません。
titus-unspent = 判定後まで待つと、{ $unspent }の確率で昇華せずに終わります（素で成功する{ $passes }と、+1D10でも届かない場合）。
titus-note = +1D10は届く見込みがあるときだけ使い、ファンブルは覆せないものとしています。

## 判定後の救済

choice-add-d10 = +1D10
choice-fairy-hand = 妖精の手
choice-fairy-and-d10 = 妖精の手→+1D10
choice-fairy-twice = 妖精の手2回
rescue-title = おすすめは{ $choice }　成功率 { $chance }
rescue-title-passed = すでに成功しています
rescue-title-hopeless = どれを使っても届きません
rescue-rolled = 達成値{ $total }、目標値{ $target }まであと{ $short }（C値{ $crit }）
rescue-caption = グラフ：目標値ごとの成功率。FHは妖精の手。
rescue-fumble = その達成値はファンブルです。+1D10でも妖精の手でも覆せません。
rescue-too-low = 修正値{ $modifier }を引くと出目が{ $dice }になり、ありえない値です。達成値は修正値込みで入力してください。
rescue-too-high = C値11の出目は最大10なので、{ $dice }にはなりません。C値と修正値を確認してください。
rescue-ends-on-crit = 出目の合計が{ $dice }だと最後の出目は{ $face }ですが、C値{ $crit }ならクリティカルしているはずです。C値と修正値を確認してください。
button-rescue = 救済できる？

## 攻撃

attack-title = 命中率 { $hit }／ダメージ期待値 { $mean }
attack-title-hp = 命中率 { $hit }／ダメージ期待値 { $mean }／HP{ $hp }を削り切る確率 { $kill }
attack-setup = { $check } 対 { $defender }／攻撃力{ $power }／装甲値{ $armor }
attack-fixed-dodge = イベイジョン{ $value }
attack-rolled-dodge = ドッジ { $check }
attack-guarding = ガード値{ $guard }
attack-undefended = リアクションなし
attack-dodge = ドッジ
attack-guard = ガード
attack-defend = 防御側は{ $best ->
        [dodge] ドッジがおすすめ
        [guard] ガードがおすすめ
       *[either] ドッジでもガードでも同じ
    }
attack-defend-split = 倒れにくいのは{ $best ->
        [dodge] ドッジ（平均ダメージはガード
       *[guard] ガード（平均ダメージはドッジ
    }のほうが少なめ）
attack-defend-table = 受けるダメージの期待値
attack-defend-table-hp = 受けるダメージの期待値／耐える確率
attack-if-dodging = 攻撃側（ドッジされる場合）：{ $summary }
attack-best = **攻撃側のおすすめは{ $choice }。** ダメージ期待値が{ $mean }になります。
attack-cannot-hit = **この攻撃は当たりません。** C値を10以下にするか、修正値を上げてください。
attack-crit-worth-more = ダイスを{ $count }個まで増やしても、C値−1には及びません。
attack-table = そのダメージ以上になる確率
attack-caption = グラフ：そのダメージ以上になる確率。
attack-guard-caption = グラフ：そのダメージ以上を受ける確率。Dodgeはドッジ、Guardはガード。
attack-note = 外れはダメージ0として計算。同値はリアクション側の勝ちです。
attack-not-dx = 攻撃には、10DX8+4 のようなダブルクロスの判定式を指定してください。
attack-target-and-dodge = 攻撃の目標値とドッジは、どちらか一方だけ指定してください。
attack-dodge-form = ドッジには、5DX+1 のような目標値なしの判定式か、固定値を指定してください。
column-damage = ダメージ

## バックトラック

backtrack-single = 等倍
backtrack-single-extra = 等倍＋追加振り
backtrack-double = 2倍
backtrack-double-extra = 2倍＋追加振り
backtrack-title-single = 等倍振りがおすすめ　ジャーム化の確率 { $lost }（追加振り込み）
backtrack-title-double = 2倍振りがおすすめ　ジャーム化の確率 { $lost }（追加振り込み）
backtrack-title-safe = 帰還は確定です　等倍で振りましょう
backtrack-title-unlikely = 帰還は困難です　2倍振りと追加振りをしても、ジャーム化の確率 { $lost }
backtrack-title-no-lois = 残りロイスなし　ジャーム化の確率 { $lost }
backtrack-title-lost = どう振っても帰還できません（ジャーム化確定）
backtrack-setup = 侵蝕率{ $rate }%／ロイス{ $lois }個／Eロイス{ $e_lois }個
backtrack-beyond-reach = 最高の出目でも、帰還できるのは侵蝕率{ $highest }%までです。
backtrack-why-double = **振る前に2倍振りを宣言してください。** 等倍だと、追加振りをしても{ $other }でジャーム化します。
backtrack-why-double-experience = **振る前に2倍振りを宣言してください。** 経験点の期待値が上です。等倍だと、追加振りをしても{ $other }でジャーム化します。
backtrack-why-single = 経験点の期待値は、等倍振りのほうが高いか同じです。2倍振りと追加振りなら、ジャーム化は{ $other }です。
backtrack-take-extra = おすすめの振り方でも、{ $lost }の確率で侵蝕率が100%以上残ります。**そのときは必ず追加振りを**（経験点は0点）。
backtrack-table = 帰還できる確率／経験点の期待値
backtrack-room = 帰還率90%・99%を保って、あと上げられる侵蝕率（マイナスは超過分）
backtrack-caption = グラフ：侵蝕率ごとの帰還率。左から等倍、2倍、2倍＋追加振り（線の名前は振るダイス数）。
backtrack-note = 最終侵蝕率100%以上でジャーム化（キャラロスト）。等倍をすすめるのは、追加振り込みの帰還率が99%以上のときだけです。
column-encroachment = 侵蝕率

## 誤りと上限

mistake-crit-twice = クリティカル値が2回指定されています。
mistake-crit-or-modifier = C値の計算か修正値か区別できません。@(10-1) のようにカッコで囲むか、修正値を @ の前にまとめてください。
limit-crit = クリティカル値は{ $min }〜{ $max }にしてください。
limit-extra-dice = 追加ダイスは{ $min }〜{ $max }個にしてください。
limit-encroachment = 侵蝕率は{ $min }〜{ $max }にしてください。
limit-total = 達成値は{ $min }〜{ $max }にしてください。
limit-power = 攻撃力は{ $min }〜{ $max }にしてください。
limit-armor = 装甲値は{ $min }〜{ $max }にしてください。
limit-guard = ガード値は{ $min }〜{ $max }にしてください。
limit-hp = HPは{ $min }〜{ $max }にしてください。
limit-lois = ロイスは{ $min }〜{ $max }個にしてください。
limit-e-lois = Eロイスは{ $min }〜{ $max }個にしてください。

## コマンドとボタン

step-crit = C値{ $step }
step-lois = ロイス{ $step }
step-rate = 侵蝕率{ $step }
command-dx = ダブルクロス
command-dx-odds = 成功率と、C値−1・ダイス追加・振り直しのどれが得かを調べます
command-dx-chart = ダイス数ごとの早見グラフを表示します
command-dx-titus = タイタスはダイス+10個か、C値−1か、判定後の+1D10か
command-dx-rescue = 届かなかった判定を救うのは、+1D10か妖精の手か
command-dx-attack = 命中率とダメージ、ドッジとガードのどちらが得かを調べます
command-dx-backtrack = バックトラックの帰還率と、2倍振りすべきかを調べます
option-crit = クリティカル値（省略時は10）
    .name = クリティカル値
option-extra-dice = C値−1と比べる追加ダイスの数（省略時は1）
    .name = 追加ダイス
option-encroachment = 現在の侵蝕率。ダイスボーナスを自動で足します
    .name = 侵蝕率
option-view = 目標値ごとの成功率（odds）か、ダイス数ごとの50%ライン（median）
    .name = 表示
option-total = 出た達成値（修正値込み）
    .name = 達成値
option-dx-rescue-modifier = 達成値に含まれている修正値（省略時は0）
    .name = 修正値
option-dx-attack-check = 命中判定の式（例：10DX8+4）
    .name = 判定式
option-dodge = ドッジの式（例：5DX+1）か、イベイジョンの固定値
    .name = ドッジ
option-power = 攻撃力（省略時は0）
    .name = 攻撃力
option-armor = 防御側の装甲値（省略時は0）
    .name = 装甲値
option-guard = 防御側のガード値。ドッジとガードを比べます
    .name = ガード値
option-hp = 防御側の残りHP
    .name = hp
option-dx-backtrack-encroachment = 現在の侵蝕率
    .name = 侵蝕率
option-lois = 残っているロイスの数
    .name = ロイス
option-e-lois = Eロイスの数（省略時は0）
    .name = eロイス
pick-odds = 目標値ごとの成功率
pick-median = ダイス数ごとの50%ライン
