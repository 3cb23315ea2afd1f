## The guided first run

first-run-steps = Saiyomi（賽読み）へようこそ。まず、自分用のDiscordボットを作ります（無料）。

    {"  "}1. 次のページにログインし、「New Application」を押します。名前は自由です。
    {"     "}https://discord.com/developers/applications
    {"  "}2. 「Bot」ページで「Message Content Intent」をオンにして保存します。
    {"     "}チャットの発言でダイスを振れるようになります。
    {"  "}3. 同じページの「Reset Token」を押し、表示されたトークンをコピーします。

    トークンを知っている人はボットを操作できます。誰にも見せないでください。
first-run-ask-token = トークンを貼り付けて（右クリックなど）、Enterを押してください：
first-run-trying = Discordに確認しています…
first-run-nothing-pasted = 何も入力されていません。貼り付けると * が並びます。やめるときは Ctrl+C を押してください。
first-run-not-a-token = トークンではないようです。トークンは英数字と記号だけで、空白を含みません。「Bot」ページで、トークンの下の「Copy」を押してください。
first-run-token-refused = このトークンは使えません。必要なのは「Bot」ページにある、ピリオドを2つ含む70文字ほどの文字列です（Application ID、Public Key、Client Secret とは別のものです）。「Reset Token」で再発行できます。
first-run-token-untried = トークンを確認できませんでした。{ $cause }もう一度貼り付けると再試行します。やめるときは Ctrl+C を押してください。
first-run-needs-new-token = 保存したトークンが見つからないか、無効になっています（データは残っています）。次のページで自分のアプリケーションを開き、「Bot」の「Reset Token」で再発行してください。
    https://discord.com/developers/applications
first-run-own-token-refused = { $place } のトークンが無効です。
    https://discord.com/developers/applications の「Bot」ページで「Reset Token」を押し、新しいトークンに差し替えてください。
first-run-proxy = { $file } に、トークンを別のホストへ送る設定（`discord_api_proxy`）があります。心当たりがなければ、その行を削除してください。自分で設定した場合は、トークンも同じファイルに書いてください。
first-run-second-database = このまま起動すると、空のデータベースが新しく作られます。
    {"  "}{ $new }
    これまでのキャラクターは、別の場所にあります。
    {"  "}{ $saved }
    環境変数か、別の場所の config.toml に、トークンか database_url が書かれているためです。これまでのデータで遊ぶには、それを消して、設定はキャラクターと同じフォルダーの config.toml に書いてください。
    新しく作らずに、ここで中止しますか？
first-run-saved = 有効なトークンです。あなた専用の次のファイルに保存しました。
    { $file }
first-run-file-heading = # Saiyomiの設定です。トークンを知っている人はボットを操作できるので、このファイルは誰にも見せないでください。
    # ほかの設定項目は、マニュアルの「ボットの運用」（hosting.ja.md）にあります。このファイルに書き足したらボットを再起動してください。
first-run-unsaved = { $folder } にトークンを保存できません（{ $detail }）。このフォルダーに書き込めるようにするか、環境変数 DISCORD_TOKEN でトークンを渡してください。
first-run-no-home = ホームフォルダーがないため、トークンを保存できません。環境変数 DISCORD_TOKEN でトークンを渡してください。
first-run-take-data = { $file } に以前のデータがあります。
    コピーして引き継ぎますか？
first-run-open-link = ボットが起動したら、招待リンクをブラウザーで開きますか？
first-run-no-browser = ブラウザーを開けませんでした。招待リンクをコピーして開いてください。
first-run-question = { $question }（Enter＝はい、n＝いいえ）
first-run-yes-or-no = y（はい）か n（いいえ）を入力して、Enterを押してください：
first-run-stopped = 中止しました。続きは、もう一度Saiyomiを起動してください。
first-run-close = Enterを押すと閉じます。

## Once the bot is online

welcome-online = { $name } がオンラインになりました。
welcome-server-link = まだサーバーに追加していなければ、このリンクを開いてください（チャット対応）。
    { $link }
    追加したら /help を送ってみてください。
    チャットでも振るには： /settings channel チャット:true
welcome-account-link = 次のリンクで自分のアカウントに追加し、/help を送ってみてください。
    { $link }
welcome-portal-done = Developer Portalの設定は、これで完了です。
welcome-portal-need = Developer Portalで残っている設定：{ $need }
welcome-needs-content = Message Content Intentがオフのため、チャットで振るにはボットへのメンションが必要です（コマンドはこのまま使えます）。 { $page } （Bot）でオンにして保存し、ボットを再起動してください。
welcome-data = キャラクターなどのデータの保存先：
    { $file }
welcome-keep-open = 遊ぶ間は、このウィンドウを開いたままにしてください。
    閉じるか Ctrl+C を押すと、ボットは止まります。
