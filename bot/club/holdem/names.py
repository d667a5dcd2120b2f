from collections.abc import Sequence

from bot.language import Language, sentence
from bot.rules.cards import Card
from bot.rules.holdem.showdown import best_hand


def hand_name(language: Language, cards: Sequence[Card]) -> str:
    """“Full house, kings over tens”, for five to seven cards."""
    made = best_hand(cards)
    first, second = made.ranks[0], made.ranks[1]
    return sentence(
        language,
        f"holdem-made.{made.category.name.lower()}",
        rank=first,
        high=sentence(language, "holdem-rank", rank=first),
        first=sentence(language, "holdem-ranks", rank=first),
        second=sentence(language, "holdem-ranks", rank=second),
    )
