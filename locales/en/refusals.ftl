## Mistakes in a typed check

mistake-place = Here: { $place }
mistake-example = For example: { $example }
mistake-not-a-check = That isn't a check, or the name of one of your presets or your character's checks.
mistake-number-missing = A number is missing.
mistake-count-missing = The number of dice (or the rank) goes before the letters.
mistake-bracket-open = A bracket is never closed.
mistake-game-in-sum = A game's check can't be part of a sum of dice.
mistake-dice-not-allowed = This must be a number, not dice.
mistake-target-missing = The target is missing after the comparison.
mistake-only-at-least = This game's checks pass at the target or more, so write >=.
mistake-threshold-missing = To count successes, say what each die must roll, as in 5B6>=4.
mistake-division-by-zero = That could divide by zero.
mistake-unexpected = I can't read the check from here on. Use whole numbers, put sums in brackets, as in (1+1)D6, and leave a space before a comment.
mistake-stray = This looks like part of the check, but doesn't fit there. A modifier goes before the target, and a target is written >=30. If it is a comment, put # before it.
mistake-separator-missing = Another check seems to begin here. Put a comma between checks, or # before a name that holds one.
mistake-ambiguous = Put the number of dice in brackets: { $mended }
mistake-unset-variable = The variable { $name } has no value.
mistake-circular-variable = The variable { $name } is defined in terms of itself.
mistake-name-is-check = That name reads as a check, so you could never use the preset. Choose another name.
mistake-variable-name = A variable's name can't hold braces or an equals sign.
refused-too-heavy = Those odds would take more than about 100 ms to work out. Use fewer dice or fewer sides.
mistake-too-much-work = Reading that would take more than about 100 ms. Use fewer lines, or fewer and shorter variables.
mistake-did-you-mean = I can't read that. Did you mean { $mended }?
not-a-number = { $text } is not a whole number.
faces-too-few = Too few faces: after the { $given } given, a d{ $sides } is still to be thrown.
faces-too-many = Too many faces: { $given } were given, and the check used { $used }.
faces-impossible = Face number { $position } is { $face }, which a d{ $sides } can't show.

## Limits

limit-dice = The number of dice must be { $min } to { $max }.
limit-target = The target must be { $min } to { $max }.
limit-modifier = The modifier must be { $min } to { $max }.
limit-rerolls = Rerolls must be { $min } to { $max }.
limit-sides = A die must have { $min } to { $max } sides.
limit-number = Numbers in a check must be { $min } to { $max }.
limit-result = A check's results must stay within ±{ $max }.
limit-brackets = Brackets can be nested { $max } deep at most.
limit-repeats = A roll can be repeated { $min } to { $max } times.
limit-check-length = A check can be { $max } characters at most, with its variables filled in.
limit-checks = Give { $min } to { $max } checks, separated by commas.
limit-party = A party has { $min } to { $max } members.
limit-want = The wanted success rate must be { $min }% to { $max }%.
limit-name-length = A name must be { $min } to { $max } characters.
limit-presets = You can keep { $max } presets at most.
limit-variables = You can keep { $max } variables at most.
limit-palette-size = A palette can be 256 kB ({ $max } bytes) at most.
limit-palette-lines = A palette can have { $max } lines at most.
limit-palette-lines-with-variables = A palette can use variables on { $max } lines at most.
