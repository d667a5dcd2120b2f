"""How long a hint and a review take at a seven-seat table, for a player who errs half the time.

python -m bench.coach
"""

import statistics
from collections.abc import Callable
from functools import partial
from random import Random
from time import process_time

from bot.rules.blackjack.hand import Hand, Opening, shoe
from bot.rules.blackjack.limits import MAX_PLAYERS, Limits
from bot.rules.coach.advice import hint, warm_up
from bot.rules.coach.opponents import computer_move
from bot.rules.coach.review import Choice, chances_by_hand, judge
from bot.rules.fair import Draw

TOURNAMENTS = 10


def played(seed: str) -> tuple[list[Hand], list[Choice]]:
    draw, chance = Draw(seed), Random(seed)
    opening: Opening | None = Opening.first(Limits(), MAX_PLAYERS)
    settled, choices, previous = [], [], None
    while opening:
        hand = opening.deal(shoe(draw, opening.number))
        while hand.turn:
            move = computer_move(hand, draw)
            if hand.turn == 1:
                move = chance.choice([move, chance.choice(hand.decisions or [move])])
                choices.append(Choice(hand, previous, move))
            hand = hand.after(move)
        settled.append(hand)
        opening, previous = hand.next_opening, hand
    return settled, choices


def milliseconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return 1000 * (process_time() - start)


def main() -> None:
    print(f"warm-up, once for each worker: {milliseconds(warm_up):.0f} ms")
    times: dict[str, list[float]] = {"hint": [], "review": []}
    for number in range(TOURNAMENTS):
        settled, choices = played(str(number))
        times["hint"] += [milliseconds(partial(hint, c.hand, c.previous)) for c in choices]
        chart = milliseconds(partial(chances_by_hand, settled))
        times["review"].append(chart + milliseconds(partial(judge, choices)))
    for name, taken in times.items():
        print(f"{name}: median {statistics.median(taken):.0f} ms, slowest {max(taken):.0f} ms")


if __name__ == "__main__":
    main()
