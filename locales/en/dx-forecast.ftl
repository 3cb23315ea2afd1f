estimate-about = about { $percent }%
estimate-under = under 1%
estimate-over = over 99%
button-forecast = Forecast
forecast-title = At { $hp } HP the party wins { $win }, and all come home { $home }
forecast-title-suggested = Give it { $hp } HP: the party wins { $win }, and all come home { $home }
forecast-title-none = Even 1 HP is too much to win within { $rounds } rounds { $want }% of the time
forecast-no-hp = **Even 1 HP** is too much to win within { $rounds } rounds { $want }% of the time.
forecast-in-time = Won by round { $rounds }: **{ $chance }**
forecast-suggested = For { $want }% by round { $rounds }, give it **{ $hp } HP**. All then come home { $home }.
forecast-as-wanted = That is near the { $want }% by round { $rounds } that you want.
forecast-weaken = **Weaken the enemies' attacks, or use fewer enemies.**
forecast-allow-more-rounds = **Allow more rounds, or use fewer enemies and revivals.**
forecast-deadly = **Even at the suggested HP it is deadly.** Try a weaker attack.
forecast-most-at-risk = Most at risk of being lost: { $name }, { $chance }
forecast-supposing = Supposing { $changes }
forecast-climax = everyone is at { $rate }% with { $lois } Lois
forecast-more-power = the boss's attack power { $change }
forecast-lacking = { $name } has no { $values }, counted as 0.
forecast-idle = No attack or buff, so counted as doing nothing: { $names }
forecast-members-table = At the end, in about what % of fights
forecast-caption = Chart: estimates, by the boss's HP.
forecast-line-in-time = won by round { $rounds }
forecast-line-home = all come home
forecast-note = An estimate, from many fights played by one plan.
forecast-plan = **The plan**, played { $fights } times (margin ±{ $margin } points):
    1. Turns go by initiative, and characters win ties.
    2. A character uses and pays for each effect that raises their damage and costs no turn, and makes their hardest attack. It goes to the boss while anyone who stands has an area attack, and else to the other enemies first. One with only a buff gives it to whoever deals most.
    3. An enemy makes its first attack that has uses left, on one character at random, or with an area attack on all.
    4. A target dodges or guards, whichever takes less on average. An enemy chooses after seeing the total.
    5. At 0 HP a character Resurrects at 99% or less, or else revives with a Titus in hand, or with a Lois while they have more than { $keep }. No Titus goes on attacks.
    6. The fight is lost when all are out, or after 10 rounds. In a fight that is under way, this round counts as the first.
    7. Then everyone backtracks with a double and the extra roll.
forecast-too-heavy = That fight is too large to forecast in a tenth of a second. Use fewer enemies, turns or members, or a higher crit.
forecast-enemy-needs-hp = { $name } needs an HP. Only the boss's may be left out.
forecast-enemies-down = Every enemy is down.
forecast-other-game = The forecast is for Double Cross, and { $name }'s attack is another game's.
forecast-buff-unread = { $name }'s buff, { $effect }, isn't like `+6DC-1+6[power 5]`.
forecast-too-many-supporters = The forecast takes at most { $most } members who only give buffs.
limit-turns = An enemy has at most { $max } turns in a round.
step-boss-power = Attack { $step }0
step-climax = At the climax
step-as-they-stand = As they stand
boss-note-left-out = Other enemies, revivals and supporters' buffs are not counted.
boss-note-how-to-forecast = For the whole fight, give the party as stat blocks with HP.
option-gm-boss-enemies = Stat blocks, the boss first. The default is your fight in this channel
option-gm-boss-encroachment = Everyone's encroachment, for this question
option-gm-boss-lois = Everyone's Lois, for this question
option-keep-lois = The Lois that nobody spends to revive. The default is 3
forecast-no-power = An enemy attack that has no attack power is counted with 0.
boss-hp-at-least = { $hp } or more
boss-damage-by-member = Average damage in a round: { $members }
boss-effects-counted = Counted: { $effects }
boss-effects-left-out = Not counted, since the plan has no place for them: { $effects }
boss-effects-unknown = ⚠ **Take the HP as a minimum.** These effects have no numbers yet: { $effects }
