game-emoklore = Emoklore
example-emoklore = 2DM<=7
help-emoklore = **Emoklore**
    `/emoklore odds dice:2 target:7`
    The chance of each result, and what a skill level buys.
    `/emoklore odds dice:3 target:8 need:2`
    The same when you need a double.
    `/roll check:2DA5+1`
    Rolls skill level 2 with ability 5 and a bonus die.
    `/fight add enemies:Foe hp:10 attack:2DM<=6`
    A fight: the order, targets, and damage that you type.

emoklore-single = Single
emoklore-double = Double
emoklore-triple = Triple
emoklore-miracle = Miracle
emoklore-catastrophe = Catastrophe
emoklore-too-few = Failure ({ $need } needed)

emoklore-title-need = { $check } · { $chance } for { $need } or more successes
emoklore-level = +1 skill level
emoklore-level-gives = **A skill level makes it { $chance }** ({ $gain } points).
emoklore-level-gives-nothing = **One skill level doesn't raise this chance.**
emoklore-die-first = A die ({ $die }) beats +1 target ({ $target }).
emoklore-target-first = +1 target ({ $target }) beats a die ({ $die }).
emoklore-halves-even = A die ({ $die }) or +1 target ({ $target }) is a toss-up.
emoklore-neither-half = A die alone gains nothing, nor does +1 target.
emoklore-caption = Chart: chance by the successes needed.
emoklore-column-need = Successes needed
emoklore-grades = Chance (%) by the successes needed

mistake-emoklore-target-missing = Write the target after <=, as in 2DM<=7.
limit-emoklore-target = The target must be { $min } to { $max }.
limit-emoklore-need = The successes needed must be { $min } to { $max }.

step-emoklore-target = Target { $step }
command-emoklore = Emoklore
command-emoklore-odds = The chance of each result, and what a skill level buys
option-emoklore-odds-dice = How many d10 you roll: your skill level, and any bonus dice
option-emoklore-odds-target = A die succeeds on this or less
option-emoklore-odds-need = The successes that you need (default 1)
