"""The house edge under basic strategy, through the real rules and the real shuffle.

python -m bench.house_edge [HANDS]
"""

import statistics
import sys

from bot.rules.blackjack.hand import Opening, shoe
from bot.rules.blackjack.limits import Limits
from bot.rules.coach.gains import basic_decision
from bot.rules.fair import Draw

EXPECTED_EDGE = 0.0003
BET = 100


def gain(draw: Draw, number: int) -> float:
    """One player to a shoe, so that the hands are independent."""
    hand = Opening(Limits(), (10_000, 0)).deal(shoe(draw, number)).bet(BET)
    while hand.turn:
        hand = hand.decide(basic_decision(hand))
    return hand.gain(1) / BET


def main(hands: int = 1_000_000) -> int:
    draw = Draw("house edge")
    gains = [gain(draw, number) for number in range(hands)]
    edge, error = -statistics.fmean(gains), statistics.stdev(gains) / hands**0.5
    distance = abs(edge - EXPECTED_EDGE) / error
    print(f"{hands:,} hands: house edge {edge:.3%}, standard error {error:.3%}")
    print(f"{distance:.1f} standard errors from {EXPECTED_EDGE:.2%}")
    return int(distance > 3)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
