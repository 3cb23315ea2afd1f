game-detatoko = Detatoko Saga
example-detatoko = 3DS7+1>=10
help-detatoko = **Detatoko Saga**
    `/roll check:2JD4+1>=8`
    Rank 2, flag 4, modifier +1, target 8. JD holds only the dice against the flag; DS holds the modified result.
    `/detatoko odds rank:2 flag:4`
    The chance and the flag's risk, and what a rank or a reroll would add.
    `/detatoko versus rank:2 against:1`
    An opposed check.
    `/detatoko chart`
    The results of each rank.
    `/fight add enemies:Ogre stamina:12 will:8 smash:2JD`
    A fight. The winner of each opposed roll takes 体力 or 気力.

choice-add-rank = rank +1
detatoko-flag-risk = **Flag { $flag }:** { $risk } risk that { $compared } { $flag } or less, which costs { $will } Will.
detatoko-the-dice = the dice show
detatoko-the-result = the result is
detatoko-risk-name = flag risk
detatoko-note-flag = A roll at or under the flag can't be changed or rerolled.
detatoko-note-flat-loss = From flag 10 the loss is a flat 6, as in BCDice; sources differ.
detatoko-table = The result of one roll
detatoko-chart-title = Detatoko Saga: results by rank
detatoko-chart-caption = Chart: the chance (%) of each result. Each row is a rank, and each column a result.
detatoko-versus-title = You win { $win } · tie { $draw } · lose { $loss }
detatoko-versus-setup = Your { $ours } against their { $theirs }
detatoko-rank = rank { $rank }
detatoko-rank-modified = { $rank } (modifier { $modifier })
detatoko-versus-note = Ties are shown apart: who wins them is your table's ruling.
detatoko-flagged = (the flag is hit)
detatoko-flagged-success = Success, but the flag is hit
detatoko-flagged-failure = Failure, and the flag is hit
detatoko-will-gone = ⚠ **Your Will has run out.**
    .brief = ⚠ **no Will left**
detatoko-lacks-will = This character has no Will counter. To keep one, give /roll `:will=10` with their number.
detatoko-note-other-flag = Rolled with flag { $rolled }, though { $name }'s flag is { $flag }.
detatoko-risks = Risk that the dice show { $flag } or less: { $risks }
detatoko-risk-at-rank = { $risk } at rank { $rank }
detatoko-how-to-keep-flag = A roll that hits the flag takes your Will. To raise the flag, give /roll `:flag+1`.
remark-will-lost = **At or under the flag: lose { $figure } Will, and the result can't be changed**
    .brief = **flag: Will −{ $figure }**
column-rank = Rank

mistake-ds-divided = DS can't be divided. Use JD for that.
mistake-jd-both = JD takes a modifier or a divisor, not both.
limit-rank = The rank must be { $min } to { $max }.
limit-flag = The flag must be { $min } to { $max }.
limit-divisor = The divisor must be { $min } to { $max }.

step-rank = Rank { $step }
detatoko-button-roll-stronger = Roll as if one rank higher
detatoko-button-lose-will = Lose { $lost } Will
command-detatoko = Detatoko Saga
command-detatoko-odds = The chance, the flag's risk, and one more rank against a reroll
command-detatoko-chart = The results of each rank from 0 to 6
command-detatoko-versus = An opposed check: win, tie and loss
option-rank = The skill's rank
option-flag = Your flag, which is compared with the dice before the modifier (default: your character's, or 0)
option-detatoko-odds-target = The target (default 8)
option-detatoko-versus-against = The opponent's rank
option-against-modifier = The opponent's modifier (default 0)
detatoko-stamina-gone = **No Stamina is left.** Remember the Brand (烙印).
    .brief = **take a Brand (烙印)**
detatoko-as-jd = A DS holds the modified result against the flag. As { $check }, only the dice count, and the risk is { $risk }.
detatoko-button-brand = Take a 烙印
detatoko-form-brand = Its name, from your table
