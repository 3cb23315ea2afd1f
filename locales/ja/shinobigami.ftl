game-shinobigami = シノビガミ
example-shinobigami = SG+1#3>=5
help-shinobigami = **シノビガミ**
    `/shinobigami odds 目標値:7`
    プロットごとの成功率と、神通丸と回想のどちらが得か。
    `/roll 判定式:3SG@11#4>=6`
    3個振って大きい2個を採用。スペシャル値11、ファンブル値4。
    `/fight add エネミー:敵 HP10 攻撃:SG>=5`
    戦闘の準備。行動順と対象を管理し、ダメージは入力します。

shinobigami-special = スペシャル
shinobigami-reroll = 神通丸（振り直し）
shinobigami-raise = 回想（+3）
shinobigami-reroll-first = **使うなら神通丸（振り直し）で成功率{ $reroll }。** 回想（+3）では{ $raised }です。
shinobigami-raise-first = **使うなら回想（+3）で成功率{ $raised }。** 神通丸（振り直し）では{ $reroll }です。
shinobigami-extremes = スペシャル率 { $special }／ファンブル率 { $fumble }
shinobigami-table = 戦闘中の場合
shinobigami-note-plot = プロット1のファンブル値は2と仮定しています。
shinobigami-grade = 目標値{ $target }
shinobigami-grade-distance = { $target }（距離{ $distance }）
shinobigami-grades = 目標値（5＋特技までの距離）ごとの成功率（%）

mistake-shinobigami-fumble-misplaced = ファンブル値は、SG#3>=5 のように目標値の前に1回だけ書いてください。コメントなら # のあとにスペースを入れてください。
limit-shinobigami-special = スペシャル値は{ $min }〜{ $max }にしてください。
limit-shinobigami-fumble = ファンブル値は{ $min }〜{ $max }にしてください。

step-shinobigami-fumble = F値{ $step }
command-shinobigami = シノビガミ
command-shinobigami-odds = プロットごとの成功率と、神通丸と回想のどちらが得かを調べます
option-shinobigami-odds-target = 5＋一番近い特技までの距離（省略時は5）
    .name = 目標値
option-shinobigami-odds-dice = 振るD6の数。大きい2個を採用します（省略時は2）
    .name = ダイス数
option-shinobigami-odds-special = 出目がこの値以上ならスペシャル（省略時は12）
    .name = スペシャル値
option-shinobigami-odds-fumble = 出目がこの値以下ならファンブル。戦闘中はプロット値（省略時は2）
    .name = ファンブル値
