game-utakaze = ウタカゼ
example-utakaze = 6UK@5>=3
help-utakaze = **ウタカゼ**
    `/utakaze odds ダイス数:6 難易度:4`
    クリティカルコールすべきか。対抗判定（versus）、早見表（chart）も。

utakaze-normal = 通常
utakaze-call = コール
utakaze-either = 同じ
utakaze-title = { $best ->
        [call] クリティカルコールが有利：{ $call }（通常判定は{ $normal }）
        [normal] 通常判定が有利：{ $normal }（クリティカルコールは{ $call }）
       *[either] どちらでも同じ：通常判定 { $normal }／クリティカルコール { $call }
    }
utakaze-title-impossible = どちらで振っても届きません（0%）
utakaze-title-when = { $dice }UK：難易度{ $difficulties }ならクリティカルコール
utakaze-setup = ダイス{ $dice }個／難易度{ $target }
utakaze-as-typed = 入力どおりの { $check } は{ $chance }です。
utakaze-table = 難易度／通常／コール／有利なほう
utakaze-out-of-reach = **ダイス{ $dice }個以上**でのクリティカルコールが必要です。
utakaze-one-more = **ダイス+1個なら** { $chance }（{ $gain }、{ $way }）。
utakaze-rerolls-table = 振り直し回数／有利なほうの成功率／上昇幅
utakaze-averages = 成功レベルの期待値は、通常 { $normal }／コール { $call }。ダイス+1個なら { $more_normal }／{ $more_call }。
utakaze-note-reroll = 振り直しは全ダイスを振り直し、一度でも成功すればよいものとしています。
utakaze-caption = グラフ：難易度ごとの成功率。UKは通常判定、UK@はクリティカルコール、+1Dはダイス+1個で有利なほう。
utakaze-sheet-title = ウタカゼ早見表：通常判定かクリティカルコールか
utakaze-sheet-caption = 表：ダイス数と難易度ごとの、有利なほうの成功率（%）。明るいマス（UK@）はクリティカルコール、暗いマス（UK）は通常判定。
utakaze-pool-title = { $dice }UKの早見表（難易度と振り直し回数）
utakaze-pool-caption = 表：難易度と振り直し回数（↻）ごとの、有利なほうの成功率（%）。明るいマス（UK@）はクリティカルコール、暗いマス（UK）は通常判定。
utakaze-versus-title = { $best ->
        [call] クリティカルコールが有利：勝率 { $call }（通常判定は{ $normal }）
        [normal] 通常判定が有利：勝率 { $normal }（クリティカルコールは{ $call }）
       *[either] どちらでも同じ：勝率 { $normal }
    }
utakaze-versus-setup = 自分{ $dice }個 対 相手{ $against }個（{ $way }）
utakaze-versus-table = 勝ち／引き分け／負け
utakaze-versus-safer = 引き分けでもよければ、負けにくいのは**{ $way }**です。
utakaze-versus-note = 成功レベル、次にセット数で比べます。両者失敗は引き分けです。
utakaze-dragon = { $figure ->
        [1] 1 風
        [2] 2 雨
        [3] 3 雲
        [4] 4 影
        [5] 5 月
       *[6] 6 歌
    }
remark-sets = セット数 { $figure }
remark-dragon = クリティカルコール（龍のダイス { utakaze-dragon }）
column-better = 有利なほう
column-way = 振り方
gm-note-call = 各PCは有利なほうで振るものとします。* はクリティカルコールです。

mistake-opposed-target = 対抗判定に難易度は指定できません。
limit-opposed-dice = 対抗判定のダイスは、それぞれ{ $min }〜{ $max }個にしてください。
limit-difficulty = 難易度は{ $min }〜{ $max }にしてください。
limit-dragon-face = 龍のダイスは{ $min }〜{ $max }にしてください。

button-roll-normal = 通常で振る
button-roll-call = コール（{ $dragon }）
step-difficulty = 難易度{ $step }
command-utakaze = ウタカゼ
command-utakaze-odds = クリティカルコールすべきかと、振り直しの効果を調べます
command-utakaze-chart = 成功率の早見表を表示します
command-utakaze-versus = 対抗判定でクリティカルコールすべきかを調べます
option-utakaze-odds-target = 判定の難易度
    .name = 難易度
option-utakaze-chart-dice = このダイス数の、難易度と振り直し回数ごとの表（省略時は全ダイス数）
    .name = ダイス数
option-utakaze-versus-against = 相手のダイス数
    .name = 相手のダイス数
option-against-call = 相手がクリティカルコールするかどうか
    .name = 相手がコール
option-dragon = コールのボタンで使う龍のダイス（省略時は6）
    .name = 龍のダイス
