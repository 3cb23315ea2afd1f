## A character's standing

overed-follows = → { $news }
    .brief = {""}
overed-bonus-now = bonus dice now **+{ $dice }**
overed-tiers-now = from the next roll, { $names } at **{ $condition }**
overed-many-tiers-now = { $count } combos change tier from the next roll
overed-tier = the { $condition } tier
overed-nearest-tier = ⚠ This combo is for encroachment { $condition }.
overed-bonus = bonus dice +{ $dice }
overed-bonus-by-table = Bonus dice +{ $dice } ({ $table })
overed-risk = Risk of losing the character: **{ $lost }**, with a double and the extra roll. It stays under 1% up to { $safe }% encroachment.
    .brief = risk of loss { $lost }
overed-risk-needs-lois = For the backtrack's risk, type your Lois into /roll, as in `:lois=4`.
overed-down = **Down.**
    .brief = **down**
button-backtrack = Backtrack

## Scenes and sessions

button-scene = Enter a scene
button-next-scene = Enter the next scene
button-impulse = Impulse check
button-resurrect = Resurrect
button-new-session = New session
impulse-encroaches = Encroachment
resurrect-too-late = Resurrect works only under 100% encroachment.
session-title = A new session: counters are back to the sheet's values
session-needs-base = The sheet has no starting encroachment. Give it once with /character set, as { $variable }.

## After a roll

button-damage = Damage { $dice }
damage-title = Damage { $dice } → { $total }
button-titus-d10 = Titus: +1D10
button-fairy-hand = Use Fairy Hand
button-wealth = Spend { $points } wealth
raised-title = { $how }: { $before } → { $total } { $verdict }
raised-by-titus = Titus, +1D10
raised-by-fairy-hand = Fairy Hand
raised-by-wealth = Wealth
raised-still-short = Still { $short } short. A Titus's +1D10 gets there { $chance } of the time.
    .brief = {""}
raised-note-fairy-cost = Fairy Hand is taken to cost you { $cost }% (/character set { $variable } changes that).
sublimated = Tituses spent on this roll: { $count }

## Rolling the backtrack

button-return-e-lois = Roll the E-Lois dice
button-return-single = Roll single
button-return-double = Roll double
button-return-extra = Extra roll
button-throw-again = Throw again (安定体)
return-title = { $verdict }: { $left }% encroachment
    .brief = { $stage } { $faces } { $verdict }
return-goes-on = After the E-Lois dice
    .brief = {""}
return-home = You're back
    .brief = **back**
return-not-yet = Not back yet
    .brief = not back yet
return-lost = Lost
return-experience = Experience for encroachment: { $points }
    .brief = { $points } XP
return-extra-chance = The extra roll brings you back { $chance } of the time, and earns no experience.
    .brief = extra roll { $chance }
return-outdated = Your encroachment is { $now }% by now, so this button is out of date. Ask /dx backtrack again.
resurrect-still-standing = You are still standing, at { $hp } HP. Resurrect works only at 0 HP.
return-choose = From here a single roll brings you back { $single } of the time, and a double { $double }.
    .brief = single { $single }, double { $double }
impulse-failed = **Berserk (暴走):** no reactions and no cover until it is cleared.
    .brief = {""}
overed-untrained = no such skill, so { $ability } alone
doubt-bonus = ❓ Is **{ $name }** the bonus dice for your encroachment? If so, the bot will keep it for you.
button-is-bonus = It is the encroachment bonus
button-is-no-bonus = It is something else
doubt-armor = ❓ Which armour is worn? Until you say, **armour counts as 0**.
doubt-guard = ❓ Which weapon guards? Until you say, **guard counts as 0**.
button-gear = { $name }: { $variable } { $value }
button-gear-all = All: { $variable } { $value }
button-gear-none = None: { $variable } 0
fairy-hand-lacking = **{ $name }** doesn't have Fairy Hand. Whoever has it presses this button, and pays. If you do have it, give its cost with /character set, as { $variable }.
raised-from = { $how }, on { $before }
damage-for = { $dice }, for a total of { $achievement }
dx-button-at-risk = { $label } (⚠ risk of loss { $after })
bonds-lois = Lois: { $names }
bonds-titus = Titus: { $names }
bonds-spent = Spent: { $names }
bonds-unmarked = { $count } of these went without being named. Pick which with Spend a Titus; the count stays as it is.
bonds-which-to-titus = Which Lois becomes a Titus?
bonds-which-to-spend = Which is spent?
bond-name-taken = This character has a Lois or a Titus of that name already.
bond-no-slot = All seven places for a Lois are taken.
button-add-lois = Add a Lois
button-to-titus = Turn to a Titus
button-spend-titus = Spend a Titus
button-unnamed-bond = One without a name
form-lois-name = Who it is for
bond-taken = A new Lois: { $name }
bond-turned = { $name } becomes a Titus
bond-spent = The Titus for { $name } is spent
return-stage-e-lois = E-Lois
return-stage-single = Single
return-stage-double = Double
return-stage-extra = Extra
