game-utakaze = Utakaze
example-utakaze = 6UK@5>=3
help-utakaze = **Utakaze**
    `/utakaze odds dice:6 target:4`
    Critical Call or normal roll, and whether a reroll is worth its Hope.
    `/utakaze versus dice:5 level:3`
    An opposed roll. If the other side has yet to roll, give their dice in place of their level.
    `/utakaze chart`
    A quick-reference sheet.
    `/fight add enemies:Weasel hope:8 attack:5UK`
    A fight. Both sides roll or call, and a player who loses may reroll.

utakaze-normal = normal
utakaze-call = call
utakaze-either = either
utakaze-title = { $best ->
        [call] Make a Critical Call: { $call } (normal roll { $normal })
        [normal] Roll normally: { $normal } (Critical Call { $call })
        [close] A toss-up: normal roll { $normal }, Critical Call { $call }
       *[either] No difference: { $normal } either way
    }
utakaze-title-impossible = Out of reach either way: 0%
utakaze-title-when = With { $dice } { $dice ->
        [one] die
       *[other] dice
    }, make a Critical Call at difficulty { $difficulties }
utakaze-setup = { $dice } { $dice ->
        [one] die
       *[other] dice
    } · difficulty { $target }
utakaze-as-typed = As typed: { $check } passes { $chance }
utakaze-with-rerolls = { $setup } · with { $count } { $count ->
        [one] reroll
       *[other] rerolls
    } (up to { $hope } Hope)
utakaze-out-of-reach = You need at least **{ $dice } dice** and a Critical Call.
utakaze-one-more = One more die: { $chance } ({ $way }).
utakaze-all-hope = ⚠ That many rerolls would take all of your { $hope } Hope.
utakaze-spent-so-far = Hope spent on this check: { $hope }
utakaze-do-reroll = **Reroll.** It passes { $chance }, for { $price } Hope ({ $left } left).
    .brief = **reroll** { $chance } (Hope → { $left })
utakaze-dont-reroll = **Don't reroll.** It passes { $chance }, for { $price } Hope ({ $left } left).
    .brief = don't reroll: { $chance }
utakaze-last-hope = ⚠ **Don't reroll.** It passes { $chance }, but takes your last Hope ({ $left } left).
    .brief = ⚠ reroll { $chance }, last Hope
utakaze-cannot-reroll = A reroll costs { $price } Hope, and you have { $hope }.
    .brief = {""}
utakaze-hope-gone = ⚠ **Your Hope has run out.**
    .brief = ⚠ **no Hope left**
utakaze-how-to-keep-hope = The reroll button spends your Hope. For damage, give /roll `:hope-2`.
utakaze-rerolls-table = By the most rerolls that you make: the chance, and the Hope spent
utakaze-averages = Average success level: normal { $normal }, call { $call }. With one more die: { $more_normal } and { $more_call }.
utakaze-caption = Chart: chance by difficulty.
utakaze-sheet-title = Utakaze: normal roll or Critical Call?
utakaze-sheet-caption = Chart: your best chance (%). Each row is a number of dice, and each column a difficulty. 🟧 Make a Critical Call. 🟦 Roll normally.
utakaze-pool-title = { $dice } { $dice ->
        [one] die
       *[other] dice
    }: the chance by difficulty and rerolls
utakaze-pool-caption = Chart: your best chance (%). Each row is a difficulty, and each column a number of rerolls. 🟧 Make a Critical Call. 🟦 Roll normally.
utakaze-versus-title = { $best ->
        [call] Make a Critical Call: wins { $call } (normal roll { $normal })
        [normal] Roll normally: wins { $normal } (Critical Call { $call })
        [close] A toss-up: a normal roll wins { $normal }, a Critical Call { $call }
       *[either] No difference: you win { $normal } either way
    }
utakaze-versus-title-impossible = You can't win this, either way
utakaze-versus-setup = Your { $dice } { $dice ->
        [one] die
       *[other] dice
    } against { $foe }
utakaze-foe-pool = their { $dice } ({ $way })
utakaze-foe-rolled = level { $level }, { $sets } { $sets ->
        [one] set
       *[other] sets
    }
utakaze-foe-failed = a failed roll
utakaze-foe-missing = Give the other side's dice (against), or the success level that they have already rolled (level).
utakaze-versus-safer = If a draw is good enough, choose **{ $way }**: it loses less often.
utakaze-versus-cost = Rerolling at most { $count ->
        [one] once
       *[other] { $count } times
    } costs { $hope } Hope on average.
utakaze-versus-wait = **If they roll first,** ask again with their level. Choosing after you see it wins { $chance }.
utakaze-versus-note = The higher success level wins, then more sets. Two failures draw.
utakaze-dragon = { $figure ->
        [1] 1 Wind
        [2] 2 Rain
        [3] 3 Cloud
        [4] 4 Shadow
        [5] 5 Moon
       *[6] 6 Song
    }
remark-sets = { $figure } { $figure ->
        [one] set
       *[other] sets
    }
remark-dragon = Call on { utakaze-dragon }
column-better = Better choice
column-way = Roll
gm-note-call = Each member rolls normally or calls, whichever is better: * marks a Critical Call.

mistake-opposed-target = An opposed roll has no difficulty.
mistake-to-beat = Write the other side's success level and sets as in 5UR[vs3/2].
limit-opposed-dice = An opposed roll takes { $min } to { $max } dice a side.
limit-difficulty = The difficulty must be { $min } to { $max }.
limit-dragon-face = The dragon face must be { $min } to { $max }.
limit-hope = Hope must be { $min } to { $max }.
limit-utakaze-level = The success level must be { $min } to { $max }.
limit-utakaze-sets = The number of sets must be { $min } to { $max }.

button-roll-normal = Roll normally
button-roll-call = Call on face { $dragon }
utakaze-button-reroll = Reroll for { $price } Hope
step-difficulty = Difficulty { $step }
step-foe-level = Their level { $step }
command-utakaze = Utakaze
command-utakaze-odds = Critical Call or normal roll, and whether a reroll is worth its Hope
command-utakaze-chart = The quick-reference sheet
command-utakaze-versus = An opposed roll: Critical Call or normal roll?
option-utakaze-odds-target = The difficulty
option-utakaze-chart-dice = One pool, by difficulty and rerolls (default: every pool)
option-utakaze-versus-against = The opponent's dice, if they have yet to roll
option-utakaze-versus-level = The success level that the opponent has already rolled (0 if they failed)
option-utakaze-versus-sets = The sets in the opponent's roll (default 1)
option-utakaze-versus-rerolls = The most rerolls you will make to win (default 0)
option-utakaze-odds-rerolls = The most rerolls you will make (default 0)
option-hope = The Hope you have left (default: your character's, or 6)
option-against-call = Whether the opponent makes a Critical Call
option-dragon = Utakaze's dragon face to call: 1 Wind, 2 Rain, 3 Cloud, 4 Shadow, 5 Moon, 6 Song
utakaze-one-more-useless = One more die gains nothing here.
utakaze-if-it-fails = If it fails: { $advice }
utakaze-note-rising = A reroll throws every die again. The first costs 1 Hope, the second 2, and so on.
utakaze-note-flat = A reroll throws every die again, and costs 1 Hope each time.
option-reroll-cost = The Hope that an Utakaze reroll costs (default: rising)
pick-rising = Rising: 1, then 2, then 3
pick-flat = Flat: 1 each time
utakaze-note-reroll = Assumes a reroll throws every die again.
utakaze-reroll-number = Reroll { $number }
utakaze-may-reroll = **Up to you.** A reroll passes { $chance }, for { $price } Hope ({ $left } left).
    .brief = reroll { $chance } (Hope → { $left })
utakaze-button-reroll-at = Reroll for { $price } Hope: { $chance } chance
utakaze-against = Level { $ours } against { $theirs }
utakaze-against-sets = Level { $level }, sets { $ours } against { $theirs }
help-start-utakaze = **Utakaze:** should I make a Critical Call?
    `/utakaze odds dice:6 target:4`
utakaze-button-befriend = Add a friend
utakaze-button-closer = { $friend } +1
utakaze-form-friend = Your friend's name
utakaze-how-to-use-friendship = After a check, `friendship:{ $friend }` adds that many dice, and `friendship2` adds two.
