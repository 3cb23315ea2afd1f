game-assault = Assault Engine
example-assault = AE45
help-assault = **Assault Engine**
    `/assault odds target:45`

choice-swap = swap
assault-summary = A plain roll: passes { $chance } · critical { $critical } · fumble { $fumble }
assault-title-passed = { $roll } already passes { $target }
assault-title-critical = { $roll } is already a critical
assault-title-fumble = { $roll } is a fumble, and can't be rerolled
assault-title-reroll = { $roll } against { $target }: { $chance } that a reroll saves it
assault-title-swap = Swap it to { $swapped } and it passes (a reroll: { $chance })
assault-digits = **Digits that save it:** { $digits }
assault-no-digit = No single digit brings it low enough.
assault-swap-passes = **A swap makes it { $swapped }, which passes.**
assault-swap-fails = A swap makes it { $swapped }, which still fails.
assault-before = Before the roll, the chance was { $chance }.
assault-note = A reroll is one d10 that replaces either digit, chosen after seeing it.
assault-caption = Chart: chance by target. AE is a plain roll, AES with a swap, ↻ with a reroll.
assault-rolled-caption = Chart: chance by target. AE is before the roll, ↻ after rerolling this one.
remark-other-reading = The other reading: { $digits }
remark-rerolled-fumble = ⚠ By the rules, a fumble can't be rerolled

mistake-swap-and-reroll = A swap takes no roll before it: write AES45 to swap, or 76AE45 to reroll.
limit-assault-target = The target must be { $min } to { $max }.
limit-assault-roll = The roll must be { $min } to { $max }.

button-roll-swap = Roll with swap
button-reroll = Reroll
command-assault = Assault Engine
command-assault-odds = The chance, with a swap or a reroll, and what saves a failed roll
option-assault-odds-target = The target to roll at or under
option-roll = A roll that failed, from 0 to 99
