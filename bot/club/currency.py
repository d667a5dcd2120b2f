"""What a club counts in. Its time zone names its country, so there is nothing to set."""

from zoneinfo import ZoneInfo

from babel.core import get_global
from babel.numbers import get_currency_symbol, get_territory_currencies

DOLLAR = "$"


def currency(zone: ZoneInfo) -> str:
    """The symbol as it is written at home: "$" rather than "CA$"."""
    country = get_global("zone_territories").get(zone.key, "")
    codes = get_territory_currencies(country) or ["USD"]
    symbol = get_currency_symbol(codes[0], "en")
    return DOLLAR if DOLLAR in symbol else symbol
