gm-title = Set the difficulty to { $target }: each member passes at least { $want }% of the time
gm-title-target = Difficulty { $target } · someone passes { $any } · all pass { $all }
gm-title-grade = At { $grade } · someone passes { $any } · all pass { $all }
gm-difficulty = difficulty { $target }
gm-title-none = No difficulty lets each member pass { $want }% of the time
gm-suggested = **Highest difficulty passed { $want }% of the time**
    By the weakest member: { $each }
    If one success is enough: { $any }
    If all must pass: { $all }
gm-none = no such difficulty
gm-no-real-chance = ⚠ **Under a 5% chance at { $difficulty }:** { $names }
gm-members-table = Chance (%) of passing each difficulty
gm-row-any = anyone
gm-row-all = everyone
gm-note-targets = The difficulty takes the place of each check's own target.
gm-no-difficulty = I can't suggest a difficulty for { $check }: it must be a check where higher is better, or a skill roll such as CC<=50.
gm-too-heavy = The odds of **{ $name }** ({ $check }) would take this question past about 100 ms. Give that member fewer dice, or leave them out.
gm-mixed = The party mixes games: { $first } is { $first_game }, and { $second } is { $second_game }. Ask about one game at a time.
