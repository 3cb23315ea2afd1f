## キャラクターの状態

overed-follows = → { $news }
    .brief = {""}
overed-bonus-now = ダイスボーナスが**{ $dice ->
    [0] なし
    *[other] +{ $dice }個
    }**に
overed-tiers-now = 次の判定から{ $names }は**{ $condition }**のデータ
overed-many-tiers-now = 次の判定からコンボ{ $count }件のデータが切り替わります
overed-tier = { $condition }のデータ
overed-nearest-tier = ⚠ 侵蝕率{ $condition }で使えるコンボです。
overed-bonus = ダイスボーナス+{ $dice }個
overed-bonus-by-table = ダイスボーナス+{ $dice }個（{ $table }）
overed-risk = ジャーム化の確率 **{ $lost }**（2倍振り＋追加振り）。侵蝕率{ $safe }%までなら1%以下です。
    .brief = ジャーム化 { $lost }
overed-risk-needs-lois = /roll に `:ロイス=4` のように入れると、ジャーム化の確率も表示します。
overed-down = **戦闘不能です。**
    .brief = **戦闘不能**
button-backtrack = バックトラック

## シーンとセッション

button-scene = シーン登場
button-next-scene = 次のシーンに登場
button-impulse = 衝動判定
button-resurrect = リザレクト
button-new-session = 新しいセッション
impulse-encroaches = 侵蝕率の上昇
resurrect-too-late = リザレクトは、侵蝕率100%未満でしか使えません。
session-title = 新しいセッション：各値をシートの初期値に戻しました
session-needs-base = シートに侵蝕率の初期値がありません。/character set で「{ $variable }」を設定すると、次から戻せます。

## 判定のあと

button-damage = ダメージ { $dice }
damage-title = ダメージ { $dice } → { $total }点
button-titus-d10 = タイタスで+1D10
button-fairy-hand = 妖精の手を使う
button-wealth = 財産ポイントを{ $points }点使う
raised-title = { $how }：{ $before } → { $total } { $verdict }
raised-by-titus = タイタスで+1D10
raised-by-fairy-hand = 妖精の手
raised-by-wealth = 財産ポイント
raised-still-short = あと{ $short }足りません。タイタスで+1D10すれば{ $chance }で届きます。
    .brief = {""}
raised-note-fairy-cost = 妖精の手の侵蝕値は{ $cost }としています（/character set の「{ $variable }」で変更）。
sublimated = この判定にタイタスを{ $count }個昇華しました。

## バックトラックを振る

button-return-e-lois = Eロイス分を振る
button-return-single = 等倍で振る
button-return-double = 2倍で振る
button-return-extra = 追加で振る
button-throw-again = 安定体で振り直す
return-title = { $verdict }　侵蝕率{ $left }%
    .brief = { $stage } { $faces } { $verdict }
return-goes-on = Eロイス分を振りました
    .brief = {""}
return-home = 帰還成功
    .brief = **帰還**
return-not-yet = まだ帰還できません
    .brief = 届かず
return-lost = ジャーム化
return-experience = 最終侵蝕率による経験点は{ $points }点です。
    .brief = 経験点{ $points }
return-extra-chance = 追加振りをすれば{ $chance }で帰還できます（経験点は0点）。
    .brief = 追加振り { $chance }
return-outdated = 侵蝕率がすでに{ $now }%に変わっているため、このボタンは使えません。/dx backtrack をやり直してください。
resurrect-still-standing = HPが{ $hp }残っています。リザレクトはHPが0のときだけ使えます。
return-choose = ここからの帰還率は、等倍で{ $single }、2倍で{ $double }です。
    .brief = 等倍{ $single }／2倍{ $double }
impulse-failed = **暴走します。** 回復するまで、リアクションとカバーリングはできません。
    .brief = {""}
overed-untrained = 技能がないため【{ $ability }】のみ
doubt-bonus = ❓ **{ $name }**は、侵蝕率によるダイスボーナスですか？ そうであれば、今後は自動で更新します。
button-is-bonus = 侵蝕率のボーナスです
button-is-no-bonus = 別の修正です
doubt-armor = ❓ 装備中の防具を選んでください。選ぶまで**装甲値は0**として計算します。
doubt-guard = ❓ ガードに使う武器を選んでください。選ぶまで**ガード値は0**として計算します。
button-gear = { $name }（{ $variable }{ $value }）
button-gear-all = すべて（{ $variable }{ $value }）
button-gear-none = なし（{ $variable }0）
fairy-hand-lacking = **{ $name }**は妖精の手を持っていません。使える人がこのボタンを押してください。持っている場合は、/character set で「{ $variable }」を設定してください。
raised-from = 達成値{ $before }に{ $how }
damage-for = { $dice }（達成値{ $achievement }）
dx-button-at-risk = { $label }（⚠ジャーム化 { $after }）
bonds-lois = ロイス：{ $names }
bonds-titus = タイタス：{ $names }
bonds-spent = 昇華済み：{ $names }
bonds-unmarked = このうち{ $count }個は使用済みです。「タイタス昇華」でどれかを選んでください（個数は変わりません）。
bonds-which-to-titus = どのロイスをタイタスにしますか？
bonds-which-to-spend = どれを昇華しますか？
bond-name-taken = その名前のロイス（タイタス）はすでにあります。
bond-no-slot = ロイス欄は7個まで埋まっています。
button-add-lois = ロイス取得
button-to-titus = タイタス化
button-spend-titus = タイタス昇華
button-unnamed-bond = 名前のないもの
form-lois-name = 相手の名前
bond-taken = { $name }にロイスを取得
bond-turned = { $name }のロイスをタイタスに
bond-spent = { $name }のタイタスを昇華
return-stage-e-lois = Eロイス
return-stage-single = 等倍
return-stage-double = 2倍
return-stage-extra = 追加振り
