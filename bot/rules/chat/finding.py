"""C1: what the rules make of a message."""

from dataclasses import dataclass
from enum import StrEnum


class Verdict(StrEnum):
    OK = "ok"
    REFER = "refer"
    STRIKE = "strike"


class Kind(StrEnum):
    INSULT = "insult"
    SLUR = "slur"
    THREAT = "threat"
    HARASSMENT = "harassment"
    COACHING = "coaching"
    CARDS = "cards"
    COLLUSION = "collusion"
    FLOODING = "flooding"
    ADVERTISING = "advertising"
    PROPAGANDA = "propaganda"
    BANNED_PHRASE = "banned-phrase"

    @property
    def rule(self) -> str:
        return _RULES[self]


_RULES = {
    Kind.INSULT: "C2",
    Kind.SLUR: "C2",
    Kind.THREAT: "C2",
    Kind.HARASSMENT: "C3",
    Kind.COACHING: "C4",
    Kind.CARDS: "C5",
    Kind.COLLUSION: "C5",
    Kind.FLOODING: "C6",
    Kind.ADVERTISING: "C7",
    Kind.PROPAGANDA: "C8",
    Kind.BANNED_PHRASE: "C8",
}


@dataclass(frozen=True, slots=True)
class Finding:
    verdict: Verdict = Verdict.OK
    kind: Kind | None = None
    why: str = "why-nothing"
    """A sentence of the catalogues, which has no placeholder."""
    phrase: str = ""
    """What matched, folded so that spellings of it are equal. Empty if no words were at fault."""
    counts: bool = False
    """C9: the strike is certain enough to count toward a ban without a moderator."""
    target: int | None = None
    continued: bool = False
    """The message only carries on a burst or a pursuit that already has its case."""

    @property
    def rule(self) -> str | None:
        return self.kind.rule if self.kind else None

    @property
    def gravity(self) -> tuple[int, bool, bool]:
        return list(Verdict).index(self.verdict), self.counts, not self.continued
