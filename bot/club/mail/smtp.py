"""The host's mail server. Every failure is a refusal that names its cause."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from email.utils import parseaddr

from aiosmtplib import SMTP, SMTPAuthenticationError, SMTPException

from bot.rules.refusal import Refusal
from bot.settings import Settings

TIMEOUT_SECONDS = 30


def missing_settings(settings: Settings) -> list[str]:
    """The variables that the host has yet to set before any mail can leave."""
    needed = ["smtp_host", "mail_from", *(["smtp_password"] if settings.smtp_user else [])]
    return [f"SABOT_{name.upper()}" for name in needed if not getattr(settings, name)]


def require_settings(settings: Settings) -> None:
    if missing := missing_settings(settings):
        raise Refusal("mail-not-set", settings=", ".join(missing))
    sender = settings.mail_from or ""
    if "@" not in parseaddr(sender)[1] or not sender.isprintable():
        raise Refusal("mail-bad-sender", sender=sender)


async def check_connection(settings: Settings) -> None:
    """Connects, secures and signs in as a delivery would, but sends nothing."""
    async with connected(settings) as server:
        await server.noop()


@asynccontextmanager
async def connected(settings: Settings) -> AsyncIterator[SMTP]:
    require_settings(settings)
    address = f"{settings.smtp_host}:{settings.smtp_port}"
    try:
        async with SMTP(
            hostname=settings.smtp_host,
            port=settings.smtp_port,
            username=settings.smtp_user,
            password=settings.smtp_password.get_secret_value() if settings.smtp_password else None,
            use_tls=settings.smtp_security == "tls",
            start_tls=settings.smtp_security == "starttls",
            timeout=TIMEOUT_SECONDS,
        ) as server:
            yield server
    except SMTPAuthenticationError as error:
        raise Refusal("mail-login-refused", server=address, cause=error.message) from error
    except (SMTPException, OSError, ValueError) as error:
        raise Refusal("mail-unreachable", server=address, cause=str(error)) from error
