"""What a full table costs to draw and encode, against a default RGB PNG save of the same picture.

Run with `python -m bench.pictures`.
"""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from random import Random
from statistics import mean
from time import process_time

from PIL import Image

from bot.pictures.blackjack import HoldingScene, SeatScene, TableScene, draw_table
from bot.rules.cards import DECK

WARM_UP = 100
MEASURED = 200
NAMES = ("Amélie", "Jean-François", "Дмитрий", "Σοφία", "Bob", "Maximilian", "Zoé")


def full_table(random: Random) -> TableScene:
    """Seven seats, one with four hands. Cards and totals are new each time, unlike in a game."""

    def holding() -> HoldingScene:
        cards = tuple(random.choices(DECK, k=random.randint(2, 4)))
        return HoldingScene(cards, str(random.randint(4, 26)), f"{random.randint(1, 50) * 50:,}")

    def seat(name: str, holdings: int) -> SeatScene:
        held = tuple(holding() for _ in range(holdings))
        total = f"{random.randint(1, 4000) * 25:,}"
        return SeatScene(name, total, held[0].stake, held, name == NAMES[0], to_act=holdings > 1)

    splitter = random.choice(NAMES)
    seats = tuple(seat(name, 4 if name == splitter else 1) for name in NAMES)
    hand, dealer = f"Hand {random.randint(1, 21)}/21", (random.choice(DECK),)
    return TableScene("Tournament 12", hand, "50 – 2,500", "Dealer", dealer, "10", seats)


def milliseconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return (process_time() - start) * 1000


def main() -> None:
    random = Random(1)
    cold = milliseconds(partial(draw_table, full_table(random)))
    for _ in range(WARM_UP):
        draw_table(full_table(random))
    ours, plain, sizes = [], [], []
    for _ in range(MEASURED):
        scene = full_table(random)
        ours.append(milliseconds(partial(draw_table, scene)))
        png = draw_table(scene)
        picture = Image.open(BytesIO(png)).convert("RGB")
        plain.append(milliseconds(partial(picture.save, BytesIO(), "PNG")))
        sizes.append(len(png))
    print(f"Mean CPU time over {MEASURED} different tables of {picture.width}×{picture.height}")
    print(f"draw and encode  {mean(ours):6.2f} ms")
    print(f"default RGB save {mean(plain):6.2f} ms")
    print(f"ratio            {mean(ours) / mean(plain):6.2f}    (target: at most 0.25)")
    print(f"largest file     {max(sizes) / 1000:6.1f} KB (target: at most 80)")
    print(f"first draw       {cold:6.0f} ms")


if __name__ == "__main__":
    main()
