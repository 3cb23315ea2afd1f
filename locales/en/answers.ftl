## Shared by every game

list-separator = {", "}
span = { $low }–{ $high }
span-endless = any number
span-all = every target
span-up-to = up to { $high }
span-from = { $low } and up
title-chance = { $check } · { $chance }
title-average = { $check } · average { $mean }
with-rerolls = Counting { $count ->
        [one] your reroll
       *[other] your { $count } rerolls
    }.
choice-add-dice = +{ $count } { $count ->
        [one] die
       *[other] dice
    }
choice-reroll = reroll
choice-with-chance = { $choice } makes it { $chance }
as-you-are = as you are
hint-best = **Best: { $choice }.** That makes it { $chance }.
hint-toss-up = **To raise it, these do about as well:** { $choices }. If you spend one, take the cheapest.
hint-certain = **It can't fail.** Spend nothing on it.
hint-nothing-helps = **None of these changes the chance here.**
hint-nothing-raises-average = No single step raises the average here.
out-of-reach-above = **Out of reach:** the best result is { $highest }. You need a further +{ $short } to have a chance.
summary-spread = Average { $mean } · standard deviation { $sd }
plot-caption = Chart: chance by target.
with-legend = { $caption } { $legend }
legend-entry = { $square }{"\u00A0"}{ $name }
with-mark = { $caption } · Dotted:{"\u00A0"}{ $axis }{"\u00A0"}{ $mark }
note-one-roll = These are the odds of each of the { $repeats } rolls.

column-target = Target
column-difficulty = Difficulty
column-chance = Chance
column-result = Result
column-exactly = Exactly
column-or-more = Or more
column-or-less = Or less
column-dice = Dice
column-rerolls = Rerolls
column-win = Win
column-draw = Draw
column-loss = Loss
column-any = At least one passes
column-all = All pass
column-roll = Roll
column-verdict = Verdict
column-name = Name
column-check = Check
column-mean = Average

## Ordinary dice

game-plain = Ordinary dice
example-plain = 2D6+3>=8
plain-out-of-reach = **Out of reach:** these dice only give { $range }.
plain-one-better = **With { $bonus } to the roll:** { $chance } ({ $gain } points).
plain-roll-changed = { $bonus } to the roll
plain-deviation = Standard deviation { $sd }
plain-summary = { $spread } · range { $range }

## Rolls

roll-title = { $check } → { $total } { $verdict }
roll-title-passes = { $check } ×{ $count } → { $passed } passed
roll-title-repeats = { $check } ×{ $count }
roll-chance = { $chance } chance each
roll-note-too-heavy = These dice are too many to work out their odds in time.
roll-rounds = { $count } rounds
roll-shortened = The dice are shortened to fit. Every total is shown.
luck-top = top { $share }
luck-bottom = bottom { $share }
verdict-success = Success
verdict-failure = Failure
verdict-fumble = Fumble
verdict-critical = Critical
verdict-critical-success = Success (critical)
remark-modifier = Modifier { $signed }

## Comparing

compare-name = { $letter } ({ $name })
compare-title-likeliest = { $name } is likeliest: { $chance }
compare-title-level = Each has the same chance: { $chance }
compare-title-toss-up = A toss-up ({ $letters }): each passes about { $chance }
compare-title-same = These are the same at every target
compare-title-always = { $name } is never behind
compare-title-average = { $name } has the highest { $average }: { $mean }
compare-title-close-averages = A toss-up ({ $letters }): the { $average } of each is about { $mean }
compare-entry = **{ $letter }** { $name } · average { $mean }
compare-entry-chance = **{ $letter }** { $name } · chance { $chance } · average { $mean }
compare-entry-risk = { $entry } · { $name } { $risk }
compare-safest = **{ $letters }** has the lowest { $name }.
compare-same-target = If they all had the same target:
compare-leads = Targets where **{ $letter }** is best: { $targets } (by up to { $points } points)
compare-leads-often = **{ $letter }** is best at { $count } of the targets { $span } (by up to { $points } points)
compare-of-result = average
compare-of-damage = average damage
compare-entry-damage = **{ $letter }** { $name } · average damage { $mean }
compare-table-damage = Chance (%) of this much damage or more
compare-note-damage = A miss counts as 0 damage. Armour is left out.
compare-note-some-attacks = Damage is compared only when every check has attack power.
compare-table = Chance (%) by target

## Palettes

palette-title = Checks: { $checks } · variables: { $variables }
palette-entry = { $name }: { $odds }
palette-skipped = **Lines that could not be read: { $count }**
palette-skipped-line = Line { $number }, { $line }: { $cause }
hint-likely-enough = **Likely enough as it is.** Spend nothing before the roll.
hint-out-of-reach = **Out of reach.** Even { $choice } makes it only { $chance }, so spend nothing.
hint-not-worth-it = **Roll as you are.** Nothing here gains enough for its cost.
hint-what-if = **If you can get it,** { $choice } makes it { $chance }.
hint-what-if-average = **If you can get it,** { $choice } makes the average { $mean }.
hint-gains-nothing = No gain here from { $choices }.
roll-headline = { $check } → { $result }
roll-worded-result = { $result }: { $verdict }
roll-introduced = { $name }: { $roll }
roll-with-chance = { $result } ({ $chance } chance)
