gm-title = Set it at { $difficulty } · { $chances }
gm-title-target = At { $difficulty } · { $chances }
gm-difficulty = difficulty { $target }
gm-suggested = **The hardest that is passed { $want }% of the time** { $ways }
gm-no-real-chance = ⚠ **Under a 5% chance at { $difficulty }:** { $names }
gm-members-table = Chance (%) of passing each difficulty
gm-row-any = anyone
gm-row-all = everyone
gm-note-targets = The difficulty takes the place of each check's own target.
gm-no-difficulty = I can't suggest a difficulty for { $check }: it must be a check where higher is better, or a skill roll such as CC<=50.
gm-too-heavy = The odds of **{ $name }** ({ $check }) would take this question past about 100 ms. Give that member fewer dice, or leave them out.
gm-mixed = The party mixes games: { $first } is { $first_game }, and { $second } is { $second_game }. Ask about one game at a time.
gm-chances = someone passes { $any } · all pass { $all }
gm-chance-alone = passes { $any }
gm-for-any = by someone: { $target }
gm-for-each = by the weakest member: { $target }
gm-for-all = by all at once: { $target }
gm-under-want = **Even one success is under { $want }% here.** If the story needs it, allow a second try or another skill.
