"""P23: the book's answers, found from a few words in either language."""

import re
from functools import cache

from bot.club.moderation.etiquette import BREACHES
from bot.language import Language, sentence
from bot.rules.pseudonyms import folded
from cogs.kit.actions import Action
from cogs.kit.audience import Audience
from cogs.kit.feature import Feature, command, on, suggests
from cogs.kit.post import FELT, menu
from cogs.kit.request import Request
from cogs.kit.voice import Markup, Voice, joined

TOPICS = (
    *("exposed-by-dealer", "exposed-by-player", "hole-card-count", "missed-burn"),
    *("four-card-flop", "large-flop", "early-flop", "early-turn", "early-river"),
    *("foreign-card", "duplicate-card", "face-up-card", "missing-card"),
    *("dead-button", "big-blind-out", "small-blind-out", "both-blinds-out", "heads-up"),
    *("arrival", "balancing", "table-break", "final-table", "same-hand", "latecomer", "etiquette"),
)
STEM = 5


class PickRuling(Action, name="ruling"):
    pass


class Rulings(Feature):
    audience = Audience.EVERYONE

    @command("poker ruling")
    async def ruling(self, request: Request, question: str = "") -> None:
        await _answer(request, matching(question), asked=bool(question))

    @on(PickRuling)
    async def pick(self, request: Request, _action: PickRuling) -> None:
        await _answer(request, request.chosen, asked=True)

    @suggests("question")
    async def suggest(self, request: Request, typed: str) -> list[tuple[str, str]]:
        return [(_title(request.say, topic), topic) for topic in matching(typed) or TOPICS]


def matching(question: str) -> list[str]:
    """Best first. A word counts for more the fewer topics have it; the last may be unfinished."""
    if question in TOPICS:
        return [question]
    scores = dict.fromkeys(TOPICS, 0.0)
    for stem in set(_stems(question)):
        found = [topic for topic in TOPICS if stem in _index(topic)]
        if not found and len(stem) > 2 and folded(question).endswith(stem):
            found = [t for t in TOPICS if any(word.startswith(stem) for word in _index(t))]
        for topic in found:
            scores[topic] += 1 / len(found)
    return sorted(filter(scores.__getitem__, TOPICS), key=lambda topic: -scores[topic])


def _stems(text: str) -> list[str]:
    return [folded(word).removesuffix("s")[:STEM] for word in re.findall(r"\w+", text)]


@cache
def _index(topic: str) -> frozenset[str]:
    words = (sentence(language, f"ruling-{topic}.words") for language in Language)
    return frozenset(_stems(" ".join(words)))


def _title(say: Voice, topic: str) -> str:
    return say.plain(f"ruling-{topic}.title")


def _ruling(say: Voice, topic: str) -> Markup:
    lines = [say("ruling-heading", title=_title(say, topic)), say(f"ruling-{topic}")]
    if topic == "etiquette":
        lines += (
            say("ruling-breach", number=n, breach=say(f"league-breach-{n}")) for n in BREACHES
        )
    return joined(lines)


async def _answer(request: Request, found: list[str], *, asked: bool) -> None:
    say = request.say
    others = dict.fromkeys([*found[1:], *TOPICS])
    await request.update(
        _ruling(say, found[0]) if found else say("ruling-none" if asked else "ruling-pick"),
        menu(PickRuling(), say.plain("ruling-menu"), ((_title(say, t), t) for t in others)),
        colour=FELT,
    )
