## For users

unreadable-interaction = Discordから届いた内容を読み取れなかったため、何も実行していません。もう一度お試しください。続くときはボットの運用者にお知らせください。
import-file-label = またはテキストファイルを添付

## Settings

host-settings-unreadable = 設定ファイル { $path } を読み込めません（{ $detail }）
host-settings-not-utf8 = { $path } の文字コードがUTF-8ではありません。文字コードをUTF-8にして保存し直してください。
host-settings-syntax = 設定ファイルの{ $line }行目がTOMLの書式になっていません（{ $detail }）
host-settings-syntax-at-key = 設定ファイルの{ $line }行目（`{ $key }`）がTOMLの書式になっていません（{ $detail }）。空白と記号は半角にして、文字列は " で、\ を含むパスは ' で囲んでください。
host-unknown-setting = `{ $key }` という設定項目はありません。使える項目は、マニュアルの「ボットの運用」（hosting.ja.md）に載っています。
host-bad-setting = 設定 `{ $key }`（{ $variable }）が正しくありません。{ $wanted }を指定してください。
host-wanted-token = 空白や全角文字を含まないボットのトークン
host-wanted-proxy = http:// か https:// で始まるURL
host-wanted-database = sqlite: か postgres:// で始まるURL
host-wanted-log-level = error、warn、info、debug のどれか
host-wanted-log-format = text か json のどちらか
host-wanted-address = ポート番号か、0.0.0.0:8080 のようなアドレスとポート
host-wanted-shard-count = 1以上の整数
host-wanted-shard-range = シャード番号か、0-3 のような範囲
host-wanted-range-in-count = shard_count も設定したうえで、それより小さい番号（0始まり）
host-wanted-rate = 0〜1000000の整数

## saiyomi check and saiyomi health

host-check-ok = OK    { $finding }
host-check-note = 注意  { $finding }
host-check-failed = NG    { $finding }
host-check-settings = 設定
host-check-database = データベース：{ $finding }
host-check-token = トークン：{ $finding }
host-check-application = アプリケーション：{ $finding }
host-database-sound = このバージョンで読み書きできます。
host-token-accepted = 有効です。{ $invitation }
host-token-missing = 設定されていません。`saiyomi` をコマンドなしで起動すると、手順を案内します。 https://discord.com/developers/applications のBotページでコピーし、DISCORD_TOKEN に設定してもかまいません。
host-application-sound = Developer Portalの設定に問題はありません。
host-not-ready = このままでは起動できません。NGの項目を直してください。
host-no-listener = ボットとこのコマンドの両方に `http_listen`（HTTP_LISTEN）を設定してください。
host-no-bot = { $address } からボットの応答がありません。
host-shards-connected = 接続中のシャード：{ $connected }／{ $expected }

## The developer portal

host-endpoint-set = Interactions Endpoint URLが設定されているため、コマンドがこのボットに届きません。 { $page } （General Information）で「Interactions Endpoint URL」を空欄にして保存してください。
host-no-user-install = User Installが無効のため、個人のアカウントには追加できません。使う場合は { $page } （Installation）で「User Install」にチェックを入れて保存し、ボットを再起動してください。
host-no-guild-install = Guild Installが無効のため、サーバーには追加できません。使う場合は { $page } （Installation）で「Guild Install」にチェックを入れて保存し、ボットを再起動してください。
host-code-grant = Requires OAuth2 Code Grantがオンのため、チャット対応のリンクではボットを追加できません。 { $page } （Bot）でオフにして保存してください。
host-invite = サーバーに追加： { $server } ／自分のアカウントに追加： { $account }
host-invite-server = サーバーに追加： { $server }
host-invite-account = 自分のアカウントに追加： { $account }

## Discord

host-bad-token = トークンが無効です。 https://discord.com/developers/applications のBotページで「Reset Token」を押し、DISCORD_TOKEN か config.toml の古いトークンと差し替えてください。初回起動で保存したトークンなら、`saiyomi` をコマンドなしで起動すると入力し直せます。
host-rate-limited = Discordのレート制限中です。解除まであと{ $seconds }秒です。
host-refused = Discordからエラーが返されました（{ $detail }）。
host-unreachable = Discordに接続できません。ネットワークを確認してください（{ $detail }）。
host-timed-out = Discordから時間内に応答がありませんでした。
host-malformed = Discordの応答を読み取れません。`discord_api_proxy` を設定している場合は、その値を確認してください。
host-no-sessions-left = Discordへの接続回数が1日の上限に近づいています。{ $minutes }分後に起動し直してください。
host-registration-failed = コマンドを登録できません。{ $cause }
host-registration-postponed = コマンドを更新できませんでした。{ $cause }登録済みのコマンドで動作を続け、あとで自動的に再試行します。
host-installation-refused = { $cause } { $page } （Installation）で「User Install」と「Guild Install」にチェックを入れて保存してください。
host-closed-token = Discordに切断されました（4004）。{ host-bad-token }
host-closed-shard = シャードの指定が正しくないため、Discordに切断されました（4010）。`shard_count` と `shard_range` を確認してください。
host-closed-sharding = シャード数が足りないため、Discordに切断されました（4011）。`shard_count` を増やすか、設定を外してください。
host-closed-version = APIのバージョンが古いため、Discordに切断されました（4012）。Saiyomiを更新してください。
host-closed-intents = Intentsが受け付けられず、Discordに切断されました（4013または4014）。
host-shard-stopped = 内部エラーでシャードが停止しました。ボットを再起動してください。

## The database and the machine

host-database-bad-url = 設定 `database_url`（DATABASE_URL）のURLが正しくありません。
host-database-newer = より新しいバージョンのSaiyomiで使われたデータベースのため、開けません（中身は変更していません）。Saiyomiを更新するか、バックアップから復元してください。
host-database-in-use = ボットはすでに起動しています（{ $path } を使用中）。二重には起動できないため、こちらは終了します。再起動するときは、先に起動中のウィンドウを閉じるか、サービスを止めてください。
host-database-damaged = SQLiteのファイルが壊れているか、データベースではありません。`saiyomi restore ファイル名` でバックアップから復元してください。
host-database-silent = データベースから応答がありません。`database_url` と、データベースが動いているかを確認してください。
host-database-failed = データベースを開けません（{ $detail }）。`database_url` を確認してください。SQLiteなら書き込めるフォルダーを、PostgreSQLならデータベースを先に作っておく必要があります。
host-database-postponed = { $cause }つながるまで、プリセット、パーティ、設定は使えません。
host-cannot-listen = `http_listen`（HTTP_LISTEN）のポートを開けません。ほかのプログラムが使っていないか確認してください（{ $detail }）
host-no-signals = 終了シグナルを受け取る準備に失敗しました（{ $detail }）
host-no-loopback = 起動に必要な 127.0.0.1 への接続ができません。ファイアウォールの設定を確認してください（{ $detail }）
host-chat-ready = チャット：発言で振りたいサーバーには、次のリンクでボットを追加してください： { $link }
host-chat-needs-content = チャット（任意）：{ $page } で Message Content Intent をオンにして再起動し、次のリンクでボットを追加してください： { $link }
command-copy-to-postgres = SQLiteのデータを、空のPostgreSQLデータベースにコピーします
option-copy-to-postgres-url = コピー先（postgres://ユーザー:パスワード@ホスト/データベース名）
host-copy-progress = { $table }：{ $done } / { $rows }行
host-copy-done = { $rows }行をコピーし、件数を確認しました。SQLiteのファイルは変更していません。`database_url`（DATABASE_URL）をPostgreSQLのURLにして、ボットを起動してください。
host-copy-failed = 何もコピーしていません：{ $cause }
host-copy-not-sqlite = `database_url`（DATABASE_URL）は、コピー元のSQLiteのままにしてください。
host-copy-not-postgres = コピー先は postgres:// で始まるURLにしてください。
host-copy-no-source = SQLiteのファイルをSaiyomiのデータとして読めません（{ $detail }）。ボットのフォルダーで実行するか、`database_url`（DATABASE_URL）を設定してください。
host-copy-not-empty = コピー先が空ではありません（テーブル { $table } があります）。新しいデータベースを作ってください。
host-copy-miscounted = { $table } の件数が、コピー元と一致しません。
host-copy-database = { $detail }
host-database-unverified = データベースのサーバーを検証できません（{ $detail }）。別のホストへの接続には、TLSと、そのホスト名の証明書が必要です。独自の認証局なら `database_url` に `?sslrootcert=ファイル` を、信頼できるネットワーク内なら `?sslmode=disable` を付けてください。
host-wanted-games = システムのID（{ $games }）のリスト
host-saved-settings-fault = { $fault }
    設定は、環境変数と次のファイルから読んでいます： { $files }

## saiyomi backup and saiyomi restore

command-backup = SQLiteのデータを新しいファイルにコピーします（ボットの起動中でも使えます）
option-backup-file = コピー先のファイル名か、フォルダー
host-backup-done = { $source } を { $target } にコピーしました。
host-backup-not-sqlite = `backup` と `restore` はSQLiteのファイル用ですが、`database_url`（DATABASE_URL）はそれ以外を指しています。PostgreSQLには pg_dump と psql を使ってください。
host-backup-no-source = { $source } にデータベースがありません。
host-backup-exists = { $target } はすでにあります。上書きはしないので、新しいファイル名を指定してください。
host-backup-no-folder = { $target } を置くフォルダーがありません。
host-backup-error = { $source } を { $target } に書き出せません（{ $detail }）。
host-backup-damaged = { $source } は壊れているか、Saiyomiのデータではありません。
command-restore = バックアップからSQLiteのデータを復元します（いまのデータは別名で残します）
option-restore-file = バックアップのファイル
host-restore-in-use = ボットが { $target } を使用中です。先にボットを止めてください。
host-restore-kept = 復元前のデータは { $kept } に残してあります。
