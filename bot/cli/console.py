"""What the subcommands share: the host's settings, and refusals told in one line."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import typer

from bot.language import Language, sentence
from bot.rules.refusal import Refusal

if TYPE_CHECKING:
    from bot.settings import Settings


@contextmanager
def refusals_told(language: Language = Language.ENGLISH) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        typer.echo(sentence(language, refusal.reason, **refusal.facts), err=True)
        raise typer.Exit(1) from None


def load_settings() -> "Settings":
    from pydantic import ValidationError

    from bot.settings import Settings

    with refusals_told():
        try:
            return Settings()
        except UnicodeError:
            raise Refusal("settings-not-text") from None
        except ValidationError as error:
            first = error.errors()[0]
            name = "_".join(["SABOT", *map(str, first["loc"][:1])]).upper()
            raise Refusal("settings-invalid", name=name, cause=first["msg"]) from None
