"""C8: the club's own banned phrases."""

from collections.abc import Iterator

from bot.rules.chat.finding import Finding, Kind, Verdict
from bot.rules.chat.reading import ALLOWED, Reading, occurrences
from bot.rules.chat.spelling import undisguised


def banned(reading: Reading, phrases: tuple[str, ...]) -> Finding | None:
    if not phrases:
        return None
    for words in _spellings(reading.words):
        for places in occurrences(phrases, words):
            if all(reading.keys[place] != ALLOWED for place in places):
                phrase, target = " ".join(words[place] for place in places), reading.target
                counts = target is not None
                return Finding(
                    Verdict.STRIKE, Kind.BANNED_PHRASE, "why-banned", phrase, counts, target
                )
    return None


def _spellings(words: list[str]) -> Iterator[list[str]]:
    """As written, then undisguised. A stretched letter may stand for two or for one."""
    yield words
    doubled = [undisguised(word, run=2) for word in words]
    if doubled != words:
        yield doubled
        yield [
            plain if len(plain) == len(word) else undisguised(word, run=1)
            for word, plain in zip(words, doubled, strict=True)
        ]
