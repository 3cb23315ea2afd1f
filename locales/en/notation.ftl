## Notation and rolls that several games share

mistake-only-at-most = This game's checks pass at the number or under it, so write <=.
mistake-count-not-allowed = No number goes before these letters. To roll three times, put x3 and a space first.
roll-numbered = #{ $number } **{ $result }**
roll-successes = { $count } { $count ->
        [one] success
       *[other] successes
    }
column-fumble = Fumble
risk-fumble = fumble chance
