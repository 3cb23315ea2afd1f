game-coc7 = 新クトゥルフ神話TRPG（7版）
game-coc6 = クトゥルフ神話TRPG（6版）
example-coc7 = CC<=50
example-coc6 = CCB<=50
help-coc7 = **新クトゥルフ神話TRPG（7版）**
    `/coc odds 技能値:50`
    成功度ごとの確率とボーナス・ダイスの効果。
    `/coc odds 技能値:50 出目:62 幸運:55`
    失敗したら、プッシュか幸運か。
    `/coc sanity 減少量:0/1D3、1/1D6 正気度:60`
    シナリオ全体で発狂する確率。
    `/coc fight 近接戦闘:60 回避:40 相手:50`
    回避か応戦か。
    `/roll 判定式:CC<=60 1/1D6`
    SANチェックと減少量をまとめて振ります。
    `/fight add エネミー:食屍鬼 HP13 DEX65 近接戦闘CC<=40 ダメージ1D6`
    戦闘の準備。回避か応戦かを確率つきで選べます。
help-coc6 = **クトゥルフ神話TRPG（6版）**
    `/coc odds 技能値:50 版:6`
    結果ごとの確率。
    `/coc sanity 減少量:0/1D3、1/1D6 正気度:60 版:6`
    シナリオ全体で発狂する確率。
    `/roll 判定式:CCB<=60 1/1D6`
    SANチェックと減少量をまとめて振ります。
    `/roll 判定式:RESB(12-10)`
    抵抗表ロールを振ります。
    `/fight add エネミー:食屍鬼 HP13 DEX13 かぎ爪CCB<=40 ダメージ1D6`
    戦闘の準備。DEX順に進みます。

## ダイスロール

coc-regular = レギュラー成功
    .brief = 成功
coc-hard = ハード成功
    .brief = ハード
coc-extreme = イクストリーム成功
    .brief = イクストリーム
coc-special = スペシャル
coc-critical-and-special = クリティカル／スペシャル
coc-malfunction = 故障
coc-fumble-and-malfunction = ファンブル／故障
coc-partial = 部分的成功
coc-automatic-success = 自動成功
coc-automatic-failure = 自動失敗
coc-against-skill = 技能値{ $skill }：{ $level }
coc-push-failed = プッシュ失敗です。何が起きるかはキーパーが決めます。幸運は使えません。
    .brief = 結果はKPが決定
coc-shock-sixth = ⚠ **一度に5以上減ったので、アイデアロールです。** 成功すると一時的狂気になります。
    .brief = **要アイデアロール**
coc-shock-seventh = ⚠ **一度に5以上減ったので、アイデアロール（INT）です。** 成功すると一時的狂気になります。
    .brief = **要アイデアロール**
remark-sanity-lost = **SAN減少：{ $figure }**
remark-needed = 出目{ $figure }以下で成功
coc-note-sixth = クトゥルフ神話TRPG（6版）のルールです。
coc-note-seventh = 新クトゥルフ神話TRPG（7版）のルールです。

## coc odds

coc-another-bonus-die = ボーナス+1個
coc-fewer-penalty-dice = ペナルティ−1個
coc-special-or-better = スペシャル以上
coc-bonus-die-gives = **{ $choice }なら成功率{ $chance }**（{ $gain }ポイント）。
coc-push-gives = プッシュ込みの成功率は{ $push }です。
coc-push-or-luck-gives = プッシュ込みの成功率は{ $push }、幸運を{ $luck }まで使うなら{ $paying }です。
coc-too-low = 失敗:{ $level }
coc-caption = グラフ：技能値ごとの成功率。
coc-column-skill = 技能値
coc-column-rolls = 出目
coc-no-roll = **{ $verdict }です。** 差が10以上あるので、ダイスは振りません。
coc-title-luck = 出目{ $roll }：幸運を{ $price }使って成功にするのがおすすめ
    .brief = 幸運{ $price }で成功
coc-title-push = 出目{ $roll }：プッシュがおすすめ（成功率{ $chance }）
    .brief = プッシュ { $chance }
coc-title-toss-up = 出目{ $roll }：幸運{ $price }消費とプッシュ（成功率{ $chance }）はほぼ互角
    .brief = 幸運{ $price }かプッシュ { $chance }
coc-push-costs = **プッシュ**は消費なしですが、{ $risk }の確率で失敗し、事態が悪化します。
coc-luck-costs = **幸運**が{ $price }以上残っていれば、確実に成功にできます。
coc-luck-leaves = **幸運**を使えば確実です。幸運は{ $luck }から{ $left }に減ります。
coc-luck-too-little = **幸運**は足りません（必要{ $price }、残り{ $luck }）。
coc-luck-no-critical = **幸運**でクリティカルにはできません。
coc-fumble-stands = ファンブルには、プッシュも幸運も使えません。
coc-failure-stands = 6版には、プッシュや幸運の消費はありません。
coc-note-weighing = 幸運の消費がプッシュの失敗率より小さく、40以下なら幸運を勧めます（残り30を切る分は2倍に数えます）。成功率40%未満のプッシュは勧めません。
coc-note-push = 使えるのはどちらか一方で、SANチェックには使えません。戦闘のロールはプッシュできません。
coc-sixth-only = 1%ルールは6版用です。「版」を6にするか、指定を外してください。
coc-seventh-only = ボーナス・ダイスと難易度は7版用です。6版では技能値を増減してください。

## coc sanity

coc-sanity-title = SAN{ $san }から平均{ $mean }減少／不定の狂気の確率 { $indefinite }
coc-sanity-likely = SANチェック{ $count }回の減少量は、**90%以上の確率で{ $most }以下**です。合計{ $from }減ると不定の狂気です。
coc-row-shock = 一度に5以上減る
coc-row-temporary = 一時的狂気になる
coc-row-zero = SANが0になる
coc-sanity-give-idea = 「アイデア」を指定すると、一時的狂気の確率も出します。
coc-sanity-stages = 各チェックまでの平均減少量と、不定の狂気の確率
coc-sanity-caption = グラフ：SANが合計でその値以上減る確率。
coc-column-lost = SAN減少量
coc-note-sanity = すべて1日（6版は1時間）以内に起き、不定の狂気の基準（SANの5分の1）は切り捨てず、狂気は後のロールに影響しないと仮定しています。
coc-san-missing = 「正気度」に現在のSAN値を指定するか、SAN値のあるキャラクターを使ってください。

## coc fight

coc-dodge = 回避
coc-fight-back = 応戦
coc-fight-title-dodge = 回避のほうが安全（攻撃を受ける確率 { $hit }）
coc-fight-title-back = 応戦がおすすめ（攻撃を受ける確率 { $hit }）
coc-fight-title-toss-up = ほぼ互角（攻撃を受ける確率は回避 { $dodging }／応戦 { $fighting }）
coc-fight-trade = **応戦すると**攻撃を受ける確率は{ $hit }（{ $gain }ポイント）になりますが、{ $strike }の確率で反撃が当たります。
coc-fight-no-trade = **さらに{ $strike }の確率で反撃が当たります。** 回避しても、攻撃を受ける確率は{ $dodging }で、安全にはなりません。
coc-fight-only-strikes = **応戦なら、{ $strike }の確率で反撃も当たります。**
coc-fight-skills = 近接戦闘{ $fighting }／回避{ $dodge }／相手の技能値{ $against }
coc-fight-caption = グラフ：相手の技能値ごとの、攻撃を受ける確率。
coc-column-attacker = 相手の技能値
coc-note-fight = 成功度が同じなら、回避は成功し、応戦は負けます。

## 探索者

coc-permanent = ⚠ **SANが0になりました。永久的狂気です。**
    .brief = ⚠**永久的狂気**
coc-indefinite = ⚠ **シートのSAN（{ $start }）から5分の1以上減りました。** 1日（6版は1時間）以内なら不定の狂気です。
    .brief = ⚠**不定の狂気の恐れ**（5分の1減少）
coc-brink = 不定領域：SAN { $line }以下（シートの{ $start }から、1日以内に減った場合。6版は1時間以内）
coc-how-to-check-sanity = SANチェックは、/roll に `1/1D6` のように減少量を入れるだけで振れます。
coc-add-the-loss = SANは変えていません。減少があれば `:SAN-1` のように入力してください。`1/1D6` のように振ると、減少まで一度にできます。
    .brief = SANは未変更
coc-other-san = { $name }のSAN（{ $san }）とは違う値で振ったため、SANは変更していません。
mistake-coc-lacks-san = このキャラクターにはSANがありません。/roll に `:SAN=60` のように入れて設定してください。
coc-button-idea = アイデアロール
coc-button-lose-san = SANを{ $lost }減らす
coc-button-spend-luck = 幸運を{ $price }使う

## gm difficulty

coc-grade-unmodified = 補正なし
coc-grade-modified = 技能値{ $modifier }
coc-grades-sixth = 技能値への補正ごとの成功率（%）
coc-grades-seventh = 成功率（%）。Rはレギュラー、Hはハード、Eはイクストリーム

## 受け付けない入力

mistake-coc-skill-missing = CC<=50 のように、<= のあとに技能値を書いてください。
mistake-coc-two-skills = 組み合わせロールは、CBR(50,20) のようにカッコの中に技能値を2つ書いてください。
mistake-coc-loss = SAN減少量は 1/1D6 のように「成功時/失敗時」の形で書いてください。複数あるときは読点かカンマで区切り、場面の名前には数字を入れないでください。
mistake-coc-loss-alone = SAN減少量の前に、CC<=60 1/1D6 のように判定を書いてください。/character import で探索者を取り込むと、/roll は減少量だけで振れます。
mistake-coc-loss-sides = SAN減少量のダイスは、1/1D6 のように面数まで書いてください。
mistake-coc-sanity-modified = SANチェックには、ボーナス・ダイス、難易度、プッシュ、故障ナンバーを付けられません。CC<=60 1/1D6 のように書いてください。
mistake-coc-automatic-fire = 自動火器の連射（FAR）には対応していません。CC(-1)<=50 のようにペナルティ・ダイスを付けて、ボレーごとに振ってください。
limit-coc-skill = 技能値は{ $min }〜{ $max }にしてください。
limit-coc-bonus = ボーナス・ダイスは{ $min }〜{ $max }個にしてください（マイナスはペナルティ）。技能値は CC<=50 のように <= のあとに書きます。
limit-coc-roll = 出目は{ $min }〜{ $max }にしてください。
limit-coc-malfunction = 故障ナンバーは{ $min }〜{ $max }にしてください。
limit-coc-san = SAN値は{ $min }〜{ $max }にしてください。
limit-coc-luck = 幸運は{ $min }〜{ $max }にしてください。
limit-coc-resistance = 能動側と受動側の差は{ $min }〜{ $max }にしてください。
limit-coc-edition = 版は{ $min }か{ $max }にしてください。
limit-coc-losses = SANチェックは{ $min }〜{ $max }回分にしてください。
limit-coc-losses-length = SAN減少量の一覧は{ $max }文字までです。
limit-coc6-grade = 6版の難易度は、技能値への補正（{ $min }〜{ $max }）で指定してください。
limit-coc7-grade = 7版の難易度は、{ $min }（レギュラー）、2（ハード）、{ $max }（イクストリーム）で指定してください。

## ボタンとコマンド

coc-button-push = プッシュする
coc-button-push-or-luck = プッシュ？幸運？
step-coc-bonus = ボーナス{ $step }
# 10刻み。末尾の0で +1 が +10 になる。
step-coc-skill = 技能{ $step }0
step-coc-san = SAN{ $step }0
step-coc-against = 相手{ $step }0
pick-regular = レギュラー
pick-hard = ハード
pick-extreme = イクストリーム
pick-critical = クリティカル
command-coc = クトゥルフ神話TRPG（6版・7版）
command-coc-odds = 成功度ごとの確率と、失敗後にプッシュと幸運のどちらが得かを調べます
command-coc-sanity = シナリオ全体のSAN減少量と、発狂する確率を調べます
command-coc-fight = 回避と応戦のどちらが得かを調べます（7版）
option-coc-odds-skill = 技能値や能力値（%）
    .name = 技能値
option-coc-odds-bonus = ボーナス・ダイスの数。ペナルティはマイナスで指定します（省略時は0）
    .name = ボーナス
option-coc-odds-difficulty = 必要な成功度（省略時はレギュラー）
    .name = 難易度
option-coc-odds-luck = 現在の幸運（省略時はキャラクターの値）
    .name = 幸運
option-coc-odds-roll = すでに振った1D100の出目
    .name = 出目
option-coc-odds-one-percent = 6版で、クリティカルを1、ファンブルを100だけにします（CCBではなくCC）
    .name = 1パーセントルール
option-edition = 6版か7版か（省略時はチャンネルのシステム、なければ7）
    .name = 版
option-coc-sanity-losses = SAN減少量を起きる順に（例：0/1D3、1/1D6）
    .name = 減少量
option-coc-sanity-san = 現在のSAN値（省略時はキャラクターの値）
    .name = 正気度
option-coc-sanity-idea = アイデア（7版はINT）の値。一時的狂気の確率に使います
    .name = アイデア
option-coc-fight-fighting = 自分の近接戦闘の技能値
    .name = 近接戦闘
option-coc-fight-dodge = 自分の回避の技能値
    .name = 回避
option-coc-fight-against = 攻撃してくる相手の技能値
    .name = 相手
mistake-coc-loss-needs-san = SAN値の減少を付けられるのは正気度ロールだけです。1/1D6 のように減少値だけを入力してください。
coc-shock-roll = **HPの半分以上を一度に失いました。ショックロール（CON×5）**に失敗すると気絶します。
    .brief = **ショックロール**
coc-unconscious-sixth = **HPが2以下になり、意識不明です。**
    .brief = **意識不明**
coc-hp-gone-sixth = **HPが0になりました。** 手当てが間に合うかはKPが判断します。
    .brief = **HP0**
coc-major-wound = **重傷です。** 転倒し、CONロールに失敗すると意識を失います。
    .brief = **重傷**
coc-dying = **重傷でHPが0になり、瀕死です。**
    .brief = **瀕死**
coc-unconscious-seventh = **HPが0になり、意識不明です。** すでに重傷なら瀕死になります。
    .brief = **意識不明**（重傷なら瀕死）
coc-button-con = CONロール
coc-button-new-day = 日付を進める
coc-button-luck = 幸運を使う？
coc-madness-comes = **見たものを理解してしまいました。一時的狂気です。**
    .brief = **一時的狂気**
coc-no-madness = **一時的狂気にはなりません。**
    .brief = 一時的狂気なし
coc-title-accept = 出目{ $roll }　失敗を受け入れるのが無難です
    .brief = このままが無難
coc-no-push-in-combat = 戦闘中のロールはプッシュできません。
coc-called-push = { $check }（プッシュ）
coc-called-resistance = 抵抗ロール（差{ $lead }）
coc-growth-passed = { $skill }の成長判定　{ $roll } ＞ { $needed }で成長
coc-growth-failed = { $skill }の成長判定　{ $roll } ≤ { $needed }で成長せず
coc-both-and-either = 両方成功 { $both }、片方以上 { $either }
coc-title-chances = { $check }：{ $chances }
mistake-coc-loss-or-division = SAN減少でしょうか、割り算でしょうか？　SANチェックなら CC<=60 1/1D6 のように判定を前に付けるか、探索者を取り込んでください。割り算なら 1/(1D6) と書いてください。
coc-growth-of = { $skill }の成長判定（1D100＞{ $needed }）
coc-grows = { $roll } 成長
coc-does-not-grow = { $roll } 成長せず
coc-skill-lacking = { $skill }がシートにありません
coc-form-skill = 技能値（未習得なら初期値）
coc-skill-needs-number = 技能値は、25のように数字で入力してください。
