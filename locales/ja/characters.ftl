## コマンド

command-character = キャラクター（シートを取り込むと、技能やコンボの名前で振れます）
command-character-import = キャラクターシートを、ファイル・URL・貼り付けで取り込みます
command-character-use = このチャンネルで使うキャラクターを選びます
command-character-show = キャラクターの現在値とコンボを表示します
command-character-list = キャラクターの一覧を表示します
command-character-set = 使用中のキャラクターの値や変数を設定します
command-character-delete = キャラクターを削除します
command-character-export = キャラクターを、そのまま取り込めるファイルに書き出します
option-character-import-file = ゆとシートのJSON、ココフォリアの駒、ユドナリウムのXML、チャットパレット
option-url = ゆとシートのURL。ファイルもURLも省略すると、貼り付け欄が開きます
    .name = url
option-character-import-name = キャラクター名（省略時はシートの名前）。同じ名前なら、そのキャラクターを更新します
option-character-use-name = キャラクター名。省略すると、キャラクターなしに戻します
option-character-show-name = キャラクター名（省略時は使用中のキャラクター）
option-character-export-name = キャラクター名（省略時は使用中のキャラクター）
option-character-delete-name = キャラクター名
option-character-set-variable = 値や変数の名前（例：侵蝕、HP、ダイス修正）
option-character-file = キャラクターシートかチャットパレットのファイル
option-skill = 各PCが振る技能（例：情報:UGN）。キャラクターを取り込んでいるときに使えます
    .name = 技能
option-sheet = キャラクターのファイル。複数指定するとパーティになります
option-set = キャラクターの値を設定します（例：侵蝕=104）
topic-characters = プレイヤー：キャラクター
help-characters = **一度取り込めば、名前で振れます**
    /character import で、ゆとシートのURLやファイル、ココフォリアやユドナリウムの駒、チャパレを取り込めます。/character new ならフォームから作れます。

    /roll に `目星 ハード`、`勇気+戦い コール` のような技能名やコンボ名を入れるか、候補から選びます。コストは自動で払われ、続きはボタンで振れます。
    /roll に `:HP-3` や `:SAN-1D6` と入れると値が変わります。どの変更も「取り消す」で戻せます。

    現在値は /character show、切り替えは /character use です。

## 取り込み

character-import-title = キャラクターの取り込み
character-import-example = ココフォリアの駒、チャットパレット、ゆとシートのURL
import-name-label = 名前（省略時はシートの名前）
import-file-or-address = ファイルとURLは、どちらか一方だけ指定してください。
character-imported = { $name }を取り込みました（{ $game }）。このチャンネルで使用中です
character-imported-unnamed = { $name }として取り込みました（{ $game }）。あとで更新するときは、この名前を指定してください
character-updated = { $name }を更新しました（{ $game }）
character-unchanged = { $name }（{ $game }）に変更はありません
character-unnamed = キャラクター{ $number }
import-counter-assumed = { $name }の値がないため、{ $value }から始めます。/roll に `:{ $name }=` と数値を入れると設定できます。
import-cost-lacks-counter = ⚠ コストに使われている { $names } がファイルにありません。/character set で追加してください。
import-no-character = 判定式も現在値も見つからなかったため、何も取り込んでいません。
import-what-to-send = 取り込めるのは、ゆとシート（ダブルクロス）のJSON、ココフォリアの駒（クリップボードのJSON）、ユドナリウムのzipかXML、チャットパレット（UTF-8のテキスト）です。
import-zip = zipファイルの中に、キャラクターのXMLが1つだけ入っている必要があります。キャラクター単体で保存して送ってください。
import-unknown = このファイルの形式には対応していません。
import-broken = ファイルが壊れているか、途中で切れています（{ $detail }）。長くて貼り付けきれないときは、ファイルで送ってください。
import-changes-presets = ⚠ 変数が上書きされ、登録済みのプリセット（{ $names }）の内容が変わりました。キャラクターごとに分けるには /character import を使ってください。
import-many-notes = 注意点{ $count }件のうち、最初のものです：
note-defined-twice = ⚠ { $name } が2回定義されています。{ $used } を使い、{ $unused } は使いません。
note-no-check = { $name }はダイス欄が空なので、判定なし（コストのみ）として扱います。
note-general-power = ダメージの行は、攻撃力 { $power } として { $name } に保存しました。
note-costs-left-out = プリセットは現在値を持てないため、値を変える{ $count }行（{ $costs }）は取り込んでいません。/character import なら使えます。
palette-skipped-text = { $line }：{ $cause }
mistake-dice-after-counter = 値の変更のあとに判定式があります。判定式を先に書くか、行を分けてください。
mistake-dice-in-words = ダイスが含まれていますが、振れる判定式として読み取れません。
mistake-damage-without-check = ダメージの行ですが、どの判定のものかわかりません。
mistake-export-is-character = これはキャラクターのファイルです。/character import で取り込んでください。
mistake-export-is-newer = このファイルは、より新しいバージョンの賽読みで書き出されたものです。
mistake-export-edited = ファイルが編集されていて、判定の名前かIDが重複しています。
limit-sheet-size = ファイルは1 MB（{ $max }バイト）までです。
limit-characters = キャラクターは1人{ $max }体までです。先にどれかを削除してください。

## シートの取得

sheet-fetching-off = このボットでは、URLからの取り込みが無効になっています。シートのJSONをダウンロードして、ファイルで送ってください。
sheet-site-not-listed = URLで取り込めるのは { $sites } のシートだけです。ほかのサイトでは、JSONをダウンロードしてファイルで送ってください。
sheet-site-silent = シートのサイトから応答がなく、取り込めませんでした。時間をおくか、JSONをファイルで送ってください。
sheet-redirected = 許可されていないURLに転送されたため、取り込みを中止しました。JSONをダウンロードして、ファイルで送ってください。
sheet-not-there = そのURLにダブルクロスのシートが見つかりません。URLと、シートが閲覧禁止になっていないかを確認してください。
sheet-no-address = このキャラクターは、URLから取り込んだものではありません。
button-fetch-again = シートを再取得
host-wanted-origins = https://example.org のような、パスのないサイトの一覧
host-no-web-client = シート取得の準備に失敗しました：{ $detail }

## キャラクターの管理

character-title = { $name }（{ $game }）
character-counter = { $name } **{ $value }**
character-counters = { $counters }
character-checks = 判定{ $count }件：{ $names }
character-entry = **{ $name }** { $parts }
character-every-check = **すべての判定（現在の値）**
characters-title = **キャラクター{ $count }体**
characters-entry = { $name }
characters-entry-in-use = **{ $name }**（このチャンネルで使用中）
characters-none = キャラクターはまだいません。/character import で取り込めます。
character-needed = このチャンネルで使用中のキャラクターがいません。/character use で選ぶか、/character import で取り込んでください。
character-unknown = **{ $name }**に当たるキャラクターを1体に絞れません。登録済み：{ $names }
character-in-use = このチャンネルでは**{ $name }**を使います。
character-put-away = このチャンネルで**{ $name }**を使うのをやめました。データは残っています。
character-deleted = **{ $name }**を削除しました。次に別のキャラクターを削除するまでは、取り消せます。
character-exported = **{ $name }**を書き出しました。/character import でそのまま取り込めます。
character-gone = そのキャラクターは削除されています。
character-name-taken = **{ $name }**という名前は、すでに別のキャラクターが使っています。
not-your-character = このボタンは、そのキャラクターのプレイヤーだけが押せます。
player-as = { $character }／{ $user }

## 現在値

changed-by = { $name } { $old } → { $new }（{ $by }）
    .brief = { $name } { $old } → { $new }
changed-to = { $name } { $old } → { $new }
changed-line = **{ $line }**
    .brief = { $line }
value-none = なし
nothing-changed = 変更はありません
counter-needs-colon = 値を変えるときは、:{ $step } のように先頭に : を付けてください。何も変更していません。
counter-dice = { $counter }：出目 { $faces }
counter-unknown = このキャラクターに**{ $name }**はありません。名前を確認するか、/character set で追加してください。
counter-not-a-number = **{ $name }**は整数でないと計算できません。
counter-derived = **{ $name }**はほかの値から自動で決まるため、直接は変更できません。
counter-too-few = **{ $name }**が足りません（現在{ $held }）。何も変更していません。
value-not-among = **{ $name }**に設定できる値：{ $values }
limit-counter = 値は±{ $max }の範囲にしてください。
mistake-counter-line = 値の変更は :HP-12、:侵蝕+1D10、:侵蝕=85 のように書いてください。
cost-needs-whole-name = **{ $name }**には判定がありません。名前だけを入力するか、`+` で判定のあるコンボとつないでください。
mistake-only-a-cost = 判定のない行動です。/roll に入れると、コストだけを支払います。
mistake-unclear-name = 当てはまる判定が複数あります：{ $names }
suggest-now = { $name }は現在{ $value }
button-undo = 取り消す
button-do-again = もう一度実行する
done-already = すでに実行済みのため、今回は何も変更していません。
undone-already = すでに取り消し済みです。
undo-too-old = この操作はもう取り消せません。値の変更やキャラクターの削除は、コマンドで行ってください。
undid-change = 取り消し
undid-import = **{ $name }**の取り込みを取り消しました。
undid-update = **{ $name }**を更新前のシートに戻しました。
undid-deletion = **{ $name }**を元に戻しました。
undid-title = 取り消しました
undid-command = 取り消しました。
undid-pick = 使用するキャラクターを元に戻しました。
undid-nothing-picked = その後に別のキャラクターを選んでいるため、そのままにします。

## パーティ

party-as-character = （キャラクター）
party-add-needs-check = 判定式を指定するか、先に /character import でキャラクターを取り込んでください。
party-needs-skill = **{ $name }**はキャラクターとして参加しています。どの判定を使うかを「技能」で指定してください。
skill-needs-characters = 「技能」は、キャラクターのパーティにだけ使えます。「パーティ」は省略し、各プレイヤーに /character import か /party add をしてもらってください。
member-check-unread = **{ $name }**のその判定を読み取れません：{ $cause }

## ターミナル

set-needs-sheet = --set はキャラクターの値を変えるオプションです。--sheet でファイルを指定してください。
set-needs-value = --set は 名前=値 の形で指定してください（{ $text }）。
sheet-has-unread = { $path }：読み取れない行が{ $count }件あります。`saiyomi character` で確認できます。
party-or-sheets-needed = パーティの判定式を並べるか、--sheet で各PCのファイルを指定してください。
counter-at-floor = { $name }は{ $bound }より下がりません。
counter-at-ceiling = { $name }は上限の{ $bound }で止まります。
counter-over-maximum = { $name }の上限（{ $bound }）を超えています。
undo-overtaken = その後に**{ $name }**が設定し直されたか上限・下限に達したため、取り消すと値が合わなくなります。あとの変更から順に取り消すか、直接入力してください。
entry-gone = その判定はキャラクターにもうありません（名前の変更か削除）。ダイスは振っていません。
offer-changed = ⚠ **ボタンを出したあとで状況が変わったため、実行していません。** 現在の内容はこちらです。
offer-rolls = 振るダイス：{ $dice }
offer-costs = コスト：{ $costs }
button-go-ahead = この内容で実行
roll-taken-back = その結果は取り消されているため、続きの操作はできません。
roll-too-old = 30日以上前の判定です。振り直してください。
not-your-question = その後キャラクターの状態が変わったため、このボタンは本人だけが使えます。
unseen-change = ⚠ 表示されなかった可能性のある結果があります（反映済み）：
button-undo-unseen = 前の結果を取り消す
changed-for = { $name }：
    .brief = { $name }
command-character-new = 能力値を入力して、キャラクターを作ります（ファイル不要）
option-character-new-game = システム（省略時はチャンネルの設定）
option-stats = 名前と能力値（例：ポポ 勇気4 戦い2 龍 月）。省略すると入力欄が開きます
    .name = データ
form-title = キャラクター作成：{ $game }
form-name = 名前
form-stats = 各項目の後ろに数値か判定式（空欄も可）
form-needs-game = 「システム」を選ぶか、「データ」を入力してください。
form-dx = HP: 行動値: 侵蝕: ロイス: 肉体: 感覚: 精神: 社会: 装甲: ガード: ドッジ: 攻撃: コスト:
form-utakaze = 希望:6 龍のダイス: 勇気: 知恵: 愛情: 戦い: 冒険: 騎乗: 狩り: 感覚: 学問: 歌: 説得: 心話:
form-detatoko = 体力: 気力: フラグ:0 スキル名:
form-assault = HP: 行動値: 攻撃:
form-coc7 = HP: SAN: 幸運: STR: CON: POW: DEX: APP: SIZ: INT: EDU: 回避: 目星: 聞き耳: 図書館:
form-coc6 = HP: SAN: STR: CON: POW: DEX: APP: SIZ: INT: EDU: 回避: 目星: 聞き耳: 図書館:
form-emoklore = HP: MP: 共鳴:1 検索:1DM<=5
form-shinobigami = 生命力:6 特技名:SG>=5
form-plain = HP: 行動値: 攻撃:
stat-word = { $word } を数値としても判定式としても読めないため、何も登録していません。
stat-check = { $word }：{ $cause }
stat-twice = { $word } が2回書かれています。
stat-name-missing = データの先頭に名前を書いてください。
stat-example = 名前のあとに、項目と値を空白で区切って並べます（例：`葵 HP30 行動7`）。
limit-stat-block-length = データは合計{ $max }文字までです。
limit-stat-word-length = データの1項目は{ $max }文字までです。
limit-copies = 一度に登録できるのは{ $max }体までです。
limit-uses = 攻撃の回数制限は{ $min }〜{ $max }回にしてください。
limit-stat-value = データの値は{ $min }〜{ $max }にしてください。
limit-json-values = JSONファイルの項目は{ $max }個までです。
limit-xml-depth = XMLファイルの入れ子は{ $max }段までです。
limit-counter-steps = 1回の行動で変えられる値は{ $max }個までです。
note-no-number = ⚠ { $name } の値 { $value } は整数ではないため、増減できる値にはしていません。
sheet-site-refuses = シートのサイトにアクセスを断られました。時間をおくか、JSONをファイルで送ってください。
counter-fixed-check = 判定**{ $name }**は数値が直接書かれているため、この方法では変わりません。`{ $name }+2` のように振るときに修正するか、シートを取り込み直してください。
refused-no-check = **{ $name }**は判定ではないため、確率はありません。実行するには /roll を使ってください。
character-not-in-use = このチャンネルで使用中のキャラクターがいません。使うキャラクターを選んでから、もう一度入力してください。
button-use-here = ここで{ $name }を使う
button-name = { $name }
button-join = パーティに参加
party-members = パーティ：{ $names }
doubt-edition = ❓ シートから版を判別できないため、{ $game }として扱います。
button-other-game = { $game }に変更
mistake-unsettled = シートに未確認の項目があり、ダイス数が決まりません。/roll で振ると確認できます。
mistake-unknown-rule = { $word } をこの判定の修正として読めないため、振っていません。コメントなら、前に `# ` を付けてください。
mistake-unsaid = この判定には{ $word }が必要です。名前のあとに「{ $word }5」のように入力してください。
rules-dx = 使える修正：`ダイス+2` `C値-1` `達成値+4` `攻撃力+5` `難易度20`
rules-utakaze = 使える修正：`コール` `コール5` `ダイス+1` `難易度3` `対抗`
rules-detatoko = 使える修正：`ランク+1` `修正+2` `半分` `目標値10`
rules-assault = このシステムに修正はありません。`AE55` のように目標値を直接入力してください。
rules-coc7 = 使える修正：`ハード` `イクストリーム` `ボーナス1` `ペナルティ1` `半分` `補正+10`
rules-coc6 = 使える修正：`半分` `1/5` `2倍` `補正+10`
rules-emoklore = 使える修正：`強度5` `完全一致` `ルーツ属性一致` `ダイス+1` `判定値+1`
rules-shinobigami = 使える修正：`プロット4` `スペシャル値11` `修正+1` `目標値7`
rules-plain = 修正は `2D6+3` のように式の中に書いてください。
limit-sheet-checks = 判定は{ $max }件までです。
changed-from-nothing = { $name }を{ $new }に設定
limit-zip-size = zipファイルは10 MB（{ $max }バイト）まで、ほかのファイルは1 MBまでです。
limit-zip-files = zipに入れられるファイルは{ $max }個までです。キャラクター単体で保存して送ってください。
stat-nearly = { $word } は { $meant } の書き間違いかもしれないため、登録していません。{ $meant } に直すか、別の名前にしてください。
stat-bonus-missing = { $damage } のダメージ・ボーナスが書かれていません。`DB+1D4` や `DB0` を追加してください。
only-notes = 📝 メモとしてのみ保存：{ $notes }
note-not-kept = 判定に使われないため、保存していない項目：{ $names }
note-chatter = ダイスがないため、保存していない行：{ $lines }
character-replaced = ⚠ { $name }（{ $game }）のシートを丸ごと置き換え、{ $gone }がなくなりました。値を足すだけなら、取り消してから /character set を使ってください
character-made = { $name }を作成しました（{ $game }）。このチャンネルで使用中です
