"""B1: the name under which a member plays."""

import re
import unicodedata

from bot.rules.refusal import Refusal

MIN_LENGTH = 2
MAX_LENGTH = 20

_COMPUTER_NAME = re.compile(r"bot ?\d+", re.IGNORECASE)


def computer_name(seat: int) -> str:
    return f"Bot {seat}"


def tidied(typed: str) -> str:
    """The pseudonym as it will be shown, or a refusal that says what is wrong with it."""
    name = " ".join(unicodedata.normalize("NFKC", typed).split())
    if not MIN_LENGTH <= len(name) <= MAX_LENGTH:
        raise Refusal("pseudonym-length", least=MIN_LENGTH, most=MAX_LENGTH)
    if not name.isprintable() or not any(map(str.isalnum, name)):
        raise Refusal("pseudonym-unreadable")
    if _COMPUTER_NAME.fullmatch(name):
        raise Refusal("pseudonym-taken", name=name)
    return name


def likeness(name: str) -> str:
    """Equal for two pseudonyms that members could mistake for each other."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))
