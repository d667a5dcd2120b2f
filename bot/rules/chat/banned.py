"""C8: the club's own banned phrases."""

from bot.rules.chat.finding import Finding, Kind, Verdict
from bot.rules.chat.reading import ALLOWED, Reading, occurrences
from bot.rules.chat.spelling import undisguised


def banned(reading: Reading, phrases: tuple[str, ...]) -> Finding | None:
    if not phrases:
        return None
    # A stretched letter may stand for one or for two.
    plainer = [{word: undisguised(word, run) for word in set(reading.words)} for run in (1, 2)]
    for plain in ({}, *plainer):
        words = [plain.get(word, word) for word in reading.words]
        for places in occurrences(phrases, words):
            if all(reading.keys[place] != ALLOWED for place in places):
                phrase, target = " ".join(words[place] for place in places), reading.target
                counts = target is not None
                return Finding(
                    Verdict.STRIKE, Kind.BANNED_PHRASE, "why-banned", phrase, counts, target
                )
    return None
