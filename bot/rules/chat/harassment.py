"""C3: hostile messages, or unanswered pings, that keep coming at one member."""

from collections.abc import Iterator
from datetime import timedelta

from bot.rules.chat.finding import Finding, Kind, Verdict
from bot.rules.chat.message import MEMORY, Context, Judged, Message

HOSTILE_MESSAGES = 3
PINGS = 4
PINGS_ONCE_REPORTED = 2
PING_WINDOW = timedelta(minutes=5)

_HOSTILE_KINDS = (Kind.INSULT, Kind.SLUR, Kind.THREAT, Kind.HARASSMENT)


def harassment(message: Message, abuse: Finding, context: Context) -> Iterator[Finding]:
    """`abuse` is what C2 made of this message."""
    recent = [past for past in context.recent if message.at - past.message.at <= MEMORY]
    if abuse.kind in _HOSTILE_KINDS and abuse.target is not None:
        earlier = sum(_hostile_to(abuse.target, past.finding) for past in recent)
        repeated = not message.edited and earlier + 1 >= HOSTILE_MESSAGES
        if repeated or abuse.target in context.reported_by:
            yield _finding(abuse.target, "why-harassment", recent, context)
    if message.edited:
        return
    for member in sorted(message.mentions - {message.author}):
        limit = PINGS_ONCE_REPORTED if member in context.reported_by else PINGS
        if _unanswered_pings(member, message, context) + 1 >= limit:
            yield _finding(member, "why-pings", recent, context)


def _hostile_to(member: int, finding: Finding) -> bool:
    return finding.kind in _HOSTILE_KINDS and finding.target == member


def _unanswered_pings(member: int, message: Message, context: Context) -> int:
    answered = context.last_spoke.get(member)
    return sum(
        member in past.message.mentions
        and message.at - past.message.at <= PING_WINDOW
        and (answered is None or past.message.at > answered)
        for past in context.recent
    )


def _finding(member: int, why: str, recent: list[Judged], context: Context) -> Finding:
    reported = member in context.reported_by
    verdict = Verdict.STRIKE if reported else Verdict.REFER
    continued = any(
        (past.finding.kind, past.finding.verdict, past.finding.target)
        == (Kind.HARASSMENT, verdict, member)
        for past in recent
    )
    return Finding(
        verdict,
        Kind.HARASSMENT,
        "why-harassment-reported" if reported else why,
        counts=reported and not continued,
        target=member,
        continued=continued,
    )
