"""What the subcommands share: the host's settings, and refusals told in one line."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from bot.language import Language, sentence
from bot.rules.refusal import Refusal
from bot.shards import MOST_SHARDS

if TYPE_CHECKING:
    from bot.settings import Settings


def host_language() -> Language:
    """A command that needs no other setting is not stopped by a faulty `.env`."""
    from bot.settings import HostLanguage

    try:
        return HostLanguage().language
    except (ValueError, OSError):
        return Language.ENGLISH


LanguageOption = Annotated[
    Language,
    typer.Option(
        default_factory=host_language,
        show_default="SABOT_LANGUAGE, or en",
        case_sensitive=False,
        help="The language to speak.",
    ),
]


@contextmanager
def refusals_told(language: Language) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        typer.echo(sentence(language, refusal.reason, **refusal.facts), err=True)
        raise typer.Exit(1) from None


def load_settings() -> "Settings":
    from pydantic import ValidationError

    from bot.settings import Settings

    with refusals_told(host_language()):
        try:
            return Settings()
        except UnicodeError:
            raise Refusal("settings-not-text") from None
        except OSError as error:
            raise Refusal("settings-unreadable", cause=error.strerror) from None
        except ValidationError as error:
            first = error.errors()[0]
            name, typed = f"SABOT_{first['loc'][0]}".upper(), str(first["input"])
            raise Refusal("settings-invalid", name=name, typed=typed, most=MOST_SHARDS) from None
