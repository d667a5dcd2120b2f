"""What it costs to pair 200 players and give them colours. Run with `python -m bench.pairing`."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from time import process_time

from bot.rules.fair import Draw
from bot.rules.ladder.colours import colours
from bot.rules.ladder.ladder import Ladder
from bot.rules.ladder.pairing import propose
from bot.rules.ladder.player import Colour, Outing, Player
from bot.rules.ladder.terms import BOOK

NAMES = tuple(f"Player {number}" for number in range(200))
REPEATS = 20


def ladder(round_: int, meetings: list[tuple[int, str, str]]) -> Ladder:
    players = dict.fromkeys(NAMES, Player(1500))
    for number, *pair in meetings:
        for name, opponent, colour in zip(pair, reversed(pair), Colour, strict=True):
            outings = (*players[name].outings, Outing(number, opponent, colour, 0.5))
            players[name] = replace(players[name], outings=outings)
    return Ladder(BOOK, round_, NAMES, players)


def cases() -> Iterator[tuple[str, Ladder]]:
    shuffles = [Random(number).sample(NAMES, len(NAMES)) for number in range(6)]
    yield (
        "ordinary last round",
        ladder(
            7, [(n, s[at], s[at + 1]) for n, s in enumerate(shuffles, 1) for at in range(0, 200, 2)]
        ),
    )
    fours = [(n, NAMES[at], NAMES[at ^ n]) for n in (1, 2, 3) for at in range(200) if at < at ^ n]
    yield "each four have all met", ladder(4, fours)
    yield "jam among the last four", ladder(4, fours[99::100] + fours[98::100])
    yield "L9 bars every opponent of the leaders", ladder(7, [])


def main() -> None:
    print(f"Worst CPU time of {REPEATS} pairings of {len(NAMES)} players (target: under 100 ms)")
    for name, position in cases():
        times = []
        for _ in range(REPEATS):
            start = process_time()
            proposal = propose(position, NAMES)
            boards = [colours(position, pair, Draw("seed")) for pair in proposal.boards]
            times.append((process_time() - start) * 1000)
        offer = ", and an alternative" if proposal.alternative else ""
        print(f"{name:38} {max(times):5.1f} ms  ({len(boards)} boards{offer})")


if __name__ == "__main__":
    main()
