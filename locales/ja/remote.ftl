## BCDice-APIが振るロール

remote-silent = BCDice（{ $system }）から応答がなかったため、振っていません。少し待ってからもう一度お試しください。/roll の「システム」で「汎用ダイス」を選べば、ダイスだけは振れます。
remote-nonsense = BCDiceの応答を読み取れなかったため、振っていません。続くようなら、ボットの運用者に知らせてください。
remote-no-system = このボットのBCDiceには、{ $system }というシステムがありません。/settings channel で選び直してください。
remote-list-not-read = BCDiceから応答がなかったため、BCDiceのシステムは検索できていません。少し待ってからもう一度お試しください。
remote-rows-not-read = BCDiceからも読み取れませんでした。もう一度試すと読めることがあります。
remote-note = BCDiceで振りました。このロールでは確率は出ません。
remote-no-odds = BCDiceで振るコマンドの確率は計算できません。/roll で振ってください。
remote-may-score-otherwise = { $system }のルールによる確率ではありません。独自のクリティカルやファンブルは含みません。
remote-table-of-another-game = このチャンネルのシステムにはない表です。「システム」を指定するか、/table add で登録してください。
remote-secret-in-call = シークレットダイスのコマンドです。「シークレット」を付けて指示してください。
remote-suggestion = BCDiceで振ります
remote-game-set = このシステムはBCDiceで振るため、確率は出ません。コマンドは `/help` で確認できます。
remote-game-without-api = このシステムにはBCDice-APIが必要ですが、ボットに設定されていません。ダイスは汎用ダイスとして振ります。
remote-help = **{ $game }**
    `/roll` やチャットから、BCDiceで振ります（確率は出ません）。以下はBCDiceのヘルプです。
    { $commands }
remote-help-line = { "\u000A" }{ $line }
host-bcdice-sound = BCDice-API：ダイスを振れます（{ $count }システム）
host-bcdice-silent = BCDice-API：2秒以内に応答がありません。起動しているか、bcdice_api（BCDICE_API）のアドレスとポートが正しいかを確認してください。
host-bcdice-nonsense = BCDice-API：応答がBCDice-API（v2）のものではないか、リダイレクトされています。bcdice_api（BCDICE_API）には、/v2 を付けない最終的なアドレスを設定してください。
bcdice-cannot-read = このシステムのBCDiceでは { $command } を読み取れませんでした。書式は /help で確認できます。ルールブックの表の多くは、修正値を付けられません。
