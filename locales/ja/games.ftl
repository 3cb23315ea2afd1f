## 宣言で定義されたシステムに共通

game-title = { $title }
game-unknown = { $name } というシステムはありません。候補から選ぶか、BCDiceのID（例：SwordWorld2.5）で入力してください。
mistake-which-game = ここでは、どのシステムの判定かわかりません。候補：{ $games }。/settings channel でシステムを設定するか、「システム」を指定してください。
mistake-unsupported = { $word } には対応していません。通常のダイスを振って、ルールブックで確認してください。
mistake-written-twice = 同じ指定が2回あります。どちらか1つにしてください。
mistake-two-targets = 目標値が2つ書かれているようですが、このままでは割り算になります。>=11 のように1つだけ指定し、もう1つは達成値と見比べてください。
button-evade = 回避
call-name-lacking = シートに{ $name }がありません。{ $example } のようにダイスと名前を入力すると、あなたの行に入ります。
limit-term = この数値は{ $min }〜{ $max }にしてください。
rules-declared = 使える修正：`修正+1` `ダイス+1` `C値11` `目標値12` `有利` `不利`（その判定にあるものだけ）
form-declared = HP: MP: 行動値: 攻撃:

## 対抗ロール

mistake-opposed-mixed = vs の両側には、同じシステムの判定を書いてください。
mistake-opposed-unfit = この判定は対抗ロールにできません。目標値を外して、2D6+3 vs 2D6+1 のように書いてください。
versus-title = { $check }　勝率 { $chance }
versus-draws = 勝ち { $win }／引き分け { $draw }／負け { $loss }
versus-ties-won = 上回る { $win }／同値 { $draw }（こちらの勝ち）／下回る { $loss }
versus-ties-lost = 上回る { $win }／同値 { $draw }（受動側の勝ち）／下回る { $loss }
versus-totals = { $ours } 対 { $theirs }
versus-tie-won = 同値で勝ち
versus-tie-lost = 同値で負け
versus-of-opponent = 相手：{ $remark }
remark-opponent-critical = 相手がクリティカル
remark-opponent-fumble = 相手がファンブル

## ヒント

remedy-best = **上げるなら{ $choice }。** { $chance }になります（{ $gain }ポイント）。
remedy-best-average = **上げるなら{ $choice }。** 期待値が{ $mean }になります。
remedy-at-even-odds = 目標値{ $target }なら成功率{ $chance }。{ $verdict }
more-dice-lower-chance = ダイスを1個増やすと、成功率は{ $chance }に**下がります**。
more-dice-lower-mean = ダイスを1個増やすと、期待値は{ $mean }に**下がります**。
remedy-plus-one = 修正+1
remedy-plus-two = 振った後に指輪で+2
remedy-wider-critical = C値−1
remedy-narrower-fumble = ファンブル率−1
remedy-one-die-fewer = ダイス−1個
remedy-larger-die = ダイス1段階UP
remedy-advantage = 有利
remedy-bless = ブレス（+1D4）
remedy-prana = プラーナ+1
remedy-lower-defence = 防御力−1
remedy-higher-rank = ランク+1
remedy-one-more-throw = 回数+1
remedy-easier = 難易度−1
remedy-higher-limit = リミット+1
remedy-second-chance = エッジで振り直し
remedy-flip = 振った後に運命変転
remedy-more-damage = ダメージ+1
remedy-higher-throw = 初回の出目+1
particulars = { $each }
particular-mean = 期待値 { $mean }
particular-any = 成功数1以上 { $chance }
particular-extreme = { $name } { $chance }
risk-of = { $name }率
column-successes-needed = 必要な成功数
stop-early = **成功数{ $count }で止めるのが得です。** ファンブル率は{ $fumble }（最後まで振ると{ $otherwise }）。
stop-when-enough = **必要な数に届くまでは振り続けましょう。** 最後まで振るとファンブル率は{ $fumble }です。
stop-table = その成功数で止める場合

## クリティカルとファンブルの呼び方

verdict-if-a-check = （判定なら{ $extreme }）
verdict-with = { $verdict }（{ $extreme }）
extreme-special = スペシャル
extreme-miracle = ミラクル
extreme-auto-success = 自動成功
extreme-auto-failure = 自動失敗
extreme-automatic-success = 自動的成功
extreme-automatic-failure = 自動的失敗
extreme-great-success = 大成功
extreme-great-failure = 大失敗
extreme-absolute-success = 絶対成功
extreme-absolute-failure = 絶対失敗
extreme-double-ones = 1ゾロ
extreme-killer-blow = 必殺
extreme-glitch = グリッチ
extreme-temperament-falls = 性業値−1
extreme-temperament-rises = 性業値+1

## 各システムの補足

remark-mana = ゾロ目：{ $figure ->
        [1] 星
        [2] 獣
        [3] 力
        [4] 歌
        [5] 夢
       *[other] 闇
    }の魔素が2点発生
remark-synchro = ミラクルシンクロ：シンフォニーを行った人数を足してください。
remark-damage-dice = ダメージ+{ $figure }D6
remark-critical-bonus = クリティカルで{ $signed }
remark-read-as = 1投目の出目は{ $figure }扱い
zone-composed = 律
zone-torn = 迷
zone-impulsive = 激
remark-karma = 因果点は{ $figure }点になります。
remark-parts-lost = 賭けたパーツはすべて損傷します。
remark-extra-damage = 命中箇所は攻撃側が選び、ダメージ+{ $figure }。
remark-location = 命中箇所：{ $figure ->
        [7] 脚
        [8] 胴
        [9] 腕
        [10] 頭
       *[other] 防御側が選ぶ
    }
remark-temperament = { $figure ->
        [1] 「律」
        [2] 「迷」
       *[other] 「激」
    }
remark-critical-glitch = ヒットなし：クリティカルグリッチです。
remark-super-success = 超成功です。
remark-rotations = { $figure }回転
mistake-symphony-faces = 場に残った出目は、12PD3 のように1〜7の数字を並べてください。
mistake-ability-die = 能力値のダイスは 2、4、6、8、10、12、20 のどれかにしてください。
mistake-defence-missing = 5SK3 のように、対象の防御力を書いてください。出目だけ見るなら 5B6 です。
mistake-fumble-is-certain = ファンブル率が6以上になるため、振るまでもなく失敗です。

## 威力表

limit-power-critical = C値は{ $min }以上にしてください（{ $max }まで）。クリティカルなしは @13 です。
limit-row-number = 威力は{ $min }〜{ $max }にしてください。
limit-row-value = 威力表の値は{ $min }〜{ $max }にしてください。
limit-rows-length = 一度に登録できるのは{ $max }バイトまでです。
mistake-row-of-ten = K[…] には、出目3〜12の値を10個、カンマで区切って書いてください。
mistake-rise-needs-rows = r（首切り刀）は K[…] には使えません。K20r5 のように威力で書いてください。
rows-missing = 威力{ $numbers }の行がまだ登録されていません。威力表は出版社の著作物なので収録していません。ルールブックかキャラクターシートの値を一度登録すれば、次からはそのまま振れます。
rows-refused = { $line }行目：{ $cause } 何も登録していません。
rows-count = 威力のあとに値が{ $count }個あります。出目3〜12の10個にしてください。
rows-falling = 途中で値が下がっています。写し間違いがないか確認してください。
rows-twice = 同じ威力の行が、違う値で2回あります。
rows-not-yours = 威力{ $numbers }の行は、ほかの人が登録しています。直せるのは登録した人か、チャンネルの管理権限がある人です。何も登録していません。
rows-none-given = 値が書かれた行がありません。「20:」のあとに、出目3〜12の値を10個並べてください。
rows-not-text = --rows には、UTF-8のテキストファイルを指定してください。
rows-saved = 威力表の行を登録しました。
rows-listed = 登録済みの威力：{ $numbers }
rows-example = 20: 0 1 2 3 4 5 6 7 8 9
rows-explained = 1行に威力1つ。「20:」のあとに、出目3〜12の値を10個、空白かカンマで区切って書きます。
form-rows-title = 威力表の行を登録
form-rows = ルールブックの値
button-give-rows = 行を登録する
command-settings-rows = ソード・ワールドの威力表の行を登録・修正します
remedy-bonus-die = ボーナス・ダイス
game-unclear = { $name } に当てはまるシステムが複数あります：{ $games }。候補から選んでください。
topic-more = その他のシステム
help-more = **判定と成功率に対応しているシステム**
    { $games }

    `/help` の「システム」で名前を選ぶと、書き方がわかります。`/settings channel` で選ぶと、このチャンネルの判定がそのルールになります。
help-declared = **{ $game }**
    `/odds 判定式:{ $example }`
    成功率と、上げ方ごとの効果（{ $remedies }）。
    `/roll 判定式:{ $example }`
    BCDiceと同じ書式で振れます：{ $examples }
    `/settings channel システム:{ $id }`
    このチャンネルの判定を、このシステムのルールで読みます。
help-rows = **威力表**は収録していません。初めて使う威力はボタンから一度だけ登録します。直すときは `/settings rows` です。`K20+5>=23` で、23点以上出る確率がわかります。
