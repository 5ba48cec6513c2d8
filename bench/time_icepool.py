"""Times one expression in icepool, and prints the milliseconds, the mean and icepool's version."""

import sys
import time

import icepool
from icepool import d, d6, d10, d20, d100


def battle(*armies):
    volleys = []
    for army in armies:
        by_units_left = [icepool.Die([0])]
        for units, hits_on in reversed(army):
            for _ in range(units):
                by_units_left.append((by_units_left[-1] + (d6 <= hits_on)).simplify())
        volleys.append(by_units_left)

    def one_round(ours, theirs):
        if ours == 0 or theirs == 0:
            return ours, theirs
        return icepool.tupleize((ours - volleys[1][theirs]).clip(0), (theirs - volleys[0][ours]).clip(0))

    start = icepool.Die([(len(volleys[0]) - 1, len(volleys[1]) - 1)])
    return start.map(one_round, repeat="inf").marginals[0] > 0


began = time.perf_counter()
answer = eval(sys.argv[1])
print((time.perf_counter() - began) * 1000, float(answer.mean()), icepool.__version__)
