"""Ana writes in a club where Bo and Cy are members too."""

from datetime import UTC, datetime, timedelta

from bot.rules.chat import Context, Judged, Message, Policy, judge

ANA, BO, CY = 1, 2, 3
PSEUDONYMS = {ANA: "Ana", BO: "Bo Peep", CY: "Cyrène"}
NOON = datetime(2027, 1, 1, 12, tzinfo=UTC)
DEFAULTS = Policy()


def written(text, second=0, **details):
    return Message(text, ANA, NOON + timedelta(seconds=second), **details)


def finding(text, policy=DEFAULTS, hand=None, **details):
    return judge(written(text, **details), Context(PSEUDONYMS, hand), policy)


def conversation(messages, policy=DEFAULTS, **context):
    """The finding on each message, which knows those before it."""
    recent = []
    for message in messages:
        found = judge(message, Context(PSEUDONYMS, recent=tuple(recent), **context), policy)
        recent.append(Judged(message, found))
    return [past.finding for past in recent]
