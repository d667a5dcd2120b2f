"""Basic strategy for the first two cards, as the chart that players know."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement, groupby

from bot.rules.blackjack.holding import Decision
from bot.rules.coach.dealer import PIPS, SHOE, Pips
from bot.rules.coach.gains import opening_gains

UP_CARDS = (*range(2, 11), 1)
CHARTED = (Decision.STAND, Decision.HIT, Decision.SURRENDER, Decision.DOUBLE, Decision.SPLIT)
TWO_CARDS = [cards for cards in combinations_with_replacement(PIPS, 2) if cards != (1, 10)]
"""Every starting hand but a natural."""

Section = dict[str, tuple[Decision, ...]]
"""For each row's label, the best move against each of `UP_CARDS`."""


def pip_name(card: int) -> str:
    return "A" if card == 1 else str(card)


@cache
def chart() -> tuple[Section, Section, Section]:
    """Hard totals, soft totals and pairs."""
    plain = [cards for cards in TWO_CARDS if 1 not in cards and cards[0] != cards[1]]
    hard = {str(total): [c for c in plain if sum(c) == total] for total in range(5, 20)}
    soft = {f"A-{card}": [(1, card)] for card in range(2, 10)}
    pairs = {f"{pip_name(card)}-{pip_name(card)}": [(card, card)] for card in UP_CARDS}
    return dict(_merged(_section(hard))), _section(soft), _section(pairs)


def _section(rows: Mapping[str, Sequence[Pips]]) -> Section:
    return {label: tuple(_best(hands, up) for up in UP_CARDS) for label, hands in rows.items()}


def _best(hands: Sequence[Pips], up: int) -> Decision:
    """Where one total is made in several ways, each counts as often as it is dealt."""
    weighed = [(SHOE[a - 1] * SHOE[b - 1], opening_gains((a, b), up)) for a, b in hands]
    return max(weighed[0][1], key=lambda move: sum(odds * gains[move] for odds, gains in weighed))


def _merged(section: Section) -> Iterator[tuple[str, tuple[Decision, ...]]]:
    for moves, rows in groupby(section, key=section.__getitem__):
        first, *rest = rows
        yield f"{first}–{rest[-1]}" if rest else first, moves
