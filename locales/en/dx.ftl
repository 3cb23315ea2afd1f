game-dx = Double Cross
example-dx = 10DX8+4>=30
help-dx = **Double Cross**
    `/dx odds dice:10 crit:8 target:30`
    Lower the crit, add dice or reroll? Also titus, rescue, attack, backtrack and chart.

## Odds

choice-lower-crit = crit −1
dx-best-reroll = **Reroll if you can:** { $chance }. Otherwise { $other }: { $otherwise }.
dx-crit-worth = Crit −1 is worth { $count } more { $count ->
        [one] die
       *[other] dice
    } here.
dx-crit-worth-millions = A million more dice would not match crit −1 here.
dx-crit-at-floor = The crit can't go below 2.
dx-no-dice = **With no dice, the check fails.** It takes at least one die.
dx-out-of-reach = **Out of reach:** at crit 11 the best result is { $highest }. It takes a crit of 10 or less, or a further +{ $short }.
dx-encroachment = Encroachment { $rate }% adds { $bonus } to your { $dice } { $dice ->
        [one] die
       *[other] dice
    }.
dx-too-many-with-bonus = With encroachment's { $bonus } bonus dice, that is more than { $max } dice.
dx-summary = Average { $mean } · 50% line { $median }
dx-summary-rerolls = Average of one roll { $mean } · 50% line with rerolls { $median }
dx-plateau = Targets { $targets } all have this same chance.
dx-note-reroll = A reroll here is a fresh check after a failure, if something lets you make one.
dx-odds-caption = Chart: chance by target. ↻ is one more reroll.

## Sheets

dx-chart-title = Crit { $crit }: chance by target
dx-chart-table = The target passed 90%, 50% and 10% of the time, by dice
dx-chart-caption = Chart: chance by target. Each line is a number of dice: 1 to 10, 15, 20, 30, 40 and 50.
dx-grid-caption = Chart: chance (%) by dice and target.
dx-median-title = The 50% line, by dice and crit
dx-median-caption = Chart: the highest target passed half the time (log scale), by dice. @7 is crit 7.
column-crit = Crit { $crit }

## Titus

choice-keep-titus = keep for +1D10
titus-title = Titus: { $choice } · { $chance }
titus-title-wait = Keep the Titus for +1D10 · { $kept } ({ $choice } is barely better: { $chance })
titus-title-useless = Keep the Titus: it changes nothing here
titus-without = Without it, { $check } is { $chance }.
titus-out-of-reach = Even with +1D10 the best result is { $highest }.
titus-flips = The nearest targets with another best choice
titus-no-flip = No higher target up to { $last } changes the choice.
titus-unspent = A kept Titus is never spent { $unspent } of the time: the roll passes alone ({ $passes }), or is past saving.
titus-note = Assumes +1D10 is spent only when it could save the roll, and can't mend a fumble.

## Rescue

choice-add-d10 = +1D10
choice-fairy-hand = Fairy Hand
choice-fairy-and-d10 = Fairy Hand, then +1D10
choice-fairy-twice = Fairy Hand twice
rescue-title = Use { $choice } · { $chance }
rescue-title-passed = That already passes
rescue-title-hopeless = Nothing here can save it
rescue-rolled = You have { $total } and need { $target }: { $short } short, at crit { $crit }.
rescue-caption = Chart: chance by target. FH is Fairy Hand.
rescue-fumble = That total is a fumble, which neither +1D10 nor Fairy Hand mends.
rescue-too-low = Without the modifier of { $modifier }, the dice would show { $dice }, and no roll is that low. The total includes the modifier.
rescue-too-high = At crit 11 the dice show 10 at most, not { $dice }. Check the crit and the modifier.
rescue-ends-on-crit = Dice that total { $dice } end on a { $face }, which at crit { $crit } would have been rolled again. Check the crit and the modifier.
button-rescue = Can I save it?

## Attack

attack-title = { $hit } to hit · average damage { $mean }
attack-title-hp = { $hit } to hit · average damage { $mean } · { $kill } to drop { $hp } HP
attack-setup = { $check } against { $defender } · attack power { $power } · armour { $armor }
attack-fixed-dodge = a fixed dodge of { $value }
attack-rolled-dodge = a dodge of { $check }
attack-guarding = a guard of { $guard }
attack-undefended = no reaction
attack-dodge = dodge
attack-guard = guard
attack-defend = Defender: { $best ->
        [dodge] dodge
        [guard] guard
       *[either] dodging and guarding come to the same
    }
attack-defend-split = Defender: { $best ->
        [dodge] dodge to stay up, though guarding
       *[guard] guard to stay up, though dodging
    } takes less damage on average
attack-defend-table = Average damage taken
attack-defend-table-hp = Average damage taken · chance of staying up
attack-if-dodging = For the attacker, against the dodge: { $summary }
attack-best = **Best for the attacker: { $choice }.** That makes the average damage { $mean }.
attack-cannot-hit = **This attack can't hit.** It takes a crit of 10 or less, or a larger modifier.
attack-crit-worth-more = Even { $count } dice would not match crit −1 here.
attack-table = Chance of this much damage or more
attack-caption = Chart: chance of this much damage or more.
attack-guard-caption = Chart: chance of taking this much damage or more, dodging or guarding.
attack-note = A miss counts as 0 damage. The defender wins ties.
attack-not-dx = The attack must be a Double Cross check, such as 10DX8+4.
attack-target-and-dodge = Give the attack a target or give a dodge, not both.
attack-dodge-form = The dodge must be a Double Cross check without a target, such as 5DX+1, or a number.
column-damage = Damage

## Backtrack

backtrack-single = single
backtrack-single-extra = single + extra
backtrack-double = double
backtrack-double-extra = double + extra
backtrack-title-single = Roll single, with the extra roll if needed · risk of losing the character { $lost }
backtrack-title-double = Declare a double roll, with the extra roll if needed · risk of losing the character { $lost }
backtrack-title-safe = The character is sure to come back: roll single
backtrack-title-unlikely = The character will probably be lost: { $lost }, even doubled and with the extra roll
backtrack-title-no-lois = No Lois left · risk of losing the character { $lost }
backtrack-title-lost = The character can't come back, whatever you roll
backtrack-setup = Encroachment { $rate }% · Lois { $lois } · E-Lois { $e_lois }
backtrack-beyond-reach = Even the best roll only saves you from { $highest }% or lower.
backtrack-why-double = **Declare it before you roll.** On a single roll the risk is { $other }, even with the extra roll.
backtrack-why-double-experience = **Declare it before you roll:** it earns more experience on average. A single roll risks { $other } even with the extra roll.
backtrack-why-single = A single roll earns at least as much experience on average. Doubled, with the extra roll, the risk would be { $other }.
backtrack-take-extra = The advised roll leaves you at 100% or more { $lost } of the time. **Then you must take the extra roll**, for 0 experience.
backtrack-table = Chance of coming back · expected experience
backtrack-room = Encroachment you can still take, at 90% and 99% safety (minus: already over)
backtrack-caption = Chart: chance of coming back by encroachment. From the left: single, double, and double + extra, each named by its dice.
backtrack-note = Ending at 100% or more loses the character for good. Single is advised only when single + extra is 99% safe.
column-encroachment = Encroachment

## Mistakes and limits

mistake-crit-twice = The crit is given twice.
mistake-crit-or-modifier = This could belong to the crit or to the modifier. Write @(10-1), or put the whole modifier before the @.
limit-crit = The crit must be { $min } to { $max }.
limit-extra-dice = Extra dice must be { $min } to { $max }.
limit-encroachment = Encroachment must be { $min } to { $max }.
limit-total = The total must be { $min } to { $max }.
limit-power = Attack power must be { $min } to { $max }.
limit-armor = Armour must be { $min } to { $max }.
limit-guard = The guard value must be { $min } to { $max }.
limit-hp = HP must be { $min } to { $max }.
limit-lois = Lois must be { $min } to { $max }.
limit-e-lois = E-Lois must be { $min } to { $max }.

## Commands and buttons

step-crit = Crit { $step }
step-lois = Lois { $step }
step-rate = Encroach { $step }
command-dx = Double Cross
command-dx-odds = The chance, and whether to lower the crit, add dice or reroll
command-dx-chart = A reference chart for every size of pool
command-dx-titus = Spend a Titus on +10 dice or crit −1, or keep it for +1D10?
command-dx-rescue = Save a failed roll: +1D10 or Fairy Hand?
command-dx-attack = The chance to hit, the damage, and whether to dodge or guard
command-dx-backtrack = The chance of coming back, and whether to double the roll
option-crit = The crit value (default 10)
option-extra-dice = How many more dice to weigh against crit −1 (default 1)
option-encroachment = Your encroachment rate, to add its bonus dice
option-view = Chance by target (odds), or the 50% line by dice (median)
option-total = The achievement you rolled, modifier included
option-dx-rescue-modifier = The modifier that is already in the total (default 0)
option-dx-attack-check = The attack's check, such as 10DX8+4
option-dodge = The dodge: a check such as 5DX+1, or a number for a fixed dodge
option-power = Attack power (default 0)
option-armor = The defender's armour (default 0)
option-guard = The defender's guard value, to weigh guarding against dodging
option-hp = The defender's HP
option-dx-backtrack-encroachment = Your encroachment rate now
option-lois = How many Lois you have left
option-e-lois = How many E-Lois there were (default 0)
pick-odds = Chance by target
pick-median = The 50% line by dice
