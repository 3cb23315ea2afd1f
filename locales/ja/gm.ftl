gm-title = おすすめは{ $difficulty }　{ $chances }
gm-title-target = { $difficulty }：{ $chances }
gm-difficulty = 難易度{ $target }
gm-suggested = **成功率{ $want }%を保てる上限：** { $ways }
gm-no-real-chance = ⚠ **{ $difficulty }では成功率5%未満：** { $names }
gm-members-table = 難易度ごとの成功率（%）
gm-row-any = 誰か1人
gm-row-all = 全員
gm-note-targets = 判定式の目標値は使わず、難易度に置き換えて計算しています。
gm-no-difficulty = { $check } には難易度を設定できません。出目が大きいほど良い判定か、CC<=50 のような技能判定を指定してください。
gm-too-heavy = **{ $name }**（{ $check }）の計算に0.1秒以上かかります。ダイスを減らすか、パーティから外してください。
gm-mixed = 別のシステムの判定が混ざっています（{ $first } は{ $first_game }、{ $second } は{ $second_game }）。システムをそろえてください。
gm-chances = 誰かが成功 { $any }／全員成功 { $all }
gm-chance-alone = 成功率 { $any }
gm-for-any = 誰か1人なら{ $target }
gm-for-each = 一番苦手なPCなら{ $target }
gm-for-all = 全員そろってなら{ $target }
gm-under-want = **誰か1人の成功でも{ $want }%に届きません。** 必須の判定なら、再挑戦や別の技能も認めましょう。
