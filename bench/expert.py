"""How often the expert finishes first against five basic-strategy players, by how they bet.

python -m bench.expert [TOURNAMENTS]

Every hand goes through the real rules and the real shuffle. The hero takes each seat in turn.
"""

import statistics
import sys
from collections.abc import Callable
from random import Random

from bot.rules.blackjack.hand import Hand, Opening, shoe
from bot.rules.blackjack.limits import Limits
from bot.rules.coach.advice import expert_move
from bot.rules.coach.gains import basic_decision
from bot.rules.fair import Draw

SEATS = 6
LIMITS = Limits()

Bettor = Callable[[Opening, int, Random], int]
"""The bet of a player with this total."""
Hero = Callable[[Hand, Hand | None], str]


def minimum(_opening: Opening, _total: int, _chance: Random) -> int:
    return LIMITS.min_bet


def uniform(_opening: Opening, total: int, chance: Random) -> int:
    return chance.randrange(LIMITS.min_bet, min(total, LIMITS.max_bet) + 1, LIMITS.min_bet)


def late_charge(opening: Opening, total: int, chance: Random) -> int:
    if opening.hands_left <= 3 and total < max(opening.totals):
        return LIMITS.max_bet
    return max(1, round(total * chance.uniform(0.02, 0.10)))


def chaser(opening: Opening, total: int, _chance: Random) -> int:
    deficit = max(opening.totals) - total
    return deficit + 500 if deficit else LIMITS.min_bet


def always_maximum(hand: Hand, _previous: Hand | None) -> str:
    return f"bet {LIMITS.max_bet}" if hand.is_betting else basic_decision(hand)


def share_of_first(hero: Hero, field: Bettor, number: int) -> float:
    seed = f"{field.__name__} {number}"
    draw, chance, hero_seat = Draw(seed), Random(seed), number % SEATS + 1
    opening, previous = Opening.first(LIMITS, SEATS), None
    while True:
        hand = opening.deal(shoe(draw, opening.number))
        while seat := hand.turn:
            if seat == hero_seat:
                hand = hand.after(hero(hand, previous))
            elif hand.is_betting:
                hand = hand.bet(field(opening, opening.totals[seat - 1], chance))
            else:
                hand = hand.decide(basic_decision(hand))
        if (following := hand.next_opening) is None:
            totals = hand.totals
            return (totals[hero_seat - 1] == max(totals)) / totals.count(max(totals))
        opening, previous = following, hand


def times_fair_share(hero: Hero, field: Bettor, tournaments: int) -> str:
    shares = [SEATS * share_of_first(hero, field, number) for number in range(tournaments)]
    margin = 1.96 * statistics.stdev(shares) / tournaments**0.5
    return f"{statistics.fmean(shares):.2f} ± {margin:.2f}"


def main(tournaments: int = 3000) -> None:
    for field in (minimum, uniform, late_charge, chaser):
        expert = times_fair_share(expert_move, field, tournaments)
        maximum = times_fair_share(always_maximum, field, tournaments)
        print(f"{field.__name__:12} expert {expert}   always maximum {maximum}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
