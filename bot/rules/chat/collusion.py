"""C5: offers to check a hand down, or to go easy on each other."""

from functools import cache

from bot.rules.chat.finding import Finding, Kind, Verdict
from bot.rules.chat.message import LiveHand
from bot.rules.chat.phrases import Phrases, phrases_of
from bot.rules.chat.reading import Reading


def collusion(reading: Reading, hand: LiveHand) -> Finding | None:
    for term in _phrases().found(reading.keys):
        if term.role == "offers" or (hand.all_in and reading.message.author in hand.seated):
            phrase = reading.phrase(term)
            return Finding(Verdict.REFER, Kind.COLLUSION, "why-collusion", phrase)
    return None


@cache
def _phrases() -> Phrases[str]:
    return phrases_of("cards", "hints", "offers")
