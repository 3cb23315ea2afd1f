game-utakaze = Utakaze
example-utakaze = 6UK@5>=3
help-utakaze = **Utakaze**
    `/utakaze odds dice:6 target:4`
    Critical Call or normal roll? Also versus and chart.

utakaze-normal = normal
utakaze-call = call
utakaze-either = either
utakaze-title = { $best ->
        [call] Make a Critical Call: { $call } (normal { $normal })
        [normal] Roll normally: { $normal } (Critical Call { $call })
       *[either] No difference: normal { $normal }, Critical Call { $call }
    }
utakaze-title-impossible = Out of reach either way: 0%
utakaze-title-when = { $dice }UK: make a Critical Call at difficulty { $difficulties }
utakaze-setup = Dice: { $dice } · difficulty { $target }
utakaze-as-typed = As typed, { $check } is { $chance }.
utakaze-table = Difficulty · normal · call · the better way
utakaze-out-of-reach = It takes at least **{ $dice } dice**, and a Critical Call.
utakaze-one-more = **One more die:** { $chance } ({ $gain }), best way: { $way }.
utakaze-rerolls-table = Rerolls · chance the better way · gain
utakaze-averages = Average success level: normal { $normal }, call { $call }. With one more die: { $more_normal } and { $more_call }.
utakaze-note-reroll = Assumes each reroll throws all the dice again, and any success counts.
utakaze-caption = Chart: chance by difficulty. UK is a normal roll, UK@ a Critical Call, +1D the better way with one more die.
utakaze-sheet-title = Utakaze: normal roll or Critical Call?
utakaze-sheet-caption = Chart: the better way's chance (%), by dice and difficulty. Bright cells (UK@): Critical Call. Dark cells (UK): normal roll.
utakaze-pool-title = { $dice }UK by difficulty and rerolls
utakaze-pool-caption = Chart: the better way's chance (%), by difficulty and rerolls (↻). Bright cells (UK@): Critical Call. Dark cells (UK): normal roll.
utakaze-versus-title = { $best ->
        [call] Make a Critical Call: wins { $call } (normal { $normal })
        [normal] Roll normally: wins { $normal } (Critical Call { $call })
       *[either] No difference: both ways win { $normal }
    }
utakaze-versus-setup = Your dice: { $dice } · theirs: { $against } ({ $way })
utakaze-versus-table = Win · draw · loss
utakaze-versus-safer = If a draw is good enough, choose **{ $way }**: it loses less often.
utakaze-versus-note = The higher success level wins, then more sets. Two failures draw.
utakaze-dragon = { $figure ->
        [1] 1 Wind
        [2] 2 Rain
        [3] 3 Cloud
        [4] 4 Shadow
        [5] 5 Moon
       *[6] 6 Song
    }
remark-sets = Sets: { $figure }
remark-dragon = Critical Call on { utakaze-dragon }
column-better = Better way
column-way = Way
gm-note-call = Each member takes their better way: * marks a Critical Call.

mistake-opposed-target = An opposed roll has no difficulty.
limit-opposed-dice = An opposed roll takes { $min } to { $max } dice a side.
limit-difficulty = The difficulty must be { $min } to { $max }.
limit-dragon-face = The dragon face must be { $min } to { $max }.

button-roll-normal = Roll
button-roll-call = Call ({ $dragon })
step-difficulty = Diff. { $step }
command-utakaze = Utakaze
command-utakaze-odds = Critical Call or normal roll, and what rerolls buy
command-utakaze-chart = The quick-reference sheet
command-utakaze-versus = An opposed roll: Critical Call or normal roll?
option-utakaze-odds-target = The difficulty
option-utakaze-chart-dice = One pool, by difficulty and rerolls (default: every pool)
option-utakaze-versus-against = The opponent's dice
option-against-call = Whether the opponent makes a Critical Call
option-dragon = Your dragon face, for the Call button (default 6)
