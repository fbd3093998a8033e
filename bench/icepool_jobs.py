"""The three benchmark questions in icepool, written from the rules. Prints each answer and its best time as JSON."""

import json
import sys
import time
from collections.abc import Callable
from fractions import Fraction

import icepool
from icepool import Die, coin, d


def duel() -> Fraction:
    """A level 12 knight against a Cave Giant, by the DOS rules. Neither side's damage depends on the other's."""

    def action(attacks: int, modifier: int, ac: int, damage: Die) -> Die:
        hits = d(20).map(lambda roll: roll == 20 or (roll > 1 and roll + modifier >= 10 + ac))
        return attacks @ hits.if_else(damage, 0).simplify()

    rounds = 40
    knight, giant = action(2, 12 + 1 + 1, 10, d(8) + 3), action(3, 18, 10, d(16))
    to_kill = (50 + d(8)).map(lambda hp: knight.time_to_sum(hp, max_time=rounds))
    to_fall = giant.time_to_sum(70, max_time=rounds)
    first = (15 + d(7) - d(7) >= 12).probability(True)
    return (to_kill < to_fall).probability(True) + first * (to_kill == to_fall).probability(True)


def enchant() -> Fraction:
    """+12 within 400 blessed scrolls at 6% luck: 0.06 + 0.94 × 0.7 is 359/500."""
    success = coin(359, 500)

    def attempt(level: int) -> int | Die:
        if level == 12:
            return level
        return level + 1 if level < 3 else success.if_else(level + 1, 0)

    return Die([0]).map(attempt, repeat=400).probability(12)


def spell() -> Fraction:
    """A level 25 Fire Ball on a Cave Giant, which saves for half 76% of the time."""
    damage = 25 @ d(6)
    return (coin(76, 100).if_else(damage // 2, damage) >= 50 + d(8)).probability(True)


def best(job: Callable[[], Fraction], repeats: int) -> dict[str, float]:
    times = []
    for _ in range(repeats):
        # icepool keeps sums on its shared dice, which would turn a repeat into a look-up.
        icepool.d.cache_clear()
        start = time.perf_counter()
        answer = job()
        times.append(time.perf_counter() - start)
    return {"answer": float(answer), "ms": min(times) * 1000}


json.dump({"duel": best(duel, 2), "enchant": best(enchant, 5), "spell": best(spell, 15)}, sys.stdout)
