## Notation and rolls that several games share

mistake-only-at-most = This game's checks pass at the number or under it, so write <=.
mistake-count-not-allowed = No number goes before these letters. To roll three times, put x3 and a space first.
roll-numbered = #{ $number } **{ $result }**
roll-successes = { $count } { $count ->
        [one] success
       *[other] successes
    }
risk-fumble = fumble chance
title-successes = { $check } · { $mean } successes on average
compare-entry-skill = **{ $letter }** { $name } · chance { $chance }
refused-no-odds = { $check } has no odds to weigh. It can be used in /roll.

## Commands of other bots

mistake-book-table = The books' tables aren't included: this one rolls by its keyword once you add it under that name with /table add, or where the bot's host has set up BCDice-API.
mistake-tally = Tallies (TY and TZ) aren't supported. 5B6 lists the faces, and 5B6=1 counts the ones.

## Listed dice, R and U

limit-listed-dice = Without a face to reach, { $min } to { $max } dice can be listed.
limit-exploding-throws = Those dice would be thrown more than { $max } times on average. Use fewer, or throw them again on fewer faces.
mistake-exploding-for-ever = Every face would be thrown again, so the roll would never end.
mistake-exploding-never = These dice have no such face. Name one that they have, as in 3D6!5.
mistake-wide-exclamation = A full-width ！ doesn't make dice explode. Write 3D6! if they should, or put a space before it if they shouldn't.
mistake-max-needs-two = MAX and MIN take two or more sums with commas between them, as in MAX(1D8,1D6).
mistake-added-goal-missing = R dice count successes, so say what each must roll, as in 3R6>=5, or 3R6[6]>=4 to add a die only on a 6.
mistake-summed-face-missing = U dice need the face that is thrown again, in square brackets, as in 3U6[6].
remark-highest = Highest die: { $figure }
exploding-highest = The highest die averages **{ $mean }**.
exploding-any = **At least one success: { $chance }.**
exploding-caption = Chart: the chance of each result or more.

## choice

limit-choice-items = A choice takes { $min } to { $max } items, as in choice[a,b,c] or choice[1-6].
limit-choice-length = What is picked can be { $max } characters at most. Shorten the items, or pick fewer.
mistake-choice-picks = The number to pick must be from 1 up to the number of items.
mistake-choice-brackets = The items can hold round brackets or square ones, but not both.
choice-title-even = { $check } · each item { $chance }
choice-title-uneven = { $check } · the chance of each item
