game-dx = Double Cross
example-dx = 10DX8+4>=30
help-dx = **Double Cross**
    `/dx odds dice:10 crit:8 target:30`
    The chance at each target, and what would raise it.
    `/dx choose check:8DX+4>=30 effects:C-3(7) 2% Concentrate, +3D+2 3% Flash`
    Which effects are worth their encroachment.
    Also /dx attack, /dx titus, /dx rescue, /dx backtrack and /dx chart.
    `/fight add enemies:Boss hp:90 init:10 attack:9DX7+4[power 12]`
    A fight, with cover, effects and a forecast.

## Odds

choice-lower-crit = crit −1
choice-lower-crit-by = crit −{ $count }
choice-add-modifier = modifier +{ $points }
dx-hint = { $verdict } { $rate }
dx-rate = That is worth +{ $dice } dice, or a modifier of +{ $points }.
dx-rate-dice = That is worth +{ $dice } dice.
dx-rate-modifier = A million more dice would not match it. A modifier of +{ $points } would.
dx-rate-nothing = Neither dice nor a modifier would match it.
dx-crit-worth-only = Here { $dice } more { $dice ->
        [one] die matches
       *[other] dice match
    } crit −1.
dx-crit-useless = Crit −1 gains nothing here.
dx-crit-at-floor = The crit can't go below 2.
dx-crit-at-own-floor = Only a Titus takes the crit below its floor of { $floor }.
dx-concentrate-floor = A crit under { $floor } takes a Titus or a rare effect.
dx-no-dice = **With no dice, the check fails.** You need at least one die.
dx-all-dominated = **Every die is turned to 1, so it always fumbles.** You need at least { $count } dice, or Fairy Hand.
dx-out-of-reach = **Out of reach:** at crit 11 the best result is { $highest }. You need a crit of 10 or less, or a further +{ $short }.
dx-encroachment = Counts the bonus dice of { $rate }% encroachment: +{ $bonus }
dx-with-table = { $counted } ({ $table })
dx-table-core = core rules' table
dx-table-ea = Effect Archive's table
dx-table-origin = none for an Original Renegade
dx-too-many-with-bonus = With encroachment's { $bonus } bonus dice, that is more than { $max } dice.
dx-summary = Average { $mean } · even odds up to target { $median }
dx-summary-median = Even odds up to target { $median }
dx-summary-rerolls = Average of one roll { $mean } · with rerolls, even odds up to target { $median }
dx-plateau = Targets { $targets } all have this same chance.
dx-note-reroll = Reroll: a fresh check after a failure, which the rules don't normally give.
dx-note-fairy-last = Assumes Fairy Hand comes after the dice are turned to 1.
dx-other-game = { $check } is not a Double Cross check. Give one such as 10DX8+4.
dx-no-risk = The character is still sure to come back.
dx-risk-stays = The risk of losing the character stays { $risk }.
dx-risk-rises = The risk of losing the character goes from { $before } to **{ $after }**.
dx-stakes-incomplete = To show the risk of losing the character, give encroachment with lois.

## Rolls

remark-dominion = Dice turned to 1: up to { $figure }
remark-fairy-hand = Fairy Hand ×{ $figure }
remark-claw = Low dice rolled again: { $figure }
remark-power = Attack power { $signed }
remark-rounded-up = one die becomes a 10, for { $figure }, and is rolled on
remark-corpse = Corpse: the highest die counts as { $figure }
remark-reduced = Taken off before the roll: { $figure }

## Sheets

dx-chart-title = Crit { $crit }: chance by dice and target
dx-chart-table = The highest target you pass 90%, 50% and 10% of the time, by number of dice
dx-grid-caption = Chart: chance (%). Rows are dice, columns are targets. 🟧 50% or more 🟦 under 50%
dx-median-title = The highest target with even odds, by dice and crit
dx-median-table = The target that you reach half of the time
dx-median-caption = Chart: that target (log scale) by number of dice.
column-crit = Crit { $crit }
button-grid = As a grid
button-curves = As curves

## Titus

choice-keep-titus = +{ $count }D10 afterwards
titus-title = Best use of { $count ->
        [one] the Titus
       *[other] { $count } Tituses
    }: { $choice } · chance { $chance }
titus-title-damage = Best use of { $count ->
        [one] the Titus
       *[other] { $count } Tituses
    }: { $choice } · average damage { $mean }
titus-title-wait = Roll first, and add +1D10 only if you need it · chance { $chance }, and { $unspent } that you keep the Titus
titus-title-useless = Keep the Titus: it changes nothing here
titus-without = Without a Titus, { $check } has a { $chance } chance.
titus-without-damage = Without a Titus, { $check } averages { $mean } damage.
titus-out-of-reach = No use of it brings the target within reach.
titus-toss-up = It's a toss-up with { $choice }.
titus-none = no Titus
titus-count = { $count } { $count ->
        [one] Titus
       *[other] Tituses
    }
titus-flips = The nearest targets where the best use changes
titus-no-flip = No higher target up to { $last } changes the choice.
titus-unspent = If you wait, the roll passes without the Titus { $passes } of the time. Counting failures too bad to save, you keep it { $unspent } of the time.
titus-note = Assumes +1D10 can't mend a fumble.
titus-note-mixed = Assumes the uses can be mixed, and +1D10 can't mend a fumble.
titus-note-damage = Before any dodge, guard or armour.
titus-needs-check = Give the check, such as check:10DX7+4>=40, or its number of dice.
titus-check-and-dice = Give either a check, or dice, crit and modifier, but not both.
titus-too-few-lois = You can't spend { $count }: your Lois and Tituses come to { $most }.
button-roll-with-titus = Spend it and roll
button-roll-keeping-titus = Keep it and roll

## Rescue

choice-wealth = wealth points
choice-add-d10 = Titus (+1D10)
choice-fairy-hand = Fairy Hand
choice-fairy-and-d10 = Fairy Hand, then Titus
choice-fairy-twice = Fairy Hand twice
rescue-title = Use { $choice } · chance { $chance }
    .brief = { $with_wealth } { $chance }
rescue-title-if-fairy = If you or an ally can, use { $choice } · chance { $chance }
    .brief = { $with_wealth } { $chance }
rescue-title-wealth = Spend { $points } wealth { $points ->
        [one] point
       *[other] points
    }, and it passes
    .brief = { $points } wealth passes it
rescue-title-passed = That already passes
rescue-title-hopeless = Out of reach: spend nothing on it
    .brief = spend nothing
rescue-rolled = You have { $total } and need { $target }: { $short } short, at crit { $crit }.
rescue-fumbled = A fumble against target { $target }, at crit { $crit }. Only Fairy Hand mends one.
rescue-fairy-used = Fairy Hand has been used on this check already.
rescue-wealth-is-enough = Keep Fairy Hand and your Titus. Wealth counts only for procurement and information.
rescue-wealth-counted = Your { $points } wealth { $points ->
        [one] point isn't
       *[other] points aren't
    } enough alone. These chances count spending them afterwards.
rescue-note-fumble = Assumes neither +1D10 nor wealth mends a fumble.
rescue-too-low = Without the modifier of { $modifier }, the dice would show { $dice }, and no roll is that low. The total includes the modifier.
rescue-too-high = At crit 11 the dice show 10 at most, not { $dice }. Check the crit and the modifier.
rescue-ends-on-crit = Dice that total { $dice } end on a { $face }, which at crit { $crit } would have been rolled again. Check the crit and the modifier.
button-rescue = Can I save it?

## Attack

attack-title = { $hit } to hit · average damage { $mean }
attack-title-hp = { $hit } to hit · average damage { $mean } · { $kill } to take out a target with { $hp } HP
attack-setup = { $attacker } against { $defender }
attack-rolled = A rolled { $total }{ $tags }
attack-target = target { $target }
attack-fixed-dodge = fixed dodge { $value }
attack-rolled-dodge = dodge { $check }
attack-guarding = guard { $guard }
attack-armor = armour { $armor }
attack-reduction = reduction { $amount }
attack-undefended = no reaction
attack-dodge = dodge
attack-guard = guard
attack-either = either
attack-power-missing = ⚠ **No attack power is counted.** Give it with the power option.
attack-defend = Best defence: { $best }
attack-defend-toss-up = A toss-up: dodging and guarding come to about the same
attack-defend-split = Best defence: { $best }, to stay up (you take less on average if you { $other })
attack-dodge-chance = The dodge succeeds { $chance } of the time.
attack-taken = Average damage taken { $mean }
attack-taken-dodging = { $dodges } to dodge · { $taken }
attack-taken-hp = { $taken } · { $stays } to stay up
attack-if-dodging = For the attacker, if the defender chooses to dodge: { $summary }
attack-best = **Best for the attacker: { $choice }.** That makes the average damage { $mean }.
attack-crit-makes = **Crit −1 makes the average damage { $mean }.**
attack-one-more-die = **One more die makes the average damage { $mean }.**
attack-cannot-hit = **This attack can't hit.** You need a crit of 10 or less, or a larger modifier.
attack-crit-worth-more = Even { $count } more dice would not match it.
attack-caption = Chart: chance of this much damage or more.
attack-guard-caption = Chart: chance of taking this much damage or more.
attack-note = A miss counts as 0 damage. The defender wins ties.
attack-target-and-dodge = Give the attack a target or give a dodge, not both.
attack-dodge-form = The dodge must be a Double Cross check without a target, such as 5DX+1, or a number.
attack-reduce-form = Write the reduction as a number and d10s, such as 3+2D.
attack-already-rolled = That attack has been rolled, so fairy and dominion can't change its dice. Give its final total.
column-damage = Damage
button-attack-odds = Damage odds
button-roll-attack = Roll the attack
button-roll-dodge = Roll the dodge

## Backtrack

backtrack-single = single
backtrack-single-extra = single + extra
backtrack-double = double
backtrack-double-extra = double + extra
backtrack-title-single = Roll single · risk of losing the character { $lost }, extra roll included
backtrack-title-double = Declare a double roll · risk of losing the character { $lost }, extra roll included
backtrack-title-safe = The character is sure to come back: roll single
backtrack-title-unlikely = Declare a double roll. Even with the extra roll, the risk of losing the character is { $lost }
backtrack-title-no-lois = No Lois left · risk of losing the character { $lost }
backtrack-title-lost = The character can't come back, whatever you roll
backtrack-setup = { $parts }
backtrack-encroachment = Encroachment { $rate }%
backtrack-lois = Lois { $count }
backtrack-e-lois = E-Lois { $count }
backtrack-reduced = { $points } off first
backtrack-ceiling = With a double and the extra roll, **safe up to { $safe }% encroachment** (a 99% chance to return).
backtrack-beyond-reach = Even the best roll only saves you from { $highest }% encroachment or lower.
backtrack-e-lois-first = **Roll the { $count } E-Lois { $count ->
        [one] die
       *[other] dice
    } first.** Choose whether to double after that: ask again with what is left.
backtrack-throw-again = If the first roll leaves { $rate }% encroachment or more, throw it again.
backtrack-why-double = **Declare the double roll before you roll.** On a single roll the risk is { $other }, even with the extra roll.
backtrack-why-double-experience = **Declare the double roll before you roll:** a single earns little more experience, if any, and risks { $other } even with the extra roll.
backtrack-why-single = Doubling earns no more experience on average. With the extra roll, its risk would be { $other }.
backtrack-take-extra = The first roll falls short { $lost } of the time. **If it does, take the extra roll** (no experience for final encroachment).
backtrack-room = How much more encroachment you can take and stay 90% or 99% safe (negative: already too high)
backtrack-caption = Chart: chance to return, by encroachment.
backtrack-note = Ending at { $rate }% or more loses the character for good. Single is advised only when single + extra is 99% safe and earns clearly more.
backtrack-needs-numbers = Give your encroachment and your Lois, as in encroachment:132 lois:4, or use a character.
column-encroachment = Encroachment

## Choosing effects

choose-title = Use { $set }: { $score } for { $cost }
choose-title-risky = At your own risk, use { $set }: { $score } for { $cost }
choose-title-buy = Buy { $set } next: { $score } for { $cost }
choose-title-nothing = Spend nothing: { $score }
choose-and = { $first } + { $second }
choose-all = all { $count } effects
choose-all-but = everything but { $names }
choose-nothing = nothing
choose-chance = chance { $chance }
choose-damage = average damage { $mean }
choose-gain-chance = { $gain } points of chance
choose-gain-damage = { $gain } average damage
choose-cost-encroachment = +{ $cost }% encroachment
choose-cost-experience = { $cost } experience
choose-cheapest = The cheapest way to a chance of { $want }%.
choose-cheapest-is = The cheapest way to a chance of { $want }% is { $set }: { $score } for { $cost }.
choose-reached-already = You have a chance of { $want }% already.
choose-out-of-reach = At best: { $score }, short of the { $want }% aimed for.
choose-no-gain = Nothing dearer deals more damage.
choose-all-pays = Nothing deals more damage.
choose-stops-paying = Up to here each 1% buys { $before } damage, and past it { $after } at most.
choose-pays-up-to = Buying pays as far as { $set }: { $score } for { $cost }.
choose-best-buy = It gives { $gain }, the most for its price.
choose-buys = { $cost } buys { $gain }.
choose-buys-over = Over { $other }, { $cost } buys { $gain }.
choose-buys-and-risks = { $buys } { $risk }
choose-safe-is = ⚠ **To stay within 1%,** use { $set }: { $score }.
choose-safe-is-nothing = ⚠ **To stay within 1%,** spend nothing.
choose-none-safe = ⚠ **Every choice risks the character.**
choose-row = **{ $cost }** { $set }: { $score }
choose-row-risk = **{ $cost }** { $set }: { $score }, risk { $lost }
choose-rows-left-out = Further from the advice there are { $count } more.
choose-outdone = No better than one that costs no more: { $names }
choose-note-target = Against target { $target }.
choose-note-defender = Defender: { $defences }
choose-caption = Chart: best chance by cost.
choose-example = C-3(7) 2% Concentrate, +3D+2 3% Flash, [power 6] 2% Beast
choose-needs-effects = Give a check and the effects that you could add, as in check:8DX+4>=30 effects:C-3(7) 2% Concentrate, +3D+2 3% Flash. With a character who has combos, give neither.
choose-mixed-costs = Some costs are encroachment (%) and some are experience (pt). Ask about one kind at a time.
choose-target-and-defence = A target asks about the chance, and a dodge or armour about damage. Give one or the other.
choose-too-heavy = Weighing all those sets would take more than about 100 ms. Give fewer effects, or put those that you always use into the check.
column-more-encroachment = Added encroachment
column-cost = Cost
column-experience = Experience
column-mean-damage = Average damage
column-lost = Risk of losing the character
button-roll-chosen = Roll it

## Boss

boss-title = Give the boss { $hp } HP: { $chance } of the time it is down by round { $rounds }
boss-title-hp = A boss with { $hp } HP is down { $chance } of the time by round { $rounds }
boss-title-none = Even with 1 HP, the chance that the boss is down by round { $rounds } is under { $want }%
boss-suggested = **To make that { $want }%, give it { $hp } HP.**
boss-too-tough = **The party too rarely hurts it.** Lower its dodge or its armour.
boss-setup = Boss: { $defences }
boss-mean-damage = The party's average damage in round 1 is { $mean }.
boss-members-table = In round 1, on average
boss-guards = The boss takes less by guarding than by dodging against: { $names }
boss-later-rounds = Each character makes their hardest attack, at first { $attacks }. Later rounds count the bonus dice and combos that their encroachment brings.
boss-falls = **Chance that its attack drops each:** { $risks }
boss-member-falls = { $name } { $chance }
boss-falls-table = Chance (%) of falling to one attack. "Best" chooses once its total is known.
boss-attack-alone = **Its attack** averages { $mean } damage, and deals { $hp } or more { $chance } of the time. Give defences for each member's risk.
boss-caption = Chart: chance it is down, by HP.
boss-round = round { $round }
boss-note = Exact, since nobody hits back: everyone attacks once a round, and nobody falls.
boss-note-no-power = No attack power was given, as in [power 12], for: { $names }
boss-note-no-defence = No HP is known for: { $names }
boss-note-targets = The boss's dodge takes the place of each check's own target.
boss-attack-form = Give the boss's attack without a target, such as 12DX7+4[power 20].
boss-defences-example = HP30 4DX+1 guard 3 armour 5, HP26 2DX
boss-defences-need-attack = The party's defences matter only against the boss's attack. Give that too.
boss-defences-count = There are { $given } defences for { $members } members. Give one for each, in the party's order, or one for all.
boss-member-attack = { $name } { $check }
boss-member-has-no-attack = **{ $name }** has no Double Cross attack: no check with attack power, and no Melee or Ranged skill. Take them out of the party, or type the party.
combo-unread = I can't read **{ $name }**: { $cause }
boss-too-heavy = That fight would take more than about 100 ms to work out. Use fewer members or rounds, less HP, or higher crits.
column-hp = HP

## Mistakes and limits

mistake-crit-twice = The crit is given twice.
mistake-crit-or-modifier = This could belong to the crit or to the modifier. Write @(10-1), or put the whole modifier before the @.
mistake-tag-unknown = I don't know this tag. There are [power 15+2D], [fairy], [dominion 3] and [claw 2]. Leave a space before a comment.
mistake-tag-open = The tag should end here, with ].
mistake-tag-misplaced = A tag goes before the target, as in 12DX7[power 15]>=40.
mistake-only-d10 = Only d10s can be added here, as in 15+2D.
mistake-effect-empty = An effect needs what it changes here: +3D, C-1, +4 or a tag such as [power 6].
mistake-cost-missing = The effect's cost goes here, after a space: 2% for encroachment, or 5pt for experience.
mistake-effect-stray = This looks like another effect. Put a comma between effects, and all that one changes before its cost.
mistake-defence-form = A defence is HP, with any of a dodge check, a guard value and armour, each once.
limit-cost = A cost must be { $min } to { $max }.
limit-effects = Give { $min } to { $max } effects, separated by commas.
limit-combos = I can weigh { $max } combos at most. Give a check and effects instead.
limit-rounds = Rounds must be { $min } to { $max }.
limit-crit = The crit must be { $min } to { $max }.
limit-crit-floor = The crit's floor must be { $min } to { $max }.
limit-crit-change = The crit can change by { $max } at most.
limit-extra-dice = Extra dice must be { $min } to { $max }.
limit-encroachment = Encroachment must be { $min } to { $max }.
limit-total = The total must be { $min } to { $max }.
limit-power = Attack power must be { $min } to { $max }.
limit-power-dice = Attack power can have { $min } to { $max } dice.
limit-fairy = Fairy Hand can be used { $min } to { $max } times.
limit-dominion = The dice turned to 1 must be { $min } to { $max }.
limit-claw = The damage dice rolled again must be { $min } to { $max }.
limit-armor = Armour must be { $min } to { $max }.
limit-guard = The guard value must be { $min } to { $max }.
limit-reduction = The reduction must be { $min } to { $max }.
limit-reduction-dice = The reduction can have { $min } to { $max } dice.
limit-hp = HP must be { $min } to { $max }.
limit-lois = Lois must be { $min } to { $max }.
limit-e-lois = E-Lois must be { $min } to { $max }.
limit-reduce = What comes off first must be { $min } to { $max }.
limit-titus-count = You can spend { $min } to { $max } Tituses.
limit-tituses = The Tituses you hold must be { $min } to { $max }.
limit-wealth = Wealth must be { $min } to { $max }.

## Commands and buttons

step-crit = Crit { $step }
step-fairy = Fairy Hand { $step }
step-dominion = Dominion { $step }
step-tituses = Tituses used { $step }
step-dodge = Dodge { $step }
step-guard = Guard { $step }
# The step is +1 or −1, and HP moves by ten.
step-hp = HP { $step }0
step-armor = Armour { $step }
step-rounds = Round { $step }
step-lois = Lois { $step }
step-rate = Encroach { $step }
command-dx = Double Cross
command-dx-odds = The chance at each target, and what would raise it
command-dx-chart = A reference chart for every size of pool
command-dx-titus = Spend Tituses on +10 dice or crit −1, or keep them for +1D10?
command-dx-rescue = Save a failed roll: wealth, Fairy Hand, or a Titus (+1D10)?
command-dx-attack = The chance to hit, the damage, and whether to dodge or guard
command-dx-backtrack = The chance of coming back, and whether to double the roll
command-dx-choose = Which effects, or which of your combos, are worth their cost
command-gm-boss = Double Cross: will the party win and come home, and the HP to give the boss
option-crit = The crit value (default 10)
option-extra-dice = How many more dice, or points of modifier, to weigh against crit −1 (default 1)
option-encroachment = Your encroachment now. It adds its bonus dice, and with lois shows the risk to the character
option-dx-odds-encroachment = Your encroachment rate, to add its bonus dice
option-bonus-table = The table of encroachment's bonus dice (default: core rules)
option-crit-floor = The lowest that your effects take the crit (default: 7, as Concentrate does)
option-fairy = Uses of Fairy Hand (default 0)
option-dominion = Dice that the opponent can turn to 1 (default 0)
option-claw = Low damage dice that are rolled again (default 0)
option-view = A grid, curves for a few pools, or the even-odds target by dice
option-total = The achievement you rolled, modifier included (0 for a fumble)
option-dx-rescue-modifier = The modifier that is already in the total (default 0)
option-wealth = Your wealth points, on a procurement or information check
option-dx-titus-check = The check, such as 10DX7+4>=40, in place of dice, crit and modifier
option-dx-titus-target = The target to reach. Without one, the advice is about damage
option-dx-titus-count = How many Tituses to spend on this check (default 1)
option-tituses = Tituses you hold already, which cost no Lois (default 0)
option-dx-attack-check = The attack's check, such as 10DX8+4, or the total that it has rolled
option-dodge = The dodge: a check such as 5DX+1, or a number for a fixed dodge
option-power = Attack power (default 0)
option-power-dice = The d10s in the attack power (default 0)
option-armor = The defender's armour (default 0)
option-guard = The defender's guard value, to weigh guarding against dodging
option-hp = The defender's HP
option-dx-attack-reduce = Damage reduction, such as 3+2D
option-dx-backtrack-encroachment = Your encroachment rate now (default: your character's)
option-lois = Lois left, not counting Tituses or a D-Lois
option-e-lois = E-Lois dice that are still to be rolled (default 0)
option-d-lois = A D-Lois that changes the backtrack
option-dx-backtrack-reduce = Encroachment that comes off first: 10 for each Memory (default 0)
option-dx-choose-check = The check before any effect, such as 8DX+4>=30
option-effects = Up to 12, each with cost and name: C-3(7) 2% Concentrate, +3D+2 3% Flash
option-dx-choose-target = The target to reach. Without one, the advice is about damage
option-dx-choose-want = The chance you want, in percent (default 80)
option-gm-boss-party = Stat blocks, or each attack and name. The default is the channel's party
option-gm-boss-hp = The boss's HP (default: the one that I suggest)
option-gm-boss-armor = The boss's armour (default 0)
option-gm-boss-guard = The boss's guard value
option-gm-boss-rounds = The round by which it should be down (default 2)
option-gm-boss-want = How often it should be down by then, in percent (default 70)
option-gm-boss-attack = The boss's own attack, such as 12DX7+4[power 20]
option-defences = Each member's, such as HP30 4DX+1 guard 3 armour 5 (default: their characters')
option-gm-boss-private = Show the answer to you alone (default: yes)
pick-odds = Chance by target, as a grid
pick-curves = Chance by target, as curves
pick-median = The even-odds target by dice
pick-core = Core rules
pick-ea = Effect Archive
pick-origin = Original Renegade (no bonus dice)
pick-persona = Battle Persona or Living Legend (−1 die)
pick-survivor = Survivor or World's Guardian (+3 dice)
pick-comrade = Comrade (+2 dice)
pick-comrade-enhanced = Comrade, enhanced (+4 dice)
pick-undying = Undying or Nightmare (back at 119%)
pick-corpse = Corpse (the highest die becomes 1)
pick-stable = Stable (may throw again once)
dx-effect-makes = **Take { $choice } from an effect: that makes it { $gives }.**
dx-effect-makes-average = **Take { $choice } from an effect: average { $gives }.**
dx-spend-makes = **With { $choice }: { $chance }.**
dx-crit-of-combo = This combo's crit goes lower only by a Titus or an ally.
attack-crit-would-make = Crit −1, by a Titus or the like, makes it { $mean }.
choice-titus = a Titus ({ $choice })
choice-combo = { $name } instead
button-roll-combo = Roll { $name }
button-titus-odds = Use a Titus
dx-table = Chance (%)
dx-caption = Chart: chance by target.
dx-column-target = Target
dx-column-now = now
dx-column-reroll = reroll
step-dx-target = Target { $step }
dx-own-bonus = Counts your bonus dice: +{ $dice }
dx-own-bonus-left-out = Your bonus dice (+{ $dice }) were not added to the typed check.
dx-cost = It costs { $parts }.
dx-cost-nothing = It costs nothing.
dx-cost-backtrack = It costs { $parts }, and so as many backtrack dice.
dx-cost-and-risk = It costs { $parts }. { $risk }
dx-cost-held = { $count } Titus in hand
dx-cost-lois = { $count } Lois
titus-title-needless = Keep the Titus: the chance is { $chance } without it
titus-title-too-little = Keep the Titus: at best it makes the chance { $chance }
titus-title-risky = Keep your Lois: spending { $count } puts the character at real risk
titus-if-you-must = If you must: { $best }
rescue-title-if-ally = Ask an ally for Fairy Hand · chance { $chance }
    .brief = an ally's Fairy Hand { $chance }
rescue-title-let-it-stand = Let the failure stand: saving it costs too much
    .brief = spend nothing
rescue-out-of-reach = Out of reach, even with a Titus or Fairy Hand.
    .brief = {""}
rescue-price = **{ $choice }:** { $cost }
rescue-fairy-presser-pays = Whoever has it presses the button, and pays its encroachment.
backtrack-title-safe-double = The character is sure to come back: roll double, for more experience
backtrack-decline-e-lois = **Decline the E-Lois dice.** They lower the average experience from { $without } to { $with }.
    .brief = **Decline the E-Lois dice**, for more experience
titus-if-it-is-spent = **If you spend it:** { $cost }
help-gm-dx = **A Double Cross boss**
    `/gm boss party:10DX7+4[power 12] Aoi, 8DX8+6[power 18] Ren`
    The HP to give it. With characters and enemies, also the chance of winning and of coming home.
help-start-dx = **Double Cross:** lower the crit, add dice, or reroll?
    `/dx odds dice:10 crit:8 target:30`
choice-and-wealth = { $choice } and wealth
