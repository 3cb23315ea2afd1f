## オリジナル表

command-table = このサーバーのオリジナル表（名前で振れます）
command-table-add = 表を登録・上書きします（ファイルか貼り付け）
command-table-list = 表の一覧と、本文のファイルを表示します
command-table-remove = 表を削除します
option-table-add-file = UTF-8のテキストかCSV。省略すると貼り付け欄が開きます
option-table-add-name = 振るときの名前（例：SST）。省略すると表の1行目
option-table-list-name = この表だけを表示します
option-table-remove-name = 削除する表
option-table = オリジナル表のファイル。表の名前で振れるようになります
table-form-title = 表の登録
table-name-label = 名前（省略時は表の1行目）
table-example = 天気表
    2D6
    2-4:雨
    5-9:くもり
    10-12:晴れ
table-added = { $count ->
        [1] 表を登録しました。
       *[other] { $count }個の表を登録しました。
    }
table-entry = **{ $name }** · { $dice } · { $count }項目
table-how-to-roll = `/roll` や `/gm call`、チャットで { $name } と入力すると振れます。
table-out-of-reach = { $name }の { $rows } は、修正値を付けたときだけ出ます。
table-replaced = 同じ名前の表{ $count }個を上書きしました。元の内容は添付ファイルにあります。
table-removed = { $name }を削除しました。戻したいときは、添付ファイルを登録し直してください。
table-none = まだ表がありません。`/table add` で、表の名前、ダイス、各項目を1行ずつ登録します。
table-count = 登録されている表：{ $count }個
table-unknown = { $name }という表はありません。`/table list` で一覧を確認できます。
table-not-yours = { $name }はほかの人が登録した表です。上書きや削除ができるのは、登録した人か「チャンネルの管理」権限のある人だけです。何も変更していません。
table-name-taken = { $name }は判定式やコマンドとして使われているため、表の名前にはできません。別の名前を付けてください。何も登録していません。
table-subject = { $name }（{ $dice }）
table-one-of-several = **{ $total }** { $text }
table-more-rows = 残りの{ $count }項目はCSVで確認できます。
table-too-many-repeats = この表は項目が長いため、一度に振れるのは{ $most }回までです。
head-thrown = 出目
column-from = 出目（下限）
column-to = 出目（上限）
mistake-table-modifier = D66のように出目が飛び飛びの表には、修正値を付けられません。
topic-tables = オリジナル表
help-tables = **オリジナル表**
    `/table add` で、表の名前、ダイス、`2-4:雨` のような項目を1行ずつ登録します。BCDiceやココフォリアの表、表計算ソフトのセルは、そのまま貼り付けられます。
    登録した名前を `/roll` や `/gm call`、チャットに入力すると振れます。前に `S` でシークレット、`x3` で繰り返し、後ろに `+1` で出目の修正です。`/odds` では各項目の確率がわかります。
    ルールブックの表は収録していません。`SST` などのコマンドで振りたいときは、その名前で登録してください。

## 表の書き間違い

table-not-text = UTF-8のテキストではありません。Excelなら「CSV UTF-8」で保存するか、セルをコピーして貼り付けてください。
table-name-missing = 表の名前がありません。ダイスの上の行に書いてください。
table-name-unclear = ダイスの上に複数の行があり、どれが表の名前かわかりません。名前の行だけにするか、「名前」の欄に入力してください。
table-name-for-several = 表が複数あるときは、「名前」の欄を空にしてください。何も登録していません。
table-name-twice = 複数の表が同じ名前になっています。それぞれのダイスの上の行に、別の名前を書いてください。
table-dice-missing = ダイスの行がありません。表の名前、1D6やD66などのダイス、「1:雨」のような項目の順に、1行ずつ書いてください。
table-dice-unfit = 出目に上限がないか、数が多すぎるため、このダイスは表に使えません。
table-not-a-row = 項目として読めません。「3:雨」のように、出目とコロンから書いてください。項目の中の改行は \n と書きます。
table-backwards = 範囲は「2-4」のように、小さい数から書いてください。
table-gap = 出目{ $number }の項目がありません。
table-gap-sorted = 出目{ $number }の項目がありません。小さい目を十の位にする表なら、ダイスを D66S と書いてください。
table-overlap = 出目{ $number }の項目が重複しています。
table-never-thrown = このダイスでは{ $number }は出ません。
limit-table-size = 一度に登録できるのは500 kB（{ $max }バイト）までです。
limit-table-name = 表の名前は{ $min }〜{ $max }文字にしてください。
limit-table-rows = 1つの表の項目は{ $min }〜{ $max }個にしてください。
limit-table-row-length = 項目の本文は{ $min }〜{ $max }文字にしてください。
limit-table-result = 表の出目は{ $min }〜{ $max }の範囲にしてください。
limit-tables = 登録できる表は{ $max }個までです。先にどれかを削除してください。何も登録していません。
limit-tables-size = 表の合計は、サーバーごと・登録者ごとに{ $max } kBまでです。先にどれかを削除してください。何も登録していません。
