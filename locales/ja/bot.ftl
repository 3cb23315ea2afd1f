## ヘルプ

help-title = 賽読み：正確な成功率と、次の一手がわかるダイスボット
help-menu = 項目かシステムを選ぶ
help-note = プレイヤー向け・GM向け・システム別の説明は、メニューから選べます。
help-typed = **判定式でも振れます**
    `/roll 判定式:{ $example }`
    同じ式を /odds に入れると成功率がわかります。
help-games = **専用のアドバイスがあるシステム：** { $games }。/settings channel でシステムを設定すると、/help はそのページから開きます。
help-plain = **BCDice形式の判定式をそのまま**
    `/odds 判定式:10DX8+4>=30`
    成功率と、その上げ方がわかります。
    `/roll 判定式:2D6+3>=8`
    ダイスを振り、成功率も表示します。
    `/compare 判定式:12DX8+4、8DX7`
    どの判定が有利かを比べます。
topic-answers = プレイヤー：結果の見方
help-answers = **結果の見方**
    1行目が結論です。表の » は、おすすめか、指定した条件の行です。0%は絶対に失敗、100%は絶対に成功を表します。

    {"**"}ボタン**
    色付きのボタンを押すと、おすすめどおりに実行します。+1と−1のボタンは、数値を変えて計算し直します。「詳しく」で、続きが自分にだけ表示されます。

    {"**"}ほかの人に見せたくないとき**
    `/odds 判定式:2D6>=8 非公開:true`
    「公開する」を押すまで、自分にだけ表示されます。
    `/roll 判定式:S2D6`
    先頭にSでシークレットダイスです。
topic-gm = GM：難易度とボスの調整
help-gm = **セッションの準備**
    `/gm difficulty パーティ:8DX8+2 葵、4DX 蓮`
    ちょうどよい難易度と各自の成功率を、自分にだけ表示します。

    {"**"}このチャンネルのパーティ**
    `/party add 判定式:8DX8+2 葵`
    全員が登録すれば、パーティの入力を省けます。/party list で確認できます。
topic-presets = プレイヤー：プリセットとチャットパレット
help-presets = **よく使う判定はプリセットに**
    `/preset save 名前:必殺技 判定式:10DX7+4`
    判定式に名前を付けて保存します。
    `/roll 判定式:必殺技+2>=30`
    名前で振れます（修正値+2、目標値30の例）。
    `/preset set 変数:DB 値:2`
    変数は、使っているプリセットすべてに反映されます。

    チャパレの取り込みは /preset import、一覧は /preset list です。プリセットはどのサーバーでも使えます。
topic-settings = 管理者：設定とデータ
help-settings = **設定**
    /settings channel で、このチャンネルのシステム、言語、チャットでのロール、グラフの有無を設定します（「チャンネルの管理」権限が必要）。
    /settings server はサーバー全体の設定です（「サーバー管理」権限が必要）。
    /settings show で、いま有効な設定を確認できます。

    {"**"}保存データ**
    /forget は、確認のあと自分のデータをすべて削除します。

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
not-read = データベースの応答が遅いか止まっているため、いま保存データを読み込めません。式を直接入力する確率計算とダイスロールは使えます。しばらくしてからお試しください。
not-saved = **保存できませんでした。** データベースに問題が起きています。しばらくしてからお試しください。
not-confirmed = **時間内に保存できませんでした。** おそらく反映されていません。しばらくしてから確認し、もう一度お試しください。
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

settings-in-force = **このチャンネルで有効な設定**（変更は /settings channel）
settings-of-channel = **このチャンネルの設定**（「指定なし」はサーバーの設定に従います）
settings-of-post = **この投稿の設定**（「指定なし」はフォーラムの設定に従います）
settings-option = { $name }：{ $value }
settings-of-server = **このサーバーの設定**
settings-values = 言語：{ $language }
    コンパクト表示：{ $compact }
    システム：{ $game }
    チャットでのロール：{ $chat }
pick-default = 指定なし
pick-auto = 各自の言語
pick-ja = 日本語
pick-en = English
pick-true = オン
pick-false = オフ
pick-me = 自分のデータすべて
pick-server = このサーバーの設定とパーティ
forget-user = あなたのキャラクター、プリセット、変数、各サーバーに登録した表、各チャンネルのパーティ登録とロールの記録、GMをしている戦闘、DMの設定をすべて削除しますか？ **元には戻せません。** 控えは /character export と /preset export で保存できます。
forget-server = このサーバーの設定、オリジナル表、威力表の行と、全チャンネルのパーティ、戦闘、セッションの記録を削除しますか？ **元には戻せません。**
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
    ターミナルで `saiyomi` をコマンドなしで起動すると、順に案内します。

    ターミナルのコマンドはトークンなしで試せます：
      saiyomi dx odds --dice 10 --crit 8 --target 30
      saiyomi --help
topic-start = はじめに
help-start = **GM**：このパーティに合う難易度は？
    `/gm difficulty パーティ:8DX8+2 葵、4DX 蓮`

    {"**"}ダイスを振る**：`/roll 判定式:2D6+3>=8`
topic-chat = プレイヤー：チャットで振る
topic-table = GM：判定の指示・戦闘・振り返り
help-table = **セッション中**
    `/gm call 判定式:2D6>=8`
    判定を求めるメッセージを出し、各自がボタンで振ります。
    `/fight start エネミー:戦闘員×2 HP25 攻撃6DX+2[攻8]`
    「開始」を押すと盤面が出ます。攻撃もダメージも手番もボタンで進み、エネミーのHPはGMにしか見えません。
    /buff で、ほかのPCに修正を与えられます。
    
    {"**"}振り返り**
    /session start で公開ロールを記録し、/session end で各自の出目の運を振り返ります。
settings-of-thread = **このプライベートスレッドの設定**（「指定なし」は親チャンネルの設定に従います）
storage-full-user = 保存しているあなたのロールと操作の記録が{ $megabytes } MBに達したため、実行していません。記録は30日後（セッションの記録は `/session end` の30日後）に消えます。セッション外なら、普通のダイスはそのまま振れます。
storage-full-server = このサーバーのロールと操作の記録が{ $megabytes } MBに達したため、実行していません。記録は30日後に消えるほか、管理者が `/forget` で削除できます。セッション外なら、普通のダイスはそのまま振れます。
options-unused = この計算では使っていない指定：{ $names }
