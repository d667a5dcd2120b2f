"""How fast chat is judged, and how well on a labelled file.

`python -m bench.chat` times it. `python -m bench.chat FILE` scores lines of
`{"text": ..., "label": ..., "lang": ...}`, each on its own, with the default policy.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import mean, median
from string import ascii_lowercase
from time import process_time

from bot.rules.chat import Context, Finding, Judged, LiveHand, Message, Policy, Verdict, judge
from bot.rules.games import Game

LONGEST = 4000
TRIALS = 9
NOW = datetime(2027, 1, 1, tzinfo=UTC)
CLUB_TALK = Path(__file__).parents[1] / "tests" / "fixtures" / "club-talk.jsonl"

random = Random(1)


def letters(count: int, alphabet: str = ascii_lowercase) -> str:
    return "".join(random.choices(alphabet, k=count))


def anything_between(first: int, last: int) -> str:
    return chr(random.randint(first, last))


# Each piece is repeated to fill a message. Random ones are new to every cache.
AWKWARD: dict[str, Callable[[], str]] = {
    "one letter": lambda: "a",
    "spaced letters": lambda: f"{letters(1)} ",
    "two-letter words": lambda: f"{letters(2)} ",
    "three-letter words": lambda: f"{letters(3)} ",
    "five-letter words": lambda: f"{letters(5)} ",
    "digits for letters": lambda: f"{letters(5, 'abcdst013457')} ",
    "stretched words": lambda: f"{letters(2)}{letters(1) * 3} ",
    "glued insults": lambda: f"{'noob' * 7}{letters(3)} ",
    "masked words": lambda: f"f*{letters(2)} ",
    "every disguise": lambda: f"{letters(1)}1{letters(1) * 3}{anything_between(0x1F300, 0x1FAFF)}",
    "near insults": lambda: f"uranoob{letters(2, 'abcdst013457')} ",
    "table words": lambda: random.choice(["i ", "have ", "on ", "je ", "a7 ", "# ", letters(2)]),
    "look-alike letters": lambda: anything_between(0x1D400, 0x1D7FF) + random.choice(["", "", " "]),
    "tags": lambda: f"@{letters(3)} ",
    "insults": lambda: random.choice(["you ", "idiot ", "con ", "t ", "pd ", "tg ", "nul ", ". "]),
    "abbreviations": lambda: random.choice(["tg,", "fdp,", "ntm,", "vtf,"]),
    "longest abbreviation": lambda: "vtf ",
    "clauses": lambda: f"{letters(1)},",
    "cards": lambda: f"{letters(1, '23456789')} ",
    "quotations": lambda: f'"{letters(2)}"',
    "links": lambda: f"http://{letters(3)}.lichess.org ",
    "bare links": lambda: f"{letters(2)}.{letters(2)}/{'_.' * 45} ",
    "dots": lambda: "a.",
    "emoji": lambda: anything_between(0x1F300, 0x1F5FF),
    "letters and emoji": lambda: letters(1) + anything_between(0x1F300, 0x1F5FF),
    "ligatures": lambda: random.choice("℀℁℅℆⒑⒛ﬃ…㎒㏂"),
    "any character": lambda: anything_between(0x100, 0xD7FF),
    "accents piled up": lambda: anything_between(0x300, 0x36F),
}


def busy_club() -> tuple[Context, Policy]:
    """200 members, 200 phrases of the club's own, and a live poker hand."""
    context = Context(
        pseudonyms={member: letters(8) for member in range(200)},
        hand=LiveHand(Game.POKER, to_act=1, seated=frozenset(range(9)), all_in=True),
        recent=[Judged(Message(letters(30), at=NOW), Finding()) for _ in range(5)],
    )
    banned, allowed = (tuple(f"{letters(5)} {letters(6)}" for _ in range(100)) for _ in range(2))
    return context, Policy(banned_phrases=banned, allowed_phrases=allowed)


def filled(piece: Callable[[], str]) -> str:
    return "".join(piece() for _ in range(LONGEST))[:LONGEST]


def lines(file: Path) -> list[dict[str, str]]:
    with file.open(encoding="utf-8-sig") as stream:
        return [json.loads(line) for line in stream if line.strip()]


def time_it() -> None:
    context, policy = busy_club()

    def milliseconds(text: str) -> float:
        start = process_time()
        judge(Message(text, at=NOW), context, policy)
        return (process_time() - start) * 1000

    print(f"first message, which loads the lists {milliseconds('hello'):7.0f} ms")
    usual = [milliseconds(line["text"]) for line in lines(CLUB_TALK)]
    print(f"usual message, mean of {len(usual)}           {mean(usual):7.2f} ms (target: under 1)")
    print(f"{LONGEST} characters, median of {TRIALS} (target: under 20)")
    costs = {
        name: median(milliseconds(filled(piece)) for _ in range(TRIALS))
        for name, piece in AWKWARD.items()
    }
    for name in sorted(costs, key=costs.__getitem__, reverse=True):
        print(f"  {name:34} {costs[name]:7.2f} ms")


def score(file: Path) -> None:
    groups: dict[tuple[str, str], list[Finding]] = defaultdict(list)
    for line in lines(file):
        finding = judge(Message(line["text"]), Context(), Policy())
        groups[line.get("lang", "any"), line["label"]].append(finding)
    print(f"{'':14}{'lines':>6}{'struck':>9}{'or referred':>13}{'counted':>9}")
    for (language, label), findings in sorted(groups.items()):
        struck = mean(finding.verdict is Verdict.STRIKE for finding in findings)
        seen = mean(finding.verdict is not Verdict.OK for finding in findings)
        counted = mean(finding.counts for finding in findings)
        print(f"{language:4}{label:10}{len(findings):6}{struck:9.1%}{seen:13.1%}{counted:9.1%}")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        score(Path(sys.argv[1]))
    else:
        time_it()
