estimate-about = 約{ $percent }%
estimate-under = 1%未満
estimate-over = 99%超
button-forecast = 戦闘予測
forecast-title = HP{ $hp }なら勝率 { $win }、全員生還 { $home }
forecast-title-suggested = ボスのHPは{ $hp }がおすすめ（勝率 { $win }、全員生還 { $home }）
forecast-title-none = HPをいくつにしても、{ $rounds }ラウンド以内の撃破率は{ $want }%に届きません
forecast-no-hp = **HPをいくつにしても**、{ $rounds }ラウンド以内の撃破率は{ $want }%に届きません。
forecast-in-time = { $rounds }ラウンド以内の撃破率：**{ $chance }**
forecast-suggested = { $rounds }ラウンド以内に{ $want }%で倒せるのは**HP{ $hp }**です（全員生還 { $home }）。
forecast-as-wanted = 狙いの「{ $rounds }ラウンド以内に{ $want }%」にほぼ合っています。
forecast-weaken = **エネミーの攻撃を弱めるか、数を減らしましょう。**
forecast-allow-more-rounds = **ラウンド数を増やすか、取り巻きや復活を減らしましょう。**
forecast-deadly = **おすすめのHPでも危険な戦闘です。** 攻撃力を下げてみましょう。
forecast-most-at-risk = ジャーム化がいちばん心配なのは{ $name }（{ $chance }）
forecast-supposing = 仮定：{ $changes }
forecast-climax = 全員が侵蝕率{ $rate }%・ロイス{ $lois }個
forecast-more-power = ボスの攻撃力{ $change }
forecast-lacking = { $name }は{ $values }が不明のため、0としています。
forecast-idle = 攻撃もバフもないため、何もしない扱い：{ $names }
forecast-members-table = 戦闘終了時のおおよその確率（%）
forecast-caption = グラフ：ボスのHPごとの推定値。
forecast-line-in-time = { $rounds }R以内に撃破
forecast-line-home = 全員生還
forecast-note = 決まった方針で何度も戦わせた推定値です。
forecast-plan = **方針**（{ $fights }回試行、誤差±{ $margin }ポイント）
    1. 行動値順で、同値はPCが先です。
    2. PCは、手番を使わずにダメージを上げるエフェクトをすべて使い、一番強い攻撃をします。範囲攻撃のできるPCがいる間はボスを、いなければ取り巻きから狙います。バフしかないPCは、一番火力の高い人を支援します。
    3. エネミーは回数の残っている最初の攻撃を、ランダムな1人（範囲なら全員）に使います。
    4. ドッジとガードは、平均ダメージの少ないほうを選びます。エネミーは達成値を見てから選びます。
    5. HP0では、99%以下ならリザレクト、それ以外はタイタスかロイス（{ $keep }個は残します）で復活します。攻撃にタイタスは使いません。
    6. 全滅するか10ラウンドたつと敗北です。戦闘中は、今のラウンドを1と数えます。
    7. 最後に全員が、2倍振りと追加振りでバックトラックします。
forecast-too-heavy = 戦闘が大きすぎて、0.1秒では予測できません。エネミー、行動回数、人数を減らすか、C値を上げてください。
forecast-enemy-needs-hp = { $name }のHPを指定してください。省略できるのはボス（最初の1体）だけです。
forecast-enemies-down = エネミーは全員倒れています。
forecast-other-game = 戦闘予測はダブルクロス専用です。{ $name }の攻撃は別のシステムの判定式です。
forecast-buff-unread = { $name }のバフ「{ $effect }」が読めません。`+6DC-1+6[攻5]` のように書いてください。
forecast-too-many-supporters = バフだけを使うPCは{ $most }人までです。
limit-turns = エネミーの行動回数は{ $max }回までです。
step-boss-power = 攻撃力{ $step }0
step-climax = クライマックス想定
step-as-they-stand = 今の状態に戻す
boss-note-left-out = 取り巻き、復活、支援役のバフは計算に入れていません。
boss-note-how-to-forecast = 反撃も含めて予測するには、PCをHP付きのデータで指定してください。
option-gm-boss-enemies = エネミーのデータ（最初の1体がボス）。省略時はこのチャンネルの戦闘
    .name = エネミー
option-gm-boss-encroachment = 全員の侵蝕率をこの値と仮定します
    .name = 侵蝕率
option-gm-boss-lois = 全員のロイスをこの個数と仮定します
    .name = ロイス
option-keep-lois = 復活に使わず残すロイスの数（省略時は3）
    .name = 残すロイス
forecast-no-power = 攻撃力のないエネミーの攻撃は、攻撃力0で計算しています。
boss-hp-at-least = { $hp }以上
boss-damage-by-member = 1ラウンドの平均ダメージ：{ $members }
boss-effects-counted = 計算に入れたエフェクト：{ $effects }
boss-effects-left-out = 方針に合わないため計算に入れていないエフェクト：{ $effects }
boss-effects-unknown = ⚠ **HPは下限の目安です。** 効果が未入力のエフェクト：{ $effects }
