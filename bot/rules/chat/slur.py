"""C2: a slur needs no target, and its strike counts."""

from bot.rules.chat.aim import Aim, Remark
from bot.rules.chat.finding import Finding, Kind, Verdict
from bot.rules.chat.vocabulary import Role

_ONLY_MENTIONED = (Aim.SELF, Aim.DENIED, Aim.REPORTED, Aim.QUOTED)


def slur(remark: Remark, target: int | None) -> Finding | None:
    role, phrase, aim, _ = remark
    if role is Role.SLUR and aim in _ONLY_MENTIONED:
        return Finding(Verdict.REFER, Kind.SLUR, "why-slur-mentioned", phrase, target=target)
    if role is Role.SLUR:
        return Finding(Verdict.STRIKE, Kind.SLUR, "why-slur", phrase, True, target)
    if role is Role.PREJUDICE and aim not in _ONLY_MENTIONED:
        return Finding(Verdict.REFER, Kind.SLUR, "why-prejudice", phrase, target=target)
    return None
