"""Prints [seconds, chance, mean] for a check such as 10DX7>=30 or 100UK>=25, by icepool."""
import json
import math
import re
import sys
import time

import icepool


def double_cross(dice, crit):
    # The shallowest explosion that leaves under 1e-13 out.
    depth = math.ceil(math.log(1e-13 / dice) / math.log((11 - crit) / 10))
    chain = icepool.Die([face if face < crit else 10 + icepool.Again for face in range(1, 11)], again_depth=depth)
    # All ones is a fumble, which scores 0.
    return chain.highest(dice).map({1: 0})


def utakaze(dice):
    return icepool.d6.pool(dice).largest_count().map({1: 0})


def solve(check):
    dice, game, crit, target = re.fullmatch(r"(\d+)(DX|UK)(\d*)>=(\d+)", check).groups()
    results = double_cross(int(dice), int(crit)) if game == "DX" else utakaze(int(dice))
    return float(results.probability(">=", int(target))), float(results.mean())


# Other questions first, so that imports and first calls aren't timed.
solve("2DX10>=5")
solve("2UK>=2")
start = time.perf_counter()
figures = solve(sys.argv[1])
print(json.dumps([time.perf_counter() - start, *figures]))
