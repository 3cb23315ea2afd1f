## Shared by the declared games

game-title = { $title }
game-unknown = There is no game called { $name }. Pick one from the suggestions, or type its BCDice id, such as SwordWorld2.5.
mistake-which-game = That could be a check of { $games }, which isn't played here. Name it with the game option, or once for all with /settings channel.
mistake-unsupported = { $word } isn't supported. Roll ordinary dice for it, and look the result up in the book.
mistake-written-twice = That is given twice. Keep one of them.
mistake-two-targets = That looks like two targets, and would be read as a division. Give one, as in >=11, and compare the total with the other.
button-evade = Evade
call-name-lacking = Your sheet has no { $name }. Type its dice with its name, as in { $example }, and it fills your row.
limit-term = That number must be from { $min } to { $max }.
rules-declared = You can add `+1`, `dice+1`, `crit11`, `target12`, `adv` or `dis`, where the check has such a thing.
form-declared = HP: MP: initiative: attack:

## Opposed rolls

mistake-opposed-mixed = Both sides of a vs must be checks of one game.
mistake-opposed-unfit = These checks can't be opposed. Leave out any target, as in 2D6+3 vs 2D6+1.
versus-title = { $check }: { $chance } to win
versus-draws = Win { $win }, draw { $draw }, lose { $loss }
versus-ties-won = Higher { $win }, tied { $draw } (you win ties), lower { $loss }
versus-ties-lost = Higher { $win }, tied { $draw } (the second side wins ties), lower { $loss }
versus-totals = { $ours } to { $theirs }
versus-tie-won = Wins the tie
versus-tie-lost = Loses the tie
versus-of-opponent = Opponent: { $remark }
remark-opponent-critical = The opponent's is a critical
remark-opponent-fumble = The opponent's is a fumble

## The hint

remedy-best = **Best boost: { $choice },** for { $chance } ({ $gain } points).
remedy-best-average = **Best boost: { $choice },** for an average of { $mean }.
remedy-at-even-odds = Against { $target } it is { $chance }. { $verdict }
more-dice-lower-chance = One more die would **lower** the chance to { $chance }.
more-dice-lower-mean = One more die would **lower** the average to { $mean }.
remedy-plus-one = +1
remedy-plus-two = ring +2 after roll
remedy-wider-critical = crit −1
remedy-narrower-fumble = fumble −1
remedy-one-die-fewer = −1 die
remedy-larger-die = a larger die
remedy-advantage = advantage
remedy-bless = bless (+1D4)
remedy-prana = +1 prana
remedy-lower-defence = defence −1
remedy-higher-rank = rank +1
remedy-one-more-throw = +1 throw
remedy-easier = difficulty −1
remedy-higher-limit = limit +1
remedy-second-chance = second chance
remedy-flip = flip after roll
remedy-more-damage = +1 damage
remedy-higher-throw = first throw +1
particulars = { $each }
particular-mean = Average { $mean }
particular-any = At least one { $chance }
particular-extreme = { $name } { $chance }
risk-of = { $name }
column-successes-needed = Successes needed
stop-early = **Stop at { $count ->
        [one] 1 success
       *[other] { $count } successes
    }.** You then fumble { $fumble } of the time, and { $otherwise } if you go on to the end.
stop-when-enough = **Keep throwing until you have what you need.** To the very end, you fumble { $fumble } of the time.
stop-table = If you stop at so many successes

## What games call a critical and a fumble

verdict-if-a-check = ({ $extreme }, if this is a check)
verdict-with = { $verdict } ({ $extreme })
extreme-special = Special
extreme-miracle = Miracle
extreme-auto-success = Automatic success
extreme-auto-failure = Automatic failure
extreme-automatic-success = Automatic success
extreme-automatic-failure = Automatic failure
extreme-great-success = Great success
extreme-great-failure = Great failure
extreme-absolute-success = Absolute success
extreme-absolute-failure = Absolute failure
extreme-double-ones = Double ones
extreme-killer-blow = Killer blow
extreme-glitch = Glitch
extreme-temperament-falls = Temperament −1
extreme-temperament-rises = Temperament +1

## What some games add

remark-mana = Doubles: 2 { $figure ->
        [1] Star
        [2] Beast
        [3] Force
        [4] Song
        [5] Dream
       *[other] Dark
    } mana
remark-synchro = Miracle synchro: add the number of idols in the symphony.
remark-damage-dice = +{ $figure }D6 damage
remark-critical-bonus = { $signed } for the critical
remark-read-as = First throw read as { $figure }
zone-composed = Composed (律)
zone-torn = Torn (迷)
zone-impulsive = Impulsive (激)
remark-karma = Karma rises to { $figure }.
remark-parts-lost = Every part that was staked is lost.
remark-extra-damage = The attacker picks where it hits, for +{ $figure } damage.
remark-location = Hits { $figure ->
        [7] the legs
        [8] the torso
        [9] the arms
        [10] the head
       *[other] where the defender picks
    }
remark-temperament = { $figure ->
        [1] Under your temperament: composed (律)
        [2] At your temperament: torn (迷)
       *[other] Over your temperament: impulsive (激)
    }
remark-critical-glitch = No hits: it is a critical glitch.
remark-super-success = It is a super success.
remark-rotations = { $figure ->
        [one] 1 crit
       *[other] { $figure } crits
    }
mistake-symphony-faces = Write the dice that are left on the table as digits from 1 to 7, as in 12PD3.
mistake-ability-die = An ability's die has 2, 4, 6, 8, 10, 12 or 20 sides.
mistake-defence-missing = Give the target's defence, as in 5SK3. For the faces alone, roll 5B6.
mistake-fumble-is-certain = The fumble value comes to 6 or more, so it fails without a roll.

## The power table

limit-power-critical = The crit must be from { $min } to { $max }. For none, write @13.
limit-row-number = A power must be from { $min } to { $max }.
limit-row-value = A row's values must be from { $min } to { $max }.
limit-rows-length = Rows can take up to { $max } bytes at a time.
mistake-row-of-ten = K[…] takes ten values with commas between them, for throws of 3 to 12.
mistake-rise-needs-rows = r can't follow a row that is written out. Give the power by its number, as in K20r5.
rows-missing = Nobody has given the row for power { $numbers } yet. The table is its publisher's, so it isn't included. Copy it once from your book or sheet, and it rolls from then on.
rows-refused = Line { $line }: { $cause } Nothing was saved.
rows-count = There are { $count } values after the power. A row has ten, for throws of 3 to 12.
rows-falling = A higher throw has a lower value. Check it against the book.
rows-twice = That power is given twice, with different values.
rows-not-yours = Someone else gave the row for power { $numbers }. Only they, or a member with Manage Channels, can correct it. Nothing was saved.
rows-none-given = No row has any values. After "20:", write the ten values for throws of 3 to 12.
rows-not-text = --rows takes a text file in UTF-8.
rows-saved = The rows are saved.
rows-listed = Powers with a row: { $numbers }
rows-example = 20: 0 1 2 3 4 5 6 7 8 9
rows-explained = A line for each power: its number and a colon, then the ten values for throws of 3 to 12.
form-rows-title = Rows of the power table
form-rows = The values in your book
button-give-rows = Give the row
command-settings-rows = Give or correct rows of Sword World's power table
remedy-bonus-die = a bonus die
game-unclear = { $name } fits several games: { $games }. Pick one from the suggestions.
topic-more = More games
help-more = **Games whose checks have odds and a hint**
    { $games }

    Pick one as the game of `/help` to see how its checks are written, or of `/settings channel` to play it here.
help-declared = **{ $game }**
    `/odds check:{ $example }`
    The odds, and what each of these is worth: { $remedies }.
    `/roll check:{ $example }`
    Checks are written as in BCDice: { $examples }
    `/settings channel game:{ $id }`
    Reads this channel's checks by this game's rules.
help-rows = **The power table** isn't included. A button asks once for each row, and `/settings rows` corrects one. `K20+5>=23` is the chance of 23 damage or more.
