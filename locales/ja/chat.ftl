option-chat = チャンネルに直接入力した判定式を振ります
    .name = チャット
chat-ready = ✅ `2d6` や技能名をそのまま発言すると振れます。先頭に `?` を付けると確率を調べます。
chat-needs-invite = ⚠ **このままではチャットに返信できません。** ボットがサーバーに参加していて、チャンネルの閲覧、履歴の閲覧、メッセージの送信（スレッドを含む）、埋め込みリンク、ファイル添付の権限が必要です。[権限を付けて追加する](https://discord.com/oauth2/authorize?client_id={ $application }&scope=bot&permissions={ $permissions })
chat-needs-content = ⚠ **いまはボットへのメンションが必要です。** メンションなしで振るには、ボットの運用者が[開発者ポータル](https://discord.com/developers/applications/{ $application }/bot)で Message Content Intent をオンにして、再起動してください。
chat-private = 🔒 結果は本人だけが見られます。
button-show-private = 自分だけ見る
chat-private-gone = この結果はもう残っていません。
limit-chat-lines = 1回の発言で振れるのは{ $max }行までです。何も振っていません。
help-chat = **チャットで振る**
    /settings channel でオンにできます。メンションで始まる発言とDMは、設定なしで使えます。
    `2d6` や `CCB<=75 目星` でダイスを振ります。
    `目星` のように自分の技能名だけでも振れます。`:HP-3` は値の増減です。
    `?10DX8>=30` で確率を調べます。
    `S2d6` はシークレットダイスです。
    それ以外の発言には反応せず、保存もしません。
chat-role-mentioned = 同じ名前のロールへのメンションだったため、内容を読めませんでした。`@` の候補からボット本体を選ぶか、/roll を使ってください。
