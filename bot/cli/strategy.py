"""`sabot strategy`."""

import json
from typing import Annotated

import typer

from bot.cli.console import LanguageOption
from bot.language import Language, sentence


def strategy(
    language: LanguageOption,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each hand's expected gains as a line of JSON.")
    ] = False,
) -> None:
    """Show basic strategy under the club's rules."""
    if as_json:
        _print_gains()
    else:
        _print_chart(language)


def _print_gains() -> None:
    from bot.rules.coach.chart import TWO_CARDS
    from bot.rules.coach.dealer import PIPS
    from bot.rules.coach.gains import opening_gains

    for up in PIPS:
        for cards in TWO_CARDS:
            gains = {move: round(gain, 6) for move, gain in opening_gains(cards, up).items()}
            typer.echo(json.dumps({"hand": cards, "dealer": up, "ev": gains}))


def _print_chart(language: Language) -> None:
    from bot.rules.coach.chart import CHARTED, UP_CARDS, chart, pip_name

    letters = {move: sentence(language, f"strategy-letter.{move}") for move in CHARTED}
    typer.echo(", ".join(f"{letters[m]} = {sentence(language, f'blackjack-{m}')}" for m in CHARTED))
    titles = sentence(language, "strategy-sections").splitlines()
    for title, section in zip(titles, chart(), strict=True):
        typer.echo(f"\n{title:8}" + "".join(f"{pip_name(up):>3}" for up in UP_CARDS))
        for label, moves in section.items():
            typer.echo(f"{label:8}" + "".join(f"{letters[move]:>3}" for move in moves))
