"""Prints [seconds, chance, mean] for one of the checks below, such as 10DX7>=30, by icepool."""
import json
import math
import sys
import time
from collections.abc import Callable

import icepool
from icepool import Again, Die, d, d6

# The invented row of main.rs, by the throw.
ROW = dict(zip(range(2, 13), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]))


def depth_for(dice: int, goes_on: float) -> int:
    """The shallowest explosion that leaves under 1e-13 out."""
    return math.ceil(math.log(1e-13 / dice) / math.log(goes_on))


def double_cross(dice: int, crit: int) -> Die:
    chain = Die([face if face < crit else 10 + Again for face in range(1, 11)], again_depth=depth_for(dice, (11 - crit) / 10))
    # All ones is a fumble, which scores 0.
    return chain.highest(dice).map({1: 0})


def utakaze(dice: int) -> Die:
    return d6.pool(dice).largest_count().map({1: 0})


def exploding(sides: int, lowest: int, dice: int = 1) -> Die:
    faces = range(lowest, sides + 1)
    return d(sides).explode(faces, depth=depth_for(dice, len(faces) / sides))


def sword_world(modifier: int, crit: int) -> Die:
    two_dice = 2 @ d6
    depth = depth_for(1, two_dice.probability(">=", crit))
    chain = two_dice.map(lambda throw: ROW[throw] + Again if throw >= crit else ROW[throw], again_depth=depth)
    # Only a first throw of 2 comes to nothing, and it loses the modifier too.
    return chain.map(lambda total: total + modifier if total else 0)


def performance(dice: int) -> Die:
    points = d6.pool(dice).keep_counts("==", 1).sum()
    return points.map({0: 10, 21: 30})


def opposed(side: Die) -> tuple[float, float]:
    return float((side > side).probability(True)), float(side.mean())


CHECKS: dict[str, Callable[[], Die]] = {
    "10DX7": lambda: double_cross(10, 7),
    "100DX2": lambda: double_cross(100, 2),
    "100UK": lambda: utakaze(100),
    "100D10K20": lambda: d(10).highest(100, 20),
    "30D6!": lambda: 30 @ exploding(6, 6, 30),
    "K[1,2,3,4,5,6,7,8,9,10]+5@10": lambda: sword_world(5, 10),
    "PD20": lambda: performance(20),
    "3D6!5": lambda: 3 @ exploding(6, 5, 3),
    "2D6RO2": lambda: 2 @ d6.reroll([1, 2], depth=1),
    "2D6RR1": lambda: 2 @ d6.reroll([1], depth="inf"),
    "4D6K3": lambda: d6.highest(4, 3),
    "4DF": lambda: 4 @ Die([-1, 0, 1]),
    "D%": lambda: d(100),
    "MAX(1D8!,1D6!)": lambda: icepool.highest(exploding(8, 8, 2), exploding(6, 6, 2)),
    "MIN(1D8!,2D4)-1": lambda: icepool.lowest(exploding(8, 8), 2 @ d(4)) - 1,
}


def solve(check: str) -> tuple[float, float]:
    if check == "20D6K5 vs 20D6K5":
        return opposed(d6.highest(20, 5))
    dice, target = check.split(">=")
    results = CHECKS[dice]()
    return float(results.probability(">=", int(target))), float(results.mean())


# Other questions first, so that imports and first calls aren't timed.
for warming in [double_cross(2, 10), utakaze(2), 2 @ exploding(4, 4), d(4).highest(3, 2), performance(2)]:
    opposed(warming)
start = time.perf_counter()
figures = solve(sys.argv[1])
print(json.dumps([time.perf_counter() - start, *figures]))
