## ヘルプ

help-title = 賽読み：正確な成功率と、次の一手がわかるダイスボット
help-plain = **BCDice形式の判定式をそのまま**
    `/odds 判定式:10DX8+4>=30`
    `/roll 判定式:2D6+3>=8`
    `/compare 判定式:12DX8+4、8DX7`
help-gm = **GM向けの難易度調整**
    `/gm difficulty パーティ:8DX8+2 葵、4DX 蓮`
help-presets = **よく使う判定は保存**
    `/preset save 名前:必殺技 判定式:10DX7+4`
    あとは名前だけで振れます。チャパレの取り込みは /preset import。ほかに /party、/settings、/forget。

    結果の下のボタンで条件を変えられます。「非公開」を付けると自分にだけ表示されます。

## メッセージとボタン

named-title = { $title }｜{ $name }
rolled-by = 🎲 { $user }
rolled-in-secret = 🎲 { $user }（シークレットダイス）
suggest-mistake = ⚠ { $cause }
csv-attached = 全データです。確率は0〜1の値です。
cancelled = 削除を取りやめました。
button-roll = 振る
button-roll-again = もう一度振る
button-reveal = 出目を公開
button-post = 公開する
button-csv = CSV
button-more = 詳しく
button-previous = 前へ
button-next = 次へ
button-erase = 削除する
button-cancel = やめる
step-dice = ダイス{ $step }
step-target = 目標値{ $step }
step-rerolls = 振り直し{ $step }
step-against = 相手{ $step }

## うまくいかないとき

too-fast = 操作が少し速すぎるようです。数秒おいてからもう一度どうぞ。
busy = ただいま混み合っています。少し待ってからもう一度どうぞ。
internal-error = すみません、ボット側でエラーが起きました。もう一度お試しください。
blocked-by-automod = このサーバーのAutoModに返信をブロックされました。名前やコメントの言葉が原因かもしれません。書き換えるか、「非公開」を付けてお試しください。
outdated-command = このコマンドは更新されています。Discordを再読み込みして、入力し直してください。
unreadable-button = このボタンは読み取れませんでした。コマンドを入力し直してください。
not-your-button = このボタンは、コマンドを使った本人だけが押せます。
not-read = いま保存データを読み込めません。確率計算とダイスロールは使えます。しばらくしてからお試しください。
not-saved = **保存できませんでした。** データベースに問題が起きています。しばらくしてからお試しください。
not-confirmed = **時間内に保存できませんでした。** おそらく反映されていません。しばらくしてから確認し、もう一度お試しください。
presets-unavailable = プリセット名の場合：いま保存データを読み込めないため使えません。
only-in-servers = この操作はサーバー内でのみ使えます。
needs-manage-server = この操作には「サーバー管理」権限が必要です。
needs-manage-channels = この操作には「チャンネルの管理」権限が必要です。

## プリセット

preset-saved = **{ $name }**を保存しました：{ $odds }
preset-deleted = **{ $name }**（{ $old }）を削除しました。
preset-unknown = **{ $name }**というプリセットはありません。
preset-entry = **{ $name }** { $formula }
variable-entry = //{ $name } = { $formula }
variable-set = **{ $name }**を { $value } にしました。{ $count ->
        [0] {""}
       *[other] プリセット{ $count }件に反映されます。
    }
variable-set-uncounted = **{ $name }**を { $value } にしました。
variable-breaks = ⚠ この値だと、そのうち{ $count }件が判定式として読み取れなくなります。
replaced = 上書き前：{ $old }
presets-title = プリセット{ $presets }件／変数{ $variables }件（{ $page }/{ $pages }ページ）
presets-none = プリセットはまだありません。/preset save か /preset import で登録できます。
presets-exported = プリセットと変数を書き出しました。/preset import でそのまま取り込めます。
import-title = チャットパレットの取り込み
import-label = ここに貼り付け（長いときはファイルで）
import-example = 10DX7+4 必殺技
import-done = **取り込みました。** プリセット{ $presets }件／変数{ $variables }件（見出しやセリフ{ $passed }行は読み飛ばし）
import-names = プリセット：{ $names }
import-nothing = 判定式も変数も見つからなかったため、何も取り込んでいません。
and-more = ほか{ $count }件
palette-not-utf8 = UTF-8のテキストではありません。文字コードをUTF-8にして保存し直してください。
palette-not-fetched = ファイルを取得できなかったため、何も取り込んでいません。もう一度お試しください。

## パーティ

party-entry = **{ $name }** { $check }
party-title = このチャンネルのパーティ（{ $count }人）
party-added = パーティに登録しました（計{ $count }人）：{ $members }
party-removed = パーティから外しました：{ $members }
party-empty = このチャンネルにはまだパーティがありません。/party add で登録できます。
party-needed = このチャンネルにはまだパーティがありません。「パーティ」に判定式を並べるか、/party add で登録してください。
party-not-in = このチャンネルのパーティに、あなたの登録はありません。
party-unknown = このチャンネルのパーティに**{ $name }**はいません。
party-secret = パーティは誰でも見られるため、シークレットの判定式は登録できません。
party-needs-manager = ほかの人の登録を外すには「チャンネルの管理」権限が必要です。

## 設定とデータの削除

settings-in-force = **このチャンネルで有効な設定**
settings-of-channel = **このチャンネルの設定**（「指定なし」はサーバーの設定に従います）
settings-of-post = **この投稿の設定**（「指定なし」はフォーラムの設定に従います）
settings-option = { $name }：{ $value }
settings-of-server = **このサーバーの設定**
settings-values = 言語：{ $language }
    コンパクト表示：{ $compact }
    システム：{ $game }
pick-default = 指定なし
pick-auto = 各自の言語
pick-ja = 日本語
pick-en = English
pick-true = オン（グラフなし）
pick-false = オフ
pick-me = 自分のデータすべて
pick-server = このサーバーの設定とパーティ
forget-user = あなたのプリセット、変数、各チャンネルのパーティ登録、DMの設定をすべて削除しますか？ **元には戻せません。** 控えは /preset export で保存できます。
forget-server = このサーバーの設定と、全チャンネルのパーティを削除しますか？ **元には戻せません。**
forgot-user = 削除しました。あなたのデータはもう残っていません。
forgot-server = 削除しました。このサーバーのデータはもう残っていません。

## ターミナル

no-chart = この結果にグラフはありません。
chart-needs-flag = この結果は画像です。--png ファイル名 を付けるか、--csv で表を出力してください。
file-unreadable = { $path } を読み込めません：{ $cause }
no-token = Discordのトークンが設定されていません。ボットを動かすには：
      1. https://discord.com/developers/applications でアプリケーションを作成
      2. Botページの「Reset Token」でトークンをコピー
      3. 環境変数 DISCORD_TOKEN か config.toml に設定して再実行

    ターミナルのコマンドはトークンなしで試せます：
      saiyomi dx odds --dice 10 --crit 8 --target 30
      saiyomi --help
