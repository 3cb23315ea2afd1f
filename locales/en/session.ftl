command-session = Keep this channel's rolls, for a recap at the end
command-session-start = Start keeping this channel's public rolls, or go on after a pause
command-session-pause = Keep no rolls until the next /session start
command-session-end = Post the recap: luck, a chart, and every roll as CSV
session-started = **The session has started.** Public rolls in this channel and its public threads are now kept, for the recap that /session end posts. Secret rolls are not.
session-resumed = **The session goes on.** Public rolls are being kept again.
session-paused = **The session is paused.** No rolls are kept until /session start.
undid-session-with-rolls = **The session is paused**, and not removed, since it has kept rolls already. It stays the channel's latest, so an earlier one can't go on.
session-ended = The session has ended.
undid-session-start = **The session hasn't started after all.** No rolls are being kept.
session-open-already = A session is running here already. /session end posts its recap.
session-none = No session is running here. /session start begins one.
session-not-yours = Only whoever started the session, or someone with Manage Channels, can pause, resume or end it.
recap-title = Session recap: { $rolls ->
    [one] 1 roll
    *[other] { $rolls } rolls
    }
recap-roller = 🎲 **{ $name }** · { $rolls ->
    [one] 1 roll
    *[other] { $rolls } rolls
    }
recap-passed = Passed { $passed } of { $checks }, { $expected } expected.
recap-best = Unlikeliest success: { $name }, at { $chance }
recap-worst = Unlikeliest failure: { $name }, at { $chance }
recap-counter = { $name } { $before } → { $after }
recap-skill = { $name } { $value }
recap-criticals = Criticals: { $skills }
recap-fumbles = Fumbles: { $skills }
recap-skills-passed = Skills passed: { $skills }
recap-more-rollers = The file has { $count } more who rolled.
recap-caption = Chart: { $counter }, roll by roll.
recap-caption-of = Chart: { $name }'s { $counter }, roll by roll.
recap-note = "Top 10%" means that the same rolls go this well, or better, 10% of the time. A roll without a target counts as passed if it reached the total that it reaches half of the time.
recap-note-full = Only the first { $most } rolls and changes were kept.
recap-too-heavy = This session is too long to sum up in 0.1 s.
column-minute = Minute
column-roller = Who
column-rolled-for = For
column-passed = Passed (1 or 0)
column-faces = Dice
button-growth = Growth
growth-title = Which skills grow?
growth-how = These are the skills that you passed or fumbled, lowest first. Press those that your table allows. Each rolls in public, and changes your skill if it grows.
growth-none = No character of yours used a skill from their sheet that can grow.
recap-gap = {""}
session-confirm-gm = If { $name } is the GM, a player confirms it below. The GM can then roll for others.
button-confirm-gm = Confirm as GM
session-gm-confirmed = { $name } has confirmed whoever started the session as the table's GM.
undid-session-gm = The session's starter is no longer confirmed as its GM.
session-confirm-needs-member = Another player in the party, or someone with Manage Channels, confirms the GM.
session-over = That session is over.
session-idle = ⏸️ The session paused after a day without a roll. Resume keeps this roll too.
button-resume = Resume
recap-skill-with-bonus = { $name } { $value } (bonus die)
session-expired = That session's rolls are no longer kept. A skill can still grow: give /roll `growth` and its name.
button-next-file = Next file
button-earlier-session = Earlier session
recap-note-split = This file has the first { $rolls } rolls. Next file has more.
recap-file-from = The session's rolls, from number { $roll } on.
recap-luck-middling = middling
recap-best-hit = 💥 Best hit: **{ $name }**, { $damage } damage
recap-highest-total = 🎯 Highest total: **{ $name }**, { $total } ({ $check })
recap-peak = 🔥 Peak encroachment: **{ $name }**, { $peak }%
recap-luck = Luck over { $rolls } checks: **{ $luck }**
