gm-title = おすすめ難易度は{ $target }（{ $want ->
        [100] 全員が必ず成功
       *[other] どのPCも成功率{ $want }%以上
    }）
gm-title-target = 難易度{ $target }：誰かが成功 { $any }／全員成功 { $all }
gm-title-grade = { $grade }：誰かが成功 { $any }／全員成功 { $all }
gm-difficulty = 難易度{ $target }
gm-title-none = どのPCも成功率{ $want }%以上になる難易度はありません
gm-suggested = **成功率{ $want }%以上になる一番高い難易度**
    一番苦手なPCでも：{ $each }
    1人成功すればよいなら：{ $any }
    全員の成功が必要なら：{ $all }
gm-none = 該当なし
gm-no-real-chance = ⚠ **{ $difficulty }では成功率5%未満：** { $names }
gm-members-table = 難易度ごとの成功率（%）
gm-row-any = 誰か1人
gm-row-all = 全員
gm-note-targets = 判定式の目標値は使わず、難易度に置き換えて計算しています。
gm-no-difficulty = { $check } には難易度を設定できません。出目が大きいほど良い判定か、CC<=50 のような技能判定を指定してください。
gm-too-heavy = **{ $name }**（{ $check }）の計算に0.1秒以上かかります。ダイスを減らすか、パーティから外してください。
gm-mixed = 別のシステムの判定が混ざっています（{ $first } は{ $first_game }、{ $second } は{ $second_game }）。システムをそろえてください。
