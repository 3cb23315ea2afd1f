game-shinobigami = Shinobigami
example-shinobigami = SG+1#3>=5
help-shinobigami = **Shinobigami**
    `/shinobigami odds target:7`
    The chance at each plot value, and a reroll against +3.
    `/roll check:3SG@11#4>=6`
    The best two of three dice, with a special from 11 and a fumble up to 4.
    `/fight add enemies:Foe hp:10 attack:SG>=5`
    A fight: the order, targets, and damage that you type.

shinobigami-special = Special
shinobigami-reroll = a reroll (Jintsugan)
shinobigami-raise = +3 (flashback)
shinobigami-reroll-first = **A reroll (Jintsugan) makes it { $reroll };** +3 (flashback), { $raised }.
shinobigami-raise-first = **+3 (flashback) makes it { $raised };** a reroll (Jintsugan), { $reroll }.
shinobigami-extremes = Special { $special } · fumble { $fumble }
shinobigami-table = In a fight
shinobigami-note-plot = Assumes a fumble value of 2 at plot 1.
shinobigami-grade = target { $target }
shinobigami-grade-distance = { $target } (distance { $distance })
shinobigami-grades = Chance (%) by target: 5, plus the distance to the nearest skill

mistake-shinobigami-fumble-misplaced = The fumble value is given once, before the target, as in SG#3>=5. For a comment, put a space after the #.
limit-shinobigami-special = The special value must be { $min } to { $max }.
limit-shinobigami-fumble = The fumble value must be { $min } to { $max }.

step-shinobigami-fumble = Fumble { $step }
command-shinobigami = Shinobigami
command-shinobigami-odds = The chance at each plot value, and whether a reroll or +3 gains more
option-shinobigami-odds-target = 5, plus the distance to your nearest skill (default 5)
option-shinobigami-odds-dice = How many d6 you roll; the best two count (default 2)
option-shinobigami-odds-special = The dice are a special on this or more (default 12)
option-shinobigami-odds-fumble = The dice are a fumble on this or less: in a fight, your plot value (default 2)
