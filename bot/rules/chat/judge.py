"""C1: one verdict for a message."""

import re

from bot.rules.chat.finding import Finding, Kind, Verdict
from bot.rules.chat.message import Context, Message
from bot.rules.chat.policy import Policy


def normalised(phrase: str) -> str:
    return " ".join(re.findall(r"\w+", phrase.casefold()))


def judge(message: Message, context: Context, policy: Policy) -> Finding:
    text = f" {normalised(message.text)} "
    for phrase in policy.allowed_phrases:
        text = text.replace(f" {normalised(phrase)} ", " ")
    target = min(message.addressees, default=None)
    if " kys " in text:
        return Finding(Verdict.STRIKE, Kind.THREAT, "why-threat", "kys", True, target)
    if found := re.search(r" (idiot|moron|clown|abruti|connard|bouffon) ", text):
        return Finding(Verdict.STRIKE, Kind.INSULT, "why-insult", found[1], bool(target), target)
    for phrase in map(normalised, policy.banned_phrases):
        if f" {phrase} " in text:
            return Finding(Verdict.STRIKE, Kind.BANNED_PHRASE, "why-banned", phrase, bool(target))
    hand = context.hand
    live = hand and not hand.practice and hand.to_act != message.author
    if hand and live and (found := re.search(r" (hit|stand|double|fold|tire) ", text)):
        if hand.to_act in message.addressees:
            return Finding(Verdict.STRIKE, Kind.COACHING, "why-coaching", found[1], True, target)
        return Finding(Verdict.REFER, Kind.COACHING, "why-coaching-unaddressed", found[1])
    return Finding()
