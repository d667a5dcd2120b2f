from pathlib import Path

from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.language import Language


class Settings(BaseSettings):
    """What the host sets in `.env` or the environment. Clubs choose the rest with `/setup`."""

    model_config = SettingsConfigDict(
        env_prefix="SABOT_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    token: SecretStr | None = None
    database: Path = Path("sabot.db")
    language: Language = Language.ENGLISH
    """Of the command line's messages."""
