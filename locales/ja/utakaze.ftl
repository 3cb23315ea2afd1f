game-utakaze = ウタカゼ
example-utakaze = 6UK@5>=3
help-utakaze = **ウタカゼ**
    `/utakaze odds ダイス数:6 難易度:4`
    クリティカルコールすべきか、希望を使って振り直すべきかがわかります。
    `/utakaze versus ダイス数:5 相手の成功値:3`
    対抗判定です。相手がまだ振っていなければ「相手のダイス数」を指定します。
    `/utakaze chart`
    成功率の早見表です。
    `/fight add エネミー:イタチ 希望8 攻撃5UK`
    戦闘の準備。攻守ともコールでき、負けたPCは希望で振り直せます。

utakaze-normal = 通常
utakaze-call = コール
utakaze-either = 同じ
utakaze-title = { $best ->
        [call] クリティカルコールが有利：成功率{ $call }（通常判定は{ $normal }）
        [normal] 通常判定が有利：成功率{ $normal }（クリティカルコールは{ $call }）
        [close] ほぼ互角：成功率は通常判定{ $normal }、クリティカルコール{ $call }
       *[either] どちらで振っても成功率{ $normal }
    }
utakaze-title-impossible = どちらで振っても届きません（0%）
utakaze-title-when = ダイス{ $dice }個なら、難易度{ $difficulties }でクリティカルコールが有利
utakaze-setup = ダイス{ $dice }個／難易度{ $target }
utakaze-as-typed = 入力した { $check } は成功率{ $chance }
utakaze-with-rerolls = { $setup }／振り直し{ $count }回込み（希望は最大{ $hope }点）
utakaze-out-of-reach = **ダイス{ $dice }個以上**でのクリティカルコールが必要です。
utakaze-one-more = ダイス+1個なら{ $chance }（{ $way }）。
utakaze-all-hope = ⚠ その回数まで振り直すと、希望（{ $hope }点）が尽きます。
utakaze-spent-so-far = この判定で使った希望：{ $hope }点
utakaze-do-reroll = **振り直しがおすすめ。** 成功率{ $chance }、希望を{ $price }点消費（残り{ $left }）
    .brief = **振り直し** { $chance }（希望→{ $left }）
utakaze-dont-reroll = **振り直しは見送りましょう。** 成功率{ $chance }、希望を{ $price }点消費（残り{ $left }）
    .brief = 振り直しは見送り（{ $chance }）
utakaze-last-hope = ⚠ **振り直しは見送りましょう。** 成功率{ $chance }ですが、最後の希望を使い切ります（残り{ $left }）
    .brief = ⚠ 振り直し { $chance }（最後の希望）
utakaze-cannot-reroll = 振り直しには希望が{ $price }点必要ですが、残りは{ $hope }点です。
    .brief = {""}
utakaze-hope-gone = ⚠ **希望が尽きました。**
    .brief = ⚠**希望0**
utakaze-how-to-keep-hope = 振り直しのボタンで希望が減ります。ダメージは /roll に `:希望-2` のように入力します。
utakaze-rerolls-table = 振り直す回数の上限ごとの、成功率と使う希望
utakaze-averages = 成功レベルの期待値は、通常 { $normal }／コール { $call }。ダイス+1個なら、通常 { $more_normal }／コール { $more_call }。
utakaze-caption = グラフ：難易度ごとの成功率。
utakaze-sheet-title = ウタカゼ早見表：通常判定かクリティカルコールか
utakaze-sheet-caption = 表：有利なほうで振ったときの成功率（%）。縦はダイス数、横は難易度。🟧はクリティカルコール、🟦は通常判定で振ります。
utakaze-pool-title = ダイス{ $dice }個の早見表（難易度と振り直し回数）
utakaze-pool-caption = 表：有利なほうで振ったときの成功率（%）。縦は難易度、横は振り直し回数。🟧はクリティカルコール、🟦は通常判定で振ります。
utakaze-versus-title = { $best ->
        [call] クリティカルコールが有利：勝率{ $call }（通常判定は{ $normal }）
        [normal] 通常判定が有利：勝率{ $normal }（クリティカルコールは{ $call }）
        [close] ほぼ互角：勝率は通常判定{ $normal }、クリティカルコール{ $call }
       *[either] どちらで振っても勝率{ $normal }
    }
utakaze-versus-title-impossible = どちらで振っても勝てません
utakaze-versus-setup = 自分はダイス{ $dice }個、相手は{ $foe }
utakaze-foe-pool = { $dice }個（{ $way }）
utakaze-foe-rolled = 成功レベル{ $level }（{ $sets }セット）
utakaze-foe-failed = 判定失敗
utakaze-foe-missing = 「相手のダイス数」か、相手がもう振っていれば「相手の成功値」を指定してください。
utakaze-versus-safer = 引き分けでもよければ、負けにくいのは**{ $way }**です。
utakaze-versus-cost = 振り直しを{ $count }回までにすると、使う希望は平均{ $hope }点です。
utakaze-versus-wait = **相手が先に振るなら、**「相手の成功値」を入れて調べ直しましょう。見てから選べば勝率{ $chance }です。
utakaze-versus-note = 成功レベル、次にセット数で比べます。両者失敗は引き分けです。
utakaze-dragon = { $figure ->
        [1] 風
        [2] 雨
        [3] 雲
        [4] 影
        [5] 月
       *[6] 歌
    }
remark-sets = { $figure }セット
remark-dragon = 龍のダイス：{ utakaze-dragon }
column-better = 有利なほう
column-way = 振り方
gm-note-call = 各PCは有利なほうで振るものとします。* はクリティカルコールです。

mistake-opposed-target = 対抗判定に難易度は指定できません。
mistake-to-beat = 相手の成功レベルとセット数は、5UR[vs3/2] のように書いてください。
limit-opposed-dice = 対抗判定のダイスは、それぞれ{ $min }〜{ $max }個にしてください。
limit-difficulty = 難易度は{ $min }〜{ $max }にしてください。
limit-dragon-face = 龍のダイスは{ $min }〜{ $max }にしてください。
limit-hope = 希望は{ $min }〜{ $max }点にしてください。
limit-utakaze-level = 成功レベルは{ $min }〜{ $max }にしてください。
limit-utakaze-sets = セット数は{ $min }〜{ $max }にしてください。

button-roll-normal = 通常で振る
button-roll-call = コール（龍のダイス：{ $dragon }）
utakaze-button-reroll = 希望{ $price }点で振り直す
step-difficulty = 難易度{ $step }
step-foe-level = 相手の成功レベル{ $step }
command-utakaze = ウタカゼ
command-utakaze-odds = クリティカルコールすべきか、振り直すべきかを調べます
command-utakaze-chart = 成功率の早見表を表示します
command-utakaze-versus = 対抗判定でクリティカルコールすべきかを調べます
option-utakaze-odds-target = 判定の難易度
    .name = 難易度
option-utakaze-chart-dice = このダイス数の、難易度と振り直し回数ごとの表（省略時は全ダイス数）
    .name = ダイス数
option-utakaze-versus-against = 相手のダイス数（相手がまだ振っていないとき）
    .name = 相手のダイス数
option-utakaze-versus-level = 相手がすでに出した成功レベル（失敗なら0）
    .name = 相手の成功値
option-utakaze-versus-sets = 相手が出したセット数（省略時は1）
    .name = 相手のセット数
option-utakaze-versus-rerolls = 勝つまでに振り直す回数の上限（省略時は0）
option-utakaze-odds-rerolls = 振り直す回数の上限（省略時は0）
option-hope = 残っている希望（省略時はキャラクターの値、なければ6）
    .name = 希望
option-against-call = 相手がクリティカルコールするかどうか
    .name = 相手がコール
option-dragon = ウタカゼでコールする龍のダイス：1 風、2 雨、3 雲、4 影、5 月、6 歌
    .name = 龍のダイス
utakaze-one-more-useless = ダイス+1個でも、成功率は上がりません。
utakaze-if-it-fails = 失敗したら：{ $advice }
utakaze-note-rising = 振り直しは全ダイスが対象で、希望を1回目は1点、2回目は2点…と使います。
utakaze-note-flat = 振り直しは全ダイスが対象で、希望を毎回1点使います。
option-reroll-cost = ウタカゼの振り直しで使う希望（省略時は1点ずつ増える）
    .name = 振り直しの消費
pick-rising = 1点、2点、3点と増える
pick-flat = 毎回1点
utakaze-note-reroll = 振り直しは、全ダイスを振り直すものとしています。
utakaze-reroll-number = 振り直し{ $number }回目
utakaze-may-reroll = **振り直すかは状況次第。** 成功率{ $chance }、希望を{ $price }点消費（残り{ $left }）
    .brief = 振り直し { $chance }（希望→{ $left }）
utakaze-button-reroll-at = 希望{ $price }点で振り直す（成功率{ $chance }）
utakaze-against = 成功レベル{ $ours } 対 { $theirs }
utakaze-against-sets = 成功レベル{ $level }、セット数{ $ours } 対 { $theirs }
help-start-utakaze = **ウタカゼ**：クリティカルコールする？
    `/utakaze odds ダイス数:6 難易度:4`
utakaze-button-befriend = 友情を追加
utakaze-button-closer = { $friend }との友情+1
utakaze-form-friend = 相手の名前
utakaze-how-to-use-friendship = 判定のあとに `友情:{ $friend }` と書くとその値だけ、`友情2` と書くと2個、ダイスが増えます。
