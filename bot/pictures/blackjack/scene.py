"""What a blackjack table shows. Without slots, it is pickled for the painter much faster."""

from dataclasses import dataclass

from bot.pictures.palette import Tone
from bot.rules.cards import Card


@dataclass(frozen=True)
class HoldingScene:
    cards: tuple[Card, ...]
    value: str
    stake: str
    active: bool = False
    doubled: bool = False
    gain: str = ""
    tone: Tone = Tone.NEUTRAL


@dataclass(frozen=True)
class SeatScene:
    name: str
    total: str
    bet: str = ""
    """The seat's whole stake in the current hand."""
    holdings: tuple[HoldingScene, ...] = ()
    has_button: bool = False
    to_act: bool = False
    note: str = ""
    """One short word, such as "Away"."""
    out: bool = False
    gain: str = ""
    """Net of all the holdings, once settled."""
    tone: Tone = Tone.NEUTRAL


@dataclass(frozen=True)
class TableScene:
    title: str
    hand: str
    limits: str
    dealer_label: str
    dealer_cards: tuple[Card, ...]
    dealer_value: str
    seats: tuple[SeatScene, ...]
    past: bool = False
    """Bets are for a new hand, while the cards, values and gains are the previous one's."""
    past_label: str = ""
    motto: str = ""
