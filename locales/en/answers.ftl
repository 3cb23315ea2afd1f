## Shared by every game

list-separator = {", "}
either = { $first } or { $second }
span = { $low }–{ $high }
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
hint-best = **Best: { $choice }.** That makes it { $chance }.
hint-certain = **It can't fail.** Spend nothing on it.
hint-nearly-certain = **All but certain already.** Nothing here is worth paying for.
hint-nothing-helps = **None of these changes the chance here.**
hint-gains-nothing = No gain here from { $choices }.
hint-best-average = **Best: { $choice }.** That makes the average { $mean }.
hint-nothing-raises-average = No single step raises the average here.
out-of-reach-above = **Out of reach:** the best result is { $highest }. It takes a further +{ $short } to have a chance.
summary-spread = Average { $mean } · standard deviation { $sd }
table-by-target = Chance by target
plot-caption = Chart: chance by target.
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
plain-one-better = **With { $bonus }:** { $chance } ({ $gain }).
plain-table = Result · exactly · that or more
plain-table-target = Number · exactly · chance as the target
plain-summary = { $spread } · range { $range }

## Rolls

roll-title = { $check } → { $total } { $verdict }
roll-title-passes = { $check } ×{ $count } → { $passed } passed
roll-title-repeats = { $check } ×{ $count }
roll-chance = The chance was { $chance }.
roll-chance-and-luck = The chance was { $chance }. This roll: **{ $luck }**.
roll-luck = This roll: **{ $luck }**.
roll-average = These dice average { $mean }.
roll-note-too-heavy = These dice are too many to work out their odds in time.
roll-rounds = { $count } rounds
roll-shortened = The dice are shortened to fit. Every total is shown.
luck-top = top { $share }
luck-bottom = bottom { $share }
luck-middling = about average
verdict-success = Success
verdict-failure = Failure
verdict-fumble = Fumble
verdict-critical = Critical
verdict-critical-success = Success (critical)
remark-modifier = Modifier { $signed }

## Comparing

compare-name = { $letter } ({ $name })
compare-title-likeliest = { $name } is likeliest: { $chance }
compare-title-level = All level at { $chance }
compare-title-same = These are the same at every target
compare-title-always = { $name } is never behind
compare-title-from = { $first } is better up to { $high }, { $last } from { $low } up
compare-title-between = { $first } is better up to { $high }, { $last } from { $low } up; in between, it depends
compare-title-depends = It depends on the target
compare-entry = **{ $letter }** { $name } · average { $mean }
compare-entry-chance = **{ $letter }** { $name } · { $chance } · average { $mean }
compare-same-target = If they all had the same target:
compare-leads = **{ $letters }** leads: { $targets }
compare-leads-last = Then **{ $letters }** leads: { $targets }
compare-leads-more = From { $low } there are { $count } more stretches. The last is **{ $letters }**'s: { $targets }.
compare-table = Chance (%) by target

## The GM

gm-title = Set the difficulty to { $target }: each member passes at least { $want }% of the time
gm-title-target = Difficulty { $target } · someone passes { $any } · all pass { $all }
gm-title-none = No difficulty lets each member pass { $want }% of the time
gm-suggested = **Hardest for { $want }%:** each member { $each } · at least one { $any } · all at once { $all }
gm-none = none
gm-no-real-chance = ⚠ **Under 5% at { $target }:** { $names }
gm-members-table = Each member's chance (%) by difficulty
gm-party-table = Difficulty · at least one passes · all pass
gm-note-targets = The difficulty takes the place of each check's own target.
gm-no-difficulty = I can't suggest a difficulty for { $check }: it must be a check where higher is better.
gm-too-heavy = The odds of **{ $name }** ({ $check }) would take this question past about 100 ms. Give that member fewer dice, or leave them out.
gm-mixed = The party mixes games: { $first } is { $first_game }, and { $second } is { $second_game }. Ask about one game at a time.

## Palettes

palette-title = Checks: { $checks } · variables: { $variables }
palette-entry = { $name }: { $odds }
palette-skipped = **Lines that could not be read: { $count }**
palette-skipped-line = Line { $number }, { $line }: { $cause }
