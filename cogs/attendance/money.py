from babel.numbers import format_decimal

from bot.club.currency import DOLLAR
from cogs.kit.voice import Voice


def money(say: Voice, cents: int, symbol: str = DOLLAR) -> str:
    figures = format_decimal(cents / 100, "#,##0.00" if cents % 100 else "#,##0", say.language)
    return say.plain("attendance-money", amount=figures, symbol=symbol)
