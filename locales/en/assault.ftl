game-assault = Assault Engine
example-assault = AE45
help-assault = **Assault Engine**
    `/assault odds target:45`
    The chance, and what a swap or a reroll adds.
    `/assault odds target:45 roll:76`
    Whether a swap or a reroll can save a failed roll.
    `/fight add enemies:Foe hp:10 attack:AE45`
    A fight: the order, targets, and damage that you type.

choice-swap = swap
assault-reroll = reroll if failed
assault-plain-roll = plain roll
assault-before-the-roll = before the roll
assault-rerolling = rerolling the { $roll }
assault-summary = A plain roll: success { $chance } · critical { $critical } · fumble { $fumble }
assault-title-passed = A roll of { $roll } already passes target { $target }
assault-title-critical = A roll of { $roll } is already a critical
assault-title-fumble = A roll of { $roll } is a fumble, and can't be rerolled
assault-title-reroll = A reroll has a { $chance } chance to save your { $roll } (target { $target })
assault-title-hopeless = A reroll can't save your { $roll } (target { $target })
assault-title-swap = Swap it to { $swapped } and it passes (a reroll passes { $chance })
assault-digits = **A reroll saves it if the d10 shows:** { $digits }
assault-anyway = If you reroll it anyway, { $check } passes { $chance } of the time.
assault-no-digit = No single digit brings it low enough.
assault-swap-passes = **A swap makes it { $swapped }, which passes.**
assault-swap-fails = A swap makes it { $swapped }, which still fails.
assault-before = Before the roll, the chance was { $chance }.
assault-note = A reroll is one d10 that replaces either digit, chosen after seeing it.
remark-other-reading = The result not taken: { $digits }
remark-rerolled-fumble = ⚠ By the rules, a fumble can't be rerolled
remark-rerolled-pass = ⚠ The first roll had already passed

mistake-swap-and-reroll = A swap takes no roll before it: write AES45 to swap, or 76AE45 to reroll.
limit-assault-target = The target must be { $min } to { $max }.
limit-assault-roll = The roll must be { $min } to { $max }.

button-roll-swap = Roll with swap
button-reroll = Reroll
assault-button-reroll = Reroll: { $chance } chance
assault-button-swap = Swap to { $swapped }: it passes
command-assault = Assault Engine
command-assault-odds = The chance, with a swap or a reroll, and what saves a failed roll
option-assault-odds-target = The target to roll at or under
option-roll = A roll that failed, from 0 to 99
