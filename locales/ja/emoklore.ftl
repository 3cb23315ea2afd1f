game-emoklore = エモクロア
example-emoklore = 2DM<=7
help-emoklore = **エモクロア**
    `/emoklore odds ダイス数:2 判定値:7`
    結果ごとの確率と、技能レベルを上げた場合の成功率。
    `/emoklore odds ダイス数:3 判定値:8 必要成功数:2`
    ダブル以上が必要なときはこちら。
    `/roll 判定式:2DA5+1`
    技能レベル2、能力値5、ダイスボーナス1個で振ります。
    `/fight add エネミー:敵 HP10 攻撃:2DM<=6`
    戦闘の準備。行動順と対象を管理し、ダメージは入力します。

emoklore-single = シングル
emoklore-double = ダブル
emoklore-triple = トリプル
emoklore-miracle = ミラクル
emoklore-catastrophe = カタストロフ
emoklore-too-few = 失敗（必要成功数{ $need }）

emoklore-title-need = { $check }　成功数{ $need }以上の確率 { $chance }
emoklore-level = 技能レベル+1
emoklore-level-gives = **技能レベル+1なら{ $chance }**（{ $gain }ポイント）。
emoklore-level-gives-nothing = **技能レベルを1上げても、この確率は上がりません。**
emoklore-die-first = ダイスか判定値の一方だけなら、判定値+1（{ $target }）よりダイス+1個（{ $die }）が有利です。
emoklore-target-first = ダイスか判定値の一方だけなら、ダイス+1個（{ $die }）より判定値+1（{ $target }）が有利です。
emoklore-halves-even = ダイス+1個（{ $die }）と判定値+1（{ $target }）はほぼ互角です。
emoklore-neither-half = ダイス+1個だけでも判定値+1だけでも、確率は上がりません。
emoklore-caption = グラフ：必要成功数ごとの成功率。
emoklore-column-need = 必要成功数
emoklore-grades = 必要成功数ごとの成功率（%）

mistake-emoklore-target-missing = 2DM<=7 のように、<= のあとに判定値を書いてください。
limit-emoklore-target = 判定値は{ $min }〜{ $max }にしてください。
limit-emoklore-need = 必要成功数は{ $min }〜{ $max }にしてください。

step-emoklore-target = 判定値{ $step }
command-emoklore = エモクロアTRPG
command-emoklore-odds = 結果ごとの確率と、技能レベルを上げた場合の成功率を調べます
option-emoklore-odds-dice = 振るD10の数（技能レベル＋ダイスボーナス）
    .name = ダイス数
option-emoklore-odds-target = この値以下の出目が成功になります
    .name = 判定値
option-emoklore-odds-need = 必要な成功数（省略時は1）
    .name = 必要成功数
