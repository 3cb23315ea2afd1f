## 判定式の誤り

mistake-place = 場所：{ $place }
mistake-example = 書き方の例：{ $example }
mistake-not-a-check = 判定式としても、プリセットやキャラクターの判定の名前としても読み取れませんでした。
mistake-number-missing = 数値が抜けています。
mistake-count-missing = 先頭にダイス数（またはランク）を書いてください。
mistake-bracket-open = カッコが閉じていません。
mistake-game-in-sum = システム専用の判定は、ほかのダイスと足し引きできません。
mistake-dice-not-allowed = ここにダイスは書けません。数値にしてください。
mistake-target-missing = 不等号のあとに目標値がありません。
mistake-only-at-least = このシステムは目標値以上で成功なので、>= を使ってください。
mistake-threshold-missing = 成功数を数えるには、5B6>=4 のように成功になる出目を書いてください。
mistake-division-by-zero = 0で割ることになる式は使えません。
mistake-unexpected = ここから先を読み取れません。数値は整数で、計算は (1+1)D6 のようにカッコで囲み、コメントの前にはスペースを入れてください。
mistake-stray = 判定式の一部のようですが、この書き方では読み取れません。修正値は目標値の前に、目標値は >=30 の形で書いてください。コメントなら、前に # を付けてください。
mistake-separator-missing = ここから別の判定式が始まっているようです。読点かカンマで区切ってください（名前の一部なら、名前の前に # を付けます）。
mistake-ambiguous = ダイス数の計算はカッコで囲んでください：{ $mended }
mistake-unset-variable = 変数 { $name } が設定されていません。
mistake-circular-variable = 変数 { $name } が循環参照になっています。
mistake-name-is-check = その名前は判定式として読めてしまうため、プリセット名にできません。
mistake-variable-name = 変数名に波カッコとイコールは使えません。
refused-too-heavy = 確率の計算が上限（約0.1秒）を超えます。ダイスの数か面数を減らしてください。
mistake-too-much-work = 読み取りに0.1秒以上かかるため中止しました。行数を減らすか、変数を少なく・短くしてください。
mistake-did-you-mean = 読み取れませんでした。{ $mended } のことですか？
not-a-number = { $text } は整数ではありません。
faces-too-few = 出目が足りません。指定された{ $given }個のあとに、{ $sides }面ダイスの出目が必要です。
faces-too-many = 出目が多すぎます。{ $given }個指定されましたが、使ったのは{ $used }個です。
faces-impossible = { $position }個目の出目「{ $face }」は、{ $sides }面ダイスでは出ません。

## 上限

limit-dice = ダイス数は{ $min }〜{ $max }個にしてください。
limit-target = 目標値は{ $min }〜{ $max }にしてください。
limit-modifier = 修正値は{ $min }〜{ $max }にしてください。
limit-rerolls = 振り直しは{ $min }〜{ $max }回にしてください。
limit-sides = ダイスの面数は{ $min }〜{ $max }にしてください。
limit-number = 式の中の数値は{ $min }〜{ $max }にしてください。
limit-result = 計算結果が±{ $max }を超える式は使えません。
limit-brackets = カッコの入れ子は{ $max }段までです。
limit-repeats = 繰り返しは{ $min }〜{ $max }回にしてください。
limit-check-length = 判定式は、変数を展開した状態で{ $max }文字までです。
limit-checks = 判定式を{ $min }〜{ $max }個、カンマか読点で区切って指定してください。
limit-party = パーティは{ $min }〜{ $max }人にしてください。
limit-want = 狙う成功率は{ $min }〜{ $max }%にしてください。
limit-name-length = 名前は{ $min }〜{ $max }文字にしてください。
limit-presets = プリセットは1人{ $max }件までです。
limit-variables = 変数は1人{ $max }件までです。
limit-palette-size = チャットパレットは256 kB（{ $max }バイト）までです。
limit-palette-lines = チャットパレットは{ $max }行までです。
limit-palette-lines-with-variables = チャットパレットで変数を使える行は{ $max }行までです。
