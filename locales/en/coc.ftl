game-coc7 = Call of Cthulhu 7th
game-coc6 = Call of Cthulhu 6th
example-coc7 = CC<=50
example-coc6 = CCB<=50
help-coc7 = **Call of Cthulhu, 7th edition**
    `/coc odds skill:50`
    The chance of each level, and what a bonus die adds.
    `/coc odds skill:50 roll:62 luck:55`
    You failed: push, or spend Luck?
    `/coc sanity losses:0/1D3, 1/1D6 san:60`
    The risk of insanity over a scenario.
    `/coc fight fighting:60 dodge:40 against:50`
    Dodge, or fight back?
    `/roll check:CC<=60 1/1D6`
    Rolls a SAN check with its loss.
    `/fight add enemies:Ghoul HP13 DEX65 Fighting:CC<=40 damage:1D6`
    A fight, with Dodge and Fight back.
help-coc6 = **Call of Cthulhu, 6th edition**
    `/coc odds skill:50 edition:6`
    The chance of each result.
    `/coc sanity losses:0/1D3, 1/1D6 san:60 edition:6`
    The risk of insanity over a scenario.
    `/roll check:CCB<=60 1/1D6`
    Rolls a SAN check with its loss.
    `/roll check:RESB(12-10)`
    Rolls on the resistance table.
    `/fight add enemies:Ghoul HP13 DEX13 Claw:CCB<=40 damage:1D6`
    A fight, in the order of DEX.

## Rolls

coc-regular = Regular success
    .brief = Success
coc-hard = Hard success
    .brief = Hard
coc-extreme = Extreme success
    .brief = Extreme
coc-special = Special
coc-critical-and-special = Critical, special
coc-malfunction = Malfunction
coc-fumble-and-malfunction = Fumble and jam
coc-partial = Partial success
coc-automatic-success = Automatic success
coc-automatic-failure = Automatic failure
coc-against-skill = Skill { $skill }: { $level }
coc-push-failed = The push has failed, and the Keeper decides what goes wrong. Luck can't change it.
    .brief = the Keeper decides what goes wrong
coc-shock-sixth = ⚠ **5 or more at once: make an Idea roll.** Passing it means temporary insanity.
    .brief = **to the Idea roll**
coc-shock-seventh = ⚠ **5 or more at once: make an Idea roll, on INT.** Passing it means temporary insanity.
    .brief = **to the Idea roll**
remark-sanity-lost = **SAN lost: { $figure }**
remark-needed = Needed: { $figure } or less
coc-note-sixth = Read as Call of Cthulhu, 6th edition.
coc-note-seventh = Read as Call of Cthulhu, 7th edition.

## coc odds

coc-another-bonus-die = +1 bonus die
coc-fewer-penalty-dice = −1 penalty die
coc-special-or-better = Special or better
coc-bonus-die-gives = **With { $choice }: { $chance }** ({ $gain } points).
coc-push-gives = If you may push a failure: { $push } in all.
coc-push-or-luck-gives = If you push a failure: { $push } in all. If you spend up to { $luck } Luck instead: { $paying }.
coc-too-low = only { $level }
coc-caption = Chart: chance by skill.
coc-column-skill = Skill
coc-column-rolls = Rolls
coc-no-roll = **{ $verdict }:** the two sides are 10 or more apart, so no die is rolled.
coc-title-luck = Rolled { $roll }: spend { $price } Luck, and it passes
    .brief = { $price } Luck passes it
coc-title-push = Rolled { $roll }: push it, for a { $chance } chance
    .brief = push { $chance }
coc-title-toss-up = Rolled { $roll }: a toss-up between { $price } Luck and a push at { $chance }
    .brief = { $price } Luck, or push { $chance }
coc-push-costs = **A push** costs nothing, but fails { $risk } of the time, with worse to follow.
coc-luck-costs = **Luck** makes it certain, if you have { $price } to spend.
coc-luck-leaves = **Luck** makes it certain, and takes yours from { $luck } to { $left }.
coc-luck-too-little = **Luck** won't do: it would take { $price }, and you have { $luck }.
coc-luck-no-critical = **Luck** can't buy a critical.
coc-fumble-stands = A fumble can't be pushed, or changed with Luck.
coc-failure-stands = The 6th edition has no pushing, and no spending of Luck.
coc-note-weighing = Luck is advised when it costs fewer points than the push's chance of failing, and at most 40. Points from your last 30 count twice. A push under 40% isn't advised.
coc-note-push = Use one or the other, and neither on a SAN check. Combat rolls can't be pushed.
coc-sixth-only = The 1% rule belongs to the 6th edition. Set the edition to 6, or leave the rule out.
coc-seventh-only = Bonus dice and difficulty levels belong to the 7th edition. In the 6th, change the skill instead.

## coc sanity

coc-sanity-title = From SAN { $san }: lose { $mean } on average · indefinite insanity { $indefinite }
coc-sanity-likely = Over { $count ->
        [one] this check
       *[other] these { $count } checks
    }, **at least nine times in ten you lose { $most } or less.** Losing { $from } is indefinite insanity.
coc-row-shock = lose 5 or more at once
coc-row-temporary = temporary insanity
coc-row-zero = SAN falls to 0
coc-sanity-give-idea = Give your Idea (INT) to see the risk of temporary insanity.
coc-sanity-stages = After each check: the average lost so far, and the risk of indefinite insanity
coc-sanity-caption = Chart: the chance of losing at least this much SAN.
coc-column-lost = SAN lost
coc-note-sanity = Assumes one day (or hour) for all the checks, a fifth of SAN unrounded, and no effect of madness on later rolls.
coc-san-missing = Give the investigator's present SAN in the `san` option, or use a character who has one.

## coc fight

coc-dodge = Dodge
coc-fight-back = Fight back
coc-fight-title-dodge = Dodging is safer: you are hit { $hit } of the time
coc-fight-title-back = Fight back: you are hit { $hit } of the time
coc-fight-title-toss-up = A toss-up: hit { $dodging } of the time dodging, { $fighting } fighting back
coc-fight-trade = **Fighting back,** you are hit { $hit } of the time ({ $gain } points), but you hit the attacker { $strike } of the time.
coc-fight-no-trade = **You also hit the attacker { $strike } of the time.** Dodging is no safer: you would be hit { $dodging } of the time.
coc-fight-only-strikes = **Only fighting back can hurt the attacker,** and it does { $strike } of the time.
coc-fight-skills = Your Fighting { $fighting } and Dodge { $dodge }, against an attack at { $against }.
coc-fight-caption = Chart: the chance of being hit, by the attacker's skill.
coc-column-attacker = Attacker's skill
coc-note-fight = At equal levels a dodge wins, and fighting back loses.

## Investigators

coc-permanent = ⚠ **SAN has reached 0: permanent insanity.**
    .brief = ⚠ **permanent insanity**
coc-indefinite = ⚠ **A fifth of the sheet's SAN ({ $start }) is gone.** If that took one day or less (6th edition: one hour), it is indefinite insanity.
    .brief = ⚠ **may be indefinite insanity** (a fifth gone)
coc-brink = At SAN { $line }, a fifth of the sheet's { $start } is gone: indefinite insanity, if within a day (6th edition: an hour).
coc-how-to-check-sanity = For a SAN check, give /roll its loss, such as `1/1D6`.
coc-add-the-loss = No SAN was taken. Take any loss with a line such as `:SAN-1`, or next time give just the loss, such as `1/1D6`.
    .brief = no SAN taken
coc-other-san = { $name }'s SAN is { $san }, which this wasn't rolled against, so it is unchanged.
mistake-coc-lacks-san = Your character has no SAN yet. Give /roll `:SAN=60` to set it.
coc-button-idea = Idea roll
coc-button-lose-san = Lose { $lost } SAN
coc-button-spend-luck = Spend { $price } Luck

## gm difficulty

coc-grade-unmodified = the plain skill
coc-grade-modified = skill { $modifier }
coc-grades-sixth = Chance (%) with each change to the skill
coc-grades-seventh = Chance (%) at Regular, Hard and Extreme

## Refusals

mistake-coc-skill-missing = Write the skill after <=, as in CC<=50.
mistake-coc-two-skills = A combined roll takes two skills in brackets, as in CBR(50,20).
mistake-coc-loss = Write a SAN loss as the loss on a pass, a slash, and the loss on a failure, as in 1/1D6. Put commas between several, and no digits in their names.
mistake-coc-loss-alone = That is a SAN loss. Put the check before it, as in CC<=60 1/1D6, or import your investigator with /character import and give it to /roll.
mistake-coc-loss-sides = In a SAN loss, write each die with its sides, as in 1/1D6.
mistake-coc-sanity-modified = A SAN check takes no bonus dice, difficulty, push or malfunction number. Write it as CC<=60 1/1D6.
mistake-coc-automatic-fire = Automatic fire (FAR) isn't supported. Roll each volley by itself, with its penalty dice, as in CC(-1)<=50.
limit-coc-skill = A skill must be { $min } to { $max }.
limit-coc-bonus = Bonus dice must be { $min } to { $max }; penalty dice are negative. The skill goes after <=, as in CC<=50.
limit-coc-roll = The roll must be { $min } to { $max }.
limit-coc-malfunction = A malfunction number must be { $min } to { $max }.
limit-coc-san = SAN must be { $min } to { $max }.
limit-coc-luck = Luck must be { $min } to { $max }.
limit-coc-resistance = The difference between the two sides must be { $min } to { $max }.
limit-coc-edition = The edition must be { $min } or { $max }.
limit-coc-losses = Give { $min } to { $max } SAN checks.
limit-coc-losses-length = The list of SAN losses can be { $max } characters at most.
limit-coc6-grade = In the 6th edition, the difficulty is what is added to the skill, from { $min } to { $max }.
limit-coc7-grade = In the 7th edition, the difficulty is { $min } (Regular), 2 (Hard) or { $max } (Extreme).

## Buttons and commands

coc-button-push = Push
coc-button-push-or-luck = Push or Luck?
step-coc-bonus = Bonus { $step }
# These step by ten: the 0 makes +10 of +1.
step-coc-skill = Skill { $step }0
step-coc-san = SAN { $step }0
step-coc-against = Foe { $step }0
pick-regular = Regular
pick-hard = Hard
pick-extreme = Extreme
pick-critical = Critical
command-coc = Call of Cthulhu, 6th and 7th editions
command-coc-odds = The chance of each level of success, and whether to push a failure or spend Luck
command-coc-sanity = The likely SAN loss over a scenario's checks, and the risk of insanity
command-coc-fight = Whether to dodge an attack or fight back (7th edition)
option-coc-odds-skill = The skill or characteristic, in percent
option-coc-odds-bonus = Bonus dice, or penalty dice as a negative number (default 0)
option-coc-odds-difficulty = The level of success that is needed (default Regular)
option-coc-odds-luck = The Luck that you have now (default: your character's)
option-coc-odds-roll = A d100 that you have already rolled
option-coc-odds-one-percent = 6th edition: only 1 is a critical and 100 a fumble (CC in place of CCB)
option-edition = The edition, 6 or 7 (default: the channel's, or 7)
option-coc-sanity-losses = Each check's loss, in order, as in 0/1D3, 1/1D6
option-coc-sanity-san = The SAN that you have now (default: your character's)
option-coc-sanity-idea = Your Idea (INT) in percent, for the risk of temporary insanity
option-coc-fight-fighting = Your Fighting skill
option-coc-fight-dodge = Your Dodge skill
option-coc-fight-against = The attacker's skill
mistake-coc-loss-needs-san = Only a roll of SAN takes a loss. Type the loss alone, as in 1/1D6.
coc-shock-roll = **Half their HP at once: a shock roll (CON × 5)**, or they pass out.
    .brief = **shock roll**
coc-unconscious-sixth = **At 2 HP or less, they are unconscious.**
    .brief = **unconscious**
coc-hp-gone-sixth = **No HP is left.** The Keeper decides whether first aid comes in time.
    .brief = **no HP left**
coc-major-wound = **A major wound.** They fall, and pass out unless they make a CON roll.
    .brief = **major wound**
coc-dying = **0 HP with a major wound: they are dying.**
    .brief = **dying**
coc-unconscious-seventh = **0 HP: unconscious**, or dying if they have a major wound.
    .brief = **unconscious**, or dying if badly wounded
coc-button-con = CON roll
coc-button-new-day = New day
coc-button-luck = Spend Luck?
coc-madness-comes = **They understand what they saw: temporary insanity.**
    .brief = **temporary insanity**
coc-no-madness = **No temporary insanity.**
    .brief = no temporary insanity
coc-title-accept = Rolled { $roll } · accept the failure
    .brief = let it stand
coc-no-push-in-combat = A roll in combat can't be pushed.
coc-called-push = { $check }, pushed
coc-called-resistance = Resistance at { $lead }
coc-growth-passed = { $skill } grows: { $roll } is over { $needed }
coc-growth-failed = { $skill } doesn't grow: { $roll } isn't over { $needed }
coc-both-and-either = both pass { $both }, at least one { $either }
coc-title-chances = { $check }: { $chances }
mistake-coc-loss-or-division = Is that a SAN loss, or a division? For a SAN check, put the check first, as in CC<=60 1/1D6, or import your investigator. To divide, write 1/(1D6).
coc-growth-of = Growth of { $skill }, over { $needed }
coc-grows = { $roll } It grows
coc-does-not-grow = { $roll } No growth
coc-skill-lacking = { $skill } isn't on the sheet
coc-form-skill = Its value, or else its base value
coc-skill-needs-number = A skill's value is a number, such as 25.
