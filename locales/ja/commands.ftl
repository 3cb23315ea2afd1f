## 複数のコマンドで使うオプション。`option-<コマンド>-<オプション>` があればそちらを使う。

option-dice = 振るダイスの数
    .name = ダイス数
option-target = 目標値（難易度）
    .name = 目標値
option-modifier = 技能値などの固定値（省略時は0）
    .name = 修正値
option-rerolls = 使える振り直しの回数（省略時は0）
    .name = 振り直し
option-private = 結果を自分にだけ表示します
    .name = 非公開
option-check = 判定式（例：10DX8+4>=30、2D6+3>=8）かプリセット名
    .name = 判定式

## 各ゲーム共通

command-odds = BCDice形式の判定式から成功率を調べます
command-roll = ダイスを振ります。成功率と出目の良さも表示します
command-compare = 2〜6個の判定式を並べて比べます
option-checks = 判定式を読点かカンマで区切って入力（例：12DX8+4、8DX7）
    .name = 判定式
command-gm = GM向け
command-gm-difficulty = 難易度ごとのパーティの成功率を調べます
option-party = 各PCの判定式と名前（例：8DX8+2 葵、4DX 蓮）
    .name = パーティ
option-gm-difficulty-target = 調べたい難易度（クトゥルフ7版は1レギュラー・2ハード・3イクストリーム、6版は技能値への補正）
    .name = 難易度
option-want = 狙う成功率（%、省略時は70）
    .name = 成功率
option-gm-difficulty-private = 結果を自分にだけ表示します（省略時は非公開）
command-help = 賽読みの使い方を表示します

## 保存

command-preset = 保存した判定式
command-preset-save = 判定式に名前を付けて保存します
command-preset-list = プリセットと変数の一覧を表示します
command-preset-delete = プリセットを削除します
command-preset-set = 変数を設定します。使っているプリセットすべてに反映されます
command-preset-unset = 変数を削除します
command-preset-import = チャットパレットを取り込みます
command-preset-export = プリセットをチャットパレット形式で書き出します
option-name = プリセット名
    .name = 名前
option-variable = 変数名（例：DB）
    .name = 変数
option-value = 数値か式
    .name = 値
option-file = チャットパレットのテキストファイル（UTF-8）
    .name = ファイル
option-preset-import-file = UTF-8のテキストファイル。省略すると貼り付け欄が開きます
command-party = このチャンネルのパーティ（/gm difficulty で使います）
command-party-add = 判定式を登録します（複数可）。自分の前回の登録は置き換わります
command-party-list = パーティの一覧を表示します
command-party-remove = 自分の登録や、指定したPCをパーティから外します
command-party-clear = パーティを空にします
option-party-add-check = 判定式と名前（例：8DX8+2 葵）。複数なら読点で区切ります。省略すると使用中のキャラクター
option-party-remove-name = 外すPCの名前（省略時は自分の登録）
command-settings = 言語、グラフ、システムの設定
command-settings-show = このチャンネルで有効な設定を表示します
command-settings-channel = このチャンネルの設定を変えます（「チャンネルの管理」権限が必要）
command-settings-server = このサーバーの設定を変えます（「サーバー管理」権限が必要）
option-language = 返信の言語
    .name = 言語
option-compact = グラフを付けずに返信します
    .name = コンパクト表示
option-game = 遊んでいるシステム。判定をそのルールで読み、/help もそのページから開きます
    .name = システム
option-odds-game = どのシステムの判定か（省略時はチャンネルの設定）
option-roll-game = どのシステムの判定か（省略時はチャンネルの設定）
option-help-game = 書き方を調べたいシステム
option-rows = ソード・ワールドの威力表の行。1行に威力と、値10個を書きます
option-whole-forum = フォーラムの投稿内で、この投稿だけでなくフォーラム全体の設定を変えます
    .name = フォーラム全体
command-forget = 賽読みに保存されているデータを削除します
option-scope = 削除するデータ（省略時は自分のデータすべて）
    .name = 対象

## ターミナル

command-saiyomi = TRPGの判定の正確な確率を、Discordとターミナルで。コマンドなしでボットを起動します（初回は手順を案内します）。
command-palette = チャットパレットの各判定の確率を表示します
command-serve = ボットを起動します
command-check = 設定、データベース、トークンを点検します
command-health = 起動中のボットの接続状態を調べます
command-completions = シェルの補完スクリプトを出力します
option-shell = シェルの種類
option-faces = 手で振った出目を、振った順に指定します（例：8,9,2）
option-json = 数値をJSONで出力します
option-csv = 全データをCSVで出力します
option-png = グラフを保存します
option-lang = 言語（省略時はシステムの言語）
option-config = ボットの設定ファイル（省略時は、あれば config.toml）
command-gm-call = 判定を求めます。プレイヤーはボタンを押すだけで振れます
option-gm-call-check = /roll と同じ書き方（例：知覚>=8、目星、登場、1/1D6）
    .name = 判定式
option-secret = 全員分を代わりに振り、結果を自分にだけ表示します
    .name = シークレット
command-fight = 戦闘の進行
command-fight-add = エネミーを非公開で準備します
command-fight-start = パーティを参加させ、盤面を表示します
command-fight-show = 盤面をもう一度表示します
command-fight-set = 数値や状態を変更します
command-fight-remove = キャラクターを戦闘から外します
command-fight-end = 戦闘を終了します
option-enemies = エネミーのデータ（例：エージェント×2 HP25 行動8 攻撃6DX+2[攻8]）
    .name = エネミー
option-fight-add-file = エネミーのデータのテキストか、ココフォリアのコマ
option-fight-show-private = 自分にだけ表示します。GMにはエネミーのHPも見えます
option-fight-set-name = 変更するキャラクター（複数可）
option-fight-remove-name = 外すキャラクター
option-change = 例：HP-12、行動=20、@前衛、行動済み、放心、-放心（解除）
    .name = 変更
option-roll-target = 戦闘中の攻撃対象（読点で区切って複数可）
    .name = 対象
option-as = GM用。エネミーや離席中のPCの代わりに振ります
    .name = 代理
command-buff = 判定に自動で加わるバフを付けます
option-effect = 例：+6D C-1 [攻5]、ガード+3D、HP+2D。「-名前」で解除します
    .name = 効果
option-to = 受け取るキャラクター（読点で区切って複数可）
    .name = 対象
option-until = いつまで続くか（省略時はシーン中）
    .name = 期間
option-buff-name = 名前を付けると、次からは /roll にその名前で使えます
option-only = 効果のある判定の名前（省略時はすべて）
    .name = 判定
pick-attack = 次の攻撃
pick-round = ラウンド中
pick-scene = シーン中
pick-session = セッション中
option-encounter = 保存した戦闘の名前
    .name = 戦闘名
option-fight-add-encounter = この名前で保存します。いまの戦闘には出ません
option-fight-remove-encounter = 削除する保存済みの戦闘。「名前」も指定すると、そのエネミーだけを外します
option-uses = 使用回数。例：3（シナリオ中）、シーン1回、ラウンド1回
    .name = 回数
pick-check = 次の判定
