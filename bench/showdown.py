"""What a nine-way all-in with eight pots costs to settle, and to draw.

Run with `python -m bench.showdown`.
"""

from statistics import mean
from time import process_time

from bot.pictures.holdem import SeatScene, TableScene, draw_table
from bot.rules.fair import Draw
from bot.rules.holdem.button import Positions
from bot.rules.holdem.hand import Hand, Opening

HANDS = 2000
PICTURES = 300
STACKS = {seat: 1000 * seat for seat in range(1, 10)}


def before_the_last_call(number: int) -> Hand:
    """The largest stack is in the big blind, and everyone else is all in."""
    hand = Opening(STACKS, Positions(7, 8, 9), 50, 100, number).dealt_from(Draw("bench"))
    for seat in range(1, 9):
        hand = hand.after(f"raise {STACKS[seat]}")
    return hand


def scene_of(hand: Hand) -> TableScene:
    seats = [
        SeatScene(f"Player {seat}", f"{chips:,}", True, hand.shown[seat], won=f"{hand.won(seat):,}")
        for seat, chips in hand.stacks.items()
    ]
    pots = tuple(f"{pot.amount:,}" for pot in hand.awards)
    heading = f"Hand {hand.opening.number}", "Level 1", "50 / 100"
    return TableScene(*heading, (*seats, SeatScene()), hand.board, f"Pot {hand.at_stake:,}", pots)


def main() -> None:
    times = []
    for hand in map(before_the_last_call, range(HANDS)):
        start = process_time()
        settled = hand.after("call")
        times.append((process_time() - start) * 1000)
    print(
        f"CPU time for {HANDS} showdowns of {len(settled.shown)} hands, {len(settled.awards)} pots"
    )
    print(f"mean {mean(times):5.2f} ms (target: under 2)")
    print(f"p99  {sorted(times)[HANDS * 99 // 100]:5.2f} ms")
    scenes = [scene_of(before_the_last_call(number).after("call")) for number in range(PICTURES)]
    start = process_time()
    largest = max(len(draw_table(scene)) for scene in scenes)
    each = (process_time() - start) * 1000 / PICTURES
    print(f"draw and encode, mean of {PICTURES}: {each:.2f} ms, {largest / 1000:.0f} KB at most")


if __name__ == "__main__":
    main()
