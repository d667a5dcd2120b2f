"""What a nine-way all-in with eight pots costs to settle. Run with `python -m bench.showdown`."""

from statistics import mean
from time import process_time

from bot.rules.fair import Draw
from bot.rules.holdem.button import Positions
from bot.rules.holdem.hand import Hand, Opening

HANDS = 2000
STACKS = {seat: 1000 * seat for seat in range(1, 10)}


def before_the_last_call(number: int) -> Hand:
    """The largest stack is in the big blind, and everyone else is all in."""
    hand = Opening(STACKS, Positions(7, 8, 9), 50, 100, number).dealt_from(Draw("bench"))
    for seat in range(1, 9):
        hand = hand.after(f"raise {STACKS[seat]}")
    return hand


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


if __name__ == "__main__":
    main()
