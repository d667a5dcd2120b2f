import re
from decimal import Decimal

from bot.rules.refusal import Refusal

_WHOLE = re.compile(r"\d{1,12}|\d{1,3}(?P<mark>[ ,.'’])\d{3}(?:(?P=mark)\d{3}){0,2}")
_THOUSANDS = re.compile(r"(\d{1,9}(?:[.,]\d{1,3})?) ?k")


def read_amount(typed: str) -> int:
    """A number of chips as people type it: 2500, 2 500, 2,500, 2.500 or 2.5k."""
    text = " ".join(typed.lower().split())
    if _WHOLE.fullmatch(text):
        return int(re.sub(r"\D", "", text))
    if thousands := _THOUSANDS.fullmatch(text):
        return int(Decimal(thousands[1].replace(",", ".")) * 1000)
    raise Refusal("amount-unreadable", typed=typed)
