game-detatoko = Detatoko Saga
example-detatoko = 3DS7+1>=10
help-detatoko = **Detatoko Saga**
    `/detatoko odds rank:2 flag:4`
    The chance and the flag's risk. Also versus and chart.

choice-add-rank = rank +1
detatoko-flag-risk = **Flag { $flag }:** { $risk } risk of ending at or under it, and losing will.
detatoko-risk-name = flag risk
detatoko-note-flag = Assumes a roll at or under the flag can't be rerolled.
detatoko-table = One roll: result · exactly · that or better
detatoko-caption = Chart: chance by target. ↻ is one more reroll.
detatoko-chart-title = Detatoko Saga: results by rank
detatoko-chart-table = Rank · average · chance of 8 or more
detatoko-chart-caption = Chart: the chance (%) of each result from 2 to 12, for ranks 0 (0DS) to 6 (6DS).
detatoko-versus-title = Win { $win } · tie { $draw } · loss { $loss }
detatoko-versus-setup = { $ours } against { $theirs }
detatoko-versus-table = Your chance if ties lose · if ties win
detatoko-versus-now = as you are
detatoko-versus-note = Ties are shown apart: who wins them is your table's ruling.
remark-will-lost = At or under the flag: lose { $figure } will
column-rank = Rank

mistake-ds-divided = DS can't be divided. Use JD for that.
mistake-jd-both = JD takes a modifier or a divisor, not both.
limit-rank = The rank must be { $min } to { $max }.
limit-flag = The flag must be { $min } to { $max }.
limit-divisor = The divisor must be { $min } to { $max }.

step-rank = Rank { $step }
command-detatoko = Detatoko Saga
command-detatoko-odds = The chance, the flag's risk, and one more rank against a reroll
command-detatoko-chart = The results of each rank from 0 to 6
command-detatoko-versus = An opposed check: win, tie and loss
option-rank = The skill's rank
option-flag = Your flag (default 0)
option-detatoko-odds-target = The target (default 8)
option-detatoko-versus-against = The opponent's rank
option-against-modifier = The opponent's modifier (default 0)
