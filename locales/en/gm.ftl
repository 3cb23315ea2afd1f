gm-title = Set it at { $difficulty } · { $chances }
gm-title-target = At { $difficulty } · { $chances }
gm-difficulty = difficulty { $target }
gm-suggested = **For a { $want }% chance:** { $ways }
gm-no-real-chance = ⚠ **Under a 5% chance at { $difficulty }:** { $names }
gm-members-table = Chance of passing (%)
gm-row-any = anyone
gm-row-all = all
gm-note-targets = Each check's own target is left out.
gm-no-difficulty = I can't suggest a difficulty for { $check }: it must be a check where higher is better, or a skill roll such as CC<=50.
gm-too-heavy = The odds of **{ $name }** ({ $check }) would take this question past about 100 ms. Give that member fewer dice, or leave them out.
gm-mixed = The party mixes games: { $first } is { $first_game }, and { $second } is { $second_game }. Ask about one game at a time.
gm-chances = someone passes { $any } · all pass { $all }
gm-chance-alone = passes { $any }
gm-for-any = { $target } for anyone
gm-for-each = { $target } for the weakest
gm-for-all = { $target } for all at once
gm-under-want = **Even one success is under { $want }% here.** If the story needs it, allow a second try or another skill.
gm-target = difficulty { $target }
gm-chance-any = someone passes { $any }
gm-title-either = Set it at { $difficulty } ({ $chances }) or { $next } ({ $chance })
gm-with-rerolls = With up to { $count } { $count ->
        [one] reroll
       *[other] rerolls
    } each.
gm-left-out = ⚠ **Not counted, since they lack it:** { $names }
gm-best-skills = Their best: { $skills }
nobody-has-check = Nobody in the party has a check called { $skill }. Put a comma between several.
button-call-it = { $difficulty ->
       *[any] Call it
    }
button-call-it-at = Call it at { $difficulty }
option-gm-difficulty-rerolls = The most rerolls that each member makes (default 0)
gm-member-rerolls = { $name } { $count }
gm-fewer-rerolls = These can pay for fewer, and are counted so: { $members }
