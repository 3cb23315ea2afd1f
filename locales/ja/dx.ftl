game-dx = ダブルクロス
example-dx = 10DX8+4>=30
help-dx = **ダブルクロス**
    `/dx odds ダイス数:10 クリティカル値:8 目標値:30`
    目標値ごとの成功率と、何を使えば上がるか。
    `/dx choose 判定式:8DX+4>=30 エフェクト:C-3(7) 2% コンセントレイト、+3D+2 3% 一閃`
    侵蝕率に見合うエフェクトの組み合わせ。
    ほかに /dx attack（攻撃）、/dx titus（タイタス）、/dx rescue（判定後の達成値上昇）、/dx backtrack（バックトラック）、/dx chart（早見表）。
    `/fight add エネミー:ボス HP90 行動10 攻撃9DX7+4[攻12]`
    戦闘の準備。カバーやエフェクト、勝率の予測も使えます。

## 成功率

choice-lower-crit = C値−1
choice-lower-crit-by = C値−{ $count }
choice-add-modifier = 修正値+{ $points }
dx-hint = { $verdict } { $rate }
dx-rate = ダイス+{ $dice }個か修正値+{ $points }に相当します。
dx-rate-dice = ダイス+{ $dice }個に相当します。
dx-rate-modifier = 修正値+{ $points }に相当します。ダイスでは100万個足しても及びません。
dx-rate-nothing = ダイスや修正値では及びません。
dx-crit-worth-only = この判定では、C値−1はダイス+{ $dice }個に相当します。
dx-crit-useless = ここではC値を下げても変わりません。
dx-crit-at-floor = C値は2より下がりません。
dx-crit-at-own-floor = C値は下限の{ $floor }なので、タイタスでしか下がりません。
dx-concentrate-floor = C値を{ $floor }未満にするには、タイタスなどが必要です。
dx-no-dice = **ダイス0個は自動失敗です。** 最低1個必要です。
dx-all-dominated = **すべてのダイスを1にされるため、必ずファンブルします。** ダイスが{ $count }個以上か、妖精の手が必要です。
dx-out-of-reach = **このままでは届きません。** C値11では最大{ $highest }です。C値を10以下にするか、修正値をあと+{ $short }してください。
dx-encroachment = 侵蝕率{ $rate }%のダイスボーナス+{ $bonus }個込み
dx-with-table = { $counted }（{ $table }）
dx-table-core = 基本ルールの表
dx-table-ea = エフェクトアーカイブの表
dx-table-origin = 起源種はボーナスなし
dx-too-many-with-bonus = 侵蝕率ボーナスの{ $bonus }個を足すと、ダイスが上限の{ $max }個を超えます。
dx-summary = 期待値 { $mean }／50%ライン { $median }
dx-summary-median = 50%ライン（五分五分で届く目標値） { $median }
dx-summary-rerolls = 1回の期待値 { $mean }／振り直し込みの50%ライン { $median }
dx-plateau = 目標値{ $targets }は、どれも同じ成功率です。
dx-note-reroll = 振り直しは、失敗後に判定をやり直せた場合の参考値です。
dx-note-fairy-last = 妖精の手は、ダイスを1にされた後に使うものとしています。
dx-other-game = { $check } はダブルクロスの判定式ではありません。10DX8+4 のように指定してください。
dx-no-risk = それでも帰還は確実です。
dx-risk-stays = ジャーム化の確率は{ $risk }のままです。
dx-risk-rises = ジャーム化の確率は{ $before }から**{ $after }**になります。
dx-stakes-incomplete = ジャーム化の確率を出すには、ロイスと一緒に侵蝕率も指定してください。

## ダイスロール

remark-dominion = 出目を1に変更：最大{ $figure }個
remark-fairy-hand = 妖精の手 { $figure }回
remark-claw = 風鳴りの爪で{ $figure }個振り直し
remark-power = 攻撃力 { $signed }
remark-rounded-up = 出目1個を10に変更して振り足し（ここまで{ $figure }）
remark-corpse = 屍人：一番高い出目を{ $figure }に変更
remark-reduced = 振る前に侵蝕率−{ $figure }

## 早見表

dx-chart-title = C値{ $crit }の成功率早見表
dx-chart-table = ダイス数ごとの、成功率90%・50%・10%の目標値
dx-grid-caption = 表：成功率（%）。縦はダイス数、横は目標値。🟧50%以上 🟦50%未満
dx-median-title = ダイス数とC値ごとの50%ライン
dx-median-table = 五分五分で届く目標値
dx-median-caption = グラフ：ダイス数ごとの50%ライン（対数目盛）。
column-crit = C値{ $crit }
button-grid = 表で見る
button-curves = グラフで見る

## タイタス

choice-keep-titus = 判定後に+{ $count }D10
titus-title = タイタス{ $count ->
        [1] {""}
       *[other] { $count }個
    }のおすすめは{ $choice }　成功率 { $chance }
titus-title-damage = タイタス{ $count ->
        [1] {""}
       *[other] { $count }個
    }のおすすめは{ $choice }　ダメージ期待値 { $mean }
titus-title-wait = まず振って、足りなければ+1D10　成功率 { $chance }（{ $unspent }でタイタスを温存）
titus-title-useless = タイタスは温存：昇華しても結果は変わりません
titus-without = 昇華しない場合、{ $check } の成功率は{ $chance }です。
titus-without-damage = 昇華しない場合、{ $check } のダメージ期待値は{ $mean }です。
titus-out-of-reach = どう昇華しても目標値には届きません。
titus-toss-up = { $choice }でもほぼ互角です。
titus-none = 昇華なし
titus-count = { $count }個昇華
titus-flips = おすすめが変わる、一番近い目標値
titus-no-flip = 目標値を{ $last }まで上げても、おすすめは変わりません。
titus-unspent = 温存した場合、{ $passes }の確率で昇華せずに成功します。+1D10でも届かず失敗する場合も含めると、タイタスが残る確率は{ $unspent }です。
titus-note = +1D10でファンブルは覆せないものとしています。
titus-note-mixed = 効果は併用でき、+1D10でファンブルは覆せないものとしています。
titus-note-damage = ドッジ、ガード、装甲値は考慮していません。
titus-needs-check = 判定式（例：10DX7+4>=40）かダイス数を指定してください。
titus-check-and-dice = 判定式か、ダイス数・クリティカル値・修正値の、どちらか一方で指定してください。
titus-too-few-lois = ロイスとタイタスが合わせて{ $most }個なので、{ $count }個は昇華できません。
button-roll-with-titus = 昇華して振る
button-roll-keeping-titus = 温存して振る

## 判定後の達成値上昇

choice-wealth = 財産ポイント
choice-add-d10 = タイタスで+1D10
choice-fairy-hand = 妖精の手
choice-fairy-and-d10 = 妖精の手→タイタス
choice-fairy-twice = 妖精の手2回
rescue-title = おすすめは{ $choice }　成功率 { $chance }
    .brief = { $with_wealth } { $chance }
rescue-title-if-fairy = 使える人がいれば{ $choice }　成功率 { $chance }
    .brief = { $with_wealth } { $chance }
rescue-title-wealth = 財産ポイントを{ $points }点使えば成功します
    .brief = 財産{ $points }点で成功
rescue-title-passed = すでに成功しています
rescue-title-hopeless = まず届きません：温存しましょう
    .brief = 温存
rescue-rolled = 達成値{ $total }、目標値{ $target }まであと{ $short }（C値{ $crit }）
rescue-fumbled = ファンブル（目標値{ $target }、C値{ $crit }）。覆せるのは妖精の手だけです。
rescue-fairy-used = この判定では、妖精の手はすでに使っています。
rescue-wealth-is-enough = 妖精の手とタイタスは温存できます（財産ポイントを使えるのは調達と情報収集だけです）。
rescue-wealth-counted = 財産ポイント{ $points }点だけでは足りません。下の成功率は、最後に財産ポイントも使う場合です。
rescue-note-fumble = +1D10や財産ポイントではファンブルを覆せないものとしています。
rescue-too-low = 修正値{ $modifier }を引くと出目が{ $dice }になり、ありえない値です。達成値は修正値込みで入力してください。
rescue-too-high = C値11の出目は最大10なので、{ $dice }にはなりません。C値と修正値を確認してください。
rescue-ends-on-crit = 出目の合計が{ $dice }だと最後の出目は{ $face }ですが、C値{ $crit }ならクリティカルしているはずです。C値と修正値を確認してください。
button-rescue = まだ届く？

## 攻撃

attack-title = 命中率 { $hit }／ダメージ期待値 { $mean }
attack-title-hp = 命中率 { $hit }／ダメージ期待値 { $mean }／HP{ $hp }を削り切る確率 { $kill }
attack-setup = { $attacker } 対 { $defender }
attack-rolled = 達成値{ $total }{ $tags }
attack-target = 目標値{ $target }
attack-fixed-dodge = イベイジョン{ $value }
attack-rolled-dodge = ドッジ { $check }
attack-guarding = ガード値{ $guard }
attack-armor = 装甲値{ $armor }
attack-reduction = ダメージ軽減{ $amount }
attack-undefended = リアクションなし
attack-dodge = ドッジ
attack-guard = ガード
attack-either = どちらでも
attack-power-missing = ⚠ **攻撃力0で計算しています。** 「攻撃力」で指定してください。
attack-defend = 防御側は{ $best }がおすすめ
attack-defend-toss-up = ドッジでもガードでもほぼ同じ
attack-defend-split = 倒れにくいのは{ $best }（平均ダメージは{ $other }のほうが少なめ）
attack-dodge-chance = ドッジの成功率は{ $chance }です。
attack-taken = 受けるダメージの期待値 { $mean }
attack-taken-dodging = ドッジ成功率 { $dodges }／{ $taken }
attack-taken-hp = { $taken }／耐える確率 { $stays }
attack-if-dodging = 攻撃側（相手がドッジを選んだ場合）：{ $summary }
attack-best = **攻撃側のおすすめは{ $choice }。** ダメージ期待値が{ $mean }になります。
attack-crit-makes = **C値−1ならダメージ期待値{ $mean }。**
attack-one-more-die = **ダイス+1個ならダメージ期待値{ $mean }。**
attack-cannot-hit = **この攻撃は当たりません。** C値を10以下にするか、修正値を上げてください。
attack-crit-worth-more = ダイスを{ $count }個足しても及びません。
attack-caption = グラフ：そのダメージ以上になる確率。
attack-guard-caption = グラフ：そのダメージ以上を受ける確率。
attack-note = 外れはダメージ0。同値はリアクション側の勝ち。
attack-target-and-dodge = 攻撃の目標値とドッジは、どちらか一方だけ指定してください。
attack-dodge-form = ドッジには、5DX+1 のような目標値なしの判定式か、固定値を指定してください。
attack-reduce-form = ダメージ軽減は、3+2D のように固定値とD10の数で指定してください。
attack-already-rolled = 達成値が決まった攻撃には、妖精の手や支配の領域を指定できません。最終的な達成値を入力してください。
column-damage = ダメージ
button-attack-odds = ダメージは？
button-roll-attack = 命中判定を振る
button-roll-dodge = ドッジを振る

## バックトラック

backtrack-single = 等倍
backtrack-single-extra = 等倍＋追加振り
backtrack-double = 2倍
backtrack-double-extra = 2倍＋追加振り
backtrack-title-single = 等倍振りがおすすめ　ジャーム化の確率 { $lost }（追加振りを含む）
backtrack-title-double = 2倍振りがおすすめ　ジャーム化の確率 { $lost }（追加振りを含む）
backtrack-title-safe = 帰還は確定です　等倍で振りましょう
backtrack-title-unlikely = 2倍振りを宣言しましょう　追加振りをしても、ジャーム化の確率 { $lost }
backtrack-title-no-lois = 残りロイスなし　ジャーム化の確率 { $lost }
backtrack-title-lost = どう振っても帰還できません（ジャーム化確定）
backtrack-setup = { $parts }
backtrack-encroachment = 侵蝕率{ $rate }%
backtrack-lois = ロイス{ $count }個
backtrack-e-lois = Eロイス{ $count }個
backtrack-reduced = 先に侵蝕率−{ $points }
backtrack-ceiling = 2倍振り＋追加振りなら、**安全圏は侵蝕率{ $safe }%まで**（帰還率99%以上）。
backtrack-beyond-reach = 最高の出目でも、帰還できるのは侵蝕率{ $highest }%までです。
backtrack-e-lois-first = **先にEロイスの{ $count }個を振りましょう。** 2倍にするかはその後で決められるので、減った侵蝕率でもう一度調べてください。
backtrack-throw-again = 最初のロールで侵蝕率が{ $rate }%以上残ったら、安定体で振り直しましょう。
backtrack-why-double = **振る前に2倍振りを宣言してください。** 等倍だと、追加振りをしても{ $other }の確率でジャーム化します。
backtrack-why-double-experience = **振る前に2倍振りを宣言してください。** 等倍でも経験点はほとんど増えず、追加振りをしても{ $other }の確率でジャーム化します。
backtrack-why-single = 2倍振りにしても経験点の期待値は上がりません（ジャーム化の確率は、追加振りを含めて{ $other }）。
backtrack-take-extra = 最初のロールで帰還できない確率は{ $lost }です。**そのときは必ず追加振りを**（最終侵蝕率による経験点は0点）。
backtrack-room = 侵蝕率をあといくつ上げられるか（帰還率90%／99%を保つ場合。マイナスはすでに超過）
backtrack-caption = グラフ：侵蝕率ごとの帰還率。
backtrack-note = 最終侵蝕率{ $rate }%以上でジャーム化（キャラロスト）。等倍をすすめるのは、追加振りを含めた帰還率が99%以上で、経験点がはっきり多いときだけです。
backtrack-needs-numbers = 侵蝕率とロイスの数を指定するか（例：侵蝕率:132 ロイス:4）、キャラクターを使ってください。
column-encroachment = 侵蝕率

## エフェクトの選択

choose-title = おすすめは{ $set }　{ $score }（{ $cost }）
choose-title-risky = 危険を承知なら{ $set }　{ $score }（{ $cost }）
choose-title-buy = 次に取るなら{ $set }　{ $score }（{ $cost }）
choose-title-nothing = 何も使わないのがおすすめ　{ $score }
choose-and = { $first }＋{ $second }
choose-all = エフェクト{ $count }個すべて
choose-all-but = { $names }以外すべて
choose-nothing = なし
choose-chance = 成功率 { $chance }
choose-damage = ダメージ期待値 { $mean }
choose-gain-chance = 成功率{ $gain }ポイント
choose-gain-damage = ダメージ期待値{ $gain }
choose-cost-encroachment = 侵蝕率+{ $cost }%
choose-cost-experience = 経験点{ $cost }点
choose-cheapest = 成功率{ $want }%に届く最小のコストです。
choose-cheapest-is = 成功率{ $want }%に一番安く届くのは{ $set }です（{ $score }、{ $cost }）。
choose-reached-already = そのままで成功率{ $want }%以上です。
choose-out-of-reach = 最高でも{ $score }です（目安の{ $want }%には届きません）。
choose-no-gain = これ以上コストをかけても、ダメージは増えません。
choose-all-pays = これが最大ダメージです。
choose-stops-paying = 侵蝕率1%あたりのダメージは、ここまでは{ $before }、この先は{ $after }以下です。
choose-pays-up-to = 割に合うのは{ $set }までです（{ $score }、{ $cost }）。
choose-best-buy = { $gain }で、経験点あたりの伸びが一番です。
choose-buys = { $cost }で{ $gain }。
choose-buys-over = { $other }と比べて、{ $cost }で{ $gain }。
choose-buys-and-risks = { $buys }{ $risk }
choose-safe-is = ⚠ **1%以下に抑えるなら**、{ $set }まで（{ $score }）。
choose-safe-is-nothing = ⚠ **1%以下に抑えるなら**、何も使えません。
choose-none-safe = ⚠ **どれもジャーム化の危険があります。**
choose-row = **{ $cost }** { $set }：{ $score }
choose-row-risk = **{ $cost }** { $set }：{ $score }、ジャーム化 { $lost }
choose-rows-left-out = ほかに{ $count }通りあります（おすすめから遠いものは省略）。
choose-outdone = 同じか軽いコストで同等以上のものがあるコンボ：{ $names }
choose-note-target = 目標値は{ $target }です。
choose-note-defender = 防御側：{ $defences }
choose-caption = グラフ：コストごとの最高の成功率。
choose-example = C-3(7) 2% コンセントレイト、+3D+2 3% 一閃、[攻6] 2% 獣の力
choose-needs-effects = 判定式と、追加できるエフェクトを指定してください（例：判定式:8DX+4>=30 エフェクト:C-3(7) 2% コンセントレイト、+3D+2 3% 一閃）。コンボのあるキャラクターを使っていれば、どちらも省略できます。
choose-mixed-costs = 侵蝕率（%）と経験点（点）のコストが混ざっています。どちらかにそろえてください。
choose-target-and-defence = 目標値（成功率で比べる）と、ドッジ・装甲値（ダメージで比べる）は、どちらか一方だけ指定してください。
choose-too-heavy = 組み合わせが多く、計算に0.1秒以上かかります。エフェクトを減らすか、必ず使うものは判定式に含めてください。
column-more-encroachment = 上昇侵蝕率
column-cost = コスト
column-experience = 経験点
column-mean-damage = ダメージ期待値
column-lost = ジャーム化の確率
button-roll-chosen = これで振る

## ボス

boss-title = ボスのHPは{ $hp }がおすすめ（{ $rounds }ラウンド以内に倒せる確率 { $chance }）
boss-title-hp = HP{ $hp }のボスを{ $rounds }ラウンド以内に倒せる確率 { $chance }
boss-title-none = HP1でも、{ $rounds }ラウンド以内に倒せる確率は{ $want }%未満です
boss-suggested = **{ $want }%で倒せるようにするならHP{ $hp }。**
boss-too-tough = **ダメージがなかなか通りません。** ドッジか装甲値を下げましょう。
boss-setup = ボス：{ $defences }
boss-mean-damage = 1ラウンド目のダメージ期待値は、合計{ $mean }です。
boss-members-table = 1ラウンド目の期待値
boss-guards = ボスがドッジせずガードする相手（平均ダメージが少ないため）：{ $names }
boss-later-rounds = 各PCは一番強い攻撃を使います（最初は{ $attacks }）。2ラウンド目以降は、侵蝕率の上昇によるダイスボーナスとコンボの強化を反映しています。
boss-falls = **ボスの攻撃で倒れる確率：** { $risks }
boss-member-falls = { $name } { $chance }
boss-falls-table = 攻撃1回で倒れる確率（%）。「最善」は達成値を見てから選ぶ場合
boss-attack-alone = **ボスの攻撃**はダメージ期待値{ $mean }、{ $hp }以上になる確率は{ $chance }。PCごとの確率は「pcの防御」で調べられます。
boss-caption = グラフ：HPごとの撃破率。
boss-round = { $round }R
boss-note = ボスが反撃しない想定の正確な値です（全員が毎ラウンド1回攻撃）。
boss-note-no-power = 攻撃力（例：[攻12]）の指定がないため0としたPC：{ $names }
boss-note-no-defence = HPが不明なPC：{ $names }
boss-note-targets = 判定式の目標値は使わず、ボスのドッジで計算しています。
boss-attack-form = ボスの攻撃は、12DX7+4[攻20] のように目標値なしで指定してください。
boss-defences-example = HP30 4DX+1 ガード3 装甲5、HP26 2DX
boss-defences-need-attack = PCの防御を使うには、ボスの攻撃も指定してください。
boss-defences-count = PCは{ $members }人ですが、防御の指定が{ $given }件あります。パーティと同じ順に人数分か、全員共通の1件を指定してください。
boss-member-attack = { $name } { $check }
boss-member-has-no-attack = **{ $name }** にはダブルクロスの攻撃（攻撃力のある判定か、〈白兵〉〈射撃〉）がありません。パーティから外すか、パーティを直接入力してください。
combo-unread = **{ $name }** を読み取れません：{ $cause }
boss-too-heavy = 計算に0.1秒以上かかります。人数、ラウンド数、HPを減らすか、C値を上げてください。
column-hp = HP

## 誤りと上限

mistake-crit-twice = クリティカル値が2回指定されています。
mistake-crit-or-modifier = C値の計算か修正値か区別できません。@(10-1) のようにカッコで囲むか、修正値を @ の前にまとめてください。
mistake-tag-unknown = このタグは読めません。使えるのは [攻15+2D]、[妖精]、[支配3]、[風鳴り2] です。コメントなら前に空白を入れてください。
mistake-tag-open = タグは ] で閉じてください。
mistake-tag-misplaced = タグは、12DX7[攻15]>=40 のように目標値の前に書いてください。
mistake-only-d10 = ここで足せるダイスはD10だけです（例：15+2D）。
mistake-effect-empty = エフェクトの効果（+3D、C-1、+4、[攻6] など）をここに書いてください。
mistake-cost-missing = ここに、空白をあけてコストを書いてください（侵蝕率なら 2%、経験点なら 5点）。
mistake-effect-stray = 別のエフェクトのようです。エフェクトは読点で区切り、効果はコストの前にまとめてください。
mistake-defence-form = 防御には、HPと、必要ならドッジの式、ガード値、装甲値を1回ずつ書いてください。
limit-cost = コストは{ $min }〜{ $max }にしてください。
limit-effects = エフェクトは読点で区切って{ $min }〜{ $max }個指定してください。
limit-combos = 比べられるコンボは{ $max }個までです。判定式とエフェクトで指定してください。
limit-rounds = ラウンド数は{ $min }〜{ $max }にしてください。
limit-crit = クリティカル値は{ $min }〜{ $max }にしてください。
limit-crit-floor = C値の下限は{ $min }〜{ $max }にしてください。
limit-crit-change = C値の増減は{ $max }までにしてください。
limit-extra-dice = 追加ダイスは{ $min }〜{ $max }個にしてください。
limit-encroachment = 侵蝕率は{ $min }〜{ $max }にしてください。
limit-total = 達成値は{ $min }〜{ $max }にしてください。
limit-power = 攻撃力は{ $min }〜{ $max }にしてください。
limit-power-dice = 攻撃力のダイスは{ $min }〜{ $max }個にしてください。
limit-fairy = 妖精の手は{ $min }〜{ $max }回にしてください。
limit-dominion = 1に変えるダイスは{ $min }〜{ $max }個にしてください。
limit-claw = 風鳴りの爪で振り直すダイスは{ $min }〜{ $max }個にしてください。
limit-armor = 装甲値は{ $min }〜{ $max }にしてください。
limit-guard = ガード値は{ $min }〜{ $max }にしてください。
limit-reduction = ダメージ軽減は{ $min }〜{ $max }にしてください。
limit-reduction-dice = ダメージ軽減のダイスは{ $min }〜{ $max }個にしてください。
limit-hp = HPは{ $min }〜{ $max }にしてください。
limit-lois = ロイスは{ $min }〜{ $max }個にしてください。
limit-e-lois = Eロイスは{ $min }〜{ $max }個にしてください。
limit-reduce = 先に下げる侵蝕率は{ $min }〜{ $max }にしてください。
limit-titus-count = 昇華する数は{ $min }〜{ $max }個にしてください。
limit-tituses = 手持ちのタイタスは{ $min }〜{ $max }個にしてください。
limit-wealth = 財産ポイントは{ $min }〜{ $max }にしてください。

## コマンドとボタン

step-crit = C値{ $step }
step-fairy = 妖精の手{ $step }
step-dominion = 支配{ $step }
step-tituses = 使う数{ $step }
step-dodge = ドッジ{ $step }
step-guard = ガード値{ $step }
# step は +1 か −1。HPは10ずつ動く。
step-hp = HP{ $step }0
step-armor = 装甲{ $step }
step-rounds = ラウンド{ $step }
step-lois = ロイス{ $step }
step-rate = 侵蝕率{ $step }
command-dx = ダブルクロス
command-dx-odds = 目標値ごとの成功率と、何を使えば上がるかを調べます
command-dx-chart = ダイス数ごとの早見表を表示します
command-dx-titus = タイタスはダイス+10個、C値−1、判定後の+1D10のどれが得かを調べます
command-dx-rescue = 届かなかった判定に、財産ポイント、妖精の手、タイタスの+1D10のどれが得かを調べます
command-dx-attack = 命中率とダメージ、ドッジとガードのどちらが得かを調べます
command-dx-backtrack = バックトラックの帰還率と、2倍振りすべきかを調べます
command-dx-choose = どのエフェクトやコンボがコストに見合うかを調べます
command-gm-boss = ダブルクロス：勝率と全員生還率、ちょうどよいボスのHPを調べます
option-crit = クリティカル値（省略時は10）
    .name = クリティカル値
option-extra-dice = C値−1と比べる、追加ダイスの数や修正値（省略時は1）
    .name = 追加ダイス
option-encroachment = 現在の侵蝕率。ダイスボーナスを足し、ロイスも指定するとジャーム化の確率を表示します
    .name = 侵蝕率
option-dx-odds-encroachment = 現在の侵蝕率。ダイスボーナスを自動で足します
    .name = 侵蝕率
option-bonus-table = 侵蝕率ボーナスの表（省略時は基本ルール）
    .name = 侵蝕率表
option-crit-floor = エフェクトで下げられるC値の下限（省略時はコンセントレイトと同じ7）
    .name = c値の下限
option-fairy = 妖精の手を使う回数（省略時は0）
    .name = 妖精の手
option-dominion = 支配の領域や絶対支配で1にされるダイスの数（省略時は0）
    .name = 支配
option-claw = 風鳴りの爪で振り直せるダメージダイスの数（省略時は0）
    .name = 風鳴りの爪
option-view = 成功率の表、成功率のグラフ、ダイス数ごとの50%ライン
    .name = 表示
option-total = 出た達成値（修正値込み。ファンブルは0）
    .name = 達成値
option-dx-rescue-modifier = 達成値に含まれている修正値（省略時は0）
    .name = 修正値
option-wealth = 使える財産ポイント（調達や情報収集の場合）
    .name = 財産点
option-dx-titus-check = 判定式（例：10DX7+4>=40）。ダイス数などの代わりに使えます
    .name = 判定式
option-dx-titus-target = 目標値。省略するとダメージ期待値で比べます
    .name = 目標値
option-dx-titus-count = この判定で昇華するタイタスの数（省略時は1）
    .name = 昇華する数
option-tituses = すでに持っているタイタスの数（省略時は0）
    .name = 手持ちのタイタス
option-dx-attack-check = 命中判定の式（例：10DX8+4）か、すでに出た達成値
    .name = 判定式
option-dodge = ドッジの式（例：5DX+1）か、イベイジョンの固定値
    .name = ドッジ
option-power = 攻撃力（省略時は0）
    .name = 攻撃力
option-power-dice = 攻撃力に含まれるD10の数（省略時は0）
    .name = 攻撃力のダイス
option-armor = 防御側の装甲値（省略時は0）
    .name = 装甲値
option-guard = 防御側のガード値。ドッジとガードを比べます
    .name = ガード値
option-hp = 防御側の残りHP
    .name = hp
option-dx-attack-reduce = ダメージ軽減（例：3+2D）
    .name = 軽減
option-dx-backtrack-encroachment = 現在の侵蝕率（省略時はキャラクターの値）
    .name = 侵蝕率
option-lois = 残っているロイスの数（タイタスとDロイスは除く）
    .name = ロイス
option-e-lois = まだ振っていないEロイスの数（省略時は0）
    .name = eロイス
option-d-lois = バックトラックに影響するDロイス
    .name = dロイス
option-dx-backtrack-reduce = 振る前に下げる侵蝕率。メモリー1個につき10（省略時は0）
    .name = 先に下げる値
option-dx-choose-check = エフェクトを使う前の判定式（例：8DX+4>=30）
    .name = 判定式
option-effects = 効果・コスト・名前を12個まで（例：C-3(7) 2% コンセントレイト、+3D+2 3% 一閃）
    .name = エフェクト
option-dx-choose-target = 目標値。省略するとダメージ期待値で比べます
    .name = 目標値
option-dx-choose-want = 狙う成功率（%、省略時は80）
    .name = 成功率
option-gm-boss-party = PCのデータか、攻撃と名前（例：10DX7+4[攻12] 葵）。省略時はこのチャンネルのパーティ
    .name = パーティ
option-gm-boss-hp = ボスのHP（省略時はおすすめの値）
    .name = hp
option-gm-boss-armor = ボスの装甲値（省略時は0）
    .name = 装甲値
option-gm-boss-guard = ボスのガード値
    .name = ガード値
option-gm-boss-rounds = 何ラウンド以内に倒してほしいか（省略時は2）
    .name = ラウンド数
option-gm-boss-want = そのラウンドまでに倒せる確率（%、省略時は70）
    .name = 撃破率
option-gm-boss-attack = ボスの攻撃（例：12DX7+4[攻20]）
    .name = ボスの攻撃
option-defences = 各PCのHPなど（例：HP30 4DX+1 ガード3 装甲5）。省略時はキャラクターの値
    .name = pcの防御
option-gm-boss-private = 結果を自分にだけ表示します（省略時は非公開）
pick-odds = 目標値ごとの成功率（表）
pick-curves = 目標値ごとの成功率（グラフ）
pick-median = ダイス数ごとの50%ライン
pick-core = 基本ルール
pick-ea = エフェクトアーカイブ
pick-origin = 起源種（ボーナスなし）
pick-persona = 戦闘用人格・生きる伝説（−1個）
pick-survivor = 生還者・世界の守護者（+3個）
pick-comrade = 戦友（+2個）
pick-comrade-enhanced = 戦友・強化（+4個）
pick-undying = 不死者・悪夢（119%以下で帰還）
pick-corpse = 屍人（最大の出目が1になる）
pick-stable = 安定体（1回振り直せる）
dx-effect-makes = **エフェクトで{ $choice }なら成功率{ $gives }。**
dx-effect-makes-average = **エフェクトで{ $choice }なら期待値{ $gives }。**
dx-spend-makes = **{ $choice }なら成功率{ $chance }。**
dx-crit-of-combo = このコンボのC値を下げるには、タイタスか支援が必要です。
attack-crit-would-make = タイタスなどでC値−1なら{ $mean }です。
choice-titus = タイタス（{ $choice }）
choice-combo = 「{ $name }」
button-roll-combo = { $name }で振る
button-titus-odds = タイタスを使う
dx-table = 成功率（%）
dx-caption = グラフ：目標値ごとの成功率。
dx-column-target = 目標値
dx-column-now = 現在
dx-column-reroll = 振直し
step-dx-target = 目標値{ $step }
dx-own-bonus = ダイスボーナス+{ $dice }個込み
dx-own-bonus-left-out = 入力した判定に、ダイスボーナス+{ $dice }個は足していません。
dx-cost = コストは{ $parts }です。
dx-cost-nothing = コストはかかりません。
dx-cost-backtrack = コストは{ $parts }で、バックトラックのダイスもその分減ります。
dx-cost-and-risk = コストは{ $parts }で、{ $risk }
dx-cost-held = 手持ちのタイタス{ $count }個
dx-cost-lois = ロイス{ $count }個
titus-title-needless = タイタスは温存：昇華しなくても成功率 { $chance }
titus-title-too-little = タイタスは温存：昇華しても成功率は最高で { $chance }
titus-title-risky = ロイスは温存：{ $count }個昇華すると、ジャーム化の危険が高まります
titus-if-you-must = それでも使うなら：{ $best }
rescue-title-if-ally = 味方に妖精の手があれば　成功率 { $chance }
    .brief = 味方の妖精の手 { $chance }
rescue-title-let-it-stand = 失敗を受け入れましょう：コストに見合う手段がありません
    .brief = 温存
rescue-out-of-reach = タイタスや妖精の手を使っても、まず届きません。
    .brief = {""}
rescue-price = **{ $choice }：**{ $cost }
rescue-fairy-presser-pays = 使える人がボタンを押すと、その人の侵蝕率が上がります。
backtrack-title-safe-double = 帰還は確定です　経験点の多い2倍振りにしましょう
backtrack-decline-e-lois = **Eロイス分は振らないのがおすすめです。** 振ると経験点の期待値が{ $without }から{ $with }に下がります。
    .brief = **Eロイス分は振らない**ほうが経験点が増えます
titus-if-it-is-spent = **昇華した場合、**{ $cost }
help-gm-dx = **ダブルクロスのボス**
    `/gm boss パーティ:10DX7+4[攻12] 葵、8DX8+6[攻18] 蓮`
    ボスのHPを提案します。キャラクターとエネミーがそろっていれば、勝率と全員生還率も予測します。
help-start-dx = **ダブルクロス**：C値を下げる？ ダイスを増やす？ 振り直す？
    `/dx odds ダイス数:10 クリティカル値:8 目標値:30`
choice-and-wealth = { $choice }＋財産
